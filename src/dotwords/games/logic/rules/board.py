"""The grid, its clues, and the two-way test that neighbouring letters must pass."""

import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from math import isqrt
from string import ascii_lowercase
from typing import Literal

from dotwords.records import Record

Square = tuple[int, int]  # row and column, from 1
Fill = Mapping[Square, str]
Clues = Mapping[str, str]  # each letter's clue, as it was given

SIZES = (3, 4, 5)
MATCH_SIZES = (4, 5)
MAX_CLUE_LENGTH = 100
_ALPHABET = frozenset(ascii_lowercase)
_JOINED_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})


class Mistake(Record, frozen=True):
    kind: Literal["not in clue", "repeated", "foreign"]
    square: Square
    letter: str
    owner: str = ""  # for "not in clue", the letter whose clue lacks `letter`


class Puzzle(Record, frozen=True):
    clues: dict[str, str]
    start: tuple[str, int, int] | None = None  # letter, row, column
    title: str = ""

    @property
    def size(self) -> int:
        return size_of(self.clues)

    @property
    def starter(self) -> dict[Square, str]:
        """The fill that a player begins with."""
        return {self.start[1:]: self.start[0]} if self.start else {}


def size_of(clues: Clues) -> int:
    return isqrt(len(clues))


@cache
def squares(size: int) -> tuple[Square, ...]:
    """Every square, in reading order."""
    return tuple((row, column) for row in range(1, size + 1) for column in range(1, size + 1))


@cache
def neighbours(square: Square, size: int) -> tuple[Square, ...]:
    """The squares beside one: above, left, right, below."""
    row, column = square
    around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
    return tuple((r, c) for r, c in around if 1 <= r <= size and 1 <= c <= size)


@cache
def symmetries(size: int) -> tuple[Mapping[Square, Square], ...]:
    """The grid's eight turns and reflections; the first leaves it as it is."""
    lines = range(1, size + 1)
    return tuple(
        {
            (r, c): (columns[c - 1], rows[r - 1]) if swap else (rows[r - 1], columns[c - 1])
            for r, c in squares(size)
        }
        for swap in (False, True)
        for rows in (lines, lines[::-1])
        for columns in (lines, lines[::-1])
    )


@lru_cache(maxsize=512)
def letters_in(clue: str) -> frozenset[str]:
    """The letters of a clue. Case, accents, spaces and punctuation do not matter."""
    if not clue.isascii():
        clue = unicodedata.normalize("NFKD", clue).casefold().translate(_JOINED_LETTERS)
    return _ALPHABET.intersection(clue.lower())


def friends(clues: Clues, letter: str) -> list[str]:
    """The letters that may stand beside this one: each is in the other's clue."""
    return sorted(
        other
        for other in letters_in(clues[letter])
        if other != letter and other in clues and letter in letters_in(clues[other])
    )


def letters_beside(fill: Fill, square: Square, size: int) -> list[str]:
    return [fill[near] for near in neighbours(square, size) if near in fill]


def mistakes_at(clues: Clues, fill: Fill, square: Square, letter: str) -> list[Mistake]:
    """What would be wrong with that letter on that square, in place of what is there."""
    if letter not in clues:
        return [Mistake("foreign", square, letter)]
    found = []
    if any(other == letter and place != square for place, other in fill.items()):
        found.append(Mistake("repeated", square, letter))
    owners = _owners_beside(clues, fill, square, letter)
    found += _absences(clues, square, letter, owners)
    found += [
        Mistake("not in clue", square, other, letter)
        for other in owners
        if other not in letters_in(clues[letter])
    ]
    return found


def mistakes(clues: Clues, fill: Fill) -> list[Mistake]:
    """Every mistake once, in reading order, each on the square of its `letter`."""
    found = []
    seen = set()
    for square, letter in sorted(fill.items()):
        if letter not in clues:
            found.append(Mistake("foreign", square, letter))
            continue
        if letter in seen:
            found.append(Mistake("repeated", square, letter))
        seen.add(letter)
        found += _absences(clues, square, letter, _owners_beside(clues, fill, square, letter))
    return found


def fits(clues: Clues, fill: Fill, square: Square) -> list[str]:
    """The letters that may go on the square, in place of what is there."""
    free = set(clues) - {letter for place, letter in fill.items() if place != square}
    for other in letters_beside(fill, square, size_of(clues)):
        if other in clues:
            free.intersection_update(friends(clues, other))
    return sorted(free)


def _owners_beside(clues: Clues, fill: Fill, square: Square, letter: str) -> list[str]:
    # A foreign or repeated neighbour is a mistake of its own, and is not tested as a pair.
    beside = dict.fromkeys(letters_beside(fill, square, size_of(clues)))
    return [other for other in beside if other in clues and other != letter]


def _absences(clues: Clues, square: Square, letter: str, owners: list[str]) -> list[Mistake]:
    return [
        Mistake("not in clue", square, letter, owner)
        for owner in owners
        if letter not in letters_in(clues[owner])
    ]
