from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotwords.braille import cells
from dotwords.braille.signs import cells_of

from support.needs import need

six_dot_cells = st.text(st.characters(min_codepoint=0x2800, max_codepoint=0x283F), min_size=1)
any_cells = st.text(st.characters(min_codepoint=0x2800, max_codepoint=0x28FF), min_size=1)


def test_dot_numbers():
    assert cells.dots_of("⠐⠙") == "5-145"
    assert cells.dots_of(cells.GAP + cells.BLANK + cells.FULL) == "36-0-123456"
    assert cells.from_dots("541") == "⠙"


@pytest.mark.parametrize("bad", ["", "9", "1--2", "11", "10", "a", "1 2", "-", "١", "1\n"])
def test_bad_dot_numbers_are_refused(bad):
    with pytest.raises(ValueError, match="not dot numbers"):
        cells.from_dots(bad)


@given(any_cells)
def test_dot_numbers_round_trip(text):
    assert cells.is_cells(text)
    assert cells.from_dots(cells.dots_of(text)) == text


@pytest.mark.parametrize("text", ["", "a", "⠁ ⠁", "⠁a"])
def test_what_is_not_cells(text):
    assert not cells.is_cells(text)


def test_dot_7():
    assert cells.dots_of(cells.with_dot7("⠐⠙")) == "57-1457"
    assert cells.six_dot("⣿⡁") == "⠿⠁"


@given(six_dot_cells)
def test_brf_round_trips_in_either_case(text):
    brf = cells.to_brf(text)
    lower = "".join(chr(ord(char) + 32) if "@" <= char <= "^" else char for char in brf)
    assert cells.from_brf(brf) == cells.from_brf(lower) == text


def test_brf_equals_the_liblouis_display_table():
    path = Path("/usr/share/liblouis/tables/en-us-brf.dis")
    need(path.exists(), "liblouis's tables")
    rows = [line.split() for line in path.read_text("utf-8").splitlines()]
    theirs = {}
    for _, char, dots, *_ in (row for row in rows if row[:1] == ["display"]):
        theirs.setdefault(cells.from_dots(dots), {r"\s": " ", r"\\": "\\"}.get(char, char))
    assert len(theirs) == 64
    assert {cell: cells.to_brf(cell) for cell in theirs} == theirs


@pytest.mark.parametrize(
    "pair", ["e i", "d f", "h j", "d j", "f h", "r w", "e en", "i in", "b bb", "m sh", "m u"]
)
def test_signs_that_learners_confuse(pair):
    one, other = map(cells_of, pair.split())
    assert other in cells.mirrors(one)
    assert one in cells.mirrors(other)


def test_a_sign_is_not_its_own_mirror():
    assert cells.mirrors(cells.FULL) == set()
    assert cells.mirrors(cells_of("m")) == {cells_of("sh"), cells_of("u")}
    assert cells_of("father") in cells.mirrors(cells_of("day"))


def test_six_keys():
    assert cells.from_six_keys("fds JK  l ff") == "⠇⠘⠠⠁"
    with pytest.raises(ValueError, match="six keys"):
        cells.from_six_keys("fdx")
