"""The link between the host's own terminal and its table."""

from collections.abc import Callable

from dotwords.announce.announcement import Announcement
from dotwords.announce.output import Output
from dotwords.net.party import Party
from dotwords.net.protocol import Told
from dotwords.net.referee import farewell


class HostLink:
    def __init__(self, party: Party, first: Announcement) -> None:
        self._party = party
        self._first = first

    async def open(self, on_news: Callable[[Output], None]) -> Output:
        self._on_news = on_news
        self._party.arrive(self._party.host, self)
        return self._party.host.session.greet(self._first)

    async def send(self, line: str) -> Output:
        self._party.note_referee_line()
        return await self._party.answer(self._party.host, line)

    def farewell(self) -> Output:
        session = self._party.host.session
        return session.listener.answer(farewell(session))

    def deliver(self, told: Told) -> None:
        self._on_news(told.output)

    async def is_alive(self) -> bool:
        return True
