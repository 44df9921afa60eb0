"""The ways to spell a word with tiles, and what is lacking when there is none."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from dotwords.braille import signs
from dotwords.braille.cells import is_cells, six_dot
from dotwords.games.lock.rules.board import Tile
from dotwords.words import lexicon

LONGEST_WORD = 45
_MOST_SPELLINGS = 200  # Only a freak word has more.


def spellings(word: str, held: Counter[Tile]) -> list[tuple[Tile, ...]]:
    """The ways to spell a word with held tiles, those with the longest tiles first."""
    return splits(word, held, {tile: tile for tile in held})


def splits(text: str, held: Counter[Tile], written: Mapping[Tile, str]) -> list[tuple[Tile, ...]]:
    """The rows of held tiles that give this text, each tile being written as given."""
    left = held.copy()
    by_length = sorted(held, key=lambda tile: (-len(tile), tile))
    starting = [
        [tile for tile in by_length if text.startswith(written[tile], at)]
        for at in range(len(text))
    ]
    can_finish = [False] * len(text) + [True]
    for at in reversed(range(len(text))):
        can_finish[at] = any(can_finish[at + len(written[tile])] for tile in starting[at])
    steps = iter(range(_MOST_SPELLINGS * LONGEST_WORD))

    def rest_from(at: int) -> Iterator[tuple[Tile, ...]]:
        if at == len(text):
            yield ()
        elif can_finish[at] and next(steps, None) is not None:
            for tile in starting[at]:
                if left[tile] > 0:
                    left[tile] -= 1
                    yield from ((tile, *rest) for rest in rest_from(at + len(written[tile])))
                    left[tile] += 1

    return list(islice(rest_from(0), _MOST_SPELLINGS))


def lacking(word: str, held: Counter[Tile]) -> list[Tile]:
    """The fewest letter tiles that would let the word be spelled, in the word's order."""
    ways = spellings(word, held + Counter(word))
    shortfalls = (list((Counter(tiles) - held).elements()) for tiles in ways)
    return min(shortfalls, key=len, default=list(word))


def tile_named(token: str) -> Tile | None:
    if is_cells(token):
        meant = signs.tiles_with(token)
        # Dot 7 marks the second of two signs that share their cells.
        return (meant[0] if token == six_dot(token) else meant[-1]) if meant else None
    name = lexicon.fold(token)
    return name if name in signs.table() else None
