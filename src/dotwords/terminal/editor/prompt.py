"""One bare line of prompt_toolkit. A screen reader would speak any menu or toolbar on every key."""

import sys

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import set_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import DummyOutput, Output, create_output

from dotwords.conversation.console import Leave
from dotwords.terminal import tty
from dotwords.terminal.editor import keys
from dotwords.terminal.editor.drawing import Drawing
from dotwords.terminal.prompt import NamedKey, Owner

_ESCAPE_WAIT = 0.05  # Seconds. After that, Escape was a key and not the start of another's code.


def _open_terminal() -> tuple[Input, Output]:
    if sys.platform == "win32":
        from dotwords.terminal import windows

        return windows.Keyboard(), windows.Screen(sys.stdout)
    return create_input(), create_output()


class EditingPrompt:
    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        keyboard, self._output = _open_terminal()
        self._drawing = Drawing(self._output)
        self._is_drawn = False
        self._length = 0
        self._buffer = Buffer(multiline=False)
        self._app: Application[str] = Application(
            Layout(Window(BufferControl(self._buffer, include_default_input_processors=False))),
            key_bindings=keys.bindings(owner),
            input=keyboard,
            output=DummyOutput(),
            include_default_pygments_style=False,
            terminal_size_polling_interval=None,
        )
        self._app.ttimeoutlen = _ESCAPE_WAIT
        self._app.key_processor.after_key_press += lambda _: self._after_key()

    async def read(self) -> str:
        try:
            # Ctrl+C from outside is left to asyncio, which cancels the conversation politely.
            line = await self._app.run_async(
                self._begin, set_exception_handler=False, handle_sigint=False
            )
            self._owner.on_key(is_typed=line == self._buffer.text)
            return line
        except (EOFError, OSError):
            raise Leave from None
        finally:
            self._end()

    def print_above(self, lines: str) -> None:
        if not self._is_drawn:
            return
        if lines:
            self._drawing.draw("", 0)
            self._output.write_raw(lines)  # Its only codes are our own, for bold and colour.
        self._show()

    def next_line(self) -> None:
        if not self._drawing.shown.strip("> "):  # No blank line is ever left.
            self._drawing.draw("", 0)
        self._drawing.end_line()
        self._flush()

    def type(self, text: str) -> None:
        self._feed(keys.typed(text))

    def press(self, key: NamedKey) -> None:
        self._feed([keys.named(key)])

    def forget(self) -> None:
        self._buffer.history = InMemoryHistory()
        self._buffer.reset(self._buffer.document)
        self._app.clipboard = type(self._app.clipboard)()

    def leave(self) -> None:
        if self._is_open:
            self._app.exit(exception=Leave)

    @property
    def _is_open(self) -> bool:
        return self._app.future is not None and not self._app.is_done

    def _feed(self, presses: list[KeyPress]) -> None:
        if self._is_open:
            with set_app(self._app):
                self._app.key_processor.feed_multiple(presses)
                self._app.key_processor.process_keys()
        else:
            store_typeahead(self._app.input, presses)

    def _begin(self) -> None:
        self._is_drawn = True
        self._output.enable_bracketed_paste()
        self._show()

    def _after_key(self) -> None:
        self._owner.on_key(is_typed=len(self._buffer.text) == self._length + 1)
        self._show()

    def _show(self) -> None:
        typing, cursor = self._buffer.text, self._buffer.cursor_position
        self._length = len(typing)
        leader = self._owner.leader(typing)
        visible = "".join(c if c.isprintable() else " " for c in leader + typing)
        self._drawing.draw(visible, len(leader) + cursor)
        self._flush()
        self._owner.on_edit(typing, cursor)

    def _end(self) -> None:
        self._is_drawn = False
        self._output.disable_bracketed_paste()
        self.next_line()
        self._buffer.reset()

    def _flush(self) -> None:
        try:
            self._output.flush()
        except OSError:
            tty.discard_output()
            self.leave()
