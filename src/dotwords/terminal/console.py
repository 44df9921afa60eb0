"""The terminal as a console: a person at its keyboard, or a script's pipes."""

import asyncio
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from dotwords.announce.output import Output
from dotwords.conversation.console import Console
from dotwords.records import replace
from dotwords.store.settings import MAX_CELLS, MIN_CELLS, Settings
from dotwords.terminal import tty
from dotwords.terminal.lines import ENDINGS, when_told_to_end
from dotwords.terminal.piped import PipedConsole

if TYPE_CHECKING:
    from dotwords.terminal.interactive import InteractiveConsole


class Terminal(Console):
    """The terminal. Make it in the task that talks; it takes no device or signal until used."""

    def __init__(self) -> None:
        self.is_piped = not tty.is_interactive()
        self._settings = Settings()
        self._task = asyncio.current_task()
        self._opened: InteractiveConsole | PipedConsole | None = None
        self._cleanup = ExitStack()

    def fit(self, settings: Settings) -> Settings:
        self._settings = settings if self.is_piped else _fitted(settings)
        if self._opened:
            self._opened.configure(self._settings)
        return self._settings

    def has_display(self) -> bool:
        return self._open().has_display

    def can_dictate(self, settings: Settings) -> bool:
        return self._open().can_dictate

    def show(self, output: Output) -> None:
        self._open().show(output)

    async def read(self) -> str:
        return await self._open().read()

    def expect_no_reading(self) -> None:
        """Lets a command that asked nothing just print its answer, unless it must speak it."""
        if self._opened is None and self._settings.mode != "voice":
            self._opened = PipedConsole(self._settings)

    def close(self) -> None:
        """Lets the last words be heard and felt, then frees the devices."""
        self._cleanup.close()

    def _open(self) -> "InteractiveConsole | PipedConsole":
        if self._opened is None:
            endings = ("SIGINT", *ENDINGS) if self.is_piped else ("SIGINT",)
            loop = asyncio.get_running_loop()
            self._cleanup.enter_context(when_told_to_end(partial(self._cancel, loop), endings))
            if self.is_piped:
                self._opened = PipedConsole(self._settings)
            else:
                from dotwords.terminal.interactive import InteractiveConsole

                self._opened = InteractiveConsole(self._settings)
                self._cleanup.callback(self._opened.close)
        return self._opened

    def _cancel(self, loop: asyncio.AbstractEventLoop) -> None:
        if self._task:
            loop.call_soon_threadsafe(self._task.cancel)


def _fitted(settings: Settings) -> Settings:
    """The settings with the true width of a display that BRLTTY lends us."""
    from dotwords.terminal import brailling

    cells = None
    if brailling.path_for(settings) == "brltty":
        from dotwords.devices.brltty import display_width

        cells = display_width()
    cells = max(MIN_CELLS, min(cells or settings.cells, MAX_CELLS))
    return replace(settings, cells=cells)
