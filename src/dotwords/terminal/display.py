"""A display that BRLTTY lends us. It hides the terminal, so we show the typing and take keys."""

from dotwords.announce.output import Page, Picture
from dotwords.braille.cells import BLANK, from_brf
from dotwords.devices.brltty import Brltty
from dotwords.devices.display_keys import Key
from dotwords.devices.failure import Report
from dotwords.terminal import tty
from dotwords.terminal.braille_line import BrailleLine, pick_at
from dotwords.terminal.prompt import HandOver, Prompt


class OwnDisplay:
    """Shows the answer on the first row. With more rows, the board follows, then the typing."""

    def __init__(self, line: BrailleLine, report: Report, hand_over: HandOver) -> None:
        self.picture: Picture | None = None
        self._line = line
        self._hand_over = hand_over
        self._typing, self._cursor = "", 0
        self._is_on_typing = False  # Where a single row cannot hold both.
        self._is_picking = False
        self._scrolled = 0
        self.keys_pressed = 0
        self._device = Brltty(report, self._on_key)
        tty.report_focus(True)

    @property
    def alive(self) -> bool:
        return self._device.alive

    @property
    def cells(self) -> int:
        return self._device.columns

    def on_edit(self, typing: str, cursor: int) -> None:
        self._typing, self._cursor = typing, cursor
        self._is_on_typing = bool(typing) and not self._is_picking
        self.refresh(is_new=False)

    def refresh(self, is_new: bool) -> None:
        if is_new:
            self._is_on_typing, self._scrolled = False, 0
        answer = self._line.text(is_typing=bool(self._typing))
        first = max(0, self._cursor - self.cells + 1)
        typing = _as_cells(self._typing)
        if self._device.rows > 1:
            board = [row.cells for row in self._board()]
            board += [""] * (self._device.rows - 2 - len(board))
            cursor = (self._device.rows - 1, self._cursor - first) if typing else self._explored()
            self._device.show([answer, *board, typing[first:]], cursor)
        elif self._is_typing_alone:
            mark = self._line.time_mark
            room = self.cells - len(mark)
            first = max(0, self._cursor - room + 1)
            row = typing[first : first + room].ljust(room, BLANK) + mark
            self._device.show([row], (0, self._cursor - first))
        elif typing:
            self._device.show([answer + BLANK + typing], (0, len(answer) + 1 + self._cursor))
        else:
            self._device.show([answer])

    def on_focus(self, has_focus: bool) -> None:
        """Gives the display back to the screen reader while another window has the focus."""
        self._device.hold(has_focus)

    def close(self) -> None:
        tty.report_focus(False)
        self._device.close()

    @property
    def _is_typing_alone(self) -> bool:
        both = len(self._line.text(is_typing=True)) + 1 + len(self._typing)
        return self._device.rows == 1 and self._is_on_typing and both >= self.cells

    def _board(self) -> tuple[Page, ...]:
        return self.picture.braille_rows[self._top() :][: self._room] if self.picture else ()

    @property
    def _room(self) -> int:
        return max(0, self._device.rows - 2)

    def _top(self) -> int:
        """The first board row shown: around the cursor or the last move, until it is scrolled."""
        assert self.picture
        grid = self.picture.panel.grid
        row, _ = self.picture.cursor or (grid.marked[0] if grid.marked else (grid.top, 0))
        lowest = max(0, len(self.picture.braille_rows) - self._room)
        resting = max(0, min(row - grid.top - self._room // 2, lowest))
        self._scrolled = max(-resting, min(self._scrolled, lowest - resting))
        return resting + self._scrolled

    def _explored(self) -> tuple[int, int] | None:
        square = (
            "{} {}".format(*self.picture.cursor) if self.picture and self.picture.cursor else ""
        )
        for row, page in enumerate(self._board(), 1):
            for pick in page.picks:
                if pick.text == square:
                    return row, pick.start
        return None

    def _on_key(self, key: Key) -> None:
        self.keys_pressed += 1
        self._hand_over(lambda prompt: self._obey(key, prompt))

    def _obey(self, key: Key, prompt: Prompt) -> None:
        is_exploring = self.picture is not None and self.picture.cursor is not None
        match key.kind:
            case "route":
                self._route(key, prompt, is_exploring)
            case "dots" | "char":
                prompt.type(" " if key.text == BLANK else key.text)
            case "up" | "down" if not is_exploring and self._room:
                self._scrolled += 1 if key.kind == "down" else -1
                self.refresh(is_new=False)
            case "up" | "down" if not is_exploring:
                self._pan(1 if key.kind == "down" else -1, prompt)
            case "forward" | "back":
                self._pan(1 if key.kind == "forward" else -1, prompt)
            case named:
                prompt.press(named)

    def _pan(self, step: int, prompt: Prompt) -> None:
        """Moves by a page. The typing lies beyond the last."""
        if self._is_typing_alone:
            self._is_on_typing = step > 0
        else:
            self._is_on_typing = not self._line.turn(step) and step > 0
        self.refresh(is_new=False)
        prompt.print_above("")

    def _route(self, key: Key, prompt: Prompt, is_exploring: bool) -> None:
        """Types what is under a routing key. The page stays, for picking the next tile."""
        pages = (self._line.page, *self._board())
        if self._is_typing_alone or key.row >= len(pages):
            return
        if not (picked := pick_at(pages[key.row], key.column)):
            return
        goes_there = is_exploring and not self._typing and picked[-1].isdigit()
        self._is_picking = True
        prompt.type(f" {picked}" if self._typing[-1:].strip() else picked)
        self._is_picking = False
        if goes_there:
            prompt.press("enter")


def _as_cells(typing: str) -> str:
    """One cell a character, in computer braille, as a screen reader shows typing."""
    return "".join(from_brf(char) if char.isascii() else char for char in typing)
