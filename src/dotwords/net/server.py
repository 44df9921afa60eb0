"""Attends to one connection: lets it in, then carries its lines to its seat."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from dotwords.net import limits
from dotwords.net.door import Door
from dotwords.net.member import Member
from dotwords.net.party import Party
from dotwords.net.protocol import Hello, Line, Ping, Told, Turned, TurnedAway
from dotwords.net.sockets import Caller, ConnectionClosed
from dotwords.records import decode

_FROM_CLIENT: Any = Hello | Line | Ping
_UNREADABLE = "The host could not understand this client."


class _Wire:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller

    def deliver(self, told: Told) -> None:
        self.caller.post(told)

    async def is_alive(self) -> bool:
        return await self.caller.is_alive()


class Server:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._door = Door(party)

    async def attend(self, caller: Caller) -> None:
        wire = _Wire(caller)
        with suppress(ConnectionClosed, TimeoutError):
            try:
                async with asyncio.timeout(limits.HELLO_SECONDS):
                    hello = await _receive(caller)
                if not isinstance(hello, Hello):
                    raise TurnedAway("frame", _UNREADABLE)
                member, welcome = await self._door.admit(hello, caller.address, wire)
                caller.post(welcome)
                try:
                    await self._converse(member, wire)
                finally:
                    if member.wire is wire:
                        on_purpose = member.session.is_leaving or caller.left_on_purpose
                        self._party.depart(member, on_purpose=on_purpose)
            except TurnedAway as refusal:
                caller.post(Turned(refusal.reason, str(refusal)))

    async def _converse(self, member: Member, wire: _Wire) -> None:
        while not member.session.is_leaving:
            frame = await _receive(wire.caller)
            if isinstance(frame, Hello):
                raise TurnedAway("frame", _UNREADABLE)
            started = time.thread_time()
            async with member.busy:
                if member.wire is not wire:
                    return
                if isinstance(frame, Line):
                    output = await self._party.answer(member, frame.text, frame.number)
                    wire.deliver(member.numbered(output, frame.number))
                else:
                    wire.caller.post(frame)
            await member.pace.pay(time.thread_time() - started)


async def _receive(caller: Caller) -> Hello | Line | Ping:
    try:
        frame: Hello | Line | Ping = decode(await caller.recv(), _FROM_CLIENT)
    except ValueError:
        raise TurnedAway("frame", _UNREADABLE) from None
    return frame
