"""The cursor of `explore`. It reads the grid and never changes it."""

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Square
from dotwords.braille.signs import stands_for
from dotwords.games.protocol import Player

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_JUMPS = {"next": 1, "previous": -1}
_BY_INITIAL = {name[0]: name for name in (*_STEPS, *_JUMPS, "where")}


class Explorer:
    def __init__(self, player: Player, margin: int, start: tuple[int, int]) -> None:
        self._player = player
        self._margin = margin
        self._landmark = -1
        self.go_to(start)

    @property
    def cursor(self) -> tuple[int, int]:
        """The cursor's square. It stays on its tile when the rows and columns renumber."""
        top, left = self._player.origin()
        return self._row - top, self._column - left

    def go_to(self, square: tuple[int, int]) -> None:
        top, left = self._player.origin()
        self._row, self._column = square[0] + top, square[1] + left

    def read(self, request: Request) -> Announcement | None:
        """Moves as the line says. None if the line is not a way of moving."""
        numbers = [n for word in request.words if (n := word.spoken_number) is not None]
        if len(numbers) == len(request.words) == 2:
            return self._move_to((numbers[0], numbers[1]))
        word = request.phrase
        initial = word if len(word) == 1 else next(iter(stands_for(word)), "")
        word = word if word in _BY_INITIAL.values() else _BY_INITIAL.get(initial, word)
        if word in _STEPS:
            (row, column), (down, right) = self.cursor, _STEPS[word]
            return self._move_to((row + down, column + right))
        if word in _JUMPS:
            return self._jump(_JUMPS[word])
        return self.where() if word == "where" else None

    def where(self) -> Announcement:
        here, square = self._here(), Square(*self.cursor)
        brief = "" if square in here.brief else "{square}"
        return join([here, say("At {square}.", brief, square=square)])

    def _here(self) -> Announcement:
        return self._player.describe(*self.cursor).with_board()

    def _move_to(self, square: tuple[int, int]) -> Announcement:
        # Lifting a word can leave the cursor far outside; it may always come back in.
        if self._distance_outside(square) > max(self._margin, self._distance_outside(self.cursor)):
            return say("Edge.").sounding("edge")
        self.go_to(square)
        return self._here()

    def _distance_outside(self, square: tuple[int, int]) -> int:
        grid = self._player.panel().grid
        row, column = square
        return max(1 - row, row - len(grid.rows), 1 - column, column - grid.width)

    def _jump(self, direction: int) -> Announcement:
        landmarks = self._player.landmarks()
        if not landmarks:
            return say("Nothing to jump to.", "None.").sounding("edge")
        squares = [square for square, _ in landmarks]
        # Two words may start on one square, so the last jump is remembered.
        if 0 <= self._landmark < len(squares) and squares[self._landmark] == self.cursor:
            self._landmark = (self._landmark + direction) % len(squares)
        elif direction > 0:
            self._landmark = sum(square <= self.cursor for square in squares) % len(squares)
        else:
            self._landmark = (sum(square < self.cursor for square in squares) - 1) % len(squares)
        square, name = landmarks[self._landmark]
        self.go_to(square)
        return join([name, self._here()]) if name else self.where()
