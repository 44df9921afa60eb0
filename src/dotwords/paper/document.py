"""A sheet, described once for both the embosser and the printer."""

from dotwords.records import Record


class Heading(Record, frozen=True):
    text: str


class Paragraph(Record, frozen=True):
    text: str


class Phrase(Record, frozen=True):
    """Print and the exact cells that go with it."""

    text: str
    cells: str
    label: str = ""  # It stands before both, as a clue's letter does.
    unknown: tuple[str, ...] = ()  # Its words that are spelled out for want of their UEB.


class Items(Record, frozen=True):
    """A list of items, one to a line."""

    items: tuple[Phrase, ...]


class Tiles(Record, frozen=True):
    """Loose tiles, as many to a line as fit."""

    tiles: tuple[str, ...]
    label: str = ""
    to_cut: bool = False


class Board(Record, frozen=True):
    """Rows of tiles, with "" for a gap. It is never wrapped, nor split between pages."""

    name: str
    rows: tuple[tuple[str, ...], ...]
    to_fill: bool = False  # Its gaps are squares to write in.


Block = Heading | Paragraph | Items | Tiles | Board


class Document(Record, frozen=True):
    title: str
    blocks: tuple[Block, ...]
    key: tuple[Block, ...] = ()  # The answers, which begin a page of their own.
    known: frozenset[str] | None = None  # The contractions that its prose may use; None is all.


KEY_TITLE = "Answer key"
