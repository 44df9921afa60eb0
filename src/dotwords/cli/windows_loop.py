"""The event loop for Windows, where asyncio takes a guest's dropped connection for a disaster."""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

_NETNAME_DELETED = 64  # How Windows reports a caller who hung up before being answered.


def new_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_Proactor())
    loop.set_exception_handler(_report)
    return loop


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._next_caller(listener))

    async def _next_caller(self, listener: socket.socket) -> Any:
        """Accepts a caller, past any who hang up. asyncio would close the listener at one."""
        while True:
            try:
                return await super().accept(listener)
            except OSError as error:
                if not _is_hang_up(error):
                    raise


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Reports any error but a reset connection, for which asyncio would print a traceback."""
    if not _is_hang_up(context.get("exception")):
        loop.default_exception_handler(context)


def _is_hang_up(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == _NETNAME_DELETED
