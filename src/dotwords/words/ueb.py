"""Print to Unified English Braille and back, by liblouis where it can and by ourselves if not."""

import re
import unicodedata
from collections.abc import Collection
from itertools import groupby

from dotwords.braille import louis, signs
from dotwords.braille.align import contractions_in
from dotwords.braille.cells import BLANK, is_cells, six_dot
from dotwords.braille.symbols import CAPITALS_PASSAGE
from dotwords.records import Record
from dotwords.words import wordfile
from dotwords.words.reading import read_chunk
from dotwords.words.splitting import is_known, misread_as_longer, split, split_using
from dotwords.words.writing import write, write_each

__all__ = [
    "Transcription",
    "by_word",
    "is_known",
    "read",
    "split",
    "split_using",
    "transcribe",
    "unknown_in",
]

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
    if len(usable) < len(every) or not louis.available() or _UNBROKEN.search(text):
        return Transcription(*write(text, usable))
    parts = []
    for is_ours, chunks in groupby(text.split(" "), _trips_liblouis):
        part = " ".join(chunks)
        parts.append((not is_ours and _by_liblouis(part)) or Transcription(*write(part, usable)))
    used = tuple(sign for part in parts for sign in part.signs)
    return Transcription(BLANK.join(part.cells for part in parts), used)


def by_word(text: str, known: Collection[str] | None) -> list[tuple[str, Transcription]]:
    """Each word of a paragraph, with its punctuation, and its braille.

    liblouis is asked only about single words, so it joins no numbers, and a browser agrees.
    """
    words = _one_line(text).split()
    # A blank to fill in is one underscore in braille, however long it is in print.
    chunks = re.sub("_{3,}", "_", " ".join(words)).split()
    every = signs.in_classes(*signs.CLASSES[1:])
    written = write_each(chunks, every if known is None else every.intersection(known))
    return [(word, Transcription(*each)) for word, each in zip(words, written, strict=True)]


def unknown_in(text: str) -> list[str]:
    """The words that `transcribe` spells out only because their contractions are not known."""
    found = re.findall("(?<![A-Za-z]['’])\\b[A-Za-z]+\\b", text)
    return [word for word in dict.fromkeys(found) if not is_known(word)]


def _by_liblouis(text: str) -> Transcription | None:
    cells = six_dot(louis.translate(text))
    # Among capitals it writes 4B with nothing between the two, which is 42.
    if CAPITALS_PASSAGE in cells and re.search("[0-9][.,]*[A-J]", text):
        return None
    return Transcription(cells, contractions_in(text, cells)) if is_cells(cells) else None


def _trips_liblouis(chunk: str) -> bool:
    """Whether it holds a word that liblouis contracts wrongly, or leaves to be misread."""
    words = re.findall("[a-z]+", chunk.lower())
    return any(word in wordfile.corrections() or misread_as_longer(tuple(word)) for word in words)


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
