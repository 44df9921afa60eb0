import re

import pytest

from dotwords.store import gamelog

from support.games.lock import OPENING, TWELVE, Person, company, make_table, solo


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("rack", "8 tiles. e, d, g, l, s. Signs: C H, E N, E R."),
        ("vowels", "e.."),
        ("consonants", "d, g, l, s."),
        ("signs", "Signs: C H, E N, E R."),
        ("tile st", "S T, dots 3 4, as in stop."),
        ("tile still", "S T, dots 3 4, as in stop."),
        ("tile s t", "S T, dots 3 4, as in stop."),
        ("tile 1 4", "S T, dots 3 4, as in stop."),
        ("feel", "⠑⠀⠙⠀⠛⠀⠇⠀⠎⠀⠡⠀⠢⠀⠻"),
        ("feel then", "⠹⠀⠑⠀⠝"),
        ("words", "5 words: string, rain, then, path, top."),
        ("read rain", "rain down: r, a, i, n. r is in string. n is in then."),
        (
            "free",
            "top: the t is free, downward. A word going down can end on o.\n"
            "then: the e is free, downward.\nrain: the i is free, across.\nType more.",
        ),
        ("row 2", "Row 2: t, o, p, gap, a."),
        ("column 5", "Column 5: r, a, i, n."),
        ("row 9", "Give a row from 1 to 4."),
        ("1 5", "r, crossing string and rain."),
        ("check", "All good: 5 words."),
        ("lookup colour", "colour is a word."),
        ("lookup london", "london is not in our word list."),
        ("box", "180 tiles in the box."),
        ("board Ben", "Name a player: Ana."),
        ("best", "That comes after the game. Try hint."),
    ],
)
def test_reading_changes_nothing(line, answer):
    ana = solo()
    ana(*OPENING)
    before = ana.table.state
    assert ana(line) == answer
    assert ana.table.state == before


def test_the_rack_is_read_as_in_the_interface():
    assert Person(make_table())("go") == (
        "Begin. 20 tiles. 2 a, 2 e, i, o, d, g, l, n, p, r, s, t. "
        "Signs: C H, E N, E R, I N G, S T, T H."
    )


def test_exploring_announces_edges_gaps_and_crossings_and_places_at_the_cursor():
    ana = solo()
    ana("string", "rain", "explore")
    steps = [ana.output(line) for line in ("right", "up", "up", "down", "next", "left")]
    assert [(step.speech, step.earcon) for step in steps] == [
        ("r, crossing string and rain.", "crossing"),
        ("Gap.", "gap"),
        ("Edge.", "edge"),
        ("r, crossing string and rain.", "crossing"),
        ("string across. S T sign, in string.", ""),
        ("Gap.", "gap"),
    ]
    assert ana("right", "right", "right", "put ing") == "No I N G sign in your rack."
    assert ana("right", "put s").startswith("strings across.")
    assert ana("stop") == "Exploring stopped."


def test_a_gap_gives_its_square_once():
    assert solo(settings={"mode": "braille"}).cells("explore") == ["⠛⠁⠏⠀⠼⠁⠂⠁"]


def test_hints_come_in_three_grades_and_are_recorded(tmp_path):
    ana = solo("c a t o p q", folder=tmp_path)
    ana("cat")
    where, length, word = (ana("hint") for _ in range(3))
    played = re.fullmatch(r"Try (\w+)\.", word)[1]
    assert "cat" in where and played not in where
    assert length == f"{len(played)} letters, starting with {played[0]}."
    assert played in ana(played, "words")
    entries = gamelog.read(ana.table.log.path)[1]
    assert [e.move["grade"] for e in entries if e.move["do"] == "hint"] == [1, 2, 3]
    assert "3 hints." in ana("done")


