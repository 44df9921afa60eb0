"""Draws the prompt line with the fewest changes, since a screen reader speaks every change.

prompt_toolkit's own renderer holds a typed space back until the next letter, which Orca then
speaks, and puts a space on an empty line, after which Orca ignores the answer to an arrow key.
"""

from prompt_toolkit.output import Output
from prompt_toolkit.utils import get_cwidth

from dotwords.terminal import tty


class Drawing:
    """The prompt line as drawn. Nothing reaches the terminal until the output is flushed."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self.shown = ""
        self._cursor = 0

    def draw(self, line: str, cursor: int) -> None:
        if line != self.shown:
            pairs = enumerate(zip(line, self.shown, strict=False))
            same = next((at for at, (a, b) in pairs if a != b), min(len(line), len(self.shown)))
            self._move_to(same)
            if same < len(self.shown):
                self._output.erase_down()
            self._output.write(line[same:])
            self.shown, self._cursor = line, len(line)
            if line[same:] and self._place(len(line))[1] == 0:
                self._output.write(" \r")  # A terminal wraps only when it gets one more character.
        self._move_to(cursor)

    def end_line(self) -> None:
        self._move_to(len(self.shown))
        if self._place(self._cursor)[1]:
            self._output.write("\r\n")
        self.shown, self._cursor = "", 0

    def _move_to(self, cursor: int) -> None:
        if cursor == self._cursor:
            return
        (row, column), (new_row, new_column) = self._place(self._cursor), self._place(cursor)
        self._output.cursor_up(max(0, row - new_row))
        if new_row > row:
            self._output.write("\r\n" * (new_row - row))
            column = 0
        self._output.cursor_backward(max(0, column - new_column))
        self._output.cursor_forward(max(0, new_column - column))
        self._cursor = cursor

    def _place(self, index: int) -> tuple[int, int]:
        """The row and column of a character of the line, which may have wrapped."""
        return divmod(get_cwidth(self.shown[:index]), tty.width() or 80)
