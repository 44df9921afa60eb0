"""A braille display and its keys, straight from BRLTTY."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress

from dotwords.devices.brlapi import BLANK, Connection
from dotwords.devices.display_keys import TAKEN, Key, key_for
from dotwords.devices.failure import DeviceError, Report
from dotwords.devices.worker import WorkerDevice

__all__ = ["Brltty", "Key", "display_width"]


def display_width(patience: float = 2.0) -> int | None:
    """Asked without taking the display. None if BRLTTY has none, or does not answer."""
    widths: list[int] = []

    def ask() -> None:
        with suppress(OSError, DeviceError), closing(Connection()) as connection:
            widths.append(connection.size()[0])

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(patience)
    return next(filter(None, widths), None)


class Brltty(WorkerDevice):
    """`on_key` is called from another thread. The size follows a display that is swapped."""

    columns: int
    rows: int

    def __init__(self, report: Report, on_key: Callable[[Key], None]) -> None:
        self._on_key = on_key
        super().__init__(
            report,
            absent="BRLTTY does not answer; start it, or use the terminal display.",
            lost="BRLTTY stopped answering; restart it, then Dotwords.",
        )

    def show(self, lines: Sequence[str], cursor: tuple[int, int] | None = None) -> None:
        """One line of cells a row, cut or padded to fit. `cursor` is a row and column, from 0."""
        kept = tuple(lines)
        self._later(lambda: self._write(kept, cursor))

    def _open(self, cleanup: ExitStack) -> None:
        self._connection = Connection()
        cleanup.callback(self._connection.close)
        self.columns, self.rows = self._connection.size()
        if not self.columns * self.rows:
            raise DeviceError("BRLTTY has no braille display; connect one and switch it on.")
        self._connection.take_display(TAKEN)
        reader = threading.Thread(target=self._read_keys, daemon=True)
        reader.start()
        cleanup.callback(reader.join)

    def _write(self, lines: Sequence[str], cursor: tuple[int, int] | None) -> None:
        # Asking first also shows up a BRLTTY that has hung, since a write gets no answer.
        columns, rows = self._connection.size()
        if not columns * rows:
            return
        self.columns, self.rows = columns, rows
        blank = chr(BLANK)
        text = "".join(line[:columns].ljust(columns, blank) for line in lines[:rows])
        text = "".join(c if c.isprintable() else blank for c in text.ljust(columns * rows, blank))
        is_shown = cursor is not None and cursor[0] < rows and cursor[1] < columns
        self._connection.write(
            text, cursor[0] * columns + cursor[1] if cursor and is_shown else None
        )

    def _read_keys(self) -> None:
        while self.alive:
            try:
                code = self._connection.read_key(milliseconds=200)
            except OSError:
                self._fail(self._lost)
                return
            if code is not None and self.alive and (key := key_for(code, self.columns)):
                # The listener may be shutting down.
                with suppress(Exception):
                    self._on_key(key)
