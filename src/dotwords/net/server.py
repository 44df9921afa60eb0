"""Attends to one connection: lets it in, then carries its lines to its person."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from dotwords.net import limits
from dotwords.net.sockets import ConnectionClosed, SocketCaller
from dotwords.web import protocol
from dotwords.web.protocol import Hello, Turned, TurnedAway
from dotwords.web.visitor import UNREADABLE, Visitor, receive

Admit = Callable[[Hello, SocketCaller], Awaitable[Visitor]]


async def attend(
    admit: Admit, caller: SocketCaller, *, on_end: Callable[..., None] | None = None
) -> None:
    """Serves one caller, whom `admit` welcomes as some visitor or turns away."""
    with suppress(ConnectionClosed, TimeoutError):
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = await receive(caller)
            if not isinstance(hello, Hello):
                raise TurnedAway("frame", UNREADABLE)
            if hello.version != protocol.VERSION:
                raise TurnedAway("frame", "The host has another version of Dotwords; update both.")
            visitor = await admit(hello, caller)
            try:
                await visitor.converse(caller)
            finally:
                if on_end:
                    on_end(visitor, on_purpose=caller.left_on_purpose)
        except TurnedAway as refusal:
            caller.post(Turned(refusal.reason, str(refusal)))
