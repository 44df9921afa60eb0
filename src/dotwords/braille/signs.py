"""The 26 letters and 180 contractions of UEB. A tile is a str of its lower-case letters."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from typing import Literal

from dotwords.braille import tablefile
from dotwords.braille.cells import BLANK, is_cells, six_dot, with_dot7
from dotwords.errors import UserError, plain
from dotwords.records import Record

# Most basic first. Among signs that share their cells, the earlier class is the plain reading.
CLASSES = (
    "letter",
    "strong contraction",
    "strong groupsign",
    "lower groupsign",
    "initial-letter",
    "final-letter",
    "alphabetic wordsign",
    "strong wordsign",
    "lower wordsign",
    "shortform",
)

_UPPER_DOTS = 0b001001

# Where a list comes from. In one that Dotwords stored, every word is a sign.
ListStyle = Literal["list", "sentence", "stored"]


class NoSuchSign(UserError):
    """A word in a list of signs is none."""


class Sign(Record, frozen=True):
    letters: str
    cells: str
    classes: tuple[str, ...]
    example: str


@cache
def table() -> Mapping[str, Sign]:
    """Every letter and contraction, by its letters."""
    return {
        letters: Sign(letters, cells, tuple(classes.split(", ")), example)
        for letters, cells, _dots, classes, example, _alone in tablefile.rows("signs.tsv")
    }


@cache
def contractions() -> tuple[str, ...]:
    return tuple(tile for tile in table() if len(tile) > 1)


@cache
def alphabet() -> tuple[str, ...]:
    return tuple(tile for tile in table() if len(tile) == 1)


@cache
def whole_words() -> frozenset[str]:
    """The signs that may stand for a whole word."""
    parts = ("letter", "strong groupsign", "lower groupsign", "final-letter")
    return in_classes(*(name for name in CLASSES if name not in parts))


@cache
def in_classes(*names: str) -> frozenset[str]:
    return frozenset(tile for tile, sign in table().items() if set(sign.classes) & set(names))


def cells_of(tile: str) -> str:
    return table()[tile].cells


def tiles_with(cells: str) -> tuple[str, ...]:
    """The tiles that have these cells, most basic first."""
    return _by_cells().get(six_dot(cells), ())


def display_cells(tiles: Iterable[str]) -> dict[str, str]:
    """Cells that tell the tiles of one box apart on an eight-dot display.

    Of two tiles that share their cells, the less basic carries dot 7. No three signs of UEB
    share theirs, so one extra dot is always enough.
    """
    shown = {tile: cells_of(tile) for tile in tiles}
    for tile, cells in shown.items():
        if tile != next(other for other in tiles_with(cells) if other in shown):
            shown[tile] = with_dot7(cells)
    return shown


def is_lower(tile: str) -> bool:
    """Whether the tile lacks dots 1 and 4, so that alone it feels like a sign one row higher."""
    return not any(ord(cell) & _UPPER_DOTS for cell in cells_of(tile))


def stands_for(typed: str) -> tuple[str, ...]:
    """The tiles that a contracted keyboard may have meant when it sent this, best first."""
    token = typed.lower()
    return tuple(tile for tile in _by_keyboard_text().get(token, ()) if tile != token)


def parse_signs(
    text: str, *, with_letters: bool = False, style: ListStyle = "list"
) -> tuple[str, ...]:
    """A person's list of signs, in the table's order. Raises UserError.

    Many signs are also English words. Where one could be either, the list is refused.
    """
    parts = [_terms(part) for part in re.split("[,;\n]", joined_dots(text.lower())) if part.strip()]
    chosen: set[str] = set()
    for number, terms in enumerate(parts):
        meant = terms if style == "stored" else _without_english(terms, number > 0, style)
        labels = _labels(terms, meant) if style == "sentence" else []
        chosen.update(tile for term in meant if term not in labels for tile in term.tiles)
    letters = sorted(chosen.intersection(alphabet()))
    if letters and not with_letters:
        raise UserError(f"Only contractions can be named here, and {letters[0]} is a letter.")
    if with_letters and not letters and any(t.is_uncontracted for terms in parts for t in terms):
        chosen.update(alphabet())
    return tuple(tile for tile in table() if tile in chosen)


def joined_dots(text: str) -> str:
    """The text with "dots 4, 5" and "dots four-five" written as "dots 45"."""
    words = {"four": "4", "five": "5", "six": "6"}
    one = r"(?:[1-6]{1,3}|four|five|six)\b"
    # A figure that begins a measure, as in "dot 5, 4 of 5", is no dot.
    more = rf"(?:(?:[\s,–-]+|,? and ){one}(?!\s*(?:of|out|/|%|consec)))*"

    def joined(found: re.Match[str]) -> str:
        return "dots " + "".join(words.get(it, it) for it in re.findall(one, found[1]))

    return re.sub(rf"\bdots?[\s-]*({one}{more})", joined, text)


class _Term(Record, frozen=True):
    text: str  # As typed, so a sign that is quoted or in cells is never taken for English.
    tiles: tuple[str, ...]
    is_group: bool = False
    is_class: bool = False
    is_uncontracted: bool = False  # No contractions, and the alphabet unless letters are named.


_NOUN = r"(?:contraction|(?:group|word)?[\s-]*sign|word)s?"
_TWO_CELLS = rf"(?:initial|final)[\s-]*letter (?:[\s-]* {_NOUN})?"
# What teachers call a group of signs, and its classes or its signs.
_NICKNAMES = {
    rf"(?:alphabet(?:ic)?|(?:single|one)[\s-]*letter) [\s-]* (?:whole[\s-]*word\s+)? {_NOUN}": (
        "alphabetic wordsign",
    ),
    r"lower (?:[\s-]*cell)? [\s-]* (?:contraction|sign)s?": ("lower groupsign", "lower wordsign"),
    r"short[\s-]*form \s+ (?:contraction|word(?![\s-]*sign))s?": ("shortform",),
    rf"double[\s-]*letter (?:[\s-]* {_NOUN} | s)": ("bb", "cc", "ff", "gg"),
    r"vowels": ("a", "e", "i", "o", "u"),
    r"(?:fully\s+)? (?:contracted | grade[\s-]*(?:2|two|ii)) (?:\s+ (?:braille|ueb))?"
    r"| all \s+ (?:the\s+)? contractions": CLASSES[1:],
}
_TERM = rf"""(?x)
    (?P<lead> all \s+ (?:of \s+)? (?:the \s+)? | (?:^\s* | (?<=\band\s)) the \s+ )?
    (?: (?P<nickname> {"|".join(_NICKNAMES)} )
      | (?P<uncontracted> (?:un-?contracted | grade[\s-]*(?:1|one|i)) (?:\s+ (?:braille|ueb))?
                        | alphabetic \s+ braille | no \s+ contractions )
      | (?:{_TWO_CELLS} \s+ (?:made \s+)? with \s+)? dots \s (?P<dots>\d+)
        (?: [\s-]+ (?:{_TWO_CELLS} | (?!word\b) {_NOUN}) )?
      | (?P<name> (?:(?:alphabetic|strong|lower)[\s-]*)? word[\s-]*sign
                | (?:(?:strong|lower)[\s-]*)? group[\s-]*sign
                | strong[\s-]*contraction
                | (?:initial|final)[\s-]*letter
                | short[\s-]*form )
        (?: (?<=letter) [\s-]* (?:contraction|group[\s-]*sign|sign) )? s?
      | (?:letters \s+)? (?:from \s+)?
        (?P<first>[a-z]) (?: \s*[-–]\s* | \s+ (?:to|through) \s+ ) (?P<last>[a-z])
      | letters \s+ (?P<letter>[a-z])
      | (?P<alphabet> alphabet | letters ) ) \b
    | (?P<word> [^\s/{BLANK}-]+ )"""
# Signs that change the meaning of a class or a letter that follows: "part word signs".
_QUALIFIERS = {"part", "letter", "word", "one", "some", "many", "more", "first", "the", "not"}
_FILLERS = {"the", "of", "for", "with", "in", "as", "from", "like", "also", "but", "not"}


def _terms(part: str) -> list[_Term]:
    return [_term(found) for found in re.finditer(_TERM, part)]


def _term(found: re.Match[str]) -> _Term:
    text = found[0].strip()
    if found["word"]:
        return _Term(text, _signs_named(text), is_group=text == "all")
    if found["name"]:
        name = _squeeze(found["name"])
        classes = [each for each in CLASSES if _squeeze(each).endswith(name)]
        return _Term(text, tuple(in_classes(*classes)), is_group=True, is_class=True)
    if nickname := found["nickname"]:
        names = next(it for key, it in _NICKNAMES.items() if re.fullmatch(key, nickname, re.X))
        tiles = in_classes(*names) if names[0] in CLASSES else names
        return _Term(text, tuple(tiles), is_group=True, is_class=True)
    if found["uncontracted"]:
        return _Term(text, (), is_group=True, is_uncontracted=True)
    if found["dots"]:
        return _Term(text, _beginning_with(found["dots"]), is_group=True, is_class=True)
    first, last = (found[end] or found["letter"] for end in ("first", "last"))
    if found["alphabet"]:
        first, last = "a", "z"
    if first > last:
        raise UserError(f"{plain(text, 40)} runs backwards; write a range like a to j.")
    return _Term(text, tuple(tile for tile in alphabet() if first <= tile <= last), is_group=True)


def _beginning_with(dots: str) -> tuple[str, ...]:
    """The two-cell signs whose first cell has these dots."""
    first = chr(ord(BLANK) + sum(1 << int(dot) - 1 for dot in set(dots) - {"0"}))
    tiles = tuple(
        t for t in in_classes("initial-letter", "final-letter") if cells_of(t)[0] == first
    )
    if not tiles:
        raise UserError(
            f"No class of UEB signs begins with dot{'s' if dots[1:] else ''} {plain(dots, 10)}; "
            "there are dot 5, dots 45, dots 456, dots 46 and dots 56."
        )
    return tiles


def _labels(terms: list[_Term], meant: list[_Term]) -> list[_Term]:
    """The classes that only describe the signs beside them, as in "the groupsigns ch, sh"."""
    pairs = [pair for one, other in pairwise(terms) for pair in ((one, other), (other, one))]
    return [
        label
        for label, sign in pairs
        if label.is_class and sign in meant and not sign.is_group
        if sign.tiles and sign.tiles[0] in label.tiles
    ]


def _without_english(terms: list[_Term], follows_comma: bool, style: ListStyle) -> list[_Term]:
    """The terms between two commas, less each "and" that only joins the others."""
    meant = [term for at, term in enumerate(terms) if not _joins(terms, at, follows_comma, style)]
    is_prose = len(meant) < len(terms)
    for before, after in pairwise(terms):
        if after not in meant:
            continue
        qualifies = (
            (after.is_group and before.text in _QUALIFIERS)
            or (before.text == "letter" and after.text in alphabet())
            or (before.text.endswith(("letter", "form")) and re.match("word.*sign", after.text))
        )
        excepts = before.text == "all" or (
            before.is_group and after.text in ("but", "not") and after is not terms[-1]
        )
        fills = is_prose and before.text in _FILLERS and after.text not in whole_words()
        if qualifies or excepts or fills:
            raise UserError(
                f"{plain(f'{before.text} {after.text}', 60)} can be read in two ways; name only "
                "signs and classes, such as strong groupsigns, with commas between them."
            )
    return meant


def _joins(terms: list[_Term], at: int, follows_comma: bool, style: ListStyle) -> bool:
    """Whether this is the "and" of "ch, sh and th", and not that of "and for of the with"."""
    if terms[at].text != "and" or at == len(terms) - 1 or not (at or follows_comma):
        return False
    beside = [*terms[:at][-1:], terms[at + 1]]
    kin = sum(term.text.rstrip(".") in in_classes("strong contraction") for term in beside)
    if kin >= (2 if style == "sentence" else 1):
        return False
    ends_list = at + 2 == len(terms) or terms[at + 2].text == "and"
    return ends_list or any(term.is_group for term in beside)


def _squeeze(name: str) -> str:
    return re.sub(r"[\s-]", "", name)


def _signs_named(token: str) -> tuple[str, ...]:
    # Teachers quote a sign, and end the list with a full stop.
    name = token.strip("–.:!?\"'“”‘’()[]\ufeff")
    if name == "all":
        return contractions()
    if name in ("none", ""):
        return ()
    if name in table():
        return (name,)
    if is_cells(name) and tiles_with(name):
        # Dot 7 marks the second of two signs that share their cells, as on a display.
        return tiles_with(name)[-1:] if name != six_dot(name) else tiles_with(name)[:1]
    raise NoSuchSign(f"{plain(token, 40)} is not a UEB contraction.")


@cache
def _by_cells() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for sign in sorted(table().values(), key=_rank):
        found[sign.cells] = (*found.get(sign.cells, ()), sign.letters)
    return found


def _rank(sign: Sign) -> tuple[int, bool]:
    # Of be and bb, or con and cc, the syllable is met first and far more often.
    return min(map(CLASSES.index, sign.classes)), sign.letters in ("bb", "cc")


@cache
def _by_keyboard_text() -> dict[str, tuple[str, ...]]:
    """What a sign typed alone is sent as: liblouis's reading, or the word its cells stand for."""
    found = {
        tile: tiles_with(sign.cells)
        for tile, sign in table().items()
        if any("wordsign" in name for name in sign.classes)
    }
    for _letters, cells, *_, alone in tablefile.rows("signs.tsv"):
        if alone:
            found[alone] = tuple(dict.fromkeys(found.get(alone, ()) + tiles_with(cells)))
    return found
