"""Numbers in words."""

import re
from collections.abc import Sequence

_FIGURES = re.compile(r"-?[0-9]{1,6}")
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = {"hundred": 100, "thousand": 1000}
ORDINALS = tuple(
    re.findall("[a-z]+", "first second third fourth fifth sixth seventh eighth ninth tenth")
)
_CARDINALS = {
    **{word: n for n, word in enumerate(_SMALL.split())},
    **{word: 10 * n for n, word in enumerate(_TENS, 2)},
    **_SCALES,
}
_VALUES = {
    **_CARDINALS,
    **{word: n for n, word in enumerate(ORDINALS, 1)},
    **{"1st": 1, "2nd": 2, "3rd": 3, "4th": 4},
}
_CARDINAL = rf"(?:{'|'.join(_CARDINALS)})\b"
_RUN = rf"\b(?:a (?=hundred))?{_CARDINAL}(?:(?:[ -]|(?<=hundred) and ){_CARDINAL})*"


def read_figures(word: str) -> int | None:
    """Returns the number that a word gives in figures."""
    return int(word) if _FIGURES.fullmatch(word) else None


def read_number(word: str) -> int | None:
    """Returns the number that one word gives, in figures or in letters."""
    return _VALUES.get(word, read_figures(word))


def join_numbers(words: Sequence[str]) -> list[str]:
    """Puts each number of several words, such as "one hundred and five", in figures."""
    joined: list[str] = []
    room = 0  # A number word below this adds to the number before it.
    for word in words:
        if word == "and" and room in _SCALES.values():
            continue
        before, value = read_number(joined[-1]) if joined else None, _VALUES.get(word)
        if before and 0 < before < _SCALES.get(word, 0):
            joined[-1] = str(before * _SCALES[word])
        elif before and value and value < room:
            joined[-1] = str(before + value)
        else:
            joined.append(word)
        room = 10 if word in _TENS else _SCALES.get(word, 0)
    return joined


def read_none(line: str) -> bool:
    """Whether a line gives none as its number, as "nobody" and "just me" do."""
    line = line.lower()
    has_number = any(read_number(word) is not None for word in re.findall(r"\w+", line))
    is_none = re.search(r"\b(?:none|no|nobody|alone|myself|me)\b", line) and not has_number
    return bool(is_none or re.search(r"\bno[ -]one\b", line))


def put_in_figures(text: str) -> str:
    """Rewrites a text with figures for its numbers: "Week Twenty-One" becomes "Week 21"."""

    def rewrite(run: re.Match[str]) -> str:
        words = re.split("[ -]", run[0].lower().removeprefix("a "))
        return " ".join(str(read_number(word)) for word in join_numbers(words))

    return re.sub(_RUN, rewrite, text, flags=re.IGNORECASE)
