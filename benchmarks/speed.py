"""Start-up, answers and memory in a real pseudo-terminal, and how they grow with the input."""

import compileall
import os
import sys
import tempfile
import time
import timeit
import tracemalloc
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median

import pexpect
import psutil

import dotwords
from dotwords.braille import boxes
from dotwords.devices import earcons
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules import moves
from dotwords.games.lock.rules.rules import UNDO_DEPTH
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver import building, vocabulary
from dotwords.store import settings
from dotwords.store.gamelog import GameLog
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.records import Records

from reporting import percentile, report

STARTS = 21
COMMANDS = 1000
BOX = boxes.builtin("standard")
PROMPT = r"\x1b\[\?2004h"  # prompt_toolkit writes this when it is ready for a line.
READING = (
    *("rack", "words", "board", "score", "free", "check", "time"),
    *("again", "vowels", "signs", "help", "box", "hint"),
)


def spawn(home: Path, *arguments: str) -> pexpect.spawn:
    environment = {**os.environ, "DOTWORDS_HOME": str(home), "DOTWORDS_AUDIO": "null"}
    child = pexpect.spawn(
        sys.executable, list(arguments), env=environment | {"TERM": "xterm"}, encoding="utf-8"
    )
    child.delaybeforesend = None
    return child


def start_up(folder: Path) -> None:
    """Runs take turns, so that a busy moment slows each alike."""
    compileall.compile_dir(Path(dotwords.__file__).parent, quiet=1)  # As pip does.
    game = ("-m", "dotwords", "lock", "--mode")
    runs = {
        "Peer: the bare import of prompt_toolkit": (("-c", "import prompt_toolkit; print(1)"), ""),
        "Start to the answer to go, speech": ((*game, "speech"), "Begin"),
        "Start to the answer to go, braille": ((*game, "braille"), "⠆⠛⠔"),
    }
    times: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(STARTS):
        for name, (arguments, answer) in runs.items():
            began = time.perf_counter()
            child = spawn(folder, *arguments)
            if answer:
                child.expect(PROMPT)
                child.send("go\r")
            child.expect(answer or "1")
            times[name].append(time.perf_counter() - began)
            child.close(force=True)
    (name, bare), *ours = ((name, median(taken)) for name, taken in times.items())
    report(name, bare * 1000, "ms")
    for name, taken in ours:
        report(f"{name}, {taken * 1000:.0f} ms", taken / bare, "times the peer", at_most=1.45)


def open_table(folder: Path, rack: tuple[str, ...]) -> Table:
    header = begin_header(GAME, Setup(BOX, rack), 1)
    table = Table(header, GameLog.create(folder / "games", header), Random(1))
    table.play(Sit(0, "Player"))
    table.play(Ready(0))
    return table


def answers(folder: Path, mode: str) -> None:
    rng = Random(1)
    tiles = rng.sample(sorted(Counter(BOX).elements()), 72)
    board = building.build(tiles[:60], 1).board
    table = open_table(folder, tuple(tiles))
    # More often than undo can go back, so that the board stays whole.
    for _ in range(UNDO_DEPTH + 1):
        laid = tuple(table.view(0).hand.board)
        table.play(moves.Arrange(0, lift=laid, put=tuple(board.items())))
    table.close()
    words = vocabulary.all_words([*tiles[60:], "e", "a"], "common")
    # With sounds on, speech waits on purpose until the earcon has ended.
    settings.save(folder / "settings.json", settings.Settings(sounds=False))
    child = spawn(folder, "-m", "dotwords", "resume", "--mode", mode)
    child.expect(PROMPT)
    times: list[float] = []
    while len(times) < COMMANDS:
        word = rng.choice(words)
        for line in (rng.choice(READING), f"places {word}", "1", "undo", "redo", "undo"):
            child.send(line)
            child.expect_exact(line[-1])
            time.sleep(0.005)  # People do not press Enter in the same instant.
            began = time.perf_counter()
            child.send("\r")
            child.expect(PROMPT)
            times.append((time.perf_counter() - began) * 1000)
    process = psutil.Process(child.pid)
    memory = sum(p.memory_info().rss for p in (process, *process.children(recursive=True)))
    child.close(force=True)
    what = f"Enter to the next prompt, {len(board)} tiles down, {mode}"
    report(f"{what}, median", median(times), "ms")
    report(f"{what}, 99 in 100", percentile(times, 0.99), "ms", at_most=20)
    report(f"Memory after {len(times)} commands, {mode}", memory / 1e6, "MB", at_most=100)


def peak_memory(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(what: str, usual: int, prepare: Callable[[Path, int], Callable[[], object]]) -> None:
    """The two sizes take turns, and each keeps its best time."""
    with tempfile.TemporaryDirectory() as folder:
        jobs = [prepare(Path(folder, str(size)), size) for size in (usual, 10 * usual)]
        turns = [[timeit.timeit(job, number=1) for job in jobs] for _ in range(15)]
        time_1, time_10 = map(min, zip(*turns, strict=True))
        memory_1, memory_10 = map(peak_memory, jobs)
    sizes = f"{what}, {usual} and {10 * usual}"
    spent = f"{time_1 * 1000:.0f} and {time_10 * 1000:.0f} ms"
    report(f"{sizes}, {spent}", time_10 / time_1, "times the time", at_most=11)
    report(sizes, memory_10 / memory_1, "times the memory", at_most=11)


def long_log(folder: Path, size: int) -> Callable[[], object]:
    board = building.build(sorted("aaeeeiodglnprsstttu")).board
    table = open_table(folder, (*board.values(), "q"))
    for _ in range(size // 2):
        table.play(moves.Arrange(0, put=tuple(board.items())))
        table.play(moves.Undo(0))
    table.close()
    assert table.log
    return lambda: Table.resume(table.log.path).close()


def many_games(folder: Path, size: int) -> Callable[[], object]:
    table = open_table(folder, ())
    table.play(moves.Stop(0))
    table.close()
    assert table.log
    for number in range(2, size + 1):
        (folder / f"games/{number:05}-lock.jsonl").write_bytes(table.log.path.read_bytes())
    return lambda: Records(table.game, folder / "games", is_hosted=False).listed(table, 0)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        start_up(Path(folder, "starts"))
        for mode in ("speech", "braille", "screen"):
            answers(Path(folder, mode), mode)
    waits = [earcons.length(name) * 1000 for name in ("placed", "lifted", "refused")]
    report(
        "With sounds on, the answer to a move also waits for its earcon, up to", max(waits), "ms"
    )
    growth("Resuming a log of moves", 200, long_log)
    growth("Personal bests from saved games", 200, many_games)


if __name__ == "__main__":
    main()
