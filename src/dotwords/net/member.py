"""One person at a hosted table. They outlast their connections, and the game too."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Protocol

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.output import Output
from dotwords.host import narration
from dotwords.host.session import Session
from dotwords.net.limits import Pace
from dotwords.net.protocol import Standing, Told
from dotwords.records import replace

_TOLD_KEPT = 40
_UNSAVED = say("This game will not be saved: the host cannot write its file.", "Not saved.")


class Wire(Protocol):
    """The way to a person who is present."""

    def deliver(self, told: Told) -> None:
        """It never waits."""

    async def is_alive(self) -> bool: ...


class Member:
    def __init__(self, name: str, session: Session, standing: Callable[["Member"], Standing]):
        self.name = name
        self.wire: Wire | None = None
        self.has_left = False  # On purpose, so nobody need wait for them.
        self.last_line = 0
        self.busy = asyncio.Lock()  # Held while a line is being answered.
        self.pace = Pace()
        self._standing = standing
        self._serial = 0
        self._recent: deque[Told] = deque(maxlen=_TOLD_KEPT)
        self.take_up(session)

    @property
    def seat(self) -> int | None:
        return self.session.held_seat

    @property
    def is_present(self) -> bool:
        return self.wire is not None and not self.has_left

    def take_up(self, session: Session) -> None:
        self.session = session
        self.wants_rematch = False
        if self.seat is not None:
            self.last_line = max(self.last_line, session.table.last_lines.get(self.seat, 0))
        session.on_news = lambda: asyncio.get_running_loop().call_soon(self._pass_on_news)

    def lost_since(self, serial: int) -> list[Told]:
        """A connection that is dying takes what it is sent, and delivers none of it."""
        return [told for told in self._recent if told.serial > serial]

    def numbered(self, output: Output, answers: int = 0) -> Told:
        self._serial += 1
        told = Told(self._serial, answers, output, self._standing(self))
        if output.clears:
            self._recent.clear()
        if not output.leaves:
            self._recent.append(told)
        return told

    async def answer(
        self, line: str, settled: Callable[[], Awaitable[None]], number: int = 0
    ) -> Output:
        session = self.session
        if number:
            if number <= self.last_line:
                return session.present(say("That is already done.", "Done already."))
            self.last_line = number

        async def wait() -> None:
            if not session.is_piped and (told := narration.playing_out(session.table)):
                self.tell(told)
            await settled()

        output = await session.answer(line, wait, number)
        return output if self.session is session else self.greet_anew()

    def greet(self, first: Announcement | None) -> Output:
        return self.session.greet(join([first, None if self.session.table.log else _UNSAVED]))

    def greet_anew(self) -> Output:
        return self.greet(say("Rematch."))

    def tell(self, told: Announcement) -> None:
        """News that is not worth keeping for someone who is away."""
        if self.wire:
            self._pass_on_news()
            self.push(self.session.tell(told))

    def push(self, output: Output) -> None:
        if self.wire:
            self.wire.deliver(self.numbered(output))

    def dismiss(self, told: Announcement) -> None:
        """Ends the conversation, so that the client does not come back by itself."""
        self._pass_on_news()
        self.push(replace(self.session.listener.answer(told), kind="urgent", leaves=True))
        self.wire = None

    def _pass_on_news(self) -> None:
        if self.wire and (news := self.session.take_news()):
            self.push(news)
