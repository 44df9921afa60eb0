"""A link to a table on another computer. It mends a cut connection by itself."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Self

from dotwords.announce.announcement import Announcement, say, text
from dotwords.announce.listener import Listener
from dotwords.announce.output import Output
from dotwords.announce.request import MAX_LINE
from dotwords.announce.sounds import MEANINGS
from dotwords.conversation.console import Leave
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.net.sockets import ClientConnection, ConnectionClosed, dial
from dotwords.records import convert, decode, encode, replace, to_plain
from dotwords.store.settings import Settings
from dotwords.web import protocol
from dotwords.web.protocol import Frame, Hello, Line, Told, Turned, TurnedAway, Welcome

PATIENCE_SECONDS = 120.0
_RETRY_SECONDS = 0.5
_WELCOME_SECONDS = 60.0
_FROM_HOST: Any = Welcome | Told | Turned
_CONTROLS = dict.fromkeys(code for code in (*range(32), *range(127, 160)) if code != ord("\n"))


class RemoteLink:
    """The client's end of a conversation. Make one with `join`, and use it with `async with`."""

    def __init__(self, host: str, port: int, hello: Hello) -> None:
        self.failure: str | None = None  # Why the table was lost for good, if it was.
        self._address = host, port
        self._hello = hello  # Kept up to date, for the next connection.
        self._connection: ClientConnection | None = None
        self._greetings: tuple[Told, ...] = ()
        self._theirs: Settings | None = None  # A student's own settings, which the host keeps.
        self._last_line = 0
        self._pending: tuple[Line, asyncio.Future[Output]] | None = None
        self.farewell = say("Goodbye.")
        self._listening: asyncio.Task[None] | None = None

    @classmethod
    async def join(
        cls,
        host: str,
        port: int,
        code: str,
        name: str,
        settings: Settings,
        is_piped: bool = False,
        named: Mapping[str, str] = {},
    ) -> Self:
        """Connects and is let in. Raises TurnedAway, or UserError if there is no table."""
        longest = protocol.MAX_FIELD
        hello = Hello(
            protocol.VERSION,
            code[:longest],
            name[:longest],
            settings,
            is_piped=is_piped,
            link=dict(named),
        )
        link = cls(host, port, hello)
        try:
            await link.enter()
        except (OSError, ConnectionClosed, ValueError):
            raise UserError(
                f"No table answers at {host}:{port}; check the address, and that the host has "
                "opened it to the network."
            ) from None
        return link

    async def enter(self) -> None:
        self._greetings = await self._connect()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])
        if self._connection:
            await self._connection.close()

    async def relay(self, person: Person) -> None:
        """Carries the person's lines to the host, and its outputs to their console, to the end."""

        def show(output: Output) -> None:
            if stay.when() is None:
                if output.settings:
                    (person.use_settings if self._theirs else person.change_settings)(
                        output.settings
                    )
                person.console.show(output)
                if output.leaves:
                    stay.reschedule(0)

        person.flush()
        own = person.settings
        if self._theirs:
            person.use_settings(self._theirs)
        try:
            async with asyncio.timeout(None) as stay:
                show(await self.open(show))
                while stay.when() is None:
                    show(await self.send(await person.read()))
        except TimeoutError:
            pass
        except (Leave, asyncio.CancelledError):
            person.tell(self.farewell)
            raise
        if self._theirs:
            person.use_settings(own)

    async def open(self, on_news: Callable[[Output], None]) -> Output:
        """Returns the greeting. From now on, whatever happens unasked goes to `on_news`."""
        self._on_news = on_news
        self._listening = asyncio.create_task(self._listen())
        *earlier, last = map(self._take, self._greetings)
        for output in earlier:
            on_news(output)
        return last

    async def send(self, line: str) -> Output:
        self._last_line += 1
        # One character past the limit is enough for the table to refuse it in words.
        frame = Line(self._last_line, line[: MAX_LINE + 1].encode(errors="replace").decode())
        answer: asyncio.Future[Output] = asyncio.get_running_loop().create_future()
        self._pending = frame, answer
        await self._post(frame)
        return await answer

    async def _post(self, frame: Frame) -> None:
        if self._connection:
            with suppress(ConnectionClosed):  # It is sent again on the next connection.
                await self._connection.send(encode(frame).decode())

    async def _connect(self) -> tuple[Told, ...]:
        connection = await dial(*self._address)
        try:
            await connection.send(encode(self._hello).decode())
            async with asyncio.timeout(_WELCOME_SECONDS):
                welcome = await _receive(connection)
            if not isinstance(welcome, Welcome) or not welcome.told:
                raise ValueError("no welcome")
        except BaseException:
            await connection.close()
            raise
        if welcome.token != self._hello.token:
            # Someone else may have had the seat, so the old numbers mean nothing.
            self._last_line = welcome.last_line
            self._resolve(self._render(say("Your last line may be lost.", "Line lost?")))
        self._last_line = max(self._last_line, welcome.last_line)
        self._hello = replace(self._hello, token=welcome.token)
        self._theirs = welcome.settings if welcome.is_student else None
        self._connection = connection
        return welcome.told

    async def _listen(self) -> None:
        try:
            while True:
                await self._hear_until_cut()
                self._connection = None
                self._notify(say("Connection lost. Trying again.", "Reconnecting."))
                for told in await self._reconnect():
                    await self._hand_over(told)
                if self._pending:
                    await self._post(self._pending[0])
        except (TurnedAway, UserError) as error:
            self.failure = str(error)
            self._on_news(replace(self._render(text("Disconnected.")), kind="urgent", leaves=True))

    async def _hear_until_cut(self) -> None:
        assert self._connection
        try:
            while isinstance(frame := await _receive(self._connection), Told):
                await self._hand_over(frame)
                if frame.output.leaves:
                    await asyncio.Future()  # The conversation ends, and this with it.
        except ConnectionClosed:
            return
        except ValueError:
            pass
        raise UserError("The host sent something that this Dotwords cannot understand.")

    async def _reconnect(self) -> tuple[Told, ...]:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            await asyncio.sleep(_RETRY_SECONDS)
            with suppress(OSError, ConnectionClosed, ValueError):
                return await self._connect()
        raise UserError("The host does not answer; when it is back, join with the same name.")

    async def _hand_over(self, told: Told) -> None:
        output = self._take(told)
        if self._pending and told.answers == self._pending[0].number:
            self._resolve(output)
            await asyncio.sleep(0)  # The answer is shown before any news that came after it.
        elif not told.answers:
            self._on_news(replace(output, kind="urgent") if output.kind == "answer" else output)

    def _take(self, told: Told) -> Output:
        output = told.output
        # Only the player's own `set` may change what is saved on this computer.
        changed = output.settings if told.answers else None
        settings = changed or self._hello.settings
        self._hello = replace(self._hello, heard=told.serial, settings=settings)
        if output.scene:
            full, brief = output.scene.farewell
            self.farewell = say("{full}", "{brief}", full=full, brief=brief)
        earcon = output.earcon if output.earcon in MEANINGS else ""
        return replace(output, settings=changed, earcon=earcon)

    def _resolve(self, output: Output) -> None:
        pending, self._pending = self._pending, None
        if pending and not pending[1].done():
            pending[1].set_result(output)

    def _notify(self, told: Announcement) -> None:
        self._on_news(replace(self._render(told.sounding("warning")), kind="urgent"))

    def _render(self, told: Announcement) -> Output:
        return Listener(self._hello.settings).answer(told)


async def _receive(connection: ClientConnection) -> Welcome | Told:
    """Reads the next frame. Raises ValueError for one that makes no sense."""
    frame = convert(_harmless(to_plain(decode(await connection.recv(), _FROM_HOST))), _FROM_HOST)
    if isinstance(frame, Turned):
        raise TurnedAway(frame.reason, plain(frame.sentence))
    assert isinstance(frame, Welcome | Told)
    return frame


def _harmless(value: object) -> object:
    """The value without control characters, which a terminal would obey."""
    if isinstance(value, str):
        return value.translate(_CONTROLS)
    if isinstance(value, dict):
        return {_harmless(key): _harmless(item) for key, item in value.items()}
    return [_harmless(item) for item in value] if isinstance(value, list | tuple) else value
