"""Who gets in, and to which seat."""

import hashlib
import secrets
import unicodedata
from collections.abc import Collection

from dotwords.announce.announcement import say
from dotwords.announce.request import parse
from dotwords.braille import signs
from dotwords.errors import UserError, plain
from dotwords.host.room import MAX_NAME
from dotwords.net import codes, protocol
from dotwords.net.limits import Guesses
from dotwords.net.member import Member, Wire
from dotwords.net.party import Party
from dotwords.net.protocol import Hello, TurnedAway, Welcome
from dotwords.records import replace
from dotwords.store.settings import Settings


def clean_name(typed: str) -> str:
    name = plain(unicodedata.normalize("NFKC", parse(typed[: protocol.MAX_FIELD]).text))
    if not any(char.isalpha() for char in name):
        raise UserError("A name needs at least one letter.")
    if len(name) > MAX_NAME:
        raise UserError(f"A name may have up to {MAX_NAME} characters.")
    return name


class Door:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._guesses = Guesses()

    async def admit(self, hello: Hello, address: str, wire: Wire) -> tuple[Member, Welcome]:
        """Raises TurnedAway. The Welcome must be sent before anything else is awaited."""
        if hello.version != protocol.VERSION:
            raise TurnedAway("frame", "The host has another version of Dotwords; update both.")
        hello = replace(hello, settings=_with_real_signs(hello.settings))
        if member := self._holder_of(hello.token):
            await member.pace.pay(0)
            async with member.busy:
                if member is self._holder_of(hello.token):
                    return member, self._welcome(member, hello, wire, is_new=False)
        is_right = codes.matches(hello.code, self._party.terms.code)
        await self._guesses.wait_for_verdict(address, is_right=is_right)
        if not is_right:
            raise TurnedAway("code", "That code is wrong; ask the host for it.")
        try:
            return await self._admit_by_name(replace(hello, token=""), wire)
        except UserError as error:
            raise TurnedAway("name", str(error)) from None

    async def _admit_by_name(self, hello: Hello, wire: Wire) -> tuple[Member, Welcome]:
        party, name = self._party, clean_name(hello.name)
        member = next((g for g in party.guests if g.name.casefold() == name.casefold()), None)
        if member is not None:
            known = member.wire
            if known is None or not await known.is_alive():
                async with member.busy:
                    if member.wire in (None, known) and member in party.guests:
                        return member, self._welcome(member, hello, wire, is_new=False)
        seats = party.table.seats
        if member or name.casefold() in (seat.name.casefold() for seat in seats):
            raise UserError(f"Someone called {name} is already at the table; use another name.")
        free = next((number for number, seat in enumerate(seats) if not seat.name), None)
        if free is None:
            raise TurnedAway("full", "The table is full; to come back, give the name that you had.")
        member = party.seat_guest(free, name, hello.settings)
        return member, self._welcome(member, hello, wire, is_new=True)

    def _holder_of(self, token: str) -> Member | None:
        digests, digest = self._party.terms.digests, _digest(token)
        return next((g for g in self._party.guests if digests.get(g.name) == digest), None)

    def _welcome(self, member: Member, hello: Hello, wire: Wire, *, is_new: bool) -> Welcome:
        party, token = self._party, hello.token
        member.dismiss(say("Your seat has moved to another window.", "Seat moved."))
        if not token:
            token = secrets.token_urlsafe(24)
            party.change_terms(digests={**party.terms.digests, member.name: _digest(token)})
        member.session.listener.settings = hello.settings
        member.session.is_piped = hello.is_piped
        party.arrive(member, wire)
        greeting = member.greet(None if is_new else say("Welcome back.", "Back."))
        if not is_new:
            how = "" if hello.token else ", by code and name"
            party.host.tell(say("{name} is back{how}.", "{name} back.", name=member.name, how=how))
        # Numbered first, since a greeting that hides the grid makes the member forget the rest.
        last = member.numbered(greeting)
        lost = member.lost_since(hello.heard)[:-1] if hello.token else []
        return Welcome(token, member.last_line, hello.settings, (*lost, last))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _with_real_signs(settings: Settings) -> Settings:
    def real(names: tuple[str, ...] | None, among: Collection[str]) -> tuple[str, ...]:
        return tuple(name for name in names or () if name in among)

    # The page's door sends letters and contractions as one list.
    letters = real(settings.known, signs.alphabet()) or real(settings.letters, signs.alphabet())
    return replace(
        settings,
        known=None if settings.known is None else real(settings.known, signs.contractions()),
        letters=letters or None,
        teaching=real(settings.teaching, signs.table()),
    )
