"""Deals that are known to lock with common words."""

from collections import Counter
from random import Random

from dotwords.errors import UserError
from dotwords.games.lock.rules.board import Board, Tile
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.search import Search
from dotwords.games.lock.solver.tearing import tear, unplaced
from dotwords.games.lock.solver.vocabulary import Vocabulary
from dotwords.words.lexicon import Tier

_WORK: dict[Tier, int] = {"easy": 50_000, "common": 100_000}
_WORK_BEFORE_SWAPPING = 1200
_SWAPS_A_RACK = 25


def friendly_racks(
    setup: Setup, players: int, size: int, rng: Random
) -> tuple[tuple[Tile, ...], ...]:
    boards = friendly_boards(setup, players, size, rng)
    return tuple(tuple(sorted(board.values())) for board in boards)


def friendly_boards(setup: Setup, players: int, size: int, rng: Random) -> list[Board]:
    """A locked board for each player, all from the one box: the proof of a friendly deal."""
    for tier, work in _WORK.items():
        vocabulary = Vocabulary(tier, setup)
        budget = Budget(work=work)
        usable = vocabulary.usable(list(Counter(setup.box).elements()))
        while size > 1 and players * size <= len(usable) and not budget.is_spent:
            box = usable
            boards: list[Board] = []
            while board := _locked_board(box, size, vocabulary, budget, rng):
                boards.append(board)
                if len(boards) == players:
                    return boards
                box = unplaced(box, board)
    raise UserError(
        "No friendly deal was found in this box: choose another box, or an ordinary deal."
    )


def _locked_board(
    box: list[Tile], size: int, vocabulary: Vocabulary, budget: Budget, rng: Random
) -> Board | None:
    """Draw a rack, and swap the tiles that will not go down for others until it locks."""
    board: Board = {}
    for _ in range(_SWAPS_A_RACK):
        drawn = rng.sample(unplaced(box, board), size - len(board))
        search = Search([*board.values(), *drawn], vocabulary, rng)
        before, board = board, search.lock(budget.share(work=_WORK_BEFORE_SWAPPING), board)
        if search.is_locked(board):
            return board
        if budget.is_spent:
            break
        if len(board) == len(before):
            board = tear(board, 2, vocabulary, rng)
    return None
