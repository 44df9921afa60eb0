"""A link to a session in this process."""

import asyncio
from collections.abc import Callable

from dotwords.announce.announcement import Announcement
from dotwords.announce.output import Output
from dotwords.host.commands import farewell
from dotwords.host.runner import Runner
from dotwords.host.session import Session


class LocalLink:
    def __init__(self, session: Session, runner: Runner, first: Announcement | None = None) -> None:
        self._session = session
        self._runner = runner
        self._first = first

    async def open(self, on_news: Callable[[Output], None]) -> Output:
        def deliver() -> None:
            if news := self._session.take_news():
                on_news(news)

        await self._runner.settled()
        self._session.on_news = lambda: asyncio.get_running_loop().call_soon(deliver)
        return self._session.greet(self._first)

    async def send(self, line: str) -> Output:
        return await self._session.answer(line, self._runner.settled)

    def farewell(self) -> Output:
        return self._session.listener.answer(farewell(self._session))
