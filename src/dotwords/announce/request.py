"""A typed line, split into words however the keyboard sent it."""

import re

from dotwords.announce.announcement import Refused
from dotwords.braille.cells import BLANK, is_cells
from dotwords.records import Record, replace
from dotwords.words import lexicon, ueb

MAX_LINE = 1000
_NUMBER = re.compile(r"-?[0-9]{1,6}")
_NUMBER_WORDS = {
    word: number
    for words in ("one two three four five six seven eight nine ten", "first second third")
    for number, word in enumerate(words.split(), 1)
}
_JOINERS = re.compile(r"[,;/]|(?<=[^\W\d])-+|(?<=\d)-")


class Token(str):
    """A word in lower-case print. If it was typed as cells, they are kept too."""

    cells: str = ""

    @property
    def number(self) -> int | None:
        return int(self) if _NUMBER.fullmatch(self) else None

    @property
    def spoken_number(self) -> int | None:
        """For where only a number makes sense, since one and ten are also words to play."""
        return _NUMBER_WORDS.get(self, self.number)


class Request(Record, frozen=True):
    words: tuple[Token, ...]
    text: str = ""  # As typed, but in print.
    here: tuple[int, int] | None = None  # The square under the explore cursor.
    typed: str = ""  # The whole line, exactly as it came.

    @property
    def phrase(self) -> str:
        return " ".join(self.words)

    @property
    def with_cells(self) -> str:
        """For a list of signs, where cells name a sign and must not be read as its word."""
        return " ".join(word.cells or word for word in self.words)

    def rest(self) -> "Request":
        """What follows the first word."""
        text = "".join(self.text.split(maxsplit=1)[1:])
        return replace(self, words=self.words[1:], text=text)


def parse(line: str, *, uses_cells: bool = False) -> Request:
    if len(line) > MAX_LINE:
        raise Refused(
            "That line is too long. The limit is {n} characters.", "Too long.", n=MAX_LINE
        )
    visible = "".join(c if c.isprintable() else " " for c in line.replace("\ufeff", ""))
    words: list[Token] = []
    printed: list[str] = []
    for chunk in visible.replace(BLANK, " ").split():
        cells = chunk if is_cells(chunk) else ""
        printed.append((ueb.read(cells) or cells) if cells else chunk)
        parts = _split(lexicon.fold(printed[-1]))
        if cells and not all(_NUMBER.fullmatch(part) for part in parts):
            parts = ["".join(parts)]
        for part in parts:
            words.append(Token(part))
            words[-1].cells = cells
    return Request(_with_signs(words), " ".join(printed), typed=line)


def _split(chunk: str) -> list[str]:
    parts = (part.strip(".:!?\"'()“”‘’") for part in _JOINERS.split(chunk))
    # Punctuation alone is kept: it is what a contracted keyboard makes of a lone lower sign.
    return [part for part in parts if part] or [chunk]


def _with_signs(words: list[Token]) -> tuple[Token, ...]:
    """Reads "minus 1" as -1, so that nobody needs punctuation."""
    joined: list[Token] = []
    for word in words:
        if joined and joined[-1] == "minus" and word.number is not None:
            joined[-1] = Token(-word.number)
        else:
            joined.append(word)
    return tuple(joined)
