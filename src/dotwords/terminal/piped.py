"""A console for scripts: plain lines in, plain lines out, with no prompt and every page."""

import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

from dotwords.announce.output import Output
from dotwords.store.settings import Settings

if TYPE_CHECKING:
    from dotwords.terminal.lines import Lines


class PipedConsole:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lines: Lines | None = None
        self._cleanup = ExitStack()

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
            from dotwords.terminal.lines import Lines, when_told_to_end

            lines = self._lines = Lines()
            self._cleanup.enter_context(when_told_to_end(lambda: lines.put(None)))
        return await self._lines.next()

    def close(self) -> None:
        self._cleanup.close()
