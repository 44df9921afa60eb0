"""A whole board from a rack."""

from collections.abc import Sequence
from random import Random

from dotwords.games.lock.board import Board, Tile
from dotwords.games.lock.builder.budget import Budget
from dotwords.games.lock.builder.search import Search, points
from dotwords.games.lock.builder.vocabulary import Vocabulary
from dotwords.games.lock.state import View
from dotwords.records import Record
from dotwords.words.index import index_of
from dotwords.words.lexicon import Tier

_SECONDS_TO_LOCK = 1.0
_WORK_TO_RELOCK = 16_000


class Built(Record, frozen=True):
    board: Board
    locked: bool
    score: int


def warm_up(tier: Tier = "safe") -> None:
    """Load the indexes now, so that the next search is timed alone."""
    index_of("easy")
    index_of(tier)


def build(
    tiles: Sequence[Tile], seconds: float = 0.0, *, tier: Tier = "safe", seed: int = 0
) -> Built:
    """With 0 seconds, the first lock, or the best board after a second. Else the best in time."""
    vocabulary = Vocabulary(tier)
    budget = Budget(seconds=seconds or _SECONDS_TO_LOCK)
    return build_within(tiles, vocabulary, budget, Random(seed), first_lock=not seconds)


def best_for(view: View, seconds: float = 0.3) -> Built:
    """What could have been built from this player's tiles with common words, at that table."""
    vocabulary = Vocabulary("common", view.setup, view.verdicts)
    return build_within(view.hand.tiles, vocabulary, Budget(seconds=seconds), Random(0))


def build_within(
    tiles: Sequence[Tile],
    vocabulary: Vocabulary,
    budget: Budget,
    rng: Random,
    *,
    first_lock: bool = False,
) -> Built:
    if len(tiles) == 1:
        return Built({(1, 1): tiles[0]}, True, 0)
    unusable = vocabulary.unusable(tiles)
    search = Search(sorted(tile for tile in tiles if tile not in unusable), vocabulary, rng)
    board = search.lock(budget.share(0.7))
    if not first_lock or len(board) < len(tiles):
        board = search.improve(board, budget)
    return _built(board, tiles)


def relock(
    board: Board, tiles: Sequence[Tile], vocabulary: Vocabulary | None = None, seed: int = 0
) -> Built:
    """Lock again after a draw, moving little. The tiles are all of the player's, laid or not."""
    search = Search(sorted(tiles), vocabulary or Vocabulary("safe"), Random(seed))
    return _built(search.relock(board, Budget(work=_WORK_TO_RELOCK)), tiles)


def _built(board: Board, tiles: Sequence[Tile]) -> Built:
    return Built(board, bool(board) and len(board) == len(tiles), points(board))
