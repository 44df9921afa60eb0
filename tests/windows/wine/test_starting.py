"""Dotwords.bat and play.py, when something is not as it should be."""

import shutil
import subprocess

import pytest

from support.wine import COPY, PYTHON, Console, piped, windows_path

BATCH = ("wine", "cmd", "/c", "Dotwords.bat")


def holds_the_window(console, reason):
    console.wait_for("Press Enter to close.")
    assert reason in console.text.replace("\n", "") and "Traceback" not in console.text
    console.wait_for_prompt()
    console.type(" ")
    console.listen(1)
    assert not console.has_ended
    console.type("\r")
    assert console.wait_to_end()


def test_the_first_run_asks_how_you_read_and_keeps_it_in_the_profile(monkeypatch):
    data = PYTHON.parents[2] / ".dotwords"
    for folder in (data, data.parent / "AppData/Local/dotwords"):
        shutil.rmtree(folder, ignore_errors=True)
    monkeypatch.delenv("DOTWORDS_HOME")
    monkeypatch.chdir(COPY)
    with Console(program=BATCH) as console:
        console.say("1\r", "tutorial")
        assert "Setting up" not in console.text and (data / "settings.json").exists()
    assert not (COPY / ".venv").exists()


@pytest.mark.parametrize("name", ["Dotwords.bat", "play.py"])
def test_opened_inside_the_zip_file(tmp_path, name):
    shutil.copy(COPY / name, tmp_path)  # File Explorer extracts only the file that is opened.
    program = BATCH if name == "Dotwords.bat" else ("wine", str(PYTHON), name)
    with Console(program=program, columns=200) as console:
        holds_the_window(console, "ZIP file")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a program on the PATH that only exits with a status, as an unfit Python would."""
    monkeypatch.setenv("WINEPATH", windows_path(tmp_path))
    monkeypatch.chdir(COPY)

    def build(name, status):
        compiler = ["x86_64-w64-mingw32-gcc", "-xc", "-", "-o", tmp_path / name]
        subprocess.run(compiler, input=f"int main() {{ return {status}; }}", text=True, check=True)

    return build


def test_an_old_python_and_the_stores_link_are_passed_over(stand_in):
    stand_in("py.exe", 3)
    stand_in("python.exe", 9009)
    assert piped("--version", program=BATCH).startswith("Dotwords ")


def test_no_python_but_the_stores_link(stand_in, tmp_path):
    stand_in("python.exe", 9009)
    (tmp_path / "new.bat").write_bytes(b"@set LOCALAPPDATA=C:\\none\r\n@Dotwords.bat\r\n")
    with Console(program=(*BATCH[:-1], windows_path(tmp_path / "new.bat")), columns=200) as console:
        holds_the_window(console, "needs Python 3.11")


def test_a_refusal_by_the_game_stays_on_the_screen(monkeypatch):
    monkeypatch.chdir(COPY)
    with Console("nonsense", program=BATCH) as console:
        holds_the_window(console, "no command called nonsense")


def test_set_up_with_no_package_index(tmp_path):
    play = f"""
import os, runpy, sys
os.environ.update(USERPROFILE={windows_path(tmp_path)!a}, PIP_NO_INDEX="1")
sys.path.insert(0, {windows_path(COPY)!a})
runpy.run_module("play")
"""
    pipes = {"input": b"", "capture_output": True, "timeout": 600}
    said = subprocess.run(["wine", PYTHON, "-c", play], **pipes).stderr.decode().splitlines()
    assert len(said) == 3 and said[1].startswith("Set-up failed:")
    assert said[2].startswith("Check the internet connection")
