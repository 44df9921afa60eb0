"""The one door to libbrlapi, BRLTTY's client library. The numbers are those of its headers."""

import ctypes
import errno
import os
import sys
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int, c_uint, c_uint64, c_void_p

from dotwords.devices.failure import DeviceError

LIBRARIES = {
    "win32": ("brlapi-0.8.dll", "brlapi.dll"),
    "darwin": ("libbrlapi.dylib", "/usr/local/lib/libbrlapi.dylib"),
}.get(sys.platform, ("libbrlapi.so.0.8", "libbrlapi.so"))
_Library = getattr(ctypes, "WinDLL", ctypes.CDLL)
_callback = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)

BLANK = 0x2800
_ALL_KEYS = 0
_DEFAULT = -1
_DISPLAY_SIZE = 6
_GLOBAL = 1
_LIBC_ERROR = 11
_KEY_ERRORS = (15, 17)


class _Write(ctypes.Structure):
    _fields_ = (
        ("displayNumber", c_int),
        ("regionBegin", c_uint),
        ("regionSize", c_int),
        ("text", c_char_p),
        ("textSize", c_int),
        ("andMask", c_char_p),
        ("orMask", c_char_p),
        ("cursor", c_int),
        ("charset", c_char_p),
    )


# The library's own handler aborts the process when BRLTTY refuses a write, as it does if the
# display changes size at that moment. With this one it only closes the connection.
_IGNORE_REFUSAL = _callback(None, c_void_p, c_int, c_uint, c_void_p, ctypes.c_size_t)(
    lambda *_: None
)


class Connection:
    """A connection, by BRLAPI_HOST, BRLAPI_AUTH and WINDOWPATH. Failed calls raise OSError."""

    def __init__(self) -> None:
        self._library = _load()
        self._library.brlapi_getHandleSize.restype = ctypes.c_size_t
        self._library.brlapi_error_location.restype = ctypes.POINTER(c_int * 2)
        self._handle = ctypes.create_string_buffer(self._library.brlapi_getHandleSize())
        if self._library.brlapi__openConnection(self._handle, None, None) == -1:
            cause, libc_cause = self._error()
            if cause in _KEY_ERRORS or (cause, libc_cause) == (_LIBC_ERROR, errno.EACCES):
                raise DeviceError("BRLTTY refused the connection; join the brlapi group.")
            raise ConnectionError("openConnection")
        self._library.brlapi__setExceptionHandler(self._handle, _IGNORE_REFUSAL)

    def size(self) -> tuple[int, int]:
        """Columns and rows. getDisplaySize would give its first answer for ever."""
        size = (ctypes.c_uint32 * 2)()
        length = ctypes.c_size_t(ctypes.sizeof(size))
        self._call("getParameter", _DISPLAY_SIZE, c_uint64(0), _GLOBAL, size, length)
        return size[0], size[1]

    def take_display(self, key_ranges: Sequence[tuple[int, int]]) -> None:
        # On a desktop we stand beside Orca. Our own window would get the display only if
        # xbrlapi happened to be running.
        on_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if on_desktop or self._library.brlapi__enterTtyMode(self._handle, _DEFAULT, None) == -1:
            self._call("enterTtyModeWithPath", None, 0, None)
        self._call("ignoreKeys", _ALL_KEYS, None, 0)
        codes = [code for pair in key_ranges for code in pair]
        self._call("acceptKeyRanges", (c_uint64 * len(codes))(*codes), len(key_ranges))

    def write(self, text: str, cursor: int | None) -> None:
        """Fills the display with `text`. Cells go as masks, which no text table can alter."""
        dots = [ord(c) - BLANK if 0 <= ord(c) - BLANK <= 0xFF else None for c in text]
        data = text.encode()
        arguments = _Write(
            displayNumber=_DEFAULT,
            regionBegin=1,
            regionSize=len(text),
            text=data,
            textSize=len(data),
            andMask=bytes(0xFF if cell is None else 0 for cell in dots),
            orMask=bytes(cell or 0 for cell in dots),
            cursor=0 if cursor is None else cursor + 1,
            charset=b"UTF-8",
        )
        self._call("write", byref(arguments))

    def read_key(self, milliseconds: int) -> int | None:
        code = c_uint64()
        count = self._library.brlapi__readKeyWithTimeout(self._handle, milliseconds, byref(code))
        if count == -1 and self._error() != (_LIBC_ERROR, errno.EINTR):
            raise ConnectionError("readKeyWithTimeout")
        return code.value if count == 1 else None

    def close(self) -> None:
        self._library.brlapi__closeConnection(self._handle)

    def _call(self, function: str, *arguments: object) -> None:
        if getattr(self._library, f"brlapi__{function}")(self._handle, *arguments) == -1:
            raise ConnectionError(function)

    def _error(self) -> tuple[int, int]:
        cause, libc_cause = self._library.brlapi_error_location().contents
        return cause, libc_cause


def _load() -> ctypes.CDLL:
    for name in LIBRARIES:
        try:
            return _Library(name)
        except OSError:
            continue
    raise DeviceError("BRLTTY's library is missing; install brltty.")
