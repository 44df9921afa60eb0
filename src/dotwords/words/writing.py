"""Writes text in UEB with a chosen set of contractions, which liblouis cannot do.

It also stands in when liblouis is missing. Section numbers are those of The Rules of Unified
English Braille.
"""

import re
import unicodedata
from collections.abc import Collection
from itertools import groupby

from dotwords.braille import louis, symbols
from dotwords.braille.cells import BLANK, is_cells, six_dot
from dotwords.braille.signs import cells_of, is_lower
from dotwords.braille.symbols import CAPITAL, GRADE_1, NUMBER
from dotwords.words.splitting import FIRST_SYLLABLES, misread_as, split_using, word_parts

_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ"
_FRACTION = "[¼-¾⅐-⅞]|[0-9]{1,9}⁄[0-9]+|[⁰¹²³⁴-⁹]{1,9}[⁄/][₀-₉]+"
_PIECE = re.compile(
    f"(?P<fraction>{_FRACTION})|(?P<level>[{_RAISED}]+|[{_LOWERED}]+)"
    r"|(?P<number>\.?[0-9](?:[.,]*[0-9])*)|(?P<word>[A-Za-z]+)|.",
    re.DOTALL,
)
_FRACTION_LINE, _UP, _DOWN, _GROUP_OPENS, _GROUP_CLOSES = "⠌", "⠔", "⠢", "⠣", "⠜"
# A straight mark opens a quotation if another may close it, and it stands for no lost letters.
_STRAIGHT_OPENING = re.compile(
    r"(?i)(?<![^\s(\[\"“—])'(?!(?:tis|twas|em|n|cause|til|round|bout)\b)(?=[a-z].{0,400}\S'(?!\w))"
)
_MAY_CLOSE = re.compile(r"’(?!\w)")
# An apostrophe ends only a few kinds of word: twins’, goin’, an’, o’.
_MUST_CLOSE = re.compile(r"(?i)(?<=[^\ssxz\d])(?<!in)(?<!\b(?:an|ol|th))(?<!\b[ot])’(?!\w)")
# What may come before and after a word that "stands alone" (2.6).
_OPENERS = "([{\"“‘'"
_DASHES = "-–—"
_CLOSES = re.compile(r"(?i:['’](?:d|ll|re|s|t|ve))?[,;:.!?…)\]}\"”’']*(?:[-–—]|$)")
_MOST_PUNCTUATION = 40  # To look further from every mark would take a time squared.
_ENDS_IN_NUMBER = re.compile(r"[0-9¼-¾⅐-⅞⁰¹²³⁴-⁹₀-₉][.,]*$")
# These wordsigns may not touch punctuation that has only lower dots (10.5.1).
_SHY_WORDSIGNS = ("be", "his", "was", "were")
_LOWER_PUNCTUATION = frozenset(",;:.!?…'\"“”‘’-–—")
# Signs of school texts, which nobody types in a game.
_RARER = {
    "•": "⠸⠲", "¢": "⠈⠉", "¥": "⠈⠽", "÷": "⠐⠌", "−": "⠐⠤", "©": "⠘⠉", "®": "⠘⠗", "™": "⠘⠞",
    "§": "⠘⠎", "¶": "⠘⠏", "¡": "⠘⠰⠖", "¿": "⠘⠰⠦", "✓": "⠈⠩", "⁄": "⠸⠌",
}  # fmt: skip


def write(text: str, known: Collection[str]) -> tuple[str, tuple[str, ...]]:
    """The cells of one line, and the contractions in them."""
    written = write_each(text.split(" "), known)
    used = tuple(sign for _, signs in written for sign in signs)
    return BLANK.join(cells for cells, _ in written), used


def write_each(chunks: list[str], known: Collection[str]) -> list[tuple[str, tuple[str, ...]]]:
    """The cells and the contractions of each part of a line that stands between spaces."""
    passages = _capitals_passages(chunks)
    written = []
    for number, chunk in enumerate(_straighten_apostrophes(chunks)):
        passage = passages.get(number)
        writer = _Chunk(chunk, known, passage is not None, passage == "first")
        cells = writer.cells() + (symbols.CAPITALS_END if passage == "last" else "")
        written.append((cells, tuple(writer.used)))
    return written


