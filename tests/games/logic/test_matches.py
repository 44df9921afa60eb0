"""Whole matches, through the words that people type."""

import re
from random import Random

import pytest

from dotwords.games.logic.game import GAME
from dotwords.games.logic.rules import moves, rules
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver import choosing
from dotwords.games.logic.solver.solving import Solution, solve
from dotwords.games.moves import LEVELS, Illegal
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header

from support.consoles import Sitting
from support.games.logic import (
    AUTHOR,
    AUTHOR_FILL,
    AUTHOR_GRID,
    CHILD,
    apart,
    hot_seat,
    let_computers_move,
    open_table,
    puzzle,
    said,
    take_turns,
    up_to_filling,
    up_to_starters,
)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [4, 5])
def test_a_whole_match_against_the_computer_replays_from_its_log(size, level, tmp_path):
    rng = Random(size)
    table = open_table(Setup(size), ["Ann", ("Fox", level)], seed=size, folder=tmp_path)
    ann = Sitting(table, 0, CHILD)
    while let_computers_move(table, rng) or table.state.phase != "starters":
        said(ann, "suggest", "yes")
    assert "grid is hidden" in said(ann, f"give {table.state.grid[1, 1]} 1 1")
    let_computers_move(table, rng)
    view = table.view(0)
    for (row, column), letter in solve(view.clues, view.sheet.fill).fill.items():
        said(ann, f"{letter} {row} {column}")
    said(ann, "mark", "erase all", "undo", "done")
    let_computers_move(table, rng)

    mine, theirs = table.scores
    assert mine == len(table.view(0).sheet.fill) >= size * size - 6
    assert theirs == size * size if level == "hard" else theirs > 1
    assert f"{mine} points" in ann.take_news().speech
    table.close()
    resumed = Table.resume(table.log.path)
    resumed.close()
    assert resumed.state == table.state


@pytest.mark.parametrize("size", [4, 5])
def test_the_computer_can_make_the_grid_for_two_at_one_keyboard(size):
    both = hot_seat(size=size, seed=2)
    assert "Player 2, your letter" in both.greet().speech
    assert "Player 2: Give Player 1 a starter" in said(both, "q 2 2", "auto")
    assert both.table.state.grid[2, 2] == "q"
    assert "Player 1: Give Player 2" in said(both, "give q 1 1")
    assert "Player 2: Your starter is Q, row 2 column 2" in said(both, "give q 2 2")
    assert "Player 1: Your starter is Q, row 1 column 1" in said(both, "done")
    assert said(both, "done").startswith("Game over. A tie. Player 1: 1 point.")


def test_auto_leaves_an_opponent_their_own_turns():
    ann, bob = apart()
    said(ann, "auto")
    assert len(ann.table.state.grid) == 1
    assert said(bob, "z 4 4").count("Ann:") == 2
    assert bob.table.awaits(1)


def test_the_lot_falls_on_either_player():
    assert {open_table(Setup(), ["Ann", "Bob"], seed).state.first for seed in range(9)} == {0, 1}


def test_turns_alternate_through_both_phases_on_an_odd_grid():
    ann, bob = apart(size=5)
    assert said(bob, "a") == "Waiting for Ann."
    take_turns([ann, bob], "abcdefghijklmnopqrstuvwxy")
    assert ann.table.state.awaited == (1,)


def test_a_hosted_match_waits_for_both():
    table = Table(begin_header(GAME, Setup(), 2), rng=Random(1))
    table.play(Sit(0, "Ann"))
    table.play(Sit(1, "Bob"))
    ann = Sitting(table, 0, CHILD)
    assert "Waiting for Bob" in said(ann, "go")
    assert said(ann, "l 1 1") == "Waiting for Bob."
    table.play(Ready(1))
    news = ann.take_news()
    assert (news.speech[:6], news.kind) == ("Begin.", "urgent")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("make", "make has no D."),
        ("back", "Not now."),
        ("B: mocked", "Not B now."),
        ("mocked bastard", "That word is not allowed."),
        ("dkm " * 30, "Too long."),
        ("MOCKED!", "A, mocked!"),
        ("A: mocked (a remark)", "A, mocked. 15 to go."),
        ("⠍⠕⠉⠅⠫", "A, mocked."),
        ("mökked", "Our list lacks mokked, but it counts."),
        ("word mark down", "A, mark down, M A-R K."),
        ("clue mocked", "A, mocked."),
        ("more dark", "A, more dark."),
        ("left dark room", "type word left dark room."),
        ("undo", "stay once they are played"),
    ],
)
def test_what_is_typed_as_a_clue(line, answer):
    both = hot_seat()
    take_turns([both], AUTHOR_GRID)
    assert answer in said(both, line)


