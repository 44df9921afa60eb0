"""Print to Unified English Braille and back, by liblouis where it can and by ourselves if not."""

import re
import unicodedata
from collections.abc import Collection

from dotwords.braille import louis, signs
from dotwords.braille.align import contractions_in
from dotwords.braille.cells import BLANK, is_cells, six_dot
from dotwords.records import Record
from dotwords.words.reading import read_chunk
from dotwords.words.splitting import split, split_using
from dotwords.words.writing import write

__all__ = ["Transcription", "read", "split", "split_using", "transcribe"]


class Transcription(Record, frozen=True):
    cells: str
    signs: tuple[str, ...]


def transcribe(text: str, known: Collection[str] | None = None) -> Transcription:
    """One line of six-dot cells, using only the known contractions; None means all of them."""
    text = _one_line(text)
    every = _every_contraction()
    usable = every if known is None else every.intersection(known)
    if len(usable) in (0, len(every)) and louis.available():
        cells = six_dot(louis.translate(text, contracted=bool(usable)))
        if is_cells(cells):
            return Transcription(cells, contractions_in(text, cells) if usable else ())
    return Transcription(*write(text, usable))


def read(cells: str) -> str:
    """What a player typed in cells, contracted or not. Print among the cells is kept."""
    spaced = six_dot(cells).replace(BLANK, " ")
    return re.sub("[\u2801-\u283f]+", lambda chunk: _read_chunk(chunk[0]), spaced)


def _read_chunk(cells: str) -> str:
    if louis.available():
        text = louis.back_translate(cells)
        # liblouis gives \456/ for a cell with no meaning, and Greek or worse for a lone groupsign.
        if text and text.isascii() and "\\" not in text:
            return text
        if text.isprintable() and "\\" not in text and text and not signs.tiles_with(cells):
            return text
    return read_chunk(cells)


def _every_contraction() -> frozenset[str]:
    return signs.in_classes(*signs.CLASSES[1:])


def _one_line(text: str) -> str:
    """Every kind of space as a space, and nothing invisible: liblouis would stop at a NUL."""
    if text.isascii() and text.isprintable():
        return text
    spaced = re.sub(f"[\\s{BLANK}]", " ", unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if char.isprintable())
