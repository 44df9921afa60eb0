"""A whole board from a rack: lock it first (search.py), then raise its score (weaving.py)."""

from collections.abc import Sequence
from random import Random

from dotwords.games.lock.rules.board import Board, Tile
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.search import Search, points
from dotwords.games.lock.solver.tearing import mend
from dotwords.games.lock.solver.vocabulary import Vocabulary
from dotwords.games.lock.solver.weaving import Weaver
from dotwords.records import Record
from dotwords.words.index import index_of
from dotwords.words.lexicon import Tier

_SECONDS_TO_LOCK = 1.0
_LEAST_SECONDS = 0.1  # To look for a lock, however short the time for raising the score.
_LOCK_SHARE = 0.5
_WEAVING_SHARE = 0.85
_FIRST_STACKS = 200  # In the first weave. Each later one is wider.
_WIDENING = 1.2
_WIDEST = 1000
_WORK_TO_FILL = 400
_WORK_TO_RELOCK = 12_000
_WORK_FOR_BEST = 15_000
_WORK_TO_REBUILD = 3000


class Built(Record, frozen=True):
    board: Board
    locked: bool
    score: int


def warm_up(tier: Tier = "safe") -> None:
    """Load the indexes now, so that the next search is timed alone."""
    index_of("easy")
    index_of(tier)


def build(tiles: Sequence[Tile], seconds: float = 0.0) -> Built:
    """Builds the best board in the time. With 0 seconds, the first lock, or the best after one."""
    whole = Budget(seconds=seconds or _SECONDS_TO_LOCK)
    builder = _Builder(tiles, Vocabulary("safe"))
    builder.lock(Budget(seconds=max(_LEAST_SECONDS, (seconds or _SECONDS_TO_LOCK) * _LOCK_SHARE)))
    builder.raise_score(whole, until_locked=not seconds)
    return builder.best


def best_for(view: View) -> Built:
    """What could have been built from this player's tiles with common words, at that table.

    The same view always gives the same board.
    """
    vocabulary = Vocabulary("common", view.setup, view.verdicts)
    budget = Budget(work=_WORK_FOR_BEST)
    builder = _Builder(view.hand.tiles, vocabulary, lock_first=False)
    builder.consider(mend(view.hand.board, vocabulary))
    builder.lock(budget.share(0.2))
    builder.raise_score(budget)
    return builder.best


def rebuild(tiles: Sequence[Tile], vocabulary: Vocabulary, seed: int) -> Built:
    """A dense board laid afresh, with the work of one turn. It may leave tiles over."""
    builder = _Builder(tiles, vocabulary, lock_first=False, seed=seed)
    builder.raise_score(Budget(work=_WORK_TO_REBUILD))
    return builder.best


def relock(
    board: Board, tiles: Sequence[Tile], vocabulary: Vocabulary | None = None, seed: int = 0
) -> Built:
    """Lock again after a draw, moving little. The tiles are all of the player's, laid or not."""
    vocabulary = vocabulary or Vocabulary("safe")
    search = Search(vocabulary.usable(tiles), vocabulary, Random(seed))
    return _built(search.relock(board, Budget(work=_WORK_TO_RELOCK)), tiles)


class _Builder:
    """Runs the searches in turn, and keeps the best board that any of them finds."""

    def __init__(
        self,
        tiles: Sequence[Tile],
        vocabulary: Vocabulary,
        *,
        lock_first: bool = True,
        seed: int = 0,
    ) -> None:
        self._tiles = tiles
        self._vocabulary = vocabulary
        self._lock_first = lock_first
        self._rng = Random(seed)
        self._usable = vocabulary.usable(tiles)
        self._ceiling = 2 * len("".join(self._usable))
        self._search = Search(self._usable, vocabulary, self._rng)
        # One tile alone is a structure, though it scores nothing.
        self.best = _built({(1, 1): tiles[0]} if len(tiles) == 1 else {}, tiles)

    def consider(self, board: Board) -> None:
        self.best = max(self.best, _built(board, self._tiles), key=self._worth)

    def lock(self, budget: Budget) -> None:
        self.consider(self._search.lock(budget))

    def raise_score(self, budget: Budget, *, until_locked: bool = False) -> None:
        def is_done() -> bool:
            return self.best.score == self._ceiling or (until_locked and self.best.locked)

        if is_done():
            return
        weaver = Weaver(self._usable, self._vocabulary, self._rng)
        weaving = budget.share(_WEAVING_SHARE)
        width = max(1.0, _FIRST_STACKS / len(self._usable))
        while not weaving.is_spent and not is_done():
            must_lock = self._lock_first and not self.best.locked
            loss_to_beat = self._ceiling - (0 if must_lock else self.best.score)
            for board in weaver.weave(int(width), loss_to_beat, weaving):
                self.consider(self._search.fill(board, budget.share(work=_WORK_TO_FILL), greed=1))
            width = min(width * _WIDENING, _WIDEST)
        if not is_done():
            self.consider(self._search.improve(self.best.board, budget))

    def _worth(self, built: Built) -> tuple[bool, int]:
        return self._lock_first and built.locked, built.score


def _built(board: Board, tiles: Sequence[Tile]) -> Built:
    return Built(board, bool(board) and len(board) == len(tiles), points(board))
