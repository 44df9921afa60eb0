"""The search for a lock: lay words, awkward tiles first; when stuck, tear some out and refill."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from dotwords.games.lock.rules.board import Board, Square, Tile, runs, without
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.placing import Finder, Placement, Slot
from dotwords.games.lock.solver.tearing import mend, small_tears, tear, unplaced
from dotwords.games.lock.solver.vocabulary import Vocabulary, awkwardness, imbalance

_MOST_ADDED = 7  # Letters that one word adds, unless a single tile is longer.
_TRIES_IN_A_SLOT = 12
_ENOUGH_CHOICE = 8
_LARGEST_TEAR = 6
_PATIENCE = 12  # Tears that do not help, before starting afresh.
_GENTLE_SHARE = 1 / 3  # Of a re-lock's work, spent on lifting little before any lock will do.


def points(board: Board) -> int:
    """The score of one group of good words."""
    return sum(len(run.word) for run in runs(board))


def moved(before: Board, after: Board) -> int:
    """How many tiles must be lifted to turn one board into the other."""
    return sum(after.get(square) != tile for square, tile in before.items())


class Search:
    """Builds with one set of tiles. Every board that it gives is one group of allowed words."""

    def __init__(self, tiles: Sequence[Tile], vocabulary: Vocabulary, rng: Random) -> None:
        self._tiles = tiles
        self._vocabulary = vocabulary
        self._rng = rng
        # A tile's weight grows each time that it is left over, so it goes down sooner.
        self._weight = {tile: awkwardness(tile) for tile in tiles}
        # Boards that took no word. A refill often ends at one again.
        self._dead_ends: set[frozenset[tuple[Square, Tile]]] = set()

    def worth(self, board: Board) -> tuple[bool, int]:
        """A key that ranks boards. A lock comes before any score."""
        return self.is_locked(board), points(board)

    def is_locked(self, board: Board) -> bool:
        return len(board) == len(self._tiles)

    def lock(self, budget: Budget, start: Board | None = None) -> Board:
        """The first board that holds every tile, or else the fullest."""
        best = board = self.fill(start or {}, budget)
        failures = 0
        while not self.is_locked(best) and not budget.is_spent:
            for tile in unplaced(self._tiles, board):
                self._weight[tile] += 0.3
            failures += 1
            if failures > _PATIENCE + len(board) // 4:
                board, failures = self.fill({}, budget), 0
            else:
                trial = self.fill(self._torn(board, budget), budget)
                board = min(trial, board, key=self._burden)
            best = max(best, board, key=len)
        return best

    def relock(self, board: Board, budget: Budget) -> Board:
        """A lock that lifts as few of the board's tiles as it can find, or else the fullest."""
        board = mend(board, self._vocabulary)
        best: Board | None = None
        gently = budget.share(_GENTLE_SHARE)
        for kept in self._gentle_tears(board, gently):
            if best is not None and moved(board, best) <= len(board) - len(kept):
                break
            trial = self.fill(kept, gently)
            if self.is_locked(trial) and (best is None or moved(board, trial) < moved(board, best)):
                best = trial
        return self.lock(budget, board) if best is None else best

    def improve(self, board: Board, budget: Budget) -> Board:
        """Raise the score until the budget is spent."""
        best, record = board, self.worth(board)
        standing = record
        while not budget.is_spent and record[1] < 2 * len("".join(self._tiles)):
            trial = self.rework(board, budget)
            locked, score = worth = self.worth(trial)
            # Now and then a slightly worse board is taken, as a way out of a dead end.
            if (locked, score + self._rng.expovariate(2)) >= standing:
                board, standing = trial, worth
            if worth > record:
                best, record = trial, worth
        return best

    def rework(self, board: Board, budget: Budget) -> Board:
        """One part of the board laid another way, with an eye on the score."""
        return self.fill(self._torn(board, budget), budget, greed=1.0)

    def fill(self, board: Board, budget: Budget, greed: float = 0.0) -> Board:
        """Add words while any goes down. Greed is how much a crossing counts in choosing them."""
        while (rack := unplaced(self._tiles, board)) and (
            placement := self._next_word(board, rack, budget, greed)
        ):
            board = {**board, **dict(placement.put)}
        return board

    def _next_word(
        self, board: Board, rack: list[Tile], budget: Budget, greed: float
    ) -> Placement | None:
        if (position := frozenset(board.items())) in self._dead_ends:
            return None
        finder = Finder(board, rack, self._vocabulary, budget)
        slots = finder.slots()
        self._rng.shuffle(slots)

        def merit(placement: Placement) -> float:
            laid, left = placement.laid, rack.copy()
            for tile in laid:
                left.remove(tile)
            value = sum(self._weight[tile] for tile in laid) - imbalance(left) + 3 * (not left)
            if greed:
                value += greed * (finder.gain(placement) - 2 * len("".join(laid)))
            return value

        for tile in sorted(dict.fromkeys(rack), key=lambda tile: -self._weight[tile]):
            if found := list(islice(self._using(tile, finder, slots, budget), _ENOUGH_CHOICE)):
                return max(found, key=merit)
        if not budget.is_spent:
            self._dead_ends.add(position)
        return None

    def _using(
        self, tile: Tile, finder: Finder, slots: list[Slot], budget: Budget
    ) -> Iterator[Placement]:
        index = self._vocabulary.index
        most_added = max(_MOST_ADDED, len(tile) + 4)
        with_tile = index.containing(tile)
        for slot in slots:
            if budget.is_spent:
                return
            budget.spend(0.3)
            if found := finder.candidates(slot, most_added) & with_tile:
                words = index.shuffled(index.holding(tile + slot.letters, found), self._rng)
                opening = "".join(slot.opening)
                likely = (word for word in islice(words, 60) if opening in word)
                for word in islice(likely, _TRIES_IN_A_SLOT):
                    yield from (way for way in finder.lay(word, slot) if tile in way.laid)

    def _torn(self, board: Board, budget: Budget) -> Board:
        budget.spend(2 + 2 * len(board))
        return tear(board, self._rng.randint(1, _LARGEST_TEAR), self._vocabulary, self._rng)

    def _gentle_tears(self, board: Board, budget: Budget) -> Iterator[Board]:
        """The board as it is, and then with more and more of it lifted."""
        waiting, seen = [board], {frozenset(board)}
        tried: set[frozenset[Square]] = set()  # Two tears in either order leave the same tiles.
        while waiting and not budget.is_spent:
            kept = waiting.pop()
            yield kept
            for squares in small_tears(kept):
                if budget.is_spent:
                    return
                torn = without(kept, squares)
                if frozenset(torn) in tried:
                    continue
                tried.add(frozenset(torn))
                budget.spend(len(kept))
                less = mend(torn, self._vocabulary)
                if frozenset(less) not in seen:
                    seen.add(frozenset(less))
                    waiting.insert(0, less)
            waiting.sort(key=len)

    def _burden(self, board: Board) -> float:
        return sum(1 + self._weight[tile] for tile in unplaced(self._tiles, board))
