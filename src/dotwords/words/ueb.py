"""Print to Unified English Braille and back, by liblouis where it can and by ourselves if not."""

import re
import unicodedata
from collections.abc import Collection

from dotwords.braille import louis, signs
from dotwords.braille.align import contractions_in
from dotwords.braille.cells import BLANK, is_cells, six_dot
from dotwords.records import Record
from dotwords.words.reading import read_chunk
from dotwords.words.splitting import is_known, split, split_using
from dotwords.words.writing import write

__all__ = ["Transcription", "is_known", "read", "split", "split_using", "transcribe"]

# liblouis can take many seconds over a very long run with no space.
_UNBROKEN = re.compile("[^ ]{200}")


class Transcription(Record, frozen=True):
    cells: str
    signs: tuple[str, ...]


def transcribe(text: str, known: Collection[str] | None = None) -> Transcription:
    """One line of six-dot cells, using only the known contractions; None means all of them.

    With all of them, liblouis joins numbers that have only a space between them into one spaced
    number, as in 10 000. So put a word or a comma between numbers that are separate.
    """
    text = _one_line(text)
    every = signs.in_classes(*signs.CLASSES[1:])
    usable = every if known is None else every.intersection(known)
    if len(usable) == len(every) and louis.available() and not _UNBROKEN.search(text):
        cells = six_dot(louis.translate(text))
        if is_cells(cells):
            return Transcription(cells, contractions_in(text, cells))
    return Transcription(*write(text, usable))


def read(cells: str) -> str:
    """What a player typed in cells, contracted or not. Print among the cells is kept."""
    spaced = six_dot(cells).replace(BLANK, " ")
    return re.sub("[\u2801-\u283f]+", lambda chunk: _read_chunk(chunk[0]), spaced)


def _read_chunk(cells: str) -> str:
    # liblouis reads some lone signs as Greek letters, and gives \456/ for a meaningless cell.
    if louis.available() and not signs.tiles_with(cells):
        text = louis.back_translate(cells)
        if text and text.isprintable() and "\\" not in text:
            return text
    return read_chunk(cells)


def _one_line(text: str) -> str:
    """Every kind of space as a space, and nothing invisible: liblouis would stop at a NUL."""
    if text.isascii() and text.isprintable():
        return text
    spaced = re.sub(f"[\\s{BLANK}]", " ", unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if char.isprintable())
