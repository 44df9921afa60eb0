"""The parts of an announcement that each medium shows in its own way. The rest is plain text."""

from dotwords.records import Record


class Typed(str):
    """Words to be typed. Braille spells them out, since an input table may lose a contraction."""


class Letter(Record, frozen=True):
    """One letter, named as a letter."""

    letter: str


class Letters(Record, frozen=True):
    letters: tuple[str, ...]


class Spelled(Record, frozen=True):
    """Text given letter by letter, such as a run that is no word."""

    text: str


class Clue(Record, frozen=True):
    """Words that are spoken whole, but whose letters matter: uncontracted by default."""

    text: str
    to_spell: str = ""  # Those of them that speech spells as well.


class Tile(Record, frozen=True):
    letters: str


class Rack(Record, frozen=True):
    """Tiles in no order. Speech counts repeats and puts the signs together."""

    tiles: tuple[str, ...]


class Spelling(Record, frozen=True):
    """Tiles in order. Joined, their cells touch as in a written word."""

    tiles: tuple[str, ...]
    joined: bool = False


class Cells(Record, frozen=True):
    """Exact cells. Speech gives their dots."""

    cells: str


class Square(Record, frozen=True):
    row: int
    column: int


class Grid(Record, frozen=True):
    """Rows of tiles, with "" for a gap. Squares are numbered as the player knows them."""

    rows: tuple[tuple[str, ...], ...]
    top: int = 1
    left: int = 1
    marked: tuple[tuple[int, int], ...] = ()  # The last move.
    of_letters: bool = False  # The squares hold letters, not tiles.

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def at(self, row: int, column: int) -> str:
        inside = 0 <= row - self.top < len(self.rows) and 0 <= column - self.left < self.width
        return self.rows[row - self.top][column - self.left] if inside else ""


class Line(Record, frozen=True):
    """One row or column of a grid."""

    grid: Grid
    number: int
    is_row: bool

    @property
    def squares(self) -> list[tuple[int, int]]:
        grid = self.grid
        if self.is_row:
            return [(self.number, column) for column in range(grid.left, grid.left + grid.width)]
        return [(row, self.number) for row in range(grid.top, grid.top + len(grid.rows))]


Span = (
    str | Letter | Letters | Spelled | Clue | Tile | Rack | Spelling | Cells | Square | Grid | Line
)
