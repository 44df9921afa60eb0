from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotwords.braille import boxes
from dotwords.games.lock.rules import rules, state
from dotwords.games.lock.rules.board import groups, runs
from dotwords.games.lock.solver import budget, building, interlocking, vocabulary
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.placing import Finder
from dotwords.games.lock.solver.search import moved, points
from dotwords.games.lock.solver.vocabulary import Vocabulary
from dotwords.games.lock.solver.weaving import Weaver
from dotwords.words import lexicon
from dotwords.words.index import WordIndex

from support.games.crosswords import across, checked, drawn, laid


@pytest.fixture(autouse=True)
def counted_clock(monkeypatch):
    """Time passes only as the builder looks at it, so a busy machine changes no result."""
    readings = iter(range(10**12))
    monkeypatch.setattr(budget, "perf_counter", lambda: next(readings) / 10_000)


def agrees_with_the_rules(built, tiles, tier="safe", **options):
    position = laid(tiles, built.board, **options)
    assert checked(position, tier) == built.score
    assert rules.must_call_locked(position.hands[0]) == built.locked
    return built


def build(tiles, seconds=0):
    tiles = tiles.split() if isinstance(tiles, str) else tiles
    return agrees_with_the_rules(building.build(tiles, seconds), tiles)


def words_of(board):
    return sorted(run.word for run in runs(board))


def test_every_standard_rack_with_no_unusable_tile_locks():
    racks = (drawn(20, seed) for seed in range(60))
    usable = [rack for rack in racks if not Vocabulary("safe").unusable(rack)]
    assert len(usable) > 50
    assert all(build(rack).locked for rack in usable)


def test_time_raises_the_score_near_to_two_points_a_letter():
    racks = [drawn(20, seed) for seed in range(5)]
    ceiling = sum(2 * len("".join(rack)) for rack in racks)
    assert sum(build(rack).score for rack in racks) < 0.75 * ceiling
    assert sum(build(rack, 0.3).score for rack in racks) > 0.88 * ceiling


@pytest.mark.parametrize("box", boxes.NAMES)
@pytest.mark.parametrize("size", [2, 3, 7, 45])
def test_any_box_and_size_gives_a_legal_board(box, size):
    build(drawn(size, size, boxes.builtin(box)), 0.05)


def test_a_whole_box_locks():
    assert build(drawn(200, 0)).locked


@pytest.mark.parametrize(
    ("tiles", "locked", "score"),
    [
        ("a", True, 0),
        ("q", True, 0),
        ("q z", False, 0),
        ("e " * 200, False, 0),
        ("c a t q", False, 3),
        ("a c knowledge", True, 11),
        ("a t t o", True, 8),
    ],
)
def test_the_best_board_of_an_odd_rack(tiles, locked, score):
    built = build(tiles, 0.05)
    assert (built.locked, built.score) == (locked, score)


def test_an_unusable_tile_does_not_stop_the_others_going_down():
    built = build("q s t r a i n e d o")
    assert sorted(built.board.values()) == sorted("strainedo")


def test_the_shortest_time_still_locks():
    assert build(drawn(20, 1), 1e-9).locked


@pytest.mark.parametrize("seed", range(6))
def test_every_woven_board_is_legal(seed):
    tiles = drawn(8 + 6 * seed, seed, boxes.builtin(boxes.NAMES[seed % 3]))
    boards = Weaver(tiles, Vocabulary("safe"), Random(seed)).weave(8, 1000, Budget())
    assert boards
    for board in boards:
        assert checked(laid(tiles, board)) == points(board)


def test_all_words_of_a_rack_are_those_that_trying_every_order_finds():
    tiles = ["th", "e", "n", "a", "t", "ing", "r"]
    tried = {"".join(way) for size in range(2, 8) for way in permutations(tiles, size)}
    expected = set(filter(lexicon.is_suggestable, tried))
    assert {"then", "eating"} <= expected
    assert sorted(vocabulary.all_words(tiles)) == sorted(expected)


def test_a_sign_is_never_taken_apart_nor_a_word_by_itself():
    assert vocabulary.all_words(["th", "i"]) == []  # Not "hit" or "it".
    assert vocabulary.all_words(["the", "q"]) == []


