from itertools import product
from random import Random

import pytest

from dotwords.announce.announcement import Refused
from dotwords.games.lock.commands.parse import Order
from dotwords.games.lock.commands.planning import Planner
from dotwords.games.lock.rules.board import DIRECTIONS, runs, step
from dotwords.games.lock.solver import vocabulary
from dotwords.words import lexicon

from support.games.lock import OPENING, solo


def test_the_model_game():
    ana = solo()
    assert [ana(line) for line in (*OPENING, "score", "chest")] == [
        "string across. 17 left.",
        "rain down from string. 14 left.",
        "then across, ending on rain. 12 left.",
        "path down, ending on then. 10 left.",
        "top across, ending on path. 8 left.",
        "21 points.",
        "2 places. 1, on top. 2, on string.",
    ]


@pytest.mark.parametrize("choice", ["2", "two", "second", "string", "on string", "⠼⠃"])
def test_a_place_is_chosen_by_number_or_name_even_after_looking_around(choice):
    ana = solo()
    ana(*OPENING, "chest", "rack", "words")
    assert ana(choice) == "chest down, ending on string. 6 left."


def test_a_choice_lapses_once_the_board_changes():
    ana = solo()
    assert ana(*OPENING, "chest", "undo", "1") == "There is no choice to make. Type a word."


@pytest.mark.parametrize("tiles", ["t h e n", "th en", "the n", "t h en", "th e n", "TH-EN"])
def test_the_player_may_choose_the_tiles(tiles):
    ana = solo("t h e n th en the q")
    ana(f"put {tiles}")
    assert list(ana.hand.board.values()) == tiles.lower().replace("-", " ").split()
    assert ana("score") == "4 points."


def test_a_word_takes_the_fewest_tiles_and_of_those_the_ones_that_ueb_uses():
    ana = solo("t h e n th en the q")
    ana("then")
    assert list(ana.hand.board.values()) == ["the", "n"]


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("⠹⠢", ["th", "en"]),
        ("⠞⠓⠑⠝", ["t", "h", "e", "n"]),
        ("⠮⠝", ["th", "en"]),  # There is no "the" tile, so it is read as the word.
        ("put this enough", ["th", "en"]),
        ("put that have every not", ["t", "h", "e", "n"]),
        ("put ⠹ ⠢", ["th", "en"]),
    ],
)
def test_braille_keyboards(typed, tiles):
    ana = solo("t h e n th en q")
    ana(typed)
    assert list(ana.hand.board.values()) == tiles


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["rain down"], "rain down. 16 left."),
        (["string", "rain on string"], "rain down from string. 14 left."),
        (["string", "put rain at 1 2 down"], "rain down from string. 14 left."),
        (["string", "rain row 1 column 2"], "rain down from string. 14 left."),
        (["string", "places rain"], "1 place. 1, on string."),
        (["string", "strings"], "strings across. 16 left."),
        (["string", "put s"], "2 places. 1, sing. 2, strings."),
        (["string", "put s after string"], "strings across. 16 left."),
        (["string", "care"], "No c tile."),
        (["string", "dress"], "Not enough s tiles."),
        (["dog", "dog"], "dog is on your board already."),
        (["string", "rain across"], "No place for rain there. Try free."),
        (["string", "rain on top"], "top is not on your board."),
        (["string", "put rain at 1 1 down"], "rain does not fit: row 1 column 1 has S T sign."),
        (["string", "put rain at 5 5"], "No r in your rack."),
        (["trash just"], "No j tile."),
        (["string", "remove string"], "string lifted. 20 left."),
        (["string", "erase st r ing"], "string lifted. 20 left."),
        (["string", "row one"], "Row 1: S T, r, I N G."),
        (["locked"], "Locked is called for you, when every tile is in your crossword."),
        (["string", "put e at 1 1"], "That square has S T sign. Take it first."),
        (["string", "put d at 2 1"], "d put down. S T D is not a word. 16 left."),
        (["string", "put dog at 2 1 across"], "dog would make S T D, not a word."),
        (["string", "put dog at 5 5"], "dog across. Your board is in 2 parts. 14 left."),
        (["put en"], "E N sign put down. 19 left."),
        (["put en down"], "en down. 18 left."),
        (["the", "there"], "2 places. 1, adding to the. 2, on the."),
        (["dog", "good"], "No o in your rack."),
        (["dog", "gold"], "No place for gold. It needs g, o and d from the board."),
        (["rain", "people"], "Not enough p tiles."),
        (["rain", "put like at 5 5"], "l put down. Your board is in 2 parts. 15 left."),
        (["hat"], "No h tile."),
        (["jaw"], "No j or w tile."),
        (["rian"], "rian is not in our word list."),
        (["put r i a n"], "rian is not in our word list."),
        (["string", "undoo"], "Did you mean undo?"),
        (["rain today"], "Type a word, or help."),
        (["p"], "For one tile, type put P."),
        (["rain at 1"], "Say where like this: rain down, rain on another word, or rain at 1 2."),
        (["rain at 500 1"], "Rows and columns go up to 99."),
        (["rain", "put e at minus 99 1"], "A board spans at most 100 squares."),
        (["take rain"], "rain is not on your board."),
        (["undo"], "Nothing to undo."),
        (["trash q"], "No q tile."),
        (["string", "trash r"], "No r in your rack."),
    ],
)
def test_answers(lines, answer):
    assert solo()(*lines) == answer


def test_a_letter_inside_a_sign_cannot_be_shared():
    assert solo("st o p a n")("stop", "tan") == "The t is inside the S T sign."


