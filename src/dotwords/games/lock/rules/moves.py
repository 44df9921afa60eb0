"""The moves, events and refusals of Lock Letters.

Draws and verdicts are left empty by the player; the dealer fills them in before the rules see
the move, so that a log replays with no dictionary and no dice.
"""

from enum import Enum, auto
from typing import ClassVar

from dotwords.games.lock.rules.board import Board, Square, Tile
from dotwords.games.lock.rules.state import Verdict
from dotwords.games.moves import Event, Move


class Rebox(Move, frozen=True):
    """Puts another box in place of the first, before the deal."""

    box: dict[Tile, int]


class Deal(Move, frozen=True):
    racks: tuple[tuple[Tile, ...], ...]


class Arrange(Move, frozen=True):
    """Lift some tiles, then put some down."""

    seat: int
    lift: tuple[Square, ...] = ()
    put: tuple[tuple[Square, Tile], ...] = ()
    verdicts: dict[str, Verdict] = {}


class Undo(Move, frozen=True):
    seat: int


class Redo(Move, frozen=True):
    seat: int


class Lock(Move, frozen=True):
    seat: int
    draws: tuple[Tile, ...] = ()  # One for each seat still playing, from the caller round.


class Trash(Move, frozen=True):
    seat: int
    tile: Tile
    draws: tuple[Tile, ...] = ()


class Aside(Move, frozen=True):
    """Sets a sign that is a word by itself beside the crossword, where the setup allows it."""

    seat: int
    tile: Tile


class Stop(Move, frozen=True):
    seat: int
    time_up: bool = False


class Settle(Move, frozen=True):
    """Lifts the unshared tiles of one run, or nothing, after stopping."""

    seat: int
    lift: tuple[Square, ...] = ()
    verdicts: dict[str, Verdict] = {}


class Rule(Move, frozen=True):
    word: str
    allowed: bool


class Hint(Move, frozen=True):
    seat: int
    about: str
    grade: int


LockMove = Rebox | Deal | Arrange | Undo | Redo | Lock | Trash | Aside | Stop | Settle | Rule | Hint


class Dealt(Event, frozen=True):
    pass


class Arranged(Event, frozen=True):
    before: Board
    after: Board
    in_rack: int


class Locked(Event, frozen=True):
    public: ClassVar[bool] = True


class Trashed(Event, frozen=True):
    public: ClassVar[bool] = True


class SetAside(Event, frozen=True):
    tile: Tile


class Drew(Event, frozen=True):
    tiles: tuple[Tile, ...]


class Stopped(Event, frozen=True):
    time_up: bool


class Finished(Event, frozen=True):
    public: ClassVar[bool] = True


class Ruled(Event, frozen=True):
    word: str
    allowed: bool


class Ended(Event, frozen=True):
    pass


class Refusal(Enum):
    NOT_BEGUN = auto()
    STOPPED = auto()
    NO_TILE = auto()
    SQUARE_TAKEN = auto()
    SQUARE_EMPTY = auto()
    TOO_WIDE = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    TILE_TRASHED = auto()
    BOX_LOW = auto()
    ONE_RUN_ONLY = auto()
    BAD_DEALING = auto()
