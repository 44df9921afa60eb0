"""Who gets in, and to which seat."""

import asyncio
import hashlib
import secrets
import unicodedata
from collections.abc import Collection
from typing import Self

from dotwords.announce.announcement import say
from dotwords.announce.request import parse
from dotwords.braille import signs
from dotwords.conversation import codes
from dotwords.errors import UserError, plain
from dotwords.net.limits import Guesses
from dotwords.net.sockets import SocketCaller
from dotwords.records import replace
from dotwords.store.settings import Settings
from dotwords.table.engine.room import MAX_NAME
from dotwords.table.party.attending import Attendance
from dotwords.table.party.member import Member
from dotwords.table.party.party import Party
from dotwords.web import protocol
from dotwords.web.protocol import Hello, TurnedAway
from dotwords.web.visitor import Visitor, settings_for


def clean_name(typed: str) -> str:
    name = plain(unicodedata.normalize("NFKC", parse(typed[: protocol.MAX_FIELD]).text))
    if not any(char.isalpha() for char in name):
        raise UserError("A name needs at least one letter.")
    if len(name) > MAX_NAME:
        raise UserError(f"A name may have up to {MAX_NAME} characters.")
    return name


class Door:
    """Lets guests into a party. Enter it before the party, so that their last words go out."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._guesses = Guesses()
        self._visitors: dict[Member, Visitor] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(it.task for it in self._visitors.values() if it.task))

    def keep_seats(self) -> None:
        """Makes a guest of each person who had a seat before the game was resumed."""
        table = self._party.table
        for seat in table.people:
            if seat != self._party.host.seat:
                self._seat(seat, table.names[seat])

    async def admit(self, hello: Hello, caller: SocketCaller) -> Visitor:
        """Welcomes a caller who has a token, or else the code and a name. Raises TurnedAway."""
        named = {} if hello.token else hello.link  # One who comes back sends their latest settings.
        hello = replace(hello, settings=settings_for(_with_real_signs(hello.settings), named))
        if member := self._holder_of(hello.token):
            visitor = self._visitors[member]
            await visitor.wait_turn()
            async with visitor.busy:
                if member is self._holder_of(hello.token):
                    return await self._welcome(member, hello, caller)
        is_right = codes.matches(hello.code, self._party.terms.code)
        await self._guesses.wait_for_verdict(caller.address, is_right=is_right)
        if not is_right:
            raise TurnedAway("code", "That code is wrong; ask the host for it.")
        try:
            return await self._admit_by_name(replace(hello, token=""), caller)
        except UserError as error:
            raise TurnedAway("name", str(error)) from None

    async def _admit_by_name(self, hello: Hello, caller: SocketCaller) -> Visitor:
        party, name = self._party, clean_name(hello.name)
        member = next((g for g in party.guests if g.name.casefold() == name.casefold()), None)
        if member is not None:
            visitor = self._visitors[member]
            known = visitor.caller
            if known is None or not await known.is_alive():
                async with visitor.busy:
                    if visitor.caller in (None, known) and member in party.guests:
                        return await self._welcome(member, hello, caller)
        seats = party.table.seats
        if member or name.casefold() in (seat.name.casefold() for seat in seats):
            raise UserError(f"Someone called {name} is already at the table; use another name.")
        free = next((number for number, seat in enumerate(seats) if not seat.name), None)
        if free is None:
            raise TurnedAway("full", "The table is full; to come back, give the name that you had.")
        member = self._seat(free, name)
        async with self._visitors[member].busy:
            return await self._welcome(member, hello, caller, is_new=True)

    def _seat(self, seat: int, name: str) -> Member:
        host = self._party.host.person
        party, visitor = self._party, Visitor(host.root, host.thinker)
        visitor.last_line = party.table.last_lines.get(seat, 0)
        member = party.seat_guest(visitor.person, seat, name)
        kept = {m: it for m, it in self._visitors.items() if m in party.guests or it.is_running}
        self._visitors = kept | {member: visitor}
        return member

    def _holder_of(self, token: str) -> Member | None:
        digests, digest = self._party.terms.digests, _digest(token)
        return next((g for g in self._party.guests if digests.get(g.name) == digest), None)

    async def _welcome(
        self, member: Member, hello: Hello, caller: SocketCaller, *, is_new: bool = False
    ) -> Visitor:
        party, visitor, token = self._party, self._visitors[member], hello.token
        if not token:
            token = secrets.token_urlsafe(24)
            party.change_terms(digests={**party.terms.digests, member.name: _digest(token)})
        member.person.use_settings(hello.settings)
        first = None if is_new else say("Welcome back.", "Back.")
        await visitor.welcome(caller, hello, token, lambda: Attendance(party, member).attend(first))
        if not is_new:
            how = "" if hello.token else ", by code and name"
            party.host.tell(say("{name} is back{how}.", "{name} back.", name=member.name, how=how))
        return visitor


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _with_real_signs(settings: Settings) -> Settings:
    def real(names: tuple[str, ...] | None, among: Collection[str]) -> tuple[str, ...]:
        return tuple(name for name in names or () if name in among)

    return replace(
        settings,
        known=None if settings.known is None else real(settings.known, signs.contractions()),
        letters=real(settings.letters, signs.alphabet()) or None,
        teaching=real(settings.teaching, signs.table()),
    )
