"""One bare line of prompt_toolkit. A screen reader would speak any menu or toolbar on every key."""

import sys

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import set_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth, Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from dotwords.terminal import tty
from dotwords.terminal.console import Leave
from dotwords.terminal.editor import keys
from dotwords.terminal.prompt import NamedKey, Owner

_ESCAPE_WAIT = 0.05  # Seconds. After that, Escape was a key and not the start of another's code.


class EditingPrompt:
    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._buffer = Buffer(
            multiline=False,
            on_text_changed=self._edited,
            on_cursor_position_changed=self._edited,
        )
        leader = BeforeInput(lambda: owner.leader(self._buffer.text))
        line = BufferControl(self._buffer, [leader], include_default_input_processors=False)
        self._app: Application[str] = Application(
            Layout(Window(line, wrap_lines=True, dont_extend_height=True)),
            key_bindings=keys.bindings(owner),
            output=_output(),
            color_depth=ColorDepth.MONOCHROME,
            include_default_pygments_style=False,
        )
        self._app.ttimeoutlen = self._app.timeoutlen = _ESCAPE_WAIT
        self._app.key_processor.before_key_press += lambda _: owner.on_key()

    async def read(self) -> str:
        try:
            # Ctrl+C from outside is left to asyncio, which cancels the conversation politely.
            return await self._app.run_async(set_exception_handler=False, handle_sigint=False)
        except (EOFError, OSError):
            raise Leave from None
        finally:
            self._buffer.reset()

    def print_above(self, lines: str, clears: bool = False) -> None:
        try:
            if lines or clears:
                self._app.renderer.erase()
            if clears:
                tty.clear()
            tty.write(lines)
            self._app.invalidate()
        except OSError:
            self.leave()

    def type(self, text: str) -> None:
        self._feed(keys.typed(text))

    def press(self, key: NamedKey) -> None:
        self._feed([keys.named(key)])

    def forget(self) -> None:
        self._buffer.history = InMemoryHistory()
        self._buffer.reset()
        self._app.clipboard.set_text("")
        self._edited(self._buffer)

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

    def _edited(self, buffer: Buffer) -> None:
        self._owner.on_edit(buffer.text, buffer.cursor_position)


class _SteadyOutput(Vt100_Output):
    """The cursor is never hidden, and keeps its blink: magnifiers and their users follow it."""

    def hide_cursor(self) -> None:
        pass

    def show_cursor(self) -> None:
        pass


def _output() -> Output:
    if sys.platform == "win32":
        return create_output()
    output = _SteadyOutput.from_pty(sys.stdout, enable_bell=False)
    output.enable_cpr = False  # A terminal that did not answer would earn the player a warning.
    return output
