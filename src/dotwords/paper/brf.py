"""A document as a Braille Ready File, laid out by BANA's Braille Formats where that applies."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from dotwords.braille.cells import BLANK, FULL, GAP, to_brf
from dotwords.braille.signs import cells_of, is_lower, tiles_with
from dotwords.braille.symbols import UNKNOWN
from dotwords.errors import UserError
from dotwords.paper import document as parts
from dotwords.paper.document import Block, Document
from dotwords.paper.pagination import Layout, Piece, paginate
from dotwords.records import replace
from dotwords.words import ueb

__all__ = ["MAX_LINES", "MAX_WIDTH", "MIN_LINES", "MIN_WIDTH", "Layout", "as_brf"]

MIN_WIDTH, MAX_WIDTH = 12, 100
MIN_LINES, MAX_LINES = 5, 100
_CUTTING_ROOM = 3  # Blank cells between tiles that are to be cut apart, and lines between cards.
_BESIDE_CENTRED = 3  # Blank cells on each side.
_LEAD_IN = "⠐⠒⠒"  # A horizontal line.
_CONTINUED = "⠐"  # It ends a line in the middle of a word.
_PREFIXES = "⠈⠘⠸⠐⠨⠰⠠⠼"  # Each is one sign with the cell after it.
_AFTER_A_DASH = re.compile("(?<=[^⠤]⠤)(?=[^⠤⠂⠆⠒⠲⠖⠦⠴⠄])")

_NOTE_OPENS, _NOTE_CLOSES = "⠈⠨⠣", "⠈⠨⠜"
_MENTION = "⠨⠿"  # The dot locator, for a symbol that is spoken of.
_OF_GAP = f"{_MENTION}{GAP} is an empty square."
_OF_FULL = "A full cell before a tile is not part of it."
_OF_CARDS = "A line leads in to each word."
_OF_UNKNOWN = f"{_MENTION}{UNKNOWN} is a print symbol with no braille here."


def as_brf(document: Document, layout: Layout) -> bytes:
    setter = _Setter(document.known, layout)
    blocks = [parts.Heading(document.title, 1), *document.blocks]
    if document.key:
        blocks += [parts.Heading(parts.KEY_TITLE, 1, begins_page=True), *document.key]
    pages = paginate(setter.pieces(blocks), setter.running_head(document.title), layout)
    if not layout.form_feeds:
        pages[:-1] = [page + [""] * (layout.lines - len(page)) for page in pages[:-1]]
    ending = "\f" if layout.form_feeds else ""
    text = "".join("".join(f"{line}\r\n" for line in page) + ending for page in pages)
    return to_brf(text).encode("ascii")


def _is_apart(before: Block, block: Block) -> bool:
    """Whether an empty line comes between them."""
    if isinstance(before, parts.Heading):
        if isinstance(block, parts.Heading) and block.level <= before.level:
            return True
        return before.level == 1
    return not (isinstance(before, parts.Paragraph) and isinstance(block, parts.Paragraph))


class _Setter:
    def __init__(self, known: frozenset[str] | None, layout: Layout) -> None:
        self._known = known
        self._layout = layout
        self._width = layout.width

    def running_head(self, title: str) -> str:
        """As many of the title's words as one centred line holds."""
        words = title.split()[: self._width]
        for end in range(len(words), 0, -1):
            cells = self._cells(" ".join(words[:end]))
            if len(cells) <= self._width - 2 * _BESIDE_CENTRED and UNKNOWN not in cells:
                return self._centred(cells)[0]
        return ""

    def pieces(self, blocks: Sequence[Block]) -> list[Piece]:
        pieces: list[Piece] = []
        explained: set[str] = set()
        for before, block in zip((None, *blocks), blocks, strict=False):
            own = list(self._pieces(block))
            notes = [note for note in self._notes(block, own) if note not in explained]
            explained.update(notes)
            if notes:
                cells = _NOTE_OPENS + self._cells(" ".join(notes)) + _NOTE_CLOSES
                note = Piece(self._wrap(cells, 6, 4), leads=True)
                own.insert(int(isinstance(block, parts.Heading)), note)
            if own and before and _is_apart(before, block):
                own[0] = replace(own[0], gap=1)
            pieces += own
        return pieces

    def _notes(self, block: Block, pieces: Sequence[Piece]) -> Iterator[str]:
        """What a transcriber's note must explain before this block."""
        words = {word for piece in pieces for line in piece.lines for word in line.split(BLANK)}
        if isinstance(block, parts.Board) and not all(map(all, block.rows)):
            yield _OF_GAP
        if isinstance(block, parts.Tiles) and any(w[:1] == FULL and w[1:] for w in words):
            yield _OF_FULL
        if isinstance(block, parts.Cards):
            yield _OF_CARDS
        if isinstance(block, parts.Items) and any(item.in_full for item in block.items):
            yield parts.BOTH_FORMS
        if any(UNKNOWN in word for word in words):
            yield _OF_UNKNOWN

    def _pieces(self, block: Block) -> Iterator[Piece]:
        match block:
            case parts.Heading():
                cells, margin = self._cells(block.text), 2 * block.level
                lines = self._wrap(cells, margin, margin) if margin > 2 else self._centred(cells)
                yield Piece(lines, leads=True, begins_page=block.begins_page)
            case parts.Paragraph():
                yield from (Piece([line]) for line in self._wrap(self._cells(block.text), 2, 0))
            case parts.Lines():
                # Every line runs over two cells to the right of the deepest level.
                later = 2 + 2 * max(line.depth for line in block.lines)
                for line in block.lines:
                    yield Piece(self._wrap(self._cells(line.text), 2 * line.depth, later))
            case parts.Items():
                for item in block.items:
                    yield Piece(self._labelled(item.label, item.cells + BLANK + item.in_full))
            case parts.Cards():
                yield from (Piece(lines, _CUTTING_ROOM) for lines in self._cards(block))
            case parts.Tiles(to_cut=True):
                yield from (Piece([line], 1) for line in self._to_cut(block.tiles))
            case parts.Tiles():
                faces = map(self._loose, block.tiles)
                yield Piece(self._labelled(block.label, BLANK.join(faces)))
            case parts.Board():
                yield Piece(self._board(block), is_grid=True)

    def _cells(self, text: str) -> str:
        return BLANK.join(each.cells for _, each in ueb.by_word(text, self._known))

    def _loose(self, tile: str) -> str:
        """A tile between spaces, marked wherever it could be read as a word or as punctuation."""
        if len(tile) == 1:
            return self._cells(tile)
        cells = cells_of(tile)
        # Alone, the sign for ch is "child".
        words = (other for other in tiles_with(cells) if len(other) > len(tile))
        is_a_word = any(self._known is None or word in self._known for word in words)
        return FULL + cells if is_a_word or is_lower(tile) else cells

    def _centred(self, cells: str) -> list[str]:
        margin = 2 * _BESIDE_CENTRED
        lines = (line.strip(BLANK) for line in self._wrap(cells, margin, margin))
        return [BLANK * ((self._width - len(line)) // 2) + line for line in lines]

    def _labelled(self, label: str, cells: str) -> list[str]:
        lead = self._cells(f"{label}:") + BLANK if label else ""
        return self._wrap(lead + cells, 0, 2)

    def _wrap(self, cells: str, first: int, later: int) -> list[str]:
        """Lines with these margins. A margin gives way before a word is divided."""
        lines: list[str] = []
        for word in filter(None, cells.split(BLANK)):
            for at, part in enumerate(_divided(word, self._width)):
                if lines and not at and len(lines[-1]) + 1 + len(part) <= self._width:
                    lines[-1] += BLANK + part
                else:
                    margin = min(later if lines else first, self._width - len(part))
                    lines.append(BLANK * margin + part)
        return lines

    def _cards(self, cards: parts.Cards) -> Iterator[list[str]]:
        """Rows of cards, in two columns if all fit. The line at the left shows which way is up."""
        faces = [_LEAD_IN + BLANK + item.cells for item in cards.items]
        pitch = (self._width + _CUTTING_ROOM) // 2
        if any(len(face) + _CUTTING_ROOM > pitch for face in faces):
            yield from (self._wrap(face, 0, 0) for face in faces)
            return
        for at in range(0, len(faces), 2):
            yield ["".join(_padded(face, pitch) for face in faces[at : at + 2]).rstrip(BLANK)]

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
            raise UserError(
                f"{board.name} is never wrapped, so it needs {needed} cells on a line.",
                flags=f"give --width {needed}",
                field="width",
            )
        if (needed := len(self._layout.spaced(lines))) > self._layout.lines:
            raise UserError(
                f"{board.name} is never split, so it needs {needed} lines on a page.",
                flags=f"give --lines {needed}",
                field="lines",
            )
        return lines


def _divided(word: str, width: int) -> Iterator[str]:
    """The word whole if a line holds it, or else cut after a dash, or between two signs."""
    while len(word) > width:
        dashes = [found.start() for found in _AFTER_A_DASH.finditer(word[: width + 1])]
        cut = dashes[-1] if dashes else len(word[: width - 1].rstrip(_PREFIXES)) or width - 1
        yield word[:cut] + ("" if dashes else _CONTINUED)
        word = word[cut:]
    yield word


def _padded(cells: str, width: int) -> str:
    return cells.ljust(width, BLANK)
