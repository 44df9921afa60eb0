"""What screen mode draws after a move: the board, the rack and the clues, fitted to a view."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from dotwords.announce import screen, spans
from dotwords.announce.output import Panel
from dotwords.announce.screen import Dots
from dotwords.announce.spans import Grid
from dotwords.records import replace

_COLUMNS_FOR_ALL_CLUES = 60  # In a narrower view they would push the board out of sight.
_FEWEST_ROWS = 3
_GUTTER = 2

Square = tuple[int, int]


def draw(
    panel: Panel, faces: Dots, columns: int, cursor: Square | None, height: float = math.inf
) -> str:
    """The fullest drawing that takes no more lines than `height`, or else the smallest."""
    lines: list[str] = []
    for lines in _drawings(panel, faces, columns, cursor, height):
        if len(lines) <= height:
            break
    is_start = cursor is None and len(_placed(panel.grid)) <= 1
    if is_start and not all(note in "\n".join(lines) for note in panel.notes):
        lines = _in_columns(panel.notes, columns) + lines  # To be scrolled back to.
    return "\n".join(lines)


def _drawings(
    panel: Panel, faces: Dots, columns: int, cursor: Square | None, height: float
) -> Iterator[list[str]]:
    """Drawings from the fullest to the smallest. Dots are given up before any row is."""
    grid, rack = panel.grid, _rack(panel, faces, columns)
    if panel.clues and columns >= _COLUMNS_FOR_ALL_CLUES:
        for dots in (faces, None):
            yield _board(grid, dots, columns, cursor) + rack + _in_columns(panel.notes, columns)
    notes = _notes_that_matter(panel, cursor)
    for dots in (faces, None):
        board, below = _beside(_board(grid, dots, columns, cursor), notes, columns)
        yield board + rack + below
    if grid.of_letters:
        yield board + below
        yield board + below[: max(0, int(height) - len(board))]
        return
    rack = _rack(panel, None, columns)
    yield board + rack
    room = max(height - len(rack) - 2, _FEWEST_ROWS)  # Less the numbers and the note.
    for down in range(int(min(len(grid.rows) - 1, room)), _FEWEST_ROWS - 1, -1):
        yield _board(grid, None, columns, cursor, down) + rack


def _board(
    grid: Grid, faces: Dots, columns: int, cursor: Square | None, down: int | None = None
) -> list[str]:
    """The board, or as many rows and columns as fit around the last move."""
    if not grid.rows:
        return []
    marked = [cursor] if cursor else grid.marked or [(grid.top, grid.left)]
    parts = []
    if down:
        parts.append(f"{down} of {len(grid.rows)} rows")
        top = _first([row - grid.top for row, _ in marked], down, len(grid.rows))
        grid = replace(grid, rows=grid.rows[top : top + down], top=grid.top + top)
    across = screen.squares_across(grid, columns)
    if across < grid.width:
        parts.append(f"{across} of {grid.width} columns")
    first = _first([column - grid.left for _, column in marked], across, grid.width)
    note = textwrap.wrap(f"{', '.join(parts)}.", columns) if parts else []
    return screen.band(grid, faces, first, across, cursor) + note


def _first(marked: Sequence[int], shown: int, total: int) -> int:
    middle = (min(marked) + max(marked) + 1) // 2
    return max(0, min(middle - shown // 2, total - shown))


def _rack(panel: Panel, faces: Dots, columns: int) -> list[str]:
    if not panel.rack:
        return []
    of_letters = panel.grid.of_letters
    parts = (
        ("Left: ", spans.Letters(panel.rack)) if of_letters else ("Rack: ", spans.Rack(panel.rack))
    )
    printed = screen.to_print(parts, faces or {}, columns, with_dots=faces is not None)
    return textwrap.wrap(printed, columns)


def _placed(grid: Grid) -> dict[Square, str]:
    return {
        (row, column): tile
        for row, tiles in enumerate(grid.rows, grid.top)
        for column, tile in enumerate(tiles, grid.left)
        if tile
    }


def _notes_that_matter(panel: Panel, cursor: Square | None) -> list[str]:
    """The clues of the last move and its neighbours, then of unused letters in those clues."""
    placed, clues = _placed(panel.grid), dict(panel.clues)
    if len(clues) < len(placed):  # The words are still being chosen.
        return list(panel.notes[-1:])
    here = [cursor] if cursor else list(panel.grid.marked or placed)
    steps = ((-1, 0), (0, -1), (0, 1), (1, 0))
    around = [(row + down, column + across) for row, column in here for down, across in steps]
    near = [placed[square] for square in (*here, *around) if square in placed]
    may_follow = [it for letter in near for it in clues.get(letter, "") if it in panel.rack]
    notes = dict(zip(clues, panel.notes, strict=True))
    return [notes[letter] for letter in dict.fromkeys(near + may_follow) if letter in notes]


def _beside(board: list[str], notes: Sequence[str], columns: int) -> tuple[list[str], list[str]]:
    """The board with a note beside each line, and the lines of the notes that are left over."""
    margin = max(map(len, board), default=0) + _GUTTER
    fitting = [note for note in notes if margin + len(note) <= columns][: len(board)]
    if len(fitting) == len(board):
        fitting = fitting[-1:] + fitting[:-1]  # The top line is the first to scroll away.
    pairs = zip_longest(board, fitting, fillvalue="")
    rest = [note for note in notes if note not in fitting]
    return [(line.ljust(margin) + note).rstrip() for line, note in pairs], _in_columns(
        rest, columns
    )


def _in_columns(notes: Sequence[str], columns: int) -> list[str]:
    pitch = max(map(len, notes), default=0) + _GUTTER
    across = max(1, (columns + _GUTTER) // pitch)
    rows = (notes[at : at + across] for at in range(0, len(notes), across))
    lines = ("".join(note.ljust(pitch) for note in row) for row in rows)
    return [part for line in lines for part in textwrap.wrap(line, columns)]
