import json

import pytest

from support.games.puzzles import AUTHOR_CLUES, AUTHOR_FILE, AUTHOR_TEXT, fill_of, is_legal
from support.running import refusal, run


def solved(*arguments, typed=""):
    done = run("solve", "--json", "--seconds", 100, *arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_file_gets_a_line_and_one_with_no_starter_is_solved_freely():
    as_notepad_saves = AUTHOR_TEXT.replace("start: E 4 1", "").replace("\n", "\r\n")
    started, free = solved(AUTHOR_FILE, "-", typed=as_notepad_saves.encode("utf-16"))
    assert list(started) == ["best", "proved", "grid", "seconds"]
    assert (started["best"], started["proved"], started["grid"][3][0]) == (14, True, "E")
    assert "".join(started["grid"]).count(".") == 2
    assert is_legal(AUTHOR_CLUES, fill_of(" ".join(started["grid"])))
    assert (free["best"], free["proved"]) == (16, True)


def test_start_replaces_the_files_starter():
    [answer] = solved(AUTHOR_FILE, "--start", "b 1 1")
    assert (answer["best"], answer["grid"][0][0]) == (15, "B")


def test_speech_gives_the_result_and_then_the_rows():
    assert run("solve", AUTHOR_FILE, "--seconds", 100).stdout.splitlines() == [
        "Best possible: 14 points.",
        "Row 1: K, L, S, R.",
        "Row 2: A, gap, C, G.",
        "Row 3: D, B, gap, P.",
        "Row 4: E, I, N, H.",
    ]


def test_an_unproved_answer_says_so():
    assert "Time ran out" in run("solve", AUTHOR_FILE, "--seconds", 0).stdout


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        (["-"], "", "Standard input is empty."),
        (["-"], AUTHOR_TEXT.replace("E 4 1", "E 4 5"), "Standard input, line 25: the starter"),
        (
            [AUTHOR_FILE, "--start", "Z 1 1"],
            "",
            "The starter Z is not one of the puzzle's letters; check --start",
        ),
        ([AUTHOR_FILE, "--seconds", "-1"], "", "give a number from 0 to 3600"),
    ],
    ids=["empty", "off the grid", "foreign starter", "negative time"],
)
def test_bad_input_is_refused(arguments, typed, cause):
    assert cause in refusal("solve", *arguments, typed=typed)


def test_a_bad_file_is_reported_before_any_is_solved(tmp_path):
    done = run("solve", "--json", AUTHOR_FILE, tmp_path / "missing.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert "missing.txt cannot be read" in done.stderr
