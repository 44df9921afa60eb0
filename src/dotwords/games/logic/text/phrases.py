"""Pieces of wording that narration, refusals and commands share."""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, in_parts, say
from dotwords.games.logic.rules.board import Clues, Fill, Mistake, Square
from dotwords.games.logic.rules.state import View
from dotwords.games.protocol import Seat
from dotwords.words import sound_alikes

_CLUES_AT_ONCE = 25


def letters(some: Iterable[str]) -> spans.Letters | spans.Letter:
    """A span of letters. A lone one needs its indicator in braille, or it reads as a wordsign."""
    listed = tuple(some)
    return spans.Letter(listed[0]) if len(listed) == 1 else spans.Letters(listed)


def clue_of(letter: str, clues: Clues) -> spans.Clue:
    return spans.Clue(clues[letter].lower())


def heard(clue: str) -> spans.Clue:
    """A clue that speech also spells, if it sounds like another word."""
    words = re.findall("[a-z]+", clue.lower())
    return spans.Clue(
        clue.lower(), " ".join(word for word in words if len(word) > 1 and sound_alikes.alike(word))
    )


def name_of(number: int, seat: Seat[View]) -> Announcement:
    name = seat.names[number]
    return say("{name}", "{short}", name=name, short=name.replace("Player ", "P"))


def is_you(number: int, seat: Seat[View]) -> bool:
    """Whether that seat is called "you". Watchers and people who share a keyboard hear names."""
    return number == seat.number and seat.is_held and not seat.shares_keyboard


def placed(letter: str, square: Square) -> Announcement:
    named, at = spans.Letter(letter), spans.Square(*square)
    return say("{letter}, {square}", "{letter} {square}", letter=named, square=at)


def with_clue(letter: str, clues: Clues) -> Announcement:
    named = spans.Letter(letter)
    if letter not in clues:
        return say("{letter}.", letter=named)
    return say("{letter}, {clue}.", "{letter} {clue}", letter=named, clue=heard(clues[letter]))


def clue_list(clues: Clues) -> Announcement:
    return in_parts([with_clue(letter, clues) for letter in clues], _CLUES_AT_ONCE)


def unused_letters(view: View) -> list[str]:
    pool = ascii_lowercase if view.phase in ("waiting", "letters") else view.clues
    return [letter for letter in pool if letter not in view.in_front.values()]


def grid_span(fill: Fill, size: int, marked: Iterable[Square] = ()) -> spans.Grid:
    lines = range(1, size + 1)
    rows = tuple(tuple(fill.get((row, column), "") for column in lines) for row in lines)
    return spans.Grid(rows, marked=tuple(marked), of_letters=True)


def in_clue(letter: str, owner: str, clues: Clues, *, is_in: bool) -> Announcement:
    told = say(
        "{letter} is {verdict} {heard}, the word for {owner}.",
        "{letter} {verdict} {clue}",
        letter=spans.Letter(letter),
        verdict="in" if is_in else "not in",
        clue=clue_of(owner, clues),
        heard=clue_of(owner, clues) if is_in else heard(clues[owner]),
        owner=spans.Letter(owner),
    )
    pair = {"letter": spans.Letter(letter), "owner": spans.Letter(owner)}
    return told if is_in else told.tersely("not {letter} by {owner}", **pair)


def mistake(found: Mistake, clues: Clues) -> Announcement:
    letter = spans.Letter(found.letter)
    if found.kind == "foreign":
        return say(
            "{letter} is not one of the grid's letters.", "No {letter} in grid.", letter=letter
        )
    if found.kind == "repeated":
        return say("{letter} is used twice.", "{letter} used twice.", letter=letter)
    return in_clue(found.letter, found.owner, clues, is_in=False)
