"""The `set` command: reads and changes settings, one at a time."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, get_args

from dotwords.announce.announcement import Announcement, Refused, count, in_parts, join, say
from dotwords.announce.output import Control
from dotwords.announce.request import Request, parse
from dotwords.announce.spans import Letters, Rack
from dotwords.announce.speech import to_speech
from dotwords.braille import signs
from dotwords.english.numbers import put_in_figures
from dotwords.english.wording import find_core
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
    choices: tuple[str, ...] = ()
    label: str = ""  # In the page's form. With none, it has no place there.
    modes: tuple[str, ...] = stored.MODES  # Those for which the form shows it.
    is_for_page: bool = False  # It does nothing in a terminal.


def _in_form(label: str, setting: Setting, *modes: str, is_for_page: bool = False) -> Setting:
    return replace(setting, label=label, modes=modes or stored.MODES, is_for_page=is_for_page)


def _choice(field: str, values: Mapping[str, object], takes: str = "") -> Setting:
    *first, last = values

    def read(text: str) -> object:
        if (place := put_in_figures(text)).isdecimal() and 1 <= int(place) <= len(values):
            return list(values.values())[int(place) - 1]
        if text not in values:
            raise ValueError(text)
        return values[text]

    def show(value: object) -> str:
        return next(name for name, meant in values.items() if meant == value)

    return Setting(field, takes or f"{', '.join(first)} or {last}", read, show, (*first, last))


def _switch(field: str) -> Setting:
    return replace(_choice(field, _SWITCH, "on or off"), choices=("on", "off"))


def _named(field: str, *names: str) -> Setting:
    return _choice(field, {name: name for name in names})


def _number(field: str, low: int, high: int) -> Setting:
    def read(text: str) -> int:
        if not low <= (number := int(put_in_figures(text))) <= high:
            raise ValueError(text)
        return number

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
    taught = tuple(sign for sign in settings.teaching if sign not in tiles)
    every = settings.repertoire.known.union(tiles)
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


_CELLS, _SPEECH = ("braille", "both"), ("speech", "both", "voice")
SETTINGS = {
    "mode": _in_form("How you read", _named("mode", *stored.MODES)),
    "verbosity": _in_form("Length of answers", _named("verbosity", "full", "brief", "terse")),
    "phonetic": _in_form("Say letters as alfa, bravo", _switch("phonetic"), *_SPEECH),
    "sounds": _in_form("Sounds", _switch("sounds")),
    "cells": _in_form(
        "Cells on your display", _number("cells", stored.MIN_CELLS, stored.MAX_CELLS), *_CELLS
    ),
    "contracted": _in_form("Contracted braille", _switch("contracted"), *_CELLS),
    "known": _in_form(
        "Signs you know: all, none, or a list",
        Setting("known", "all, none or a list of signs", _read_signs),
    ),
    "locator": _in_form("A full cell before lower signs", _switch("locator"), *_CELLS),
    "clues": _in_form(
        "Clues", _choice("contracted_clues", {"uncontracted": False, "contracted": True}), *_CELLS
    ),
    "names": _in_form("Speech names the tiles", _switch("name_tiles"), "both"),
    "sixkey": _in_form("Braille with the keys f d s j k l", _switch("six_key")),
    "display": _named("display", "auto", "terminal", "reader", "brltty"),
    "speaker": _named("speaker", "terminal", "reader"),
    "rate": _in_form("Words a minute", _number("rate", stored.MIN_RATE, stored.MAX_RATE), "voice"),
    "voice": Setting("voice", "a voice's name, or default", _read_voice, lambda v: v or "default"),
    "echo": _in_form("Say each key", _switch("echo"), "voice"),
    "columns": _number("columns", stored.MIN_COLUMNS, stored.MAX_COLUMNS),
    "dots": _in_form("Dots on tiles", _switch("dots")),
    "print": _in_form(
        "Print size, 100 to 400",
        _number("print_size", stored.MIN_PRINT, stored.MAX_PRINT),
        is_for_page=True,
    ),
    "colours": _in_form("Colours", _named("colours", *get_args(stored.Colours))),
    "follow": _in_form(
        "Move my display to each answer", _switch("follows"), *_CELLS, is_for_page=True
    ),
    "volume": _in_form("Volume of sounds, 0 to 100", _number("volume", 0, stored.MAX_VOLUME)),
    "bold": _in_form("Bold print", _switch("bold"), "screen"),
}
_ALIASES = {
    "knows": "known",
    "signs": "known",
    "sound": "sounds",
    "six": "sixkey",
    "colors": "colours",
    "colour": "colours",
    "color": "colours",
}


def form(settings: Settings) -> tuple[Control, ...]:
    """The settings that matter on the page in this mode, each as a control."""
    return tuple(
        Control(name, setting.label, setting.choices, _as_typed(settings, name))
        for name, setting in SETTINGS.items()
        if setting.label and settings.mode in setting.modes
    )


def with_named(settings: Settings, named: Mapping[str, str]) -> Settings:
    """With each named setting given its typed value. Raises UserError, naming a bad one."""
    for name, value in named.items():
        try:
            settings, _ = change(settings, parse(f"{name} {value.strip() or 'on'}"))
        except Refused as refusal:
            raise UserError(to_speech(refusal.announcement.full, Settings())) from None
    return settings


def only_asks(request: Request) -> bool:
    """Whether what follows `set` asks about the settings, and changes none."""
    return _ALIASES.get(request.phrase, request.phrase) in ("", *SETTINGS)


def change(
    settings: Settings, request: Request, *, is_page: bool = False
) -> tuple[Settings, Announcement]:
    """Carries out what follows `set`. Returns the new settings, and the answer."""
    request = request.part(find_core(request.words))
    words = [word for word in request.words if word not in ("to", "key", "keys")]
    if not words:
        listed = (
            name for name, it in SETTINGS.items() if (it.label if is_page else not it.is_for_page)
        )
        return settings, in_parts([_describe(settings, name) for name in listed], 9, " ")
    name, value = _ALIASES.get(words[0], str(words[0])), " ".join(words[1:])
    if name in SETTINGS["verbosity"].choices and value in ("", *_SWITCH):
        opposite = "brief" if name == "full" else "full"
        name, value = "verbosity", name if _SWITCH.get(value, True) else opposite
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
            settings = replace(settings, chose_no_signs=settings.known == ())
        elif name == "verbosity":
            length = setting.read(value)
            settings = replace(settings, brief=length != "full", terse=length == "terse")
        else:
            settings = replace(settings, **{setting.field: setting.read(value)})
    except ValueError:
        raise Refused(takes) from None
    except UserError as error:
        raise Refused("{error}", error=error) from None
    told = _describe(settings, name).sounding("turn" if name == "volume" else "")
    return settings, told.with_board() if name in ("dots", "columns", "bold", "colours") else told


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


def _as_typed(settings: Settings, name: str) -> str:
    """A setting's value in the form that `set` reads back."""
    if name != "known":
        return str(SETTINGS[name].show(getattr(settings, SETTINGS[name].field)))
    known = ("all",) if settings.known is None else settings.known
    if settings.letters and settings.known is None:
        known = signs.contractions()
    return ", ".join((*(settings.letters or ()), *known)) or "none"
