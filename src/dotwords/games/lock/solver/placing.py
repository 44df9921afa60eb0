"""Where words from a rack can go on a board without making a bad run."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from dotwords.games.lock.rules.board import (
    DIRECTIONS,
    Board,
    Direction,
    Square,
    Tile,
    crosswise,
    step,
)
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.vocabulary import LONGEST_WORD, Spelling, TilePool, Vocabulary
from dotwords.records import Record
from dotwords.words.index import WordIndex, WordSet

Put = tuple[tuple[Square, Tile], ...]

_WIDEST_GAP = 3  # Between two stretches of tiles that one word might join.


class Slot(Record, frozen=True):
    """Tiles in one line that a new word would take in. An empty board has one, with no tiles."""

    direction: Direction
    first: Square
    opening: Spelling  # The unbroken stretch that begins at the first square.
    letters: str  # Of that stretch, and of any later ones that the word would reach.


class Placement(Record, frozen=True):
    slot: Slot
    tiles: Spelling
    put: Put

    @property
    def word(self) -> str:
        return "".join(self.tiles)

    @property
    def laid(self) -> list[Tile]:
        return [tile for _, tile in self.put]


class Finder:
    """Finds slots and placements for one board and one rack."""

    def __init__(
        self, board: Board, rack: Sequence[Tile], vocabulary: Vocabulary, budget: Budget
    ) -> None:
        self._board = board
        self._rack = TilePool(rack)
        self._size = len(rack)
        self._letters = "".join(rack)
        self._vocabulary = vocabulary
        self._budget = budget
        self._candidates: dict[tuple[str, int], WordSet] = {}
        self._sides: dict[tuple[Square, Direction], tuple[Spelling, Spelling]] = {}

    def slots(self, among: Collection[Square] | None = None) -> list[Slot]:
        """Every slot, or those that begin on one of the given squares."""
        board = self._board
        if not board:
            return [Slot("across", (1, 1), (), "")]
        self._budget.spend(len(board))
        return [
            slot
            for square in (board if among is None else among)
            for direction in DIRECTIONS
            if step(square, direction, -1) not in board
            for slot in self._slots_from(square, direction)
        ]

    def candidates(self, slot: Slot, most_added: int = LONGEST_WORD) -> WordSet:
        """The words that have the right letters for a slot. Many will not fit it."""
        key = slot.letters, most_added
        if key not in self._candidates:
            self._budget.spend(2)
            most = min(most_added, len(self._letters))
            self._candidates[key] = _made_of(
                self._vocabulary.index, slot.letters, self._letters, most
            )
        return self._candidates[key]

    def lay(self, word: str, slot: Slot) -> list[Placement]:
        """Every way that the word goes down in the slot."""
        self._budget.spend(1)
        opening = "".join(slot.opening)
        found = []
        at = word.find(opening)
        while at >= 0:
            for head in self._rack.spell(word[:at]):
                start = step(slot.first, slot.direction, -len(head))
                if self._head_fits(head, start, slot.direction):
                    found += self._carry_on(word[at:], slot, start, head, head)
            at = word.find(opening, at + 1) if opening else -1
        return found

    def placements(self, slots: Sequence[Slot]) -> Iterator[Placement]:
        """Everything that goes down. There are thousands if the rack is large."""
        for slot in slots:
            for word in self._vocabulary.index.members(self.candidates(slot)):
                if self._budget.is_spent:
                    return
                yield from self.lay(word, slot)

    def gain(self, placement: Placement) -> int:
        """The points that it adds to a board of good words."""
        direction = placement.slot.direction
        points = len(placement.word)
        stretches: set[tuple[Square, Spelling]] = set()
        for square, tile in placement.put:
            before, after = self._beside(square, crosswise(direction))
            if before or after:
                points += len(tile) + sum(
                    len(side[0]) for side in (before, after) if len(side) == 1
                )
            before, after = self._beside(square, direction)
            stretches.add((step(square, direction, -len(before)), before))
            stretches.add((step(square, direction), after))
        return points - sum(len("".join(tiles)) for _, tiles in stretches if len(tiles) > 1)

    def side_runs(self, placement: Placement) -> int:
        across = crosswise(placement.slot.direction)
        return sum(any(self._beside(square, across)) for square, _ in placement.put)

    def _slots_from(self, first: Square, direction: Direction) -> Iterator[Slot]:
        opening = self._stretch(first, direction, 1)
        letters, end, spare = "".join(opening), len(opening), self._size
        yield Slot(direction, first, opening, letters)
        gap = 1
        while gap <= min(spare, _WIDEST_GAP):
            if later := self._stretch(step(first, direction, end + gap), direction, 1):
                letters, end, spare = letters + "".join(later), end + gap + len(later), spare - gap
                yield Slot(direction, first, opening, letters)
                gap = 0
            gap += 1

    def _head_fits(self, head: Spelling, start: Square, direction: Direction) -> bool:
        for place, tile in enumerate(head):
            square = step(start, direction, place)
            if square in self._board or not self._crosses_well(tile, square, direction):
                return False
        return step(start, direction, -1) not in self._board

    def _carry_on(
        self, rest: str, slot: Slot, start: Square, tiles: Spelling, used: Spelling
    ) -> list[Placement]:
        """Spell the rest of a word: board tiles where they lie, and rack tiles between."""
        direction = slot.direction
        square = step(start, direction, len(tiles))
        if held := self._board.get(square):
            if not rest.startswith(held):
                return []
            return self._carry_on(rest[len(held) :], slot, start, (*tiles, held), used)
        if not rest:
            if not (used and tiles[1:] and self._vocabulary.allows(tiles)):
                return []
            line = ((step(start, direction, place), tile) for place, tile in enumerate(tiles))
            return [Placement(slot, tiles, tuple(p for p in line if p[0] not in self._board))]
        found = []
        for tile in self._rack.starting_with.get(rest[0], ()):
            if (
                rest.startswith(tile)
                and used.count(tile) < self._rack.counts[tile]
                and self._crosses_well(tile, square, direction)
            ):
                found += self._carry_on(
                    rest[len(tile) :], slot, start, (*tiles, tile), (*used, tile)
                )
        return found

    def _crosses_well(self, tile: Tile, square: Square, direction: Direction) -> bool:
        before, after = self._beside(square, crosswise(direction))
        return not (before or after) or self._vocabulary.allows((*before, tile, *after))

    def _beside(self, square: Square, direction: Direction) -> tuple[Spelling, Spelling]:
        """The stretches that end just before an empty square and begin just after it."""
        sides = self._sides.get((square, direction))
        if sides is None:
            sides = self._sides[square, direction] = (
                self._stretch(step(square, direction, -1), direction, -1)[::-1],
                self._stretch(step(square, direction), direction, 1),
            )
        return sides

    def _stretch(self, square: Square, direction: Direction, way: int) -> Spelling:
        tiles: Spelling = ()
        while tile := self._board.get(square):
            tiles += (tile,)
            square = step(square, direction, way)
        return tiles


@lru_cache(maxsize=1000)  # A stuck search comes back to the same few tiles again and again.
def _made_of(index: WordIndex, held: str, spare: str, most_added: int) -> WordSet:
    """The words of all the held letters, and from one to that many of the spare ones."""
    found = index.holding(held, index.of_length(len(held) + 1, len(held) + most_added))
    return found and index.within(spare + held, found)
