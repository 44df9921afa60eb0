"""Marks a drill's answers, however the student's keyboard sent them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import product

from dotwords.announce.announcement import Refused
from dotwords.announce.request import Request, Token
from dotwords.braille import signs
from dotwords.braille.cells import dots_of, from_dots, from_six_keys, six_dot
from dotwords.braille.symbols import GRADE_1
from dotwords.records import Record
from dotwords.words import ueb

_FILLERS = ("sign", "letter", "dot", "dots", "then")


class Grade(Record, frozen=True):
    right: bool  # Of the sign that was asked.
    confused_with: str = ""
    flawless: bool = False  # The rest of the word was right too.
    is_skip: bool = False
    is_by_name: bool = False  # Its tiles were named in print, which shows no braille.


class OtherMeaning(Refused):
    """The answer is true of the cells, but is not the sign that was asked."""


def is_whole_word(sign: str) -> bool:
    """Whether the sign is only ever read as a word, unlike ch, or be."""
    return all("wordsign" in name or name == "shortform" for name in signs.table()[sign].classes)


def in_cells(request: Request) -> bool:
    return all(word.cells for word in _without_fillers(request))


def spell_out(request: Request) -> str:
    """Returns the letters that a line spells. Among several, a wordsign is its letter."""
    words = _without_fillers(request)
    return "".join(map(_as_letter, words) if words[1:] else words)


def cells_given(request: Request) -> tuple[list[str], list[str]]:
    """The cells that a line can be taken for: by cells, dots or keys, and by the tiles' names."""
    words = _without_fillers(request)
    return _by_dots(words), _by_names(words)


def mark_reading(sign: str, request: Request) -> Grade:
    """Marks a reading. Only the meaning asked is right: k does not pass for knowledge."""
    words = _without_fillers(request, sign)
    cells = signs.cells_of(sign)
    if len(sign) > 1 and len(words) == 1 and six_dot(words[0].cells) == cells:
        raise Refused("That is the sign itself. Spell out its letters.", "Spell it out.")
    answers = ["".join(words), "".join(map(_as_letter, words))]
    if sign in answers:
        return Grade(True, flawless=True)
    if not re.fullmatch("[a-z]+", answers[1]):
        raise Refused("Type the sign's letters, or hint, skip or done.", "Letters, or hint?")
    if not is_whole_word(sign) and set(answers) & set(signs.tiles_with(cells)):
        raise OtherMeaning("It can be that. What else, as part of a word?", "And in a word?")
    if len(words) == 1 and len(sign) == 1:
        answers.reverse()  # A contracted keyboard sent "every" for e.
    return Grade(False, next((answer for answer in answers if answer in signs.table()), ""))


def mark_writing(sign: str, tiles: tuple[str, ...], request: Request) -> Grade:
    """Marks the writing of one sign in `tiles`, which are the word in the student's signs.

    Any line that can be taken as cells is marked, unless it only gives the question back.
    """
    word, wanted = "".join(tiles), _cells(tiles)
    words = _without_fillers(request, sign)
    dotted, named = _by_dots(words), _by_names(words)
    # A contracted keyboard sends the same print for a sign as for its word spelled out.
    is_print = words == [word] and not words[0].cells
    right = {wanted, _cells(ueb.split(word)), GRADE_1 + wanted if len(word) == 1 else wanted}
    if right.intersection(dotted) or _dot_by_dot(words) == dots_of(wanted).replace("-", ""):
        return Grade(True, flawless=True)
    # The question names each letter, so a letter's name shows nothing of its cell.
    if is_print or (len(sign) == 1 and right.intersection(named)):
        raise Refused(
            "Print does not show the braille. Give each cell's dots, such as 14 1 2345.",
            "Give its dots.",
        )
    if right.intersection(named):
        return Grade(True, flawless=True, is_by_name=True)
    if not dotted and not named:
        raise Refused("Type each cell's dots, such as 14 1 2345.", "Give its dots.")
    if any(_has_in_place(sign, tiles, written) for written in dotted):
        return Grade(True)
    if len(sign) > 1 and any(_has_in_place(sign, tiles, written) for written in named):
        return Grade(True, is_by_name=True)
    written = max(dotted + named, key=lambda it: SequenceMatcher(None, wanted, it).ratio())
    if len(tiles) == 1:
        return Grade(False, _named(written), is_by_name=not dotted)
    start = len(_cells(tiles[: tiles.index(sign)]))
    instead = _opposite(wanted, written, start, start + len(signs.cells_of(sign)))
    return Grade(
        False, "" if instead == signs.cells_of(sign) else _named(instead), is_by_name=not dotted
    )


