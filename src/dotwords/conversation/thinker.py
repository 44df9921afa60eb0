"""Runs searches in other processes, so that nobody's typing waits for them.

A process reads pickled calls from its standard input, so it ends when its parent does.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from dotwords.errors import UserError

T = TypeVar("T")

_LENGTH_BYTES = 4
_MOST_PROCESSES = 2  # With one, a long search would hold up every computer player.


class Thinker:
    """One serves every table. Until it `is_needed` nobody can be held up, so it starts nothing."""

    def __init__(self) -> None:
        self.is_needed = False
        self._idle: list[asyncio.subprocess.Process] = []
        self._room = asyncio.Semaphore(_MOST_PROCESSES)
        self._calls: set[asyncio.Task[bytes]] = set()

    async def run(self, search: Callable[..., T], *arguments: object) -> T:
        """Returns what the search returns, or raises the UserError that it raises."""
        if self.is_needed:
            call = asyncio.create_task(self.elsewhere(pickle.dumps((search, arguments))))
            self._calls.add(call)
            call.add_done_callback(self._calls.discard)
            # Shielded, so that a caller who leaves does not cost the others a process.
            if answer := await asyncio.shield(call):
                found: T | UserError = pickle.loads(answer)
                if isinstance(found, UserError):
                    raise found
                return found
        # Some school computers forbid new processes. A slower game is better than none.
        return search(*arguments)

    async def elsewhere(self, call: bytes) -> bytes:
        """Has a process `work_out` the call. The result is empty if none could."""
        async with self._room:
            process = self._idle.pop() if self._idle else None
            try:
                process = process or await _start()
                assert process.stdin and process.stdout
                process.stdin.write(_framed(call))
                await process.stdin.drain()
                length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
                answer = await process.stdout.readexactly(length)
                self._idle.append(process)
                process = None
            except (OSError, EOFError, NotImplementedError):
                answer = b""
            finally:
                if process:
                    await _end(process)
            return answer

    async def close(self) -> None:
        for call in self._calls:
            call.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)
        while self._idle:
            await _end(self._idle.pop())


def work_out(call: bytes) -> bytes:
    """Makes a pickled call, and pickles its result."""
    search, arguments = pickle.loads(call)
    try:
        return pickle.dumps(search(*arguments))
    except UserError as error:
        return pickle.dumps(error)


async def _start() -> "asyncio.subprocess.Process":
    pipe, nowhere = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=nowhere
    )


async def _end(process: "asyncio.subprocess.Process") -> None:
    with suppress(OSError):
        process.kill()
    await process.communicate()


def _framed(data: bytes) -> bytes:
    return len(data).to_bytes(_LENGTH_BYTES) + data


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    while length := int.from_bytes(sys.stdin.buffer.read(_LENGTH_BYTES)):
        sys.stdout.buffer.write(_framed(work_out(sys.stdin.buffer.read(length))))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
