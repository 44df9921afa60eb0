"""What is printed, and what stands on the prompt line before the typing."""

import asyncio

from dotwords.announce.output import Output
from dotwords.braille.cells import is_cells
from dotwords.store.settings import Settings
from dotwords.terminal import screening, tty
from dotwords.terminal.braille_line import BrailleLine
from dotwords.terminal.prompt import Prompt

_LOOK_SECONDS = 0.25


class Printing:
    def __init__(self, settings: Settings, line: BrailleLine) -> None:
        self.settings = settings
        self.open_prompt: Prompt | None = None  # While a line is being read.
        self.last_key_typed = True
        self._line = line
        self._last = Output("", "")
        self._last_board = ""  # That output's board, and any in its answer, as they fitted then.

    def leader(self, typing: str) -> str:
        """What stands before the typing. Speech gets no prompt, which would be spoken each time."""
        if self.settings.mode == "screen":
            return "> "
        if self.settings.mode != "braille":
            return ""
        cells = self._line.text(is_typing=bool(typing))
        if len(cells) >= (width := tty.width() or len(cells) + 1) and not is_cells(cells):
            *full, last = tty.as_lines(cells, width).splitlines()
            cells = "".join(line.ljust(width) for line in full) + last  # Print wraps at words.
        return f"{cells} " if cells and (typing or len(cells) + 1 < self._line.cells) else cells

    def show(self, output: Output) -> None:
        lines = _lines_for(output, self.settings)
        if self.settings.mode == "screen":
            self._last = output
            self._last_board, _ = self._refitted()
        is_heard = self.settings.mode in ("speech", "both")
        if lines and is_heard and not self.last_key_typed and tty.is_gnome():
            # After an arrow, Escape or Backspace, Orca speaks new text only if it ends at the
            # cursor, and GNOME's terminals report it so only on their last row.
            self.next_line()
            tty.go_to_last_row()
        self.print(lines)

    def print(self, lines: str) -> None:
        if self.open_prompt:
            self.open_prompt.print_above(lines)
        else:
            tty.write(lines)

    async def follow_window(self) -> None:
        """Prints the board and the answer again whenever a new size of window changes the board.

        It looks now and then, since Windows sends no signal, and waits until dragging has ended.
        """
        fitted = seen = tty.width(), tty.height()
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            before, seen = seen, (tty.width(), tty.height())
            if seen == before != fitted and self.open_prompt:
                fitted, (board, lines) = seen, self._refitted()
                if board != self._last_board:
                    self._last_board = board
                    self.open_prompt.print_above(lines)

    def _refitted(self) -> tuple[str, str]:
        """The last output's board as it fits now, and the lines that would show it."""
        is_in_answer = self._last.shown is not None
        board, answer = screening.fitted(self._last, self.settings, has_board=not is_in_answer)
        return answer if is_in_answer else board, screening.styled(board, answer, self.settings)

    def next_line(self) -> None:
        """Leaves what is on the prompt line in the terminal."""
        if self.open_prompt:
            self.open_prompt.next_line()

    def clear(self) -> None:
        self.next_line()
        tty.clear()


def _lines_for(output: Output, settings: Settings) -> str:
    if settings.mode == "braille":
        return ""
    if settings.mode != "screen":
        shown = output.text if output.is_only_heard else output.speech
        return tty.as_lines(shown, tty.width())  # A word cut in two is spoken as two.
    return screening.lines_for(output, settings)
