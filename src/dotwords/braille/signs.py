"""The 26 letters and 180 contractions of UEB. A tile is a str of its lower-case letters."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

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


def parse_signs(text: str, *, with_letters: bool = False) -> tuple[str, ...]:
    """A person's list of contractions, in the table's order. Raises UserError."""
    chosen: set[str] = set()

    def take_classes(match: re.Match[str]) -> str:
        name = _squeeze(match["name"])
        chosen.update(
            tile
            for tile in contractions()
            if any(name in _squeeze(each) for each in table()[tile].classes)
        )
        return " "

    rest = re.sub(_CLASS_NAME, take_classes, text.lower())
    for token in re.findall(f"[^\\s,;{BLANK}]+", rest):
        chosen.update(_signs_named(token))
    return tuple(tile for tile in (table() if with_letters else contractions()) if tile in chosen)


_CLASS_NAME = r"""(?x) \b
    (?P<name> (?:(?:alphabetic|strong|lower)[\s-]*)? word[\s-]*sign
            | (?:(?:strong|lower)[\s-]*)? group[\s-]*sign
            | strong[\s-]*contraction
            | (?:initial|final)[\s-]*letter
            | short[\s-]*form )
    (?: (?<=letter) [\s-]* (?:contraction|group[\s-]*sign|sign) )? s? \b"""


def _squeeze(name: str) -> str:
    return re.sub(r"[\s-]", "", name)


def _signs_named(token: str) -> tuple[str, ...]:
    # Teachers write "-ing" and "dis-", quote a sign, and end the list with a full stop.
    name = token.strip("-–.\"'“”‘’()[]\ufeff")
    if name == "all":
        return contractions()
    if name in ("none", ""):
        return ()
    if name in table():
        return (name,)
    if is_cells(name) and tiles_with(name):
        # Dot 7 marks the second of two signs that share their cells, as on a display.
        return tiles_with(name)[-1:] if name != six_dot(name) else tiles_with(name)[:1]
    raise UserError(f"{plain(token, 40)} is not a UEB contraction.")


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
