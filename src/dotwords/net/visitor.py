"""The console of someone on another device. It outlasts their connections."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from dotwords.announce.announcement import say
from dotwords.announce.output import Output
from dotwords.conversation.console import Leave, Mailbox
from dotwords.conversation.person import Back, Person, Rights
from dotwords.net.limits import Pace
from dotwords.net.protocol import Hello, Line, Ping, Told, TurnedAway, Welcome
from dotwords.net.sockets import Caller
from dotwords.records import decode

_TOLD_KEPT = 40
_FROM_CLIENT: Any = Hello | Line | Ping

UNREADABLE = "The host could not understand this client."


class Visitor(Mailbox):
    """A console that numbers lines and outputs, so that a cut repeats and loses nothing."""

    def __init__(self, host: Person, rights: Rights | None = None) -> None:
        super().__init__()
        self.person = Person(self, host.root, host.thinker, rights)
        self.person.is_connected = False
        self.caller: Caller | None = None
        self.last_line = 0
        self.busy = asyncio.Lock()  # Held while a line is being answered, or a caller let in.
        self.pace = Pace()
        self._serial = 0
        self._unanswered = 0  # The number of the line that the next answer is for.
        self._recent: deque[Told] = deque(maxlen=_TOLD_KEPT)

    def show(self, output: Output) -> None:
        answers = 0
        if output.kind == "answer":
            answers, self._unanswered = self._unanswered, 0
        self._serial += 1
        told = Told(self._serial, answers, output)
        if output.clears:
            self._recent.clear()
        if self.caller:
            self.caller.post(told)
        if output.leaves:
            self.caller, self.person.is_connected = None, False
        else:
            self._recent.append(told)

    async def welcome(
        self, caller: Caller, hello: Hello, token: str, activity: Callable[[], Awaitable[object]]
    ) -> None:
        """Gives the person to this caller. If they are doing nothing, the activity is started."""
        person = self.person
        await self.until_idle()
        if self.caller:
            person.tell(say("Your seat has moved to another window.", "Seat moved."))
            self.person.flush(leaves=True)
        # Outputs after the last one that the client confirmed may have died with its connection.
        since = min(hello.heard, self._serial) if hello.token == token else self._serial
        self.is_piped, person.is_connected = hello.is_piped, True
        if self.is_running:
            person.tell(person.place.welcome_back(person.listener.again()))
            person.flush()
        else:
            await self.start(self._run(activity))
        self.caller = caller
        lost = tuple(told for told in self._recent if told.serial > since)
        caller.post(Welcome(token, self.last_line, person.settings, lost))

    async def converse(self, caller: Caller) -> None:
        """Carries a caller's lines to the person, until it is cut or is theirs no longer."""
        try:
            while self.caller is caller:
                frame = await receive(caller)
                if isinstance(frame, Hello):
                    raise TurnedAway("frame", UNREADABLE)
                started = time.thread_time()
                async with self.busy:
                    if self.caller is caller and isinstance(frame, Line):
                        await self._take(frame)
                    elif self.caller is caller:
                        caller.post(frame)
                await self.pace.pay(time.thread_time() - started)
        finally:
            if self.caller is caller:
                self.caller, self.person.is_connected = None, False
                self.person.place.note_absence(on_purpose=caller.left_on_purpose)

    async def _take(self, line: Line) -> None:
        self._unanswered = line.number
        if line.number <= self.last_line:
            self.person.tell(say("That is already done.", "Done already."))
            self.person.flush()
        else:
            self.last_line = self.line_number = line.number
            await self.hand_in(line.text)

    async def _run(self, activity: Callable[[], Awaitable[object]]) -> None:
        try:
            with suppress(Leave, Back):
                await activity()
        finally:
            self.person.flush(leaves=True)


async def receive(caller: Caller) -> Hello | Line | Ping:
    try:
        frame: Hello | Line | Ping = decode(await caller.recv(), _FROM_CLIENT)
    except ValueError:
        raise TurnedAway("frame", UNREADABLE) from None
    return frame
