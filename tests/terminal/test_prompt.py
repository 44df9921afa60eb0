"""The console in a real pseudo-terminal."""

import re
import signal

import pytest

from support import terminal as keys
from support.running import run
from support.terminal import Terminal

RACK = "a a e e i o d g l n p r s t ch en er ing st th"


def test_speech_is_only_appended_with_nothing_spare(parrot):
    terminal = parrot(mode="speech")
    assert terminal.ask("one two") == ["Got one two"]
    assert terminal.ask("") == ["Got one two"]
    assert terminal.lines == ["Hi.", "one two", "Got one two", "Got one two", ""]
    assert terminal.listen(0.7) == ""
    # No colour, no question about the cursor, no hiding of it, and no redrawing.
    assert set(re.findall(r"\x1b.*?[a-zA-Z]|\x08", terminal.raw)) == {"\x1b[?2004h", "\x1b[?2004l"}


def test_each_key_writes_only_itself(parrot):
    terminal = parrot(mode="speech")
    for key in "a b":
        before = terminal.raw
        terminal.type(key)
        terminal.wait_until(lambda before=before: terminal.raw != before)
        assert terminal.raw == before + key


def test_editing_and_history_over_a_line_that_wraps(parrot):
    terminal = parrot(mode="speech", width=20)
    line = "abcdefghij" * 2
    terminal.type(f"{line}klm\x01X\x05{keys.BACKSPACE * 4}")
    terminal.wait_until(lambda: terminal.lines == ["Hi.", "X" + line[:-1], ""])
    assert "".join(terminal.ask("!")).endswith(f"X{line[:-1]}!")
    terminal.type(keys.UP)
    terminal.wait_until(lambda: terminal.lines[-2:] == ["X" + line[:-1], "!"])
    terminal.type(keys.ESCAPE)
    terminal.wait_until(lambda: terminal.prompt_line == "")


def test_lines_typed_ahead_or_pasted_are_each_shown_and_answered_once(parrot):
    terminal = parrot(mode="speech")
    terminal.type("one\rtwo\r\x1b[200~three\r\nfo\x07ur\n\x1b[201~")
    terminal.wait_for("Got fo ur")
    answered = [line for word in ("one", "two", "three", "fo ur") for line in (word, f"Got {word}")]
    assert terminal.lines[1:9] == answered


def test_a_pasted_private_character_is_not_taken_for_a_space(parrot):
    terminal = parrot(mode="speech")
    terminal.type("\x1b[200~set known \uf32b\n\x1b[201~")
    terminal.wait_for("Known I N G")


def test_exploring_keys_send_words_unseen(parrot):
    terminal = parrot(mode="speech")
    terminal.ask("explore")
    pressed = (keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT, keys.TAB, keys.SHIFT_TAB, keys.ESCAPE)
    for key in pressed:
        terminal.press(key)
    words = ("up", "down", "left", "right", "next", "previous", "stop")
    assert terminal.lines[3:-1] == [f"Got {word}" for word in words]
    terminal.type(keys.UP)
    terminal.wait_until(lambda: terminal.prompt_line == "explore", "history again")


def test_six_keys_make_cells_and_can_be_turned_off_in_print(parrot):
    terminal = parrot(mode="screen", six_key=True)
    assert terminal.ask("fd f  sj")[-1] == "Got ⠃⠁ ⠌"
    terminal.ask("set sixkey off")
    assert terminal.ask("fd f")[-1] == "Got fd f"


@pytest.mark.parametrize("mode", ["speech", "braille"])
def test_hiding_wipes_screen_scrollback_history_and_pages(parrot, mode):
    terminal = parrot(mode=mode, cells=12)
    terminal.ask("secret words here")
    hidden = terminal.ask("hide")
    assert "\x1b[3J" in terminal.raw
    terminal.type(keys.BACKSPACE + keys.UP * 3 + "x")
    terminal.wait_until(lambda: terminal.prompt_line.endswith("x"))
    assert terminal.text.split() == [*hidden, "x"]


