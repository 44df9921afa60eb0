"""One player's search must not hold up another, and a host must not grow with its rematches."""

import asyncio
import json
import tempfile
import time
from pathlib import Path
from timeit import timeit

from websockets.asyncio.client import connect

from dotwords.games.logic.game import GAME
from dotwords.games.logic.rules.board import Puzzle
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver.solving import solve
from dotwords.net.client import RemoteLink
from dotwords.store.settings import Settings
from dotwords.table.engine import terms
from dotwords.table.engine.table import Table, begin_header

from network import CODE, ECHO, server
from reporting import report

LARGE_RACK = " ".join("aaaaeeeeeiiiooouubcddfghlllmnnnpprrrsssstttty") + " ing er st th ed en"
HARD = Path(__file__).parents[1] / "tests" / "data" / "logic-hard.jsonl"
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
        if "1, " in (await link.send("done")).speech:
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
    """Both players fill the 5 by 5 list of clues that the solver finds hardest."""
    cases = [json.loads(line) for line in HARD.read_text().splitlines()]
    every = [{k.lower(): v for k, v in c["clues"].items()} for c in cases if c["size"] == 5]
    clues = max(every, key=lambda clues: timeit(lambda: solve(clues, {}, 1), number=1))
    with tempfile.TemporaryDirectory() as folder:
        table = Table.create(begin_header(GAME, Setup.for_puzzle(Puzzle(clues)), 2), Path(folder))
        table.close()
        terms.save(table.log.path, terms.Terms(terms.FORMAT, 0, CODE))
        async with server("-m", "dotwords", "resume", table.log.path) as (port, _):
            ann, ben = await begun(port)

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
        return max(megabytes[: REMATCHES // 2]), max(megabytes[REMATCHES // 2 :])


def main():
    for what, measure in (("best on 51 tiles", during_best), ("a 5 by 5 hint", during_hints)):
        slowest, search = asyncio.run(measure())
        report(f"Slowest answer during {what} ({search:.0f} ms)", slowest, "ms", at_most=50)
    report("Peer: a bare echo's slowest answer", asyncio.run(echo()), "ms")
    early, late = asyncio.run(memory_over_rematches())
    what = (
        f"Growth in a host's peak of {early:.1f} MB, from half of {REMATCHES} rematches to the rest"
    )
    report(what, late - early, "MB", at_most=1)


if __name__ == "__main__":
    main()
