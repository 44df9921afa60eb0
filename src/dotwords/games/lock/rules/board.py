"""The geometry of a crossword: tiles on squares, their runs and their groups."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from dotwords.records import Record

Tile = str  # Its letters: "a", "th", "ing".
Square = tuple[int, int]  # Row, then column. The plane has no edge, so either may be negative.
Board = Mapping[Square, Tile]  # In the order laid.
Direction = Literal["across", "down"]

DIRECTIONS: tuple[Direction, ...] = ("across", "down")


class Run(Record, frozen=True):
    """Tiles in a line with a gap at each end."""

    direction: Direction
    squares: tuple[Square, ...]
    tiles: tuple[Tile, ...]

    @property
    def word(self) -> str:
        return "".join(self.tiles)

    @property
    def spelling(self) -> str:
        return " ".join(self.tiles)


def step(square: Square, direction: Direction, distance: int = 1) -> Square:
    row, column = square
    return (row, column + distance) if direction == "across" else (row + distance, column)


def crosswise(direction: Direction) -> Direction:
    return "down" if direction == "across" else "across"


def beside(square: Square) -> tuple[Square, ...]:
    row, column = square
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def run_through(board: Board, square: Square, direction: Direction) -> Run:
    """The line of tiles through a filled square. It may be that one tile."""
    while (before := step(square, direction, -1)) in board:
        square = before
    squares = [square]
    while (after := step(squares[-1], direction)) in board:
        squares.append(after)
    return Run(direction, tuple(squares), tuple(board[s] for s in squares))


def runs_at(board: Board, square: Square) -> list[Run]:
    lines = (run_through(board, square, direction) for direction in DIRECTIONS)
    return [line for line in lines if len(line.tiles) > 1]


def runs(board: Board) -> list[Run]:
    """Every run of two or more tiles, in the order that they were completed."""
    found = [
        run_through(board, square, direction)
        for square in board
        for direction in DIRECTIONS
        if step(square, direction, -1) not in board and step(square, direction) in board
    ]
    laid = {square: order for order, square in enumerate(board)}
    return sorted(found, key=lambda run: max(laid[square] for square in run.squares))


def unshared(board: Board, run: Run) -> tuple[Square, ...]:
    """The squares of a run that no other run passes through."""
    return tuple(square for square in run.squares if len(runs_at(board, square)) == 1)


def groups(board: Board) -> Iterator[dict[Square, Tile]]:
    """The connected parts of a board."""
    unseen = set(board)
    for first in board:
        if first not in unseen:
            continue
        unseen.remove(first)
        group = [first]
        for square in group:
            joined = unseen.intersection(beside(square))
            unseen -= joined
            group.extend(joined)
        members = set(group)
        yield {square: tile for square, tile in board.items() if square in members}


def without(board: Board, squares: Iterable[Square]) -> dict[Square, Tile]:
    gone = set(squares)
    return {square: tile for square, tile in board.items() if square not in gone}


def top_left(board: Board) -> Square:
    """The square that players call row 1, column 1."""
    if not board:
        return 1, 1
    return min(row for row, _ in board), min(column for _, column in board)


def as_rows(board: Board) -> list[list[Tile]]:
    """The smallest rectangle that holds the board, with "" for a gap."""
    if not board:
        return []
    top, left = top_left(board)
    bottom, right = max(row for row, _ in board), max(column for _, column in board)
    return [
        [board.get((row, column), "") for column in range(left, right + 1)]
        for row in range(top, bottom + 1)
    ]
