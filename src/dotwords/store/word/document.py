"""Reads the paragraphs and table rows of a Word document."""

import io
import re
from collections.abc import Iterator
from typing import NoReturn

# Not python-docx: its lxml has no wheel for Pyodide, where this must also run.
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from zipfile import BadZipFile, ZipFile

from dotwords.errors import UserError
from dotwords.records import Record
from dotwords.store.word.styles import BULLET, MISSING, Styles, find_heading, find_value, is_on
from dotwords.store.word.text import UNSEEN, TextReader

MAX_BYTES = 10_000_000
MAX_UNPACKED_TEXT = 4_000_000
_DEEPEST = 100

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAIN_PART = re.compile(r"word/document\d?\.xml")
_NOT_KEPT = {
    "blip": "pictures", "imagedata": "pictures", "chart": "charts", "relIds": "diagrams",
    "wsp": "shapes", "object": "embedded objects", "altChunk": "embedded objects",
    "footnoteReference": "footnotes", "endnoteReference": "endnotes", "checkBox": "tick boxes",
    "headerReference": "page headers", "footerReference": "page footers",
    "vMerge": "the merging of cells", "gridSpan": "the merging of cells",
}  # fmt: skip


class Block(Record, frozen=True):
    """A paragraph, or a table's row. A row's text is its cells, with tabs between them."""

    text: str  # It may hold tabs and line breaks.
    heading: int = 0  # Its level, or 0 for none. A title is 1.
    cells: tuple[str, ...] = ()
    label: str = ""  # The number, letter or bullet that Word supplies, which the text lacks.
    depth: int = 0
    labelled_cells: tuple[str, ...] = ()

    @property
    def is_numbered(self) -> bool:
        return self.label not in ("", BULLET)

    @property
    def labelled(self) -> str:
        return f"{self.label} {self.text}".strip()


class Contents(Record, frozen=True):
    """A document's body, and what could not be kept of it."""

    blocks: tuple[Block, ...]  # An empty row or list item is kept: it is there to be filled in.
    left_out: tuple[tuple[str, str], ...]  # Text, and why: "crossed out" or "hidden".
    lost: tuple[str, ...]  # Such as "pictures".


def is_word_document(data: bytes) -> bool:
    """Whether a word processor saved this. `read` names the kinds that it cannot read."""
    if _other_kind(data):
        return True
    if not data.startswith(_ZIP):
        return False
    try:
        with ZipFile(io.BytesIO(data)) as packed:
            return any(map(_MAIN_PART.fullmatch, packed.namelist()))
    except (BadZipFile, ValueError, NotImplementedError):
        return b"word/" in data  # It was cut short, but its parts' names still show.


def read(data: bytes, name: str) -> Contents:
    """Reads the body's paragraphs and rows, in order."""
    if kind := _other_kind(data):
        raise UserError(f"{name} is {kind}.")
    if len(data) > MAX_BYTES:
        raise _too_large(name, f"{MAX_BYTES // 10**6} MB")
    try:
        with ZipFile(io.BytesIO(data)) as packed:
            main = next(filter(_MAIN_PART.fullmatch, packed.namelist()))
            parts = (main, "word/styles.xml", "word/numbering.xml")
            body, styles, numbering = (_part(packed, part, name) for part in parts)
    except UserError:
        raise
    except Exception:  # The zip, its compression and the XML each have errors of their own.
        raise UserError(f"{name} is a damaged Word document; save it again as docx.") from None
    lost = [_NOT_KEPT[each.tag] for each in body.iter() if each.tag in _NOT_KEPT]
    known = Styles(styles, numbering, lost)
    reader = TextReader(known, lost)
    found = tuple(_read_blocks(body, known, reader))
    if not any(block.text for block in found):
        why = "crossed-out and hidden words are" if reader.left_out else "words in a picture are"
        raise UserError(f"{name} has no text; {why} not read.")
    return Contents(found, tuple(dict.fromkeys(reader.left_out)), tuple(dict.fromkeys(lost)))


def _other_kind(data: bytes) -> str:
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            return "protected by a password; save a copy that has none"
        if "WordDocument".encode("utf-16-le") in data:
            return "an old Word document (doc); save it as docx or plain text"
    if data.startswith(_ZIP) and b"application/vnd.oasis.opendocument.text" in data[:200]:
        return "an OpenDocument text (odt); save it as docx or plain text"
    if data.startswith(b"%PDF"):
        return "a PDF; copy its words into a Word document or a text file"
    return "rich text (rtf); save it as docx or plain text" if data.startswith(b"{\\rtf") else ""


def _too_large(name: str, limit: str) -> UserError:
    return UserError(f"{name} is too large: the limit is {limit}; copy a part to a new document.")


class _Builder(TreeBuilder):
    """Builds a tree with no namespaces, since Word has two sets of them for the same things."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._depth = name, 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise UserError(f"{self._name} is nested too deeply; save it as plain text.")
        return super().start(_local(tag), {_local(key): value for key, value in attrs.items()})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(_local(tag))

    def doctype(self, *_: object) -> NoReturn:
        raise UserError(f"{self._name} holds a DTD, which Word never writes; save it again.")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _part(packed: ZipFile, part: str, name: str) -> Element:
    if part not in packed.namelist():
        return MISSING
    if packed.getinfo(part).file_size > MAX_UNPACKED_TEXT:
        raise _too_large(name, f"{MAX_UNPACKED_TEXT // 10**6} MB unpacked")
    parser = XMLParser(target=_Builder(name))
    with packed.open(part) as file:
        parser.feed(file.read(MAX_UNPACKED_TEXT))
    root: Element = parser.close()
    return root


def _outermost(element: Element, *tags: str) -> Iterator[Element]:
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in UNSEEN and child.tag != "del":
            yield from _outermost(child, *tags)


def _read_blocks(element: Element, styles: Styles, reader: TextReader) -> Iterator[Block]:
    begun = ""
    for part in _outermost(element, "p", "tr"):
        if part.tag == "p":
            chain = styles.inherit(part, "pPr/pStyle")
            earlier = len(reader.left_out)
            text, begun = begun + reader.read(chain), ""
            if find_value("pPr/framePr", part, attribute="dropCap") in ("drop", "margin"):
                begun = text  # Word keeps a drop capital in a paragraph of its own.
            elif text.strip() or not (is_on("pPr/rPr/del", part) or is_on("pPr/rPr/vanish", part)):
                label, depth = styles.count_item(chain)
                if text.strip() or (label not in ("", BULLET) and not reader.left_out[earlier:]):
                    yield Block(text.strip(), find_heading(chain), (), label, depth)
            yield from _read_blocks(part, styles, reader)  # Its text boxes.
        elif part.find("trPr/del") is None:
            earlier = len(reader.left_out)
            inside = [list(_read_blocks(cell, styles, reader)) for cell in _outermost(part, "tc")]
            if any(block.cells for cell in inside for block in cell):  # It only frames a table.
                yield from (block for cell in inside for block in cell)
            elif any(inside) or not reader.left_out[earlier:]:
                cells = tuple("\n".join(it.text for it in cell if it.text) for cell in inside)
                labelled = tuple("\n".join(it.labelled for it in cell) for cell in inside)
                yield Block("\t".join(cells) * any(cells), cells=cells, labelled_cells=labelled)
    if begun.strip():
        yield Block(begun.strip())
