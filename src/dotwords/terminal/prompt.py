"""The line on which the player types, and the plain form of it that any terminal can show."""

from collections.abc import Callable
from typing import Literal, Protocol

from dotwords.terminal import tty
from dotwords.terminal.lines import Lines

NamedKey = Literal["enter", "backspace", "up", "down", "left", "right", "escape"]


class Owner(Protocol):
    """What a prompt asks of its console, and tells it."""

    @property
    def is_exploring(self) -> bool: ...

    @property
    def takes_six_keys(self) -> bool: ...

    def leader(self, typing: str) -> str:
        """What stands before the typing."""

    def turn_page(self, step: int) -> None: ...

    def on_key(self, is_typed: bool) -> None:
        """Notes a key press. `is_typed` is false of arrows, Escape, Backspace and the like."""

    def on_focus(self, has_focus: bool) -> None: ...

    def on_edit(self, typing: str, cursor: int) -> None: ...


class Prompt(Protocol):
    async def read(self) -> str:
        """Reads a line. Raises Leave."""

    def print_above(self, lines: str) -> None:
        """Prints during a read. The typing is kept, and the leader is asked for again."""

    def next_line(self) -> None:
        """Leaves the line as it stands. The next `print_above` draws the prompt below it."""

    def type(self, text: str) -> None:
        """Types the text as if on the keyboard, like `press`."""

    def press(self, key: NamedKey) -> None: ...

    def forget(self) -> None:
        """Forgets the lines typed so far."""

    def leave(self) -> None:
        """Makes a `read` that is under way raise Leave."""


# Takes a job from any thread, and runs it on the event loop's, with the prompt.
HandOver = Callable[[Callable[[Prompt], None]], None]


class PlainPrompt:
    """A prompt that the terminal edits. Only what is typed on a display's keys is known here."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._lines = Lines()
        self._leader = ""
        self._typing = ""

    async def read(self) -> str:
        self._leader = self._owner.leader("")
        tty.write(self._leader)
        line = await self._lines.next()
        self._owner.on_key(is_typed=True)
        return line

    def print_above(self, lines: str) -> None:
        if lines or self._leader != self._owner.leader(""):
            self.next_line()
            self._leader = self._owner.leader("")
            tty.write(lines + self._leader)

    def next_line(self) -> None:
        tty.write("\n" if self._leader else "")
        self._leader = ""

    def type(self, text: str) -> None:
        self._edit(self._typing + text)

    def press(self, key: NamedKey) -> None:
        if key == "backspace":
            self._edit(self._typing[:-1])
        elif key == "enter":
            tty.write(f"{self._typing}\n")
            self._lines.put(self._typing)
            self._edit("")

    def forget(self) -> None:
        self._edit("")

    def leave(self) -> None:
        self._lines.put(None)

    def _edit(self, typing: str) -> None:
        self._typing = typing
        self._owner.on_edit(typing, len(typing))
