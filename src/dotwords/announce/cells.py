"""Spans as braille, fitted to a display. A tile is always its own cells, never retranslated."""

import re
from collections.abc import Iterator, Mapping, Sequence

from dotwords.announce import spans
from dotwords.announce.output import Page, Pick
from dotwords.announce.spans import Span
from dotwords.announce.speech import rack_order
from dotwords.braille import signs
from dotwords.braille.cells import BLANK, FULL, GAP, is_cells
from dotwords.records import Record
from dotwords.store.settings import Settings
from dotwords.words import ueb

_PUNCTUATION = ".,:;?!"
_NUMBER = re.compile("⠼[⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚]+")
_CELLS = re.compile("([\u2800-\u28ff]+)")


class _Word(Record, frozen=True):
    """Cells that stay together on a line."""

    cells: str
    pick: str = ""


class _Text(Record, frozen=True):
    text: str
    uncontracted: bool = False


def to_pages(parts: Sequence[Span], settings: Settings, faces: Mapping[str, str]) -> list[Page]:
    """One cell is kept for the cursor, and on a longer answer one for the mark that more follows.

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
        """Neighbouring text is merged, because UEB depends on what stands beside a word."""
        pieces: list[_Word | _Text | spans.Grid | spans.Line] = []
        for piece in (piece for span in parts for piece in self._split(span)):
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

    def _split(self, span: Span) -> Iterator[_Word | _Text | spans.Grid | spans.Line]:
        match span:
            case str():
                for part in filter(None, _CELLS.split(span)):
                    yield _Word(part) if is_cells(part) else _Text(part)
            case spans.Letter():
                yield _Text(span.letter)
            case spans.Letters():
                yield from (self._tile(letter) for letter in span.letters)
            case spans.Spelled():
                yield _Text(span.text, uncontracted=True)
            case spans.Clue():
                yield _Text(span.text, uncontracted=not self._settings.contracted_clues)
            case spans.Tile():
                yield self._tile(span.letters)
            case spans.Rack():
                yield from (self._tile(tile) for tile in sorted(span.tiles, key=rack_order))
            case spans.Spelling(joined=True):
                yield _Word("".join(signs.cells_of(tile) for tile in span.tiles))
            case spans.Spelling():
                yield from (self._tile(tile) for tile in span.tiles)
            case spans.Cells():
                yield from (_Word(word) for word in span.cells.split(BLANK) if word)
            case spans.Square():
                yield _Text(f"{span.row},{span.column}")
            case spans.Grid() | spans.Line():
                yield span

    def _tile(self, tile: str) -> _Word:
        locator = FULL if self._settings.locator and signs.is_lower(tile) else ""
        return _Word(locator + tile_cells(tile, self._faces), pick=tile)

    def _words(self, text: str, uncontracted: bool) -> list[_Word]:
        if not text.strip():
            return []
        known = frozenset[str]() if uncontracted else self._settings.readable_signs
        # A capital sign costs a cell and tells the player nothing.
        cells = ueb.transcribe(text.strip().lower(), known).cells
        return [_Word(word) for word in cells.split(BLANK) if word]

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
                cells += BLANK * bool(cells)
                if word.pick:
                    picks.append(Pick(len(cells), len(cells) + len(part), word.pick))
                cells += part
        return [*pages, Page(cells, tuple(picks))] if cells else pages

    def _rows(self, shown: spans.Grid | spans.Line) -> list[Page]:
        """Every row has the same left edge and pitch. A wide board pages by whole squares."""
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
