"""What is printed, and what stands on the prompt line before the typing."""

from dotwords.announce import screen
from dotwords.announce.output import Output
from dotwords.braille.cells import is_cells
from dotwords.store.settings import Settings
from dotwords.terminal import tty
from dotwords.terminal.braille_line import BrailleLine
from dotwords.terminal.prompt import Prompt


class Printing:
    def __init__(self, settings: Settings, line: BrailleLine) -> None:
        self.settings = settings
        self.open_prompt: Prompt | None = None  # While a line is being read.
        self.last_key_typed = True
        self._line = line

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
        is_heard = self.settings.mode in ("speech", "both")
        if lines and is_heard and not self.last_key_typed and tty.is_gnome():
            # After an arrow, Escape or Backspace, Orca speaks new text only if it ends at the
            # cursor, and GNOME's terminals report it so only on their last row.
            self.next_line()
            tty.go_to_last_row()
        if self.open_prompt:
            self.open_prompt.print_above(lines)
        else:
            tty.write(lines)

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
        return tty.as_lines(output.speech, tty.width())  # A word cut in two is spoken as two.
    columns = min(settings.columns, tty.width() or settings.columns)
    board, picture = output.board, output.picture
    if board and picture and columns < settings.columns:  # The player has zoomed in meanwhile.
        faces = {tile: face.cells for tile, face in picture.faces.items()}
        board = screen.draw(
            picture.panel, faces if settings.dots else None, columns, picture.cursor
        )
    return tty.as_lines(f"{board}\n{output.text}", columns)
