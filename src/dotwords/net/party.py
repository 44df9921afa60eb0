"""The people at a hosted table, from the first game to the last rematch."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Self

from dotwords.announce.announcement import Announcement, say
from dotwords.announce.output import Output
from dotwords.errors import UserError
from dotwords.games.lock.box import box_for_all
from dotwords.games.lock.moves import Rebox
from dotwords.games.moves import Event
from dotwords.host.room import Sit
from dotwords.host.runner import Runner, seat_computer
from dotwords.host.session import Session
from dotwords.host.table import Table, new_header
from dotwords.net import commands, referee, standing
from dotwords.net import terms as stored
from dotwords.net.member import Member, Wire
from dotwords.net.protocol import Standing
from dotwords.net.terms import Terms
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.store.settings import Settings

GRACE_SECONDS = 120.0  # After a game, for a sleeping tablet, or a referee who is reading boards.


class Party:
    """Use with `async with`. Leaving it sends everyone home, and closes the table."""

    def __init__(
        self,
        table: Table,
        terms: Terms,
        settings: Settings,
        new_table: Callable[[Header], Table],
        invitation: Announcement,
    ) -> None:
        self.table = table
        self.terms = terms
        self.invitation = invitation
        self._new_table = new_table
        self._running: set[asyncio.Task[None]] = set()  # A rematch may find the last closing.
        self._has_played = False
        self._linger_until = self._empty_since = 0.0
        self._changed = asyncio.Event()
        own = self._session(terms.host_name, settings, is_host=True)
        self.host = Member(terms.host_name, own, self._standing)
        self.guests: list[Member] = []
        for name in (table.names[seat] for seat in table.people):
            if name != terms.host_name:
                self._add_guest(name, Settings())

    async def __aenter__(self) -> Self:
        self._open_table()
        return self

    async def __aexit__(self, *_: object) -> None:
        if self.table.scores is None and self.table.has_begun and self.table.log:
            parting = say("The host has stopped. Join again when it is back.", "Host stopped.")
        else:
            parting = say("The host has closed the table.", "Table closed.")
        for guest in self.guests:
            guest.dismiss(parting)
        self._keeper.cancel()
        await asyncio.wait([self._keeper, *self._running])
        _close(self.table)

    @property
    def members(self) -> list[Member]:
        return [self.host, *self.guests]

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.seat is not None]

    async def answer(self, member: Member, line: str, number: int = 0) -> Output:
        try:
            self._fit_box()
            return await member.answer(line, self._runner.settled, number)
        except Exception:
            # A fault in one command must not stop a whole class, or make its sender resend it.
            if os.environ.get("DOTWORDS_DEBUG"):
                raise
            told = say("Dotwords met a fault of its own with that line.", "Fault.")
            return member.session.listener.answer(told.sounding("refused"))

    def change_terms(self, **changes: Any) -> None:
        self.terms = replace(self.terms, **changes)
        if self.table.log:
            # Without the file, play goes on; a full disk is reported with the next move.
            with suppress(UserError):
                stored.save(self.table.log.path, self.terms)

    def seat_guest(self, seat: int, name: str, settings: Settings) -> Member:
        self.table.play(Sit(seat, name))
        return self._add_guest(name, settings)

    def unseat(self, guest: Member) -> None:
        """Before the game the seat is freed. During it, a computer player takes over.

        After it the result stands, and they are only left out of a rematch.
        """
        assert guest.seat is not None
        kept = {name: digest for name, digest in self.terms.digests.items() if name != guest.name}
        if self.table.scores is not None:
            self.change_terms(digests=kept)
            guest.has_left = True
            return
        if self.table.has_begun:
            seat_computer(self.table, guest.seat, self.terms.level)
        else:
            self.table.play(Sit(guest.seat, ""))
        self.guests.remove(guest)
        guest.session.close()
        self.change_terms(digests=kept)
        self._note_presence()

    def arrive(self, member: Member, wire: Wire) -> None:
        member.wire, member.has_left = wire, False
        self._note_presence()

    def depart(self, member: Member, *, on_purpose: bool) -> None:
        member.wire, member.has_left = None, on_purpose
        if member in self.guests:
            self.host.tell(say("{name} is away.", "{name} away.", name=member.name))
        self._note_presence()
        with suppress(UserError):
            self.rematch_if_agreed()

    def note_host_left(self) -> None:
        """Their terminal still shows the news, but nobody is typing there."""
        self.host.has_left = True
        self._note_presence()

    def note_referee_line(self) -> None:
        if self.table.scores is not None:
            self._linger_until = time.monotonic() + GRACE_SECONDS

    def rematch_if_agreed(self, asker: Member | None = None) -> None:
        present = [player for player in self.players if player.is_present]
        if present and all(player.wants_rematch for player in present):
            self.rematch(asker)

    def rematch(self, asker: Member | None) -> None:
        """The same game and seats. Computer players stand in for those who have left."""
        old = self.table
        header = old.header
        table = self._new_table(
            new_header(old.game, header.setup, header.seats, header.seconds, header.lesson)
        )
        gone = [player for player in self.players if player.has_left and not self.terms.lone]
        try:
            self._seat_again(table, vacated={player.seat for player in gone})
        except UserError:  # The disk has just filled.
            _close(table)
            raise
        self._keeper.cancel()
        self.table, self._has_played = table, True
        self.guests = [guest for guest in self.guests if guest not in gone]
        for member in self.members:
            settings, is_piped = member.session.listener.settings, member.session.is_piped
            member.take_up(self._session(member.name, settings, is_host=member is self.host))
            member.session.is_piped = is_piped
        self._open_table()
        for member in self.members:
            if member.wire and member is not asker:
                member.push(replace(member.greet_anew(), kind="urgent"))

    async def finished(self) -> None:
        """Returns when a game has been played to its end, and the players have gone."""
        while True:
            self._changed.clear()
            is_over = self.table.scores is not None
            between_games = is_over or (self._has_played and not self.table.has_begun)
            wait = None
            if between_games and not any(player.is_present for player in self.players):
                waits_for_none = all(player.has_left for player in self.players)
                dropped_until = 0 if waits_for_none else self._empty_since + GRACE_SECONDS
                wait = max(self._linger_until, dropped_until) - time.monotonic()
                if wait <= 0:
                    return
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._changed.wait()

    def _seat_again(self, table: Table, vacated: set[int | None]) -> None:
        for seat, occupant in enumerate(self.table.seats):
            if seat not in vacated:
                table.play(Sit(seat, occupant.name, occupant.level))
        for seat in range(len(table.seats)):
            if seat in vacated:
                seat_computer(table, seat, self.terms.level)

    def _fit_box(self) -> None:
        """Any line in the lobby may be the one that begins the game."""
        if self.terms.fits_box and not self.table.has_begun:
            box = box_for_all([player.session.listener.settings for player in self.players])
            if box != self.table.state.setup.box:
                with suppress(UserError):  # The line itself will report a full disk.
                    self.table.play(Rebox(box))

    def _add_guest(self, name: str, settings: Settings) -> Member:
        guest = Member(name, self._session(name, settings, is_host=False), self._standing)
        self.guests.append(guest)
        return guest

    def _standing(self, member: Member) -> Standing:
        return standing.describe(self, member.name, member.session)

    def _session(self, name: str, settings: Settings, *, is_host: bool) -> Session:
        table = self.table
        seat = next((seat for seat in table.people if table.names[seat] == name), None)
        if is_host:
            return referee.RefereeSession(self, seat, settings)
        session = Session(table, seat, settings, is_referee=self.terms.lone)
        session.extra_commands = commands.for_players(self)
        return session

    def _open_table(self) -> None:
        async def keep_going(runner: Runner) -> None:
            async with runner:
                await asyncio.Future()

        self._runner = Runner(self.table)
        self._keeper = asyncio.create_task(keep_going(self._runner))
        self._running.add(self._keeper)
        self._keeper.add_done_callback(self._running.discard)
        self.table.pauses_on_waking = self.terms.lone
        self.table.listeners.append(self._on_events)
        self.change_terms()
        self._note_presence()

    def _note_presence(self) -> None:
        """The clock waits while nobody is there, as after a restart or when the network fails."""
        self._empty_since = time.monotonic()
        self.table.hold_clock(not any(player.is_present for player in self.players))
        self._changed.set()

    def _on_events(self, _: Sequence[Event]) -> None:
        self._changed.set()


def _close(table: Table) -> None:
    table.close()
    if table.log and not table.has_begun:  # There is nothing to resume.
        with suppress(OSError):
            table.log.path.unlink()
            stored.path_beside(table.log.path).unlink()
