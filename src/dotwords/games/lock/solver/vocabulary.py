"""The words that a search may use, and the ways to spell them with tiles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from math import log
from typing import Literal

from dotwords.games.lock.rules.board import Tile
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.state import Setup, Verdicts
from dotwords.words.index import WordIndex, WordSet, index_of
from dotwords.words.lexicon import Tier, child_words

Spelling = tuple[Tile, ...]
WordList = Tier | Literal["child"]

LONGEST_WORD = 30


class Vocabulary:
    """One tier of child-safe words and, at a table, its lesson's words, less any it refuses."""

    def __init__(
        self, tier: WordList, setup: Setup | None = None, verdicts: Verdicts | None = None
    ) -> None:
        self.index = _child_index() if tier == "child" else index_of(tier)
        # The lesson's words that the index lacks.
        self.unlisted = [word for word in setup.words if word not in self.index] if setup else []
        self._judge = Judge(setup, verdicts or Verdicts()) if setup else None
        self._judged: dict[Spelling, bool] = {}

    def allows(self, tiles: Spelling) -> bool:
        word = "".join(tiles)
        if word not in self.index and word not in self.unlisted:
            return False
        if self._judge is None:
            return True
        if tiles not in self._judged:
            self._judged[tiles] = self._judge.verdict(tiles) == "good"
        return self._judged[tiles]

    def within(self, tiles: Iterable[Tile]) -> WordSet:
        """The words that these tiles would spell if signs could be taken apart."""
        letters = "".join(tiles)
        return self.index.within(letters, self.index.of_length(2, len(letters)))

    def spellings(self, tiles: Sequence[Tile], letters: int | None = None) -> Iterator[Spelling]:
        """Every way to make a word of two or more of these tiles: any word, or one that long."""
        found = self.within(tiles)
        if letters:
            found &= self.index.of_length(letters, letters)
        return self._spell(self.index.members(found), TilePool(tiles))

    def usable(self, tiles: Sequence[Tile]) -> list[Tile]:
        unusable = self.unusable(tiles)
        return sorted(tile for tile in tiles if tile not in unusable)

    def unusable(self, tiles: Sequence[Tile]) -> set[Tile]:
        """The tiles that fit no word made from these tiles, such as q with no u."""
        rack, possible = TilePool(tiles), self.within(tiles)
        unproved = set(tiles)
        for tile in rack.counts:
            words = chain(self.index.members(self.index.holding(tile, possible)), self.unlisted)
            found = self._spell((word for word in words if tile in word), rack)
            if tile in unproved:
                unproved -= set(next((spelling for spelling in found if tile in spelling), ()))
        return unproved

    def _spell(self, words: Iterable[str], rack: "TilePool") -> Iterator[Spelling]:
        for word in words:
            yield from (tiles for tiles in rack.spell(word) if tiles[1:] and self.allows(tiles))


class TilePool:
    """Tiles to spell with."""

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.counts = Counter(sorted(tiles))
        self.starting_with: dict[str, list[Tile]] = {}
        for tile in reversed(self.counts):
            self.starting_with.setdefault(tile[0], []).append(tile)

    def spell(self, text: str, used: Spelling = ()) -> list[Spelling]:
        """Every spelling of the text, each after the tiles already used. Signs come first."""
        if not text:
            return [used]
        found = []
        for tile in self.starting_with.get(text[0], ()):
            if text.startswith(tile) and used.count(tile) < self.counts[tile]:
                found += self.spell(text[len(tile) :], (*used, tile))
        return found


def all_words(tiles: Sequence[Tile], tier: Tier = "safe") -> list[str]:
    """Every word that two or more of the tiles spell, longest first."""
    found = {"".join(spelling) for spelling in Vocabulary(tier).spellings(tiles)}
    return sorted(found, key=lambda word: (-len(word), word))


@cache
def _child_index() -> WordIndex:
    return WordIndex(child_words())


@cache
def awkwardness(tile: Tile) -> float:
    """How few short words have room for a tile: 0 for e, about 2 for k, 4 for q."""
    uses = index_of("easy").uses_in_short_words
    return log((1 + uses("e")) / (1 + uses(tile)))


def imbalance(tiles: Sequence[Tile]) -> float:
    """By how many tiles a rack has too many vowels, or too few."""
    return abs(spare_vowels(tiles))


def spare_vowels(tiles: Sequence[Tile]) -> float:
    return sum(map(_vowel_share, tiles)) - 0.4 * len(tiles)


@cache
def _vowel_share(tile: Tile) -> float:
    vowels = sum(letter in "aeiou" for letter in tile)
    return 1.0 if vowels == len(tile) else 0.6 if vowels or tile == "y" else 0.0
