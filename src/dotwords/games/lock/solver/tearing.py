"""Taking tiles off a board so that what stays is one group of good words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from dotwords.games.lock.rules.board import Board, Square, Tile, groups, runs, unshared, without
from dotwords.games.lock.solver.vocabulary import Vocabulary


def unplaced(tiles: Iterable[Tile], board: Board) -> list[Tile]:
    return sorted((Counter(tiles) - Counter(board.values())).elements())


def mend(board: Board, vocabulary: Vocabulary) -> Board:
    """Lift bad runs, and whatever that cuts off. A tile left alone is lifted too."""
    while bad := next((run for run in runs(board) if not vocabulary.allows(run.tiles)), None):
        board = without(board, unshared(board, bad) or bad.squares[:1])
    kept: Board = max(groups(board), key=len, default={})
    return kept if len(kept) > 1 else {}


def small_tears(board: Board) -> list[Sequence[Square]]:
    """What a person might lift: a word's own tiles, or a tile from either end of it."""
    tears: list[Sequence[Square]] = []
    for run in runs(board):
        tears += [unshared(board, run), run.squares[:1], run.squares[-1:]]
    return [tear for tear in dict.fromkeys(tears) if tear]


def tear(board: Board, size: int, vocabulary: Vocabulary, rng: Random) -> Board:
    """Lift about that many tiles from round one square, and mend the rest."""
    if not board:
        return board
    row, column = rng.choice(list(board))
    nearest = sorted(board, key=lambda s: abs(s[0] - row) + abs(s[1] - column) + rng.random())
    return mend(without(board, nearest[:size]), vocabulary)
