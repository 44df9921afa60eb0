"""Tries a game's command without carrying it out."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from random import Random
from typing import NoReturn

from dotwords.announce.request import Request
from dotwords.conversation.command import command_named
from dotwords.conversation.question import BY_EVENTS, Reply
from dotwords.games.moves import Move
from dotwords.store.gamelog import Trial
from dotwords.table.session.seat import TableSeat


class _WouldGoOn(Exception):
    """The command has got as far as a move or a search, with nothing refused."""


class _StandIn(TableSeat):
    """A seat with a player of its own, at which nothing is played, recorded or remembered."""

    def play(self, move: Move) -> NoReturn:
        table = self.table
        table.position.after(table.game.complete(table.state, move, Random(0)))
        raise _WouldGoOn

    def record(self, trials: Sequence[Trial]) -> None:
        pass

    def note_use(self, thing: str) -> None:
        pass

    async def think(self, search: Callable[..., object], *arguments: object) -> NoReturn:
        raise _WouldGoOn


async def rehearse_command(seat: TableSeat, name: str, rest: Request) -> Reply:
    """Raises Refused or Illegal if the game's command of that name would be refused now."""
    if command := command_named(name, seat.table.game.commands):
        stand_in = _StandIn(seat.table, seat.person, seat.own, seat.number, seat.is_referee)
        stand_in.is_command = seat.is_command
        with suppress(_WouldGoOn):
            reply = command.run(stand_in.player, rest)
            while isinstance(reply, Awaitable):
                reply = await reply
    return BY_EVENTS
