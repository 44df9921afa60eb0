"""How a device fails: at opening with an error, later with one report, and never in silence."""

import atexit
import threading
from collections.abc import Callable
from contextlib import suppress

from dotwords.errors import UserError

Report = Callable[[str], None]


class DeviceError(UserError):
    """A device cannot be used. The sentence gives the cause and the remedy."""


class Device:
    """A device, alive until it is closed or fails. A failure is reported once, from any thread."""

    def __init__(self, report: Report) -> None:
        self.alive = True
        self._report = report
        self._ending = threading.Lock()
        atexit.register(self.close)

    def close(self) -> None:
        self._end()
        atexit.unregister(self.close)

    def _end(self) -> bool:
        """Marks the device as ended. True for the one caller that ends it."""
        with self._ending:
            was_alive, self.alive = self.alive, False
        return was_alive

    def _fail(self, sentence: str) -> None:
        if self._end():
            self._tell(sentence)

    def _tell(self, sentence: str) -> None:
        # The listener may be shutting down, and a thread's traceback would reach the terminal.
        with suppress(Exception):
            self._report(sentence)
