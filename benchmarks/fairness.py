"""One player's search must not hold up another, and a host must not grow with its rematches."""

import asyncio
import re
import time

from websockets.asyncio.client import connect

from dotwords.net.client import RemoteLink
from dotwords.store.settings import Settings

from network import CODE, ECHO, server
from reporting import report

LARGE_RACK = " ".join("aaaaeeeeeiiiooouubcddfghlllmnnnpprrrsssstttty") + " ing er st th ed en"
REMATCHES = 500
GAP = 0.025  # Seconds between the other player's lines, which keeps under the limit on pace.


def host(*flags):
    return server("-m", "dotwords", "host", *flags, "--port", "0", "--code", CODE)


async def begun(port):
    links = [await RemoteLink.join("127.0.0.1", port, CODE, n, Settings(), True) for n in "AB"]
    for link in links:
        await link.open(lambda _: None)
        await link.send("go")
    return links


async def finish(*links):
    for link in links:
        if (await link.send("done")).choices:
            await link.send("1")


async def slowest_during(search, send):
    """The slowest answer while the search runs, and the search's own time, in milliseconds."""
    began, waits = time.perf_counter(), []
    searching = asyncio.ensure_future(search)
    while not searching.done():
        sent = time.perf_counter()
        await send("score")
        waits.append(time.perf_counter() - sent)
        await asyncio.sleep(GAP)
    await searching
    return 1000 * max(waits), 1000 * (time.perf_counter() - began)


async def during_best():
    async with host("lock", "--untimed", "--rack", LARGE_RACK) as (port, _):
        ann, ben = await begun(port)
        await finish(ann, ben)
        return await slowest_during(ann.send("best"), ben.send)


async def during_hints():
    """The starter stands in the middle, which leaves no full grid and makes the search long."""
    async with host("logic", "--size", "5", "--helped", "--seed", "3") as (port, _):
        ann, ben = await begun(port)
        for link in (ann, ben, ann):
            if (await link.send("auto")).choices:
                await link.send("1")
        corner = re.search(r"Row 1: (\w)", (await ann.send("board")).speech)[1]
        for link in (ann, ben, ann):
            await link.send(f"give {corner} 3 3")

        async def hint():
            assert "Look at" in (await ann.send("hint")).speech

        return await slowest_during(hint(), ben.send)


async def echo():
    async with server("-c", ECHO) as (port, _), connect(f"ws://127.0.0.1:{port}", proxy=None) as to:

        async def send(line):
            await to.send(line)
            await to.recv()

        return (await slowest_during(asyncio.sleep(1), send))[0]


async def memory_over_rematches():
    async with host("lock", "--untimed", "--rack", "c a t s") as (port, process):
        links, megabytes = await begun(port), []
        for _ in range(REMATCHES):
            for line in ("done", "rematch", "go"):
                answers = [await link.send(line) for link in links]
            assert "Begin." in answers[-1].speech
            megabytes.append(process.memory_info().rss / 1e6)
        return megabytes[REMATCHES // 10], megabytes[-1]


def main():
    for what, measure in (("best on 51 tiles", during_best), ("a 5 by 5 hint", during_hints)):
        slowest, search = asyncio.run(measure())
        report(f"Slowest answer during {what} ({search:.0f} ms)", slowest, "ms", at_most=50)
    report("Peer: a bare echo's slowest answer", asyncio.run(echo()), "ms")
    early, late = asyncio.run(memory_over_rematches())
    what = f"Growth of a host from rematch {REMATCHES // 10} ({early:.1f} MB) to {REMATCHES}"
    report(what, late - early, "MB", at_most=1)


if __name__ == "__main__":
    main()
