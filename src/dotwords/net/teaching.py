"""The teacher's own console while a class is being served."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NoReturn

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.teaching import ask_lesson
from dotwords.activities.play.saved import find_series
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
from dotwords.net.hosting import GAME_OPTIONS, LAN, PORT, make_header, seats_for
from dotwords.net.server import attend
from dotwords.net.sockets import serving
from dotwords.records import replace
from dotwords.school.students import roll
from dotwords.table.engine import terms as stored
from dotwords.table.engine.catalogue import find_title
from dotwords.table.engine.room import MAX_NAME, Sit
from dotwords.table.engine.runner import seat_computer
from dotwords.table.engine.table import Table
from dotwords.table.engine.terms import Terms
from dotwords.table.party.attending import Attendance, open_session
from dotwords.table.party.party import Party
from dotwords.web.protocol import DEFAULT_PORT

_COMMANDS = Commands("class")
_TABLES_OFFERED = 8
_BACK = say("Back with the class.")
_BASICS = say("Type who, or help.")


@activity(LAN, PORT)
async def host_class(person: Person, values: Values) -> None:
    await settle_in(person)
    if not roll.give_codes(person.root):
        raise UserError("There are no students yet.", flags="add one with student add")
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
                desk = _Desk(classroom, invitation, values.lan)
                if stopped := getattr(values, "stopped", None):  # Given by `resume`.
                    await desk.carry_on(stopped)
                    person.tell(_BACK)
                await desk.attend()
        finally:
            person.tell("Class closed.")


class _Desk(Interpreter):
    def __init__(self, classroom: Classroom, invitation: Announcement, lan: bool) -> None:
        self._lan = lan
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
            say("{name}, {what}.", name=it.student.name, what=room.doing(it))
            for it in room.signed_in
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
        present = [it for it in self._classroom.signed_in if it.person.is_connected]
        called = present if request.phrase in ("", "all") else self._named(request)
        if not 0 < len(called) <= MAX_PLAYERS:
            raise Refused(
                "A table takes 1 to {n} students who are here. Type call and their names.",
                n=MAX_PLAYERS,
            )
        try:
            await self._referee(*await self._lay_table(called, await self._ask_game(len(called))))
        except (Back, Quit):
            self._teacher.take_waiting()
        return _BACK

    @_COMMANDS.add("resume", "Call a table that you stopped, to carry on.", cues="carry on")
    async def _resume(self, _: Request) -> Announcement:
        stopped = (
            (f"{find_title(saved.header)}, {', '.join(terms.students)}", saved.path)
            for saved, terms in stored.list_hosted(self._teacher.root.games)
            if terms.students and saved.header and saved.scores is None
        )
        if not (offered := list(islice(stopped, _TABLES_OFFERED))):
            raise Refused("No table is unfinished. Type call for a new one.", "None. Type call.")
        try:
            await self.carry_on(await self._teacher.pick("Which table?", offered))
        except (Back, Quit):
            self._teacher.take_waiting()
        return _BACK

    async def carry_on(self, log: Path) -> None:
        """Referees a stopped table again. Its students come to it now, or when they join."""
        await self._referee(terms=stored.load(log), table=Table.resume(log))

    @_COMMANDS.add("remove Mia", "Sign a student out. Their work is saved.")
    def _remove(self, request: Request) -> Announcement:
        named = self._named(request)
        for pupil in named:
            self._classroom.sign_out(pupil)
        return say("Signed out: {names}.", names=", ".join(it.student.name for it in named))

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
        here = {it.student.home: it for it in self._classroom.signed_in}
        # The whole roll is tried, or an absent Sam's name would be taken for Sam Lee's.
        whole = [
            (it.home, name)
            for it in roll.read(self._teacher.root).students
            if (name := _list_words(parse(it.name)))
        ]
        first = [(home, name[:1]) for home, name in whole if home in here]
        words, named = _list_words(request), {}
        while words:
            found = [it for it in whole if words[: len(it[1])] == it[1]]
            found = found or [it for it in first if words[:1] == it[1]]
            size = max((len(name) for _, name in found), default=1)
            homes = [home for home, name in found if len(name) == size]
            if len(homes) != 1 or homes[0] not in here:
                typed = " ".join(words[:size])
                raise Refused("{name} is not here, or fits several. Type who.", name=typed)
            named[homes[0]] = here[homes[0]]
            del words[:size]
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

    async def _lay_table(self, called: Sequence[Pupil], values: Values) -> tuple[Table, Terms]:
        """Makes a table with these students in its first seats."""
        ids = [it.student.card.id for it in called]
        with self._reading_as(called if values.lesson else ()):
            header = await make_header(self._teacher, values, seats_for(values), ids)
        table = Table.create(header, self._teacher.root.games)
        for seat, pupil in enumerate(called):
            table.play(Sit(seat, _short_name(pupil.student.name, table.names)))
        for seat in range(len(called), header.seats):
            seat_computer(table, seat, values.level)
        return table, Terms(
            stored.FORMAT,
            DEFAULT_PORT,
            codes.new_code(),
            lan=self._lan,
            fits_box=values.game == "lock" and not (values.box or values.lesson),
            level=values.level,
            students=dict(zip(table.names, ids, strict=False)),
        )

    async def _referee(self, table: Table, terms: Terms) -> None:
        """Calls a table's students to it, and referees until the teacher quits it."""
        teacher, room = self._teacher, self._classroom
        by_id = {it.card.id: it for it in roll.read(teacher.root).students}
        called = {}
        with closing(table):
            for seat in table.people:
                if student := by_id.get(terms.students.get(table.names[seat], "")):
                    called[seat] = room.find_pupil(student)
                else:  # They have left the roll since it was stopped.
                    seat_computer(table, seat, terms.level)
            with self._reading_as([*called.values()] if table.header.lesson else ()):
                series = await find_series(teacher, table.header)
            if table.header.lesson:
                teacher.tell("Signs: those that everyone called has met.")
            async with Party(table, series, teacher, open_session, terms) as party:
                party.invitation, room.is_quiet = self._invitation, True
                try:
                    for seat, pupil in called.items():
                        member = party.seat_guest(pupil.person, seat, table.names[seat])
                        pupil.call_to(Attendance(party, member))
                    await Attendance(party, party.host).attend()
                finally:
                    room.is_quiet = False
                    for pupil in called.values():
                        pupil.release()

    @contextmanager
    def _reading_as(self, pupils: Sequence[Pupil]) -> Iterator[None]:
        """Keeps a lesson's tiles to the signs that all of these students have met."""
        own = self._teacher.settings
        if pupils:
            shared = find_shared([it.person.settings.repertoire for it in pupils])
            self._teacher.use_settings(
                replace(own, known=shared.contractions, letters=shared.letters)
            )
        try:
            yield
        finally:
            self._teacher.use_settings(own)


def _list_words(request: Request) -> list[str]:
    return [word for word in request.words if word != "and"]


def _short_name(name: str, taken: Sequence[str]) -> str:
    """A name that fits a seat, and is nobody else's there."""
    choices = (name[:MAX_NAME], *(f"{name[: MAX_NAME - 2]} {n}" for n in range(2, 10)))
    return next(it for it in choices if it.casefold() not in map(str.casefold, taken))
