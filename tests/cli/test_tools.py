"""`score`, `tiles` and `braille`, and the command line's own manners."""

import json
import re

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.cli.main import COMMANDS, main

from support.running import refusal, run


def objects(*arguments, typed=""):
    done = run(*arguments, "--json", typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_score_gives_one_object_a_file(tmp_path):
    board = tmp_path / "board.csv"
    board.write_bytes("Friday\r\nTH;EN\r\n;Q\r\n".encode("utf-16"))
    first, second = objects("score", board, "-", typed="⠮ ⠝")
    assert first == {
        "score": 3,
        "penalty": 1,
        "words": [
            {"word": "then", "valid": True, "points": 4},
            {"word": "enq", "valid": False, "points": 0},
        ],
    }
    assert second["score"] == 4


def test_score_in_words():
    assert run("score", "-", typed="c a t . z\n. . q").stdout == (
        "2 points. cat 3. T Q is not a word. Penalty 1. 1 tile not joined.\n"
    )


def test_a_bad_board_names_the_file_the_line_and_the_cause(tmp_path):
    board = tmp_path / "board.txt"
    assert refusal("score", board).endswith("there is no such file or folder.")
    board.write_text("")
    assert refusal("score", board).endswith("board.txt is empty.")
    board.write_text("c a t\n\n. . 5")
    assert refusal("score", board).endswith("board.txt, line 3: 5 is not a letter or a UEB sign.")


def test_build_can_list_every_word_of_a_rack():
    (built,) = objects("build", "-", "--words", typed="c a t")
    assert sorted(built["words"]) == ["act", "at", "cat", "ta"]


def test_tiles():
    standard = objects("tiles")
    assert sum(tile["count"] for tile in standard) == 200
    assert {"letters": "st", "cells": "⠌", "dots": "34", "count": 4} in standard
    assert len(objects("tiles", "--all")) == 206
    assert len(objects("tiles", "--box", "letters")) == 26


def test_braille():
    assert objects("braille", typed="then\nchild") == [
        {"text": "then", "cells": "⠮⠝", "signs": ["the"]},
        {"text": "child", "cells": "⠡", "signs": ["child"]},
    ]
    assert run("braille", "then", "--knows", "th en").stdout == "⠹⠢\n"
    assert run("braille", "then", "--knows", "").stdout == "⠞⠓⠑⠝\n"
    assert run("braille", "then", DOTWORDS_LIBLOUIS="none").stdout == "⠮⠝\n"
    assert refusal("braille", "then", "--knows", "xx") == "xx is not a UEB contraction."
    assert refusal("braille") == "Standard input is empty."


def test_flags_may_stand_anywhere(tmp_path, capsys):
    board = tmp_path / "board.txt"
    board.write_text("a t")
    for line in ("--json score B B", "score B --json B", "score B --mode speech B --json"):
        assert main([str(board) if word == "B" else word for word in line.split()]) == 0
        assert [json.loads(it)["score"] for it in capsys.readouterr().out.splitlines()] == [2, 2]
    assert main(["student", "--json", "list"]) == 0


def test_a_mistyped_command_gets_a_suggestion():
    assert refusal("lokc") == "There is no command called lokc; try dotwords lock."


def test_every_command_has_plain_help(capsys):
    for name in ("", *COMMANDS, *(it for it in ACTIVITIES if " " in it)):
        try:
            main([*name.split(), "--help"])
        except SystemExit as ending:
            assert not ending.code
        printed = capsys.readouterr().out
        assert printed.startswith(f"usage: dotwords {name}") and re.fullmatch("[\n -~]*", printed)
