"""Which tiles UEB writes a word with, for a reader who knows all the contractions or some."""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from dotwords.braille import louis
from dotwords.braille.align import align, signs_at
from dotwords.braille.signs import cells_of, in_classes, tiles_with
from dotwords.words import wordfile
from dotwords.words.lexicon import fold, is_word

FIRST_SYLLABLES = frozenset({"be", "con", "dis"})
MIDDLE_ONLY = frozenset({"ea", "bb", "cc", "ff", "gg"})
# These may join the last letter of an unknown sign to the letter after it: named, then, offer.
_BRIDGES = frozenset({"ed", "en", "er", "ea", "ff"})
_LONGEST_WORD = 60
_LONGEST_SHORTFORM = 5  # Cells.
# Every other shortform may take an s (10.9.5). These would give abs, alms and hms.
_TAKE_NO_S = ("about", "almost", "him")


@cache
def word_parts() -> frozenset[str]:
    """The contractions that may be part of any word: neither wordsigns nor shortforms."""
    return in_classes(
        "strong contraction",
        "strong groupsign",
        "lower groupsign",
        "initial-letter",
        "final-letter",
    )


def split(word: str) -> tuple[str, ...]:
    """The tiles of a word standing alone: "then" gives ("the", "n").

    A word that is not stored needs liblouis, and is spelled out without it, since contractions
    guessed by rule are wrong for one common word in forty.
    """
    word = fold(word)
    if stored := _stored(word):
        return stored
    return _translated(word) or tuple(word)


def is_known(word: str) -> bool:
    """Whether `split` gives UEB's own tiles for the word, and is not merely spelling it out."""
    word = fold(word)
    return len(word) == 1 or bool(_stored(word) or _translated(word))


def split_using(word: str, signs: Collection[str]) -> tuple[str, ...]:
    """The tiles of a word for someone who has only these contractions.

    The signs that UEB uses are kept where known. An unknown one gives way to smaller known
    signs inside it, and otherwise to letters. No sign appears where UEB chose plain letters.
    """
    proper = split(word)
    word = "".join(proper)
    tiles: list[str] = []
    at = start = 0
    for tile, following in zip(proper, (*proper[1:], ""), strict=False):
        end = start + len(tile)
        if at == start and (len(tile) == 1 or tile in signs):
            tiles.append(tile)
            at = end
        while at < end:
            tiles.append(_smaller(word, at, tile, end, following, signs))
            at += len(tiles[-1])
        start = end
    return tuple(tiles)


def misread_as(tiles: tuple[str, ...]) -> str | None:
    """The other word that these tiles would be taken for when standing alone: a, b is "about"."""
    cells = "".join(map(cells_of, tiles))
    for other in tiles_with(cells):
        if other not in word_parts() and len(other) > 1 and other != "".join(tiles):
            return other
    return misread_as_longer(tiles)


def misread_as_longer(tiles: tuple[str, ...]) -> str | None:
    """The word built on a shortform that these tiles would be taken for: y, r, s is "yours"."""
    for cut in range(2, min(len(tiles), _LONGEST_SHORTFORM + 1)):
        for other in tiles_with("".join(map(cells_of, tiles[:cut]))):
            longer = (other, *tiles[cut:])
            is_plural = tiles[cut:] == ("s",) and other not in _TAKE_NO_S
            if other not in word_parts() and (is_plural or _stored("".join(longer)) == longer):
                return "".join(longer)
    return None


def _translated(word: str) -> tuple[str, ...] | None:
    if 1 < len(word) <= _LONGEST_WORD and re.fullmatch("[a-z]+", word) and louis.available():
        return align(word, louis.translate(word))
    return None


def _smaller(
    word: str, at: int, unknown: str, end: int, following: str, signs: Collection[str]
) -> str:
    """The longest tile that may begin at this letter of the unknown sign, which stops at end."""
    for sign in signs_at(word, at):
        tile, stop = sign.letters, at + len(sign.letters)
        # "here" would cut through the th of "there" and the wh of "where".
        if tile not in signs or tile not in word_parts() or tile == "here":
            continue
        if tile in FIRST_SYLLABLES and not (at == 0 and cells_of(unknown)[0] == sign.cells):
            continue
        if tile in MIDDLE_ONLY and not (at > 0 and stop < len(word)):
            continue
        if stop <= end:
            return tile
        if tile in _BRIDGES and len(following) == 1 and (tile == "ff" or not _joins(word, end)):
            return tile
    return word[at]


def _joins(word: str, at: int) -> bool:
    """Whether a word or first syllable meets another here, as in where|as and be|atify."""
    return word[:at] in FIRST_SYLLABLES or (is_word(word[:at]) and is_word(word[at:]))


_stored = lru_cache(maxsize=2048)(wordfile.tiles_of)
