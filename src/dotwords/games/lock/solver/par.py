"""The score to aim for with a rack."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from dotwords.games.lock.rules.board import Board, Tile
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.placing import Finder, Placement
from dotwords.games.lock.solver.search import points
from dotwords.games.lock.solver.tearing import unplaced
from dotwords.games.lock.solver.vocabulary import Vocabulary

_TRIES = 20
_WORK = 15_000  # For all tries together. Only a rack far larger than a deal comes near it.
_LONGEST_WORD = 7
_WAYS_COMPARED = 6


def par_for(rack: tuple[str, ...]) -> int:
    """The score of a good but reachable crossword from the rack, with no tile drawn or trashed.

    It builds twenty crosswords in everyday words, as a person might: it thinks of six ways to lay
    a word, takes the one that scores most, and never lifts a tile. Par is the best of the twenty.
    The clock plays no part, so par is the same on any device.
    """
    return points(par_board(rack))


def par_board(rack: tuple[Tile, ...]) -> Board:
    """A crossword that scores par."""
    # The other searches rank by sums of floats, which differ between versions of Python.
    vocabulary, rng, budget = Vocabulary("easy"), Random(0), Budget(work=_WORK)
    return max((_crossword(rack, vocabulary, rng, budget) for _ in range(_TRIES)), key=points)


def _crossword(
    tiles: tuple[Tile, ...], vocabulary: Vocabulary, rng: Random, budget: Budget
) -> Board:
    board: Board = {}
    while not budget.is_spent:
        finder = Finder(board, unplaced(tiles, board), vocabulary, budget)
        ways = list(islice(_ways(finder, vocabulary, rng), _WAYS_COMPARED))
        if not ways:
            break
        board = {**board, **dict(max(ways, key=finder.gain).put)}
    return board


def _ways(finder: Finder, vocabulary: Vocabulary, rng: Random) -> Iterator[Placement]:
    index = vocabulary.index
    # Python promises the same numbers in every version only from random() itself.
    for slot in sorted(finder.slots(), key=lambda _: rng.random()):
        found = finder.candidates(slot) & index.of_length(2, _LONGEST_WORD)
        for word in index.shuffled(found, rng):
            yield from finder.lay(word, slot)[:1]