@given(st.lists(st.text("abcz", min_size=1, max_size=6), min_size=1, unique=True), st.text("abcz"))
def test_the_index_agrees_with_counting_letters(words, letters):
    index, have = WordIndex(words), Counter(letters)
    every = index.of_length(1, 6)
    within, holding = index.within(letters, every), index.holding(letters, every)
    assert set(index.members(within)) == {word for word in words if Counter(word) <= have}
    assert set(index.members(holding)) == {word for word in words if have <= Counter(word)}
    assert sorted(index.shuffled(every, Random(0))) == sorted(words)


def test_every_placement_is_legal_and_gains_what_it_says():
    board, rack = build(drawn(12, 4), 0.02).board, ["a", "s", "t", "er"]
    finder = Finder(board, rack, Vocabulary("safe"), Budget())
    ways = list(finder.placements(finder.slots()))
    assert len(ways) > 20
    for way in ways:
        position = laid([*board.values(), *rack], {**board, **dict(way.put)})
        assert checked(position) == points(board) + finder.gain(way)


def relock(board, tile):
    tiles = [*board.values(), tile]
    return agrees_with_the_rules(building.relock(board, tiles), tiles)


def test_a_relock_lifts_nothing_if_the_new_tile_fits():
    board = across("r a i n")
    assert relock(board, "s").locked
    assert moved(board, relock(board, "s").board) == 0


def test_a_relock_lifts_only_what_it_must():
    board = across("s u i t")
    built = relock(board, "q")  # quit, with the s under its u.
    assert built.locked
    assert moved(board, built.board) == 1


def test_relocks_after_real_draws_move_little():
    lifted = []
    for seed in range(30):
        *rack, tile = drawn(21, seed)
        if not Vocabulary("safe").unusable(rack) | Vocabulary("safe").unusable([*rack, tile]):
            board = build(rack).board
            built = relock(board, tile)
            assert built.locked
            lifted.append(moved(board, built.board))
    assert sum(lifted) < len(lifted)


def best_for(tiles, board=None, **options):
    built = building.best_for(state.view(laid(tiles, board, **options), 0))
    return agrees_with_the_rules(built, tiles, "common", **options)


def test_the_best_for_a_player_is_of_common_words_and_always_the_same():
    tiles = drawn(20, 3)
    assert best_for(tiles).score > 1.6 * len("".join(tiles))
    assert best_for(tiles) == best_for(tiles)


def test_the_best_for_a_player_keeps_to_the_table():
    assert words_of(best_for("c a t", rulings={"cat": False, "act": False}).board) == ["at"]
    assert words_of(best_for("z q x", across("z q x"), words=("zqx",)).board) == ["zqx"]
    assert "then" not in words_of(best_for("t h e n", proper_ueb=True).board)
    best_for(drawn(20, 5), proper_ueb=True)


def spelled(*words):
    return [tuple(word.split()) for word in words]


def test_a_lesson_interlocks_in_exactly_its_tiles():
    words = spelled("st r o n g", "r a b b i t", "t i g er", "p a th", "m o th er", "s t o p")
    board = interlocking.interlock(words, Random(0))
    assert sorted(run.tiles for run in runs(board)) == sorted(words)
    assert len(list(groups(board))) == 1


@pytest.mark.parametrize(
    "words",
    [("c a t", "d o g"), ("c a t", "the"), ("c a t", "b a d", "j a m")],
    ids=["no shared tile", "one tile is no run", "three words on one tile"],
)
def test_words_that_cannot_interlock(words):
    assert interlocking.interlock(spelled(*words), Random(0)) is None


def test_interlocked_words_touch_only_where_that_is_a_word():
    words = spelled("o x", "o f", "x i")  # The f and the i must lie side by side.
    assert interlocking.interlock(words, Random(0)) is None
    assert interlocking.interlock(words, Random(0), lambda tiles: False) is None
    board = interlocking.interlock(words, Random(0), lambda tiles: tiles == ("f", "i"))
    assert words_of(board) == ["fi", "of", "ox", "xi"]


def test_the_index_finds_letters_only_where_they_are_side_by_side():
    index = WordIndex(["hat", "that", "moth", "at"])
    assert set(index.members(index.containing("th"))) == {"that", "moth"}
    assert not index.containing("ta")
