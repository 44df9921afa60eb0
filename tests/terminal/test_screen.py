"""Screen mode in a real terminal: small windows, resizing, dots, bold and colour."""

import re

import pytest

from dotwords.announce.output import Panel
from dotwords.announce.panel import draw
from dotwords.announce.spans import Grid

from support.games.lock import OPENING, RACK
from support.games.logic import AUTHOR, AUTHOR_FILE
from support.running import run
from support.terminal import Terminal

LOCK = ("lock", "--untimed", "--rack", RACK, "--mode", "screen")
STYLE = re.compile(r"\x1b\[[\d;]+m")
CELL = re.compile("[\u2801-\u28ff]")


def played(terminal, *lines):
    for line in lines:
        terminal.ask(line)
    return terminal.text


def resize(terminal, rows, columns):
    terminal.screen.resize(rows, columns)
    terminal.child.setwinsize(rows, columns)


def test_thirty_by_twelve_holds_the_grid_and_the_clues_around_the_last_move():
    with Terminal("puzzle", AUTHOR_FILE, "--mode", "screen", columns=30, rows=12) as terminal:
        assert f"E: {AUTHOR.clues['e']}" in played(terminal, "go")
        assert all(f"{it.upper()}: {clue}" in terminal.written for it, clue in AUTHOR.clues.items())
        view = played(terminal, "row 4 edcs", "m 3 1", "k 3 3", "a 3 2")
    assert re.search(r"^  1 2 3 4.*\n1 (.*\n)+4 e d c s", view, re.MULTILINE)
    assert all(f"{letter.upper()}: {AUTHOR.clues[letter]}" in view for letter in "amkd")


def test_thirty_by_twelve_holds_the_board_the_rack_and_the_answer():
    with Terminal(*LOCK, columns=30, rows=12) as terminal:
        view = played(terminal, "go", *OPENING)
    assert re.search(r"^  1   2.*\n1 .*\n2 T   O(.*\n)+4 .*\nRack: (.*\n)+top", view, re.MULTILINE)


@pytest.mark.parametrize("row", [1, 9, 20])
def test_a_tall_board_shows_the_rows_around_the_last_move(row):
    drawn = draw(Panel(Grid((("a",),) * 20, marked=((row, 1),)), ("b",)), {}, 30, None, 9)
    assert re.search(rf"\n{row} +A", drawn) and "6 of 20 rows." in drawn
    assert len(drawn.splitlines()) == 9


def test_the_board_is_appended_again_when_the_window_widens_and_narrows():
    with Terminal(*LOCK, columns=20) as terminal:
        before = played(terminal, "go", *OPENING).removesuffix(">")
        assert "4 of 6 columns" in before
        terminal.type("do")
        resize(terminal, 500, 60)
        terminal.wait_for("6\n1 .   .   .   st  r   ing")
        resize(terminal, 500, 70)
        terminal.listen(0.3)
        assert terminal.listen(1) == "" and terminal.text.count("6\n1 ") == 1
        assert terminal.text.startswith(before) and terminal.prompt_line == "> do"
        resize(terminal, 500, 21)
        terminal.wait_for("5 of 6 columns")
        assert "5\n1 .   .   .   st  r\n" in "\n".join(terminal.press("\x1b\x15board\r"))


def test_dots_off_leaves_none_in_either_game():
    lock = ["set dots off", "go", *OPENING, "board", "rack", "row 1", "hint", "hint", "explore"]
    assert not CELL.search(run(*LOCK, typed=lock).stdout)
    logic = ["go", "row 4 edcs", "board", "row 4", "explore", "up"]
    assert not CELL.search(run("puzzle", AUTHOR_FILE, "--mode", "screen", typed=logic).stdout)


def test_bold_and_colour_are_off_until_asked_for_and_add_no_text():
    with Terminal(*LOCK) as terminal:
        played(terminal, "go")
        plain = terminal.ask("string")
        assert not STYLE.search(terminal.raw)
        played(terminal, "undo", "set bold on", "set colours yellow")
        assert terminal.ask("string") == plain
        y = max(y for y, line in enumerate(terminal.lines) if line.startswith("1 ST"))
        number, _, tile = (terminal.screen.buffer[y][x] for x in range(3))
        assert number.bold and number.bg == "black" and tile.reverse and not number.reverse
    assert "\x1b" not in run(*LOCK, typed=["go", "string"]).stdout


def test_no_color_is_obeyed_and_named():
    with Terminal(*LOCK, NO_COLOR="1") as terminal:
        assert "NO_COLOR is set" in played(terminal, "set colours dark", "go", "string")
        assert not STYLE.search(terminal.raw)
