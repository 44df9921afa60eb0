"""Single words as a person would choose them, for hints and computer players."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from dotwords.games.lock.rules.board import Tile
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.placing import Finder, Placement, Slot
from dotwords.games.lock.solver.tearing import unplaced
from dotwords.games.lock.solver.vocabulary import Vocabulary, awkwardness, imbalance

_PLACES_A_WORD = 3


class Choices:
    """The words that one player could join to their structure."""

    def __init__(self, view: View, vocabulary: Vocabulary, budget: Budget) -> None:
        self._rack = view.hand.rack
        self._index = vocabulary.index
        self._unlisted = vocabulary.unlisted
        self._budget = budget
        self.finder = Finder(view.hand.board, self._rack, vocabulary, budget)
        self.slots = self.finder.slots(view.score.structure)

    def words(self, shortest: int, longest: int) -> list[str]:
        """The words of that many letters that might go down."""
        found = 0
        for slot in self.slots:
            found |= self.finder.candidates(slot, longest)
        words = list(self._index.members(found & self._index.of_length(shortest, longest)))
        return words + [word for word in self._unlisted if shortest <= len(word) <= longest]

    def placing(self, words: Iterable[str]) -> Iterator[Placement]:
        """A few places for each word that has any, each with the fewest rack tiles."""
        openings = [("".join(slot.opening), slot) for slot in self.slots]
        letters = set("".join(self._rack))
        for word in words:
            if self._budget.is_spent:
                return
            lacking = set(word) - letters
            slots = (s for text, s in openings if text in word and lacking.issubset(s.letters))
            yield from islice(self._in_slots(word, slots), _PLACES_A_WORD)

    def relief(self, placement: Placement) -> float:
        """How much easier the rack is to play afterwards."""
        left = unplaced(self._rack, dict(placement.put))
        return sum(map(awkwardness, placement.laid)) - imbalance(left)

    def _in_slots(self, word: str, slots: Iterable[Slot]) -> Iterator[Placement]:
        for slot in slots:
            if ways := self.finder.lay(word, slot):
                yield min(ways, key=lambda way: len(way.put))


def awkward_first(words: Iterable[str], rack: Sequence[Tile]) -> list[str]:
    """The words that seem to use up the most awkward tiles and signs, for their length."""
    weights = [(tile, awkwardness(tile)) for tile in dict.fromkeys(rack)]

    def promise(word: str) -> float:
        return sum([weight for tile, weight in weights if tile in word]) - 0.8 * len(word)

    return sorted(words, key=promise, reverse=True)


def least_useful(view: View, vocabulary: Vocabulary) -> Tile | None:
    """The rack tile to be rid of: one that fits no word, or else the most awkward."""
    rack = view.hand.rack
    unusable = vocabulary.unusable(view.hand.tiles)

    def nuisance(tile: Tile) -> tuple[bool, float]:
        rest = list(rack)
        rest.remove(tile)
        return tile in unusable, awkwardness(tile) + rest.count(tile) / 2 - imbalance(rest)

    return max(rack, key=nuisance, default=None)
