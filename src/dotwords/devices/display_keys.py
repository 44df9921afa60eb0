"""Which of a braille display's keys we take from BRLTTY, and what they mean."""

from typing import Literal

from dotwords.devices.brlapi import BLANK
from dotwords.records import Record

Kind = Literal[
    "forward", "back", "route", "dots", "char", "enter", "backspace",
    "up", "down", "left", "right", "escape",
]  # fmt: skip


class Key(Record, frozen=True):
    """A key pressed. `row` and `column` are a routing key's, from 0; `text` is what was typed."""

    kind: Kind
    row: int = 0
    column: int = 0
    text: str = ""


# A key code, as brlapi_keycodes.h has it: flags above bit 32, then a command or an X keysym.
_COMMAND = 0x2000_0000
_ROUTE = _COMMAND | 1 << 16
_DOTS = _COMMAND | 34 << 16
_UNICODE = 0x0100_0000
_ARGUMENT = 0xFFFF
_CHORD = 0x100  # Alone it is the space bar; with dots it is a command of BRLTTY's.
_CAPITAL_FLAGS = 0x03 << 32
_MOTION_FLAGS = 0x1C00 << 32

_MOTIONS: dict[int, Kind] = {
    _COMMAND | 1: "up",
    _COMMAND | 2: "down",
    _COMMAND | 23: "back",
    _COMMAND | 24: "forward",
    _COMMAND | 25: "back",
    _COMMAND | 26: "forward",
}
_EDITING: dict[int, Kind] = {
    0xFF08: "backspace",
    0xFF0D: "enter",
    0xFF1B: "escape",
    0xFF51: "left",
    0xFF52: "up",
    0xFF53: "right",
    0xFF54: "down",
    # Dot 7 and dot 8 alone, as on every braille keyboard.
    _DOTS | 0x40: "backspace",
    _DOTS | 0x80: "enter",
}

# First and last codes. The last also names the flags allowed, so Control and Alt stay BRLTTY's.
TAKEN = (
    *((code, code | _MOTION_FLAGS) for code in _MOTIONS),
    *((code, code) for code in _EDITING),
    (_ROUTE, _ROUTE | _ARGUMENT | _MOTION_FLAGS),
    (_DOTS, _DOTS | _CHORD | _CAPITAL_FLAGS),
    (0x20, 0x7E | _CAPITAL_FLAGS),
    (0xA0, 0xFF | _CAPITAL_FLAGS),
    (_UNICODE | 0x100, _UNICODE | 0xD7FF | _CAPITAL_FLAGS),
)


def key_for(code: int, columns: int) -> Key | None:
    code &= 0xFFFF_FFFF
    block, argument = code & ~_ARGUMENT, code & _ARGUMENT
    if kind := _MOTIONS.get(code) or _EDITING.get(code):
        return Key(kind)
    if block == _ROUTE:
        return Key("route", *divmod(argument, columns))
    if block == _DOTS:
        return Key("dots", text=chr(BLANK | argument & 0xFF))
    if block == _UNICODE or code <= 0xFF:
        return Key("char", text=chr(argument))
    return None
