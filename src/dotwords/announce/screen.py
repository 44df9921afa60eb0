"""Spans as print: letters with their cells, and true grids that fit a magnified view."""

from collections.abc import Mapping, Sequence

from dotwords.announce import spans
from dotwords.announce.cells import tile_cells
from dotwords.announce.spans import Grid, Span
from dotwords.announce.speech import rack_order

Dots = Mapping[str, str] | None  # A box's own cells for its tiles, or None to show no dots.


def to_print(
    parts: Sequence[Span], faces: Mapping[str, str], columns: int, *, with_dots: bool = True
) -> str:
    dots = faces if with_dots else None
    printed = ""
    for span in parts:
        if isinstance(span, Grid):
            printed += "\n" + "\n".join(_whole_grid(span, dots, columns)) + "\n"
        else:
            printed += _span(span, dots)
    return "\n".join(line.rstrip() for line in printed.splitlines() if line.strip())


def _span(span: Span, faces: Dots) -> str:
    match span:
        case str():
            return span
        case spans.Letter():
            return span.letter.upper()
        case spans.Letters():
            return " ".join(span.letters).upper()
        case spans.Spelled():
            return " ".join("-".join(word) for word in span.text.split())
        case spans.Clue():
            return span.text
        case spans.Tile():
            return _tile(span.letters, faces)
        case spans.Rack():
            return " ".join(_tile(tile, faces) for tile in sorted(span.tiles, key=rack_order))
        case spans.Spelling():
            return " ".join(_tile(tile, faces) for tile in span.tiles)
        case spans.Cells():
            return span.cells
        case spans.Square():
            return f"row {span.row} column {span.column}"
        case spans.Line():
            tiles = (span.grid.at(*square) for square in span.squares)
            shown = " ".join(_tile(tile, faces) if tile else "." for tile in tiles)
            return f"{'Row' if span.is_row else 'Column'} {span.number}: {shown}"
        case Grid():
            raise ValueError("A grid is drawn on lines of its own.")


def _tile(tile: str, faces: Dots) -> str:
    return tile if faces is None else tile + tile_cells(tile, faces)


def _whole_grid(grid: Grid, faces: Dots, columns: int) -> list[str]:
    if not grid.rows:
        return []
    across = squares_across(grid, columns)
    bands = (band(grid, faces, first, across, None) for first in range(0, grid.width, across))
    return [line for band in bands for line in band]


def _margin(grid: Grid) -> int:
    return max(len(str(grid.top)), len(str(grid.top + len(grid.rows) - 1))) + 1


def _pitch(grid: Grid) -> int:
    longest = max((len(tile) for row in grid.rows for tile in row), default=1)
    return max(longest, len(str(grid.left + grid.width - 1))) + 1


def squares_across(grid: Grid, columns: int) -> int:
    return max(1, (columns - _margin(grid) + 1) // _pitch(grid))


def band(
    grid: Grid, faces: Dots, first: int, across: int, cursor: tuple[int, int] | None
) -> list[str]:
    """Draws some columns. A row is letters over their cells; the last move is in capitals."""
    margin, pitch = _margin(grid), _pitch(grid)
    numbers = range(grid.left + first, grid.left + min(first + across, grid.width))
    marked = [cursor] if cursor else grid.marked

    def line(label: object, items: list[str]) -> str:
        return (str(label).ljust(margin) + "".join(i.ljust(pitch) for i in items)).rstrip()

    drawn = [line("", [str(number) for number in numbers])]
    for row in range(grid.top, grid.top + len(grid.rows)):
        tiles = [grid.at(row, column) for column in numbers]
        letters = [
            (tile.upper() or "*") if (row, column) in marked else (tile or ".")
            for tile, column in zip(tiles, numbers, strict=True)
        ]
        drawn.append(line(row, letters))
        if any(tiles) and faces is not None:
            drawn.append(line("", [tile and tile_cells(tile, faces) for tile in tiles]))
    return drawn
