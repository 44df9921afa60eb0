"""The people at a table, from the first game to the last. Solo play is a party of one."""

import asyncio
import gc
import time
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack, suppress
from typing import Any, Self

from dotwords.announce.announcement import Announcement, say
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.games.moves import Illegal
from dotwords.records import replace
from dotwords.table.engine import terms as stored
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.runner import Runner, seat_computer
from dotwords.table.engine.table import Table
from dotwords.table.engine.terms import Terms
from dotwords.table.party.member import Member
from dotwords.table.party.records import Records
from dotwords.table.party.series import Series
from dotwords.table.session import narration
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session

GRACE_SECONDS = 120.0  # After a game, for a sleeping tablet, or a referee who is reading boards.


class Party:
    """Runs a table for its members. With `terms` it is hosted, and others may join.

    Use it with `async with`. Leaving it sends everyone home, and closes the table.
    """

    def __init__(
        self,
        table: Table,
        series: Series,
        host: Person,
        open_session: Callable[["Party", Member], Session],
        terms: Terms | None = None,
    ) -> None:
        self.table = table
        self.series = series
        self.is_hosted = terms is not None
        self.terms = terms or Terms(stored.FORMAT, 0, "", lone=True)
        self.folder = (host.root if self.is_hosted else host.home).games
        self.records = Records(table.game, self.folder, is_hosted=self.is_hosted)
        self.invitation = say("")
        self.members: list[Member] = []
        self._open_session = open_session
        self._running = AsyncExitStack()
        self._going_on = asyncio.Lock()
        self._changed = asyncio.Event()
        self._has_played = False
        self._has_rested = False  # Someone has typed since the result, so it has been in view.
        self._linger_until = self._empty_since = 0.0
        own = (n for n in table.people if not terms or table.names[n] == terms.host_name)
        self.host = Member(host, next(own, None), self.terms.host_name)

    async def __aenter__(self) -> Self:
        await self._open(self.table)
        self._admit(self.host)
        self._keeper = asyncio.create_task(self._keep())
        return self

    async def __aexit__(self, *_: object) -> None:
        # A host that is cut short keeps even a lobby, for those who have its code.
        is_cut_short = bool(self.terms.command and self.terms.digests)
        is_kept = is_cut_short or (self.table.has_begun and self.table.scores is None)
        for guest in self.guests:
            guest.dismiss(narration.tell_closing(self.terms, is_kept and self.table.is_saved))
        self._keeper.cancel()
        await asyncio.wait([self._keeper])
        await self._running.aclose()
        if self.is_hosted and not is_cut_short:
            _discard_if_not_begun(self.table)

    @property
    def guests(self) -> list[Member]:
        return self.members[1:]

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.seat is not None]

    @property
    def is_agreed(self) -> bool:
        """Whether the game is over, and every player who is present wants another."""
        present = [player for player in self.players if player.is_expected]
        return self.table.scores is not None and {p.wants_more for p in present} == {True}

    def change_terms(self, **changes: Any) -> None:
        self.terms = replace(self.terms, **changes)
        if self.is_hosted and self.table.log:
            # Without the file, play goes on; a full disk is reported with the next move.
            with suppress(UserError):
                stored.save(self.table.log.path, self.terms)

    def seat_guest(self, person: Person, seat: int, name: str) -> Member:
        if self.table.seats[seat].name != name:
            self.table.play(Sit(seat, name))
        return self._admit(Member(person, seat, name))

    def unseat(self, guest: Member) -> None:
        """Frees a guest's seat or, in mid-game, gives it to a computer player.

        After the game the result stands, and they are only left out of the next.
        """
        assert guest.seat is not None
        if self.table.scores is None:
            if self.table.has_begun:
                seat_computer(self.table, guest.seat, self.terms.level)
            else:
                self.table.play(Sit(guest.seat, ""))
            self.members.remove(guest)
            guest.session.close()
        digests = {name: it for name, it in self.terms.digests.items() if name != guest.name}
        self.change_terms(digests=digests)
        self.note_presence(guest, has_left=True)

    def note_presence(self, member: Member, *, has_left: bool) -> None:
        """Notes a coming or a going. The clock waits while no player is present."""
        member.has_left = has_left
        self._empty_since = time.monotonic()
        if not member.is_listening:
            member.dropped_at = self._empty_since
        for other in self.members:
            if other is not member and other.is_listening:
                asyncio.get_running_loop().call_soon(other.person.refresh)
        self.table.hold_clock(not any(player.is_present for player in self.players))
        self._changed.set()

    def before_line(self, member: Member) -> None:
        """Keeps the table open for a referee who reads on, and fits a game that may now begin."""
        table = self.table
        self._has_rested = table.scores is not None
        if member is self.host and self._has_rested:
            self._linger_until = time.monotonic() + GRACE_SECONDS
        readers = [player.person.settings for player in self.players]
        if (
            self.terms.fits_box
            and not table.has_begun
            and (move := table.game.fit(table.state, readers))
        ):
            with suppress(UserError):  # The line itself will report a full disk.
                table.play(move)

    async def finish(self, seats: Iterable[int]) -> None:
        """Ends the game for these seats, as far as its rules allow."""
        for seat in seats:
            await self.table.game.finish(TableSeat(self.table, self.host.person, seat, seat, True))

    async def stop_waiting(self) -> None:
        """Begins or ends the game without those who have left, once it awaits nobody else."""
        table = self.table
        left = [p.seat for p in self.players if p.has_left and p.seat is not None]
        others = [seat for seat in table.people if seat not in left]
        with suppress(UserError, Illegal):  # It is tried again at the next change.
            if others and table.has_begun and not any(map(table.awaits, others)):
                await self.finish(filter(table.awaits, left))
            elif others and not table.has_begun and all(table.seats[n].ready for n in others):
                for seat in left:
                    if not table.seats[seat].ready:
                        table.play(Ready(seat))

    async def go_on(self) -> None:
        """Opens the series' next game, with the same seats, and greets everyone at it."""
        old, has_rested = self.table, self._has_rested
        async with self._going_on:
            if self.table is not old:
                return
            header = await self.series.next_header(old)
            table = Table.create(header, self.folder, old.rng.getrandbits(32))
            gone = [
                p
                for p in self.players
                if p.has_left and not (self.terms.lone or self.series.keeps_seats)
            ]
            try:
                self._seat_again(table, vacated={player.seat for player in gone})
            except UserError:  # The disk has just filled.
                table.close()
                _discard_if_not_begun(table)
                raise
            await self._open(table)
            _discard_if_not_begun(old)
            self.records.note(old)
            self._has_played = True
            for member in gone:
                if member is not self.host:
                    self.members.remove(member)
                    member.dismiss(say("Your seat has gone to a computer player.", "Seat gone."))
            for member in self.members:
                member.pass_on_news()
                is_answering = member.session.is_answering
                # The greeting takes the place of a result that has only just been told.
                has_result = is_answering or (member.is_listening and has_rested)
                if old.scores is not None and not has_result:
                    member.missed = say(
                        "Last game: {it}", it=member.session.seat.player.standings()
                    )
                member.take_up(self._open_session(self, member))
                if member.is_listening and not is_answering:
                    member.person.notify(self.greeting_anew(member), is_answer=True)
            if self.is_hosted:
                gc.collect()  # Old tables hold cycles, and would pile up in a long sitting.

    def greeting_anew(self, member: Member) -> Announcement:
        heading = None if self.series.has_next else say("Rematch.")
        return member.greeting(self.series.heading(self.table) or heading)

    def _admit(self, member: Member) -> Member:
        self.members.append(member)
        member.take_up(self._open_session(self, member))
        return member

    def _seat_again(self, table: Table, vacated: set[int | None]) -> None:
        """Computer players stand in for those who have left. Nobody waits for one who is away."""
        for seat, occupant in enumerate(self.table.seats):
            if seat not in vacated and occupant.name:
                table.play(Sit(seat, occupant.name, occupant.level))
        for seat in range(len(table.seats)):
            if seat in vacated:
                seat_computer(table, seat, self.terms.level)
        if any(player.is_present for player in self.players):
            for player in self.players:
                if player.seat is not None and not player.is_present and player.seat not in vacated:
                    table.play(Ready(player.seat))

    async def _open(self, table: Table) -> None:
        """Starts a table, and once any computer player has opened, closes the one before."""
        async with AsyncExitStack() as running:
            runner = await running.enter_async_context(Runner(table, self.host.person.thinker))
            # With nobody to wait for and no race, there is no need for `go`.
            if not (
                self.is_hosted or table.game.is_race or self.series.is_practice or table.has_begun
            ):
                for seat in table.people:
                    table.play(Ready(seat))
            await runner.settled()
            before, self._running = self._running, running.pop_all()
        await before.aclose()
        self.table, self.runner = table, runner
        table.pauses_on_waking = self.terms.lone
        table.listeners.append(lambda _: self._changed.set())
        self.change_terms()
        if self.is_hosted:
            self.note_presence(self.host, has_left=self.host.has_left)

    async def _keep(self) -> None:
        """Goes on when a departure or a time-up leaves all agreed, and closes a deserted table."""
        while True:
            self._changed.clear()
            await self.stop_waiting()
            if self.is_agreed:
                with suppress(UserError):
                    await self.go_on()
            wait = self._seconds_until_closing()
            if wait is not None and wait <= 0:
                self.host.dismiss(
                    say("Everyone has left, so the table is closed.", "Table closed.")
                )
                wait = None
            if wait is None and any(p.is_expected and not p.is_present for p in self.players):
                wait = 1  # The others may be agreed once that player is given up.
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._changed.wait()

    def _seconds_until_closing(self) -> float | None:
        is_between = self.table.scores is not None or (
            self._has_played and not self.table.has_begun
        )
        if not self.is_hosted or not is_between or any(p.is_present for p in self.players):
            return None
        waits_for_none = all(player.has_left for player in self.players)
        dropped_until = 0 if waits_for_none else self._empty_since + GRACE_SECONDS
        return max(self._linger_until, dropped_until) - time.monotonic()


def _discard_if_not_begun(table: Table) -> None:
    if table.log and not table.has_begun:  # There is nothing to resume.
        with suppress(OSError):
            table.log.path.unlink()
            stored.find_path_beside(table.log.path).unlink()
