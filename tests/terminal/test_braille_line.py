"""Paging, alone and on the prompt line of a real pseudo-terminal."""

import signal

from hypothesis import given
from hypothesis import strategies as st

from dotwords.announce.output import Page, Pick
from dotwords.braille.cells import BLANK
from dotwords.terminal.braille_line import MORE, BrailleLine

from support import terminal as keys

WORDS = st.lists(st.text("⠁⠃⠉", min_size=1, max_size=30), min_size=1, max_size=6)
LONG = "aaaaaaaa bbbbbbbb"
FIRST, SECOND, THIRD = f"⠛⠕⠞⠀{MORE}", f"{'⠁' * 8}⠀{MORE}", "⠃" * 8


@given(st.integers(12, 80), st.lists(WORDS, min_size=1, max_size=4), st.integers(0, 30))
def test_every_cell_is_reached_and_no_page_covers_the_cursor(cells, answers, unread):
    line = BrailleLine(cells)
    line.unread = unread
    for words in answers:
        line.add([Page(BLANK.join(words))])
    felt = ""
    while True:
        assert len(line.text()) < cells and line.text().startswith(line.page.cells)
        felt += line.page.cells
        shown, page = line.text(), line.page.cells
        if not line.turn(1):
            break
        assert shown.endswith(MORE)
    # On the last page anything added tells of news, and it is added unless the page is full.
    assert (shown != page) == (unread > 0 and len(page) < cells - 1)
    assert felt.replace(BLANK, "") == "".join(word for words in answers for word in words)


def test_a_split_page_keeps_its_picks_under_their_cells():
    line = BrailleLine(12)
    line.add([Page("⠁" * 10 + "⠀⠌", (Pick(11, 12, "st"),))])
    line.turn(1)
    assert (line.page.cells, line.page.picks) == ("⠌", (Pick(0, 1, "st"),))


def test_enter_and_more_page_on_and_backspace_pages_back(parrot):
    terminal = parrot(mode="braille", cells=12)
    assert terminal.ask(LONG) == [FIRST]
    assert terminal.ask("") == [SECOND]
    assert terminal.ask("more") == [THIRD]
    terminal.type(keys.BACKSPACE)
    terminal.wait_until(lambda: terminal.prompt_line == SECOND)
    terminal.ask("")
    assert terminal.ask("") == [FIRST], "after the last page, Enter asks again"


def test_news_adds_a_count_and_urgent_news_replaces_the_line_but_not_the_typing(parrot):
    terminal = parrot(mode="braille", cells=20)
    terminal.child.kill(signal.SIGUSR1)
    terminal.wait_until(lambda: terminal.prompt_line == "⠓⠊⠲⠀⠝⠑⠺⠎⠀⠼⠁")
    terminal.type("ab")
    terminal.wait_until(lambda: terminal.prompt_line == "⠓⠊⠲ ab")
    terminal.child.kill(signal.SIGUSR2)
    terminal.wait_until(lambda: terminal.lines == ["⠓⠊⠲ ab", "⠓⠁⠇⠞⠲ ab"])
    assert terminal.ask("c")[0].startswith("⠛⠕⠞⠀⠁⠃⠉")


def test_the_last_words_rest_under_the_cursor_and_stay_in_the_terminal(parrot):
    terminal = parrot(mode="braille", cells=12)
    terminal.ask(LONG)
    terminal.type(keys.CTRL_C)
    terminal.wait_until(lambda: terminal.prompt_line == "⠃⠽⠑⠲")
    terminal.type(" ")
    assert terminal.wait_to_end() == 0
    assert terminal.lines[-3:] == [FIRST, "⠃⠽⠑⠲", ""]
