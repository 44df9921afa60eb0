"""Runs computer players' searches in another process, so that typing never waits for them.

The process reads pickled calls from its standard input, so it ends when its parent does.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
_LENGTH_BYTES = 4


class ThinkerFailed(Exception):
    pass


class Thinker:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """A process that has died is replaced on the next call."""
        async with self._turn:
            try:
                result: T = await self._call(_framed((function, arguments)))
            except (OSError, EOFError):
                await self.close()
                raise ThinkerFailed from None
            return result

    async def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError):
                process.kill()
            await process.communicate()

    async def _call(self, frame: bytes) -> Any:
        if self._process is None:
            pipe, nowhere = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
            self._process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=nowhere
            )
        writer, reader = self._process.stdin, self._process.stdout
        assert writer and reader
        writer.write(frame)
        await writer.drain()
        length = int.from_bytes(await reader.readexactly(_LENGTH_BYTES))
        return pickle.loads(await reader.readexactly(length))


def _framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(_LENGTH_BYTES) + data


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    while length := int.from_bytes(sys.stdin.buffer.read(_LENGTH_BYTES)):
        function, arguments = pickle.loads(sys.stdin.buffer.read(length))
        sys.stdout.buffer.write(_framed(function(*arguments)))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
