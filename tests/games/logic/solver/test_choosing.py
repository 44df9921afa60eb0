from random import Random

import pytest

from dotwords.games.logic.rules import board
from dotwords.games.logic.solver import choosing
from dotwords.games.logic.solver.solving import solve
from dotwords.games.logic.solver.starters import most_hostile
from dotwords.games.moves import LEVELS
from dotwords.words import lexicon

from support.games.puzzles import AUTHOR_CLUES, cases, fill_of, is_legal

AUTHOR_GRID = fill_of("LSRQ KCGP ADBH MEIN")
CASES = list(cases("logic-cases.jsonl"))
SMALL_CASES = [found for found in CASES if found[0]["size"] == 4]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", board.SIZES)
def test_every_phase_is_played_within_the_rules(size, level):
    rng, letters = Random(1), {}
    for _ in range(size * size):
        square, letter = choosing.choose_letter(size, letters, level, rng)
        letters[square] = letter
    assert sorted(letters) == list(board.squares(size))
    clues = {x: choosing.choose_clue(size, letters, x, level, rng) for x in letters.values()}
    assert is_legal(clues, letters)
    allowed = lexicon.words("adult" if level == "hard" else "common")
    assert set(" ".join(clues.values()).split()) <= set(allowed)
    square, letter = choosing.choose_starter(letters, clues, level, rng)
    fill = choosing.choose_fill(clues, {square: letter}, level, rng)
    assert square in letters
    assert fill[square] == letter
    assert is_legal(clues, fill)


def test_a_letter_is_found_even_beside_letters_that_no_word_holds():
    letters = fill_of("AJBC Q.XD EZFG HIK.")
    square, letter = choosing.choose_letter(4, letters, "easy", Random(1))
    assert square == (2, 2)
    assert letter not in letters.values()


def test_the_hostile_starter_is_the_worst_of_all():
    for _, clues, _ in SMALL_CASES[::3] + CASES[30:31]:
        places = [(r, c) for r, c in board.squares(board.size_of(clues)) if r <= c <= 3]
        worst = min(solve(clues, {x: letter}, 120).best for x in places for letter in clues)
        assert solve(clues, dict([most_hostile(clues, Random(1), 120)]), 120).best == worst


def test_with_no_time_there_is_still_a_starter():
    square, letter = most_hostile(AUTHOR_CLUES, Random(1), 0)
    assert square in AUTHOR_GRID
    assert letter in AUTHOR_CLUES


@pytest.mark.parametrize(("level", "best"), [("easy", 16), ("hard", 14)])
def test_easy_gives_a_kind_starter_and_hard_a_hostile_one(level, best):
    starter = choosing.choose_starter(AUTHOR_GRID, AUTHOR_CLUES, level, Random(1))
    assert solve(AUTHOR_CLUES, dict([starter]), 120).best == best


def test_levels_fill_in_order_and_never_forfeit():
    totals = dict.fromkeys(LEVELS, 0)
    for case, clues, starter in SMALL_CASES:
        fills = {level: choosing.choose_fill(clues, starter, level, Random(1)) for level in LEVELS}
        for level, fill in fills.items():
            assert is_legal(clues, fill)
            assert starter.items() <= fill.items()
            totals[level] += len(fill)
        assert len(fills["easy"]) <= 12
        assert len(fills["hard"]) == case["best"]
    assert totals["easy"] < totals["medium"] < totals["hard"]
