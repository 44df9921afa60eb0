"""Where lines come from and outputs go: a person's terminal, or a pipe."""

import sys
from io import FileIO
from typing import Protocol, TextIO

from dotwords.announce.output import Output
from dotwords.records import replace
from dotwords.store.settings import MAX_CELLS, MIN_CELLS, MIN_COLUMNS, Settings


class Leave(Exception):
    """Ctrl+C, the end of input, or `quit` at a question: the program is to end politely."""


class Console(Protocol):
    def configure(self, settings: Settings) -> None: ...

    def show(self, output: Output) -> None:
        """May be called at any time, also during `read`. It never blocks on a device.

        Braille pages shown since the last line was read are kept, and later ones follow them.
        """

    async def read(self) -> str:
        """Raises Leave. It may be cancelled."""

    def close(self) -> None:
        """Lets the last words be heard and felt, then frees the devices."""


def is_interactive() -> bool:
    return _is_terminal(sys.stdin) and _is_terminal(sys.stdout)


def _is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    # Windows calls NUL a terminal too, but Python reads that as a file.
    return sys.platform != "win32" or not isinstance(getattr(stream.buffer, "raw", None), FileIO)


def open_console(settings: Settings) -> Console:
    if is_interactive():
        from dotwords.terminal.interactive import InteractiveConsole

        return InteractiveConsole(settings)
    from dotwords.terminal.piped import PipedConsole

    return PipedConsole(settings)


def fitted(settings: Settings) -> Settings:
    """With the true width of the terminal, and of a display that BRLTTY lends us."""
    if not is_interactive():
        return settings
    from dotwords.terminal import brailling, tty

    columns = max(MIN_COLUMNS, min(settings.columns, tty.width() or settings.columns))
    cells = None
    if brailling.path_for(settings) == "brltty":
        from dotwords.devices.brltty import display_width

        cells = display_width()
    cells = max(MIN_CELLS, min(cells or settings.cells, MAX_CELLS))
    return replace(settings, columns=columns, cells=cells)
