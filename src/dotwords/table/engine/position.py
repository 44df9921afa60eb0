"""A game and its room at one moment, and the replay that leads from a log to it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from dotwords.games.moves import Event, Illegal, Move
from dotwords.games.protocol import Game
from dotwords.records import Record, convert, replace
from dotwords.store.gamelog import Entry, Header, damaged
from dotwords.table.engine import room
from dotwords.table.engine.room import Act, Occupant, Room

# What the rules raise when a log names a seat, square or letter that the game does not have.
_NONSENSE = (ValueError, LookupError, Illegal)


class Position(Record, frozen=True):
    game: Game
    room: Room
    state: Any

    @classmethod
    def first(cls, game: Game, header: Header) -> "Position":
        setup: object = convert(header.setup, game.setup_kind)
        return cls(game, Room((Occupant(),) * header.seats), game.new_game(setup, header.seats))

    def after(self, move: Move) -> tuple["Position", list[Event]]:
        if isinstance(move, Act):
            changed, events = room.apply(self.room, move)
            return replace(self, room=changed), events
        state, events = self.game.apply(self.state, move)
        return replace(self, state=state), events


def replay(
    path: Path, game: Game, header: Header, entries: Sequence[Entry]
) -> Iterator[tuple[Position, list[Event]]]:
    """The first position, then the one after each entry."""
    kind = Act | game.move_kind
    line = 1
    try:
        position = Position.first(game, header)
        yield position, []
        for entry in entries:
            line += 1
            move = convert(entry.move, kind)
            # Python would take seat -1 for the last one.
            if not 0 <= getattr(move, "seat", 0) < header.seats:
                raise damaged(path, line)
            position, events = position.after(move)
            yield position, events
    except _NONSENSE:
        raise damaged(path, line) from None
