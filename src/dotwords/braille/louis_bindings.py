"""The three calls we need from liblouis: by its official module, or by ctypes in its place."""

import ctypes
import importlib.util
import sys
from pathlib import Path
from typing import Any, Protocol

if sys.platform == "win32":
    _open_library, _callback_type = ctypes.WinDLL, ctypes.WINFUNCTYPE
    _PATH_ENCODING = "mbcs"
else:
    _open_library, _callback_type = ctypes.CDLL, ctypes.CFUNCTYPE
    _PATH_ENCODING = sys.getfilesystemencoding()

# liblouis silently cuts its output to the room given, and one symbol can take many cells.
_ROOM_PER_CHARACTER = 32

# Without a callback liblouis writes to stderr. It must live as long as the library does.
_discard_log = _callback_type(None, ctypes.c_int, ctypes.c_char_p)(lambda level, message: None)


class Calls(Protocol):
    """The calls, named as in the official module. A failed translation raises RuntimeError."""

    def version(self) -> str: ...
    def translateString(self, tables: list[str], text: str, /) -> str: ...
    def backTranslateString(self, tables: list[str], cells: str, /) -> str: ...


def from_module(path: Path) -> Calls:
    """Loads the module by its path, since a virtual environment does not see it."""
    spec = importlib.util.spec_from_file_location("louis", path)
    if spec is None or spec.loader is None:
        raise ImportError("it is not a Python module")
    module: Any = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.outlenMultiplier = _ROOM_PER_CHARACTER
    module.liblouis.lou_registerLogCallback(_discard_log)
    calls: Calls = module
    return calls


class Library:
    def __init__(self, path: Path) -> None:
        self._library = _open_library(str(path))
        self._library.lou_version.restype = ctypes.c_char_p
        self._library.lou_registerLogCallback(_discard_log)
        # A build uses characters of two bytes or of four.
        self._char_size: int = self._library.lou_charSize()

    def version(self) -> str:
        return str(self._library.lou_version().decode("ascii"))

    def translateString(self, tables: list[str], text: str, /) -> str:
        return self._call(self._library.lou_translateString, tables, text)

    def backTranslateString(self, tables: list[str], cells: str, /) -> str:
        return self._call(self._library.lou_backTranslateString, tables, cells)

    def _call(self, function: Any, tables: list[str], text: str) -> str:
        encoding = f"utf-{self._char_size * 8}-le"
        given = text.encode(encoding, "surrogatepass")
        given_length = ctypes.c_int(len(given) // self._char_size)
        length = ctypes.c_int(given_length.value * _ROOM_PER_CHARACTER)
        result = ctypes.create_string_buffer(length.value * self._char_size)
        names = ",".join(tables).encode(_PATH_ENCODING)
        by = ctypes.byref
        if not function(names, given, by(given_length), result, by(length), None, None, 0):
            raise RuntimeError("liblouis could not translate")
        return result.raw[: length.value * self._char_size].decode(encoding, "surrogatepass")
