"""The teacher's own console while a class is being served."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NoReturn

from dotwords.activities.first_run import settle_in
from dotwords.activities.saved import series_of
from dotwords.activities.teaching import ask_lesson
from dotwords.announce.announcement import Announcement, Refused, lines, say
from dotwords.announce.request import Request, parse
from dotwords.braille.repertoire import find_shared
from dotwords.conversation import codes
from dotwords.conversation.activity import activity
from dotwords.conversation.command import Commands, bound, command_named
from dotwords.conversation.console import Leave
from dotwords.conversation.help import HELP_CUES, describe_command
from dotwords.conversation.interpreting import Interpreter
from dotwords.conversation.option import Values, ask_options, defaults
from dotwords.conversation.person import LISTENING, Back, Person, Quit
from dotwords.conversation.question import Question, Reply
from dotwords.errors import UserError
from dotwords.games.lock.rules.rules import MAX_PLAYERS
from dotwords.net import addresses
from dotwords.net.classroom import Classroom, Pupil
from dotwords.net.hosting import GAME_OPTIONS, LAN, PORT, header_for, seats_for
from dotwords.net.server import attend
from dotwords.net.sockets import serving
from dotwords.records import replace
from dotwords.school.students import roll
from dotwords.table.attending import Attendance, open_session
from dotwords.table.party import Party
from dotwords.table.room import MAX_NAME
from dotwords.table.runner import seat_computer
from dotwords.table.table import Table
from dotwords.table.terms import FORMAT, Terms
from dotwords.web.protocol import DEFAULT_PORT

_COMMANDS = Commands("class")
_BASICS = say("Type who, or help.")


@activity(LAN, PORT)
async def host_class(person: Person, values: Values) -> None:
    await settle_in(person)
    if not roll.give_codes(person.root):
        raise UserError("There are no students yet; add one with student add.")
    port = DEFAULT_PORT if values.port is None else values.port
    with addresses.listen(port, lan=values.lan, or_any=values.port is None) as listener:
        classroom = Classroom(person)
        own_codes = say(
            "Each student gives their own code. Type codes to hear them.", "Type codes."
        )
        invitation = addresses.invitation(listener.getsockname()[1], own_codes, lan=values.lan)
        let_in = partial(attend, classroom.admit, on_end=classroom.note_departure)
        person.thinker.is_needed = True
        try:
            # The class ends first, so that its goodbyes go out before the connections close.
            async with serving(listener, let_in, "class"), classroom:
                person.tell(invitation)
                await _Desk(classroom, invitation).attend()
        finally:
            person.tell("Class closed.")


class _Desk(Interpreter):
    def __init__(self, classroom: Classroom, invitation: Announcement) -> None:
        self._classroom = classroom
        self._teacher = classroom.teacher
        self._invitation = invitation
        super().__init__([*bound(_COMMANDS, self), *bound(LISTENING, self._teacher)])

    async def attend(self) -> None:
        """Answers the teacher's lines until she quits."""
        with suppress(Quit):
            while True:
                request = await self._listen()
                with self._teacher.answering_refusals():
                    reply = await self.interpret(request)
                    if isinstance(reply, Question):
                        self.question, reply = reply, reply.asked
                    assert isinstance(reply, Announcement)
                    self._teacher.tell(reply)

    async def _listen(self) -> Request:
        try:
            return await self._teacher.listen()
        except Leave:
            if not self._teacher.console.is_piped:
                raise
        return await asyncio.Future()  # A class that a script started outlasts its input.

    def take_exactly(self, request: Request) -> Reply:
        listener = self._teacher.listener
        if not request.words:
            return listener.news() if listener.has_unread else listener.again()
        command = command_named(request.words[0], self.commands)
        if command is None or not command.accepts(request.rest().phrase):
            raise Refused(_BASICS)
        return command.run(request.rest())

    def tell_way_forward(self, request: Request) -> Announcement:
        return _BASICS

    @_COMMANDS.add("quit", "Close the class.", also="exit", cues="bye, close, end, finish")
    def _quit(self, _: Request) -> NoReturn:
        raise Quit

    @_COMMANDS.add(
        "who",
        "Who is here, and what each is doing.",
        also="players class",
        reads=True,
        cues="who here, doing",
    )
    def _who(self, _: Request) -> Announcement:
        room = self._classroom
        each = [
            say("{name}, {what}.", name=it.student.name, what=room.doing(it)) for it in room.present
        ]
        return lines([say("{n} here.", n=len(each)), *each]) if each else say("Nobody is here.")

    @_COMMANDS.add(
        "codes Mia", "One student's code, or with no name everyone's.", also="code", reads=True
    )
    def _codes(self, request: Request) -> Announcement:
        every = roll.give_codes(self._teacher.root)
        asked = [roll.find(self._teacher.root, request.text)] if request.words else every
        return lines(say("{name}: {code}.", name=it.name, code=it.code) for it in asked)

    @_COMMANDS.add("call Mia Sam", "Bring these students to one table, or with no name all.")
    async def _call(self, request: Request) -> Announcement:
        called = (
            self._named(request) if request.phrase not in ("", "all") else self._classroom.present
        )
        if not 0 < len(called) <= MAX_PLAYERS:
            raise Refused(
                "A table takes 1 to {n} students who are here. Type call and their names.",
                n=MAX_PLAYERS,
            )
        try:
            await self._play(called, await self._ask_game(len(called)))
        except (Back, Quit):
            self._teacher.take_waiting()
        return say("Back with the class.")

    @_COMMANDS.add("remove Mia", "Close a student's connection. Their work is saved.")
    def _remove(self, request: Request) -> Announcement:
        for pupil in self._named(request):
            self._classroom.strike_off(
                pupil, say("Your teacher has signed you out.", "Signed out.")
            )
        return say("Removed.")

    @_COMMANDS.add("address", "The address again.", reads=True)
    def _address(self, _: Request) -> Announcement:
        return self._invitation

    @_COMMANDS.add("news", "What has happened, newest first.", reads=True)
    def _news(self, _: Request) -> Announcement:
        return self._teacher.listener.news()

    @_COMMANDS.add("help call", "These commands, or one.", also="?", reads=True, cues=HELP_CUES)
    def _help(self, request: Request) -> Announcement:
        named = [it for it in self.commands if request.phrase in it.names]
        return lines(map(describe_command, named or self.commands))

    def _named(self, request: Request) -> list[Pupil]:
        """The students whom a line names, each by a whole name or by a first name."""
        present, named = self._classroom.present, {}
        words = [word for word in request.words if word != "and"]
        while words:
            own = [(pupil, list(parse(pupil.student.name).words)) for pupil in present]
            found = [it for it in own if words[: len(it[1])] == it[1]]
            found = sorted(found, key=lambda it: -len(it[1]))[:1] or [
                (pupil, name[:1]) for pupil, name in own if name[:1] == words[:1]
            ]
            if len(found) != 1:
                raise Refused("{name} is not here, or fits several. Type who.", name=words[0])
            pupil, name = found[0]
            named[pupil.student.home] = pupil
            del words[: len(name)]
        if not named:
            raise Refused("Name a student. Type who to hear them.", "Whom?")
        return list(named.values())

    async def _ask_game(self, players: int) -> Values:
        teacher = self._teacher
        values = Values(**defaults(GAME_OPTIONS), players=players, lesson=None)
        games = [("Lock Letters", "lock"), ("a lesson", ""), ("Logic match", "logic")]
        values.game = await teacher.pick("Which game?", games if players <= 2 else games[:2])
        if not values.game:
            values.game, values.lesson = "lock", await ask_lesson(teacher, values)
        await ask_options(teacher, GAME_OPTIONS, values)
        return values

    async def _play(self, called: Sequence[Pupil], values: Values) -> None:
        """Referees one table for these students, until the teacher quits it."""
        teacher, room = self._teacher, self._classroom
        own = teacher.settings
        if values.lesson:  # Its tiles keep to the signs that all of them have met.
            readers = [it.person.settings for it in called]
            shared = find_shared([it.repertoire for it in readers])
            teacher.use_settings(replace(own, known=shared.contractions, letters=shared.letters))
            teacher.tell("Signs: those that everyone called has met.")
        try:
            header = await header_for(teacher, values, seats_for(values))
            series = await series_of(teacher, header)
        finally:
            teacher.use_settings(own)
        table = Table.create(header, teacher.root.games)
        for seat in range(len(called), header.seats):
            seat_computer(table, seat, values.level)
        fits_box = values.game == "lock" and not (values.box or values.lesson)
        terms = Terms(FORMAT, DEFAULT_PORT, codes.new_code(), fits_box=fits_box, level=values.level)
        async with Party(table, series, teacher, open_session, terms) as party:
            party.invitation, room.is_quiet = self._invitation, True
            try:
                for seat, pupil in enumerate(called):
                    name = _short_name(pupil.student.name, table.names)
                    party.change_terms(
                        students=party.terms.students | {name: pupil.student.card.id}
                    )
                    pupil.call_to(Attendance(party, party.seat_guest(pupil.person, seat, name)))
                await Attendance(party, party.host).attend()
            finally:
                room.is_quiet = False
                for pupil in called:
                    pupil.release()


def _short_name(name: str, taken: Sequence[str]) -> str:
    """A name that fits a seat, and is nobody else's there."""
    choices = (name[:MAX_NAME], *(f"{name[: MAX_NAME - 2]} {n}" for n in range(2, 10)))
    return next(it for it in choices if it.casefold() not in map(str.casefold, taken))
