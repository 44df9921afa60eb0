"""Finds words by the letters that they hold.

A set of words is one integer with a bit for each word, so a question about every word costs a
few ANDs. Short words have the low bits, which keeps their sets small and quick.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from string import ascii_lowercase

from dotwords.words import lexicon

WordSet = int

_SHORT = 6
_BY_USE = "esiarntolcdugpmhbyfvkwzxjq"  # The commonest letters rule out the most words.
# A letter is known by the low five bits of its code: 1 for a, 26 for z.
_BIT_TABLES = [bytes(b"01"[code >> bit & 1] for code in range(256)) for bit in range(5)]


class WordIndex:
    def __init__(self, words: Iterable[str]) -> None:
        """Indexes the words, which must be of the letters a to z."""
        self._words = sorted(words, key=len)
        self._known = frozenset(self._words)
        self._short_text = " ".join(self._words[: self._count_up_to(_SHORT)])
        self._more_than = _sets_by_letter_count(self._words)
        every = (1 << len(self._words)) - 1
        self._at_most = {
            letter: [every ^ found for found in self._more_than[letter]] for letter in _BY_USE
        }
        self._containing: dict[str, WordSet] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._known

    def of_length(self, shortest: int, longest: int) -> WordSet:
        low, high = self._count_up_to(shortest - 1), self._count_up_to(longest)
        return (1 << high) - (1 << low) if high > low else 0

    def within(self, letters: str, among: WordSet) -> WordSet:
        """The words that need no more than these letters."""
        for letter, sets in self._at_most.items():
            if (count := letters.count(letter)) < len(sets):
                among &= sets[count]
                if not among:
                    break
        return among

    def holding(self, letters: str, among: WordSet) -> WordSet:
        """The words that have all of these letters, in any order."""
        for letter in set(letters):
            sets, count = self._more_than.get(letter, ()), letters.count(letter)
            if count > len(sets):
                return 0
            among &= sets[count - 1]
        return among

    def containing(self, text: str) -> WordSet:
        """The words that have these letters side by side. Each answer is kept."""
        if text not in self._containing:
            bits = ["1" if text in word else "0" for word in reversed(self._words)]
            self._containing[text] = int("".join(bits), 2)
        return self._containing[text]

    def members(self, found: WordSet) -> Iterator[str]:
        """The words of a set, longest first."""
        while found:
            top = found.bit_length() - 1
            found ^= 1 << top
            yield self._words[top]

    def shuffled(self, found: WordSet, rng: Random) -> Iterator[str]:
        """The words of a set in a rough random order. Those never asked for cost nothing."""
        while found:
            cut = int(rng.random() * found.bit_length())
            above = found >> cut
            chosen = cut + (above & -above).bit_length() - 1
            found ^= 1 << chosen
            yield self._words[chosen]

    def uses_in_short_words(self, text: str) -> int:
        return self._short_text.count(text)

    def _count_up_to(self, length: int) -> int:
        return bisect_right(self._words, length, key=len)


@cache
def index_of(tier: lexicon.Tier) -> WordIndex:
    return WordIndex(lexicon.words(tier))


def _sets_by_letter_count(words: list[str]) -> dict[str, list[WordSet]]:
    """For each letter, the words that have it more than 0 times, more than once, and so on."""
    more_than: dict[str, list[WordSet]] = {letter: [] for letter in ascii_lowercase}
    for column in _columns(words):
        for letter, here in _letter_sets(column, len(words)):
            sets = more_than[letter]
            for count, found in enumerate(sets):
                sets[count], here = found | here, found & here
            if here:
                sets.append(here)
    return more_than


def _columns(words: list[str]) -> list[bytes]:
    """Every word's first letter, then every second letter, and so on. Last word first."""
    columns: list[bytes] = []
    end = len(words)
    for length, count in sorted(Counter(map(len, words)).items(), reverse=True):
        text = "".join(reversed(words[end - count : end])).encode("ascii")
        columns = columns or [b""] * length
        for place in range(length):
            columns[place] += text[place::length]
        end -= count
    return columns


def _letter_sets(column: bytes, total: int) -> Iterator[tuple[str, WordSet]]:
    """Which words have each letter in this column, with no Python step for each word."""
    by_code = [(1 << len(column)) - 1]
    for table in _BIT_TABLES:
        plane = int(column.translate(table), 2)
        with_bit = [found & plane for found in by_code]
        by_code = [a ^ b for a, b in zip(by_code, with_bit, strict=True)] + with_bit
    for letter, found in zip(ascii_lowercase, by_code[1:], strict=False):
        yield letter, found << (total - len(column))
