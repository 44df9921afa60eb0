import shutil
from pathlib import Path

import pytest

from support.games.logic import AUTHOR, AUTHOR_FILE, AUTHOR_FILL, AUTHOR_GRID
from support.running import refusal, run
from support.terminal import UP, Terminal

FROZEN = Path(__file__).parents[2] / "data" / "frozen"
PASTED = [line for line in AUTHOR_FILE.read_text(encoding="utf-8").splitlines() if line[1:2] == ":"]
STARTERS = ["give e 4 1"] * 2


def test_the_authors_example_at_one_keyboard_from_his_list_as_it_is():
    typed = ["l 1 1", *AUTHOR_GRID[1:], "make", *PASTED, *STARTERS, "clue e", *AUTHOR_FILL]
    typed += ["g 2 2", "check d a", "done", "done"]
    done = run("logic", "--players", 2, "--helped", "--seed", 1, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    rest = done.stdout
    for expected in (
        *("Begin.", "L, row 1 column 1.", "Needs D, K, M.", "make has no D."),
        *("A, mocked. 15 to go.", "C, dark gods. 13", "Our list lacks quag"),
        *(
            "E given, row 4 column 1.",
            "The grid is hidden",
            "E, mined, M I N E D.",
            "Row 4 set. 4 filled.",
        ),
        *("Row 3 set. 8 filled.", "9 filled.", "Row 1 set. 13 filled.", "No. G is not in mocked"),
        *("D is in mocked", "Player 1 wins.", "13 points. Best possible: 14."),
    ):
        assert expected in rest
        rest = rest.partition(expected)[2]


def test_a_seed_repeats_a_match_against_the_computer():
    typed = ["go", "q", "auto", "clues", "give q 2 2", "done", "board fox"]
    first, second = (run("logic", "--size", 5, "--seed", 2, typed=typed).stdout for _ in range(2))
    assert first == second
    assert "Fox wins. You have 1 point." in first and "Row 5" in first


def test_resume_keeps_the_grid_hidden_and_the_turn_where_it_was(tmp_path):
    def resumed(grid, fill):
        home = {"DOTWORDS_HOME": str(tmp_path / grid)}
        typed = [*grid, *AUTHOR.clues.values(), *STARTERS, *fill, "done", "m 3 1"]
        run("logic", "--players", 2, "--seed", 1, typed=typed, **home)
        typed = ["again", "news", "more", "board", "undo", "undo", "board original", "board 1"]
        return run("resume", typed=typed, **home).stdout, run("replay", **home).returncode

    heard, replay_status = resumed(AUTHOR_GRID, AUTHOR_FILL)
    assert "Player 2: Fill your grid. 2 of 16 filled." in heard
    assert replay_status == 2
    assert (heard, 2) == resumed(AUTHOR_GRID[::-1], ["z 1 1"])


def test_hiding_clears_a_real_terminal_and_its_history():
    with Terminal("logic", "--players", 2, "--mode", "speech") as terminal:
        assert "Row 1: Q" in "\n".join([*terminal.ask("q 1 1"), *terminal.ask("board")])
        for line in ("auto", "give q 2 2", "give q 3 3"):
            terminal.ask(line)
        terminal.wait_for("The grid is hidden")
        terminal.type(UP * 9 + "!")
        terminal.wait_for("!")
        assert "\x1b[3J" in terminal.raw
        assert not any(secret in terminal.text for secret in ("Row 1", "row 1", "q 1 1", "auto"))


def test_a_frozen_match_still_resumes(data_folder):
    (data_folder / "games").mkdir(parents=True)
    shutil.copy(FROZEN / "logic-match.jsonl", data_folder / "games" / "00001-logic.jsonl")
    heard = run("resume", typed=["done"]).stdout
    assert "Player 1 wins. Player 1: 13 points. Best possible: 14. Player 2 forfeits." in heard


@pytest.mark.parametrize("flag", [("--size", 3), ("--players", 3), ("--level", "fiendish")])
def test_a_bad_flag_is_named(flag):
    assert flag[0] in refusal("logic", *flag)
