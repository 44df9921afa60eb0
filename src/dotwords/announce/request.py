"""A typed line, split into words however the keyboard sent it."""

import re
from itertools import zip_longest

from dotwords.announce import keyboards
from dotwords.announce.announcement import Refused
from dotwords.braille.cells import BLANK
from dotwords.english.numbers import join_numbers, read_figures, read_number
from dotwords.english.tone import Tone, read_tone
from dotwords.records import Record, replace
from dotwords.words import lexicon, ueb

MAX_LINE = 1000
_JOINERS = re.compile(r"(?<=.)[,;]|,(?=\d)|(?<=\w)/(?=\w)|(?<=[^\W\d])-+|(?<=\d)-|\s")
_CLOSERS = ".:!?\"')“”‘’"
# A mark may open a word only if the line also closes it: in computer braille each is a sign.
_PAIRS = {
    '"': '".*["”]',
    "'": "'.*['’]",
    "(": r"\(.*\)",
    "“": "“",
    "‘": "‘",
    "”": "”.*”",
    "’": "’.*’",
}


class Token(str):
    """A word in lower-case print. If it was typed as cells, they are kept too."""

    cells: str = ""

    @property
    def number(self) -> int | None:
        return read_figures(self)

    @property
    def spoken_number(self) -> int | None:
        """The number, in figures or as a word. Only for where one and ten cannot be plays."""
        return read_number(self)


class Request(Record, frozen=True):
    words: tuple[Token, ...]
    text: str = ""  # As typed, but in print.
    here: tuple[int, int] | None = None  # The square under the explore cursor.
    typed: str = ""  # The whole line, exactly as it came.
    is_button: bool = False  # It is a command, whatever word it may also be.
    uses_cells: bool = False  # Its keyboard may have sent "can" for c.

    @property
    def phrase(self) -> str:
        return " ".join(self.words)

    @property
    def with_cells(self) -> str:
        """The phrase with its cells kept, for a list in which they name signs and not words."""
        return " ".join(word.cells or word for word in self.words)

    @property
    def has_question_mark(self) -> bool:
        """Whether it ends with one that is no word: alone, it is help, or a sign."""
        return self.text.endswith("?") and self.words[-1:] != ("?",)

    @property
    def tone(self) -> Tone:
        is_labelled = re.match(r"\w ?[:=]", self.text)  # As in "I: bean".
        if self.is_button or is_labelled:
            return "order"
        return read_tone(self.words, has_question_mark=self.has_question_mark)

    def part(self, kept: slice) -> "Request":
        """Returns the line with only some of its words."""
        words, chunks = self.words[kept], self.text.split()
        if words == self.words:
            return self
        text = " ".join(chunks[kept] if len(chunks) == len(self.words) else words).rstrip("?,")
        return replace(self, words=words, text=text + ("?" if self.has_question_mark else ""))

    def rest(self) -> "Request":
        """What follows the first word."""
        text = "".join(self.text.split(maxsplit=1)[1:])
        return replace(self, words=self.words[1:], text=text)


def parse(line: str, *, uses_cells: bool = False) -> Request:
    """Splits a line into words. For one who uses cells, it may also be in computer braille."""
    if len(line) > MAX_LINE:
        raise Refused(
            "That line is too long. The limit is {n} characters.", "Too long.", n=MAX_LINE
        )
    chunks = "".join(map(_visible, line)).replace(BLANK, " ").split()
    if uses_cells and any(map(keyboards.is_garbled, chunks)):
        raise keyboards.wrong_table()
    words: list[Token] = []
    printed: list[str] = []
    for chunk, following in zip_longest(chunks, chunks[1:], fillvalue=""):
        may_be_cells = uses_cells and (bool(following) or not _is_question_in_print(chunks))
        cells = keyboards.cells_in(chunk, following, uses_cells=may_be_cells)
        if not cells:
            printed.append(keyboards.with_losses_shown(chunk))
            words += map(Token, _split(lexicon.fold(printed[-1]), line))
            continue
        # One mark stays as it is, since * is also a gap in the logic game.
        is_mark = len(chunk) == 1 and chunk.isascii()
        printed.append(chunk if is_mark else ueb.read(cells) or cells)
        parts = _split(lexicon.fold(printed[-1]), printed[-1])
        is_numbers = all(read_figures(part) is not None for part in parts)
        for part in parts if is_numbers else ["".join(parts)]:
            words.append(Token(part))
            words[-1].cells = cells
    return Request(_with_signs(words), " ".join(printed), typed=line, uses_cells=uses_cells)


def _is_question_in_print(chunks: list[str]) -> bool:
    """Whether a last ? closes a question. In computer braille it is th, and "do?" is "doth"."""
    if not chunks[-1].endswith("?"):
        return False
    words = lexicon.fold(" ".join(chunks)[:-1]).split(" ")
    is_whole = len(words[-1]) == 1 or lexicon.is_word(words[-1])
    return is_whole and read_tone(words) in ("how", "request", "question")


def _visible(char: str) -> str:
    if char.isprintable() or keyboards.is_private(char):
        return char
    return "" if char == "\ufeff" else " "


def _split(chunk: str, line: str) -> list[str]:
    """Splits a chunk and drops ordinary punctuation. Any other mark stays, and so is refused."""
    # Punctuation alone is kept: it is what a contracted keyboard makes of a lone lower sign.
    if not any(char.isalnum() for char in chunk):
        return [chunk]
    parts = (_unquoted(part, line).rstrip(_CLOSERS) for part in _JOINERS.split(chunk))
    return [part for part in parts if part]


def _unquoted(part: str, line: str) -> str:
    while part and _PAIRS.get(part[0]) and re.search(_PAIRS[part[0]], line):
        part = part[1:]
    return part


def _with_signs(words: list[Token]) -> tuple[Token, ...]:
    """Reads "minus 1" as -1, so that nobody needs punctuation."""
    joined: list[Token] = []
    for word in words:
        if joined and joined[-1] == "minus" and word.number is not None:
            joined[-1] = Token(-word.number)
        else:
            joined.append(word)
    return tuple(joined)


def number_in(request: Request) -> int | None:
    """The number, in figures or as a word, if that is all that the line holds."""
    words = with_whole_numbers(request).words
    return words[0].spoken_number if len(words) == 1 else None


def numbers_in(request: Request) -> list[int]:
    """Every number among a line's words."""
    words = with_whole_numbers(request).words
    return [number for word in words if (number := word.spoken_number) is not None]


def with_whole_numbers(request: Request) -> Request:
    """With each number of several words, such as "one hundred and five", put in figures."""
    words = (it if isinstance(it, Token) else Token(it) for it in join_numbers(request.words))
    return replace(request, words=tuple(words))
