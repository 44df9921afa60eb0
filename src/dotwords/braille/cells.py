"""Braille cells as Unicode characters, and the other ways people write them."""

import re

_BASE = 0x2800
BLANK = "\u2800"
FULL = "⠿"
GAP = "⠤"

# North American ASCII braille, in the order of the Unicode cells.
_BRF = " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)="
_TO_BRF = {_BASE + bits: _BRF[bits & 0o77] for bits in range(256)}
# Some programs save BRF in lower case, which also moves @ [ \ ] ^ up by 32.
_FROM_BRF = {char: chr(_BASE + bits) for bits, char in enumerate(_BRF)} | {
    chr(ord(char) + 32): chr(_BASE + bits) for bits, char in enumerate(_BRF) if "@" <= char <= "^"
}
_SIX_DOT = {_BASE + bits: _BASE + (bits & 0o77) for bits in range(64, 256)}
_WITH_DOT7 = {_BASE + bits: _BASE + (bits | 0o100) for bits in range(256)}

_LEFT_RIGHT = str.maketrans("123456", "456123")
_UP_DOWN = str.maketrans("123456", "321654")
_UP_DOWN_IN_TOP_ROWS = str.maketrans("1245", "2154")
_UP_DOWN_IN_BOTTOM_ROWS = str.maketrans("2356", "3265")
_SHIFT_DOWN = str.maketrans("1245", "2356")
_SHIFT_UP = str.maketrans("2356", "1245")


def is_cells(text: str) -> bool:
    return bool(text) and all(BLANK <= char <= "\u28ff" for char in text)


def dots_of(cells: str) -> str:
    """Dot numbers, as "5-145". A blank cell is "0"."""
    return "-".join(
        "".join(str(dot + 1) for dot in range(8) if (ord(cell) - _BASE) >> dot & 1) or "0"
        for cell in cells
    )


def from_dots(dots: str) -> str:
    """The cells for "5-145". Raises ValueError for anything that is not dot numbers."""
    cells = ""
    for group in dots.split("-"):
        if not re.fullmatch("0|[1-8]+", group) or len(set(group)) < len(group):
            raise ValueError(f"not dot numbers: {dots!r}")
        cells += chr(_BASE + sum(1 << int(dot) - 1 for dot in group if dot != "0"))
    return cells


def with_dot7(cells: str) -> str:
    return cells.translate(_WITH_DOT7)


def six_dot(cells: str) -> str:
    """The cells without dots 7 and 8."""
    return cells.translate(_SIX_DOT)


def to_brf(cells: str) -> str:
    """Upper-case ASCII braille. Dots 7 and 8 are dropped; line and page ends are kept."""
    return cells.translate(_TO_BRF)


def from_brf(text: str) -> str:
    """Cells for ASCII braille in either case. Line and page ends are kept."""
    return "".join(_FROM_BRF.get(char, char) for char in text)


def mirrors(cells: str) -> set[str]:
    """The reflections and shifts of a sign, which learners confuse: e and i, d and h, e and en."""
    dots = dots_of(six_dot(cells))
    moves = [_LEFT_RIGHT, _UP_DOWN]
    if not set(dots) & set("36"):
        moves += [_SHIFT_DOWN, _UP_DOWN_IN_TOP_ROWS]
    if not set(dots) & set("14"):
        moves += [_SHIFT_UP, _UP_DOWN_IN_BOTTOM_ROWS]
    found = {from_dots(dots.translate(move)) for move in moves}
    # A sign of several cells is also misread one cell at a time, or from right to left.
    if len(cells) > 1:
        found.add(from_dots(dots.translate(_LEFT_RIGHT))[::-1])
        for at, cell in enumerate(cells):
            found |= {cells[:at] + other + cells[at + 1 :] for other in mirrors(cell)}
    return found - {six_dot(cells)}


def from_six_keys(keys: str) -> str:
    """Cells typed with f d s j k l for dots 1 to 6, a space after each. ValueError otherwise."""
    groups = keys.lower().split()
    if not set("".join(groups)) <= set("fdsjkl"):
        raise ValueError(f"not the six keys f d s j k l: {keys!r}")
    return "".join(
        chr(_BASE + sum(1 << "fdsjkl".index(key) for key in set(group))) for group in groups
    )
