"""Two games that differ only in their secrets must give the same output."""

import pytest

from dotwords.records import replace

from support.consoles import Sitting
from support.games.logic import (
    AUTHOR_FILL,
    AUTHOR_GRID,
    CHILD,
    apart,
    hot_seat,
    said,
    take_turns,
    up_to_filling,
    up_to_starters,
)

MIRRORED = AUTHOR_GRID[::-1]  # The same clues fit it, and no square has the same letter.
ARGUMENTS = ("", "e", "2", "2 2", "d a", "g 2 2", "original", "best", "bob", "player 1", "left")


def everything_said_to(session):
    """Each command with each kind of argument, and what the listener keeps."""
    outputs = [session.take_news(), *map(session.handle, ("again", "more", "news", ""))]
    for command in session.commands:
        if command.names[0] not in ("done", "pause"):
            for argument in ARGUMENTS:
                outputs += map(session.handle, (f"{command.names[0]} {argument}", "more", "stop"))
    walk = [f"{row} {column}" for row in range(1, 5) for column in range(1, 5)]
    outputs += map(session.handle, ["explore", *walk, "next", "stop", *["undo"] * 40])
    return [*outputs, session.greet()]


@pytest.mark.parametrize(("mode", "helped"), [("both", False), ("braille", True), ("screen", True)])
def test_neither_the_grid_nor_the_other_fill_can_be_had(mode, helped):
    def heard(grid, others_fill):
        ann, bob = apart(replace(CHILD, mode=mode), helped=helped)
        up_to_starters(ann, bob, grid=grid)
        said(ann, "give e 4 1", "board")
        said(bob, "give e 4 1", *others_fill)
        return everything_said_to(ann)

    first, second = heard(AUTHOR_GRID, AUTHOR_FILL), heard(MIRRORED, ["i 4 2", "mark"])
    assert first[0].clears and "The grid is hidden" in first[0].speech
    assert first == second


def test_before_the_hiding_the_two_grids_do_sound_different():
    def heard(grid):
        both = hot_seat()
        up_to_starters(both, grid=grid)
        return said(both, "board")

    assert heard(AUTHOR_GRID) != heard(MIRRORED)


def test_a_hand_over_leaves_nothing_of_the_first_players_grid():
    def heard(grid, fill):
        both = hot_seat()
        up_to_filling(both, grid=grid)
        said(both, *fill, "board")
        return [both.handle("done"), *everything_said_to(both)]

    first, second = heard(AUTHOR_GRID, AUTHOR_FILL), heard(MIRRORED, ["z 1 1", "mark"])
    assert first[0].clears
    assert first == second


@pytest.mark.parametrize("seat", [0, None])
def test_events_missed_before_the_hiding_are_never_told(seat):
    def heard(grid):
        ann, bob = apart()
        absent = Sitting(ann.table, seat, CHILD, is_referee=True)
        up_to_filling(ann, bob, grid=grid)
        return [absent.greet(), absent.handle("news"), absent.handle("board")]

    first = heard(AUTHOR_GRID)
    assert first[0].clears and first[0].speech.count("starter is") == 1
    assert first == heard(MIRRORED)


def test_an_answer_overtaken_by_the_hiding_is_dropped():
    ann, bob = apart()
    up_to_starters(ann, bob)
    take_turns([ann], ["give e 4 1"])
    assert "Row 1" not in ann.handle("board", lambda: said(bob, "give e 4 1")).speech


def test_the_grid_can_be_read_again_when_the_game_is_over():
    both = hot_seat()
    up_to_filling(both)
    assert said(both, "d 4 2", "done", "done", "board original").startswith("Row 1: L, S, R, Q.")
    assert said(both, "board player 1").endswith("Row 4: E, D, 2 gaps.")
