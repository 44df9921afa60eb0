"""Forms, tables and the like, as a page is sent them. They are in plain print."""

from typing import Literal

from dotwords.records import Record

FieldKind = Literal["text", "lines", "date", "file", "choice", "ticks", "tick"]


class Press(Record, frozen=True, omit_defaults=True):
    """A button. It sends its name, which is its label unless several bear that."""

    label: str
    name: str
    is_main: bool = False


class Part(Record, frozen=True, omit_defaults=True, tag=str.lower, tag_field="part"):
    pass


class Note(Part, frozen=True):
    sentences: tuple[str, ...] = ()
    buttons: tuple[Press, ...] = ()
    heading: str = ""
    is_urgent: bool = False


class Row(Record, frozen=True, omit_defaults=True):
    """Its first cell is its heading, which is a button if it `opens` something."""

    cells: tuple[str, ...]
    opens: Press | None = None
    buttons: tuple[Press, ...] = ()
    is_urgent: bool = False


class Rows(Part, frozen=True):
    caption: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


class Alternative(Record, frozen=True, omit_defaults=True):
    """One choice of a field."""

    value: str
    label: str
    group: str = ""
    picture: str = ""  # Beside it, for the eye.


class Field(Record, frozen=True, omit_defaults=True):
    name: str
    label: str
    kind: FieldKind
    value: str = ""  # Of ticks, one on each line.
    hint: str = ""
    choices: tuple[Alternative, ...] = ()


class Form(Part, frozen=True):
    """Each button sends every field. The page keeps what was typed, unless the form `is_done`."""

    fields: tuple[Field, ...]
    buttons: tuple[Press, ...]
    heading: str = ""
    is_folded: bool = False
    is_done: bool = False
    errors: dict[str, str] = {}  # By field, or under "" for the whole form.


class Drawing(Part, frozen=True):
    svg: str
    caption: str


class Preview(Part, frozen=True):
    """A whole HTML page, to look at and print."""

    title: str
    html: str


class Sending(Part, frozen=True):
    """A link to copy or share, and perhaps its QR code."""

    title: str
    link: str
    svg: str = ""


Parts = Note | Rows | Form | Drawing | Preview | Sending


class Section(Record, frozen=True, omit_defaults=True):
    heading: str
    parts: tuple[Parts, ...]
    is_narrow: bool = False  # It may stand beside another.
