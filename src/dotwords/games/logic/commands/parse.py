"""Letters, squares and clues in a typed line, however the keyboard sent them."""

import re
from collections.abc import Sequence

from dotwords.announce.announcement import Refused
from dotwords.announce.keyboards import refuse_stray_marks
from dotwords.announce.request import Request, Token
from dotwords.announce.spans import Letter, Typed
from dotwords.announce.speech import PHONETIC
from dotwords.braille import signs
from dotwords.braille.cells import GAP
from dotwords.braille.symbols import CAPITAL, GRADE_1
from dotwords.games.logic.rules.board import Square, squares
from dotwords.games.logic.rules.moves import Refusal
from dotwords.games.logic.rules.state import View
from dotwords.games.moves import Illegal
from dotwords.words import lexicon

_FILLERS = (
    "at",
    "on",
    "in",
    "of",
    "to",
    "the",
    "and",
    "row",
    "column",
    "col",
    "square",
    "letter",
    "goes",
    "into",
    "is",
    "please",
    "side",
    "comes",
    "put",
    "from",
)
_STEPS = {
    **dict.fromkeys(("above", "over", "top", "atop", "up"), (-1, 0)),
    **dict.fromkeys(("below", "under", "underneath", "beneath", "down"), (1, 0)),
    **dict.fromkeys(("left", "before"), (0, -1)),
    **dict.fromkeys(("right", "after"), (0, 1)),
}
BESIDE = ("next", "beside", "by")
_GAP_WORDS = ("gap", "blank", "empty", "dot")
_GAP_MARKS = ".*_-?"
_BY_PHONETIC = {word: letter for letter, word in PHONETIC.items()} | {"alpha": "a", "juliet": "j"}


def words_of(request: Request) -> list[Token]:
    """The words that carry meaning. "g22" and "g 22" are both g, 2, 2."""
    words: list[Token] = []
    for word in request.words:
        if re.fullmatch("[a-z]?[0-9]{2}|[a-z][0-9]", word):
            words += map(Token, word)
        elif word.number is None and word.spoken_number:
            words.append(Token(word.spoken_number))
        elif word not in _FILLERS:
            words.append(word)
    return words


def letter_in(word: Token) -> str | None:
    """A letter, its cell, its phonetic name, or the wordsign that a keyboard made of it."""
    spelled = _letters_of_cells(word.cells)
    meant = (*([spelled] if spelled else [word]), _BY_PHONETIC.get(word), *signs.stands_for(word))
    return next((str(x) for x in meant if x and re.fullmatch("[a-z]", x)), None)


def letters_in_words(words: Sequence[Token]) -> list[str] | None:
    """The letters that the words name, or None unless every word is one."""
    letters = [letter for word in words if (letter := letter_in(word))]
    return letters if len(letters) == len(words) else None


def square_in(words: Sequence[Token], view: View) -> Square | None:
    """A square as "2 3", "above m", or the letter that is on it."""
    numbers = [word.number for word in words if word.number is not None]
    if len(numbers) == len(words) == 2:
        return on_grid((numbers[0], numbers[1]), view)
    if not words or not (letter := letter_in(words[-1])):
        return None
    if len(words) == 1:
        return square_of(letter, view)
    if len(words) == 2 and words[0] in BESIDE:
        row, column = square_of(letter, view)
        near = ((row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column))
        return next(
            (it for it in near if it in squares(view.size) and it not in view.in_front), None
        )
    if len(words) == 2 and words[0] in _STEPS:
        (row, column), (down, right) = square_of(letter, view), _STEPS[words[0]]
        return on_grid((row + down, column + right), view)
    return None


def square_meant(request: Request, view: View, usage: str) -> Square:
    """The square that a command names, or else the one under the explore cursor."""
    words = words_of(request)
    square = square_in(words, view) if words else request.here
    if square is None:
        raise Refused("Give a row and a column: {usage}.", "Try: {usage}", usage=Typed(usage))
    return square


def placing_in(request: Request, view: View) -> tuple[str, Square | None] | None:
    """A letter and its square, from "g 2 2", "2 2 g" or "r above m". A lone letter has none."""
    words = words_of(request)
    refuse_stray_marks(word for word in words if not word.cells)
    if len(words) == 3 and (words[0].number is not None or words[0] in _STEPS):
        words = [words[2], *words[:2]]
    elif len(words) == 4 and words[1] in BESIDE and words[3] in _STEPS:  # B beside e, right.
        words = [words[0], words[3], words[2]]
    elif len(words) == 4 and words[1] == "1" and words[2] in _STEPS:  # M one down from e.
        del words[1]
    letter = letter_in(words[0]) if words else None
    if letter is None or len(words) not in (1, 3):
        return None
    if len(words) == 1:
        return letter, request.here
    square = square_in(words[1:], view)
    return (letter, square) if square else None


def square_of(letter: str, view: View) -> Square:
    for square, placed in view.in_front.items():
        if placed == letter:
            return square
    raise Refused("{letter} is not placed.", "{letter} not placed.", letter=Letter(letter))


def on_grid(square: Square, view: View) -> Square:
    if square not in squares(view.size):
        raise Illegal(Refusal.OFF_GRID)
    return square


def line_of_letters(request: Request) -> list[str] | None:
    """The letters of "edcs", "e d c s" or "r gap gap l", with "" for a gap."""
    if any(word.cells for word in request.words):
        chunks = [Token(_letters_of_cells(word.cells) or word) for word in request.words]
    else:
        chunks = [Token(chunk) for chunk in re.findall(r"[^\s,;]+", lexicon.fold(request.text))]
    letters: list[str] = []
    for chunk in chunks:
        if chunk.rstrip(".") in _GAP_WORDS:
            letters.append("")
        elif len(chunks) > 2 and (letter := letter_in(chunk)):
            letters.append(letter)  # Alone, "like" is four letters; among others, it is L.
        else:
            letters += ("" if mark in _GAP_MARKS else mark for mark in chunk)
    return letters if all(re.fullmatch("[a-z]?", letter) for letter in letters) else None


def clue_in(text: str) -> tuple[str | None, str]:
    """The letter that the line is labelled with, if any, and the clue, as in "A: mocked"."""
    labelled = re.fullmatch(r"([a-z])\s*[:=]\s*(.*)", text := text.lower())
    clue = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", labelled[2] if labelled else text)
    return labelled[1] if labelled else None, " ".join(clue.split()).strip('.,;:"“” ')


def _letters_of_cells(cells: str) -> str:
    """Cells read one by one, with no contractions; "" unless each is a letter or a gap."""
    bare = (cell for cell in cells if cell not in GRADE_1 + CAPITAL)
    tiles = ["." if cell == GAP else next(iter(signs.tiles_with(cell)), "") for cell in bare]
    return "".join(tiles) if all(len(tile) == 1 for tile in tiles) else ""
