"""Where a person's lines come from, and where their outputs go."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from dotwords.announce.output import Output
from dotwords.records import Record
from dotwords.store.settings import Settings


class Leave(Exception):
    """The person is leaving Dotwords: by Ctrl+C, the end of input, or `quit` at a question."""


class Console(Protocol):
    """A terminal, a socket or a browser's worker. No activity knows which."""

    is_piped: bool = False  # A script is typing, so it must meet no new question.
    shows_scene: bool = False  # It keeps buttons and a table's state in view.
    is_page: bool = False
    line_number: int = 0  # The client's own number for the last line, if it gave one.
    is_button: bool = False  # Whether the last line came from a button.
    fields: dict[str, str] | None = None  # Set if the last line came from a view's own button.
    site: str = ""  # The address of the site that this page is, if it is one.

    download: Callable[[str, bytes], None] | None = None  # Where it has no folders to save in.

    def fit(self, settings: Settings) -> Settings:
        """Takes up these settings, and returns them with the true widths of its devices."""
        return settings

    def has_display(self) -> bool:
        """Whether cells can reach a display in `both` mode, as far as can be known."""
        return not self.is_piped

    def can_dictate(self, settings: Settings) -> bool:
        """Whether a word can be spoken and not printed."""
        return settings.mode == "voice" and not self.is_piped

    def show(self, output: Output) -> None:
        """Presents an output, without waiting. It may be called during `read`."""

    async def read(self) -> str:
        """Waits for the next line. Raises Leave, and may be cancelled."""


class Pipe(Record, frozen=True):
    """Standard output and standard error, for an activity that was started by flags."""

    write: Callable[[str | bytes], None]
    warn: Callable[[str], None]
    is_redirected: bool  # Standard output is a file or a program, not a terminal.


class Mailbox(Console):
    """A console whose lines are handed in from elsewhere. A subclass supplies `show`."""

    shows_scene = True

    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        self._lines: asyncio.Queue[str] = asyncio.Queue()
        self._idle = asyncio.Event()
        self._idle.set()

    @property
    def is_running(self) -> bool:
        return self.task is not None and not self.task.done()

    @property
    def is_idle(self) -> bool:
        return self._idle.is_set()

    async def start(self, activity: Coroutine[Any, Any, None]) -> None:
        """Runs the activity that reads from here, until it first waits for a line."""
        self._idle.clear()
        self.task = asyncio.create_task(activity)
        self.task.add_done_callback(lambda _: self._idle.set())
        await self.until_idle()

    async def hand_in(self, line: str) -> None:
        """Gives the activity a line, and returns once it has been answered."""
        if self.is_running:
            self._idle.clear()
            self._lines.put_nowait(line)
            await self.until_idle()

    async def until_idle(self) -> None:
        await self._idle.wait()

    async def read(self) -> str:
        if self._lines.empty():
            self._idle.set()
        try:
            return await self._lines.get()
        finally:
            self._idle.clear()
