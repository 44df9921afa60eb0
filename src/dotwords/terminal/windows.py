"""The Windows console by its own calls, which an old console and Windows Terminal both obey.

prompt_toolkit would choose escape codes, and some consoles agree to them and then print them.
"""

import sys
from contextlib import AbstractContextManager

assert sys.platform == "win32"

from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input, raw_mode  # noqa: E402
from prompt_toolkit.output.win32 import Win32Output  # noqa: E402
from prompt_toolkit.output.windows10 import Windows10_Output, is_win_vt100_enabled  # noqa: E402


class Keyboard(Win32Input):
    def __init__(self) -> None:
        super().__init__()
        self.console_input_reader = ConsoleInputReader()

    def raw_mode(self) -> AbstractContextManager[None]:
        return raw_mode()


class Screen(Win32Output):
    def write(self, data: str) -> None:
        """Writes the text whole. A screen reader would hear Win32Output's single characters."""
        self.stdout.write(data)


def clear(codes: str) -> None:
    """Clears the console. It avoids `cls`, since schools turn the command prompt off."""
    if is_win_vt100_enabled():  # Only the codes reach Windows Terminal's scrollback.
        terminal = Windows10_Output(sys.stdout)
        terminal.write_raw(codes)
        terminal.flush()
    Screen(sys.stdout).erase_screen()
