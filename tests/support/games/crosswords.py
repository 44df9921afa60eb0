"""Boards put through the real rules, and the views that result."""

from collections import Counter
from random import Random

from dotwords.braille import boxes
from dotwords.games.lock.rules import dealer, moves, rules, state
from dotwords.games.lock.rules.board import runs
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver.vocabulary import Vocabulary

STANDARD = boxes.builtin("standard")


def drawn(size, seed, box=STANDARD):
    return Random(seed).sample(sorted(Counter(box).elements()), size)


def across(spelling, row=1, column=1):
    return {(row, at): tile for at, tile in enumerate(spelling.split(), column)}


def after(position, move):
    return rules.apply(position, dealer.complete(position, move, Random(0)))[0]


def laid(tiles, board=None, players=1, rulings=None, box=STANDARD, **options):
    """The state in which every seat holds these tiles, and the first has laid this board."""
    tiles = tuple(tiles.split() if isinstance(tiles, str) else tiles)
    position = rules.new_game(Setup(box, tiles, **options), players)
    position = after(position, moves.Deal((tiles,) * players))
    for word, allowed in (rulings or {}).items():
        position = after(position, moves.Rule(word, allowed))
    return after(position, moves.Arrange(0, put=tuple((board or {}).items())))


def checked(position, tier="safe", seat=0):
    """The seat's score, once its board is shown to be one group of good words of that tier."""
    view = state.view(position, seat)
    assert view.score.structure == view.hand.board
    assert not view.score.bad
    for run in runs(view.hand.board):
        assert run.word in Vocabulary(tier).index or run.word in view.setup.words
    return view.score.total
