"""A console for scripts: plain lines in, plain lines out, with no prompt and every page."""

import asyncio
import io
import sys
import threading
from contextlib import suppress

from dotwords.announce.output import Output
from dotwords.store.settings import Settings
from dotwords.terminal.console import Leave


class PipedConsole:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lines: asyncio.Queue[str | None] | None = None

    def configure(self, settings: Settings) -> None:
        self._settings = settings

    def show(self, output: Output) -> None:
        cells = [page.cells for page in output.pages]
        match self._settings.mode:
            case "braille":
                lines = cells
            case "screen":
                lines = [output.board, output.text]
            case _:
                lines = [output.speech]
        sys.stdout.write("".join(f"{line}\n" for line in lines if line))
        sys.stdout.flush()

    async def read(self) -> str:
        if self._lines is None:
            self._lines = asyncio.Queue()
            loop = asyncio.get_running_loop()
            threading.Thread(target=_feed, args=(loop, self._lines), daemon=True).start()
        line = await self._lines.get()
        if line is None:
            self._lines.put_nowait(None)
            raise Leave
        return line

    def close(self) -> None:
        pass


def _feed(loop: asyncio.AbstractEventLoop, lines: "asyncio.Queue[str | None]") -> None:
    # The loop is closed if the game ends before the input does.
    with suppress(RuntimeError):
        with suppress(OSError, ValueError, AttributeError):
            raw = io.FileIO(sys.stdin.fileno(), closefd=False)
            for line in io.TextIOWrapper(io.BufferedReader(raw), "utf-8-sig", "replace"):
                loop.call_soon_threadsafe(lines.put_nowait, line.rstrip("\n"))
        loop.call_soon_threadsafe(lines.put_nowait, None)
