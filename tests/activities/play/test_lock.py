import re

import pytest

from support.games.lock import OPENING, RACK
from support.running import refusal, run

GAME = ("lock", "--untimed", "--rack", RACK)


def test_the_model_game_through_a_pipe_is_saved_resumed_and_replayed():
    first = run(*GAME, typed=["go", *OPENING[:2]])
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout.endswith("14 left.\nSaved. Choose resume to carry on.\n")
    assert refusal("replay") == "There is no finished game."
    assert "is not finished" in refusal("replay", "1")
    second = run("resume", typed=[*OPENING[2:], "done", "quit"]).stdout
    assert (
        second.startswith("2 words: string, rain.\n14 tiles.")
        and "\nGame over. 21 points.\n" in second
    )
    assert refusal("resume") == "There is no unfinished game."
    replayed = run("replay", typed=["", "", "words", "back", "rain", "last", "next"]).stdout
    assert replayed.splitlines()[2:8] == [
        "string across. 17 left.",
        "rain down from string. 14 left.",
        "2 words: string, rain.",
        "string across. 17 left.",
        "You are only watching. Type help.",
        "Game over. 21 points.",
    ]


def test_another_game_can_be_picked():
    run(*GAME, typed=["go", "top"])
    run(*GAME, typed=["go", "rain"])
    assert re.findall(r"^\d", run("resume", "--list").stdout, re.M) == ["2", "1"]
    assert run("resume", "1").stdout.startswith("1 word: top.")
    assert "no saved game called ." in refusal("resume", ".")
    assert "no game 7" in refusal("resume", "7")


def test_a_student_finds_the_table_that_they_hosted():
    run("student", "add", "Mia")
    hosting = ("host", "lock", "--players", 1, "--name", "Mia", "--port", 0, "--student", "Mia")
    run(*hosting, typed=["go", "quit", "1"])
    assert run("resume", "--list", "--student", "Mia").stdout.startswith("1, Lock Letters")
    assert "Address:" in run("resume", "1", "--student", "Mia", typed=["quit", "1"]).stdout


def test_the_same_seed_gives_the_same_deal():
    deals = [run("lock", "--seed", seed, typed=["go"]).stdout for seed in (5, 5, 6)]
    assert deals[0] == deals[1] != deals[2]


def test_piped_braille_prints_every_page_and_only_cells():
    lines = run(*GAME, "--mode", "braille", "--cells", "20", typed=["go"]).stdout.splitlines()
    assert len(lines) >= 5 and all(re.fullmatch("[\u2800-\u28ff]{1,19}", line) for line in lines)


def test_screen_mode_draws_the_board_after_each_move():
    drawn = run("--mode", "screen", *GAME, typed=["go", "string", "rain"]).stdout
    assert "  1   2   3\n1 st  r   ing\n  ⠌   ⠗   ⠬\n2 .   A   .\n      ⠁\n" in drawn


def test_screen_mode_shows_the_rack_once():
    assert run("--mode", "screen", *GAME, typed=["go"]).stdout.count("ing⠬") == 1


def test_a_setting_changed_in_a_game_lasts_and_a_flag_does_not():
    run(*GAME, "--mode", "screen", typed=["set brief"])
    assert "\nstring across. 17.\n" in run(*GAME, typed=["go", "string"]).stdout


def test_a_rematch_has_the_same_opponents_and_a_personal_best_is_noticed():
    typed = ["go", "dog", "done", "rematch", "players", "go", "dogs", "done"]
    played = run(*GAME, "--bots", "2", "--level", "medium", typed=typed).stdout
    assert "2, Fox, medium computer. 3, Owl, medium computer." in played
    assert "A personal best, up from 3." in played


def test_input_that_is_not_utf_8_is_only_nonsense():
    played = run(*GAME, typed=b"\xef\xbb\xbfgo\r\n\xff\xfe\x00\r\nstring\r\n")
    assert played.returncode == 0 and "string across." in played.stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bots", "8"], "from 0 to 7"),
        (["--minutes", "nan"], "give a number"),
        (["--minutes", "0"], "give a number"),
        (["--minutes", "2", "--untimed"], "cannot go with"),
        (["--rack", "a zz"], "--rack: zz is not a letter or a UEB sign."),
        (["--rack", ""], "--rack: there are no tiles."),
        (["--box", "huge"], "no box or file called huge"),
        (["--student", "Nobody"], "Nobody"),
        (["--cells", "2"], "from 12 to 80"),
    ],
)
def test_a_bad_flag_is_one_sentence(flags, cause, data_folder):
    assert cause in refusal("lock", *flags)
    assert not list(data_folder.glob("games/*"))
