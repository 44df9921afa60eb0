"""A computer player's choice in each phase, made only from what a player may know."""

from itertools import islice
from random import Random
from string import ascii_lowercase

from dotwords.games.logic.rules import moves, rules
from dotwords.games.logic.rules.board import (
    Clues,
    Fill,
    Square,
    fits,
    letters_beside,
    neighbours,
    size_of,
    squares,
)
from dotwords.games.logic.rules.moves import LogicMove
from dotwords.games.logic.rules.state import Best, View
from dotwords.games.logic.solver import cluing
from dotwords.games.logic.solver.solving import solve
from dotwords.games.logic.solver.starters import most_hostile
from dotwords.games.moves import Level

_LETTERS_TO_PICK_FROM = {"easy": 3, "medium": 8, "hard": 26}
_MEDIUM_FILL_ATTEMPTS = 8
_EASY_FILL_SHARE = 0.75  # so that a child who fills 13 of 16 always wins
_HOSTILE_STARTER_SECONDS = 2.0
_PERFECT_FILL_SECONDS = 10.0


def choose_letter(size: int, grid: Fill, level: Level, rng: Random) -> tuple[Square, str]:
    """A letter that leaves its neighbours words to be clued with: many of them, at easy."""
    empty = [square for square in squares(size) if square not in grid]
    square = empty[0] if level == "easy" else rng.choice(empty)

    def words_left(letter: str) -> int:
        after = {**grid, square: letter}
        needs = [letters_beside(after, near, size) for near in neighbours(square, size)]
        return min(cluing.count_words(x, "adult" if level == "hard" else "child") for x in needs)

    counts = {x: words_left(x) for x in ascii_lowercase if x not in grid.values()}
    kindest = sorted(counts, key=lambda letter: -counts[letter])[: _LETTERS_TO_PICK_FROM[level]]
    return square, rng.choice([letter for letter in kindest if counts[letter]] or kindest)


def choose_clue(size: int, grid: Fill, letter: str, level: Level, rng: Random) -> str:
    """A clue for the letter. Spare letters make filling easier, so only easy leaves them freely."""
    others = [] if level == "easy" else [other for other in grid.values() if other != letter]
    return cluing.suggest(rules.needed_by(letter, grid, size), rng, avoid=others, level=level)


def choose_starter(grid: Fill, clues: Clues, level: Level, rng: Random) -> tuple[Square, str]:
    """A starter: at easy a corner of the grid as it is, at medium any, at hard the most hostile."""
    size = size_of(clues)
    if level == "easy":
        return (1, 1), grid[1, 1]
    if level == "medium":
        return rng.choice(squares(size)), rng.choice(sorted(clues))
    return most_hostile(clues, rng, _HOSTILE_STARTER_SECONDS)


def choose_fill(clues: Clues, starter: Fill, level: Level, rng: Random) -> dict[Square, str]:
    """A fill, perfect at hard. The others never erase: easy stops early, and medium tries again."""
    if level == "hard":
        return solve(clues, starter, _PERFECT_FILL_SECONDS).fill
    if level == "easy":
        fill = _fill_without_erasing(clues, starter, rng)
        most = max(len(starter), int(len(clues) * _EASY_FILL_SHARE))
        return dict(islice(fill.items(), most))
    attempts = [_fill_without_erasing(clues, starter, rng) for _ in range(_MEDIUM_FILL_ATTEMPTS)]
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


def choose_move(view: View, level: Level, seed: int) -> LogicMove | None:
    """The move that a computer player of this level would make in this seat now."""
    rng, seat = Random(seed), view.seat
    if not view.is_awaited:
        return None
    if view.phase == "letters":
        square, letter = choose_letter(view.size, view.grid, level, rng)
        return moves.Write(seat, letter, square)
    if view.phase == "clues":
        letter = rules.next_to_clue(view.grid, view.clues)
        return moves.Clue(seat, choose_clue(view.size, view.grid, letter, level, rng))
    if view.phase == "starters":
        square, letter = choose_starter(view.grid, view.clues, level, rng)
        return moves.Give(seat, letter, square)
    if view.sheet.past:
        return finishing(view)
    fill = choose_fill(view.clues, view.sheet.given, level, rng)
    return moves.Arrange(seat, put=tuple(fill.items()))


def finishing(view: View) -> moves.Finish:
    """The move that ends this seat's game. It carries the best fill that was possible."""
    sheet, points = view.sheet, view.sheet.points(view.clues)
    if points == len(view.clues):
        return moves.Finish(view.seat, Best(tuple(sheet.fill.items()), proved=True))
    found = solve(view.clues, sheet.given)
    # When its time runs out, the solver may be behind the player.
    fill = sheet.fill if points > found.best else found.fill
    return moves.Finish(view.seat, Best(tuple(fill.items()), found.proved))
