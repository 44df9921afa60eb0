"""A player's handle on the table: their own view, and moves for their own seat."""

from collections.abc import Callable, Sequence
from typing import Any

from dotwords.announce.announcement import Refused
from dotwords.announce.listener import Listener
from dotwords.games.moves import Move
from dotwords.host.room import Act, Mark
from dotwords.host.table import Table
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings


class TableSeat:
    def __init__(
        self, table: Table, number: int, listener: Listener, *, is_referee: bool, is_held: bool
    ) -> None:
        self.number = number
        self.is_referee = is_referee
        self.is_held = is_held  # False for someone who only watches this seat.
        self.shares_keyboard = False
        self.is_command: Callable[[str], bool] = lambda _: False
        self.line_number = 0  # The client's number for the line being answered, if it gave one.
        self.moves_made = 0
        self._table = table
        self._listener = listener

    @property
    def names(self) -> Sequence[str]:
        return self._table.names

    @property
    def settings(self) -> Settings:
        return self._listener.settings

    def view(self) -> Any:
        return self._table.view(self.number)

    def play(self, move: Move) -> None:
        if not self.is_held and hasattr(move, "seat"):
            raise Refused("You are only watching.")
        is_game_move = hasattr(move, "seat") and not isinstance(move, Act)
        if is_game_move and self._table.paused and self.is_referee:
            raise Refused("The game is paused. Type go to play on.", "Paused. Type go.")
        line = (self.number, self.line_number) if self.line_number and self.is_held else None
        self._table.play(move, line)
        self.moves_made += 1

    def record(self, trials: Sequence[Trial]) -> None:
        if self.is_held and trials:
            self._table.play(Mark(), trials=trials)
