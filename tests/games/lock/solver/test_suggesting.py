from collections import Counter
from random import Random

import pytest

from dotwords.braille import boxes
from dotwords.games.lock.rules import moves, state
from dotwords.games.lock.rules.board import run_through, unshared
from dotwords.games.lock.rules.moves import Arrange
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver import suggesting
from dotwords.games.lock.solver.friendly import friendly_racks
from dotwords.games.lock.solver.suggesting import StuckHint, TrashHint, WordHint

from support.games.crosswords import across, after, checked, drawn, laid
from support.games.lock import solo


def hint_for(*arguments, **options):
    return suggesting.find(state.view(laid(*arguments, **options), 0))


def follow(position):
    """Plays every word hint, and checks that it is the word that it says, where it says."""
    words = []
    while isinstance(hint := suggesting.find(state.view(position, 0)), WordHint):
        before = position.hands[0].board
        position = after(position, moves.Arrange(0, put=hint.put))
        run = run_through(position.hands[0].board, hint.put[0][0], hint.direction)
        assert (run.word, run.tiles) == (hint.word, hint.tiles)
        assert hint.anchor in set(run.squares) & set(before) if before else hint.anchor is None
        checked(position, "common")
        words.append(hint.word)
    return words, position.hands[0]


@pytest.mark.parametrize("proper_ueb", [False, True])
def test_following_hints_lays_nearly_every_tile_in_common_words(proper_ueb):
    hands = [follow(laid(drawn(20, seed), proper_ueb=proper_ueb))[1] for seed in range(20)]
    assert sum(len(hand.rack) for hand in hands) <= 2 * len(hands)


def test_hints_are_good_on_a_large_board():
    assert len(follow(laid(drawn(90, 1)))[1].board) > 80


def test_lesson_words_come_first_even_if_the_dictionary_lacks_them():
    words, _ = follow(laid("z o r b r a i n e t s", words=("zorb", "rain")))
    assert set(words[:2]) == {"zorb", "rain"}


def test_a_hint_is_never_a_word_that_the_referee_disallowed():
    assert hint_for("c a t", rulings={"cat": False, "act": False}).word == "at"


def test_a_hint_is_never_rude_though_the_word_would_count():
    words, _ = follow(laid("d a m n"))
    assert words
    assert "damn" not in words


def test_the_last_tiles_are_hinted_so_as_to_lock():
    assert not follow(laid("r a i n t s", across("r a i n")))[1].rack


def test_a_hint_builds_on_the_structure_and_not_on_a_stray_tile():
    board = across("r a i n") | {(9, 9): "t"}
    assert hint_for("r a i n t o", board).anchor in across("r a i n")


def test_a_hint_adds_no_bad_run_to_a_board_that_has_one():
    position = laid("x z t a p e", across("x z t"), strict=True)
    hint = suggesting.find(state.view(position, 0))
    score = state.view(after(position, moves.Arrange(0, put=hint.put)), 0).score
    assert [run.word for run in score.bad] == ["xzt"]
    assert hint.word in [run.word for run in score.good]


def test_a_tile_that_fits_nowhere_is_to_be_trashed():
    assert hint_for("c a t q", across("c a t")) == TrashHint("q")
    assert suggesting.worst_tile(state.view(laid("e a t q z r s o"), 0)) == "q"


def test_with_an_empty_box_the_hint_is_a_word_to_lift():
    board = across("s u i t")
    hint = hint_for("s u i t q", board, box={"e": 2})
    assert isinstance(hint, StuckHint)
    assert unshared(board, hint.lift) == tuple(board)


def test_there_is_no_hint_when_nothing_can_be_done():
    assert hint_for("c a t", across("c a t")) is None
    assert hint_for("c a t q", across("c a t"), box={"e": 2}) is None
    assert suggesting.worst_tile(state.view(laid("c a t", across("c a t")), 0)) is None


@pytest.mark.parametrize("seed", range(12))
def test_with_nothing_to_draw_the_hints_never_go_in_a_circle(seed):
    (rack,) = friendly_racks(Setup(boxes.builtin("letters")), 1, 7 + seed % 3 * 2, Random(seed))
    table, seen = solo(" ".join(rack), box=Counter(rack)).table, []
    while found := suggesting.find(view := table.view(0)):
        assert view.hand.board not in seen
        seen.append(view.hand.board)
        if isinstance(found, suggesting.WordHint):
            table.play(Arrange(0, put=found.put))
        else:
            table.play(Arrange(0, lift=unshared(view.hand.board, found.lift)))
    assert seen
