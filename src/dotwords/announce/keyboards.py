"""What a braille keyboard sends through each input table, and how to tell a wrong table."""

import re
import unicodedata
from collections.abc import Iterable

from dotwords.announce.announcement import Refused
from dotwords.announce.instructions import is_command
from dotwords.braille import signs
from dotwords.braille.cells import from_brf, is_cells
from dotwords.words.reading import word_in

_LONE_ING = "\uf32b"  # liblouis, and so NVDA, has no print for this sign alone.
_LOST = "\ufffd"
_UNREAD_DOTS = re.compile(r"\\[1-8]+/")  # How liblouis writes a cell that its table lacks.

# In computer braille, each character is one cell.
_NUMBERS = re.compile(r"-?#[a-j]+(?:(?:1|\"|1?#)[a-j]+)*[148]?")
_INDICATED = re.compile(r";,?[a-z]+[1348]?")
_CAPITALS = re.compile(r"^,+(?!\d+$)")
_CLOSERS = "1348"  # Comma, colon, full stop and question mark, as shown after a command.
_LONE_SIGNS = "*<%$]\\|[{}/>+&=()"  # Not the marks that a contracted table sends for lower signs.
_LETTER_AND_DIGIT = re.compile(r"[a-z][0-9]", re.IGNORECASE)
_LABEL = re.compile("[0-9][A-Z]|2nd")  # As cells, 4C is "disc" and 2nd is "bend".


def cells_in(chunk: str, following: str, *, uses_cells: bool) -> str:
    """The cells that were typed between two spaces, or "" if they are print."""
    if is_cells(chunk):
        return chunk
    if chunk == _LONE_ING:
        return signs.cells_of("ing")
    if uses_cells and _is_computer_braille(chunk, following):
        return from_brf(chunk)
    return ""


def is_private(char: str) -> bool:
    return unicodedata.category(char) == "Co"


def is_garbled(chunk: str) -> bool:
    """Whether an uncontracted table met a contraction here, and so may have lost others."""
    return chunk != _LONE_ING and (any(map(is_private, chunk)) or bool(_UNREAD_DOTS.search(chunk)))


def with_losses_shown(chunk: str) -> str:
    return "".join(_LOST if is_private(char) else char for char in chunk)


def refuse_stray_marks(words: Iterable[str]) -> None:
    """Refuses a move in which letters are mixed with what a wrong table makes of signs."""
    for word in words:
        has_mark = any(not (char.isalpha() or is_cells(char) or char in "'’-") for char in word)
        if _LOST in word or (has_mark and any(map(str.isalpha, word))):
            raise Refused(
                "{word} has a mark that is no letter. "
                "If you type in braille, set your input table to Unicode braille.",
                "Not all letters. Set input table to Unicode braille.",
                word=word,
            )


def wrong_table() -> Refused:
    return Refused(
        "Your braille input table lost a contraction. Set it to Unicode braille, "
        "or type letter by letter.",
        "Wrong input table. Set it to Unicode braille.",
    )


def _is_computer_braille(chunk: str, following: str) -> bool:
    """Whether the chunk makes sense as computer braille. "rain." and "g22" stay print."""
    if not chunk.isascii() or chunk.isalpha() or chunk.isdigit():
        return False
    if len(chunk) == 1:
        return chunk in _LONE_SIGNS
    if _NUMBERS.fullmatch(chunk) or _INDICATED.fullmatch(chunk):
        return True
    if _LETTER_AND_DIGIT.fullmatch(chunk) and following.isdigit():
        return False  # "t5 2" is a letter and its square, though t5 is "ten".
    if _LABEL.fullmatch(chunk):
        return False
    if chunk[-1] in _CLOSERS and is_command(chunk[:-1]):
        return True
    cells = from_brf(_CAPITALS.sub("", chunk))
    return bool(signs.tiles_with(cells) or word_in(cells))
