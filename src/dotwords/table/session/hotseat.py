"""People who share one keyboard. One session serves them all, and moves to whoever's turn it is.

The move is made before the events are worded, so an answer is made from the next player's view,
and cannot hold the last player's secrets. The game's narration clears the screen between them.
"""

from collections.abc import Sequence

from dotwords.conversation.person import Person
from dotwords.games.moves import Event
from dotwords.table.engine.table import Table
from dotwords.table.session.explorer import Explorer
from dotwords.table.session.session import Session


class HotSeat(Session):
    def __init__(self, table: Table, person: Person) -> None:
        super().__init__(table, table.people[0], person, is_referee=True)
        self._hand_over()

    def hear(self, events: Sequence[Event]) -> None:
        super().hear(events)
        self._hand_over()

    def _hand_over(self) -> None:
        number, cursor = _find_next_person(self.table), self.seat.cursor
        if number not in (None, self.seat.own):
            self.watch(number, takes_it=True)
            if cursor:
                self.seat.explorer = Explorer(self.seat.player, self.table.game.margin, cursor)
        self.seat.shares_keyboard = True


def _find_next_person(table: Table) -> int | None:
    """Whose turn it is. Those who could move at once go in order from the game's first seat."""
    if not table.has_begun:
        return next((seat for seat in table.people if not table.seats[seat].ready), None)
    first = table.game.first_seat(table.state)
    waiting = (seat for seat in table.people if table.awaits(seat))
    return min(waiting, key=lambda seat: (seat - first) % len(table.seats), default=None)
