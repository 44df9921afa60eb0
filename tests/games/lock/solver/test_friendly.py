from collections import Counter
from random import Random

import pytest

from dotwords.braille import boxes
from dotwords.errors import UserError
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules import rules
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver.friendly import friendly_boards, friendly_racks

from support.games.crosswords import STANDARD, checked, laid


@pytest.mark.parametrize("proper_ueb", [False, True])
@pytest.mark.parametrize(("name", "players"), [("standard", 8), ("letters", 4), ("full", 2)])
def test_every_rack_locks_with_common_words_and_all_come_from_one_box(name, players, proper_ueb):
    box, size = boxes.builtin(name), rules.deal_size(players)
    boards = friendly_boards(Setup(box, proper_ueb=proper_ueb), players, size, Random(1))
    assert [len(board) for board in boards] == [size] * players
    assert Counter(tile for board in boards for tile in board.values()) <= Counter(box)
    for board in boards:
        position = laid(board.values(), board, box=box, proper_ueb=proper_ueb)
        checked(position, "common")
        assert rules.must_call_locked(position.hands[0])


def test_the_dealer_deals_the_tiles_of_those_boards():
    setup = Setup(STANDARD, friendly=True)
    position = rules.new_game(setup, 3)
    position, _ = rules.apply(position, GAME.opening(position, Random(7)))
    boards = friendly_boards(setup, 3, 20, Random(7))
    assert [list(hand.rack) for hand in position.hands] == [sorted(b.values()) for b in boards]


def test_another_seed_gives_another_deal():
    setup = Setup(STANDARD)
    assert friendly_racks(setup, 1, 20, Random(1)) != friendly_racks(setup, 1, 20, Random(2))


def test_a_box_that_cannot_lock_is_refused_in_words():
    with pytest.raises(UserError, match="No friendly deal was found in this box"):
        friendly_racks(Setup({"q": 20, "z": 20}), 1, 20, Random(0))
