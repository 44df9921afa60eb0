"""Makes solo puzzles: one solution, single common words as clues, a level by deduction."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random
from string import ascii_lowercase
from typing import TypeVar

from dotwords.games.logic import cluing
from dotwords.games.logic.cluing import Tier
from dotwords.games.logic.deduction import reasons_needed
from dotwords.games.logic.grid import Fill, Puzzle, Square, letters_beside, squares
from dotwords.games.moves import Level

T = TypeVar("T")

_WORDS_WEIGHED = 30
_CLUINGS_PER_GRID = 8
# What a false friendship adds to a word's cost, in letters. Hard puzzles seek them out.
_COST_OF_FALSE_FRIEND = {"easy": 6.0, "medium": 0.0, "hard": -1.5}


def generate(size: int, level: Level, seed: int) -> Puzzle:
    """The same arguments give the same puzzle, on any platform and Python version."""
    rng = Random(f"{size} {level} {seed}")
    while True:
        grid = _cluable_grid(size, "easy" if level == "easy" else "common", rng)
        for _ in range(_CLUINGS_PER_GRID):
            clues = _clues(grid, size, level, rng)
            square = (1, 1) if level == "easy" else _pick(squares(size), rng)
            puzzle = Puzzle(clues, (grid[square], *square))
            if level_of(puzzle, grid) == level:
                return puzzle


def level_of(puzzle: Puzzle, solution: Fill) -> Level | None:
    """None for a puzzle that falls between the levels."""
    count = Counter(reasons_needed(puzzle.clues, puzzle.starter, solution))
    reasoned = count["friend count"] + count["look ahead"]
    if count["trial"]:
        return "hard" if count["trial"] + reasoned >= 4 else None
    if reasoned:
        return "medium" if reasoned >= 2 else None
    return "easy"


def _pick(items: Sequence[T], rng: Random) -> T:
    # Python promises the same numbers in every version only from random() itself.
    return items[int(rng.random() * len(items))]


def _cluable_grid(size: int, tier: Tier, rng: Random) -> dict[Square, str]:
    """Swaps letters until one word can clue each square."""
    places = squares(size)

    def stuck(letters: list[str]) -> int:
        grid = dict(zip(places, letters, strict=False))
        return sum(not cluing.count_words(letters_beside(grid, x, size), tier) for x in places)

    letters = sorted(ascii_lowercase, key=lambda _: rng.random())
    faults = stuck(letters)
    while faults:
        tried = letters.copy()
        one, other = _pick(range(len(places)), rng), _pick(range(len(letters)), rng)
        tried[one], tried[other] = tried[other], tried[one]
        if (tried_faults := stuck(tried)) <= faults:
            letters, faults = tried, tried_faults
    return dict(zip(places, letters, strict=False))


def _clues(grid: Fill, size: int, level: Level, rng: Random) -> dict[str, str]:
    clues: dict[str, str] = {}
    for square, letter in grid.items():
        needs = letters_beside(grid, square, size)
        tier = next(tier for tier in cluing.TIERS if cluing.count_words(needs, tier))
        admirers = {other for other in clues if letter in clues[other]}.difference(needs)
        costs = {
            word: len(word)
            + _COST_OF_FALSE_FRIEND[level] * len(admirers.intersection(word))
            + 3 * rng.random()
            for word in islice(cluing.words_with(needs, tier), _WORDS_WEIGHED)
        }
        clues[letter] = min(costs, key=costs.__getitem__)
    return dict(sorted(clues.items()))
