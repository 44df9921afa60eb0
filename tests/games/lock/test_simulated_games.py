from collections import Counter

import pytest

from dotwords.games.lock import bot
from dotwords.games.lock.rules import moves, rules
from dotwords.games.lock.rules.state import Setup
from dotwords.games.moves import LOCK_LEVELS

from support.games.crosswords import STANDARD, checked
from support.games.simulation import CHILD, play_game, share_won


@pytest.mark.parametrize(
    ("options", "seconds"),
    [({}, 400), ({"proper_ueb": True, "friendly": True, "words": ("zorb", "rain")}, 100)],
)
def test_a_whole_game_of_eight_seats(options, seconds):
    players = [CHILD, "easy", "medium", "hard", "easy", "medium", "easy", "expert"]
    played = play_game(players, 1, seconds, Setup(STANDARD, **options))
    end = played.table.state
    assert Counter(end.box) + Counter(t for h in end.hands for t in h.tiles) == Counter(STANDARD)
    for seat, level in enumerate(players[1:], 1):
        assert checked(end, bot.STYLES[level].tier, seat) == played.table.scores[seat] > 0
    assert all(not view.score.bad for _, view, _ in played.moves)
    assert {move.seat for *_, move in played.moves} == set(range(8))


def test_computer_players_lock_and_trash():
    calls = [e for seed in range(3) for _, e in play_game(["easy", "medium"], seed).calls]
    for kind in (moves.Locked, moves.Trashed):
        assert {call.seat for call in calls if isinstance(call, kind)} == {0, 1}


@pytest.mark.parametrize(
    ("level", "bots"), [("easy", 7), ("medium", 7), ("hard", 1), ("expert", 1)]
)
def test_a_player_who_lays_nothing_is_not_buried(level, bots):
    played = play_game([CHILD, *[level] * bots], 2, 300, child=lambda view, rng: None)
    forced = len(played.table.state.hands[0].tiles) - rules.deal_size(bots + 1)
    assert forced <= bot.STYLES[level].early_locks <= 3


def test_a_child_beats_easy_about_half_the_time():
    assert 0.3 <= share_won([play_game([CHILD, "easy"], seed) for seed in range(30)]) <= 0.7


@pytest.mark.parametrize(
    ("better", "worse"), [("medium", "easy"), ("hard", "medium"), ("expert", "hard")]
)
def test_each_level_beats_the_one_below(better, worse):
    assert share_won([play_game([better, worse], seed, 180) for seed in range(6)]) >= 0.8


@pytest.mark.parametrize("level", LOCK_LEVELS)
def test_a_game_of_three_seconds_still_has_an_opponent(level):
    played = play_game([CHILD, level], 0, 3)
    assert played.moves[0][0] < 1
    assert played.table.scores[1] > 3
