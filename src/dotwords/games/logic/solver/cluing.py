"""Finds familiar, child-safe words that hold given letters."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations, islice
from random import Random
from typing import Literal

from dotwords.games.moves import Level
from dotwords.words import lexicon
from dotwords.words.american import is_american
from dotwords.words.sound_alikes import alike

Tier = Literal["child", "easy", "common", "adult"]

# The kinds of clue in the order in which they are tried: a tier, and the number of words.
_FOR_ADULTS: tuple[tuple[Tier, int], ...] = (("easy", 1), ("adult", 1), ("easy", 2), ("adult", 2))
_FOR_CHILDREN: tuple[tuple[Tier, int], ...] = (
    ("child", 1),
    ("child", 2),
    ("easy", 1),
    ("common", 1),
    ("easy", 2),
    ("common", 2),
)
_SHORTEST_CLUE = 3
_WORDS_WEIGHED = 40
# How many letters longer a word may be, to be rid of one unwanted letter.
_COST_OF_UNWANTED = {"easy": 1, "medium": 2, "hard": 4}


def suggest(
    needs: Collection[str], rng: Random, *, avoid: Collection[str] = (), level: Level = "medium"
) -> str:
    """A short, plain word with all the needed letters, or two words where one cannot serve.

    Easy and medium take two words that a child knows before one that she may not, and never a word
    that lacks a meaning written for her.
    The harder the level, the more length is spent on leaving out the letters in `avoid`.
    """
    letters = sorted(set(needs))
    unwanted = set(avoid).difference(letters)

    def cost(word: str) -> float:
        extra = _COST_OF_UNWANTED[level] * len(unwanted.intersection(word))
        return len(word) + extra + 1.5 * rng.random()

    def best_word(part: Collection[str], tier: Tier) -> str:
        return min(islice(words_with(part, tier), _WORDS_WEIGHED), key=cost)

    for tier, count in _FOR_ADULTS if level == "hard" else _FOR_CHILDREN:
        clues = [
            " ".join(best_word(part, tier) for part in parts)
            for parts in ([(letters,)] if count == 1 else split_in_two(letters))
            if all(count_words(part, tier) for part in parts)
        ]
        if clues:
            return min(clues, key=cost)
    raise ValueError(f"no two words hold {letters}")


def count_words(needs: Collection[str], tier: Tier) -> int:
    return _holding_all(needs, tier).bit_count()


def is_plain(word: str) -> bool:
    """Whether a listener can tell its letters: no word sounds the same, and it is American."""
    return is_american(word) and not alike(word)


def words_with(needs: Collection[str], tier: Tier) -> Iterator[str]:
    """The tier's plain words that hold every needed letter, shortest first."""
    words, found = _words(tier), _holding_all(needs, tier)
    while found:
        top = found.bit_length()
        yield words[-top]
        found ^= 1 << (top - 1)


def split_in_two(letters: list[str]) -> Iterator[tuple[Collection[str], Collection[str]]]:
    for count in range(1, len(letters) // 2 + 1):
        for first in combinations(letters, count):
            yield first, [letter for letter in letters if letter not in first]


def _holding_all(needs: Collection[str], tier: Tier) -> int:
    found = (1 << len(_words(tier))) - 1
    for letter in needs:
        found &= _holding(letter, tier)
    return found


@cache
def _holding(letter: str, tier: Tier) -> int:
    """One bit for each word, the first word highest, set if the word has the letter."""
    return int("".join(["1" if letter in word else "0" for word in _words(tier)]), 2)


@cache
def _words(tier: Tier) -> list[str]:
    every = lexicon.child_words() if tier == "child" else lexicon.words(tier)
    return sorted(
        (word for word in every if len(word) >= _SHORTEST_CLUE and is_plain(word)), key=len
    )
