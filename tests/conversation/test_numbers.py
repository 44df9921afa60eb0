"""A number typed at a question is read whole, or asked for again."""

import pytest

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.conversation.option import number
from dotwords.conversation.preferences import change
from dotwords.conversation.question import find_choice
from dotwords.english.choosing import split_labels
from dotwords.english.numbers import put_in_figures
from dotwords.school.students.goals import parse_goal
from dotwords.store.settings import Settings

from support.games.lock import solo
from support.teaching import said


def read(line):
    return number(0, 2000).from_request(parse(line))


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("25", 25),
        ("twenty five", 25),
        ("Twenty-five minutes please", 25),
        ("sixty five", 65),
        ("ninety", 90),
        ("one hundred", 100),
        ("2 hundred", 200),
        ("a hundred and twenty five", 125),
        ("one thousand", 1000),
        ("just me", 0),
        ("no one", 0),
        ("No-one", 0),
        ("no, one", 1),
        ("me and one other", 1),
    ],
)
def test_a_number_in_several_words_is_read_whole(line, meant):
    assert read(line) == meant


@pytest.mark.parametrize(
    "line",
    ["20 40", "2 5", "twenty 5", "two or three", "twenty or five", "twenty twelve", "lots", "2001"],
)
def test_two_numbers_or_none_are_asked_again(line):
    with pytest.raises(Refused):
        read(line)


@pytest.mark.parametrize(("line", "index"), [("five minutes", 1), ("forty five minutes", None)])
def test_part_of_a_number_picks_no_label(line, index):
    labels = split_labels(["no clock", "5 minutes", "10 minutes", "other"])
    assert find_choice(parse(line), labels) == index


@pytest.mark.parametrize(
    ("line", "index"),
    [("twenty one", 20), ("the twenty first one", 20), ("the second one", 1), ("hundred", None)],
)
def test_a_long_list_s_choices_can_be_counted_in_words(line, index):
    assert find_choice(parse(line), [[()] * 25]) == index


def test_a_word_after_a_negative_number_is_left_alone():
    assert number(-5, 5).from_request(parse("minus 1 please")) == -1


def test_a_number_in_a_sentence_is_only_a_guess():
    assert (read("my sister has one cat").line, read("is it 3").value) == ("1", 3)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Week Twenty-One", "Week 21"),
        ("a hundred and five words", "105 words"),
        ("four of five", "4 of 5"),
        ("one two", "1 2"),
        ("someone often tones", "someone often tones"),
    ],
)
def test_a_text_s_numbers_are_put_in_figures(text, figures):
    assert put_in_figures(text) == figures


def test_numbers_in_words_work_wherever_figures_do(tmp_path):
    assert change(Settings(), parse("cells twenty five"))[0].cells == 25
    assert number(1, 80).read("twenty-five") == 25
    in_words = parse_goal(
        "read words at twenty five words per minute with eighty percent accuracy "
        "in four of five sittings"
    )
    assert (in_words.per_minute, in_words.percent) == (25, 80)
    assert "one" in parse_goal("read one, day and time with 80% in one session").signs
    ana = solo(seconds=600)
    assert ana("string", "read one two") == ana("read 1 2")
    assert "25 minutes" in ana("extra twenty five")
    listed = tmp_path / "list.txt"
    listed.write_text("Week Twelve\nrain\nstar\nWeek Thirteen\nship\nshop\n")
    for week, name in (("13", "a"), ("thirteen", "b")):
        said("lesson", "new", name, "--words", listed, "--week", week)
        assert "ship" in (shown := said("lesson", "show", name)) and "rain" not in shown