def test_a_word_that_shares_no_tile_goes_where_it_touches():
    assert solo("c u p s i x q")("cup", "six down") == "six down, making cups. 1 left."


def test_one_tile_is_offered_by_the_words_that_it_makes():
    assert solo("t o p s q")("top", "put s") == "3 places. 1, stop. 2, tops. 3, so."


def test_take_leaves_shared_tiles_and_undo_puts_them_back():
    ana = solo()
    ana("string", "rain")
    board = ana.hand.board
    assert ana("take string") == "string lifted. 16 left."
    assert ana("words") == "1 word: rain."
    ana("undo")
    assert ana.hand.board == board
    assert ana("take 4 2") == "n lifted. R A-I is not a word. 15 left."
    assert ana("clear") == "5 tiles lifted. 20 left."


def test_only_a_player_who_uses_squares_hears_of_renumbering():
    assert "Renumbered" not in solo()("string", "rain", "then")
    assert solo()("string", "put rain at 1 2 down", "then").endswith(
        "Renumbered: Column 1 is now 2."
    )


def test_row_0_is_the_line_above_and_minus_needs_no_sign():
    ana = solo()
    assert ana("string", "put chest at minus 1 1 down").startswith("chest down, ending on string.")
    assert ana("row 3") == "Row 3: S T, r, I N G."


def test_a_command_that_the_rack_could_build_says_so_once():
    ana = solo("t i m e q")
    assert ana("time") == "No clock. To play the word, type put time."
    assert ana("time") == "No clock."
    assert ana("put time") == "time across. 1 left."


@pytest.mark.parametrize("word", ["stop", "best", "box"])
def test_a_rare_command_gives_way_to_the_word(word):
    assert solo(" ".join(word) + " q")(f"{word} down") == f"{word} down. 1 left."


def test_a_refused_command_also_says_that_it_is_a_word():
    assert solo("t a k e q")("take").endswith("To play the word, type put take.")


@pytest.mark.parametrize("word", ["clear", "done", "quit"])
def test_a_costly_command_that_the_rack_could_build_asks_first(word):
    ana = solo(" ".join(word) + " z")
    output = ana.output(word)
    assert output.speech.startswith(f"{word} is also a word") and not output.leaves
    assert ana("2") == f"{word} across. 1 left."


def test_strict_play_lets_anything_down_without_remark_and_judges_at_the_end():
    ana = solo("c a t q z e", strict=True)
    assert ana("cat", "tqz") == "tqz down from cat. 1 left."
    assert ana("words") == "2 words: cat, tqz."
    assert ana("done") == "You may lift one unfinished word. 1, T Q Z. 2, keep everything."
    assert ana("2") == "Game over. 1 point. T Q Z is not a word. Penalty 2."


@pytest.mark.parametrize("answer", ["1", "tqz", "take tqz", "yes"])
def test_the_half_built_word_may_be_lifted_and_nothing_added(answer):
    ana = solo("c a t q z e", strict=True)
    ana("cat", "tqz", "done")
    assert ana("put e at 0 0").startswith("You may lift")
    assert ana(answer) == "Game over. 3 points."


def test_negative_scores_are_spoken():
    assert solo("q z x a", strict=True)("qzx", "score") == "minus 3 points."


def test_the_referee_settles_disputes_and_the_result_says_so():
    ana = solo("z o r b q")
    assert ana("lookup zorb") == "zorb is not in our word list."
    assert ana("allow zorb", "zorb", "done") == "Game over. 4 points. Referee allowed zorb."
    assert ana("disallow zorb") == "zorb is disallowed. minus 4 points."


def test_proper_ueb_wants_the_tiles_that_ueb_uses():
    ana = solo("t h e n th en the q", proper_ueb=True)
    assert ana("put th en") == "Braille writes then as T H E, n."
    assert ana("put the n") == "then across. 6 left."
    assert solo("th en q", proper_ueb=True)("then") == "Braille writes then as T H E, n."


def every_sharing_place(hand, word):
    """By trying every square, for one-letter tiles."""
    board, found = hand.board, set()
    for start, way in product(product(range(-12, 20), repeat=2), DIRECTIONS):
        squares = [step(start, way, n) for n in range(len(word))]
        laid = {s: letter for s, letter in zip(squares, word, strict=True) if s not in board}
        if not 0 < len(laid) < len(word):
            continue
        after = runs(board | laid)
        needed = list(laid.values())
        if (
            any(run.squares == tuple(squares) and run.word == word for run in after)
            and all(lexicon.is_word(run.word) for run in after)
            and all(needed.count(tile) <= hand.rack.count(tile) for tile in needed)
        ):
            found.add((start, way))
    return found


@pytest.mark.parametrize("seed", range(3))
def test_the_places_offered_are_all_those_that_exist(seed):
    rng = Random(seed)
    ana = solo("a a e e e i o o d l n p r r s s t t q")
    words = [word for word in vocabulary.all_words(ana.hand.tiles, "easy") if 2 < len(word) < 6]
    shared = 0
    for word in rng.sample(words, 25):
        expected = every_sharing_place(ana.hand, word)
        try:
            places = Planner(ana.table.view(0), Order(())).for_word(word)
        except Refused:
            places = []
        assert {(p.run.squares[0], p.run.direction) for p in places if p.shared} == expected
        shared += len(expected)
        if places and len(ana.hand.rack) > 9:
            ana(f"places {word}", "1")
    assert shared
