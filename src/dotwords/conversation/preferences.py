"""The `set` command: reads and changes settings, one at a time."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from dotwords.announce.announcement import Announcement, Refused, count, in_parts, join, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Letters, Rack
from dotwords.braille import signs
from dotwords.errors import UserError
from dotwords.records import Record, replace
from dotwords.store import settings as stored
from dotwords.store.settings import Settings

_SWITCH = {"on": True, "off": False, "yes": True, "no": False}
_LONGEST_VOICE = 80


class Setting(Record, frozen=True):
    field: str
    takes: str
    read: Callable[[str], Any]  # Raises ValueError or UserError.
    show: Callable[[Any], object] = str


def _choice(field: str, values: Mapping[str, object], takes: str = "") -> Setting:
    *first, last = values

    def read(text: str) -> object:
        if text.isdecimal() and 1 <= int(text) <= len(values):
            return list(values.values())[int(text) - 1]
        if text not in values:
            raise ValueError(text)
        return values[text]

    def show(value: object) -> str:
        return next(name for name, meant in values.items() if meant == value)

    return Setting(field, takes or f"{', '.join(first)} or {last}", read, show)


def _switch(field: str) -> Setting:
    return _choice(field, _SWITCH, "on or off")


def _named(field: str, *names: str) -> Setting:
    return _choice(field, {name: name for name in names})


def _number(field: str, low: int, high: int) -> Setting:
    def read(text: str) -> int:
        if not low <= int(text) <= high:
            raise ValueError(text)
        return int(text)

    return Setting(field, f"{low} to {high}", read)


def read_known(text: str) -> tuple[str, ...] | None:
    """The contractions in a list of what someone knows. None is all of them."""
    return knowing(Settings(), _read_signs(text)).known


def knowing(settings: Settings, tiles: Collection[str]) -> Settings:
    """With just these signs known. If no letter is among them, all 26 are."""
    known = tuple(sign for sign in signs.contractions() if sign in tiles)
    letters = tuple(letter for letter in signs.alphabet() if letter in tiles)
    return replace(
        settings,
        known=None if known == signs.contractions() else known,
        letters=None if letters in ((), signs.alphabet()) else letters,
    )


def having_learned(settings: Settings, tiles: Collection[str]) -> Settings:
    """With these signs known as well, and off the list of those being taught."""
    known = signs.contractions() if settings.known is None else settings.known
    taught = tuple(sign for sign in settings.teaching if sign not in tiles)
    every = {*known, *(settings.letters or signs.alphabet()), *tiles}
    return replace(knowing(settings, every), teaching=taught)


def list_typed(request: Request) -> str:
    """A list of signs with its commas and hyphens, unless it is in cells, which name signs."""
    return request.with_cells if any(word.cells for word in request.words) else request.text


def _read_signs(text: str) -> tuple[str, ...]:
    return signs.parse_signs(text, with_letters=True)


def _show_known(settings: Settings) -> Announcement:
    known = settings.known
    shown: object = "all"
    if known is not None:
        shown = Rack(known) if 0 < len(known) <= 12 else count(len(known), "sign")
    letters = settings.letters and say("Letters {letters}.", letters=Letters(settings.letters))
    return join([say("Known {signs}.", signs=shown), letters or None])


def _read_voice(text: str) -> str:
    return "" if text == "default" else text[:_LONGEST_VOICE]


SETTINGS = {
    "mode": _named("mode", *stored.MODES),
    "verbosity": _choice("brief", {"full": False, "brief": True}),
    "phonetic": _switch("phonetic"),
    "sounds": _switch("sounds"),
    "cells": _number("cells", stored.MIN_CELLS, stored.MAX_CELLS),
    "contracted": _switch("contracted"),
    "known": Setting("known", "all, none or a list of signs", _read_signs),
    "locator": _switch("locator"),
    "clues": _choice("contracted_clues", {"uncontracted": False, "contracted": True}),
    "names": _switch("name_tiles"),
    "sixkey": _switch("six_key"),
    "display": _named("display", "auto", "terminal", "reader", "brltty"),
    "speaker": _named("speaker", "terminal", "reader"),
    "rate": _number("rate", stored.MIN_RATE, stored.MAX_RATE),
    "voice": Setting("voice", "a voice's name, or default", _read_voice, lambda v: v or "default"),
    "echo": _switch("echo"),
    "columns": _number("columns", stored.MIN_COLUMNS, stored.MAX_COLUMNS),
}
_ALIASES = {"knows": "known", "signs": "known", "sound": "sounds", "six": "sixkey"}


def change(settings: Settings, request: Request) -> tuple[Settings, Announcement]:
    words = [word for word in request.words if word not in ("to", "key", "keys")]
    if not words:
        return settings, in_parts([_describe(settings, name) for name in SETTINGS], 9, " ")
    name, value = _ALIASES.get(words[0], str(words[0])), " ".join(words[1:])
    if name in ("brief", "full") and value in ("", *_SWITCH):
        is_brief = (name == "brief") == _SWITCH.get(value, True)
        name, value = "verbosity", "brief" if is_brief else "full"
    elif name in stored.MODES and name not in SETTINGS and not value:
        name, value = "mode", name
    if name not in SETTINGS:
        raise Refused(
            "No setting is called {name}. Type set to list them.", "No {name} setting.", name=name
        )
    setting = SETTINGS[name]
    takes = say("{name} takes {takes}.", name=name.capitalize(), takes=setting.takes)
    if not value:
        return settings, say("{now} {takes}", now=_describe(settings, name), takes=takes)
    try:
        if name == "known":
            settings = knowing(settings, setting.read(list_typed(_after(words[0], request))))
        else:
            settings = replace(settings, **{setting.field: setting.read(value)})
    except ValueError:
        raise Refused(takes) from None
    except UserError as error:
        raise Refused("{error}", error=error) from None
    return settings, _describe(settings, name)


def _after(name: str, request: Request) -> Request:
    """What follows a setting's name and any "to"."""
    at = request.words.index(name) + 1
    at += request.words[at] == "to"
    text = re.sub(rf"^(?:\W*\w+){{{at}}}[^\w\s]*", "", request.text)
    return Request(request.words[at:], text)


def _describe(settings: Settings, name: str) -> Announcement:
    if name == "known":
        return _show_known(settings)
    setting = SETTINGS[name]
    shown = setting.show(getattr(settings, setting.field))
    return say("{name} {value}.", name=name.capitalize(), value=shown)
