"""The best fill of a grid, from any legal partial fill."""

from time import monotonic

from dotwords.games.logic.grid import Clues, Fill, Square, fits, size_of, squares
from dotwords.records import Record


class Solution(Record, frozen=True):
    fill: dict[Square, str]
    proved: bool  # no fill has more letters

    @property
    def best(self) -> int:
        return len(self.fill)


def solve(clues: Clues, fixed: Fill, seconds: float = 1.0) -> Solution:
    """The fullest grid that keeps the fixed letters, or the fullest found in the time."""
    deadline = monotonic() + seconds
    best = dict(fixed)

    def extend(fill: dict[Square, str], empty: list[Square]) -> bool:
        nonlocal best
        if len(fill) > len(best):
            best = fill
        options = {square: found for square in empty if (found := fits(clues, fill, square))}
        if len(fill) + len(options) <= len(best):
            return True
        if monotonic() > deadline:
            return False
        square = min(options, key=lambda square: len(options[square]))
        rest = [other for other in options if other != square]
        tries = [fill | {square: letter} for letter in options[square]]
        return all(extend(tried, rest) for tried in [*tries, fill])

    proved = extend(best, [square for square in squares(size_of(clues)) if square not in fixed])
    return Solution(best, proved)
