"""A member's stay at a party's table: the one loop that all play goes through."""

import asyncio
import os
from contextlib import closing, suppress
from pathlib import Path

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.listener import InView
from dotwords.announce.request import Request
from dotwords.announce.stage import Stage
from dotwords.conversation.command import bound
from dotwords.conversation.console import Leave
from dotwords.conversation.person import Back, Person, Place
from dotwords.errors import UserError
from dotwords.games.moves import Level
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.table.engine.room import MAX_NAME, Sit
from dotwords.table.engine.runner import seat_computer
from dotwords.table.engine.table import Table
from dotwords.table.party import company, referee
from dotwords.table.party.member import Member
from dotwords.table.party.party import Party
from dotwords.table.party.referee import Referee
from dotwords.table.party.series import Series
from dotwords.table.session import narration
from dotwords.table.session.hotseat import HotSeat
from dotwords.table.session.session import Session

LONE_NAME = "Player"
_FEW_GAMES = 3

_FAULT = say("Dotwords met a fault of its own with that line.", "Fault.").sounding("refused")


async def play_alone(person: Person, table: Table, series: Series, level: Level = "easy") -> None:
    """Plays a series at one console. The person takes the first seat, and computers the rest."""
    with closing(table):
        if not table.people:
            table.play(Sit(0, person.name[:MAX_NAME] or LONE_NAME))
        for seat, occupant in enumerate(table.seats):
            if not occupant.name:
                seat_computer(table, seat, level)
        async with Party(table, series, person, open_session) as party:
            await Attendance(party, party.host).attend()


def name_place(log: Path, header: Header) -> str:
    """Names a saved game so that no other player's game of the same number is taken for it."""
    return f"{log.name} {header.started}"


def open_session(party: Party, member: Member) -> Session:
    """Makes a member's session at the party's present game, with all its commands and remarks."""
    table, series, person = party.table, party.series, member.person
    session: Session
    if party.is_hosted and member is party.host:
        session = Referee(table, member.seat, person)
        session.add_commands(bound(referee.COMMANDS, party))
    elif not party.is_hosted and len(table.people) > 1:
        session = HotSeat(table, person)
    else:
        session = Session(table, member.seat, person, is_referee=party.terms.lone)
    afterwards = () if series.is_practice else company.AFTERWARDS
    shared = (*company.COMMANDS, *(company.NEXT if series.has_next else ()), *afterwards)
    challenging = company.CHALLENGE if _may_challenge(party, person) else ()
    session.add_commands(bound((*shared, *challenging), party, member))
    session.interpreter.is_practice = series.is_practice
    session.interpreter.way_on = lambda: (
        None if table.scores is None else series.way_on(session.seat)
    )
    series.coach(session)
    has_remarked = False

    def remark_on_ending(_: str | None) -> Announcement | None:
        nonlocal has_remarked
        if table.scores is None or has_remarked or member.wants_more or party.table is not table:
            return None
        has_remarked, record, offer = True, None, None
        if series.keeps_records and member.seat is not None and not session.seat.shares_keyboard:
            record = party.records.compare(table, member.seat)
            if len(party.records.results(table, member.seat)) >= _FEW_GAMES:
                offer = _offer_of_less(person) or _offer_challenge(party, person)
        return join(
            [say("\n"), series.verdict(session.seat), record, offer, series.way_on(session.seat)]
        )

    session.remarks.append(remark_on_ending)
    return session


def _offer_of_less(person: Person) -> Announcement | None:
    if person.settings.brief or person.habits.has_used("terse"):
        return None
    person.habits.note("terse")
    return say("For shorter answers, type set terse.", "Shorter? Type set terse.")


def _may_challenge(party: Party, person: Person) -> bool:
    is_own_game = not (party.is_hosted or party.series.is_practice)
    return is_own_game and "challenge" in person.rights.activities


def _offer_challenge(party: Party, person: Person) -> Announcement | None:
    is_alone = party.table.header.seats == 1 and _may_challenge(party, person)
    if not is_alone or person.console.is_piped or person.habits.has_used("challenge"):
        return None
    person.habits.note("challenge")
    return say("To send this game to a friend, type challenge.", "Friend? Type challenge.")


