"""Every sign, right and spelled out, by every way of typing."""

from functools import cache
from random import Random

import pytest

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.braille import louis, signs
from dotwords.braille.cells import dots_of
from dotwords.school.practice import drills
from dotwords.school.practice.attempts import REQUESTS
from dotwords.school.practice.marking import (
    Grade,
    OtherMeaning,
    is_whole_word,
    mark_reading,
    mark_writing,
)
from dotwords.words import ueb, wordfile

from support.needs import need

RIGHT = Grade(True, flawless=True)
BY_NAME = Grade(True, flawless=True, is_by_name=True)
LETTERS = signs.in_classes("letter")


def cells(tiles):
    return "".join(map(signs.cells_of, tiles))


def dots(tiles):
    return dots_of(cells(tiles)).replace("-", " ")


def sent_one_by_one(tiles):
    need(louis.available(), "liblouis")
    # NVDA sends a private character for a lone ing sign.
    sent = ("\uf32b" if t == "ing" else louis.back_translate(signs.cells_of(t)) for t in tiles)
    return " ".join(sent)


WAYS = {
    "tiles": " ".join,
    "dots": dots,
    "six keys": lambda tiles: dots(tiles).translate(str.maketrans("123456", "fdsjkl")),
    "cells": cells,
    "spaced cells": lambda tiles: " ".join(cells(tiles)),
    "contracted keyboard": sent_one_by_one,
}
# A contracted keyboard sends print for most cells, and that cannot be told from a tile's name.
GRADES = {"tiles": [BY_NAME], "contracted keyboard": [BY_NAME, RIGHT]}


@cache
def asked(sign):
    known = {*LETTERS, sign}
    return ueb.split_using(drills.word_with(sign, known, Random(0)), known)


def marked(sign, tiles, typed, uses_cells=False):
    try:
        return mark_writing(sign, tiles, parse(typed, uses_cells=uses_cells))
    except Refused:
        return None


@pytest.mark.parametrize("uses_cells", [False, True])
@pytest.mark.parametrize("way", WAYS)
def test_every_sign_is_right_as_its_cells_and_wrong_spelled_out(way, uses_cells):
    assert len(signs.contractions()) == 180
    for sign in signs.contractions():
        tiles = asked(sign)
        word, typed = "".join(tiles), WAYS[way](tiles)
        if typed == word:  # Print, which a keyboard also sends for the word spelled out.
            assert marked(sign, tiles, typed, uses_cells) is None, sign
        else:
            grade = marked(sign, tiles, typed, uses_cells)
            assert grade in GRADES.get(way, [RIGHT]), (sign, typed)
        spelled = marked(sign, tiles, WAYS[way](word), uses_cells)
        assert spelled and not spelled.right, (sign, WAYS[way](word))


def test_a_whole_word_from_a_contracted_keyboard_is_never_marked():
    need(louis.available(), "liblouis")
    for sign in signs.contractions():
        tiles = asked(sign)
        for written in (cells(tiles), cells("".join(tiles))):
            if (sent := louis.back_translate(written)) == "".join(tiles):
                assert marked(sign, tiles, sent) is None, sign


@pytest.mark.parametrize(
    ("sign", "typed"),
    [("go", "g"), ("friend", "f r"), ("friend", "fr"), ("child", "ch"), ("go", "⠼⠁⠃⠙⠑")],
)
def test_a_whole_word_sign_may_be_given_by_the_tiles_of_its_cells(sign, typed):
    assert marked(sign, (sign,), typed) == (BY_NAME if typed.isascii() else RIGHT)


@pytest.mark.parametrize("sign", "act")
@pytest.mark.parametrize("typed", ["c a t", "14 1 2345", "1 1 1", "1", "a c z"])
def test_another_word_is_a_miss(sign, typed):
    assert marked(sign, ("a", "c", "t"), typed).right is False


def test_a_letter_is_written_by_its_dots_and_not_by_its_name():
    assert marked("a", ("a", "c", "t"), "a c t") is None
    for letter in LETTERS:
        tiles = asked(letter)
        for way in ("dots", "six keys", "cells"):
            assert marked(letter, tiles, WAYS[way](tiles)) == RIGHT


@pytest.mark.parametrize(
    ("typed", "right"),
    [("ch e s t", True), ("ch a st", True), ("c h e st", False), ("ch", False), ("e ch st", False)],
)
def test_a_sign_counts_only_in_its_place(typed, right):
    assert marked("ch", ("ch", "e", "st"), typed).right is right


@pytest.mark.parametrize(
    ("typed", "grade"), [("16 1 234 2345", Grade(True)), ("16 1 1234 2345", Grade(False))]
)
def test_one_slip_beside_the_sign_is_nearly_and_two_are_wrong(typed, grade):
    assert marked("ch", ("ch", "e", "s", "t"), typed) == grade


def test_a_sign_that_the_student_has_not_met_is_no_mistake():
    assert marked("ch", ("ch", "e", "s", "t"), "ch e st") == BY_NAME
    assert marked("ch", ("ch", "e", "s", "t"), "16 15 34") == RIGHT


def test_every_sign_is_read_by_its_own_letters_and_not_by_another_meaning():
    for sign, entry in signs.table().items():
        for typed in (sign, " ".join(sign), cells(sign)):
            assert mark_reading(sign, parse(typed)) == RIGHT, (sign, typed)
        for other in set(signs.tiles_with(entry.cells)) - {sign} if len(sign) > 1 else ():
            if is_whole_word(sign):
                assert mark_reading(sign, parse(other)) == Grade(False, other)
            else:
                with pytest.raises(OtherMeaning):
                    mark_reading(sign, parse(other))


@pytest.mark.parametrize("known", [(), LETTERS])
def test_every_word_to_write_has_stored_braille_and_is_no_command(known):
    for sign in signs.table():
        word = drills.word_with(sign, known, Random(1))
        assert word == sign or word not in REQUESTS
        assert word == sign or sign in wordfile.tiles_of(word)