def can_write(char: str) -> bool:
    is_ours = char.isascii() or char in symbols.PUNCTUATION or char in _RAISED + _LOWERED
    return is_ours or bool(re.match(_FRACTION, char)) or _unusual(char) != symbols.UNKNOWN


def _straighten_apostrophes(chunks: list[str]) -> list[str]:
    """Writes each curled mark as an apostrophe, unless it closes a quotation."""
    straightened = ""
    line, opened = _STRAIGHT_OPENING.subn("‘", " ".join(chunks))
    for part in re.split("(?=‘)", line.replace("'", "’") if opened else line):
        closing = {mark.start() for mark in _MUST_CLOSE.finditer(part)}
        if not closing and part.startswith("‘"):
            closing = {max((mark.start() for mark in _MAY_CLOSE.finditer(part)), default=0)}
        straightened += "".join(
            "'" if char == "’" and at not in closing else char for at, char in enumerate(part)
        )
    return straightened.split(" ") if chunks else []


def _capitals_passages(chunks: list[str]) -> dict[int, str]:
    """The chunks within three or more words in capitals: "first", "middle" or "last" (8.5)."""
    places: dict[int, str] = {}
    for has_small, run in groupby(range(len(chunks)), lambda n: chunks[n] != chunks[n].upper()):
        capitals = [number for number in run if re.search("[A-Z]", chunks[number])]
        if not has_small and len(capitals) >= 3:
            places |= dict.fromkeys(capitals, "middle")
            places |= {capitals[0]: "first", capitals[-1]: "last"}
    return places


