"""Everyone's points while the game is on, and when the lead changes."""

from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, join, points, say
from dotwords.games.moves import Event
from dotwords.table.engine.room import Led
from dotwords.table.engine.table import Table


def in_order(totals: Sequence[int], names: Sequence[str], own: int | None) -> Announcement:
    """The points, the highest first."""
    if len(totals) == 1:
        return say("{points}.", points=points(totals[0]))
    order = sorted(range(len(totals)), key=lambda seat: (-totals[seat], seat != own))
    return join(
        say("{name} {n}.", name="You" if it == own else names[it], n=totals[it]) for it in order
    )


class Lead:
    """Follows who leads a race. A player hears only of taking the lead, and of losing it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._leader = self._sole_leader()

    def change_for(self, seat: int) -> list[Event]:
        table, before, now = self._table, self._leader, self._sole_leader()
        if now is None or now == before or table.scores is not None or not table.awaits(seat):
            return []
        self._leader = now
        return [Led(now)] if before is not None and seat in (before, now) else []

    def _sole_leader(self) -> int | None:
        table = self._table
        totals = table.points_so_far if table.game.is_race and table.seats[1:] else None
        return totals.index(max(totals)) if totals and totals.count(max(totals)) == 1 else None
