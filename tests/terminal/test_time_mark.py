"""A braille reader feels how short time is, and loses nothing of her line."""

import pytest

from dotwords.announce.announcement import join, say
from dotwords.announce.listener import Listener
from dotwords.announce.output import Page
from dotwords.braille.cells import BLANK
from dotwords.store.settings import Settings
from dotwords.table.session.narration import duration
from dotwords.terminal.braille_line import MORE, BrailleLine

from rigs.brltty import VirtualDisplay
from support.terminal import Terminal

TEN_SECONDS = "⣤⠼⠁⠚⠎"
GAME = ("lock", "--rack", "c a t s", "--minutes", 0.22, "--mode", "braille")


def warning(seconds):
    return say("{time} left.", time=duration(seconds, is_warning=True))


@pytest.mark.parametrize(
    ("seconds", "mark"), [(300, "⣤⠼⠑⠍"), (60, "⣤⠼⠁⠍"), (30, "⣤⠼⠉⠚⠎"), (10, TEN_SECONDS)]
)
def test_a_warning_is_a_mark_and_no_news_and_one_answer_repeats_it(seconds, mark):
    listener = Listener(Settings(mode="braille"))
    told = listener.tell(warning(seconds))
    assert (told.time_mark, told.unread, told.pages) == (mark, 0, ())
    assert [listener.answer(say("Yes.")).time_mark for _ in range(2)] == [mark, ""]


def test_news_that_comes_with_a_warning_is_still_counted():
    told = Listener(Settings(mode="braille")).tell(join([say("Ben locks."), warning(10)]))
    assert (told.time_mark, told.unread) == (TEN_SECONDS, 1)


@pytest.mark.parametrize("way", [Listener.tell, Listener.answer])
def test_more_time_ends_the_mark(way):
    listener = Listener(Settings(mode="braille"))
    listener.tell(warning(10))
    assert not way(listener, say("You get {time} more.", time=duration(120))).time_mark


@pytest.mark.parametrize("cells", [12, 20, 40])
@pytest.mark.parametrize("word", ["⠁", "⠃⠉⠙", "⠃⠉⠙⠑⠋⠛⠓⠊"])
def test_the_mark_always_fits_and_no_cell_is_lost(cells, word):
    for length in range(1, cells):
        page = BLANK.join([word] * cells)[:length].rstrip(BLANK)
        line = BrailleLine(cells)
        line.add([Page(page)])
        line.mark_time(TEN_SECONDS)
        assert TEN_SECONDS in line.text() and len(line.text()) < cells
        assert page.startswith(line.page.cells) and line.text().endswith(MORE) == line.has_more
        assert "".join(line.rest()).replace(BLANK, "") == page.replace(BLANK, "")


def test_the_mark_and_the_typing_fit_the_display_together():
    line = BrailleLine(20)
    line.add([Page(BLANK.join(["⠁⠃"] * 6))])
    line.mark_time(TEN_SECONDS, "rain")
    assert len(f"{line.text(is_typing=True)} rain") < 20


def test_on_the_prompt_line_the_answer_and_the_typing_stay():
    with Terminal(*GAME) as terminal:
        terminal.ask("go")
        before = terminal.prompt_line
        terminal.type("ca")
        terminal.wait_for(TEN_SECONDS)
        assert terminal.prompt_line == f"{before}{BLANK}{TEN_SECONDS} ca"
        terminal.ask("t")
        assert terminal.prompt_line.endswith(TEN_SECONDS)


def test_through_brltty_it_is_felt_beside_typing_that_fills_the_display():
    with (
        VirtualDisplay(20) as display,
        Terminal(*GAME, "--display", "brltty", **display.env, DISPLAY="") as terminal,
    ):
        terminal.ask("go")
        terminal.type("a" * 18)
        display.wait_for(lambda rows: rows[0].startswith("⠁" * 14) and TEN_SECONDS in rows[0])
