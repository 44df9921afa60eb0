"""The UEB that we store or correct, which must be the same with liblouis and without."""

import pytest

from dotwords.braille import louis
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.state import Setup, Verdicts
from dotwords.words import lexicon, ueb, wordfile

from support.needs import need

NAMES = """Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May
June July August September October November December English Spanish French Chinese Arabic America
England London Washington Edinburgh Netherlands Australia Christmas Thanksgiving"""
APOSTROPHES = """aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't it's I'm
let's mightn't mustn't needn't o'clock oughtn't shan't she'll shouldn't that's there's they're
wasn't we've weren't what's won't wouldn't would've you'll Monday's"""


@pytest.fixture(params=["liblouis", "alone"])
def either_way(request, monkeypatch):
    if request.param == "alone":
        monkeypatch.setattr(louis, "available", lambda: False)
    else:
        need(louis.available(), "liblouis")


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Monday", "⠠⠍⠕⠝⠐⠙"),
        ("weren't", "⠺⠻⠢⠄⠞"),
        ("a Beret, too", "⠁⠀⠠⠃⠻⠑⠞⠂⠀⠞⠕⠕"),
        ("bedim", "⠆⠙⠊⠍"),
        ("bethought", "⠆⠹⠐⠳"),
        ("conked", "⠉⠕⠝⠅⠫"),  # One syllable, so con is not its first.
        ("5 yrs", "⠼⠑⠀⠰⠽⠗⠎"),
        ("gds", "⠰⠛⠙⠎"),
        ("yours martyrs", "⠽⠗⠎⠀⠍⠜⠞⠽⠗⠎"),
        ("abs", "⠁⠃⠎"),
        ("4B 4b", "⠼⠙⠠⠃⠀⠼⠙⠰⠃"),
        ("ROOM 4B IS", "⠠⠠⠠⠗⠕⠕⠍⠀⠼⠙⠰⠃⠀⠊⠎⠠⠄"),
    ],
)
def test_cells(text, cells):
    assert ueb.transcribe(text).cells == cells


@pytest.mark.usefixtures("either_way")
def test_every_correction_holds_in_tiles_and_in_text():
    for word, tiles in wordfile.corrections().items():
        assert ueb.split(word) == tiles
        assert ueb.transcribe(word).signs == tuple(tile for tile in tiles if len(tile) > 1)


def test_names_and_apostrophe_forms_need_no_liblouis(monkeypatch):
    need(louis.available(), "liblouis")
    right = {word: louis.translate(word) for word in f"{NAMES} {APOSTROPHES}".split()}
    monkeypatch.setattr(louis, "available", lambda: False)
    assert {word: ueb.transcribe(word).cells for word in right} == right
    assert ueb.unknown_in(f"{NAMES} {APOSTROPHES} Zorthing") == ["Zorthing"]


@pytest.mark.parametrize("word", ["monday", "london", "couldn", "weren"])
def test_they_do_not_count_in_play(word):
    assert ueb.is_known(word)
    assert not lexicon.is_word(word) and word not in lexicon.words("safe")


def test_only_a_word_whose_ueb_is_known_is_judged(monkeypatch):
    monkeypatch.setattr(louis, "available", lambda: False)
    box = {"day": 1, "th": 1, "ing": 1}
    judge = Judge(Setup(box, proper_ueb=True, words=("monday", "zorthing")), Verdicts())
    assert judge.verdict(("m", "o", "n", "day")) == "good"
    assert judge.verdict(tuple("monday")) == "not ueb"
    assert judge.verdict(("z", "o", "r", "th", "ing")) == "good"
    assert judge.verdict(tuple("zorthing")) == "good"
