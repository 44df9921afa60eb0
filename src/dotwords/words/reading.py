"""Reads typed cells back into print when liblouis is missing or cannot."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from dotwords.braille import signs, symbols
from dotwords.braille.symbols import CAPITAL, GRADE_1, NUMBER
from dotwords.words import wordfile
from dotwords.words.splitting import FIRST_SYLLABLES, MIDDLE_ONLY, word_parts

_DIGITS = {cell: digit for digit, cell in symbols.DIGITS.items()} | {"⠂": ",", "⠲": ".", "⠐": " "}
_PUNCTUATION = {cells: char for char, cells in reversed(symbols.PUNCTUATION.items())}
_DIGIT = f"[{''.join(symbols.DIGITS.values())}]"
_NUMBER = f"{NUMBER}(?:[⠂⠲⠐]?{_DIGIT})+"
# Hyphens, dashes, brackets and the like, whose cells are never part of a word.
_MARK = "⠠?⠤|⠐[⠣⠜⠖⠶⠔]|⠨[⠣⠜⠤⠴]|⠸[⠣⠜⠌⠹]|⠈."
_PIECE = re.compile(f"(?P<number>{_NUMBER})|(?P<mark>{_MARK})|(?:(?!{_NUMBER}|{_MARK}).)+")
_LONGEST_WORD = 40
_MOST_READINGS = 200


def read_chunk(cells: str) -> str:
    """The print for what stands between two spaces. A cell with no meaning stays a cell."""
    text = ""
    for piece in _PIECE.finditer(cells):
        if piece["number"]:
            text += "".join(_DIGITS[cell] for cell in piece[0][1:])
        elif piece["mark"]:
            text += _PUNCTUATION.get(piece[0], piece[0])
        elif text[-1:].isdigit():
            text += _spelled(piece[0].replace(GRADE_1, ""))
        else:
            text += _word(piece[0])
    return text


def word_in(cells: str) -> str | None:
    """The lexicon word or the sign that these cells spell, with every cell a tile of it."""
    if cells in _whole_words():
        return _whole_words()[cells]
    if not cells or len(cells) > _LONGEST_WORD:
        return None
    for tiles in islice(_readings(cells, 0), _MOST_READINGS):
        if all(tile in signs.table() for tile in tiles) and wordfile.tier_of("".join(tiles)):
            return "".join(tiles)
    return None


def _word(cells: str) -> str:
    if cells in _whole_words():
        return _whole_words()[cells]
    opening, indicators, core, closing = _parts(cells)
    if GRADE_1 in indicators or len(core) > _LONGEST_WORD:
        word = _spelled(core)
    else:
        word = _whole_words().get(core) or _contracted(core)
    if CAPITAL in indicators:
        word = word.upper() if indicators.count(CAPITAL) > 1 else word.capitalize()
    return '"' * len(opening) + word + _spelled(closing).replace("”", '"')


def _parts(cells: str) -> tuple[str, str, str, str]:
    """Opening quotes, indicators, the word itself, and what closes it, such as 's or a comma."""
    if cells.lstrip(CAPITAL) in _whole_words():
        core = cells.lstrip(CAPITAL)
        return "", cells[: -len(core)], core, ""
    cells = cells.replace(symbols.CAPITALS_END, "")
    unquoted = cells.lstrip(symbols.OPEN_QUOTE)
    bare = unquoted.lstrip(GRADE_1 + CAPITAL)
    core = bare.partition("⠄")[0].rstrip("⠂⠆⠒⠲⠖⠦⠴")
    opening = cells[: len(cells) - len(unquoted)]
    return opening, unquoted[: len(unquoted) - len(bare)], core, bare[len(core) :]


def _contracted(cells: str) -> str:
    """The lexicon word that UEB writes so, or else the plainest reading."""
    cells = cells.replace(CAPITAL, "")
    readings = list(islice(_readings(cells, 0), _MOST_READINGS))
    for tiles in readings:
        if wordfile.tiles_of("".join(tiles)) == tiles:
            return "".join(tiles)
    return "".join(readings[0])


def _readings(cells: str, at: int) -> Iterator[tuple[str, ...]]:
    """Every way to read the cells from here on; those with no shortform come first."""
    if at == len(cells):
        yield ()
        return
    here = [
        tile
        for size in (2, 1, 3, 4)
        if at + size <= len(cells)
        for tile in signs.tiles_with(cells[at : at + size])
        if _may_stand(tile, first=at == 0, last=at + size == len(cells))
    ]
    here.sort(key=lambda tile: tile in signs.in_classes("shortform"))
    for tile in here:
        for rest in _readings(cells, at + len(signs.cells_of(tile))):
            yield (tile, *rest)
    if not here:
        for rest in _readings(cells, at + 1):
            yield (_spelled(cells[at]), *rest)


def _may_stand(tile: str, *, first: bool, last: bool) -> bool:
    if tile in FIRST_SYLLABLES:
        return first
    if tile in MIDDLE_ONLY:
        return not first and not last
    return len(tile) == 1 or tile in word_parts() or tile in signs.in_classes("shortform")


def _spelled(cells: str) -> str:
    """Each cell as a letter or punctuation mark, as in grade 1."""
    text = "".join(_grade_1().get(cell, cell) for cell in cells)
    return re.sub(f"{CAPITAL}+([a-z]?)", lambda letter: letter[1].upper(), text)


@cache
def _grade_1() -> dict[str, str]:
    return _PUNCTUATION | {signs.cells_of(tile): tile for tile in signs.in_classes("letter")}


@cache
def _whole_words() -> dict[str, str]:
    classes = ("alphabetic wordsign", "strong wordsign", "lower wordsign", "shortform")
    return {signs.cells_of(tile): tile for tile in signs.in_classes(*classes)}
