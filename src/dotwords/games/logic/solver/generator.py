"""Makes solo puzzles: one solution, single common words as clues, a level by deduction."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import count, islice, takewhile
from math import isqrt
from random import Random
from string import ascii_lowercase
from typing import TypeVar

from dotwords.errors import UserError
from dotwords.games.logic.rules.board import Fill, Puzzle, Square, letters_beside, squares
from dotwords.games.logic.solver import cluing
from dotwords.games.logic.solver.cluing import Tier
from dotwords.games.logic.solver.reasoning import reasons_needed
from dotwords.games.moves import Level

T = TypeVar("T")

# Players hear or feel each clue many times, so clues are short and familiar at every level.
_LONGEST_CLUE = {"easy": 6, "medium": 7, "hard": 9}
_TINY = 3  # A size. Its clues are a letter shorter, in words that a child knows.
_WORDS_WEIGHED = 30
_CLUINGS_PER_GRID = 8
_MOST_GRIDS, _MOST_SWAPS = 60, 400  # Few letters may make no puzzle at all.
# What a false friendship adds to a word's cost, in letters. Hard puzzles seek them out.
_COST_OF_FALSE_FRIEND = {"easy": 6.0, "medium": 0.0, "hard": -1.5}

Words = Callable[[Collection[str]], Iterable[str]]  # Those that hold some letters, shortest first.


def generate(size: int, level: Level, seed: int, letters: Collection[str] | None = None) -> Puzzle:
    """Makes a puzzle. The same arguments give the same one on any platform and Python version.

    No clue sounds like another word, and every spelling is American. Given `letters`, the grid and
    the clues have no others. Raises UserError if they make no puzzle.
    """
    rng, pool = Random(f"{size} {level} {seed}"), sorted(letters or ascii_lowercase)
    for words in _list_vocabularies(size, level, letters) if len(pool) >= size**2 else ():
        for _ in range(_MOST_GRIDS) if letters else count():
            grid = _cluable_grid(size, pool, words, rng, _MOST_SWAPS if letters else None)
            for _ in range(_CLUINGS_PER_GRID if grid else 0):
                clues = _clues(grid, words, level, rng)
                square = (1, 1) if level == "easy" else _pick(squares(size), rng)
                puzzle = Puzzle(clues, (grid[square], *square))
                if level_of(puzzle, grid) == level:
                    return puzzle
    need = (
        f"It needs {size**2} letters at least" if len(pool) < size**2 else "It needs more letters"
    )
    raise UserError(f"No {level} puzzle can be made in only your letters. {need}.")


def _list_vocabularies(size: int, level: Level, letters: Collection[str] | None) -> Iterator[Words]:
    """Yields the best words for the clues, and then more for a player with few letters."""
    longest = _LONGEST_CLUE[level] - (size == _TINY)
    usable = frozenset(letters or ascii_lowercase)

    def select(tier: Tier, most: int) -> Words:
        @cache
        def holding(needs: frozenset[str]) -> list[str]:
            short = takewhile(lambda word: len(word) <= most, cluing.words_with(needs, tier))
            return list(islice(filter(usable.issuperset, short), _WORDS_WEIGHED))

        return lambda needs: holding(frozenset(needs))

    yield select("child" if size == _TINY else "easy", longest)
    yield (single := select("easy", longest + 1))

    def pair(needs: Collection[str]) -> Iterable[str]:
        pairs = (
            f"{first} {second}"
            for one, other in cluing.split_in_two(sorted(needs))
            for first in islice(single(one), 2)
            for second in islice(single(other), 2)
        )
        return single(needs) or sorted(pairs, key=len)

    yield pair


def level_of(puzzle: Puzzle, solution: Fill) -> Level | None:
    """The puzzle's level, or None if it is between levels or reasons alone do not solve it.

    Reasons rule out every rival but a mirror image, so a puzzle with a level has one solution.
    """
    reasons = reasons_needed(puzzle.clues, puzzle.starter, solution)
    if reasons is None:
        return None
    times = Counter(reasons)
    reasoned = times["friend count"] + times["look ahead"]
    is_tiny = puzzle.size == _TINY  # It has room for few hard steps.
    if times["trial"]:
        return "hard" if is_tiny or times["trial"] + reasoned >= 3 else None
    if reasoned:
        return "medium" if is_tiny or reasoned >= 2 else None
    # A first puzzle never asks her to look over the whole grid for a letter's one home.
    return None if is_tiny and times["only square"] else "easy"


def _pick(items: Sequence[T], rng: Random) -> T:
    # Python promises the same numbers in every version only from random() itself.
    return items[int(rng.random() * len(items))]


def _cluable_grid(
    size: int, pool: Sequence[str], words: Words, rng: Random, most_swaps: int | None
) -> dict[Square, str]:
    """Swaps letters until each square can be clued. It is empty if that takes too many swaps."""
    places = squares(size)

    def stuck(letters: list[str]) -> int:
        grid = dict(zip(places, letters, strict=False))
        return sum(not any(words(letters_beside(grid, square, size))) for square in places)

    letters = sorted(pool, key=lambda _: rng.random())
    faults = stuck(letters)
    for _ in islice(count(), most_swaps):
        if not faults:
            return dict(zip(places, letters, strict=False))
        tried = letters.copy()
        one, other = _pick(range(len(places)), rng), _pick(range(len(letters)), rng)
        tried[one], tried[other] = tried[other], tried[one]
        if (tried_faults := stuck(tried)) <= faults:
            letters, faults = tried, tried_faults
    return {}


def _clues(grid: Fill, words: Words, level: Level, rng: Random) -> dict[str, str]:
    clues: dict[str, str] = {}
    for square, letter in grid.items():
        needs = letters_beside(grid, square, isqrt(len(grid)))
        admirers = {other for other in clues if letter in clues[other]}.difference(needs)
        costs = {
            word: len(word)
            + _COST_OF_FALSE_FRIEND[level] * len(admirers.intersection(word))
            + 3 * rng.random()
            for word in words(needs)
        }
        clues[letter] = min(costs, key=costs.__getitem__)
    return dict(sorted(clues.items()))
