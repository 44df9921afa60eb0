"""A whole word in one student's signs, and the marking of its reading and its spelling."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from dotwords.announce.announcement import Refused
from dotwords.announce.request import Request
from dotwords.braille import signs
from dotwords.braille.cells import six_dot
from dotwords.braille.symbols import CAPITAL, GRADE_1
from dotwords.records import Record
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import marking
from dotwords.school.practice.marking import OtherMeaning
from dotwords.store.settings import Settings
from dotwords.words import ueb

_APOSTROPHE = "⠄"


class Word(Record, frozen=True):
    text: str  # In lower case.
    tiles: tuple[str, ...]  # An apostrophe is among them.
    shown: str  # Its cells, with any capital sign.
    written: str  # With its capitals.
    sentence: str = ""

    @property
    def signs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(tile for tile in self.tiles if tile != "'"))

    @property
    def is_contracted(self) -> bool:
        return len(self.tiles) < len(self.text)


class Spelt(Record, frozen=True):
    """A marked answer."""

    right: bool
    in_full: bool  # It was spelled out, or typed in print, so it shows no sign.
    missed: tuple[str, ...] = ()
    is_by_name: bool = False  # Its tiles were named in print, which shows no braille.


def word_in(written: str, known: Collection[str], sentence: str = "") -> Word:
    text = written.lower()
    used = list(
        ueb.split_using(text, known) if text.isalpha() else ueb.transcribe(text, known).signs
    )
    tiles: list[str] = []
    while rest := text[len("".join(tiles)) :]:
        tiles.append(used.pop(0) if used and rest.startswith(used[0]) else rest[0])
    return Word(text, tuple(tiles), ueb.transcribe(written, known).cells, written, sentence)


def list_words_in(lesson: Lesson, settings: Settings, is_student: bool) -> list[Word]:
    """Returns the lesson's words that this reader has the letters for, in their signs."""
    usable = lesson.fit_repertoire(settings, is_student).contractions_met
    known = signs.contractions() if usable is None else usable
    return [
        word_in(written, known, lesson.sentence_for(written.lower()))
        for written in lesson.in_print(lesson.words_for(settings))
    ]


def cells_of(tiles: Sequence[str]) -> list[str]:
    return [_APOSTROPHE if tile == "'" else signs.cells_of(tile) for tile in tiles]


def letters_in(request: Request) -> str:
    """What a line spells in print. A lone cell is its letter, and not its wordsign."""
    spelled = (
        signs.tiles_with(word.cells)[0]
        if request.words[1:] and signs.tiles_with(word.cells)
        else word
        for word in request.words
    )
    return "".join(spelled).replace("’", "'")


def mark_reading(word: Word, request: Request) -> Spelt:
    if word.is_contracted and _bare("".join(it.cells for it in request.words)) == _bare(word.shown):
        raise OtherMeaning("Those are the same cells. Spell out its letters.", "Spell it out.")
    typed = letters_in(request)
    if not typed.replace("'", "").isalpha():
        raise Refused("Type the word, or hint, skip or done.", "Word, or hint?")
    is_right = word.text in (typed, _spelled_out(request))
    return Spelt(is_right, False, () if is_right else _missed(word.tiles, word.tiles, typed))


def mark_spelling(word: Word, request: Request, *, in_full: bool | None) -> Spelt:
    """Marks a word in the form that was asked, or with None in whichever form it came."""
    dotted, named = marking.cells_given(request)
    dotted = [_bare(cells) for cells in dotted]
    is_whole_print = len(request.words) == 1 and not request.words[0].cells
    wanted, full = "".join(cells_of(word.tiles)), "".join(cells_of(word.text))
    is_spelled = tuple(request.words) == tuple(word.text) and not marking.in_cells(request)
    is_print = (is_whole_print and letters_in(request) == word.text) or is_spelled
    if not word.is_contracted:
        if wanted in dotted or is_print:
            return Spelt(True, wanted not in dotted)
    elif is_print or full in dotted:
        if in_full is not False:
            return Spelt(True, True)
        if is_whole_print and is_print:
            raise OtherMeaning(
                "Print does not show the signs. Put spaces between its tiles, or give dots.",
                "Give its dots.",
            )
    elif wanted in dotted + named or tuple(request.words) == word.tiles:
        if in_full:
            raise OtherMeaning("That has signs in it. Spell out every letter.", "Every letter.")
        return Spelt(True, False, is_by_name=wanted not in dotted)
    is_braille = marking.in_cells(request) or any(it.number is not None for it in request.words)
    if not dotted and not letters_in(request).replace("'", "").isalpha():
        raise Refused("Type its letters, or each cell's dots.", "Letters, or dots.")
    has_sign = request.words[1:] and any(
        len(it) > 1 and it in signs.table() for it in request.words
    )
    if in_full or (in_full is None and not (is_braille or has_sign)):
        return Spelt(False, True)
    written = max(
        dotted + named, key=lambda it: SequenceMatcher(None, wanted, it).ratio(), default=""
    )
    return Spelt(False, False, _missed(word.tiles, cells_of(word.tiles), written), not dotted)


def _spelled_out(request: Request) -> str:
    """The cells taken one by one as letters, whatever shortform they may also make."""
    cells = _bare("".join(word.cells for word in request.words))
    letters = {signs.cells_of(letter): letter for letter in signs.alphabet()} | {_APOSTROPHE: "'"}
    return "".join(letters.get(cell, "?") for cell in cells)


def _bare(cells: str) -> str:
    """The cells without the indicators before them. Capitals are not marked."""
    cells = six_dot(cells)
    return cells.removeprefix(GRADE_1).lstrip(CAPITAL) or cells


def _missed(tiles: Sequence[str], pieces: Sequence[str], given: str) -> tuple[str, ...]:
    """The tiles whose piece is not whole in what was given."""
    blocks = SequenceMatcher(None, "".join(pieces), given).get_matching_blocks()
    starts = accumulate(map(len, pieces), initial=0)
    missed = (
        tile
        for tile, piece, start in zip(tiles, pieces, starts, strict=False)
        if not any(at <= start and start + len(piece) <= at + size for at, _, size in blocks)
    )
    return tuple(dict.fromkeys(tile for tile in missed if tile != "'"))
