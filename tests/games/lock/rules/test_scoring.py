import re
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dotwords.games.lock.files import parse_board
from dotwords.games.lock.rules.scoring import score
from dotwords.words import lexicon

SIZE = 6


def points(text):
    return score(parse_board(text, "board"), lambda run: lexicon.is_word(run.word))


@pytest.mark.parametrize("spelling", ["t h e n", "th en", "the n", "t h en", "th e n"])
def test_every_spelling_of_then_scores_four(spelling):
    assert points(spelling).total == 4


@pytest.mark.parametrize(
    ("board", "total", "penalty"),
    [
        ("the", 0, 0),
        ("st r ing\no . .\np . .", 10, 0),
        ("c a t\n. . q", 2, 1),
        ("q ing z", -5, 5),
        ("c a t s q", -5, 5),
        ("a t\nt o", 8, 0),
        ("c a t . z z", 3, 0),
        ("q q q . c a t", 3, 0),
        ("q q q q . c a t", -4, 4),
    ],
)
def test_the_rulings(board, total, penalty):
    scored = points(board)
    assert (scored.total, scored.penalty) == (total, penalty)


def other_scorer(rows, is_word):
    """Written from the rules alone, on a plain table of squares, sharing no code."""
    label = {(r, c): (r, c) for r in range(SIZE) for c in range(SIZE) if rows[r][c]}
    for _ in range(SIZE * SIZE):
        for r, c in label:
            near = [(r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            label[r, c] = min(label[square] for square in near if square in label)
    results = [(0, 0)]
    for name in set(label.values()):
        total, in_good = 0, set()
        lines = [[(r, c) for c in range(SIZE)] for r in range(SIZE)]
        for line in lines + [[(c, r) for r, c in line] for line in lines]:
            drawn = "".join("x" if label.get(square) == name else " " for square in line)
            for found in re.finditer("xx+", drawn):
                squares = line[found.start() : found.end()]
                word = "".join(rows[r][c] for r, c in squares)
                if is_word(word):
                    total += len(word)
                    in_good.update(squares)
        mine = [square for square in label if label[square] == name]
        total -= sum(len(rows[r][c]) for r, c in mine if (r, c) not in in_good)
        results.append((len(mine), total if len(mine) > 1 else 0))
    return max(results)[1]


SQUARE = st.sampled_from(["", "", "", "a", "t", "e", "th", "ing"])
ROW = st.lists(SQUARE, min_size=SIZE, max_size=SIZE)


@settings(max_examples=300)
@given(st.lists(ROW, min_size=SIZE, max_size=SIZE))
def test_scoring_agrees_with_another_scorer(rows):
    def is_word(word):
        return crc32(word.encode()) % 2 == 0

    board = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile}
    assert score(board, lambda run: is_word(run.word)).total == other_scorer(rows, is_word)
