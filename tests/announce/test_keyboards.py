"""No character of a move is dropped, whichever input table sent it."""

import string

import pytest

from dotwords.announce.request import parse
from dotwords.braille import louis, signs
from dotwords.braille.cells import to_brf

from support.games import logic
from support.games.lock import solo

RACK = "st a g e s r ing th n en h in t the p b ch"


def player(mode="braille"):
    return solo(RACK, {"mode": mode})


def laid(person):
    return " ".join(tile for _, tile in sorted(person.hand.board.items()))


@pytest.mark.parametrize("mode", ["braille", "speech"])
def test_a_contracted_table_s_lone_ing_is_the_sign(mode):
    ana = player(mode)
    ana("put still rather \uf32b")
    assert laid(ana) == "st r ing"


@pytest.mark.parametrize(
    ("line", "tiles"),
    [
        ("/ages", "st a g e s"),
        ("/AGES", "st a g e s"),
        (",/ages", "st a g e s"),
        ("/r+", "st r ing"),
        ("put / r +", "st r ing"),
        ("pa?", "p a th"),
        ("pa/", "p a st"),
        ("ba!", "b a the"),
        ("?5", "th en"),
        ("t5", "t en"),
        ("put h9t", "h in t"),
        ("put ?", "th"),
        ("put ;g", "g"),
        ("put *", "ch"),
    ],
)
def test_computer_braille_is_read(line, tiles):
    ana = player()
    ana(line)
    assert laid(ana) == tiles


@pytest.mark.parametrize(
    "line", ["what do i do?", "What can I do?", "who are you?", "is it ten?", "where is e?"]
)
def test_the_mark_that_closes_a_question_is_not_the_th_sign(line):
    request = parse(line, uses_cells=True)
    assert request.words == parse(line).words and request.has_question_mark


@pytest.mark.parametrize(
    ("line", "word"), [("put too?", "tooth"), ("too?", "tooth"), ("what is mou?", "mouth")]
)
def test_elsewhere_a_last_question_mark_is_the_th_sign(line, word):
    assert parse(line, uses_cells=True).words[-1] == word


def test_every_sign_of_several_cells_is_read_in_computer_braille():
    for sign in signs.table().values():
        typed = to_brf(sign.cells).lower()
        if len(typed) > 1 and not typed.isalpha():
            assert parse(typed, uses_cells=True).words[0].cells == sign.cells, sign.letters


@pytest.mark.parametrize("mode", ["braille", "speech"])
def test_no_mark_before_or_inside_a_word_is_dropped(mode):
    for mark in (*string.punctuation, *string.digits, "\uf32b", "\u200b", "\x00", "∫"):
        for line in (f"{mark}ages", f"ag{mark}es") if mark.isprintable() else (f"ag{mark}es",):
            ana = player(mode)
            ana(line)
            is_indicator = mode == "braille" and line in (",ages", ";ages")
            assert (laid(ana) == "a g e s") == is_indicator, line


@pytest.mark.parametrize("mark", [*"/*+$%&<>[]\\=#@^_(", "5", "\uf32b"])
def test_no_sign_after_a_word_is_dropped(mark):
    for mode in ("braille", "speech"):
        ana = player(mode)
        assert ana.output(f"ages{mark}").earcon == "refused" and not laid(ana)


@pytest.mark.parametrize("has_liblouis", [True, False])
def test_no_cell_before_a_word_is_dropped_but_a_capital_or_an_indicator(has_liblouis, monkeypatch):
    if not has_liblouis:
        monkeypatch.setattr(louis, "available", lambda: False)
    for cell in map(chr, range(0x2801, 0x2840)):
        ana = player()
        ana(cell + "⠁⠛⠑⠎")
        assert laid(ana) != "a g e s" or cell in "⠠⠰", cell


@pytest.mark.parametrize("mode", ["braille", "speech"])
@pytest.mark.parametrize(
    "line",
    [
        "ages.",
        "Ages!",
        '"ages"',
        "'ages'",
        "“ages”",
        "(ages)",
        '"ages down"',
        "ages, down",
    ],
)
def test_ordinary_punctuation_is_no_part_of_a_word(line, mode):
    ana = player(mode)
    ana(line)
    assert laid(ana) == "a g e s"


@pytest.mark.parametrize("line", ["g, 2, 3", "g,2,3", "g/2/3", "g 2-3", "g ,2 ,3", "G; 2; 3."])
def test_ordinary_punctuation_separates_a_letter_and_its_square(line):
    assert parse(line, uses_cells=True).words == ("g", "2", "3")


@pytest.mark.parametrize("line", ["Class 4C", "2nd", "t5 2", "g22", "5-145", "~/week 4.csv", "?"])
def test_print_that_could_be_computer_braille_stays_print(line):
    request = parse(line, uses_cells=True)
    assert request.text == line and not any(word.cells for word in request.words)


@pytest.mark.parametrize("mode", ["braille", "speech"])
@pytest.mark.parametrize("line", ["r\uf32b", "\\34/r\uf32b", "bo\\345/d", "∫n", "/agez"])
def test_the_wrong_input_table_is_named_with_the_way_out(line, mode):
    ana = player(mode)
    ann = logic.puzzle(ana.session.listener.settings)
    for answer in (ana(line), logic.said(ann, line)):
        assert "input table" in answer and "Unicode braille" in answer
    assert not laid(ana)


@pytest.mark.parametrize("line", ["rat across down", "rat on ages on tea"])
def test_a_second_direction_or_host_is_refused(line):
    assert player("speech")("ages", line).startswith("Say where like this")


def test_a_request_keeps_the_line_as_it_was_typed():
    assert parse(" Put  /r+ ", uses_cells=True).rest().typed == " Put  /r+ "


def test_a_last_cell_that_is_a_tile_in_the_rack_is_not_taken_for_a_comma():
    ana = solo("c a t ea", {"mode": "braille"})
    assert ana.output("⠉⠁⠞⠂").earcon == "refused" and not laid(ana)
    assert ana("⠉⠁⠞⠲").startswith("cat across")
