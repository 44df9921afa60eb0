"""A braille display and its keys, straight from BRLTTY."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress

from dotwords.devices.brlapi import BLANK, Connection
from dotwords.devices.display_keys import TAKEN, Key, key_for
from dotwords.devices.failure import DeviceError, Report
from dotwords.devices.worker import WorkerDevice


def display_width(patience: float = 2.0) -> int | None:
    """The display's width, without taking it. None if BRLTTY has none, or does not answer."""
    widths: list[int] = []

    def ask() -> None:
        with suppress(OSError, DeviceError), closing(Connection()) as connection:
            widths.append(connection.size()[0])

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(patience)
    return next(filter(None, widths), None)


class Brltty(WorkerDevice):
    """A BRLTTY display, whose size follows a swap. `on_key` is called from another thread."""

    columns: int
    rows: int

    def __init__(self, report: Report, on_key: Callable[[Key], None]) -> None:
        self._on_key = on_key
        self._lines: Sequence[str] = ()
        self._cursor: tuple[int, int] | None = None
        self._connection: Connection | None = None
        self._held = ExitStack()
        self._is_wanted = True
        super().__init__(
            report,
            absent="BRLTTY does not answer; start it, or type set display terminal.",
            lost="BRLTTY stopped answering; restart it, then Dotwords.",
        )

    def show(self, lines: Sequence[str], cursor: tuple[int, int] | None = None) -> None:
        """Shows a line of cells a row, cut or padded. `cursor` is a row and column, from 0."""
        self._lines, self._cursor = tuple(lines), cursor
        self._later(self._update)

    def hold(self, is_wanted: bool) -> None:
        """Takes the display and its keys, or with False gives them back to the screen reader."""
        self._is_wanted = is_wanted
        self._later(self._update)

    def _open(self, cleanup: ExitStack) -> None:
        # The library can lose an answer while another thread waits for keys on that connection.
        self._asking = cleanup.enter_context(closing(Connection()))
        cleanup.callback(self._let_go)
        self._take()
        if not self.columns * self.rows:
            raise DeviceError("BRLTTY has no braille display; connect one and switch it on.")

    def _take(self) -> Connection:
        connection = self._connection = self._held.enter_context(closing(Connection()))
        self.columns, self.rows = connection.size()
        self._is_broken = False
        connection.take_display(TAKEN)
        reader = threading.Thread(target=self._read_keys, args=(connection,), daemon=True)
        reader.start()
        self._held.callback(reader.join)
        return connection

    def _let_go(self) -> None:
        self._connection = None
        self._held.close()

    def _update(self) -> None:
        # Asking the size also shows up a BRLTTY that has hung, since a write gets no answer.
        size = self._asking.size()
        if size == (0, 0) and self._is_wanted:
            return  # The display is switched off.
        if size != (self.columns, self.rows) or self._is_broken or not self._is_wanted:
            self._let_go()  # BRLTTY keeps a connection at the size that it began with.
        if self._is_wanted:
            self._write(self._connection or self._take())

    def _write(self, connection: Connection) -> None:
        columns, rows, blank = self.columns, self.rows, chr(BLANK)
        text = "".join(line[:columns].ljust(columns, blank) for line in self._lines[:rows])
        text = "".join(c if c.isprintable() else blank for c in text.ljust(columns * rows, blank))
        row, column = self._cursor or (rows, columns)
        if text:
            connection.write(
                text, row * columns + column if row < rows and column < columns else None
            )

    def _read_keys(self, connection: Connection) -> None:
        while self._connection is connection:
            try:
                code = connection.read_key(milliseconds=100)
            except OSError:
                self._is_broken = True
                self._later(self._update)  # It connects again, or reports the loss.
                return
            if code is not None and self.alive and (key := key_for(code, self.columns or 1)):
                # The listener may be shutting down.
                with suppress(Exception):
                    self._on_key(key)
