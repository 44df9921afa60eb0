"""The terminal itself: its width, its echo, and writing to one that may have been closed."""

import os
import select
import sys
import textwrap
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from typing import TextIO

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # The screen, then the scrollback.
_INPUT_FLAGS, _LOCAL_FLAGS = 0, 3


def is_dumb() -> bool:
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def is_gnome() -> bool:
    return "VTE_VERSION" in os.environ


def go_to_last_row() -> None:
    write("\x1b[999B")


def width() -> int | None:
    with suppress(OSError, ValueError):
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    return None


def height() -> int | None:
    with suppress(OSError, ValueError):
        return os.get_terminal_size(sys.stdout.fileno()).lines or None
    return None


def as_lines(text: str, columns: int | None = None) -> str:
    """The text with no blank line or control character, wrapped if `columns` is given."""
    lines = ["".join(filter(str.isprintable, line)) for line in text.split("\n")]
    if columns:
        wrapper = textwrap.TextWrapper(columns, break_on_hyphens=False)
        lines = [part for line in lines for part in wrapper.wrap(line)]
    return "".join(f"{line}\n" for line in lines if line.strip())


def write(text: str) -> None:
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError:
        discard_output()


def discard_output() -> None:
    """Sends output nowhere once it is closed, so that the game can still be saved."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def report_focus(is_on: bool) -> None:
    """Turns on or off the terminal's codes for its window being left or entered."""
    if sys.platform != "win32" and not is_dumb():
        write("\x1b[?1004h" if is_on else "\x1b[?1004l")


def wait_for_key(seconds: float) -> bool:
    """Whether a key is pressed in this time. The key is left to be read."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(seconds)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], seconds)[0])


def clear() -> None:
    if sys.platform == "win32":
        from dotwords.terminal import windows

        windows.clear(_CLEAR)
    else:
        write(_CLEAR)


@contextmanager
def without_echo() -> Iterator[None]:
    """Turns echo off, or keys between prompts would be shown and spoken twice. Ctrl+C works."""
    if sys.platform == "win32":
        yield  # Its console echoes only while a line is being read.
        return
    import termios

    before = None
    with suppress(termios.error):
        before = termios.tcgetattr(sys.stdin)
        quiet = list(before)
        quiet[_INPUT_FLAGS] &= ~termios.ICRNL  # Or a pasted line would end twice.
        quiet[_LOCAL_FLAGS] &= ~(termios.ECHO | termios.ICANON)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        if before:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


def is_interactive() -> bool:
    return _is_terminal(sys.stdin) and _is_terminal(sys.stdout)


def _is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    # Windows calls NUL a terminal too, but Python reads that as a file.
    return sys.platform != "win32" or not isinstance(getattr(stream.buffer, "raw", None), FileIO)
