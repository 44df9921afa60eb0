"""Whole games in Wine's console, through prompt_toolkit."""

import re
import shutil
import signal
import subprocess
from pathlib import Path

from rigs.base import wait_until
from support.games.lock import OPENING, RACK
from support.games.logic import AUTHOR_FILE, AUTHOR_FILL
from support.running import run
from support.terminal import BACKSPACE, CTRL_C, DOWN, ESCAPE, LEFT, RIGHT, UP
from support.wine import DOTWORDS, PYTHON, Console, piped, windows_path

GAME = ("lock", "--untimed", "--rack", RACK)
SPEECH = ("--mode", "speech")
WORKBOOK = Path(__file__).parents[2] / "data/word-lists/title-rows.xlsx"


def test_lock_letters_by_speech_shows_just_what_linux_prints(tmp_path):
    typed = ["go", *OPENING, "done"]
    expected = run(*GAME, typed=typed, DOTWORDS_HOME=str(tmp_path / "linux")).stdout
    assert piped(*GAME, typed=typed, program=(*DOTWORDS, *SPEECH)) == expected
    with Console(*GAME, *SPEECH, columns=200, DOTWORDS_HOME=windows_path(tmp_path)) as console:
        console.say("go\r", "Begin.")
        for word in OPENING:
            console.say(f"{word}\r", "left.")
        console.say("done\r", "21 points")
        console.say("quit\r", "Thanks")
        assert console.wait_to_end() == 0
    assert [it for it in console.lines if it not in ("", "quit", *typed)] == expected.splitlines()
    assert "\x1b[?2004" not in console.raw  # This console would print an escape code.


def test_lock_letters_by_braille_keeps_each_page_on_the_prompt_line():
    flags = (*GAME, "--mode", "braille", "--cells", 20)
    pages = piped(*flags, typed=["go", "string", "⠗⠁⠊⠝"]).splitlines()
    with Console(*flags) as console:

        def feel(keys, page):
            console.type(keys)
            console.wait_until(lambda: console.prompt_line.rstrip("⠀⣿") == page, page)

        console.wait_for_prompt()
        begin = next(at for at, page in enumerate(pages) if page.startswith("⠆⠛⠔"))
        feel("go\r", pages[begin])
        feel("\r", pages[begin + 1])
        feel(BACKSPACE, pages[begin])
        for typed, start in (("string\r", "⠌⠗⠬"), ("⠗⠁⠊⠝\r", "⠗⠁⠔")):
            feel(typed, next(page for page in pages if page.startswith(start)))


def test_editing_history_exploring_and_a_line_that_wraps():
    with Console(*GAME, *SPEECH, columns=40) as console:
        console.say("go\r", "Begin.")
        console.say("x" * 50, "x" * 40)
        console.type(ESCAPE * 2)  # Wine waits to see what follows the first.
        console.wait_until(lambda: "xx" not in console.text, "an empty line")
        console.say(f"strngx{BACKSPACE}{LEFT}{LEFT}i\r", "string across. 17 left.")
        console.say(UP, "string")
        console.say(f"{DOWN}explore\r", "S T")
        console.say(RIGHT + RIGHT, "I N G")
        console.say(CTRL_C, "Saved.")
        assert console.wait_to_end() == 0


def test_pasted_lines_are_played_one_by_one():
    with Console(*GAME, *SPEECH) as console:
        console.say("go\rstring\rrain\r", "14 left.")


def test_a_console_with_no_editor_reads_cells_too():
    with Console(*GAME, *SPEECH, TERM="dumb") as console:
        console.say("go\r", "Begin.")
        console.say("⠗⠁⠊⠝\r", "rain across.")


def test_the_authors_puzzle_by_speech_and_by_braille():
    for mode, answer, ending in (("speech", "filled.", "13 points"), ("braille", "⠼", "⠼⠁⠉")):
        with Console("puzzle", windows_path(AUTHOR_FILE), "--mode", mode) as console:
            for line in AUTHOR_FILL:
                console.say(f"{line}\r", answer)
            console.say("done\r", ending)


