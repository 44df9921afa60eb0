"""A sheet, described once for both the embosser and the printer."""

from dotwords.records import Record


class Heading(Record, frozen=True):
    text: str
    level: int = 2  # In braille, 1 is centred, 2 is in cell 5, and 3 is in cell 7.
    begins_page: bool = False


class Paragraph(Record, frozen=True):
    text: str


class Line(Record, frozen=True):
    text: str  # With its bullet or number, if it has one.
    depth: int = 0


class Lines(Record, frozen=True):
    """A list or a verse of a passage."""

    lines: tuple[Line, ...]


class Phrase(Record, frozen=True):
    """Print and the exact cells that go with it."""

    text: str
    cells: str
    label: str = ""  # It stands before both, as a clue's letter does.
    unknown: tuple[str, ...] = ()  # Its words that are spelled out for want of their UEB.
    in_full: str = ""  # The cells with no contraction, if they are to follow.


class Items(Record, frozen=True):
    """A list of items, one to a line."""

    items: tuple[Phrase, ...]


class Cards(Record, frozen=True):
    """Words to cut apart."""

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


Block = Heading | Paragraph | Lines | Items | Cards | Tiles | Board


class Document(Record, frozen=True):
    title: str
    blocks: tuple[Block, ...]
    key: tuple[Block, ...] = ()  # The answers, which begin a page of their own.
    known: frozenset[str] | None = None  # The contractions that its prose may use; None is all.
    is_interlined: bool = False  # Print shows the braille under each word of its prose.
    cautions: tuple[str, ...] = ()  # What the teacher should know before handing it out.
    link: str = ""  # To a child's homework. Print has it as a QR code.
    child: str = ""  # Whose that is.


KEY_TITLE = "Answer key"
BOTH_FORMS = "A contracted word is followed by its full spelling."
