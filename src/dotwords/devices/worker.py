"""A device whose library is called on a thread of its own, so that it can never hold up play."""

import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue

from dotwords.devices.failure import Device, DeviceError, Report

PATIENCE = 8.0  # Seconds after which a call into a library counts as hung.
CLOSING = 1.0


class WorkerDevice(Device):
    """Opens, uses and closes a library on one thread, which COM on Windows also requires.

    `absent` is the sentence for a library that fails or hangs while opening, `lost` for later.
    """

    def __init__(self, report: Report, *, absent: str, lost: str) -> None:
        super().__init__(report)
        self._lost = lost
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        opened: SimpleQueue[Exception | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, args=(opened,), daemon=True)
        self._thread.start()
        try:
            error = opened.get(timeout=PATIENCE)
        except Empty:
            error = TimeoutError()
        if error is not None:
            self.close()
            if isinstance(error, DeviceError):
                raise error
            raise DeviceError(absent) from error

    def _open(self, cleanup: ExitStack) -> None:
        """Opens the library, and leaves in `cleanup` whatever closes it."""
        raise NotImplementedError

    def close(self) -> None:
        """Closes the device. Calls already made still run, so a last message is not lost."""
        super().close()
        if threading.current_thread() is not self._thread:
            self._thread.join(CLOSING)

    def _end(self) -> bool:
        was_alive = super()._end()
        self._jobs.put(None)
        return was_alive

    def _later(self, job: Callable[[], object]) -> None:
        if self.alive:
            self._jobs.put(job)

    def _work(self, opened: SimpleQueue[Exception | None]) -> None:
        with suppress(Exception), ExitStack() as cleanup:
            try:
                self._open(cleanup)
            except Exception as error:
                opened.put(error)
                return
            opened.put(None)
            for job in iter(self._jobs.get, None):
                if not self._attempt(job):
                    break

    def _attempt(self, job: Callable[[], object]) -> bool:
        watchdog = threading.Timer(PATIENCE, self._fail, [self._lost])
        watchdog.daemon = True
        watchdog.start()
        try:
            job()
        except Exception:
            self._fail(self._lost)
            return False
        finally:
            watchdog.cancel()
        return True
