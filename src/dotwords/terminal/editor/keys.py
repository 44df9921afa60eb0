"""What the keys do, beyond prompt_toolkit's own editing."""

import re

from prompt_toolkit.application.current import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys

from dotwords.announce.keyboards import is_private
from dotwords.braille.cells import from_six_keys
from dotwords.conversation.console import Leave
from dotwords.terminal.prompt import NamedKey, Owner

_EXPLORING = {
    Keys.Up: "up",
    Keys.Down: "down",
    Keys.Left: "left",
    Keys.Right: "right",
    Keys.Tab: "next",
    Keys.BackTab: "previous",
    Keys.Escape: "stop",
}
# prompt_toolkit has no names for the terminal's focus reports, so they pass for spare keys.
_FOCUS_IN, _FOCUS_OUT = Keys.F23, Keys.F24
ANSI_SEQUENCES.update({"\x1b[I": _FOCUS_IN, "\x1b[O": _FOCUS_OUT})
# Dots count only while the line is all cells, so that "set sixkey off" can still be typed.
_DOTS_PENDING = re.compile(r"[\u2800-\u28ff ]*([fdsjkl]+)", re.IGNORECASE)


def typed(text: str) -> list[KeyPress]:
    lines = re.sub(r"\r\n?", "\n", text)
    return [named("enter") if char == "\n" else KeyPress(_harmless(char)) for char in lines]


def _harmless(char: str) -> str:
    """Turns a control character into a space. A private one stays: it may be a braille sign."""
    return char if char.isprintable() or is_private(char) else " "


def named(key: NamedKey) -> KeyPress:
    return KeyPress(Keys[key.capitalize()])


def bindings(owner: Owner) -> KeyBindings:
    keys = KeyBindings()
    is_empty = Condition(lambda: not get_app().current_buffer.text)
    is_exploring = Condition(lambda: owner.is_exploring) & is_empty
    takes_six_keys = Condition(lambda: owner.takes_six_keys)

    @keys.add(Keys.Enter)
    def send(event: KeyPressEvent) -> None:
        if owner.takes_six_keys:
            _make_cell(event.current_buffer)
        event.current_buffer.append_to_history()
        event.app.exit(result=event.current_buffer.text)

    @keys.add(Keys.ControlC)
    @keys.add(Keys.ControlD, filter=is_empty)
    def leave(event: KeyPressEvent) -> None:
        event.app.exit(exception=Leave)

    @keys.add(" ", filter=takes_six_keys)
    def end_cell(event: KeyPressEvent) -> None:
        if not _make_cell(event.current_buffer):
            event.current_buffer.insert_text(" ")

    @keys.add(Keys.Backspace, filter=is_empty)
    @keys.add(Keys.PageUp)
    def page_back(_: KeyPressEvent) -> None:
        owner.turn_page(-1)

    @keys.add(Keys.PageDown)
    def page_on(_: KeyPressEvent) -> None:
        owner.turn_page(1)

    @keys.add(Keys.Escape, eager=True)
    def rub_out(event: KeyPressEvent) -> None:
        event.current_buffer.text = ""

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        """Types the pasted text, each line as a line of its own."""
        event.key_processor.feed_multiple(typed(event.data), first=True)

    @keys.add(Keys.ControlZ)
    def ignore(_: KeyPressEvent) -> None:
        """Drops the key, which prompt_toolkit would type."""

    @keys.add(_FOCUS_IN)
    @keys.add(_FOCUS_OUT)
    def focus(event: KeyPressEvent) -> None:
        owner.on_focus(event.key_sequence[0].key == _FOCUS_IN)

    def explore(event: KeyPressEvent) -> None:
        event.app.exit(result=_EXPLORING[Keys(event.key_sequence[0].key)])

    for key in _EXPLORING:
        keys.add(key, filter=is_exploring, eager=True)(explore)
    return keys


def _make_cell(buffer: Buffer) -> bool:
    """Turns the dot keys typed since the last cell into one cell. False if there are none."""
    pending = _DOTS_PENDING.fullmatch(buffer.document.text_before_cursor)
    if pending:
        buffer.delete_before_cursor(len(pending[1]))
        buffer.insert_text(from_six_keys(pending[1]))
    return bool(pending)
