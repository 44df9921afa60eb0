import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from dotwords.games.lock import bot
from dotwords.games.lock.rules import moves, rules, state
from dotwords.games.lock.rules.board import runs
from dotwords.games.moves import LOCK_LEVELS
from dotwords.records import replace
from dotwords.words.lexicon import child_words

from support.games.crosswords import across, after, checked, drawn, laid

every_level = pytest.mark.parametrize("level", LOCK_LEVELS)


def choices(position, level, tries=12):
    return [bot.think(state.view(position, 0), level, seed) for seed in range(tries)]


def first_words(position, level):
    boards = (after(position, move).hands[0].board for move in choices(position, level))
    return {run.word for board in boards for run in runs(board)}


@every_level
def test_it_keeps_to_proper_ueb(level):
    position = laid(drawn(20, 2), proper_ueb=True)
    for seed in range(8):
        if move := bot.think(state.view(position, 0), level, seed):
            position = after(position, move)
            checked(position, bot.STYLES[level].tier)
    assert len(position.hands[0].board) > 10


@every_level
def test_it_plays_no_word_that_the_referee_disallowed(level):
    refused = dict.fromkeys(["cat", "act", "ta"], False)
    assert first_words(laid("c a t", rulings=refused), level) == {"at"}


@every_level
def test_it_lifts_a_word_that_is_disallowed_later(level):
    position = after(laid("c a t q", across("c a t")), moves.Rule("cat", False))
    assert after(position, choices(position, level, 1)[0]).hands[0].board == {}


@every_level
def test_it_plays_a_lesson_word_that_the_dictionary_lacks(level):
    assert first_words(laid("z q x", words=("zqx",)), level) == {"zqx"}


@every_level
def test_it_plays_no_rude_word(level):
    assert "damn" not in first_words(laid("d a m n"), level)


def played_out(level, seed):
    """Every position in twelve turns with one rack."""
    position = laid(drawn(20, seed))
    for turn in range(12):
        if move := bot.think(state.view(position, 0), level, turn):
            yield (position := after(position, move))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_easy_and_medium_make_only_words_that_a_child_knows(level):
    boards = (it.hands[0].board for seed in range(2) for it in played_out(level, seed))
    words = {run.word for board in boards for run in runs(board)}
    assert len(words) > 10
    assert words.issubset(child_words()) == (level != "hard")


def test_expert_scores_more_than_hard_with_the_same_rack():
    hard, expert = (
        sum(max(map(checked, played_out(level, seed))) for seed in (1, 2))
        for level in ("hard", "expert")
    )
    assert expert > hard


@every_level
def test_it_trashes_a_useless_tile_if_the_box_allows(level):
    assert moves.Trash(0, "q") in choices(laid("c a t q", across("c a t")), level)
    assert choices(laid("c a t q", across("c a t"), box={"e": 2}), level, 4) == [None] * 4


def locks(position, level):
    made = (after(position, move) for move in choices(position, level) if move)
    return any(rules.must_call_locked(position.hands[0]) for position in made)


@every_level
def test_it_locks_but_not_again_and_again_against_a_full_rack(level):
    position = laid("r a i n s", across("r a i n"), players=2)
    assert locks(position, level)
    mine, theirs = position.hands
    # It has drawn three tiles since a deal of two.
    later = replace(position, setup=replace(position.setup, rack=("r", "a")))
    behind = replace(theirs, tiles=tuple(drawn(12, 0)))
    assert not locks(replace(later, hands=(mine, behind)), level)
    assert locks(replace(later, hands=(mine, replace(theirs, tiles=("e", "t")))), level)


@every_level
def test_it_moves_a_few_tiles_to_lock_again(level):
    assert locks(laid("t i e q u", across("t i e")), level)


@every_level
def test_secrets_do_not_change_its_move(level):
    position = laid(drawn(20, 3), players=2)
    mine, theirs = position.hands
    other = replace(
        position, hands=(mine, replace(theirs, tiles=("z",) * 20)), box=("q",) * len(position.box)
    )
    assert choices(position, level, 3) == choices(other, level, 3)


def test_a_seed_gives_the_same_game_in_any_process():
    script = (
        "from support.games.simulation import play_game;"
        "print([move for *_, move in play_game(['easy', 'medium', 'hard'], 1, 40).moves])"
    )

    def game(hash_seed):
        path = os.pathsep.join(str(Path(__file__).parents[3] / it) for it in ("tests", "src"))
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": path}
        return subprocess.check_output([sys.executable, "-c", script], env=environment)

    assert b"Arrange" in (first := game("1"))
    assert game("2") == first


def test_at_time_up_it_lifts_a_bad_run_at_once():
    board = across("c a t") | {(2, 1): "q", (3, 1): "z"}
    position = after(laid("c a t q z", board), moves.Stop(0, time_up=True))
    assert bot.pause(state.view(position, 0), "easy", Random(0), 600, []) == 0
    position = after(position, choices(position, "easy", 1)[0])
    assert checked(position) == 3
    assert bot.pause(state.view(position, 0), "easy", Random(0), 600, []) is None
    assert choices(position, "easy", 1) == [None]


def test_with_no_clock_it_slows_down_for_a_person_who_is_behind():
    view = state.view(laid("c a t q", across("c a t"), players=2), 0)
    level, behind = (
        bot.pause(replace(view, in_racks=(1, n)), "hard", Random(0), None, [1]) for n in (1, 20)
    )
    assert behind == 2 * level
