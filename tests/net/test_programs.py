"""`dotwords host` and `dotwords join`, as real processes."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from dotwords.table.engine import terms

from support.hosting import CODE, RACK, programs
from support.running import refusal, run

GAME = ("--untimed", "--rack", RACK, "--seed", 3)
TABLE = ("--port", 0, "--code", CODE)
FROZEN = Path(__file__).parent.parent / "data" / "frozen"


@pytest.fixture
def start():
    with programs() as start:
        yield start


def seat(port, name="Ann"):
    return "join", f"127.0.0.1:{port}", "--code", CODE, "--name", name


@pytest.mark.parametrize("mode", ["speech", "braille", "screen"])
def test_the_same_lines_give_the_same_transcript_here_and_over_the_network(start, mode, tmp_path):
    lines = (
        *("string", "go", "string", "rain", "⠮⠝", "path", "top", "score", "chest", "2", "undo"),
        *("trash g", "board", "zzz", "x" * 5000, "pause", "go", "", "set cells 14", "explore"),
        *("down", "stop", "help rack", "players", "again"),
    )
    here = run("lock", *GAME, "--mode", mode, typed=lines, DOTWORDS_HOME=str(tmp_path / "here"))
    host = start("host", *GAME, *TABLE, stdin=subprocess.DEVNULL)
    guest_home = tmp_path / "guest"
    there = run(
        *seat(host.port(), "Player"), "--mode", mode, typed=lines, DOTWORDS_HOME=str(guest_home)
    )
    assert (there.returncode, there.stderr) == (0, "")
    assert len(here.stdout.splitlines()) > len(lines)
    assert there.stdout.splitlines()[:-1] == here.stdout.splitlines()[:-1]  # But for the goodbye.
    assert '"cells": 14' in (guest_home / "settings.json").read_text()


def test_a_killed_host_carries_on_with_every_answered_move(start, data_folder):
    command = ("host", "lock", *GAME, "--port", 0)
    host = start(*command, stdin=subprocess.DEVNULL)
    port, code = host.port(), host.says("Code: (.*)")[1]
    host.says("this computer only")
    ann, ben = (start("join", port, "--code", code.upper(), "--name", n) for n in ("Ann", "Ben"))
    ben.types("go", "Ready|Begin")
    ann.types("go", "Begin")
    ann.types("string", "string across")
    ben.types("top", "top across")
    ben.kill()
    host.kill()
    ann.says("Connection lost")
    ann.process.stdin.write("rain\n")
    ann.process.stdin.flush()

    host = start(*command, stdin=subprocess.DEVNULL)
    assert (host.port(), host.says("Code: (.*)")[1]) == (port, code)
    ann.says("rain down from string")
    back = run(
        "join", typed=[f"127.0.0.1:{port}", "no such code", code, "ben", "words", "done", "1"]
    )
    assert "That code is wrong" in back.stdout and "top" in back.stdout
    ann.types("done\n1", "You win with 10 points")
    assert ann.ends() == 0
    host.says("Game over. Ann wins with 10 points. Ben, 3 points.")
    assert host.ends() == 0
    assert len(list(data_folder.glob("games/*.jsonl"))) == 1


def test_a_host_that_quit_starts_afresh_and_resume_brings_back_the_table(start):
    command = ("host", "lock", *GAME, *TABLE, "--name", "Lee")
    host = start(*command)
    port = host.port()
    ann = start(*seat(port))
    ann.types("go", "Ready")
    host.types("go", "Begin")
    host.types("string", "string across")
    host.types("quit", "Saved")
    ann.says("The host has stopped")
    assert (host.ends(), ann.ends()) == (0, 0)

    assert "Carrying on" not in run(*command, typed=["quit"]).stdout
    host = start("resume")
    port = host.port()
    host.says("string")
    assert "20 tiles" in run(*seat(port)).stdout
    assert "already at the table" in refusal(*seat(port, "lee"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a polite signal")
def test_a_host_with_no_input_stops_when_it_is_told_to(start):
    host = start("host", *TABLE, stdin=subprocess.DEVNULL)
    assert "Type go" in run(*seat(host.port())).stdout
    host.process.terminate()
    assert host.ends() == 0


def test_a_lesson_is_hosted(start, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("string\nrain\n")
    assert run("lesson", "new", "week", "--words", words).returncode == 0
    host = start("host", "--lesson", "week", *TABLE)
    assert "string across" in run(*seat(host.port()), typed=["go", "string"]).stdout


def test_refusals_are_one_sentence(start):
    port = start("host", *TABLE).port()
    assert "code is wrong" in refusal("join", port, "--code", "blue fox hat", "--name", "Ann")
    assert "in use" in refusal("host", "--port", port)
    assert "--size is only for" in refusal("host", "lock", "--size", 5)
    assert "at most 8 seats" in refusal("host", "lock", "--players", 8, "--bots", 1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert "No table answers" in refusal(*seat(silent.getsockname()[1]))


def test_a_game_whose_terms_are_damaged_opens_with_a_new_code(start, data_folder):
    run("lock", *GAME, typed=["go", "string"])
    (log,) = data_folder.glob("games/*.jsonl")
    terms.find_path_beside(log).write_text("{")
    host = start("resume")
    port, code = host.port(), host.says("Code: (.*)")[1]
    host.says("damaged")
    assert "string" in run("join", port, "--code", code, "--name", "Player").stdout


def test_the_frozen_terms_still_open():
    kept = terms.load(FROZEN / "table.jsonl")
    assert (kept.port, kept.code, kept.lan, kept.host_name) == (8642, CODE, False, "Lee")
    assert list(kept.digests) == ["Ann"]


@pytest.mark.parametrize("lines", [(), ("rematch",)], ids=["result", "lobby"])
@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_a_restart_between_games_keeps_the_code_until_the_host_quits(start, lines, stop):
    def open_table():
        host = start("host", "lock", *GAME, "--players", 1, "--port", 0)
        return host, host.port(), host.says("Code: (.*)")[1]

    host, port, code = open_table()
    ann = start("join", port, "--code", code, "--name", "Ann")
    ann.types("go", "Begin")
    ann.types("done\n1", "Game over")
    for line in lines:
        ann.types(line, "Rematch")
    getattr(host.process, stop)()
    host.process.wait()
    host, _, again = open_table()
    assert again == code
    host.types("quit", "Table closed")
    assert host.ends() == 0 and open_table()[2] != code
