"""A computer player's choice in each phase, made only from what a player may know."""

from random import Random
from string import ascii_lowercase

from dotwords.games.logic import cluing
from dotwords.games.logic.grid import (
    Clues,
    Fill,
    Square,
    fits,
    friends,
    letters_beside,
    neighbours,
    size_of,
    squares,
)
from dotwords.games.logic.solver import solve
from dotwords.games.moves import Level

_LETTERS_TO_PICK_FROM = {"easy": 3, "medium": 8, "hard": 26}
_FILL_ATTEMPTS = {"easy": 1, "medium": 8}
_PERFECT_FILL_SECONDS = 10.0


def choose_letter(size: int, grid: Fill, level: Level, rng: Random) -> tuple[Square, str]:
    """A letter that leaves its neighbours words to be clued with: many of them, at easy."""
    empty = [square for square in squares(size) if square not in grid]
    square = empty[0] if level == "easy" else rng.choice(empty)

    def words_left(letter: str) -> int:
        after = {**grid, square: letter}
        needs = [letters_beside(after, near, size) for near in neighbours(square, size)]
        return min(cluing.count_words(x, "common" if level == "hard" else "easy") for x in needs)

    counts = {x: words_left(x) for x in ascii_lowercase if x not in grid.values()}
    kindest = sorted(counts, key=lambda letter: -counts[letter])[: _LETTERS_TO_PICK_FROM[level]]
    return square, rng.choice([letter for letter in kindest if counts[letter]] or kindest)


def choose_clue(size: int, grid: Fill, letter: str, level: Level, rng: Random) -> str:
    """Spare letters make a grid easier to fill, so only easy leaves them in freely."""
    square = next(square for square in grid if grid[square] == letter)
    others = [] if level == "easy" else [other for other in grid.values() if other != letter]
    return cluing.suggest(letters_beside(grid, square, size), rng, avoid=others, level=level)


def choose_starter(grid: Fill, clues: Clues, level: Level, rng: Random) -> tuple[Square, str]:
    """Easy gives a corner of the grid as it is, medium any starter, hard the most hostile."""
    size = size_of(clues)
    if level == "easy":
        return (1, 1), grid[1, 1]
    if level == "medium":
        return rng.choice(squares(size)), rng.choice(sorted(clues))
    letter = min(sorted(clues), key=lambda letter: len(friends(clues, letter)))
    return min(squares(size), key=lambda x: solve(clues, {x: letter}, 0.05).best), letter


def choose_fill(clues: Clues, starter: Fill, level: Level, rng: Random) -> dict[Square, str]:
    """Hard fills perfectly. The others never erase, and medium keeps the best of a few tries."""
    if level == "hard":
        return solve(clues, starter, _PERFECT_FILL_SECONDS).fill
    attempts = [_fill_without_erasing(clues, starter, rng) for _ in range(_FILL_ATTEMPTS[level])]
    return max(attempts, key=len)


def _fill_without_erasing(clues: Clues, starter: Fill, rng: Random) -> dict[Square, str]:
    """Works outward from the letters already there, taking any letter that fits."""
    size = size_of(clues)
    fill = dict(starter)
    empty = [square for square in squares(size) if square not in fill]
    rng.shuffle(empty)
    while empty:
        square = max(empty, key=lambda square: len(letters_beside(fill, square, size)))
        empty.remove(square)
        if letters := fits(clues, fill, square):
            fill[square] = rng.choice(letters)
    return fill
