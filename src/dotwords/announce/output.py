"""What a client receives: an announcement rendered for one player. It holds no game logic."""

from typing import Literal

from dotwords.announce.spans import Grid
from dotwords.records import Record
from dotwords.store.settings import Settings


class Pick(Record, frozen=True, array_like=True):
    """The text that a routing key over cells start to end, end excluded, types."""

    start: int
    end: int
    text: str


class Page(Record, frozen=True, omit_defaults=True):
    """One line of a braille display."""

    cells: str
    picks: tuple[Pick, ...] = ()


class Panel(Record, frozen=True):
    """What lies in front of a player."""

    grid: Grid
    rack: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # Lines to keep in view, such as clues.


class Face(Record, frozen=True):
    cells: str
    spoken: str


class Picture(Record, frozen=True, omit_defaults=True):
    """A panel ready for clients that keep the board in view: browsers and multi-line displays."""

    panel: Panel
    faces: dict[str, Face]
    braille_rows: tuple[Page, ...] = ()
    cursor: tuple[int, int] | None = None  # Set while exploring.


class Scene(Record, frozen=True):
    """What a page keeps in view around the board."""

    title: str
    players: tuple[str, ...]
    offers: tuple[str, ...]  # Lines worth a button now. The tiles picked go in place of "...".
    seconds_left: float | None
    clock_runs: bool
    farewell: tuple[str, str]  # Full and brief, for a client that leaves without asking.


class Output(Record, frozen=True, omit_defaults=True):
    speech: str
    text: str  # For the eye. It holds no board unless the announcement itself was one.
    pages: tuple[Page, ...] = ()  # Empty unless the player reads cells.
    board: str = ""  # In screen mode, the board drawn after a move.
    earcon: str = ""
    kind: Literal["answer", "news", "urgent"] = "answer"
    unread: int = 0  # News that a braille reader has yet to ask for.
    clears: bool = False
    picture: Picture | None = None
    choices: tuple[str, ...] = ()  # Of the standing question, in print, from number 1.
    scene: Scene | None = None
    settings: Settings | None = None  # Set when the player changed them.
    leaves: bool = False  # The conversation is over.

    @property
    def exploring(self) -> bool:
        return self.picture is not None and self.picture.cursor is not None
