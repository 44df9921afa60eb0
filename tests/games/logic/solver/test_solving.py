from itertools import combinations
from string import ascii_lowercase
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dotwords.games.logic.rules import board
from dotwords.games.logic.solver import search
from dotwords.games.logic.solver.solving import can_reach, solve

from support.games.puzzles import (
    AUTHOR_CLUES,
    brute_force_best,
    cases,
    fill_of,
    is_legal,
    may_stand,
)

AMPLE = 120  # seconds: these tests are about answers, and the benchmark is about time
HARD = list(cases("logic-hard.jsonl"))


def proved_best(clues, fixed):
    solution = solve(clues, fixed, AMPLE)
    assert solution.proved
    assert is_legal(clues, solution.fill)
    assert fixed.items() <= solution.fill.items()
    return solution.best


def test_every_case_reaches_the_best_that_cp_sat_proved():
    found = list(cases("logic-cases.jsonl"))
    assert len(found) == 60
    for case, clues, starter in found:
        assert proved_best(clues, starter) == case["best"], case["grid"]


@pytest.mark.parametrize(("case", "clues", "starter"), HARD)
def test_hard_cases_are_proved_within_their_known_bounds(case, clues, starter):
    low, high = case["bounds"]
    assert low <= proved_best(clues, starter) <= high


@pytest.mark.parametrize(
    ("letters", "corner", "edge", "centre"),
    [("lmnq", 16, 14, 14), ("aehikprs", 14, 16, 14), ("bcdg", 15, 14, 16)],
)
def test_the_authors_puzzle_from_every_starter(letters, corner, edge, centre):
    by_neighbours = {2: corner, 3: edge, 4: centre}
    for letter in letters:
        for square in board.squares(4):
            expected = by_neighbours[len(board.neighbours(square, 4))]
            assert proved_best(AUTHOR_CLUES, {square: letter}) == expected


@st.composite
def positions(draw, size, tries):
    """Clues, and a legal partial fill. Few kinds of letter make twins, which the solver merges."""
    rng = draw(st.randoms(use_true_random=True))
    letters = ascii_lowercase[: size * size]
    kinds = draw(st.sampled_from([3, 5, 1000]))
    density = draw(st.sampled_from([0.25, 0.35, 0.5, 0.7]))
    kind = {letter: rng.randrange(kinds) for letter in letters}
    clues, friendly = dict.fromkeys(letters, ""), {}
    for one, other in combinations(letters, 2):
        if friendly.setdefault(frozenset({kind[one], kind[other]}), rng.random() < density):
            clues[one] += other
            clues[other] += one
        elif rng.random() < 0.3:
            clues[one] += other  # one way only, which is not enough
    fixed = {}
    for square in rng.sample(board.squares(size), draw(tries)):
        if fitting := [x for x in letters if may_stand(clues, fixed, square, x)]:
            fixed[square] = rng.choice(fitting)
    return clues, fixed


@settings(max_examples=150)
@given(positions(3, st.integers(0, 3)) | positions(4, st.integers(9, 16)), st.booleans())
def test_small_cases_agree_with_brute_force(position, blank_is_named):
    clues, fixed = position
    best = brute_force_best(clues, fixed)
    # Unprompted, only a 5 by 5 search names its blank first.
    with patch.object(search, "_WIDE_OPEN", 1 if blank_is_named else 99):
        assert proved_best(clues, fixed) == best
        assert can_reach(clues, fixed, best, AMPLE) is True
        assert can_reach(clues, fixed, best + 1, AMPLE) is False


@pytest.mark.parametrize(("size", "best"), [(4, 8), (5, 13)])
def test_letters_with_no_friends_fill_a_chequerboard(size, best):
    assert proved_best(dict.fromkeys(ascii_lowercase[: size * size], "z"), {}) == best


def test_with_no_time_the_fill_is_good_and_not_claimed_as_proved():
    _, clues, starter = HARD[4]
    solution = solve(clues, starter, 0)
    assert not solution.proved
    assert is_legal(clues, solution.fill)
    assert starter.items() <= solution.fill.items()
    assert solution.best >= 20
    assert can_reach(clues, starter, 24, -1) is None


def test_a_full_grid_is_its_own_best():
    assert proved_best(AUTHOR_CLUES, fill_of("LSRQ KCGP ADBH MEIN")) == 16


def test_an_illegal_fill_is_not_solved():
    with pytest.raises(ValueError, match="cannot stand"):
        solve(AUTHOR_CLUES, fill_of("LN"))
