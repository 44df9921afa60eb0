"""People who share one keyboard. One session serves them all, and moves to whoever's turn it is.

The move is made before the events are worded, so an answer is made from the next player's view,
and cannot hold the last player's secrets. The game's narration clears the screen between them.
"""

from collections.abc import Sequence

from dotwords.games.moves import Event
from dotwords.host.explorer import Explorer
from dotwords.host.session import Session
from dotwords.host.table import Table
from dotwords.store.settings import Settings


class HotSeat(Session):
    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__(table, table.people[0], settings, is_referee=True)
        self.seat.shares_keyboard = True
        self._hand_over()

    def hear(self, events: Sequence[Event]) -> None:
        super().hear(events)
        self._hand_over()

    def _hand_over(self) -> None:
        seat = _next_person(self.table)
        if seat is None or seat == self.held_seat:
            return
        cursor = self.explorer.cursor if self.explorer else None
        self.held_seat = seat
        self.watch(seat)
        self.seat.shares_keyboard = True
        if cursor:
            self.explorer = Explorer(self.player, self.table.game.margin, cursor)


def _next_person(table: Table) -> int | None:
    """Where the game lets several move at once, they go one after another from its first seat."""
    if not table.has_begun:
        return next((seat for seat in table.people if not table.seats[seat].ready), None)
    first = table.game.first_seat(table.state)
    waiting = (seat for seat in table.people if table.awaits(seat))
    return min(waiting, key=lambda seat: (seat - first) % len(table.seats), default=None)
