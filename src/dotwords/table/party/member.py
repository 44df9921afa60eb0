"""One person in a party. They outlast their connections, and each game too."""

import asyncio
import math
import time

from dotwords.announce.announcement import Announcement, join, say
from dotwords.conversation.person import Person
from dotwords.table.session.session import Session

RELOAD_SECONDS = 15.0

_UNSAVED = say("This game will not be saved: the host cannot write its file.", "Not saved.")


class Member:
    def __init__(self, person: Person, seat: int | None, name: str) -> None:
        self.person = person
        self.seat = seat  # None for a referee who does not play.
        self.name = name
        self.has_left = False  # On purpose, so nobody need wait for them.
        self.dropped_at = -math.inf  # When their connection last failed.
        self.wants_more = False  # They have asked for the next game.
        self.stay: asyncio.Timeout | None = None  # Set while they attend. Its end dismisses them.
        self.chats: list[float] = []  # When they last spoke.
        self.missed: Announcement | None = None  # How a game ended while they were away.
        self.session: Session

    @property
    def is_listening(self) -> bool:
        return self.stay is not None and self.person.is_connected

    @property
    def is_present(self) -> bool:
        return self.is_listening and not self.has_left

    @property
    def is_expected(self) -> bool:
        """Whether they are here, or have only just dropped, as when a page reloads."""
        has_just_dropped = time.monotonic() - self.dropped_at < RELOAD_SECONDS
        return self.is_present or (has_just_dropped and not self.has_left)

    def take_up(self, session: Session) -> None:
        self.session, self.wants_more = session, False
        session.on_news = lambda: asyncio.get_running_loop().call_soon(self.pass_on_news)

    def greeting(self, *first: Announcement | None) -> Announcement:
        """Where things stand, after a warning if the game is not being saved."""
        warning = None
        if cause := self.session.table.unsaved_because:  # It names this computer's files.
            own = say("This game will not be saved. {cause}\n", cause=cause)
            warning = own if self.person.rights.owns_computer else _UNSAVED
        missed, self.missed = self.missed, None
        return join([warning, missed, *first, self.session.greeting()])

    def tell(self, told: Announcement) -> None:
        """Gives news that is not worth keeping for someone who is away."""
        if self.is_listening:
            self.pass_on_news()
            self.person.notify(told)

    def dismiss(self, told: Announcement) -> None:
        """Ends their stay at the table."""
        if self.stay is not None and self.stay.when() is None:
            self.pass_on_news()
            self.person.tell(told)
            self.stay.reschedule(0)

    def pass_on_news(self) -> None:
        if self.is_listening and (news := self.session.take_news()):
            self.person.notify(news)
