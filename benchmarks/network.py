"""Eight clients at a real `dotwords host`, each sending ten times as fast as a person.

A quick player sends a line every 4 seconds, so each client sends one every 0.4 on average.
The same clients then send the same lines to a bare websockets server that only echoes, which
shows what the machine itself costs at that moment.
"""

import asyncio
import os
import re
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random
from statistics import median, quantiles

import psutil
from websockets.asyncio.client import connect

from dotwords.net.client import RemoteLink
from dotwords.store.settings import Settings

CLIENTS = 8
SECONDS = 40
MEAN_GAP = 0.4
TARGET_MS = 50
TARGET_MB = 150
CODE = "red fox hat"
RACK = "a a e e i o d g l n p r s t ch en er ing st th"
LINES = (
    *("string", "rain", "rack", "then", "path", "board", "top", "score", "say good one"),
    *("chest", "1", "words", "hint", "take top", "free", "undo", "time", "zzz", "clear", "1"),
)
READERS = (
    Settings(),
    Settings(mode="screen"),
    Settings(mode="braille", cells=20, known=("the", "st", "ing")),
    Settings(mode="both"),
)
ECHO = """
import asyncio
from websockets.asyncio.server import serve
async def echo(client):
    async for line in client:
        await client.send(line)
async def main():
    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(f"127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()
asyncio.run(main())
"""


@asynccontextmanager
async def server(*arguments, home=None):
    """Gives its port and its process."""
    with tempfile.TemporaryDirectory() as empty:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, *arguments),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            env={**os.environ, "DOTWORDS_HOME": str(home or empty)},
        )
        try:
            port = int(re.search(rb":(\d+)", await process.stdout.readline())[1])
            reading = asyncio.create_task(process.stdout.read())
            yield port, psutil.Process(process.pid)
            reading.cancel()
        finally:
            process.kill()
            await process.wait()


async def milliseconds_to_answer(senders):
    async def play(send, rng):
        waits, end = [], time.monotonic() + SECONDS
        for line in cycle(LINES):
            await asyncio.sleep(rng.expovariate(1 / MEAN_GAP))
            if time.monotonic() > end:
                break
            sent = time.perf_counter()
            await send(line)
            waits.append(1000 * (time.perf_counter() - sent))
        return waits

    each = await asyncio.gather(*(play(send, Random(n)) for n, send in enumerate(senders)))
    return [wait for waits in each for wait in waits]


async def with_dotwords():
    flags = ("--players", str(CLIENTS), "--rack", RACK, "--port", "0", "--code", CODE, "--chat")
    async with server("-m", "dotwords", "host", "lock", *flags) as (port, process):
        links = []
        for number, settings in zip(range(CLIENTS), cycle(READERS)):
            links.append(await RemoteLink.join("127.0.0.1", port, CODE, f"P{number}", settings))
            await links[-1].open(lambda _: None)
            answer = await links[-1].send("go")
        assert "Begin." in answer.speech
        waits = await milliseconds_to_answer([link.send for link in links])
        family = (process, *process.children(recursive=True))
        megabytes = sum(member.memory_info().rss for member in family) / 1e6
        for link in links:
            await link.__aexit__()
        return waits, megabytes


async def with_echo():
    def sender(client):
        async def send(line):
            await client.send(line)
            await client.recv()

        return send

    async with server("-c", ECHO) as (port, process):
        clients = [await connect(f"ws://127.0.0.1:{port}", proxy=None) for _ in range(CLIENTS)]
        waits = await milliseconds_to_answer([sender(client) for client in clients])
        for client in clients:
            await client.close()
        return waits, process.memory_info().rss / 1e6


def main():
    waits, megabytes = asyncio.run(with_dotwords())
    echo_waits, echo_megabytes = asyncio.run(with_echo())
    slowest, echo_slowest = (quantiles(each, n=100)[98] for each in (waits, echo_waits))
    print(
        f"{CLIENTS} clients, {len(waits)} lines: 99 in 100 answered within {slowest:.1f} ms "
        f"(median {median(waits):.1f}, longest {max(waits):.0f}; a bare echo {echo_slowest:.1f}). "
        f"Target {TARGET_MS} ms: {'met' if slowest <= TARGET_MS else 'missed'}."
    )
    print(
        f"The host's memory: {megabytes:.0f} MB (a bare echo {echo_megabytes:.0f}). "
        f"Target {TARGET_MB} MB: {'met' if megabytes < TARGET_MB else 'missed'}."
    )


if __name__ == "__main__":
    main()
