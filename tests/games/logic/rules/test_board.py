import pytest

from dotwords.games.logic.rules import board
from dotwords.games.logic.rules.board import Mistake, Puzzle

from support.games.puzzles import AUTHOR_CLUES, fill_of

THIRTEEN = fill_of("QPHB R... MAKL EDCS")


@pytest.mark.parametrize(
    "rows", ["LSRQ KCGP ADBH MEIN", "QPHB R... MAKL EDCS", "KLSR A.CG DB.P EINH"]
)
def test_the_authors_grid_his_answer_and_the_best_fill_are_legal(rows):
    assert board.mistakes(AUTHOR_CLUES, fill_of(rows)) == []


def test_g_fails_only_because_of_mocked():
    expected = [Mistake("not in clue", (2, 2), "g", "a")]
    assert board.mistakes_at(AUTHOR_CLUES, THIRTEEN, (2, 2), "g") == expected
    assert board.mistakes(AUTHOR_CLUES, {**THIRTEEN, (2, 2): "g"}) == expected


def test_a_pair_is_tested_both_ways():
    assert board.mistakes_at(AUTHOR_CLUES, {(1, 1): "l"}, (1, 2), "n") == [
        Mistake("not in clue", (1, 2), "n", "l"),
        Mistake("not in clue", (1, 2), "l", "n"),
    ]


def test_diagonal_letters_do_not_touch():
    assert board.mistakes(AUTHOR_CLUES, fill_of("L... .N..")) == []


def test_foreign_and_repeated_letters_are_one_mistake_each():
    assert board.mistakes(AUTHOR_CLUES, fill_of("LLZ.")) == [
        Mistake("repeated", (1, 2), "l"),
        Mistake("foreign", (1, 3), "z"),
    ]


def test_a_letter_does_not_repeat_the_one_it_replaces():
    assert board.mistakes_at(AUTHOR_CLUES, THIRTEEN, (1, 1), "q") == []


def test_friends_pass_both_ways():
    assert board.friends(AUTHOR_CLUES, "e") == ["d", "i", "m"]


def test_fits_agrees_with_mistakes_on_every_square():
    fill = fill_of("QP.. R... M..L ED.S")
    for square in board.squares(4):
        allowed = [x for x in AUTHOR_CLUES if not board.mistakes_at(AUTHOR_CLUES, fill, square, x)]
        assert board.fits(AUTHOR_CLUES, fill, square) == allowed


def test_case_accents_and_punctuation_do_not_matter():
    assert board.letters_in("Café-Œ 2!") == set("cafeo")


@pytest.mark.parametrize("size", board.SIZES)
def test_eight_different_symmetries_keep_neighbours_together(size):
    turns = board.symmetries(size)
    assert len({tuple(turn.values()) for turn in turns}) == 8
    for turn in turns:
        for square in board.squares(size):
            moved = {turn[near] for near in board.neighbours(square, size)}
            assert moved == set(board.neighbours(turn[square], size))


def test_a_puzzle_knows_its_size_and_starter():
    puzzle = Puzzle(AUTHOR_CLUES, ("e", 4, 1))
    assert (puzzle.size, puzzle.starter) == (4, {(4, 1): "e"})
    assert Puzzle(AUTHOR_CLUES).starter == {}
