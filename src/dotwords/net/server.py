"""Attends to one connection: lets it in, then carries its lines to its person."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from dotwords.net import limits, protocol
from dotwords.net.protocol import Hello, Turned, TurnedAway
from dotwords.net.sockets import Caller, ConnectionClosed
from dotwords.net.visitor import UNREADABLE, Visitor, receive

Admit = Callable[[Hello, Caller], Awaitable[Visitor]]


async def attend(admit: Admit, caller: Caller) -> None:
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
            await visitor.converse(caller)
        except TurnedAway as refusal:
            caller.post(Turned(refusal.reason, str(refusal)))
