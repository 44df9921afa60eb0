"""Makes solo puzzles: one solution, single common words as clues, a level by deduction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from random import Random
from string import ascii_lowercase
from typing import TypeVar

from dotwords.games.logic.rules.board import Fill, Puzzle, Square, letters_beside, squares
from dotwords.games.logic.solver import cluing
from dotwords.games.logic.solver.cluing import Tier
from dotwords.games.logic.solver.reasoning import reasons_needed
from dotwords.games.moves import Level

T = TypeVar("T")

# Players hear or feel each clue many times, so clues are short and familiar at every level.
_TIER: Tier = "easy"
_LONGEST_CLUE = {"easy": 6, "medium": 7, "hard": 9}
_WORDS_WEIGHED = 30
_CLUINGS_PER_GRID = 8
# What a false friendship adds to a word's cost, in letters. Hard puzzles seek them out.
_COST_OF_FALSE_FRIEND = {"easy": 6.0, "medium": 0.0, "hard": -1.5}


def generate(size: int, level: Level, seed: int) -> Puzzle:
    """Makes a puzzle. The same arguments give the same one on any platform and Python version.

    No clue sounds like another word, and every spelling is American.
    """
    rng = Random(f"{size} {level} {seed}")
    while True:
        grid = _cluable_grid(size, level, rng)
        for _ in range(_CLUINGS_PER_GRID):
            clues = _clues(grid, size, level, rng)
            square = (1, 1) if level == "easy" else _pick(squares(size), rng)
            puzzle = Puzzle(clues, (grid[square], *square))
            if level_of(puzzle, grid) == level:
                return puzzle


def level_of(puzzle: Puzzle, solution: Fill) -> Level | None:
    """The puzzle's level, or None if it is between levels or reasons alone do not solve it.

    Reasons rule out every rival but a mirror image, so a puzzle with a level has one solution.
    """
    reasons = reasons_needed(puzzle.clues, puzzle.starter, solution)
    if reasons is None:
        return None
    count = Counter(reasons)
    reasoned = count["friend count"] + count["look ahead"]
    if count["trial"]:
        return "hard" if count["trial"] + reasoned >= 3 else None
    if reasoned:
        return "medium" if reasoned >= 2 else None
    return "easy"


def _pick(items: Sequence[T], rng: Random) -> T:
    # Python promises the same numbers in every version only from random() itself.
    return items[int(rng.random() * len(items))]


def _words(needs: Sequence[str], level: Level) -> Iterator[str]:
    """The words that could be the clue, shortest first."""
    longest = _LONGEST_CLUE[level]
    return takewhile(lambda word: len(word) <= longest, cluing.words_with(needs, _TIER))


def _cluable_grid(size: int, level: Level, rng: Random) -> dict[Square, str]:
    """Swaps letters until one word can clue each square."""
    places = squares(size)

    def stuck(letters: list[str]) -> int:
        grid = dict(zip(places, letters, strict=False))
        needs = (letters_beside(grid, square, size) for square in places)
        return sum(not any(_words(x, level)) for x in needs)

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
        admirers = {other for other in clues if letter in clues[other]}.difference(needs)
        costs = {
            word: len(word)
            + _COST_OF_FALSE_FRIEND[level] * len(admirers.intersection(word))
            + 3 * rng.random()
            for word in islice(_words(needs, level), _WORDS_WEIGHED)
        }
        clues[letter] = min(costs, key=costs.__getitem__)
    return dict(sorted(clues.items()))
