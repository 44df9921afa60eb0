"""The moves, events and refusals of Words, Letters, & Logic.

The dealer adds the verdicts on words, and `finishing` the best fill, before the rules see the
move, so that a log replays with no dictionary, solver or dice.
"""

from enum import Enum, auto
from typing import ClassVar, Literal

from dotwords.games.logic.rules.board import Fill, Square
from dotwords.games.logic.rules.state import Best
from dotwords.games.moves import Event, Move


class Begin(Move, frozen=True):
    first: int


class Write(Move, frozen=True):
    seat: int
    letter: str
    square: Square


class Clue(Move, frozen=True):
    """The word or phrase for the next letter in alphabetical order."""

    seat: int
    text: str
    unknown: tuple[str, ...] = ()  # Its words that the dictionary lacks.
    barred: bool = False  # It holds a word that is never accepted.


class Delegate(Move, frozen=True):
    """Leaves the rest of these seats' letters and clues to the computer."""

    seat: int
    for_both: bool = False


class Give(Move, frozen=True):
    seat: int
    letter: str
    square: Square


class Arrange(Move, frozen=True):
    """Erase some squares, then write on some, in place of what is there."""

    seat: int
    erase: tuple[Square, ...] = ()
    put: tuple[tuple[Square, str], ...] = ()


class Undo(Move, frozen=True):
    seat: int


class Redo(Move, frozen=True):
    seat: int


class Bookmark(Move, frozen=True):
    seat: int


class Back(Move, frozen=True):
    seat: int


class Hint(Move, frozen=True):
    seat: int
    grade: int
    about: str = ""  # The letter and the square.


class Finish(Move, frozen=True):
    seat: int
    best: Best | None = None


SheetMove = Arrange | Undo | Redo | Bookmark | Back | Hint | Finish
LogicMove = Begin | Write | Clue | Delegate | Give | SheetMove


class Public(Event, frozen=True):
    public: ClassVar[bool] = True


class Began(Public, frozen=True):
    """The game began. Its seat goes first."""


class Wrote(Public, frozen=True):
    letter: str
    square: Square


class Clued(Public, frozen=True):
    letter: str
    text: str
    unknown: tuple[str, ...]


class Delegated(Public, frozen=True):
    pass


class Gave(Event, frozen=True):
    letter: str
    square: Square


class Hidden(Public, frozen=True):
    pass


class Changed(Event, frozen=True):
    by: Literal["arrange", "undo", "redo", "back"]
    before: Fill
    after: Fill


class Marked(Event, frozen=True):
    pass


class Finished(Public, frozen=True):
    pass


class Ended(Public, frozen=True):
    pass


class Refusal(Enum):
    NOT_NOW = auto()  # The wrong phase, or another player's turn.
    OFF_GRID = auto()
    NOT_A_LETTER = auto()
    SQUARE_TAKEN = auto()
    LETTER_USED = auto()
    CLUE_LACKS = auto()
    CLUE_TOO_LONG = auto()
    CLUE_BARRED = auto()
    NOT_IN_GRID = auto()
    STARTER_FIXED = auto()
    SQUARE_EMPTY = auto()
    MISTAKE = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_MARK = auto()
    AT_MARK = auto()
    NO_HELP = auto()
    BAD_DEALING = auto()
