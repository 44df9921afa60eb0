"""Kills a real game at a random moment, and sees what a resumed one remembers."""

import os
import subprocess
import time

from dotwords.table.engine.table import Table

from support.running import DOTWORDS

TILES = 200


def kill_at_random(home, rng):
    """Returns how many moves were answered, and how many the resumed game holds."""
    command = [*DOTWORDS, "lock", "--strict", "--rack", "e " * TILES]
    moves = [f"put e at {1 + n // 20} {1 + n % 20}" for n in range(TILES - 1)]
    pipe = subprocess.PIPE
    environment = {**os.environ, "DOTWORDS_HOME": str(home)}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as game:
        game.stdin.write("\n".join(["go", *moves, ""]).encode())
        game.stdin.flush()
        heard = b"".join(game.stdout.readline() for _ in range(rng.randrange(1, 60)))
        time.sleep(rng.random() / 200)
        game.kill()
        heard += game.stdout.read()
    table = Table.resume(max((home / "games").glob("*.jsonl")))
    table.close()
    return heard.count(b" left."), len(table.view(0).hand.board)
