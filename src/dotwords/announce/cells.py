"""Spans as braille, fitted to a display. In a rack or a grid a tile is its own bare cells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from dotwords.announce import spans
from dotwords.announce.output import Page, Pick
from dotwords.announce.spans import Span
from dotwords.announce.speech import rack_order
from dotwords.braille import signs
from dotwords.braille.cells import BLANK, FULL, GAP, is_cells
from dotwords.braille.symbols import CAPITAL, GRADE_1
from dotwords.records import Record
from dotwords.store.settings import Settings
from dotwords.words import ueb
from dotwords.words.splitting import misread_as

_PUNCTUATION = ".,:;?!"
_NUMBER = re.compile("⠼[⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚]+")
_CELLS = re.compile("([\u2800-\u28ff]+)")
_LETTERS = re.compile(f"([a-z]+)[{_PUNCTUATION}]*")
# Alone, these feel like punctuation, a letter or another word, whatever indicator they take.
_NAMED_BY_LETTERS = frozenset(("ea", "bb", "cc", "ff", "gg", "con", "dis"))
# liblouis would join two numbers into one, as in 10 000.
_BETWEEN_NUMBERS = re.compile(r"(?<=\d) +(?=\d)")


class _Word(Record, frozen=True):
    """Cells that stay together on a line."""

    cells: str
    pick: str = ""


class _Text(Record, frozen=True):
    text: str
    uncontracted: bool = False


def to_pages(parts: Sequence[Span], settings: Settings, faces: Mapping[str, str]) -> list[Page]:
    """Fits spans to the display as pages.

    One cell is kept for the cursor, and on a longer answer one for the mark that more follows.
    A last full stop is not worth turning a page for.
    """
    for width in (settings.cells - 1, settings.cells - 2):
        brailler = Brailler(settings, faces, width)
        pages = brailler.pages(parts)
        if len(pages) > 1 and isinstance(end := parts[-1], str) and end.endswith("."):
            pages = min(pages, brailler.pages([*parts[:-1], end[:-1]]), key=len)
        if len(pages) < 2:
            break
    return pages


def tile_cells(tile: str, faces: Mapping[str, str]) -> str:
    return faces.get(tile) or signs.cells_of(tile)


def _in_sentence(parts: Sequence[Span], at: int) -> bool:
    """Whether tiles stand among words. A rack is set apart: by a line, a colon or a full stop."""
    match parts[at]:
        case spans.Tile(letters):
            if spans.Spelled(letters) in parts:
                return False  # Its cells are on show beside its name.
            size = 1
        case spans.Rack(tiles) | spans.Spelling(tiles) | spans.Letters(tiles):
            size = len(tiles)
        case _:
            return False
    before, after = (
        "".join(span if isinstance(span, str) else "x" for span in side)
        for side in (parts[:at], parts[at + 1 :])
    )
    before, after = before.rpartition("\n")[2].strip(), after.partition("\n")[0].strip()
    if size == 1:
        return bool((before + after).strip(_PUNCTUATION))
    return before[-1:] not in ".:?" or after[:1] not in "."


class Brailler:
    def __init__(self, settings: Settings, faces: Mapping[str, str], width: int) -> None:
        self._settings = settings
        self._faces = faces
        self._width = width

    def pages(self, parts: Sequence[Span]) -> list[Page]:
        pages: list[Page] = []
        words: list[_Word] = []
        for piece in self._pieces(parts):
            if isinstance(piece, _Word):
                words.append(piece)
            elif isinstance(piece, _Text):
                first, *others = piece.text.split("\n")
                words += self._words(first, piece.uncontracted)
                for line in others:
                    pages += self._wrap(words)
                    words = self._words(line, piece.uncontracted)
            else:
                pages += self._wrap(words) + self._rows(piece)
                words = []
        return pages + self._wrap(words)

    def _pieces(self, parts: Sequence[Span]) -> list[_Word | _Text | spans.Grid | spans.Line]:
        """The spans as pieces. Neighbouring text is merged, as UEB depends on a word's context."""
        pieces: list[_Word | _Text | spans.Grid | spans.Line] = []
        split = (self._split(span, _in_sentence(parts, at)) for at, span in enumerate(parts))
        for piece in chain.from_iterable(split):
            last = pieces[-1] if pieces else None
            if isinstance(piece, _Text) and isinstance(last, _Text):
                if piece.uncontracted == last.uncontracted:
                    pieces[-1] = _Text(last.text + piece.text, last.uncontracted)
                    continue
                rest = piece.text.lstrip(_PUNCTUATION)
                pieces[-1] = _Text(last.text + piece.text.removesuffix(rest), last.uncontracted)
                piece = _Text(rest, piece.uncontracted)
            elif isinstance(piece, _Text) and last is not None:
                # After a tile, a full stop would feel like another tile: dis.
                piece = _Text(piece.text.lstrip(_PUNCTUATION), piece.uncontracted)
            pieces.append(piece)
        return pieces

    def _split(
        self, span: Span, in_sentence: bool
    ) -> Iterator[_Word | _Text | spans.Grid | spans.Line]:
        show = self._tile_in_sentence if in_sentence else self._tile
        match span:
            case spans.Typed():
                yield _Text(span, uncontracted=True)
            case str():
                for part in filter(None, _CELLS.split(span)):
                    yield _Word(part) if is_cells(part) else _Text(part)
            case spans.Letter():
                yield _Text(span.letter)
            case spans.Letters():
                yield from map(show, span.letters)
            case spans.Spelled():
                yield _Text(span.text, uncontracted=True)
            case spans.Clue():
                yield _Text(span.text, uncontracted=not self._settings.contracted_clues)
            case spans.Tile():
                yield show(span.letters)
            case spans.Rack():
                yield from map(show, sorted(span.tiles, key=rack_order))
            case spans.Spelling(joined=True):
                yield _Word("".join(signs.cells_of(tile) for tile in span.tiles))
            case spans.Spelling():
                yield from map(show, span.tiles)
            case spans.Cells():
                yield from (_Word(word) for word in span.cells.split(BLANK) if word)
            case spans.Square():
                yield _Text(f"{span.row},{span.column}")
            case spans.Grid() | spans.Line():
                yield span

    def _tile(self, tile: str) -> _Word:
        locator = FULL if self._settings.locator and signs.is_lower(tile) else ""
        return _Word(locator + tile_cells(tile, self._faces), pick=tile)

    def _tile_in_sentence(self, tile: str) -> _Word:
        """The tile, marked so that it is not read as a word: p as "people", or ch as "child"."""
        if tile in _NAMED_BY_LETTERS or tile in signs.in_classes("final-letter"):
            return _Word("".join(map(signs.cells_of, tile)), pick=tile)
        bare = self._tile(tile)
        if (self._settings.locator and signs.is_lower(tile)) or not self._is_misread((tile,)):
            return bare
        return _Word(self._indicator(bare.cells) + bare.cells, pick=tile)

    def _is_misread(self, tiles: tuple[str, ...]) -> bool:
        """Whether the tiles, standing alone, are another word to one who reads contractions."""
        return self._settings.readable_signs != frozenset() and misread_as(tiles) is not None

    def _indicator(self, cells: str) -> str:
        """With its indicator n is the tion sign, so beside such a tile it takes a capital too."""
        is_taken = any(tile in self._faces for tile in signs.tiles_with(GRADE_1 + cells))
        return GRADE_1 + (CAPITAL if is_taken else "")

    def _words(self, text: str, uncontracted: bool) -> list[_Word]:
        text = text.strip().lower()  # A capital sign costs a cell and tells the player nothing.
        if uncontracted:
            written = [self._uncontracted(word) for word in text.split()]
        else:
            known = self._settings.readable_signs
            written = [ueb.transcribe(part, known).cells for part in _BETWEEN_NUMBERS.split(text)]
        return [_Word(word) for cells in written for word in cells.split(BLANK) if word]

    def _uncontracted(self, word: str) -> str:
        cells = ueb.transcribe(word, ()).cells
        letters = _LETTERS.fullmatch(word)
        if letters and self._is_misread(tuple(letters[1])):
            return self._indicator(cells[: len(letters[1])]) + cells
        return cells

    def _wrap(self, words: Sequence[_Word]) -> list[Page]:
        pages: list[Page] = []
        cells = ""
        picks: list[Pick] = []
        for word, following in zip(words, [*words[1:], None], strict=False):
            # A bare number belongs to the next word, as in "2 string" and "21 points".
            bound = 1 + len(following.cells) if following and _NUMBER.fullmatch(word.cells) else 0
            for at in range(0, len(word.cells), self._width):
                part = word.cells[at : at + self._width]
                if cells and len(cells) + 1 + len(part) + bound > self._width:
                    pages.append(Page(cells, tuple(picks)))
                    cells, picks = "", []
                cells += BLANK if cells else ""
                if word.pick:
                    picks.append(Pick(len(cells), len(cells) + len(part), word.pick))
                cells += part
        return [*pages, Page(cells, tuple(picks))] if cells else pages

    def _rows(self, shown: spans.Grid | spans.Line) -> list[Page]:
        """A grid or line as pages of one left edge and pitch. A wide one pages by whole squares."""
        grid = shown if isinstance(shown, spans.Grid) else shown.grid
        if isinstance(shown, spans.Line):
            rows = [shown.squares]
        else:
            rows = [spans.Line(grid, grid.top + n, True).squares for n in range(len(grid.rows))]
        if not rows:
            return []
        pitch, across = self._pitch(grid)
        pages = []
        for first in range(0, len(rows[0]), across):
            if first and len(rows) > 1:
                pages += self._wrap(self._words(f"column {grid.left + first}:", False))
            pages += [self._row(grid, row[first : first + across], pitch) for row in rows]
        return pages

    def window(self, grid: spans.Grid, column: int) -> list[Page]:
        """All rows, for a multi-line display; if they are too wide, the part around a column."""
        pitch, across = self._pitch(grid)
        first = max(0, min(column - grid.left - across // 2, grid.width - across))
        rows = (spans.Line(grid, grid.top + n, True).squares for n in range(len(grid.rows)))
        return [self._row(grid, row[first : first + across], pitch) for row in rows]

    def _pitch(self, grid: spans.Grid) -> tuple[int, int]:
        """The cells that each square takes, and how many squares fit on a line."""
        tiles = {tile for row in grid.rows for tile in row if tile}
        pitch = 1 + max((len(tile_cells(tile, self._faces)) for tile in tiles), default=1)
        return pitch, max(1, (self._width + 1) // pitch)

    def _row(self, grid: spans.Grid, squares: Sequence[tuple[int, int]], pitch: int) -> Page:
        tiles = (grid.at(*square) for square in squares)
        faces = (tile_cells(tile, self._faces) if tile else GAP for tile in tiles)
        picks = (
            Pick(at * pitch, (at + 1) * pitch, f"{row} {column}")
            for at, (row, column) in enumerate(squares)
        )
        return Page("".join(f.ljust(pitch, BLANK) for f in faces).rstrip(BLANK), tuple(picks))
