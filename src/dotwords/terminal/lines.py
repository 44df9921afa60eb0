"""Whole lines from standard input, and the signals that end it."""

import asyncio
import codecs
import io
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from dotwords.conversation.console import Leave

ENDINGS = ("SIGHUP", "SIGTERM", "SIGBREAK")


class Lines:
    """A queue of the lines of standard input. Make it inside the event loop."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()
        self._loop = asyncio.get_running_loop()
        _wake_for_signals(self._loop)
        threading.Thread(target=self._feed, daemon=True).start()

    async def next(self) -> str:
        line = await self._queue.get()
        if line is None:
            self._queue.put_nowait(None)
            raise Leave
        return line

    def put(self, line: str | None) -> None:
        """Queues a line, from any thread. None is the end of input."""
        with suppress(RuntimeError):  # The loop is closed if the game ends before the input does.
            self._loop.call_soon_threadsafe(self._queue.put_nowait, line)

    def _feed(self) -> None:
        with suppress(OSError, ValueError, AttributeError):
            # Unlike FileIO, `open` reads a Windows console as Unicode.
            source = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
            if start := source.peek(2):
                # PowerShell and Notepad save a script's lines as UTF-16.
                encoding = "utf-16" if start.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig"
                for line in io.TextIOWrapper(source, encoding, "replace"):
                    self.put(line.rstrip("\n"))
        self.put(None)


def _wake_for_signals(loop: asyncio.AbstractEventLoop) -> None:
    """Makes any signal wake the loop, whichever thread takes it, so that its handler runs.

    asyncio arranges that only while it has a handler of its own, so it is given an idle one.
    """
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        loop.add_signal_handler(signal.SIGURG, lambda: None)


@contextmanager
def when_told_to_end(leave: Callable[[], None], names: Sequence[str] = ENDINGS) -> Iterator[None]:
    """Makes a closed terminal or a shutdown call `leave` instead of killing the game unsaved."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda *_: leave())
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN  # nohup ignores one on purpose.
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
