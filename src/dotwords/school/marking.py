"""Marks a drill's answers, however the student's keyboard sent them."""

import re
from contextlib import suppress
from difflib import SequenceMatcher

from dotwords.announce.announcement import Refused
from dotwords.announce.request import Request, Token
from dotwords.braille import signs
from dotwords.braille.cells import from_dots, from_six_keys, six_dot
from dotwords.records import Record

_LIKE_THE_WORD = 0.6
_FILLERS = ("sign", "letter", "dot", "dots")


class Mark(Record, frozen=True):
    right: bool  # Of the sign that was asked.
    confused_with: str = ""
    flawless: bool = False  # The rest of the word was right too.


def mark_reading(sign: str, request: Request) -> Mark:
    """Any meaning of the cells is right: ch and child are one shape."""
    words = _without_fillers(request)
    cells = signs.cells_of(sign)
    if len(sign) > 1 and len(words) == 1 and six_dot(words[0].cells) == cells:
        raise Refused("That is the sign itself. Spell out its letters.", "Spell it out.")
    answers = ["".join(words), "".join(map(_as_letter, words))]
    if any(answer in signs.tiles_with(cells) for answer in answers):
        return Mark(True, flawless=True)
    if not re.fullmatch("[a-z]+", answers[1]):
        raise Refused("Type the sign's letters, or hint, skip or done.", "Letters, or hint?")
    if len(words) == 1 and len(sign) == 1:
        answers.reverse()  # A contracted keyboard sent "every" for e.
    return Mark(False, next((answer for answer in answers if answer in signs.table()), ""))


def mark_writing(sign: str, tiles: tuple[str, ...], request: Request) -> Mark:
    """`tiles` are the word as UEB writes it. The trial is of the one sign in it."""
    wanted = "".join(map(signs.cells_of, tiles))
    readings = _as_cells(request, "".join(tiles))
    if not readings:
        raise Refused(
            "Type its tiles with spaces between, or the dots of each cell, such as 14 1 2345.",
            "Tiles, or dots?",
        )
    if wanted in readings:
        return Mark(True, flawless=True)
    start = sum(len(signs.cells_of(tile)) for tile in tiles[: tiles.index(sign)])
    end = start + len(signs.cells_of(sign))
    likeness, written = max((SequenceMatcher(None, wanted, it).ratio(), it) for it in readings)
    in_its_place = _opposite(wanted, written, start, end)
    if in_its_place == wanted[start:end]:
        # The sign alone, or among anything at all, shows nothing of where it belongs.
        if len(written) < len(wanted) or likeness < _LIKE_THE_WORD:
            raise Refused("Write the whole word.", "Whole word?")
        return Mark(True)
    return Mark(False, _named(in_its_place))


def _without_fillers(request: Request) -> list[Token]:
    """A student may answer as speech names it: "S T sign". "letter" alone is a shortform."""
    return [word for word in request.words if word not in _FILLERS] or list(request.words)


def _as_letter(word: Token) -> str:
    meant = signs.tiles_with(word.cells) if word.cells else signs.stands_for(word)
    return next((tile for tile in meant if len(tile) == 1), str(word))


def _as_cells(request: Request, word: str) -> list[str]:
    """Each way to take the line: "f l" is two tiles, and is also two cells on six keys."""
    words = _without_fillers(request)
    if all(token.cells for token in words):
        return [six_dot("".join(token.cells for token in words))]
    readings = []
    with suppress(ValueError):
        readings.append(from_dots("-".join(words)))
    with suppress(ValueError):
        readings.append(from_six_keys(" ".join(words)))
    # Typing the word back shows nothing, even where it is the name of a tile.
    tiles = [token if token in signs.table() else _sent_as(token) for token in words]
    if words != [word] and all(tiles):
        readings.append("".join(map(signs.cells_of, tiles)))
    return readings


def _sent_as(typed: str) -> str:
    return next(iter(signs.stands_for(typed)), "")


def _opposite(wanted: str, written: str, start: int, end: int) -> str:
    """What was written where the sign belongs."""
    found = ""
    for change, a, b, c, d in SequenceMatcher(None, wanted, written).get_opcodes():
        if a >= end or b <= start:
            continue
        if change == "equal" or b - a == d - c:
            found += written[c + max(0, start - a) : d - max(0, b - end)]
        else:
            found += written[c:d]
    return found


def _named(cells: str) -> str:
    """One sign, or several with spaces between. Empty if the cells mean nothing."""
    if tiles := signs.tiles_with(cells):
        return tiles[0]
    each = [signs.tiles_with(cell) for cell in cells[:12]]
    return " ".join(tiles[0] for tiles in each) if all(each) else ""
