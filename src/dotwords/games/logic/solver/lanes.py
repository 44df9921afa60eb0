"""A set of letters for every square, packed into one integer.

Each square has a lane of bits, one for each letter, so one operation acts on the whole grid.
A set of squares is the lowest bit of each of their lanes. Multiplying it by a set of letters
puts those letters on each of those squares.
"""

from collections.abc import Iterator
from functools import cache

from dotwords.games.logic.rules import board
from dotwords.games.logic.rules.board import Square


def bits(number: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


class Lanes:
    """The bit layout of one size of grid.

    A square goes by the position at which its lane starts.
    """

    def __init__(self, size: int) -> None:
        self.count = size * size  # of squares, and of letters
        # A spare bit tops each lane and a spare lane ends each row, so that neither a carry
        # nor a sideways shift spills into the next.
        self.across = self.count + 1
        self.down = self.across * (size + 1)
        self.lane_of: dict[Square, int] = {
            (row, column): (row - 1) * self.down + (column - 1) * self.across
            for row, column in board.squares(size)
        }
        self.square_of = {lane: square for square, lane in self.lane_of.items()}
        self.all_letters = (1 << self.count) - 1
        self.all_squares = sum(1 << lane for lane in self.square_of)
        self.everything = self.all_squares * self.all_letters
        self.beside = {
            lane: sum(1 << self.lane_of[near] for near in board.neighbours(square, size))
            for square, lane in self.lane_of.items()
        }
        # Shifts that gather every row into the first, then every lane of it into the first.
        reach = [min(done, size - done) for done in (1, 2, 4) if done < size]
        self._folds = [step * unit for unit in (self.down, self.across) for step in reach]
        self.turns = [
            {self.lane_of[square]: self.lane_of[image] for square, image in turn.items()}
            for turn in board.symmetries(size)[1:]
        ]
        self.two_steps = cache(self._two_steps)

    def _two_steps(self, between: int) -> tuple[int, int]:
        """The squares that touch at least one, and at least two, of some squares between."""
        two, _, _ = self.beside_several(between)
        return self.beside_any(between) & self.all_squares, two & self.all_squares

    def occupied(self, packed: int) -> int:
        """The squares whose lanes hold any letter: adding all ones carries out of those."""
        return (packed + self.everything) >> self.count & self.all_squares

    def anywhere(self, packed: int) -> int:
        """The letters that any square holds."""
        for shift in self._folds:
            packed |= packed >> shift
        return packed & self.all_letters

    def fewest(self, packed: int, squares: int) -> tuple[int, int]:
        """Of the occupied squares, the lane of one with the fewest letters, and how many.

        A tie goes to the square that touches most of the others.
        """
        count = emptied = 0
        while not emptied:
            packed &= packed - squares  # takes one letter off each
            emptied = squares ^ self.occupied(packed)
            count += 1
        if emptied & emptied - 1:
            two, three, four = self.beside_several(squares)
            emptied = emptied & four or emptied & three or emptied & two or emptied
        return emptied.bit_length() - 1, count

    def beside_any(self, packed: int) -> int:
        """On each square, what at least one of its neighbours holds."""
        across, down = self.across, self.down
        return packed << across | packed >> across | packed << down | packed >> down

    def beside_several(self, packed: int) -> tuple[int, int, int]:
        """On each square, what at least two, three and four of its neighbours hold."""
        left, right = packed << self.across, packed >> self.across
        above, below = packed << self.down, packed >> self.down
        in_row, whole_row = left | right, left & right
        in_column, whole_column = above | below, above & below
        return (
            whole_row | whole_column | in_row & in_column,
            whole_row & in_column | whole_column & in_row,
            whole_row & whole_column,
        )


@cache
def lanes_for(size: int) -> Lanes:
    return Lanes(size)
