"""The games that a party plays one after another."""

from dotwords.announce.announcement import Announcement, say
from dotwords.announce.stage import Stage
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session


class Series:
    """The same game, again and again. A lesson, a tutorial and puzzles each change some of this."""

    has_next = False  # `next` ends a game and begins the following one.
    keeps_records = True
    keeps_seats = False  # Someone who has left has a seat in the next game too.
    is_practice = False  # It is not saved, and has no rematch.

    def heading(self, table: Table) -> Announcement | None:
        """What the game is called, for someone who comes to it."""
        return None

    async def next_header(self, table: Table) -> Header:
        header = table.header
        return begin_header(table.game, header.setup, header.seats, header.seconds, header.lesson)

    def is_last(self, table: Table) -> bool:
        return False

    def coach(self, session: Session) -> None:
        """Gives a new session any commands and remarks of the series' own."""

    def unfinished(self, seat: TableSeat) -> Announcement | None:
        """The question to ask before `next` ends this seat's game, if one is needed."""
        return say("Leave this one unfinished?", "Leave it?")

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        """A session's stage, with the series' own buttons and facts."""
        more = "next" if self.has_next else "rematch"
        return replace(stage, offers=(more, *stage.offers)) if stage.kind == "result" else stage

    def verdict(self, seat: TableSeat) -> Announcement | None:
        """What the series adds to a result, such as how it stands against par."""
        return None

    def way_on(self, seat: TableSeat) -> Announcement | None:
        """What to type now that the game is over."""
        first = "next" if self.has_next else "rematch"
        if "best" in seat.player.offers and seat.is_held:
            return say(f"Type {first}, best or quit.", f"{first}, best, quit")
        return say(f"Type {first} or quit.", f"{first}, or quit")
