"""Sample logic puzzles, and a slow but plainly right solver to judge the fast one by."""

import json
from pathlib import Path

from dotwords.games.logic import files

DATA = Path(__file__).parents[2] / "data"
AUTHOR_FILE = DATA / "author-puzzle.txt"
AUTHOR_TEXT = AUTHOR_FILE.read_text(encoding="utf-8")
AUTHOR_CLUES = files.parse(AUTHOR_TEXT, "author").clues


def fill_of(rows):
    """From rows such as "KLSR A.CG", with a dot for a blank."""
    return {
        (row, column): letter
        for row, letters in enumerate(rows.lower().split(), 1)
        for column, letter in enumerate(letters, 1)
        if letter != "."
    }


def cases(name):
    """Each case's record, clues and starter."""
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        start = case["start"]
        clues = {letter.lower(): clue for letter, clue in case["clues"].items()}
        yield case, clues, {(start["row"], start["col"]): start["letter"].lower()}


def may_stand(clues, fill, square, letter):
    row, column = square
    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return letter not in fill.values() and all(
        letter in clues[fill[near]] and fill[near] in clues[letter]
        for near in around
        if near in fill
    )


def is_legal(clues, fill):
    items = list(fill.items())
    return all(may_stand(clues, dict(items[:n]), *item) for n, item in enumerate(items))


def fills_with(clues, fixed, blanks):
    """Every fill with at most so many blanks, by trying every letter on every square."""
    lines = range(1, round(len(clues) ** 0.5) + 1)

    def extend(fill, empty, blanks):
        if not empty:
            yield fill
            return
        for letter in clues:
            if may_stand(clues, fill, empty[0], letter):
                yield from extend({**fill, empty[0]: letter}, empty[1:], blanks)
        if blanks:
            yield from extend(fill, empty[1:], blanks - 1)

    return extend(fixed, [(r, c) for r in lines for c in lines if (r, c) not in fixed], blanks)


def brute_force_best(clues, fixed):
    blanks = 0
    while next(fills_with(clues, fixed, blanks), None) is None:
        blanks += 1
    return len(clues) - blanks
