"""Thirty students at one class, each with a computer opponent or a drill, beside a bare echo."""

import asyncio
import tempfile
import time
from itertools import chain, cycle
from pathlib import Path
from random import Random

from websockets.asyncio.client import connect

from dotwords.net.client import RemoteLink
from dotwords.school.students import roll
from dotwords.store.home import Home
from dotwords.web import protocol

from network import ECHO, LINES, RACK, READERS, server
from reporting import percentile, report

STUDENTS = 30
SECONDS = 30
MEAN_GAP = 1.0  # Seconds between one student's lines: four times as fast as a quick player.
# Each is a link, and the lines that follow it, over and over.
DOINGS = (
    ({"do": "lock", "rack": RACK, "bots": "1", "level": "hard"}, ("go", *LINES)),
    ({"do": "logic", "helped": ""}, ("q", "auto", "give q 1 1", "clues", "left", "board", "check")),
    ({"do": "drill", "count": "500"}, ("ch", "the", "hint", "ing")),
    ({"do": "drill write", "count": "500"}, ("14 1 2345", "hint", "skip")),
)


async def waits_of(send, lines, rng):
    waits, end = [], time.monotonic() + SECONDS
    for line in cycle(lines):
        await asyncio.sleep(rng.expovariate(1 / MEAN_GAP))
        if time.monotonic() > end:
            break
        sent = time.perf_counter()
        await send(line)
        waits.append((1000 * (time.perf_counter() - sent), line))
    return waits


async def with_dotwords(folder):
    readers = zip(range(STUDENTS), cycle(READERS * 2 + READERS[:1]))
    codes = [roll.add(Home(folder), f"S{n}", settings).code for n, settings in readers]
    async with server("-m", "dotwords", "host", "class", "--port", "0", home=folder) as (
        port,
        host,
    ):
        playing = []
        for n, (code, (link, lines)) in enumerate(zip(codes, cycle(DOINGS))):
            hello = protocol.Hello(protocol.VERSION, code, link=link, phrases=("As a page",))
            student = RemoteLink("127.0.0.1", port, hello)
            await student.enter()
            await student.open(lambda _: None)
            playing.append(waits_of(student.send, lines, Random(n)))
        each = await asyncio.gather(*playing)
        family = (host, *host.children(recursive=True))
        return list(chain(*each)), sum(member.memory_info().rss for member in family) / 1e6


async def with_echo():
    async def student(n, port):
        async with connect(f"ws://127.0.0.1:{port}", proxy=None) as client:

            async def send(line):
                await client.send(line)
                await client.recv()

            return await waits_of(send, LINES, Random(n))

    async with server("-c", ECHO) as (port, process):
        each = await asyncio.gather(*(student(n, port) for n in range(STUDENTS)))
        return list(chain(*each)), process.memory_info().rss / 1e6


def main():
    with tempfile.TemporaryDirectory() as folder:
        waits, megabytes = asyncio.run(with_dotwords(Path(folder)))
    print("Slowest:", ", ".join(f"{line} {ms:.0f} ms" for ms, line in sorted(waits)[-12:]))
    slow = percentile([ms for ms, _ in waits], 0.99)
    report(f"{STUDENTS} students, 99 in 100 of {len(waits)} lines", slow, "ms", at_most=50)
    report("The host's memory, with its thinkers", megabytes, "MB", at_most=250)
    waits, megabytes = asyncio.run(with_echo())
    report("Peer: a bare echo, 99 in 100", percentile([ms for ms, _ in waits], 0.99), "ms")
    report("Peer: its memory", megabytes, "MB")


if __name__ == "__main__":
    main()
