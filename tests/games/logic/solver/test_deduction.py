from itertools import permutations
from random import Random

import pytest

from dotwords.games.logic.rules import board
from dotwords.games.logic.solver import deduction
from dotwords.games.logic.solver.deduction import next_step
from dotwords.games.logic.solver.generator import generate
from dotwords.games.logic.solver.reasoning import Deduction
from dotwords.games.logic.solver.solving import solve

from support.games.puzzles import AUTHOR_CLUES, cases, fill_of, fills_with, may_stand

SMALL_CASES = [found for found in cases("logic-cases.jsonl") if found[0]["size"] == 4]


@pytest.fixture(autouse=True)
def ample_time(monkeypatch):
    monkeypatch.setattr(deduction, "_HINT_SECONDS", 120)


def fitting(clues, fill, square):
    return [letter for letter in clues if may_stand(clues, fill, square, letter)]


def assert_reason_is_true(clues, fill, step):
    size = board.size_of(clues)
    empty = [square for square in board.squares(size) if square not in fill]
    near = [square for square in board.neighbours(step.square, size) if square in empty]
    candidates = fitting(clues, fill, step.square)
    assert list(step.candidates) == candidates

    def has_friends(letter):
        return len(set(board.friends(clues, letter)) - set(fill.values())) >= len(near)

    def leaves_room(letter):
        after = {**fill, step.square: letter}
        return any(
            all(may_stand(clues, after, *pair) for pair in zip(near, letters, strict=True))
            for letters in permutations(board.friends(clues, letter), len(near))
        )

    def best_with(letter):
        return solve(clues, {**fill, step.square: letter}, 120).best

    match step.reason:
        case "only letter":
            assert candidates == [step.letter]
        case "only square":
            assert [x for x in empty if may_stand(clues, fill, x, step.letter)] == [step.square]
        case "friend count":
            assert list(filter(has_friends, candidates)) == [step.letter]
        case "look ahead":
            assert list(filter(leaves_room, candidates)) == [step.letter]
        case "choice" | "mirror":
            assert max(best_with(x) for x in candidates if x != step.letter) == best_with(
                step.letter
            )
    for letter, _ in step.dead_ends:
        assert best_with(letter) < len(clues)


def follow_hints(clues, fill, starter):
    """Does as the hints say until there are none. Gives the fill and the steps."""
    fill, steps = dict(fill), []
    while step := next_step(clues, fill, starter):
        steps.append(step)
        assert len(steps) <= 2 * len(clues)
        if step.reason == "erase":
            assert step.square != starter
            assert fill.pop(step.square) == step.letter
        else:
            assert_reason_is_true(clues, fill, step)
            fill[step.square] = step.letter
    return fill, steps


@pytest.mark.parametrize(("case", "clues", "starter"), SMALL_CASES)
def test_hints_lead_from_any_grid_to_the_best_with_true_reasons(case, clues, starter):
    rng = Random(" ".join(case["grid"]))
    fill = dict(starter)
    for square in rng.sample(board.squares(4), rng.randrange(12)):
        if square not in fill and (letters := fitting(clues, fill, square)):
            fill[square] = rng.choice(letters)
    filled, steps = follow_hints(clues, fill, *starter)
    assert len(filled) == case["best"]
    erasing = [step.reason == "erase" for step in steps]
    assert erasing == sorted(erasing, reverse=True), "a hint took back a hint"


@pytest.mark.parametrize("size", board.MATCH_SIZES)
def test_a_hard_puzzles_trials_say_where_each_rival_ends(size):
    puzzle = generate(size, "hard", 3)
    filled, steps = follow_hints(puzzle.clues, puzzle.starter, *puzzle.starter)
    trials = [step for step in steps if step.reason == "trial"]
    assert len(filled) == size * size
    assert trials
    for step in trials:
        assert {letter for letter, _ in step.dead_ends} == set(step.candidates) - {step.letter}


def test_the_authors_thirteen_is_improved_to_fourteen():
    filled, steps = follow_hints(AUTHOR_CLUES, fill_of("QPHB R... MAKL EDCS"), (4, 1))
    assert (steps[0].reason, len(filled)) == ("erase", 14)


def test_the_simplest_step_comes_first():
    step = next_step(AUTHOR_CLUES, fill_of("LSRQ K.GP A..H MEIN"), (1, 1))
    assert step == Deduction((2, 2), "c", "only letter", ("s", "k", "g"), ("c",))


@pytest.mark.parametrize("wrong", ["n", "z", "l"], ids=["not in clue", "foreign", "repeated"])
def test_a_mistake_is_erased_first(wrong):
    step = next_step(AUTHOR_CLUES, {(1, 1): "l", (1, 2): wrong, (4, 4): "h"}, (1, 1))
    assert (step.reason, step.square) == ("erase", (1, 2))


def test_one_early_slip_does_not_cost_the_letters_after_it():
    # K on row 1 is right for the mirror image, but the player went on with the other.
    fill = {(1, 1): "l", (1, 2): "k"} | fill_of("...Q ...P .DBH MEIN")
    assert not list(fills_with(AUTHOR_CLUES, fill, 0))
    step = next_step(AUTHOR_CLUES, fill, (1, 1))
    assert (step.reason, step.letter) == ("erase", "k")
    assert step.dead_ends == (("k", (1, 3)),)


def test_a_best_fill_needs_no_hint():
    assert next_step(AUTHOR_CLUES, fill_of("KLSR A.CG DB.P EINH"), (4, 1)) is None


def test_a_puzzle_with_no_starter_is_hinted_to_a_full_grid():
    filled, _ = follow_hints(AUTHOR_CLUES, {}, None)
    assert len(filled) == 16


def test_with_no_time_a_hint_is_still_a_legal_step(monkeypatch):
    monkeypatch.setattr(deduction, "_HINT_SECONDS", 0)
    _, clues, starter = list(cases("logic-hard.jsonl"))[4]
    step = next_step(clues, starter, *starter)
    assert may_stand(clues, starter, step.square, step.letter)
