"""A document as a Braille Ready File, for an embosser or a notetaker."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dotwords.braille.cells import BLANK, FULL, GAP, to_brf
from dotwords.braille.signs import cells_of, is_lower, tiles_with
from dotwords.errors import UserError
from dotwords.paper import document as parts
from dotwords.paper.document import Block, Document
from dotwords.records import Record
from dotwords.words import ueb

MIN_WIDTH, MAX_WIDTH = 12, 100
MIN_LINES, MAX_LINES = 5, 100
_INDENT = BLANK * 2
_CUTTING_ROOM = 3  # Blank cells between tiles that are to be cut apart.


class Layout(Record, frozen=True):
    width: int = 40
    lines: int = 25
    form_feeds: bool = True  # Without them, empty lines fill each page.
    double_spaced: bool = False


class _Piece(Record, frozen=True):
    """Lines that stay on one page, where a page can hold them."""

    lines: Sequence[str]
    after_gap: bool = False
    leads: bool = False  # A heading, which must not be left at the foot of a page.


def as_brf(document: Document, layout: Layout) -> bytes:
    setter = _Setter(document.known, layout)
    pages = setter.pages(document.title, document.blocks)
    if document.key:
        pages += setter.pages(parts.KEY_TITLE, document.key)
    if not layout.form_feeds:
        pages[:-1] = [page + [""] * (layout.lines - len(page)) for page in pages[:-1]]
    ending = "\f" if layout.form_feeds else ""
    text = "".join("".join(f"{line}\r\n" for line in page) + ending for page in pages)
    return to_brf(text).encode("ascii")


class _Setter:
    def __init__(self, known: frozenset[str] | None, layout: Layout) -> None:
        self._known = known
        self._layout = layout
        self._width = layout.width

    def pages(self, title: str, blocks: Sequence[Block]) -> list[list[str]]:
        centred = [BLANK * ((self._width - len(line)) // 2) + line for line in self._prose(title)]
        pieces = [_Piece(centred)]
        for before, block in zip((None, *blocks), blocks, strict=False):
            first, *others = self._pieces(block)
            is_apart = first.after_gap or not isinstance(before, parts.Paragraph)
            if pieces[-1].leads and self._fits([*pieces[-1].lines, *first.lines]):
                first = _Piece([*pieces.pop().lines, *first.lines], leads=first.leads)
                is_apart = True
            pieces += [_Piece(first.lines, is_apart, first.leads), *others]
        return self._paginate(pieces)

    def _paginate(self, pieces: list[_Piece]) -> list[list[str]]:
        pages: list[list[str]] = [[]]
        for piece in pieces:
            lines = self._spaced(piece.lines)
            gap = [""] if pages[-1] and (piece.after_gap or self._layout.double_spaced) else []
            if len(pages[-1]) + len(gap) + len(lines) <= self._layout.lines:
                pages[-1] += gap + lines
                continue
            if pages[-1]:
                pages.append([])
            for line in lines:
                if len(pages[-1]) == self._layout.lines:
                    pages.append([])
                if line or pages[-1]:
                    pages[-1].append(line)
        return pages

    def _spaced(self, lines: Sequence[str]) -> list[str]:
        if not self._layout.double_spaced:
            return list(lines)
        return [each for line in lines for each in ("", line)][1:]

    def _fits(self, lines: Sequence[str]) -> bool:
        return len(self._spaced(lines)) <= self._layout.lines

    def _pieces(self, block: Block) -> Iterator[_Piece]:
        match block:
            case parts.Heading():
                yield _Piece(self._prose(block.text), after_gap=True, leads=True)
            case parts.Paragraph():
                # Literary braille indents a paragraph by two cells, and leaves no line before it.
                yield _Piece(self._wrap(self._cells(block.text), first=_INDENT))
            case parts.Items():
                for at, item in enumerate(block.items):
                    yield _Piece(self._labelled(item.label, item.cells), after_gap=not at)
            case parts.Tiles(to_cut=True):
                yield from (_Piece([line], after_gap=True) for line in self._to_cut(block.tiles))
            case parts.Tiles():
                faces = map(self._loose, block.tiles)
                yield _Piece(self._labelled(block.label, BLANK.join(faces)), after_gap=True)
            case parts.Board():
                yield _Piece(self._board(block), after_gap=True)

    def _cells(self, text: str) -> str:
        return ueb.transcribe(text, self._known).cells

    def _loose(self, tile: str) -> str:
        """A tile between spaces, marked wherever it could be read as a word or as punctuation."""
        if len(tile) == 1:
            return self._cells(tile)
        cells = cells_of(tile)
        # Alone, the sign for ch is "child".
        words = (other for other in tiles_with(cells) if len(other) > len(tile))
        is_a_word = any(self._known is None or word in self._known for word in words)
        return FULL + cells if is_a_word or is_lower(tile) else cells

    def _prose(self, text: str) -> list[str]:
        return self._wrap(self._cells(text))

    def _labelled(self, label: str, cells: str) -> list[str]:
        lead = self._cells(f"{label}:") + BLANK if label else ""
        return self._wrap(lead + cells, later=_INDENT)

    def _wrap(self, cells: str, first: str = "", later: str = "") -> list[str]:
        lines = [first]
        room = self._width - len(_INDENT)
        for word in cells.split(BLANK):
            for part in (word[at : at + room] for at in range(0, len(word), room)):
                if not lines[-1].strip(BLANK):
                    lines[-1] += part
                elif len(lines[-1]) + 1 + len(part) <= self._width:
                    lines[-1] += BLANK + part
                else:
                    lines.append(later + part)
        return lines

    def _to_cut(self, tiles: Sequence[str]) -> Iterator[str]:
        """Lines of tiles to cut apart. A full cell before each shows which way is up."""
        for size, same in groupby(sorted(map(cells_of, tiles), key=len), key=len):
            faces = [FULL + cells for cells in same]
            across = max(1, (self._width + _CUTTING_ROOM) // (size + 1 + _CUTTING_ROOM))
            for at in range(0, len(faces), across):
                yield (BLANK * _CUTTING_ROOM).join(faces[at : at + across])

    def _board(self, board: parts.Board) -> list[str]:
        faces = [[cells_of(tile) if tile else GAP for tile in row] for row in board.rows]
        own = [max(map(len, column)) for column in zip(*faces, strict=True)]
        # One pitch is easiest to follow. Failing that, each column is as narrow as it can be.
        for widths in ([max(own)] * len(own), own):
            lines = [BLANK.join(map(_padded, row, widths)).rstrip(BLANK) for row in faces]
            if max(map(len, lines)) <= self._width:
                break
        else:
            needed = max(map(len, lines))
            raise UserError(f"{board.name} is never wrapped, so it needs --width {needed}.")
        if not self._fits(lines):
            needed = len(self._spaced(lines))
            raise UserError(f"{board.name} is never split, so it needs --lines {needed}.")
        return lines


def _padded(cells: str, width: int) -> str:
    return cells.ljust(width, BLANK)
