"""The terminal itself: its width, its echo, and writing to one that may have been closed."""

import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # The screen, then the scrollback.


def width() -> int | None:
    with suppress(OSError, ValueError):
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    return None


def as_lines(text: str, columns: int | None = None) -> str:
    """With no blank line and no control character, and wrapped if `columns` is given."""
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
        # The terminal was closed. The game has still to be saved, so nothing may fail for that.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def clear() -> None:
    if sys.platform == "win32":
        os.system("cls")  # An old console would print the escape codes.
    else:
        write(_CLEAR)


@contextmanager
def without_echo() -> Iterator[None]:
    """Keys typed between two prompts would be shown, and spoken, twice. Ctrl+C still works."""
    if sys.platform == "win32":
        yield  # Its console echoes only while a line is being read.
        return
    import termios

    before = None
    with suppress(termios.error):
        before = termios.tcgetattr(sys.stdin)
        quiet = [*before[:3], before[3] & ~(termios.ECHO | termios.ICANON), *before[4:]]
        termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        if before:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
