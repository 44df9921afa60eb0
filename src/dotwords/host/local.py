"""A link to a session in this process."""

import asyncio
from collections.abc import Callable

from dotwords.announce.announcement import Announcement
from dotwords.announce.output import Output
from dotwords.host import narration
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

        self._on_news = on_news
        await self._runner.settled()
        self._session.on_news = lambda: asyncio.get_running_loop().call_soon(deliver)
        return self._session.greet(self._first)

    async def send(self, line: str) -> Output:
        return await self._session.answer(line, self._settled)

    def farewell(self) -> Output:
        return self._session.listener.answer(farewell(self._session))

    async def _settled(self) -> None:
        session = self._session
        if not session.is_piped and (told := narration.playing_out(session.table)):
            self._on_news(session.tell(told))
        await self._runner.settled()
