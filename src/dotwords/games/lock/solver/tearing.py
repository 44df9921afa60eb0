"""Taking tiles off a board so that what stays is one group of good words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from dotwords.games.lock.rules.board import Board, Square, Tile, groups, runs, unshared, without
from dotwords.games.lock.solver.vocabulary import Spelling, Vocabulary


def unplaced(tiles: Iterable[Tile], board: Board) -> list[Tile]:
    return sorted((Counter(tiles) - Counter(board.values())).elements())


def mend(board: Board, vocabulary: Vocabulary) -> Board:
    """Lift bad runs, and whatever that cuts off. A tile left alone is lifted too."""
    while not all(map(vocabulary.allows, _spellings(board))):
        bad = next(run for run in runs(board) if not vocabulary.allows(run.tiles))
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


def _spellings(board: Board) -> Iterator[Spelling]:
    """The tiles of every run, in no order. This takes a fraction of the time that runs does."""
    for (row, column), first in board.items():
        for down, across in (0, 1), (1, 0):
            if (row - down, column - across) not in board:
                tiles = [first]
                while tile := board.get((row + down * len(tiles), column + across * len(tiles))):
                    tiles.append(tile)
                if tiles[1:]:
                    yield tuple(tiles)
