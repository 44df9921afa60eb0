"""What to suggest to a player who is stuck. The same view always gives the same hint."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from random import Random

from dotwords.games.lock.rules.board import (
    Board,
    Direction,
    Run,
    Square,
    Tile,
    runs,
    unshared,
    without,
)
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.rules import TRASH_DRAW
from dotwords.games.lock.rules.scoring import score
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.choosing import Choices, awkward_first, least_useful
from dotwords.games.lock.solver.placing import Finder, Placement, Put
from dotwords.games.lock.solver.search import Search
from dotwords.games.lock.solver.tearing import unplaced
from dotwords.games.lock.solver.vocabulary import LONGEST_WORD, Vocabulary
from dotwords.records import Record, replace
from dotwords.words.lexicon import Tier, child_words

_TIERS: tuple[Tier, ...] = ("easy", "common")
_LENGTHS = ((3, 6), (2, LONGEST_WORD))
_NEARLY_LOCKED = 2  # Tiles in the rack.
_WAYS_COMPARED = 30
_WORK = 20_000  # For each step. Only a huge board comes near it.
_WORK_A_LIFT = 400
_SMALL_RACK = 21
_LOOKING_AHEAD = 100


class WordHint(Record, frozen=True):
    word: str
    tiles: tuple[Tile, ...]
    put: Put
    direction: Direction
    anchor: Square | None  # A board tile that the word shares.


class TrashHint(Record, frozen=True):
    tile: Tile


class StuckHint(Record, frozen=True):
    lift: Run


def find(view: View) -> WordHint | TrashHint | StuckHint | None:
    if not view.hand.rack:
        return None
    if way := next(filter(None, _suggestions(view)), None):
        anchor = way.slot.first if view.hand.board else None
        return WordHint(way.word, way.tiles, way.put, way.slot.direction, anchor)
    if view.in_box >= TRASH_DRAW and (tile := worst_tile(view)):
        return TrashHint(tile)
    run = _run_to_lift(view)
    return StuckHint(run) if run else None


def worst_tile(view: View) -> Tile | None:
    return least_useful(view, _vocabulary(view, "common"))


def longest_missed(view: View) -> str:
    """The longest everyday word that the tiles spell and the board lacks, or "".

    Of several as long, one that a child knows comes first.
    """
    played = " ".join(run.word for run in runs(view.hand.board))
    words = map("".join, _vocabulary(view, "easy").spellings(view.hand.tiles))
    for _, longest in groupby((word for word in words if word not in played), key=len):
        known = frozenset(child_words())
        return max(sorted(longest), key=known.__contains__)
    return ""


def _suggestions(view: View) -> Iterator[Placement | None]:
    """The best word of each kind, the most welcome kind first."""
    played = {run.word for run in runs(view.hand.board)}
    if lesson := [word for word in view.setup.words if word not in played]:
        choices = _choices(view, "common")
        yield _best(view, choices, choices.placing(lesson))
    if len(view.hand.rack) <= _NEARLY_LOCKED:
        for tier in _TIERS:
            yield _toward_lock(view, tier)
    for shortest, longest in _LENGTHS:
        for tier in _TIERS:
            choices = _choices(view, tier)
            words = awkward_first(choices.words(shortest, longest), view.hand.rack)
            yield _best(view, choices, islice(choices.placing(words), _WAYS_COMPARED))


def _best(view: View, choices: Choices, ways: Iterable[Placement]) -> Placement | None:
    """The placement that best frees the rack, teaches a sign, and is simple to picture."""
    played = {run.word for run in runs(view.hand.board)}

    def merit(way: Placement) -> float:
        signs = sum(len(tile) > 1 for tile in way.laid)
        muddle = 2 * choices.finder.side_runs(way) + 3 * (way.word in played) + len(way.word) / 2
        return choices.relief(way) + signs - muddle + _LOOKING_AHEAD * reach(way)

    def reach(way: Placement) -> int:
        """With nothing to draw, a dead end loses the game, so count the tiles that can follow."""
        if view.in_box >= TRASH_DRAW or view.setup.words or len(view.hand.tiles) > _SMALL_RACK:
            return 0
        search = Search(view.hand.tiles, _vocabulary(view, "easy"), Random(0))
        return len(search.fill({**view.hand.board, **dict(way.put)}, Budget(work=_WORK_A_LIFT)))

    return max(ways, key=merit, default=None)


def _toward_lock(view: View, tier: Tier) -> Placement | None:
    """A word that takes the last tiles, or else one that leaves a place for the very last."""
    choices, vocabulary = _choices(view, tier), _vocabulary(view, tier)
    ways = list(choices.finder.placements(choices.slots))
    if whole := [way for way in ways if len(way.put) == len(view.hand.rack)]:
        return _best(view, choices, whole)
    budget = Budget(work=_WORK)
    for way in sorted(ways, key=lambda way: len(way.word) < 3):
        board = {**view.hand.board, **dict(way.put)}
        finder = Finder(board, unplaced(view.hand.tiles, board), vocabulary, budget)
        if any(finder.placements(finder.slots())):
            return way
    return None


def _run_to_lift(view: View) -> Run | None:
    """A bad run, or else the word whose tiles, laid afresh, let the most others down."""
    board, judge = view.hand.board, Judge(view.setup, view.verdicts)
    liftable = [run for run in runs(board) if unshared(board, run)]
    if bad := [run for run in liftable if not view.verdicts.is_good(run)]:
        return bad[0]
    search = Search(view.hand.tiles, _vocabulary(view, "common"), Random(0))
    best, most = None, len(board)
    budget = Budget(work=_WORK)
    for run in sorted(liftable, key=lambda run: len(unshared(board, run))):
        kept = without(board, unshared(board, run))
        left = score(kept, judge.is_good)
        if left.bad or len(left.structure) < len(kept):
            continue
        count = len(search.fill(kept, budget.share(work=_WORK_A_LIFT)))
        if count > most and _hints_lay(view, kept) > len(board):  # Or they would go in a circle.
            best, most = run, count
    return best


def _hints_lay(view: View, board: Board) -> int:
    """How many tiles are down after following every hint from this board."""
    while len(board) < len(view.hand.tiles):
        later = replace(view, hand=replace(view.hand, board=board))
        if not (way := next(filter(None, _suggestions(later)), None)):
            break
        board = {**board, **dict(way.put)}
    return len(board)


def _choices(view: View, tier: Tier) -> Choices:
    return Choices(view, _vocabulary(view, tier), Budget(work=_WORK))


def _vocabulary(view: View, tier: Tier) -> Vocabulary:
    return Vocabulary(tier, view.setup, view.verdicts)
