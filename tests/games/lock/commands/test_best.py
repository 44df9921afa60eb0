import re

import pytest

from support.games.lock import solo


@pytest.mark.parametrize(
    ("rack", "played", "missed"),
    [
        ("t e a ch er s", "tea", "teachers"),
        ("t e a ch er s", "teachers", "teaches"),  # Not teacher, which is in her own word.
        ("y u r t o", "to", "your"),  # Not yurt.
    ],
)
def test_best_begins_with_the_longest_everyday_word_that_was_missed(rack, played, missed):
    ana = solo(rack)
    ana.finish(played)
    first = re.match(r"You could have spelled (\w+)\.", ana("best"))[1]
    assert first == missed


def test_the_missed_word_keeps_to_proper_ueb():
    for proper_ueb in (False, True):
        ana = solo("t h e n", proper_ueb=proper_ueb)
        ana.finish()
        assert ("spelled then" in ana("best")) != proper_ueb


def test_with_nothing_missed_no_word_is_named():
    ana = solo("u p")
    ana.finish("up")
    assert ana("best") == "The computer found no better score than yours."


def test_the_words_of_the_best_board_wait_for_more_and_come_once_each():
    ana = solo()
    ana.finish("top")
    assert "," not in ana("best")
    words = ana("more").removeprefix("Its words: ").rstrip(".").split(", ")
    assert len(set(words)) == len(words) > 5
    assert set(words) == set(re.findall("[a-z]+", ana("words best").partition(":")[2]))