def test_a_logic_match_against_the_computer_hides_the_grid():
    with Console("logic", "--seed", 2, *SPEECH) as console:
        console.say("q\r", "Fox")
        console.say("board\r", "Row 1")
        console.say("auto\r", "ive")
        console.type("give q 2 2\r")
        console.wait_for("The grid is hidden")
        assert "Row 1:" not in "\n".join(console.screen.display) and "[3J" not in console.text
        console.say("done\r", "Finish with 1 of 16")
        console.say("yes\r", "Fox wins.")


def test_computer_players_think_in_a_process_that_ends_with_the_game():
    listing = (
        "import psutil; print([p.nice().name for p in psutil.process_iter(['cmdline'])"
        " if 'dotwords.conversation.thinker' in (p.info['cmdline'] or ())])"
    )

    def thinkers():
        return piped("-c", listing, program=("wine", PYTHON)).strip()

    with Console("lock", "--minutes", 1, "--bots", 2, "--level", "hard", *SPEECH) as console:
        console.say("go\r", "Begin.")
        wait_until(lambda: "BELOW_NORMAL" in thinkers(), "a thinker", 60)
        console.child.kill(signal.SIGKILL)
        wait_until(lambda: thinkers() == "[]", "no thinker")


def test_one_copy_holds_a_save_until_it_is_killed():
    def resumed():
        return subprocess.run([*DOTWORDS, "resume"], input="", capture_output=True, text=True)

    with Console(*GAME, *SPEECH) as console:
        console.say("go\r", "Begin.")
        console.say("string\r", "left.")
        assert "open in another copy" in resumed().stderr
        console.child.kill(signal.SIGKILL)
        assert wait_until(lambda: resumed().stdout, "the save").startswith("1 word: string.")


def test_host_and_join():
    code = ("--code", "red fox hat")
    with Console("host", *GAME, "--port", 0, *code, "--name", "Zoë", *SPEECH) as host:
        address = host.wait_until(lambda: re.search(r"127\.0\.0\.1:\d+\n", host.text))[0].strip()
        with Console("join", address, *code, "--name", "Ben", *SPEECH) as guest:
            guest.wait_for("Zoë")
            host.wait_for_prompt()
            host.type("go\r")
            guest.say("go\r", "Begin.")
            host.wait_for("Begin.")
            guest.say("string\r", "17 left.")
            guest.child.kill(signal.SIGKILL)
        with Console("join", address, *code, "--name", "Ben", *SPEECH) as guest:
            guest.say("score\r", "6 points")
            host.type(CTRL_C)
            assert host.wait_to_end() == 0
            guest.wait_for("The host has stopped.")
    assert "Traceback" not in host.text + guest.text


def test_from_a_workbook_to_a_lesson_and_a_brf(tmp_path):
    workbook = shutil.copy(WORKBOOK, tmp_path / "Liste d'été 李.xlsx")

    def prepare(run_it, spell):
        run_it("student", "add", "Zoë 李", "--knows", "the and st")
        run_it("lesson", "new", "Été", "--words", spell(workbook), "--student", "Zoë 李")
        run_it("export", "Été", "--out", spell(tmp_path / f"{spell.__name__} é 李.brf"))
        return (tmp_path / f"{spell.__name__} é 李.brf").read_bytes()

    on_linux = prepare(lambda *it: run(*it, DOTWORDS_HOME=str(tmp_path / "linux")), str)
    assert prepare(piped, windows_path) == on_linux and b"\r\n,/RING\r\n" in on_linux
    assert piped("export", "Été") == on_linux.decode().replace("\r\n", "\n")
    with Console("lesson", "play", "Été", *SPEECH) as console:
        console.say("go\r", "Build:")
        console.say("then\r", "then across.")


def test_ctrl_c_away_from_the_prompt_saves_and_leaves_politely():
    with Console(*GAME, *SPEECH, TERM="dumb") as console:  # Here it is a signal, and not a key.
        console.say("go\r", "Begin.")
        console.say(CTRL_C, "Saved.")
        assert console.wait_to_end() == 0
