"""Shares a lesson's words into rounds, and proves each round's deal by building its crossword.

Contracted words have few tiles in common: sh-ed crosses nothing in st-r-ing. Rather than spell
the signs out, a round takes a short linking word that crosses both, such as r-ed.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice
from math import ceil
from pathlib import Path
from random import Random

from dotwords.braille.repertoire import Repertoire
from dotwords.braille.signs import alphabet, contractions
from dotwords.games.lock.rules.board import Board, Tile, runs
from dotwords.games.lock.rules.places import Site
from dotwords.games.lock.solver.interlocking import interlock
from dotwords.records import Record
from dotwords.words import lexicon, ueb

MOST_TILES = 24  # In a round's words. Crossings bring the deal down to about the usual 20.
MOST_WORDS = 6
_LINKS_TRIED = 40
_LOOK_AHEAD = 12  # Words or rounds tried for a fit. The limit keeps a long list linear.
_MOST_REARRANGED = 4  # To find that more words have no crossword at all can take seconds.
_LINK_LETTERS = range(4, 8)

Spelling = tuple[Tile, ...]


class Round(Record, frozen=True):
    spellings: tuple[Spelling, ...]  # Each shares a tile with one before it.
    board: Board

    @property
    def words(self) -> tuple[str, ...]:
        return tuple("".join(tiles) for tiles in self.spellings)

    @property
    def in_order(self) -> tuple[str, ...]:
        """The words in an order that builds this crossword: each crosses one that is down."""
        squares = {run.word: set(run.squares) for run in runs(self.board)}
        first, *waiting = self.words
        order, down = [first], squares[first]
        while waiting:
            order.append(next(word for word in waiting if squares[word] & down))
            waiting.remove(order[-1])
            down |= squares[order[-1]]
        return tuple(order)

    @property
    def rack(self) -> tuple[Tile, ...]:
        return tuple(sorted(self.board.values()))


def written(word: str, signs: Collection[Tile] | None) -> Spelling:
    """The word's tiles in UEB, for a reader of these signs; None is all of them."""
    return ueb.split(word) if signs is None else ueb.split_using(word, signs)


def one_sign_words(words: Sequence[str], signs: Collection[Tile] | None) -> list[str]:
    """The words that UEB writes as one tile, which is no word in Lock Letters."""
    return [word for word in words if len(written(word, signs)) == 1]


def untaught(words: Sequence[str], signs: Collection[Tile] | None) -> dict[str, list[Tile]]:
    """Each word that UEB writes with signs outside these, and which they are."""
    lacking = {word: _outside(ueb.split(word), signs) for word in words}
    return {word: list(dict.fromkeys(tiles)) for word, tiles in lacking.items() if tiles}


def unknown(words: Sequence[str], signs: Collection[Tile] | None) -> list[str]:
    """The words that this reader gets spelled out only because we do not know their UEB."""
    return [word for word in words if (signs is None or signs) and not ueb.is_known(word)]


def make_rounds(words: Sequence[str], reader: Repertoire, proper: bool) -> list[Round]:
    """Shares the words into rounds, the same each time. Proper UEB leaves out one-sign words."""
    signs, letters = reader.contractions_met, reader.letters_met
    spellings = [written(word, signs) for word in words]
    waiting = [_buildable(tiles, signs) for tiles in spellings if len(tiles) > 1 or not proper]
    maker = _Maker(words, signs, letters)
    made: list[Round] = []
    for each in maker.in_turn(waiting):
        if len(each.spellings) > 1 or not maker.adopts(each.spellings[0], made):
            made.append(each)
    return made


def links(made: Sequence[Round], words: Collection[str]) -> list[str]:
    own = set(words)
    return list(dict.fromkeys(word for each in made for word in each.words if word not in own))


def _outside(tiles: Spelling, signs: Collection[Tile] | None) -> list[Tile]:
    return [tile for tile in tiles if signs is not None and len(tile) > 1 and tile not in signs]


def _buildable(tiles: Spelling, signs: Collection[Tile] | None) -> Spelling:
    if len(tiles) > 1:
        return tiles
    return ueb.split_using(tiles[0], set(contractions() if signs is None else signs) - set(tiles))


