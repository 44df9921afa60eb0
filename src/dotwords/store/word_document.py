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
from dotwords.store.textfile import tidied

MAX_BYTES = 10_000_000
MAX_UNPACKED_TEXT = 4_000_000
_DEEPEST = 100

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAIN_PART = re.compile(r"word/document\d?\.xml")
# Tracked deletions, earlier formatting, and the second copy that Word keeps of a text box.
_LEFT_OUT = frozenset({"del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt"})
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


class Block(Record, frozen=True):
    """A paragraph, or a table's row. A row's text is its cells, with tabs between them."""

    text: str  # It may hold tabs and line breaks.
    heading: int = 0  # Its level, or 0 for none. A title is 1.
    cells: tuple[str, ...] = ()
    is_numbered: bool = False  # Word supplies the number, so the text lacks it.
    is_bulleted: bool = False


def is_word_document(data: bytes) -> bool:
    """Whether a word processor saved this. `blocks` names the kinds that it cannot read."""
    if _other_kind(data):
        return True
    if not data.startswith(_ZIP):
        return False
    try:
        with ZipFile(io.BytesIO(data)) as packed:
            return any(map(_MAIN_PART.fullmatch, packed.namelist()))
    except (BadZipFile, ValueError, NotImplementedError):
        return b"word/" in data  # It was cut short, but its parts' names still show.


def blocks(data: bytes, name: str) -> list[Block]:
    """The body's blocks that hold text, in order. Headers, footers and notes are left out."""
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
    found = [block for block in _blocks_in(body, _Styles(styles, numbering)) if block.text]
    if not found:
        raise UserError(f"{name} has no text; words in a picture cannot be read.")
    return found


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
        return Element("missing")
    if packed.getinfo(part).file_size > MAX_UNPACKED_TEXT:
        raise _too_large(name, f"{MAX_UNPACKED_TEXT // 10**6} MB unpacked")
    parser = XMLParser(target=_Builder(name))
    with packed.open(part) as file:
        parser.feed(file.read(MAX_UNPACKED_TEXT))
    root: Element = parser.close()
    return root


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get("val", "on")


class _Styles:
    """Finds what kind of paragraph each is, from its own properties and then from its style's."""

    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        bullets = {
            kind.get("abstractNumId"): {
                level.get("ilvl") for level in kind if _value(level, "numFmt") == "bullet"
            }
            for kind in numbering.findall("abstractNum")
        }
        self._bulleted_levels = {
            each.get("numId"): bullets.get(_value(each, "abstractNumId"), set())
            for each in numbering.findall("num")
        }
        self._inherited: dict[str, tuple[int, str]] = {}

    def block(self, paragraph: Element) -> Block:
        style = _value(paragraph, "pPr/pStyle")
        if style not in self._inherited:
            self._inherited[style] = self._of_style(style)
        heading, in_list = self._inherited[style]
        in_list = _value(paragraph, "pPr/numPr/numId") or in_list
        level = _value(paragraph, "pPr/numPr/ilvl") or "0"
        is_bulleted = level in self._bulleted_levels.get(in_list, ())
        is_numbered = in_list not in ("", "0") and not is_bulleted
        text = tidied("".join(_pieces(paragraph))).strip()
        return Block(text, _outline(paragraph) or heading, (), is_numbered, is_bulleted)

    def _of_style(self, key: str) -> tuple[int, str]:
        """A style's heading level and list. Its key is in the writer's language; its name not."""
        heading, in_list = 0, ""
        for _ in range(10):  # Styles may be based on each other in a circle.
            style = self._styles.get(key, Element("missing"))
            named = re.fullmatch("(?i)title|heading ?([1-9])", _value(style, "name") or key)
            heading = heading or (int(named[1] or 1) if named else _outline(style))
            in_list = in_list or _value(style, "pPr/numPr/numId")
            key = _value(style, "basedOn")
        return heading, in_list


def _outline(element: Element) -> int:
    level = _value(element, "pPr/outlineLvl")
    return int(level) + 1 if re.fullmatch("[0-8]", level) else 0


def _pieces(element: Element) -> Iterator[str]:
    for child in element:
        if child.tag == "t":
            yield child.text or ""
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag not in _LEFT_OUT and child.tag not in ("pPr", "txbxContent"):
            is_hidden = child.tag == "r" and _value(child, "rPr/vanish") in ("on", "1", "true")
            yield from () if is_hidden else _pieces(child)


def _outermost(element: Element, *tags: str) -> Iterator[Element]:
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _LEFT_OUT:
            yield from _outermost(child, *tags)


def _blocks_in(element: Element, styles: _Styles) -> Iterator[Block]:
    for part in _outermost(element, "p", "tr"):
        if part.tag == "p":
            yield styles.block(part)
            yield from _blocks_in(part, styles)  # Its text boxes.
        elif part.find("trPr/del") is None:
            inside = [list(_blocks_in(cell, styles)) for cell in _outermost(part, "tc")]
            if any(block.cells for cell in inside for block in cell):  # It only frames a table.
                yield from (block for cell in inside for block in cell)
                continue
            cells = tuple("\n".join(it.text for it in cell if it.text) for cell in inside)
            yield Block("\t".join(cells) if any(cells) else "", cells=cells)
