"""Dense boards, made by stacking one short word under another so that the columns are words too.

A letter scores twice only where two words cross, so the aim is to leave as few letters uncrossed
as possible. This is a beam search: of all the stacks that hold the same number of tiles, only the
most promising get another row.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from math import inf
from operator import itemgetter
from random import Random
from typing import NamedTuple

from dotwords.games.lock.rules.board import Board, Tile
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.tearing import unplaced
from dotwords.games.lock.solver.threads import MOST_TILES, Column, RowSet, Threads
from dotwords.games.lock.solver.vocabulary import Vocabulary, spare_vowels

_NOISE = 0.1
_BALANCE = 0.5  # What it costs to leave one vowel too many, or too few.
_LEFT_OVER = 3.0  # What a letter costs if the stack ends without it.
_BOARDS = 6
_WORK_A_STACK = 10
_LEARNING = 0.7  # A tile that is left over goes down sooner in the next weave.


class _Stack(NamedTuple):
    cost: float  # The loss, and a guess at what is to come.
    above: "_Stack | None"
    row: int  # The last, by its number among the threads.
    shift: int  # How far it begins to the right of the row above.
    columns: tuple[Column, ...]  # Those that pass through it.
    loss: float  # Uncrossed letters.
    relief: float  # How hard to cross its tiles were.
    vowels: float  # Too many among the tiles left.
    left: int  # The tiles left, as a count for each kind.


class _Beam:
    """The most promising stacks of one size. Of two with the same future, one is enough."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._stacks: dict[tuple[tuple[Column, ...], int], _Stack] = {}
        self.cutoff = inf

    def add(self, stack: _Stack) -> None:
        twin = self._stacks.get((stack.columns, stack.left))
        if twin is None or stack.cost < twin.cost:
            self._stacks[stack.columns, stack.left] = stack
        if len(self._stacks) > 2 * self._width:
            kept = self.best()
            self._stacks = {(s.columns, s.left): s for s in kept}
            self.cutoff = kept[-1].cost

    def best(self) -> list[_Stack]:
        return nsmallest(self._width, self._stacks.values(), key=itemgetter(0))


class Weaver:
    def __init__(self, tiles: Sequence[Tile], vocabulary: Vocabulary, rng: Random) -> None:
        self._tiles = tiles
        self._rng = rng
        self._threads = threads = Threads(tiles, vocabulary)
        self._base = 1 << len(tiles).bit_length()
        self._unit = {tile: self._base**place for place, tile in enumerate(Counter(tiles))}
        self._takes = [sum(self._unit[tile] for tile in row) for row in threads.rows]
        self._vowels = [spare_vowels(row) for row in threads.rows]
        self._reliefs: list[float] = []

    def weave(self, width: int, loss_to_beat: float, budget: Budget) -> list[Board]:
        """A few boards of good words, the best first. They may leave tiles over."""
        threads, size = self._threads, len(self._tiles)
        # Each weave sees the tiles a little differently, so that it finds other boards.
        scarcity = {t: self._rng.gauss(value, _NOISE) for t, value in threads.scarcity.items()}
        self._reliefs = [sum(map(scarcity.__getitem__, row)) for row in threads.rows]
        beams = [_Beam(width) for _ in range(size + 1)]
        every_tile = sum(self._unit[tile] for tile in self._tiles)
        beams[0].add(_Stack(0, None, 0, 0, (), 0, 0, spare_vowels(self._tiles), every_tile))
        endings: list[tuple[float, _Stack]] = []
        for held, beam in enumerate(beams):
            for stack in beam.best():
                if budget.is_spent:
                    break
                budget.spend(_WORK_A_STACK)
                possible, letters_left = self._possible_rows(stack)
                loss = stack.loss + sum(column.loss for column in stack.columns)
                if held > 1 and loss < inf:
                    endings.append((loss + _LEFT_OVER * letters_left, stack))
                for shift, columns, rows, loss in self._openings(stack, possible):
                    if loss < loss_to_beat:
                        larger = beams[held + len(columns)]
                        self._add_rows(stack, shift, columns, rows, loss, larger)
        boards = [self._board(s) for _, s in nsmallest(_BOARDS, endings, key=itemgetter(0))]
        for tile in unplaced(self._tiles, boards[0]) if boards else ():
            threads.scarcity[tile] += _LEARNING
        return boards

    def _possible_rows(self, stack: _Stack) -> tuple[RowSet, int]:
        """The rows that the tiles left can spell, and how many letters those tiles have."""
        impossible, letters, left = 0, 0, stack.left
        for tile, with_more_than in self._threads.with_more_than.items():
            left, count = divmod(left, self._base)
            impossible |= with_more_than[count]
            letters += count * len(tile)
        return self._threads.every ^ impossible, letters

    def _openings(
        self, stack: _Stack, possible: RowSet
    ) -> Iterator[tuple[int, tuple[Column, ...], RowSet, float]]:
        """Where a row may go: its shift, the columns above it, the rows that fit, and the loss."""
        threads, under = self._threads, stack.columns
        if not under:
            for size in range(1, min(MOST_TILES, len(self._tiles) + 1)):
                yield 0, (threads.new_column,) * size, threads.of_size[size], 0
            return
        # A row may stick out by one tile at either end.
        padded = (threads.new_column, *under, threads.new_column)
        losses = [column.loss for column in under]
        for shift in range(-1, len(under)):
            ended = stack.loss + sum(losses[: max(shift, 0)])
            if ended == inf:
                return
            columns, rows = padded[shift + 1 :][:MOST_TILES], possible
            for size, column in enumerate(columns, 1):
                rows &= column.rows_below[size - 1]
                if not rows:
                    break
                if shift + size > 0 and (fitting := rows & threads.of_size[size]):
                    yield shift, columns[:size], fitting, ended + sum(losses[shift + size :])

    def _add_rows(
        self,
        stack: _Stack,
        shift: int,
        above: tuple[Column, ...],
        rows: RowSet,
        ended: float,
        beam: _Beam,
    ) -> None:
        while rows:
            number = rows.bit_length() - 1
            rows ^= 1 << number
            row = self._threads.rows[number]
            loss = ended if len(row) > 1 else ended + len(row[0])
            relief = stack.relief + self._reliefs[number]
            vowels = stack.vowels - self._vowels[number]
            cost = loss - relief + _BALANCE * abs(vowels)
            if cost >= beam.cutoff:
                continue
            columns = tuple([column.after[tile] for column, tile in zip(above, row, strict=True)])
            for column in columns:
                cost += column.risk
            if cost < beam.cutoff:
                left = stack.left - self._takes[number]
                beam.add(_Stack(cost, stack, number, shift, columns, loss, relief, vowels, left))

    def _board(self, stack: _Stack) -> Board:
        board, row, start = {}, 0, 0
        while stack.above:
            for column, tile in enumerate(self._threads.rows[stack.row], start):
                board[row, column] = tile
            row, start, stack = row - 1, start - stack.shift, stack.above
        return board