class _Maker:
    def __init__(
        self,
        words: Collection[str],
        signs: Collection[Tile] | None,
        letters: Collection[str] | None,
    ) -> None:
        self._letters = set(alphabet() if letters is None else letters)
        self._words = set(words)
        self._signs = signs

    def in_turn(self, spellings: list[Spelling]) -> Iterator[Round]:
        """Rounds of about equal size, in the list's own order as far as its words cross."""
        waiting = spellings[::-1]
        tiles_left = sum(map(len, spellings))
        while waiting:
            needed = max(ceil(tiles_left / MOST_TILES), ceil(len(waiting) / MOST_WORDS))
            leaves = len(waiting) - ceil(len(waiting) / needed)
            first = waiting.pop()
            made = lay_first(first)
            while len(waiting) > leaves and (grown := self._grown(made, waiting)):
                made = grown
            tiles_left -= sum(len(t) for t in made.spellings if "".join(t) in self._words)
            yield made

    def adopts(self, tiles: Spelling, made: list[Round]) -> bool:
        """Adds a lone word to the smallest recent round that can take it. False if none can."""
        recent = range(max(0, len(made) - _LOOK_AHEAD), len(made))
        for joined in (add_words, self._linked):
            for at in sorted(recent, key=lambda at: len(made[at].board)):
                if len(made[at].board) < MOST_TILES and (grown := joined(made[at], tiles)):
                    made[at] = grown
                    return True
        return False

    def _grown(self, made: Round, waiting: list[Spelling]) -> Round | None:
        if len(made.spellings) >= MOST_WORDS:
            return None
        for joined in (add_words, self._linked):
            for at in islice(reversed(range(len(waiting))), _LOOK_AHEAD):
                has_room = len(made.board) + len(waiting[at]) <= MOST_TILES
                if has_room and (grown := joined(made, waiting[at])):
                    del waiting[at]
                    return grown
        return None

    def _linked(self, made: Round, tiles: Spelling) -> Round | None:
        tries = islice(self._crossing_both(made, tiles), _LINKS_TRIED)
        return next(filter(None, (add_words(made, link, tiles) for link in tries)), None)

    def _crossing_both(self, made: Round, tiles: Spelling) -> Iterator[Spelling]:
        """Links that cross both the round and the word, and that this reader writes in full UEB."""
        here, there = set(made.board.values()), set(tiles)
        for word in _link_words():
            if any(tile in word for tile in there) and word not in self._words:
                link = ueb.split(word)
                crosses = not (here.isdisjoint(link) or there.isdisjoint(link))
                is_read = self._letters.issuperset(tile for tile in link if len(tile) == 1)
                if (
                    crosses
                    and is_read
                    and link not in made.spellings
                    and not _outside(link, self._signs)
                ):
                    yield link


def lay_first(tiles: Spelling) -> Round:
    return Round((tiles,), {(1, column): tile for column, tile in enumerate(tiles, 1)})


def add_words(made: Round, *added: Spelling) -> Round | None:
    """Returns the round with these words crossed into it, or None if they will not go."""
    spellings = (*made.spellings, *added)
    board = next(_crossed(made.board, added), None)
    if not board and len(spellings) <= _MOST_REARRANGED:
        board = interlock(spellings, Random(0))
    return Round(spellings, board) if board else None


def _crossed(board: Board, added: Sequence[Spelling]) -> Iterator[Board]:
    """Each way to add these words in turn, with no other run made or changed."""
    if not added:
        yield board
        return
    for place in Site(board, added[0]).sharing(added[:1]):
        grown = {**board, **dict(place.put)}
        if not place.sides and set(runs(grown)) == {*runs(board), place.run}:
            yield from _crossed(grown, added[1:])


@cache
def _link_words() -> list[str]:
    """A child's first words, and then others that she knows, the shortest first."""
    others = (word for word in lexicon.child_words() if len(word) in _LINK_LETTERS)
    listed = (Path(__file__).parent / "data" / "link-words.txt").read_text(encoding="utf-8")
    return list(dict.fromkeys([*re.sub("#.*", "", listed).split(), *sorted(others, key=len)]))
