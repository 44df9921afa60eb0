from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from dotwords.braille import boxes
from dotwords.games.lock.rules import moves
from dotwords.games.lock.rules.board import beside, runs, unshared
from dotwords.games.lock.rules.moves import Refusal
from dotwords.games.moves import Illegal
from dotwords.records import replace
from dotwords.table.engine.table import Table

from support.games.lock import Person, company, make_table, solo


@pytest.mark.parametrize(
    ("players", "tiles"), [(1, 20), (4, 20), (5, 14), (6, 14), (7, 10), (8, 10)]
)
def test_the_deal(players, tiles):
    people = company(players, rack="")
    assert [len(person.hand.tiles) for person in people] == [tiles] * players
    assert len(people[0].table.state.box) == 200 - players * tiles


def test_nobody_has_tiles_until_everyone_is_ready():
    table = make_table(seats=2)
    ana, ben = Person(table, 0), Person(table, 1)
    assert ana("go") == "Ready. Waiting for Ben."
    assert ana("rack") == "Waiting for Ben."
    assert ben("rack") == "The game has not begun. Type go. Ana is ready."
    assert "Begin. 20 tiles." in ben("go")
    assert ana.news().startswith("Begin. 20 tiles.")


def test_locked_makes_everyone_draw_and_play_goes_on():
    ana, ben, cy = company(3, rack="c a t", box={"c": 3, "a": 3, "t": 3, "q": 9})
    assert ben("cat") == "cat across. Locked. You draw q."
    assert ana.news() == cy.news() == "Ben calls Locked. You draw q."
    assert ana.table.scores is None


def test_the_caller_draws_first_as_far_as_the_box_lasts():
    ana, ben, cy = company(3, rack="a t", box={"a": 3, "t": 3, "q": 2})
    ben("at")
    assert [len(person.hand.tiles) for person in (ana, ben, cy)] == [2, 3, 3]
    assert ana.news() == "Ben calls Locked. The box is empty."


def test_locked_does_not_check_the_words():
    assert "Locked" in solo("q z", strict=True)("qz")


def test_tiles_apart_are_not_locked():
    assert "Locked" not in solo("a t q")("at", "put q at 5 5")


def test_trash_returns_one_tile_and_takes_three_others():
    ana, ben = company(2, rack="q a", box={"q": 2, "a": 2, "e": 3})
    assert ana("trash q") == "Trash. You draw 3 e."
    assert ben.news() == "Ana calls Trash."
    assert ana.table.state.box == ("q",)
    assert ben("trash q") == "No Trash: the box has fewer than 3 tiles."


def test_undo_reverses_neither_a_draw_nor_a_trash():
    ana = solo("a t", box={"a": 1, "t": 1, "e": 9})
    ana("at", "undo")
    assert ana.hand.rack == ("a", "e", "t")
    assert ana("trash t", "redo") == "That needs the t that you trashed."


def test_only_one_run_may_be_lifted_at_the_end():
    ana = solo("c a t q z e", strict=True)
    ana("cat", "put q at 2 1", "put z at 2 3", "done")
    with pytest.raises(Illegal) as refused:
        ana.table.play(moves.Settle(0, ((2, 1), (2, 3))))
    assert refused.value.reason is Refusal.ONE_RUN_ONLY


def test_a_view_holds_nothing_of_other_racks_boards_or_the_box():
    ana, ben = company(2, rack="")
    table = ana.table
    before = table.view(0)
    hand = ben.hand
    table.play(moves.Arrange(1, put=(((1, 1), hand.rack[0]), ((1, 2), hand.rack[1]))))
    assert replace(table.view(0), in_racks=before.in_racks) == before
    other = replace(ben.hand, tiles=("q",) * 20, board={(1, 1): "q", (4, 4): "q"})
    state = replace(table.state, hands=(ana.hand, other), box=("z",) * len(table.state.box))
    assert table.game.view(state, 0) == table.view(0)


def any_move(table, rng):
    """Legal or not."""
    seat = rng.randrange(len(table.seats))
    hand = table.view(seat).hand
    tile = rng.choice([*hand.rack, "q"])
    square = rng.choice([*(s for there in hand.board for s in beside(there)), (1, 1)])
    lifts = [(), *(unshared(hand.board, run) for run in runs(hand.board))]
    weighted = [
        (moves.Arrange(seat, put=((square, tile),)), 80),
        (moves.Arrange(seat, lift=rng.choice(lifts)), 3),
        (moves.Undo(seat), 5),
        (moves.Redo(seat), 4),
        (moves.Trash(seat, tile), 2),
        (moves.Settle(seat, rng.choice(lifts)), 2),
        (moves.Stop(seat), 0.2),
        (moves.Rule("at", rng.random() < 0.5), 1),
    ]
    return rng.choices(*zip(*weighted, strict=True))[0]


@pytest.mark.parametrize("seats", [1, 2, 5, 8])
def test_tiles_are_conserved_and_the_log_replays_to_the_live_state(seats, tmp_path):
    rng = Random(seats)
    table = company(seats, rack="", folder=tmp_path, seed=seats)[0].table
    for _ in range(500):
        with suppress(Illegal):
            table.play(any_move(table, rng))
        held = [tile for hand in table.state.hands for tile in (*hand.rack, *hand.board.values())]
        assert Counter((*held, *table.state.box)) == boxes.builtin("standard")
    table.close()
    assert '"do":"lock"' in table.log.path.read_text()
    resumed = Table.resume(table.log.path)
    resumed.close()
    assert resumed.position == table.position
