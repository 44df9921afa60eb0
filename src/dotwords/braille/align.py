"""Finds which signs a translation used. liblouis's own position map is wrong for 3% of words."""

import re
from functools import cache

from dotwords.braille import signs
from dotwords.braille.symbols import CAPITAL, CAPITALS_END, GRADE_1, NUMBER

# How far past its earliest possible place a word's cells may begin, for each symbol before it.
_LONGEST_SYMBOL = 12


def align(word: str, cells: str) -> tuple[str, ...] | None:
    """The fewest tiles that spell the lower-case word and make its cells, if any do."""
    starts = (0, 1) if cells.startswith(GRADE_1) else (0,)
    return next(filter(None, (_ways(word, cells, at).get(len(cells)) for at in starts)), None)


def contractions_in(text: str, cells: str) -> tuple[str, ...]:
    """The contractions, in order, by which liblouis turned this text into these cells."""
    cells = re.sub(f"{CAPITALS_END}|{CAPITAL}|{NUMBER}", "", cells)
    found: list[str] = []
    text_end = cells_end = 0
    for word in re.finditer("[A-Za-z]+", text):
        # Whatever stands between two words takes at least one cell for each character.
        between = word.start() - text_end
        earliest = cells_end + between
        for start in range(earliest, earliest + (between + 1) * _LONGEST_SYMBOL):
            if ways := _ways(word[0].lower(), cells, start):
                text_end, cells_end = word.end(), max(ways)
                found += (tile for tile in ways[cells_end] if len(tile) > 1)
                break
        else:
            text_end, cells_end = word.end(), earliest
    return tuple(found)


def signs_at(word: str, at: int) -> list[signs.Sign]:
    """The signs whose letters stand at this place in the word, longest first."""
    longer = _by_first_two().get(word[at : at + 2], ())
    return [*(s for s in longer if word.startswith(s.letters, at)), signs.table()[word[at]]]


def _ways(word: str, cells: str, start: int) -> dict[int, tuple[str, ...]]:
    """The fewest tiles that spell the word from this cell on, by the cell where they end."""
    ways: dict[int, dict[int, tuple[str, ...]]] = {0: {start: ()}}
    for at in range(len(word)):
        for used, tiles in ways.pop(at, {}).items():
            for sign in signs_at(word, at):
                if cells.startswith(sign.cells, used):
                    onward = ways.setdefault(at + len(sign.letters), {})
                    end = used + len(sign.cells)
                    if end not in onward or len(tiles) + 1 < len(onward[end]):
                        onward[end] = (*tiles, sign.letters)
    return ways.get(len(word), {})


@cache
def _by_first_two() -> dict[str, list[signs.Sign]]:
    found: dict[str, list[signs.Sign]] = {}
    for tile in sorted(signs.contractions(), key=len, reverse=True):
        found.setdefault(tile[:2], []).append(signs.table()[tile])
    return found