class _Chunk:
    """What stands between two spaces."""

    def __init__(self, text: str, known: Collection[str], in_passage: bool, opens: bool) -> None:
        self.text = text
        self.known = known
        self.in_passage = in_passage
        self.opens_passage = opens
        self.used: list[str] = []
        # A number turns contractions off until a space, hyphen or dash (6.5).
        self.after_number = False

    def cells(self) -> str:
        cells = ""
        for piece in _PIECE.finditer(self.text):
            if piece["word"]:
                cells += self._word(*piece.span())
            elif piece["number"]:
                cells += self._number(piece[0], piece.start())
            elif piece["fraction"]:
                self.after_number = True
                digits = unicodedata.normalize("NFKC", piece[0])
                cells += NUMBER + "".join(symbols.DIGITS.get(it, _FRACTION_LINE) for it in digits)
            elif piece["level"]:
                cells += self._write_level(piece[0])
            else:
                cells += self._symbol(piece.start())
        return cells

    def _write_level(self, shifted: str) -> str:
        """Writes a superscript or subscript, grouped if it is more than one item (11.4)."""
        text = unicodedata.normalize("NFKC", shifted)
        guard = GRADE_1 if self.known and not self.after_number else ""
        cells = _Chunk(text, (), in_passage=False, opens=False).cells()
        self.after_number |= any(map(str.isdigit, text))
        if len(text) > 1 and not text.isdigit():
            cells = guard + _GROUP_OPENS + cells + guard * (not self.after_number) + _GROUP_CLOSES
        return guard + (_UP if shifted[0] in _RAISED else _DOWN) + cells

    def _number(self, number: str, start: int) -> str:
        self.after_number = True
        cells = "".join(symbols.DIGITS.get(char) or symbols.PUNCTUATION[char] for char in number)
        if number[0] == "." and self._near(start - 1).isalpha():
            return cells[0] + NUMBER + cells[1:]
        return NUMBER + cells

    def _word(self, start: int, end: int) -> str:
        word = self.text[start:end]
        alone = self._begins_word(start) and bool(_CLOSES.match(self.text, end))
        tiles = self._tiles(start, end, alone)
        if self.known and alone and misread_as(tiles):
            tiles = tuple(word.lower())
        self.used += (tile for tile in tiles if len(tile) > 1)
        looks_contracted = self.known and alone and misread_as(tiles)
        # Inside a capitals passage, no capital sign stands between a number and its letter.
        first = word[0].lower() if self.in_passage and not self.opens_passage else word[0]
        looks_like_digit = "a" <= first <= "j" and _ENDS_IN_NUMBER.search(self._before(start))
        indicator = GRADE_1 if looks_contracted or looks_like_digit else ""
        return indicator + self._capitalised(word, tiles)

    def _tiles(self, start: int, end: int, alone: bool) -> tuple[str, ...]:
        word = self.text[start:end]
        letters = word.lower()
        plain_case = word.islower() or word.isupper() or word.istitle()
        # A run beside an accented letter is not the word it looks like.
        partial = self._near(start - 1).isalpha() or self._near(end).isalpha()
        if not self.known or self.after_number or partial or not plain_case:
            return tuple(letters)
        usable = self.known
        if not alone or (letters in _SHY_WORDSIGNS and self._touches_lower(start, end)):
            usable = word_parts().intersection(self.known) - {letters}.intersection(_SHY_WORDSIGNS)
            if not self._begins_word(start):
                usable -= FIRST_SYLLABLES
        tiles = split_using(letters, usable)
        if all(map(is_lower, tiles)) and self._only_lower_around(start, end):
            # A row of lower signs needs one upper dot to show which rows it is in (10.10.10).
            last = tiles[-1]
            return (*tiles[:-1], *split_using(last, set(usable) - {last}))
        return tiles

    def _capitalised(self, word: str, tiles: tuple[str, ...]) -> str:
        cells = "".join(map(cells_of, tiles))
        if self.opens_passage:
            self.opens_passage = False
            return symbols.CAPITALS_PASSAGE + cells
        if self.in_passage or word.islower():
            return cells
        if word.istitle():
            return CAPITAL + cells
        if word.isupper():
            return symbols.CAPITALS_WORD + cells
        marked = ""
        for capitals, small in re.findall("([A-Z]*)([a-z]*)", word):
            marked += CAPITAL * min(len(capitals), 2) + "".join(map(cells_of, capitals.lower()))
            marked += symbols.CAPITALS_END if len(capitals) > 1 and small else ""
            marked += "".join(map(cells_of, small))
        return marked

    def _symbol(self, at: int) -> str:
        char = self.text[at]
        between_letters = self._near(at - 1).isalpha() and self._near(at + 1).isalpha()
        if char in _DASHES:
            self.after_number = False
        if char == '"' and self._begins_word(at) and self._near(at + 1):
            return symbols.OPEN_QUOTE
        # After a digit it may mean inches, and alone it points neither way.
        may_close = char == '"' and at > 0 and not self._near(at - 1).isdigit()
        if may_close and _CLOSES.match(self.text, at, at + _MOST_PUNCTUATION):
            return symbols.CLOSE_QUOTE
        # These would be read as ea, bb, cc, ff, "his" or an opening quote (7.1.3, 7.5).
        if (char in ",;:!?" and between_letters) or (char == "?" and self._begins_word(at)):
            return GRADE_1 + symbols.PUNCTUATION[char]
        return symbols.PUNCTUATION.get(char) or _unusual(char)

    def _near(self, at: int) -> str:
        return self.text[at : at + 1] if at >= 0 else ""

    def _before(self, at: int) -> str:
        return self.text[max(0, at - 8) : at]

    def _begins_word(self, at: int) -> bool:
        return self._before(at).rstrip(_OPENERS)[-1:] in _DASHES

    def _touches_lower(self, start: int, end: int) -> bool:
        return bool({self._near(start - 1), self._near(end)} & _LOWER_PUNCTUATION)

    def _only_lower_around(self, start: int, end: int) -> bool:
        around = self._before(start) + self.text[end : end + 8]
        return bool(around) and _LOWER_PUNCTUATION.issuperset(around)


def _unusual(char: str) -> str:
    if is_cells(char):
        return six_dot(char)
    if char in _RARER:
        return _RARER[char]
    letter, *marks = list(unicodedata.normalize("NFD", char))
    if letter.isascii() and letter.isalpha() and all(mark in symbols.ACCENTS for mark in marks):
        accents = "".join(symbols.ACCENTS[mark] for mark in marks)
        return (CAPITAL if letter.isupper() else "") + accents + cells_of(letter.lower())
    cells = louis.translate(char) if louis.available() else ""
    # For a character that it lacks, liblouis spells out the code point after an eight-dot cell.
    return cells if is_cells(cells) and cells == six_dot(cells) else symbols.UNKNOWN
