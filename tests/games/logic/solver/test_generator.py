import os
import subprocess
import sys
from collections import Counter

import pytest

from dotwords.games.logic.rules import board
from dotwords.games.logic.solver.generator import generate
from dotwords.games.logic.solver.reasoning import reasons_needed
from dotwords.games.moves import LEVELS
from dotwords.words import lexicon
from dotwords.words.american import is_american
from dotwords.words.sound_alikes import alike

from support.games.puzzles import fills_with

# A class shares a puzzle by its seed. A change to the generator or to the easy words that
# changes these also changes every puzzle that a teacher has noted down.


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", board.SIZES)
def test_a_puzzle_has_one_solution_familiar_clues_and_its_level(size, level, seed):
    puzzle = generate(size, level, seed)
    assert len(puzzle.clues) == size * size
    assert set(puzzle.clues.values()) <= {*lexicon.words("easy"), *lexicon.child_words()}

    first, *others = fills_with(puzzle.clues, puzzle.starter, 0)
    images = [{turn[x]: letter for x, letter in first.items()} for turn in board.symmetries(size)]
    assert all(other in images for other in others)

    count = Counter(reasons_needed(puzzle.clues, puzzle.starter, first))
    assert count.total() == size * size - 1
    assert (count["trial"] > 0) == (level == "hard")
    assert (count["trial"] + count["friend count"] + count["look ahead"] > 0) == (level != "easy")


def test_clues_with_many_solutions_have_no_level():
    letters = "abcdefghijklmnop"
    solution = dict(zip(board.squares(4), letters, strict=True))
    assert reasons_needed(dict.fromkeys(letters, letters), {(1, 1): "a"}, solution) is None


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_hash_seed_changes_nothing(hash_seed):
    script = (
        "from dotwords.games.logic.solver.generator import generate;"
        "print(generate(4, 'hard', 1), generate(5, 'medium', 1))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == f"{generate(4, 'hard', 1)} {generate(5, 'medium', 1)}"


def test_seeds_give_different_puzzles():
    assert len({str(generate(4, "easy", seed)) for seed in range(-5, 5)}) == 10


@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_keeps_clear_of_sound_alikes_and_british_spellings(level):
    clues = (clue for seed in range(4) for clue in generate(4, level, seed).clues.values())
    assert [clue for clue in clues if alike(clue) or not is_american(clue)] == []
