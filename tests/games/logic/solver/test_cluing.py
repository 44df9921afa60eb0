from itertools import combinations
from random import Random
from string import ascii_lowercase

import pytest

from dotwords.games.logic.solver import cluing
from dotwords.games.moves import LEVELS
from dotwords.words import lexicon
from dotwords.words.american import is_american
from dotwords.words.sound_alikes import alike


@pytest.mark.parametrize("level", LEVELS)
def test_a_clue_is_one_plain_word_or_two_where_one_cannot_serve(level):
    rng = Random(level)
    allowed = set(lexicon.words("adult" if level == "hard" else "common"))
    awkward = [list(letters) for letters in combinations("jqxzvk", 4)]
    for needs in awkward + [rng.sample(ascii_lowercase, rng.randint(2, 4)) for _ in range(60)]:
        words = cluing.suggest(needs, rng, level=level).split()
        assert set(needs) <= set("".join(words))
        assert set(words) <= allowed
        assert all(is_american(word) and not alike(word) for word in words)
        if cluing.count_words(needs, "adult" if level == "hard" else "child"):
            assert len(words) == 1


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_easy_and_medium_clue_with_words_that_a_child_knows(level):
    clues = [cluing.suggest(x, Random(0), level=level) for x in combinations("bfkqwe", 3)]
    assert set(" ".join(clues).split()).issubset(lexicon.child_words()) == (level != "hard")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("word", ["queue", "knight", "colour", "eight"])
def test_a_doubtful_word_is_not_the_clue_for_its_own_letters(word, level):
    assert word not in {cluing.suggest(word, Random(seed), level=level) for seed in range(5)}


def test_two_words_can_hold_any_four_letters():
    apart = [x for x in combinations(ascii_lowercase, 2) if not cluing.count_words(x, "common")]
    assert apart
    for pair in apart:
        for others in combinations(sorted(set(ascii_lowercase) - set(pair)), 2):
            needs = {*pair, *others}
            assert any(
                cluing.count_words(first, "common")
                and cluing.count_words(needs - set(first), "common")
                for count in (1, 2)
                for first in combinations(needs, count)
            ), needs


def test_the_index_agrees_with_reading_every_word():
    expected = [x for x in lexicon.words("easy") if len(x) >= 3 and set("dkm") <= set(x)]
    expected = list(filter(cluing.is_plain, expected))
    assert list(cluing.words_with("dkm", "easy")) == sorted(expected, key=len)
    assert cluing.count_words("dkm", "easy") == len(expected)


def test_hard_leaves_out_unwanted_letters():
    def unwanted(avoid):
        pairs = combinations("bcdlmp", 2)
        clues = [cluing.suggest(x, Random(1), avoid=avoid, level="hard") for x in pairs]
        return sum(len(set(clue) & set("aeo")) for clue in clues)

    assert unwanted("aeo") < unwanted("")
