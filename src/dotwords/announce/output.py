"""What a client receives: an announcement rendered for one player. It holds no game logic."""

from typing import Literal

from dotwords.announce.sections import Section
from dotwords.announce.spans import Grid
from dotwords.records import Record
from dotwords.store.settings import Settings

Square = tuple[int, int]
Laid = tuple[tuple[int, int, str], ...]  # Tiles, each after its row and column.
Rank = Literal["", "lead", "apart"]  # How a button stands among the others, to the eye.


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
    clues: tuple[tuple[str, str], ...] = ()  # Each letter's, to keep in view.
    words: tuple[tuple[str, tuple[Square, ...]], ...] = ()  # Each with its squares.
    margin: int = 0  # How far beyond the grid a tile may be put.
    # In helped play, each unused letter and the squares of the placed letters in its clue.
    ties: tuple[tuple[str, tuple[Square, ...]], ...] = ()

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(f"{letter.upper()}: {clue}" for letter, clue in self.clues)


class Face(Record, frozen=True):
    cells: str
    spoken: str


class Label(Record, frozen=True, omit_defaults=True):
    """A few words for a button or a list: in print, in speech, and in this reader's cells."""

    text: str
    spoken: str = ""
    cells: str = ""


class Picture(Record, frozen=True, omit_defaults=True):
    """A panel ready for clients that keep the board in view: browsers and multi-line displays."""

    panel: Panel
    faces: dict[str, Face]
    braille_rows: tuple[Page, ...] = ()
    cursor: tuple[int, int] | None = None  # Set while exploring.
    clues: tuple[Label, ...] = ()


class Offer(Record, frozen=True, omit_defaults=True):
    """A button, and the line that it sends. The tiles picked go in place of "..."."""

    line: str
    label: Label
    caption: str = ""  # Only for the eye.
    rank: Rank = ""
    lays: Laid = ()  # What it would put on the board.
    takes: Literal["", "rack", "board"] = ""  # Where the tile that it acts on is picked.


class Control(Record, frozen=True):
    """One setting in the page's form. A change is sent back as a `set` line."""

    name: str
    label: str
    choices: tuple[str, ...]  # With none, the value is typed.
    value: str


SceneKind = Literal["question", "menu", "drill", "lobby", "game", "tutorial", "result", "desk"]
Wants = Literal["", "cells", "file", "link"]


class Scene(Record, frozen=True, omit_defaults=True):
    """What a page keeps in view around the answer."""

    kind: SceneKind
    title: Label
    choices: tuple[Offer, ...] = ()  # Of the standing question.
    offers: tuple[Offer, ...] = ()  # Commands that can be used now.
    facts: tuple[Label, ...] = ()  # Such as the points, or the round.
    words: tuple[tuple[Label, bool], ...] = ()  # A lesson's, and whether each is built.
    players: tuple[Label, ...] = ()
    seconds_left: float | None = None
    clock_runs: bool = False
    wants: Wants = ""  # What the question needs, if print will not do.
    farewell: tuple[str, str] = ("Goodbye.", "Bye.")  # For a client that leaves without asking.
    leads: tuple[Offer, ...] = ()  # Short cuts that come first, to the eye.
    glossary: tuple[Label, ...] = ()  # At an ending, the player's words and their meanings.
    has_won: bool = False
    back: str = ""  # The line that the browser's Back sends, if any.
    place: str = ""  # The saved game or the view to which a reload returns.
    sections: tuple[Section, ...] = ()
    view: int = 0  # It stays the same for as long as one view of sections is open.
    is_unsaved: bool = False  # A reload would lose work, so the browser asks first.
    stays_awake: bool = False  # The device is the clock of a game with real tiles.


class Output(Record, frozen=True, omit_defaults=True):
    speech: str
    text: str  # For the eye. It holds no board unless the announcement itself was one.
    pages: tuple[Page, ...] = ()  # Empty unless the player reads cells.
    board: str = ""  # In screen mode, the board drawn after a move.
    earcon: str = ""
    kind: Literal["answer", "news", "urgent", "scene"] = "answer"  # A scene says nothing.
    unread: int = 0  # News that a braille reader has yet to ask for.
    time_mark: str = ""  # Cells that say how short time is, to stand beside the braille line.
    voice_offer: str = ""  # For the game's own voice to say, if no screen reader is speaking.
    clears: bool = False
    is_only_heard: bool = False  # The speech must not be printed: `text` stands for it.
    blamed: tuple[Square, ...] = ()
    named: tuple[Square, ...] = ()  # The squares that it speaks of.
    to_share: bool = False
    link: str = ""
    picture: Picture | None = None
    shown: Picture | None = None  # A whole board that is part of the answer.
    scene: Scene | None = None
    settings: Settings | None = None  # Set when the player changed them.
    leaves: bool = False  # The conversation is over.

    @property
    def exploring(self) -> bool:
        return self.picture is not None and self.picture.cursor is not None
