"""What a weave is made of: a rack's short words, indexed as rows and as columns."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import inf, log, sqrt

from dotwords.games.lock.rules.board import Tile
from dotwords.games.lock.solver.vocabulary import Spelling, Vocabulary

RowSet = int  # A bit for each row.

MOST_TILES = 5  # In a row or a column.
_MOST_LETTERS = 8
_ENOUGH_WORDS = 1000  # A large rack makes do with its shortest words.

# Guesses, in uncrossed letters. They were tuned with benchmarks/builder.py.
_UNFINISHED = 0.2  # A column that is no word yet.
_FEW_WAYS_ON = 0.85  # And more, the fewer tiles could carry it on.
_ALONE = 0.4  # The share of a lone tile's letters that will stay uncrossed.
_RARE = 0.8
_LONG = 0.3


class Threads:
    """Every short word of a rack, and every tile alone."""

    def __init__(self, tiles: Sequence[Tile], vocabulary: Vocabulary) -> None:
        counts = Counter(tiles)
        words = _short_words(tiles, vocabulary)
        self.rows: list[Spelling] = [*((tile,) for tile in counts), *words]
        self.every: RowSet = (1 << len(self.rows)) - 1
        self.of_size: list[RowSet] = [0] * (MOST_TILES + 1)
        self.with_tile_at = [dict.fromkeys(counts, 0) for _ in range(MOST_TILES)]
        self.with_more_than = {tile: [0] * (count + 1) for tile, count in counts.items()}
        self.new_column = Column(self)
        for number, row in enumerate(self.rows):
            self._add(row, 1 << number)
        self.scarcity = _scarcity(list(counts), words)

    def _add(self, row: Spelling, bit: RowSet) -> None:
        self.of_size[len(row)] |= bit
        column = self.new_column
        for place, tile in enumerate(row):
            self.with_tile_at[place][tile] |= bit
            self.with_more_than[tile][row[:place].count(tile)] |= bit
            if tile not in column.after:
                column.after[tile] = Column(self)
            column = column.after[tile]
        column.loss = 0 if len(row) > 1 else len(row[0])


class Column:
    """The tiles of a column so far: the beginning of at least one word, or one tile."""

    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self.after: dict[Tile, Column] = {}
        self.loss = inf  # Letters left uncrossed if it ends here. A non-word cannot end.

    @cached_property
    def rows_below(self) -> list[RowSet]:
        """For each place in a row, the rows whose tile there would carry this column on."""
        return [sum(rows[tile] for tile in self.after) for rows in self._threads.with_tile_at]

    @cached_property
    def risk(self) -> float:
        """A guess at the letters that it will cost to finish."""
        if not self.loss:
            return 0.0
        trouble = _FEW_WAYS_ON / sqrt(0.6 + self._ways_on)
        return min(_UNFINISHED + trouble, _ALONE * self.loss + 0.3 * trouble)

    @cached_property
    def _ways_on(self) -> float:
        """The tiles that could come next. One that does not finish a word counts for less."""
        return sum(min(c._ways_on / 4, 0.5) if c.loss else 1 for c in self.after.values())


def _short_words(tiles: Sequence[Tile], vocabulary: Vocabulary) -> list[Spelling]:
    words: list[Spelling] = []
    for letters in range(2, _MOST_LETTERS + 1):
        if len(words) < _ENOUGH_WORDS:
            words += (w for w in vocabulary.spellings(tiles, letters) if len(w) <= MOST_TILES)
    return words


def _scarcity(tiles: list[Tile], words: list[Spelling]) -> dict[Tile, float]:
    """How hard each tile is to cross: it is in few very short words, or has many letters."""
    uses = Counter(dict.fromkeys(tiles, 3))
    for word in words:
        uses.update(word * {2: 3, 3: 1}.get(len(word), 0))
    most = max(uses.values())
    return {tile: _RARE * log(most / uses[tile]) + _LONG * (len(tile) - 1) for tile in tiles}
