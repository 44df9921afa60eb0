"""The one door to liblouis. It is found and loaded on first use, and is never required."""

import os
import sys
import threading
from pathlib import Path

from dotwords.braille import louis_places as places
from dotwords.errors import plain

CONTRACTED = "en-ueb-g2.ctb"
UNCONTRACTED = "en-ueb-g1.ctb"
_DISPLAY = "unicode.dis"

# liblouis keeps its buffers in globals: two threads inside it at once crash the process.
_lock = threading.RLock()


class _Liblouis:
    """A loaded library, with a folder of tables that it has been seen to compile."""

    def __init__(self, source: Path) -> None:
        from dotwords.braille import louis_bindings as bindings

        is_module = source.suffix == ".py"
        self.calls = bindings.from_module(source) if is_module else bindings.Library(source)
        self.route = "its Python module" if is_module else f"its library {source.name}"
        for folder in places.table_folders(source):
            self.folder = folder
            if (folder / CONTRACTED).is_file() and self._compiles():
                return
        raise OSError("it has no UEB tables that it can read")

    def tables(self, contracted: bool) -> list[str]:
        # Whole paths, or a table of the same name in the working folder would silently win.
        names = (_DISPLAY, CONTRACTED if contracted else UNCONTRACTED)
        return [str(self.folder / name) for name in names]

    def _compiles(self) -> bool:
        try:
            return self.calls.translateString(self.tables(True), "the") == "⠮"
        except (RuntimeError, UnicodeError):
            return False


# By the value of DOTWORDS_LIBLOUIS: the library, or why there is none.
_found: dict[str, _Liblouis | str] = {}


def available() -> bool:
    return isinstance(_liblouis(), _Liblouis)


def version() -> str:
    """The version, such as "3.24.0"; empty without liblouis."""
    found = _liblouis()
    return found.calls.version() if isinstance(found, _Liblouis) else ""


def describe() -> str:
    """One sentence: the version and route, or what is missing and the remedy."""
    found = _liblouis()
    if isinstance(found, _Liblouis):
        return f"liblouis {version()} works, through {found.route}."
    return found


def translate(text: str, *, contracted: bool = True) -> str:
    """One line of print as Unicode cells. Raises RuntimeError unless available()."""
    with _lock:
        found = _required()
        return found.calls.translateString(found.tables(contracted), text) if text else ""


def back_translate(cells: str, *, contracted: bool = True) -> str:
    """Unicode cells as print. Raises RuntimeError unless available()."""
    with _lock:
        found = _required()
        return found.calls.backTranslateString(found.tables(contracted), cells) if cells else ""


def _required() -> _Liblouis:
    found = _liblouis()
    if isinstance(found, str):
        raise RuntimeError(found)
    return found


def _liblouis() -> _Liblouis | str:
    setting = os.environ.get("DOTWORDS_LIBLOUIS", "").strip().strip('"')
    with _lock:
        if setting not in _found:
            _found[setting] = _load(setting)
        return _found[setting]


def _load(setting: str) -> _Liblouis | str:
    if setting.lower() == "none":
        return "liblouis is turned off; remove DOTWORDS_LIBLOUIS to use it."
    fault = ""
    for source in places.named(setting) if setting else places.usual():
        try:
            return _Liblouis(source)
        except (OSError, ImportError, AttributeError, SyntaxError) as error:
            fault = fault or f"liblouis at {plain(str(source))} does not work, as {_cause(error)}"
    if setting:
        fault = fault or f"liblouis is not at {plain(setting)}"
        return f"{fault}; set DOTWORDS_LIBLOUIS to the folder that holds it, or remove that."
    return f"{fault or 'liblouis was not found'}; {_remedy()}."


def _cause(error: Exception) -> str:
    if getattr(error, "winerror", None) == 193:
        return "one of it and Python is 32-bit and the other 64-bit"
    return plain(str(error), 120).rstrip(".")


def _remedy() -> str:
    if sys.platform == "win32":
        bits = 64 if sys.maxsize > 2**32 else 32
        return (
            f"unzip the {bits}-bit Windows release from liblouis.io, "
            "and set DOTWORDS_LIBLOUIS to its folder"
        )
    if sys.platform == "darwin":
        return "install it with: brew install liblouis"
    return "install your system's package, on Debian or Ubuntu python3-louis"
