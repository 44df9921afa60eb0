"""A crossword of given words, for a lesson."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from dotwords.games.lock.rules.board import Board, Direction, Square, crosswise, run_through, step
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.vocabulary import Spelling

_ATTEMPTS = 12
_WORK_AN_ATTEMPT = 1500

_Line = tuple[Direction, tuple[Square, ...]]


def interlock(
    spellings: Sequence[Spelling], rng: Random, is_good: Callable[[Spelling], bool] | None = None
) -> Board | None:
    """Every word, in exactly those tiles, as one crossword; None if no way is found.

    There are no other runs, unless that fails and is_good accepts them. A word of one tile is no
    run, and so cannot be laid.
    """
    if not spellings:
        return {}
    if any(len(tiles) < 2 for tiles in spellings) or not _share_tiles(spellings):
        return None
    for accepts in (None, is_good) if is_good else (None,):
        for _ in range(_ATTEMPTS):
            first, *others = rng.sample(spellings, len(spellings))
            board = {(1, column): tile for column, tile in enumerate(first, 1)}
            layout = _Layout(accepts, rng, Budget(work=_WORK_AN_ATTEMPT))
            if done := layout.complete(board, [("across", tuple(board))], others):
                return done
    return None


def _share_tiles(spellings: Sequence[Spelling]) -> bool:
    """Whether shared tiles lead from every word to every other."""
    reached, apart = set(spellings[0]), list(spellings)
    while joined := [tiles for tiles in apart if reached.intersection(tiles)]:
        reached.update(*joined)
        apart = [tiles for tiles in apart if tiles not in joined]
    return not apart


class _Layout:
    def __init__(
        self, accepts: Callable[[Spelling], bool] | None, rng: Random, budget: Budget
    ) -> None:
        self._accepts = accepts
        self._rng = rng
        self._budget = budget

    def complete(self, board: Board, lines: list[_Line], words: list[Spelling]) -> Board | None:
        if not words:
            return board
        for number, tiles in enumerate(words):
            for line in self._crossings(board, lines, tiles):
                if self._budget.is_spent:
                    return None
                self._budget.spend(1)
                grown = self._with_word(board, lines, line, tiles)
                rest = words[:number] + words[number + 1 :]
                if grown and (done := self.complete(grown, [*lines, line], rest)):
                    return done
        return None

    def _crossings(self, board: Board, lines: list[_Line], tiles: Spelling) -> Iterator[_Line]:
        starts = [
            (crosswise(direction), step(square, crosswise(direction), -place))
            for direction, squares in lines
            for square in squares
            for place, tile in enumerate(tiles)
            if board[square] == tile
        ]
        self._rng.shuffle(starts)
        for direction, start in starts:
            yield direction, tuple(step(start, direction, place) for place in range(len(tiles)))

    def _with_word(
        self, board: Board, lines: list[_Line], line: _Line, tiles: Spelling
    ) -> Board | None:
        direction, squares = line
        word = dict(zip(squares, tiles, strict=True))
        if line in lines or any(board.get(square, tile) != tile for square, tile in word.items()):
            return None
        grown = {**board, **word}
        # Every word laid must still be a whole run.
        if any(run_through(grown, at[0], way).squares != at for way, at in (*lines, line)):
            return None
        new = (square for square in squares if square not in board)
        for side in (run_through(grown, square, crosswise(direction)) for square in new):
            if len(side.tiles) > 1 and not (self._accepts and self._accepts(side.tiles)):
                return None
        return grown
