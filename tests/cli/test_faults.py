"""Whatever goes wrong around a game, the player gets a sentence and loses nothing answered."""

import ctypes
import os
import signal
import subprocess
import sys
from random import Random

import psutil
import pytest

from rigs.base import wait_until
from support.games.lock import OPENING, RACK
from support.killing import kill_at_random
from support.running import DOTWORDS, refusal, run
from support.terminal import CTRL_C, Terminal

GAME = ("lock", "--untimed", "--rack", RACK)
SAVED = "Saved. Choose resume to carry on.\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX limits or signals")


def started(*arguments, **options):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*DOTWORDS, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8", **options
    )


def ask(game, line):
    game.stdin.write(f"{line}\n")
    game.stdin.flush()
    return game.stdout.readline().strip()


@pytest.mark.parametrize("seed", range(6))
def test_a_killed_game_resumes_with_every_answered_move(seed, data_folder):
    answered, kept = kill_at_random(data_folder, Random(seed))
    assert answered <= kept <= answered + 1


@pytest.mark.skipif(sys.platform != "linux", reason="A file size limit stands in for a full disk")
def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(data_folder):
    import resource

    with started(*GAME) as game:
        game.stdout.readline()
        ask(game, "go")
        ask(game, "string")
        room = next(data_folder.glob("games/*")).stat().st_size + 20
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        assert ask(game, "rain") == "The game cannot be saved: the disk is full."
        assert ask(game, "score") == "6 points."
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert ask(game, "rain") == "rain down from string. 14 left."
        game.kill()
    assert run("resume").stdout.startswith("2 words: string, rain.")


def test_a_data_folder_that_cannot_be_written_is_named_and_the_game_is_played(tmp_path):
    (tmp_path / "file").write_text("")
    typed = ["go", *OPENING, "set brief", "score"]
    done = run(*GAME, typed=typed, DOTWORDS_HOME=str(tmp_path / "file" / "data"))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("This game will not be saved.")
    assert "lasts only until you quit" in done.stdout and "21 points." in done.stdout
    assert "Saved" not in done.stdout


def test_damaged_settings_are_reported_once(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_bytes(b"\0\0{")
    assert run(*GAME).stdout.startswith("Your settings were damaged")
    assert "damaged" not in run(*GAME).stdout


def test_a_message_about_settings_never_gets_into_json(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text('{"format": 99}')
    done = run("braille", "--json", "a")
    assert done.stdout == '{"text":"a","cells":"⠁","signs":[]}\n'
    assert "newer Dotwords" in done.stderr


def test_two_copies_cannot_open_one_save():
    with started(*GAME) as game:
        game.stdout.readline()
        assert "open in another copy" in refusal("resume")
        assert ask(game, "go").startswith("Begin.")


def test_a_closed_pipe_ends_the_game_quietly():
    with started(*GAME) as game:
        game.stdout.readline()
        ask(game, "go")
        game.stdout.close()
        game.stdin.write("string\n")
        game.stdin.flush()
        assert (game.wait(60), game.stderr.read()) == (0, "")
    assert run("resume").stdout.startswith("1 word: string.")


@posix_only
def test_an_interrupt_from_a_script_saves_and_leaves_politely():
    with started(*GAME) as game:
        game.stdout.readline()
        ask(game, "go")
        game.send_signal(signal.SIGINT)
        assert game.wait(60) == 0
        assert (game.stdout.read(), game.stderr.read()) == (SAVED, "")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can aim a signal at one thread")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_that_the_thread_reading_input_takes_still_ends_the_game(number):
    with started(*GAME) as game:
        game.stdout.readline()
        ask(game, "go")
        reader = max(thread.id for thread in psutil.Process(game.pid).threads())
        wait_until(lambda: psutil.Process(game.pid).status() == "sleeping", "the loop to rest")
        assert ctypes.CDLL(None).tgkill(game.pid, reader, number) == 0
        assert (game.wait(60), game.stdout.read()) == (0, SAVED)


@posix_only
def test_an_interrupt_puts_saved_under_the_fingers_though_pages_are_unread():
    with Terminal(*GAME, "--mode", "braille", "--cells", "20") as terminal:
        terminal.ask("go")
        terminal.child.kill(signal.SIGINT)
        assert terminal.wait_to_end() == 0
        go, after = terminal.text.rsplit("⠎⠁⠧⠫", 1)
        assert go.endswith("\n") and not after.strip("⠲\n")


def test_ctrl_c_saves_and_leaves_politely():
    with Terminal(*GAME, "--mode", "speech") as terminal:
        terminal.ask("go")
        terminal.ask("string")
        terminal.type("ra" + CTRL_C)
        assert terminal.wait_to_end() == 0
        assert "Saved." in terminal.text and "Traceback" not in terminal.text
    assert run("resume").stdout.startswith("1 word: string.")