def test_a_hinted_word_that_is_a_command_comes_with_put():
    assert solo("h e l p")("hint", "hint", "hint") == "Try put help."


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_hint_says_to_type_is_accepted(seed):
    ana = solo("", seed=seed, proper_ueb=seed == 3)
    for _ in range(15):
        while not (advised := re.search(r"Try (.*)\.", ana("hint"))):
            assert ana.hand.hints < 60
        before = ana.hand
        if "places." in ana(advised[1]):
            ana("1")
        assert ana.hand != before, (advised[1], ana("again"))


def test_a_hint_names_the_tile_to_trash():
    assert solo("c a t q")("cat", "hint") == "No common word fits. Try trash Q."


def test_the_result_says_how_braille_writes_each_word_at_no_cost():
    assert solo("th en q")("then", "done") == (
        "Game over. 4 points.\nthen: You built T H, E N. Braille writes T H E, n."
    )


def test_a_word_with_a_sign_of_its_own_is_given_by_its_dots():
    assert solo("wh i ch q")("which", "done").endswith("Braille writes one sign, dots 1 5 6.")


def test_coaching_keeps_to_the_signs_that_the_player_knows():
    known, box = {"known": ("th",)}, {"th": 1, "e": 9}
    assert solo("th en q", settings=known, box=box)("then", "done") == "Game over. 4 points."
    assert solo("r ing q", settings=known, box=box)("ring", "done") == "Game over. 4 points."
    assert solo("p a t h q", settings=known, box=box)("path", "done").endswith("p, a, T H.")
    assert solo("t h e n q", box=box, proper_ueb=True)("then") == (
        "With these signs, write then as T H, e, n."
    )


def test_the_winner_comes_first_and_every_board_can_then_be_read():
    ana, ben, cy = company(3)
    ana.finish("top")
    cy.finish()
    assert ben.finish("rain").startswith(
        "Game over. You win with 4 points. Ana, 3 points. Cy, 0 points."
    )
    assert ana.news().startswith("Game over. Ben wins with 4 points. You have 3 points.")
    assert ana("board ben") == "Row 1: r, a, i, n."
    assert ana("words ben") == "1 word: rain."
    assert int(re.search(r"Your tiles could make (\d+) points", ana("best"))[1]) > 21


def test_ties_share_the_win():
    ana, ben = company(2)
    ana.finish("top")
    assert ben.finish("dog") == "Game over. You and Ana tie with 3 points."


def trials_of(person):
    entries = gamelog.read(person.table.log.path)[1]
    return [(t.sign, t.right, t.prompted, t.confused_with) for e in entries for t in e.trials]


def test_only_tiles_that_the_student_chose_for_proper_ueb_are_evidence(tmp_path):
    rack = "t h e n th en the st o p q"
    ana = solo(rack, proper_ueb=True, folder=tmp_path)
    ana("put th en", "put th en", "put the n", "take then", "stop on", "put stop")
    assert trials_of(ana) == [("the", False, False, "th"), ("the", True, True, "")]
    ben = solo(rack, folder=tmp_path)
    ben("put th en")
    assert trials_of(ben) == []


def test_braille_rows_keep_each_tile_s_own_cells():
    ana = solo("t h e n o q", settings={"mode": "braille", "cells": 20})
    ana("then", "on")
    assert ana.cells("board") == ["⠤⠀⠤⠀⠤⠀⠕", "⠞⠀⠓⠀⠑⠀⠝"]


def test_a_child_s_answers_fit_one_line_and_use_only_known_signs():
    ana = solo(settings={"mode": "braille", "cells": 20, "known": TWELVE})
    answers = [ana.cells(line) for line in (*OPENING, "score")]
    assert all(len(pages) == 1 and len(pages[0]) < 20 for pages in answers)
    assert answers[1] == ["⠗⠁⠊⠝⠀⠙⠕⠺⠝⠲⠀⠼⠁⠙⠲"]


def test_tiles_that_share_their_cells_differ_by_dot_7():
    ana = solo("be bb", settings={"mode": "braille"})
    assert ana.cells("rack") == ["⡆⠀⠆"]
    ana("trash ⡆")
    assert "be" in ana.hand.tiles
