"""A withdrawn word is never offered, and moves only the seeds that held it."""

from random import Random

import pytest

from dotwords.braille import boxes
from dotwords.games.lock.rules.board import runs
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver import friendly, vocabulary
from dotwords.games.logic.solver import cluing, generator


def test_no_search_offers_one():
    found = vocabulary.all_words(list("coloreds"))
    assert "colored" in found and "coloreds" not in found


def test_a_teacher_may_still_put_one_in_a_lesson():
    setup = Setup({}, words=("whites",))
    assert vocabulary.Vocabulary("common", setup).allows(tuple("whites"))


def test_no_clue_is_one():
    assert "coloreds" in cluing.words_to_draw("colreds", "common")
    clues = list(cluing.words_with("colreds", "common"))
    assert "coloreds" not in clues
    assert cluing.count_words("colreds", "common") == len(clues)


def puzzle_words(seed):
    return list(generator.generate(4, "easy", seed).clues.values())


def deal_words(seed):
    (board,) = friendly.friendly_boards(Setup(boxes.builtin("standard")), 1, 20, Random(seed))
    return [run.word for run in runs(board)]


@pytest.mark.parametrize("words_of", [puzzle_words, deal_words])
def test_withdrawing_a_word_changes_just_the_seeds_that_held_it(words_of, monkeypatch):
    before = [words_of(seed) for seed in range(8)]
    unfit = max(before[0], key=len)
    for module in (generator, friendly, vocabulary):
        monkeypatch.setattr(module, "withdrawn_words", lambda: frozenset({unfit}))
    for seed, old in enumerate(before):
        new = words_of(seed)
        assert unfit not in new
        assert (new == old) == (unfit not in old)
