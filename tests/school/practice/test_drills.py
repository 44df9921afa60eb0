from collections import Counter
from random import Random

import pytest

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.braille import signs
from dotwords.school.practice import drills
from dotwords.school.practice.marking import Grade, mark_reading, mark_writing
from dotwords.school.progress.evidence import Attempt
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings
from dotwords.words import ueb

RIGHT = Grade(True, flawless=True)
POOL = ["ch", "st", "ed", "er", "ou", "ow", "the", "and", "for", "ing"]


@pytest.mark.parametrize("typed", ["ch", "C H", "c-h", "C H sign", "can have", "⠉⠓"])
def test_a_sign_is_read_rightly_from_any_keyboard(typed):
    assert mark_reading("ch", parse(typed)) == RIGHT


def test_a_misreading_names_what_it_was_taken_for():
    assert mark_reading("ch", parse("s t")) == Grade(False, "st")
    assert mark_reading("i", parse("every")) == Grade(False, "e")
    assert mark_reading("ch", parse("xyz")) == Grade(False)


@pytest.mark.parametrize("typed", ["⠡", "16"])
def test_copying_the_cells_is_not_reading_them(typed):
    with pytest.raises(Refused):
        mark_reading("ch", parse(typed))


@pytest.mark.parametrize("typed", ["the n", "the-n", "the not"])
def test_a_word_given_as_tiles_is_right_but_only_by_name(typed):
    grade = mark_writing("the", ("the", "n"), parse(typed))
    assert grade == Grade(True, flawless=True, is_by_name=True)


@pytest.mark.parametrize("typed", ["2346 1345", "dots 2346-1345", "dsjl fsjk", "⠮⠝"])
def test_a_word_is_written_by_dots_six_keys_or_cells(typed):
    assert mark_writing("the", ("the", "n"), parse(typed)) == RIGHT


@pytest.mark.parametrize(
    ("typed", "mark"),
    [
        ("ch i p", Grade(False, "ch", is_by_name=True)),
        ("s h i p", Grade(False, "s h", is_by_name=True)),
        ("sh e p", Grade(True, is_by_name=True)),
        ("i p", Grade(False, is_by_name=True)),
        ("16 24 1234", Grade(False, "ch")),
        ("146 15 1234", Grade(True)),
    ],
)
def test_the_trial_is_of_the_sign_and_not_of_the_spelling(typed, mark):
    assert mark_writing("sh", ("sh", "i", "p"), parse(typed)) == mark


@pytest.mark.parametrize("tiles", [("the", "n"), ("mother",)])
def test_typing_the_word_back_is_not_writing_it(tiles):
    with pytest.raises(Refused):
        mark_writing(tiles[0], tiles, parse("".join(tiles)))


def test_every_sign_has_a_word_that_uses_it():
    for sign in signs.table():
        known = {*signs.in_classes("letter"), sign}
        assert sign in ueb.split_using(drills.word_with(sign, known, Random(0)), known)


def test_a_missed_sign_comes_back_after_its_mirror_image():
    schedule = drills.Schedule(POOL, Settings(known=tuple(POOL)), [], Random(0))
    schedule.missed("ch", "st")
    assert [schedule.next() for _ in range(3)][1:] == ["st", "ch"]


def test_last_times_miss_and_its_mirror_image_come_sooner():
    past = [Attempt(Trial("2026-03-01", s, "read", s != "ch"), "touch", "drill") for s in POOL]
    settings = Settings(known=tuple(POOL))
    first = Counter(drills.Schedule(POOL, settings, past, Random(n)).next() for n in range(400))
    assert [sign for sign, _ in first.most_common(2)] == ["ch", "st"]
