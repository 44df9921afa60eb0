"""What a board is worth."""

from collections.abc import Callable

from dotwords.games.lock.rules.board import Board, Run, Tile, groups, runs
from dotwords.records import Record


class Score(Record, frozen=True):
    structure: Board
    good: tuple[Run, ...] = ()
    bad: tuple[Run, ...] = ()
    penalty: int = 0
    aside: tuple[Tile, ...] = ()

    @property
    def total(self) -> int:
        return sum(len(run.word) for run in self.good) + len("".join(self.aside)) - self.penalty


def score(board: Board, is_good: Callable[[Run], bool]) -> Score:
    """Scores the structure alone: the largest group, or on a tie the one that scores more."""
    scored = (_score_group(group, is_good) for group in groups(board))
    return max(scored, key=lambda s: (len(s.structure), s.total), default=Score({}))


def _score_group(group: Board, is_good: Callable[[Run], bool]) -> Score:
    good: list[Run] = []
    bad: list[Run] = []
    for run in runs(group):
        (good if is_good(run) else bad).append(run)
    # A tile costs its letters once, and not at all if a good word passes through it.
    wasted = {s for run in bad for s in run.squares} - {s for run in good for s in run.squares}
    return Score(group, tuple(good), tuple(bad), sum(len(group[square]) for square in wasted))