def _cells(tiles: tuple[str, ...] | str) -> str:
    return "".join(map(signs.cells_of, tiles))


def _without_fillers(request: Request, sign: str = "") -> list[Token]:
    """The words less fillers, as in "S T sign". The sign asked stays: "letter" is a shortform."""
    kept = [word for word in request.words if word == sign or word not in _FILLERS]
    return kept or list(request.words)


def _as_letter(word: Token) -> str:
    meant = signs.tiles_with(word.cells) if word.cells else signs.stands_for(word)
    return next((tile for tile in meant if len(tile) == 1), str(word))


def _by_dots(words: list[Token]) -> list[str]:
    """The line as cells, as dot numbers and as six keys, where it can be taken so."""
    readings = []
    with suppress(ValueError):
        readings.append(from_dots("-".join(words)))
    if (dots := _dot_by_dot(words)) and list(dots) == sorted(set(dots)):
        readings = [from_dots(dots)]
    if all(word.cells for word in words):
        return [*readings, six_dot("".join(word.cells for word in words))]
    with suppress(ValueError):
        readings.append(from_six_keys(" ".join(words)))
    return readings


def _dot_by_dot(words: list[Token]) -> str:
    """The dot numbers of a line that gives them one at a time, as speech does."""
    dots = [word.spoken_number for word in words]
    return "".join(map(str, dots)) if all(dot and dot <= 6 for dot in dots) else ""


def _by_names(words: list[Token]) -> list[str]:
    """The line as the names of tiles, or as what a contracted keyboard makes of each."""
    cells = [_cells_named(word) for word in words]
    if not all(cells) or all(word.cells for word in words):
        return []
    readings = ["".join(cells)]
    if signs.in_classes("alphabetic wordsign").intersection(words):
        # A keyboard that sends "so" for s sends "g" for the ong sign.
        sent = (_sent_as(word) if len(word) == 1 else "" for word in words)
        readings.append("".join(it or plain for it, plain in zip(sent, cells, strict=True)))
    return readings


def _cells_named(word: Token) -> str:
    if word.cells:
        return six_dot(word.cells)
    if word in signs.table():
        return signs.cells_of(word)
    return _cells(word) if re.fullmatch("[a-z]+", word) else _sent_as(word)


def _sent_as(typed: str) -> str:
    return _cells(signs.stands_for(typed)[:1])


def _has_in_place(sign: str, tiles: tuple[str, ...], written: str) -> bool:
    """Whether the sign is in its place in the word, whose other signs may be spelled out.

    One other cell may be a slip, so long as another is right.
    """
    at, cells = tiles.index(sign), signs.cells_of(sign)
    for before, after in product(_spellings(tiles[:at]), _spellings(tiles[at + 1 :])):
        others, end = before + after, len(before) + len(cells)
        if len(written) == len(others) + len(cells) and written[len(before) : end] == cells:
            around = written[: len(before)] + written[end:]
            slips = sum(a != b for a, b in zip(others, around, strict=True))
            if slips <= 1 and slips < len(others):
                return True
    return False


def _spellings(tiles: tuple[str, ...]) -> Iterator[str]:
    return map("".join, product(*({signs.cells_of(tile), _cells(tile)} for tile in tiles)))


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
    """The sign for these cells, or several with spaces between. Empty if they mean nothing."""
    if tiles := signs.tiles_with(cells):
        return tiles[0]
    each = [signs.tiles_with(cell) for cell in cells[:12]]
    return " ".join(tiles[0] for tiles in each) if all(each) else ""
