"""The best fill of a grid, from any legal partial fill.

The search asks for a fill with no blank, then one blank, and so on: the first found is the best.
When that takes a while, a second search comes from the other side with ever fuller grids, so that
there is a good answer if time runs out.
"""

from time import monotonic

from dotwords.games.logic.rules.board import Clues, Fill, Square
from dotwords.games.logic.solver.friendships import Friendships
from dotwords.games.logic.solver.search import Search
from dotwords.records import Record

_STEPS_A_TURN = 250  # a few milliseconds
_TURNS_BETWEEN_IMPROVING = 8
_SHARE_FOR_SEARCH = 0.95  # the last turns must end in time too


class Solution(Record, frozen=True):
    fill: dict[Square, str]
    proved: bool  # no fill has more letters

    @property
    def best(self) -> int:
        return len(self.fill)


def solve(clues: Clues, fixed: Fill, seconds: float = 1.0) -> Solution:
    """The fullest grid that keeps the fixed letters, or the fullest found in the time."""
    deadline = monotonic() + seconds * _SHARE_FOR_SEARCH
    solver = _Solver(Friendships(clues), fixed)
    while not solver.proved and monotonic() < deadline:
        solver.advance()
    if not solver.proved:
        solver.improve()
    return Solution(solver.fill, solver.proved)


def can_reach(clues: Clues, fixed: Fill, count: int, seconds: float) -> bool | None:
    """Whether a fill that keeps the fixed letters has that many in all. None if time runs out."""
    deadline = monotonic() + seconds
    search = Search(Friendships(clues), fixed, len(clues) - count)
    while search.advance(_STEPS_A_TURN) is None:
        if search.exhausted:
            return False
        if monotonic() > deadline:
            return None
    return True


class _Solver:
    """Closes in on the best fill a turn at a time."""

    def __init__(self, friendships: Friendships, fixed: Fill) -> None:
        self.fill = dict(fixed)  # the fullest so far
        self._friendships = friendships
        self._fixed = fixed
        self._squares = friendships.lanes.count
        self._proving = Search(friendships, fixed, 0)
        self._improving: Search | None = None
        self._turns = 0

    @property
    def ceiling(self) -> int:
        """No fill has more letters than this."""
        return self._squares - self._proving.blanks

    @property
    def proved(self) -> bool:
        return len(self.fill) == self.ceiling

    def advance(self) -> None:
        if found := self._proving.advance(_STEPS_A_TURN):
            self.fill = found
        elif self._proving.exhausted:
            self._proving = Search(self._friendships, self._fixed, self._proving.blanks + 1)
        else:
            self._turns += 1
            if self._turns % _TURNS_BETWEEN_IMPROVING == 0:
                self.improve()

    def improve(self) -> None:
        """Seeks fuller grids until one does not come within a turn."""
        while len(self.fill) + 1 < self.ceiling:
            blanks = self._squares - len(self.fill) - 1
            if self._improving is None or self._improving.blanks != blanks:
                self._improving = Search(self._friendships, self._fixed, blanks)
            found = self._improving.advance(_STEPS_A_TURN)
            if found is None:
                return
            self.fill = found