def test_screen_mode_wraps_at_words_and_follows_a_zoom(parrot):
    terminal = parrot(mode="screen", columns=30)
    assert terminal.ask("abcdefghi " * 3) == ["Got abcdefghi abcdefghi", "abcdefghi"]
    terminal.child.setwinsize(500, 20)
    assert terminal.ask("") == ["Got abcdefghi", "abcdefghi abcdefghi"]
    assert (terminal.prompt_line, terminal.screen.cursor.x) == (">", 2)


def test_modes_switch_at_once(parrot):
    terminal = parrot(mode="speech")
    terminal.ask("set mode braille")
    assert terminal.ask("a") == ["⠛⠕⠞⠀⠁"] == [terminal.prompt_line]
    terminal.ask("set mode screen")
    assert (terminal.ask("a"), terminal.prompt_line) == (["Got a"], ">")


def test_a_dumb_terminal_gets_plain_lines(parrot):
    terminal = parrot({"TERM": "dumb"}, mode="braille", cells=12)
    terminal.enter("abcde fghij")
    terminal.wait_for("⣿")
    terminal.enter()
    terminal.wait_until(lambda: terminal.prompt_line == "⠋⠛⠓⠊⠚")
    terminal.type(keys.CTRL_D + "\r")
    assert terminal.wait_to_end() == 0
    assert "\x1b" not in terminal.raw and "⠃⠽⠑⠲" in terminal.text


@pytest.mark.parametrize("way", [keys.CTRL_C, keys.CTRL_D, signal.SIGTERM, signal.SIGINT])
def test_every_way_of_leaving_is_polite_and_restores_the_terminal(parrot, way):
    terminal = parrot(mode="speech")
    if isinstance(way, str):
        terminal.type(way)
    else:
        terminal.child.kill(way)
    terminal.wait_for("Bye.")
    assert terminal.wait_to_end() == 0
    assert terminal.lines == ["Hi.", "Bye.", ""]
    assert terminal.child.getecho()


def test_a_closed_terminal_saves_as_quitting_does(data_folder):
    def last_entry():
        newest = max((data_folder / "games").glob("*.jsonl"), key=lambda p: p.stat().st_mtime_ns)
        return re.sub(r"[\d.]+", "", newest.read_text().splitlines()[-1])

    run("lock", "--rack", RACK, typed=["go", "string", "quit"])
    after_quitting = last_entry()
    with Terminal("lock", "--rack", RACK, "--mode", "speech") as terminal:
        terminal.ask("go")
        terminal.ask("string")
        assert last_entry() != after_quitting
        terminal.child.ptyproc.fileobj.close()
        assert terminal.child.wait() == 0
    assert last_entry() == after_quitting


def test_a_clock_warning_in_mid_word_leaves_the_typing_intact():
    game = ("lock", "--rack", RACK, "--mode", "speech")
    laid = run(*game, "--untimed", typed=["go", "string"]).stdout.splitlines()[2]
    with Terminal(*game, "--minutes", 61 / 60) as terminal:
        terminal.wait_for_prompt()
        terminal.type("go\rstr")
        terminal.wait_until(lambda: terminal.prompt_line == "str", "the typing")
        terminal.wait_until(lambda: "1 minute" in terminal.lines[-2], "the warning")
        terminal.wait_until(lambda: (terminal.prompt_line, terminal.screen.cursor.x) == ("str", 3))
        assert terminal.ask("ing") == [laid]


def test_a_narrow_terminal_crops_the_board_with_no_setting():
    rack = "s t r a w b e r r y i n g s"
    with Terminal("lock", "--rack", rack, "--strict", "--mode", "screen", columns=25) as terminal:
        terminal.ask("go")
        board = terminal.ask("put strawberryings at 1 1 across")
        assert any(re.search(r"of 14 columns", line) for line in board), board
        terminal.ask("board")
        assert max(map(len, terminal.written.splitlines()[-6:])) <= 25


def test_the_first_question_wraps_at_words_in_a_narrow_terminal():
    with Terminal() as wide, Terminal(columns=25) as narrow:
        for terminal in (wide, narrow):
            terminal.wait_for_prompt()
        assert len(narrow.lines) > 1 and narrow.text.split() == wide.text.split()
