"""Tries each path to a player's ears and fingers: silently, or with a sample to notice."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing

from dotwords.braille import louis
from dotwords.braille.cells import dots_of
from dotwords.devices.brltty import Brltty
from dotwords.devices.earcons import Earcons
from dotwords.devices.failure import DeviceError, Report
from dotwords.devices.reader import ScreenReader
from dotwords.devices.voice import Voice
from dotwords.records import Record
from dotwords.store.settings import Settings

SAMPLE_CELLS = "⠁⠃⠉"
_PRESS_A_KEY = "⠏⠗⠑⠎⠎⠀⠁⠀⠅⠑⠽"
_PATIENCE = 20.0  # Seconds for a voice to finish, or for a key to be pressed.


class Finding(Record, frozen=True):
    path: str
    works: bool
    detail: str  # What was found, or the cause and the remedy.


def examine(path: str, settings: Settings, with_sample: bool = False) -> Finding:
    failures: list[str] = []
    try:
        detail = PATHS[path].probe(settings, failures.append, with_sample)
    except DeviceError as error:
        failures.append(str(error))
    return Finding(path, False, failures[0]) if failures else Finding(path, True, detail)


def voices() -> list[str]:
    """The names of the voices installed. Raises DeviceError."""
    failures: list[str] = []
    with closing(Voice(failures.append)) as voice:
        names = voice.voices()
    if failures:
        raise DeviceError(failures[0])
    return names


def _reader_speech(_: Settings, report: Report, with_sample: bool) -> str:
    with closing(ScreenReader(report)) as reader:
        if with_sample:
            reader.speak(f"This is {reader.name}.")
            time.sleep(1.5)  # Or our next words would cut it off.
            return f"You should have heard: This is {reader.name}."
        return f"{reader.name} answers."


def _voice(settings: Settings, report: Report, with_sample: bool) -> str:
    with closing(Voice(report, settings.rate, settings.voice)) as voice:
        # A comma is silent, but takes the whole way to the speakers.
        voice.speak("This is the game's own voice." if with_sample else ",")
        voice.wait(_PATIENCE)
    return "You should have heard the game's own voice." if with_sample else "It can speak."


def _reader_braille(_: Settings, report: Report, with_sample: bool) -> str:
    if not ScreenReader.brailles_here():
        raise DeviceError(
            "It needs NVDA or JAWS; start one."
            if sys.platform == "win32"
            else "Only NVDA and JAWS have it; use braille mode or BRLTTY."
        )
    with closing(ScreenReader(report)) as reader:
        if with_sample:
            reader.braille(SAMPLE_CELLS)
            time.sleep(3)
            return "You should have felt a b c. If not, turn braille messages on."
        return f"{reader.name} takes braille messages."


def _brltty(_: Settings, report: Report, with_sample: bool) -> str:
    pressed = threading.Event()
    with closing(Brltty(report, lambda _: pressed.set())) as display:
        if with_sample:
            display.show([_PRESS_A_KEY])
            if not pressed.wait(_PATIENCE):
                raise DeviceError("No key came from the display; check it with your screen reader.")
            return "Your key arrived."
        rows = f", in each of {display.rows} rows" if display.rows > 1 else ""
        return f"The display has {display.columns} cells{rows}."


def _sounds(settings: Settings, report: Report, with_sample: bool) -> str:
    with closing(Earcons(report)) as earcons:
        if with_sample:
            time.sleep(earcons.play("win") + 0.2)
            return "You should have heard a run of rising notes."
    return "They can play." if settings.sounds else "They are off; type set sounds on in a game."


def _liblouis(_: Settings, __: Report, with_sample: bool) -> str:
    if not louis.available():
        raise DeviceError(f"{louis.describe()} The games play without it.")
    if with_sample:
        cells = louis.translate("knowledge")
        return f"It writes {louis.back_translate(cells)} as dots {dots_of(cells)}."
    return louis.describe()


class Path(Record, frozen=True):
    title: str
    probe: Callable[[Settings, Report, bool], str]


PATHS = {
    "reader": Path("Reader speech", _reader_speech),
    "voice": Path("Own voice", _voice),
    "messages": Path("Reader braille", _reader_braille),
    "brltty": Path("BRLTTY", _brltty),
    "sounds": Path("Sounds", _sounds),
    "liblouis": Path("Translator", _liblouis),
}
