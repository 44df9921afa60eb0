import shutil
from pathlib import Path

from support.games.logic import AUTHOR_FILE, AUTHOR_FILL
from support.running import refusal, run

FROZEN = Path(__file__).parents[2] / "data" / "frozen"
AUTHOR_TEXT = AUTHOR_FILE.read_text(encoding="utf-8")


def test_the_authors_puzzle_can_be_left_and_resumed():
    first = run("puzzle", AUTHOR_FILE, typed=[*AUTHOR_FILL, "g 2 2"]).stdout
    assert first.startswith("Begin.") and "No. G is not in mocked" in first
    assert "13 points. Best possible: 14." in run("resume", typed=["done"]).stdout


def test_a_file_with_no_starter_plays(tmp_path):
    path = tmp_path / "no starter.txt"
    path.write_text(AUTHOR_TEXT.replace("start: E 4 1", ""), encoding="utf-16")
    typed = ["hint", "row 1 lsrq", "row 2 kcgp", "row 3 adbh", "row 4 mein", "done"]
    assert ", with 1 hint. 16 points." in run("puzzle", path, typed=typed).stdout


def test_a_seed_gives_a_class_the_same_puzzle():
    def clues(seed):
        flags = ("--size", 5, "--level", "medium", "--seed", seed)
        return run("puzzle", *flags, typed=["clues"]).stdout.splitlines()[1:26]

    assert clues(7) == clues(7) != clues(8)


def test_a_bad_file_is_refused_with_its_line_and_starts_no_game(tmp_path, data_folder):
    path = tmp_path / "bad.txt"
    path.write_text(AUTHOR_TEXT.replace("E 4 1", "E 5 1"), encoding="utf-8")
    assert "line 25" in refusal("puzzle", path)
    assert not list(data_folder.rglob("*.jsonl"))


def test_a_frozen_puzzle_still_replays(data_folder):
    (data_folder / "games").mkdir(parents=True)
    shutil.copy(FROZEN / "logic-puzzle.jsonl", data_folder / "games" / "00001-logic.jsonl")
    heard = run("replay", typed=["all"]).stdout
    assert "Back at the mark." in heard and "13 points. Best possible: 14. 1 hint." in heard
