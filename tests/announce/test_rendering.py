import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotwords.announce import panel, spans
from dotwords.announce.announcement import say
from dotwords.announce.cells import to_pages
from dotwords.announce.output import Panel
from dotwords.announce.speech import to_speech
from dotwords.braille import signs
from dotwords.braille.cells import BLANK, is_cells
from dotwords.store.settings import Settings

from support.needs import need_programs

WIDE = spans.Grid((tuple("abcdefghijklm"), ("th", *[""] * 11, "tion")), marked=((2, 13),))


def cells(*parts, **settings):
    return [page.cells for page in to_pages(parts, Settings(mode="braille", **settings), {})]


def test_a_user_s_text_is_never_a_template_or_a_control_code():
    assert say("{name} joins.", name="{x}\x1b[2J\n").full == ("{x} [2J", " joins.")


def test_a_synthesiser_says_the_letter_a_and_not_the_article():
    need_programs("espeak-ng")
    a = spans.Letter("a")
    for parts in ((a, " is in mined."), ("Word for ", a, "."), (spans.Tile("ar"),)):
        spoken = to_speech(parts, Settings())
        heard = subprocess.run(["espeak-ng", "-qx", spoken], capture_output=True, text=True)
        assert "eI" in heard.stdout, spoken


def test_speech_has_no_cells_and_no_line_too_short_for_nvda():
    assert to_speech(("⠌\nq",), Settings()) == "dots 3 4\nq.."


@given(st.integers(12, 80), st.text(max_size=120), st.lists(st.sampled_from(list(signs.table()))))
def test_pages_are_cells_and_fit_the_display(width, text, tiles):
    parts = (*say("{text}", text=text).full, spans.Rack(tuple(tiles)), WIDE)
    pages = cells(*parts, cells=width)
    assert all(is_cells(page) and len(page) <= width - 2 for page in pages)


def test_messages_use_only_the_contractions_that_the_reader_knows():
    assert cells("the thing") == ["⠮⠀⠹⠬"]
    assert cells("the thing", known=("th",)) == ["⠹⠑⠀⠹⠊⠝⠛"]
    assert cells("the thing", contracted=False) == ["⠞⠓⠑⠀⠞⠓⠊⠝⠛"]


def test_a_number_stays_with_its_word():
    assert cells("aaaaaaa 2 bbbb", cells=12) == ["⠁⠁⠁⠁⠁⠁⠁", cells("2 bbbb")[0]]


def test_a_last_full_stop_never_costs_a_page():
    assert cells("aaaaa aaaaa.", cells=12) == ["⠁⠁⠁⠁⠁⠀⠁⠁⠁⠁⠁"]


def test_no_full_stop_follows_a_tile_since_it_would_feel_like_one():
    assert cells(spans.Tile("th"), ".") == ["⠹"]


def test_a_lower_sign_can_have_a_locator():
    assert cells(spans.Rack(("e", "en")), locator=True) == ["⠑⠀⠿⠢"]


def test_a_wide_board_pages_by_whole_squares_at_one_pitch():
    pages = to_pages((WIDE,), Settings(cells=20), {})
    rows = [page for page in pages if page.picks]
    assert [page.cells for page in rows[:2]] == [
        (BLANK * 2).join("⠁⠃⠉⠙⠑⠋"),
        (BLANK * 2).join("⠹⠤⠤⠤⠤⠤"),
    ]
    assert rows[-1].cells == "⠰⠝" and rows[-1].picks[0].text == "2 13"


@pytest.mark.parametrize("columns", [20, 25, 80])
def test_a_drawn_board_fits_and_shows_the_last_move_without_colour(columns):
    drawn = panel.draw(Panel(WIDE), {}, columns, None)
    assert "TION" in drawn and "⠰⠝" in drawn and "\x1b" not in drawn
    assert max(map(len, drawn.splitlines())) <= columns
