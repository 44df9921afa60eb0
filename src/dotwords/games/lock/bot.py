"""A computer player: what it does next, and how long it waits. It sees only its own view."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from dotwords.games.lock.rules.board import Board, Square, unshared, without
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.moves import Arrange, LockMove, Settle, Trash
from dotwords.games.lock.rules.rules import TRASH_DRAW, deal_size
from dotwords.games.lock.rules.scoring import score
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.building import rebuild, relock
from dotwords.games.lock.solver.choosing import Choices, awkward_first, least_useful
from dotwords.games.lock.solver.search import Search, moved, points
from dotwords.games.lock.solver.tearing import mend
from dotwords.games.lock.solver.vocabulary import LONGEST_WORD, Vocabulary, WordList
from dotwords.games.moves import Level
from dotwords.records import Record


class Style(Record, frozen=True):
    tier: WordList
    lengths: tuple[int, int]  # The letters in the words that it looks for first.
    ways_compared: int
    rework: int  # The work that it spends on raising its score, when it has no word to add.
    pace: float  # Seconds between moves.
    fewest_moves: int  # However short the game.
    call_gap: float  # Mean seconds, at least, between calls from all computer players together.
    early_locks: int  # Draws that it will force on a player who still has a full rack.
    small_rack: int  # After those, it locks only while no rack holds more than this.
    appetite: int  # Until it has gained this many tiles, it trashes one rather than wait to lock.
    rebuilds: float = 0  # The share of its turns on which it may lay its whole board afresh.


STYLES: dict[Level, Style] = {
    "easy": Style("child", (3, 4), 1, 0, 36, 2, 40, 1, 4, 0),
    "medium": Style("child", (3, 6), 8, 300, 27, 5, 45, 2, 4, 12),
    "hard": Style("safe", (3, 8), 60, 3000, 12, 12, 30, 3, 5, 24),
    "expert": Style("safe", (3, 8), 60, 1500, 12, 12, 30, 3, 5, 24, rebuilds=0.3),
}

_WORK_FOR_A_WORD = 4000
_MOST_LIFTED = 6
_LEFT_FOR_OTHERS = 60  # Tiles in the box.
_NEARLY_LOCKED = 2  # Tiles in the rack.


def pause(
    view: View, level: Level, rng: Random, seconds: float | None, people: Sequence[int]
) -> float | None:
    """Game seconds until it next thinks, or None if it has nothing to do in this phase."""
    if view.hand.phase != "playing":
        return 0.0 if view.hand.phase == "lifting" else None
    style = STYLES[level]
    pace = style.pace
    if seconds:
        # The first word comes early, so that even the shortest game has an opponent in it.
        pace = min(pace, seconds / (style.fewest_moves + (0 if view.hand.board else 3)))
    elif any(view.in_racks[seat] > view.in_racks[view.seat] + style.small_rack for seat in people):
        pace *= 2  # With no clock there is no race, so it does not run far ahead.
    return pace * rng.uniform(0.7, 1.3)


def think(view: View, level: Level, seed: int) -> LockMove | None:
    """One move, which only an expert makes larger than a person would.

    The same view and seed give the same move.
    """
    if view.hand.phase == "lifting":
        return _settle(view)
    return _Turn(view, STYLES[level], Random(seed)).move() if view.hand.phase == "playing" else None


class _Turn:
    def __init__(self, view: View, style: Style, rng: Random) -> None:
        self._view = view
        self._style = style
        self._rng = rng
        self._vocabulary = Vocabulary(style.tier, view.setup, view.verdicts)
        dealt = len(view.setup.rack) or deal_size(len(view.in_racks))
        self._gained = len(view.hand.tiles) - dealt
        # Every call interrupts a listener, so the more opponents, the less each of them calls.
        opponents = max(1, len(view.in_racks) - 1)
        self._may_call = rng.random() < style.pace / (style.call_gap * (2 * opponents - 1))
        self._may_lock = self._others_can_draw(opponents)
        self._is_holding_back = False

    def move(self) -> LockMove | None:
        view = self._view
        board = mend(view.hand.board, self._vocabulary)
        if board != view.hand.board:  # The referee has disallowed one of its words.
            return self._arrange(board)
        if better := self._rebuilt() or self._with_a_word() or self._relocked() or self._reworked():
            return self._arrange(better)
        if self._may_call and self._wants_tiles():
            tile = least_useful(view, self._vocabulary)
            return Trash(view.seat, tile) if tile else None
        return None

    def _wants_tiles(self) -> bool:
        view = self._view
        if not self._is_holding_back:
            return view.in_box >= TRASH_DRAW
        return self._gained < self._style.appetite and view.in_box >= _LEFT_FOR_OTHERS

    def _others_can_draw(self, opponents: int) -> bool:
        view, style = self._view, self._style
        if self._gained < style.early_locks and self._rng.random() < 1 / opponents:
            return True
        others = (count for seat, count in enumerate(view.in_racks) if seat != view.seat)
        return self._may_call and max(others, default=0) <= style.small_rack

    def _permits(self, board: Board) -> bool:
        if len(board) < len(self._view.hand.tiles) or self._may_lock:
            return True
        self._is_holding_back = True
        return False

    def _rebuilt(self) -> Board | None:
        """A denser board that scores more, once most of its tiles are down."""
        hand, share = self._view.hand, self._style.rebuilds
        if not share or len(hand.rack) >= len(hand.board) or self._rng.random() >= share:
            return None
        built = rebuild(hand.tiles, self._vocabulary, self._rng.getrandbits(32))
        is_better = built.score > points(hand.board)
        return built.board if is_better and self._permits(built.board) else None

    def _with_a_word(self) -> Board | None:
        board, style = self._view.hand.board, self._style
        choices = Choices(self._view, self._vocabulary, Budget(work=_WORK_FOR_A_WORD))
        for shortest, longest in (style.lengths, (2, LONGEST_WORD)):
            words = choices.words(shortest, longest)
            self._rng.shuffle(words)
            if style.ways_compared > 1:
                words = awkward_first(words, self._view.hand.rack)
            ways = (w for w in choices.placing(words) if self._permits({**board, **dict(w.put)}))
            if found := list(islice(ways, style.ways_compared)):
                best = max(found, key=lambda way: choices.relief(way) + choices.finder.gain(way))
                return {**board, **dict(best.put)}
        return None

    def _relocked(self) -> Board | None:
        """A few tiles moved to make room for the last ones."""
        hand = self._view.hand
        if self._is_holding_back or not 0 < len(hand.rack) <= _NEARLY_LOCKED:
            return None
        built = relock(hand.board, hand.tiles, self._vocabulary, self._rng.getrandbits(32))
        is_small = built.locked and moved(hand.board, built.board) <= _MOST_LIFTED
        return built.board if is_small and self._permits(built.board) else None

    def _reworked(self) -> Board | None:
        """A small rearrangement that locks or scores more."""
        board = self._view.hand.board
        search = Search(self._view.hand.tiles, self._vocabulary, self._rng)
        budget = Budget(work=self._style.rework)
        best, record = None, search.worth(board)
        while not budget.is_spent:
            trial = search.rework(board, budget)
            worth = search.worth(trial)
            if worth > record and moved(board, trial) <= _MOST_LIFTED and self._permits(trial):
                best, record = trial, worth
        return best

    def _arrange(self, after: Board) -> Arrange:
        before = self._view.hand.board
        lift = tuple(square for square, tile in before.items() if after.get(square) != tile)
        put = tuple((square, tile) for square, tile in after.items() if before.get(square) != tile)
        return Arrange(self._view.seat, lift, put)


def _settle(view: View) -> Settle:
    board, judge = view.hand.board, Judge(view.setup, view.verdicts)

    def total_without(lift: tuple[Square, ...]) -> int:
        return score(without(board, lift), judge.is_good).total

    lifts = [(), *(unshared(board, run) for run in view.score.bad)]
    return Settle(view.seat, max(lifts, key=total_without))