@pytest.mark.parametrize(
    ("first", "second", "scores", "result"),
    [
        (AUTHOR_FILL, ["d 4 2"], (13, 2), "You win. You have 13 points. Best possible: 14. Bob: 2"),
        (AUTHOR_FILL, AUTHOR_FILL, (13, 13), "A tie."),
        ([*AUTHOR_FILL, "g 2 2"], [], (0, 1), "Bob wins. You forfeit. G is not in mocked"),
        (["z 1 1", "e 1 4"], [], (0, 1), "Z is not one of the grid's letters. E is used twice."),
        (["z 1 1"], ["e 1 1"], (0, 0), "Nobody wins."),
        (["z 1 1", "erase z"], ["z 1 1"], (1, 0), "Bob forfeits. Z is not one"),
        (["n 1 4"], [], (2, 1), "You win."),
    ],
)
def test_results(first, second, scores, result):
    ann, bob = apart()
    up_to_filling(ann, bob)
    for line in second:
        assert bob.handle(line).earcon != "refused"
    assert "Waiting for Ann" in said(bob, "done")
    assert result in said(ann, *first, "done")
    assert ann.table.scores == scores


def test_a_plain_match_sounds_the_same_whether_a_letter_is_right_or_wrong():
    def heard(letter, word):
        ann, bob = apart()
        up_to_filling(ann, bob)
        ann.take_news()
        lines = [f"{letter} 4 2", "check", f"check e {letter}", "check 4 2", "around 4 1", "score"]
        lines += [f"check {letter} 3 1", "more", "hint", "suggest", "fits 3 1", "friends e"]
        outputs = [ann.handle(line) for line in lines]
        unspelled = [(re.sub(r"(, [A-Z]([ -][A-Z])+)", "", o.speech), o.earcon) for o in outputs]
        return [(it.replace(word, "").replace(letter.upper(), ""), ear) for it, ear in unspelled]

    assert "d" in AUTHOR.clues["e"] and "k" not in AUTHOR.clues["e"]
    assert heard("d", "backed") == heard("k", "lack")


def test_a_helped_match_refuses_a_mistake():
    both = hot_seat(helped=True)
    up_to_filling(both)
    assert said(both, *AUTHOR_FILL, "g 2 2").startswith("No. G is not in mocked")


def test_a_starter_must_be_one_of_the_grids_letters_and_on_it():
    both = hot_seat()
    up_to_starters(both)
    assert "not one of the grid's letters" in said(both, "give z 1 1")
    assert "off the grid" in said(both, "give e 5 1")
    assert "Give Player 2 a starter" in said(both, "give e")


def test_the_best_fill_is_sought_once_and_says_when_it_is_not_proved(monkeypatch):
    calls = []

    def out_of_time(clues, fixed):
        calls.append(fixed)
        return Solution(dict(fixed), proved=False)

    monkeypatch.setattr(choosing, "solve", out_of_time)
    ann = puzzle()
    assert "Best possible: at least 13, not proved." in said(ann, *AUTHOR_FILL, "done")
    assert "not proved" in said(ann, "board best", "done", "score")
    assert len(calls) == 1


@pytest.mark.parametrize(
    "move",
    [moves.Begin(0), moves.Finish(0), moves.Arrange(-1), moves.Arrange(0, put=(((1, 1), "ab"),))],
)
def test_the_rules_refuse_what_only_a_damaged_log_could_hold(move):
    with pytest.raises(Illegal):
        rules.apply(puzzle().table.state, move)
