"""The one door to websockets: a server that keeps to the limits, and a client's connection."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from dotwords.net import limits, site
from dotwords.records import encode
from dotwords.web.protocol import MAX_FRAME, SOCKET_PATH, Frame

__all__ = ["ClientConnection", "ConnectionClosed", "SocketCaller", "dial", "serving"]

_PING_SECONDS = 15
_ALIVE_SECONDS = 3
_CLOSE_SECONDS = 1
_DIAL_SECONDS = 8
_LARGEST_FROM_HOST = 4_000_000

# websockets logs a traceback for each failed handshake, and a screen reader would speak it.
_QUIET = logging.Logger("dotwords.net", logging.CRITICAL + 1)


class SocketCaller(ServerConnection):
    """One connection to the host. Sending to it never waits: one that does not read is cut."""

    address = ""

    @property
    def left_on_purpose(self) -> bool:
        """Whether it hung up. A page that reloads or is closed says "going away" instead."""
        return self.close_code == CloseCode.NORMAL_CLOSURE

    def post(self, frame: Frame) -> None:
        broadcast([self], encode(frame).decode())
        self._cut_if_behind()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)  # It answers pings, read or not.
        self._cut_if_behind()

    async def is_alive(self) -> bool:
        try:
            async with asyncio.timeout(_ALIVE_SECONDS):
                await (await self.ping())
        except (TimeoutError, ConnectionClosed):
            return False
        return True

    def _cut_if_behind(self) -> None:
        if self.transport.get_write_buffer_size() > limits.MAX_UNSENT_BYTES:
            self.transport.abort()


@asynccontextmanager
async def serving(
    listener: socket.socket, attend: Callable[[SocketCaller], Awaitable[None]], door: str = "table"
) -> AsyncIterator[None]:
    """Serves the page and its sockets. `door` tells the page whether to ask for a name."""
    crowd, queue = limits.Crowd(), limits.Crowd()
    callers: set[SocketCaller] = set()
    attending: set[asyncio.Task[object]] = set()

    class Counted(SocketCaller):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self.address = (transport.get_extra_info("peername") or ("",))[0]
            # asyncio does this only for a listener of its own making. Without it, an answer
            # that follows news waits 40 ms or more for an acknowledgement.
            with suppress(OSError):
                tcp = transport.get_extra_info("socket")
                tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            callers.add(self)
            if not crowd.enter(self.address):
                self.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            callers.discard(self)
            crowd.leave(self.address)

    async def handle(caller: ServerConnection) -> None:
        task = asyncio.current_task()
        assert isinstance(caller, SocketCaller) and task
        attending.add(task)
        # A caller counts until it has been dealt with, so hanging up frees no place in a queue.
        try:
            if queue.enter(caller.address):
                await attend(caller)
        finally:
            queue.leave(caller.address)
            attending.discard(task)

    server = await serve(
        handle,
        sock=listener,
        create_connection=Counted,
        process_request=partial(_answer_http, door),
        compression=None,
        server_header=None,
        open_timeout=limits.HELLO_SECONDS,
        ping_interval=_PING_SECONDS,
        ping_timeout=_PING_SECONDS,
        close_timeout=_CLOSE_SECONDS,
        max_size=MAX_FRAME,
        logger=_QUIET,
    )
    try:
        yield
    finally:
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _CLOSE_SECONDS)
        # Browsers hold spare connections open, and the server would wait for them.
        for caller in list(callers):
            caller.transport.abort()
        for task in attending:
            task.cancel()
        await server.wait_closed()


def _answer_http(door: str, _: ServerConnection, request: Request) -> Response | None:
    headers = request.headers
    reply = site.reply_to(request.path, headers.get_all("Host"), headers.get_all("Origin"), door)
    if reply is None:
        return None
    return Response(reply.status, reply.status.phrase, Headers(reply.headers), reply.body)


async def dial(host: str, port: int) -> ClientConnection:
    """Connects, or raises OSError. Naming the host and port again stops any redirect."""
    name = f"[{host}]" if ":" in host else host
    try:
        return await connect(
            f"ws://{name}:{port}{SOCKET_PATH}",
            host=host,
            port=port,
            proxy=None,
            compression=None,
            user_agent_header=None,
            open_timeout=_DIAL_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            max_size=_LARGEST_FROM_HOST,
            logger=_QUIET,
        )
    except (WebSocketException, ValueError) as error:
        raise ConnectionError(str(error)) from None
