"""A number typed at a question is read whole, or asked for again."""

import pytest

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.conversation.option import number
from dotwords.conversation.question import chosen, chosen_label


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


@pytest.mark.parametrize(
    ("line", "index"), [("five minutes", 1), ("twenty five", None), ("forty five minutes", None)]
)
def test_part_of_a_number_picks_no_label(line, index):
    assert chosen_label(parse(line), ["no clock", "5 minutes", "10 minutes", "other"]) == index


@pytest.mark.parametrize(
    ("line", "index"),
    [("twenty one", 20), ("the twenty first one", 20), ("the second one", 1), ("hundred", None)],
)
def test_a_long_list_s_choices_can_be_counted_in_words(line, index):
    assert chosen(parse(line), [()] * 25) == index


def test_a_word_after_a_negative_number_is_left_alone():
    assert number(-5, 5).from_request(parse("minus 1 please")) == -1