class Attendance(Place):
    def __init__(self, party: Party, member: Member) -> None:
        self._party = party
        self._member = member

    @property
    def has_seat(self) -> bool:
        return self._member in self._party.members

    async def attend(self, first: Announcement | None = None) -> None:
        """Answers the member's lines until they quit or are dismissed. Raises Leave."""
        party, member, person = self._party, self._member, self._member.person
        if not self.has_seat:
            person.tell("You no longer have a seat at that table.")
            return
        try:
            with person.visiting(self):
                async with asyncio.timeout(None) as member.stay:
                    party.note_presence(member, has_left=False)
                    person.tell(member.greeting(first, party.series.heading(party.table)))
                    while True:
                        await self._answer(await self._listen())
        except TimeoutError:  # They were dismissed, and told why.
            pass
        except Back:
            member.stay = None
            if member is not party.host:
                self.note_absence(on_purpose=True)
                await party.stop_waiting()
            person.tell(say(*self._farewell()))
        except (Leave, asyncio.CancelledError):
            person.tell(say(*self._farewell()))
            raise
        finally:
            member.stay = None
            self._note_away(on_purpose=True)

    def in_view(self) -> InView:
        return self._member.session.in_view()

    def stage(self) -> Stage:
        party, session = self._party, self._member.session
        stage = party.series.staged(session.stage(), session.seat)
        log = party.table.log
        is_company = party.is_hosted or len(party.table.seats) > 1
        is_sendable = stage.kind == "result" and not (is_company or party.table.header.lesson)
        sending = ["challenge"] if is_sendable and _may_challenge(party, session.person) else []
        return replace(
            stage,
            offers=tuple(dict.fromkeys((*stage.offers, *sending, "quit"))),
            players=company.seats(party) if is_company else (),
            farewell=self._farewell(),
            back="" if party.is_hosted else "quit",
            place=name_place(log.path, party.table.header) if log and not party.is_hosted else "",
        )

    def welcome_back(self, last: Announcement) -> Announcement:
        self._party.note_presence(self._member, has_left=False)
        heading = self._party.series.heading(self._party.table)
        return self._member.greeting(say("Welcome back.", "Back."), heading)

    def note_absence(self, *, on_purpose: bool) -> None:
        party, member = self._party, self._member
        # Nobody else can take a seat at a class's table, so there it is kept.
        is_wanted = not (party.table.has_begun or party.terms.students)
        if on_purpose and is_wanted and member in party.guests:
            member.dismiss(say(*self._farewell()))
            with suppress(UserError):
                party.unseat(member)
        self._note_away(on_purpose=on_purpose)

    def _note_away(self, *, on_purpose: bool) -> None:
        party, member = self._party, self._member
        if member in party.guests and not member.has_left:
            party.host.tell(say("{name} is away.", "{name} away.", name=member.name))
        if party.is_hosted or member.stay:
            party.note_presence(member, has_left=on_purpose)

    async def _listen(self) -> Request:
        party, person = self._party, self._member.person
        try:
            return await person.listen()
        except Leave:
            is_ordinary_game = party.terms.lone and party.host.seat is not None
            if is_ordinary_game or not person.console.is_piped:
                raise
        # A host that a script started goes on serving when its input ends.
        party.note_presence(self._member, has_left=True)
        return await asyncio.Future()

    async def _answer(self, request: Request) -> None:
        party, member, session = self._party, self._member, self._member.session

        was_settled = party.runner.is_settled

        async def settled() -> None:
            """Waits for a result, or for what this line set going, but not for another's search."""
            await party.stop_waiting()
            told = narration.playing_out(session.table)
            if told and not member.person.console.is_piped:
                member.tell(told)
            if told or was_settled:
                await party.runner.settled()

        try:
            party.before_line(member)
            answer = await session.answer(request, settled)
        except Back:
            raise
        except Exception:
            # A fault in one command must not stop a whole class, or make its sender resend it.
            if os.environ.get("DOTWORDS_DEBUG"):
                raise
            answer = _FAULT
        has_gone_on = member.session is not session
        if answer.full or not has_gone_on:
            member.person.tell(answer if answer.full else say("Done."))
        if has_gone_on:
            member.person.tell(party.greeting_anew(member))

    def _farewell(self) -> tuple[str, str]:
        party = self._party
        is_guest = self._member is not party.host
        if is_guest and party.terms.students and party.table.scores is None:
            return "Your seat is kept at your teacher's table.", "Seat kept."
        return narration.farewell(party.table, is_hosted=party.is_hosted, is_guest=is_guest)
