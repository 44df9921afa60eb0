"""A console for scripts: plain lines in, plain lines out, with no prompt and every page."""

import sys

from dotwords.announce.output import Output
from dotwords.store.settings import Settings
from dotwords.terminal.lines import Lines


class PipedConsole:
    has_display = can_dictate = False

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lines: Lines | None = None

    def configure(self, settings: Settings) -> None:
        self._settings = settings

    def show(self, output: Output) -> None:
        cells = [page.cells for page in output.pages]
        match self._settings.mode:
            case "braille":
                lines = [*cells, output.time_mark]
            case "screen":
                lines = [output.board, output.text]
            case _:
                lines = [output.speech]
        sys.stdout.write("".join(f"{line}\n" for line in (*lines, output.link) if line))
        sys.stdout.flush()

    async def read(self) -> str:
        self._lines = self._lines or Lines()
        return await self._lines.next()
