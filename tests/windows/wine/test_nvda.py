"""accessible-output2's real NVDA output, with a recorder in place of NVDA's library."""

import subprocess
from pathlib import Path

import psutil
import pytest

from dotwords.braille.cells import is_cells

from rigs.base import whole_lines
from support.games.lock import OPENING, RACK
from support.terminal import CTRL_C
from support.wine import PYTHON, Console, piped, windows_path

GAME = ("lock", "--untimed", "--rack", RACK)
MOVES = ("go", *OPENING)
LIBRARY = "Lib/site-packages/accessible_output2/lib/nvdaControllerClient64.dll"
WATCHED = {"nvdacontrollerclient64.dll", "sapi.dll"}
# Dotwords believes that NVDA runs only if it has its window.
WINDOW = """
import sys, win32gui
kind = win32gui.WNDCLASS()
kind.lpszClassName, kind.lpfnWndProc = "wxWindowClassNR", {}
win32gui.CreateWindow(win32gui.RegisterClass(kind), "NVDA", 0, 0, 0, 0, 0, 0, 0, 0, None)
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture(scope="module", autouse=True)
def recorder():
    source, library = Path(__file__).with_name("nvda_recorder.c"), PYTHON.parents[1] / LIBRARY
    real = library.read_bytes()
    subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", library, source], check=True)
    yield
    library.write_bytes(real)


@pytest.fixture
def nvda(tmp_path, monkeypatch):
    """Gives the texts of one kind of call, so far."""
    monkeypatch.setenv("NVDA_RECORD", windows_path(tmp_path / "record"))
    monkeypatch.setenv("NVDA_GONE", windows_path(tmp_path / "gone"))

    def calls(kind):
        lines = (line.partition("\t") for line in whole_lines(tmp_path / "record"))
        return [text for call, _, text in lines if call == kind]

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["wine", PYTHON, "-c", WINDOW], **pipes) as window:
        assert window.stdout.readline()
        yield calls


def play(console, heard):
    """Each move waits for its answer, since a quick typist would cut braille pages short."""
    console.wait_until(heard, "the greeting")
    console.wait_for_prompt()
    for move in MOVES:
        before = len(heard())
        console.type(f"{move}\r")
        console.wait_until(lambda: len(heard()) > before, f"the answer to {move}")  # noqa: B023
    console.listen(0.5)


def answers():
    """As piped play gives them, on one line each, without the greeting and the farewell."""
    return piped(*GAME, typed=MOVES).splitlines()[1:-1]


def libraries_in_use():
    """By this test's programs, which Wine does not leave as our children."""
    return {
        Path(part.path).name.lower()
        for process in psutil.process_iter(["cmdline", "cwd"])
        if process.info["cwd"] == str(Path.cwd()) and "dotwords" in (process.info["cmdline"] or ())
        for part in process.memory_maps()
    }


def test_both_mode_prints_the_speech_and_sends_each_page_once(nvda):
    with Console(*GAME, "--mode", "both", "--cells", 20, columns=200) as console:
        play(console, lambda: nvda("braille"))
        printed = [line for line in console.lines[1:] if line and line not in MOVES]
        felt = [page.rstrip("⠀⣿") for page in nvda("braille")]  # Less the sign that more follows.
    assert printed == answers() and not nvda("speak")
    pages = piped(*GAME, "--mode", "braille", "--cells", 20, typed=MOVES).splitlines()
    assert len(felt) == len(set(felt)) == 1 + len(MOVES)
    assert felt == [page for page in pages if page in felt]


@pytest.mark.parametrize("mode", ["speech", "both"])
def test_the_reader_as_speaker_gets_each_answer_once_and_none_is_printed(nvda, mode):
    piped(*GAME, typed=["set speaker reader"])
    with Console(*GAME, "--mode", mode) as console:
        play(console, lambda: nvda("speak"))
        libraries = libraries_in_use()
    assert nvda("speak")[1:] == answers()
    assert [line for line in console.lines if line] == list(MOVES)
    assert len(nvda("braille")) == (1 + len(MOVES) if mode == "both" else 0)
    assert all(map(is_cells, nvda("braille")))
    assert libraries & WATCHED == {"nvdacontrollerclient64.dll"}


def test_when_nvda_stops_answers_are_printed_and_sapi_is_left_alone(nvda, tmp_path):
    piped(*GAME, typed=["set speaker reader"])
    with Console(*GAME, "--mode", "both") as console:
        console.wait_until(lambda: nvda("speak") and nvda("braille"), "the greeting")
        (tmp_path / "gone").touch()
        console.say("go\r", "stopped answering")
        console.wait_for("Begin.")
        console.say("string\r", "string across.")
        assert libraries_in_use() & WATCHED == {"nvdacontrollerclient64.dll"}
        console.type(CTRL_C)
        assert console.wait_to_end() == 0
    assert console.text.count("stopped answering") == 1 and len(nvda("speak")) == 1
