"""Plays Lock Letters' computer players against each other and against a simulated child, and
times commands in a real game while seven of them think.

The child is a model, not a measurement: see tests/support/simulation.py.
"""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from dotwords.games.lock.rules.rules import deal_size

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.games.simulation import CHILD, play_game, share_won

FIRST_SEED = 10_000  # The levels were tuned on seeds below 200. Never tune on these.
GAMES = 100
SLOW_GAMES = 50
CROWDED_GAMES = 2
RACK = "a a e e i o d g l n p r s t ch en er ing st th"
# Each command, and words that only its answer has.
COMMANDS = {
    "string": "string across",
    "rain": "rain down",
    "score": " points",
    "words": "words:",
    "take rain": "rain lifted",
    "take string": "string lifted",
}
TYPING_SECONDS = 15


def verdict(is_met):
    return "met" if is_met else "missed"


def outcome(players, seed):
    """For the first seat: its share of the win, its forced draws, and its rack's growth."""
    played = play_game(players, seed)
    racks = [len(view.hand.rack) for _, view, _ in played.moves if view.seat == 0]
    growth = max(0, max(racks) - deal_size(len(players)))
    return share_won([played]), len(played.locks_against(0)), growth


def match(pool, players, games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    wins, draws, growth = zip(*pool.map(partial(outcome, players), seeds), strict=True)
    return mean(wins), draws, max(growth)


def strength(pool):
    for better, worse, games in (
        ("medium", "easy", GAMES),
        ("hard", "medium", SLOW_GAMES),
        ("expert", "hard", SLOW_GAMES),
    ):
        won = match(pool, [better, worse], games)[0]
        print(
            f"{better.title()} beats {worse} in {won:.0%} of {games} ten-minute games. "
            f"Target 80%: {verdict(won >= 0.8)}."
        )
    won = match(pool, [CHILD, "easy"], 2 * GAMES)[0]
    print(
        f"A child playing one word in 40 seconds beats easy in {won:.0%} of {2 * GAMES} games. "
        f"Target 40% to 60%: {verdict(0.4 <= won <= 0.6)}."
    )


def forced_draws(pool):
    for level, bots, games in (
        ("easy", 7, 10),
        ("medium", 7, 6),
        ("hard", 7, CROWDED_GAMES),
        ("expert", 7, CROWDED_GAMES),
        ("expert", 1, 10),
    ):
        _, draws, growth = match(pool, [CHILD, *[level] * bots], games)
        print(
            f"The child against {bots} {level}, {games} games: {mean(draws):.1f} forced draws a "
            f"game, at most {max(draws)}. The rack was at most {growth} larger than the deal. "
            f"Target 3: {verdict(growth <= 3)}."
        )


def answer_times(bots):
    """Milliseconds from each typed line to its answer, through pipes, by the wall clock."""
    flags = ["--bots", str(bots), "--level", "hard", "--minutes", "0.5", "--rack", RACK]
    with (
        TemporaryDirectory() as home,
        subprocess.Popen(
            [sys.executable, "-m", "dotwords", "lock", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "DOTWORDS_HOME": home},
        ) as game,
    ):

        def ask(line, expected):
            began = perf_counter()
            print(line, file=game.stdin, flush=True)
            if not any(expected in answer for answer in game.stdout):
                raise SystemExit(f"No answer to {line}.")
            return 1000 * (perf_counter() - began)

        ask("go", "Begin.")
        times, end = [], perf_counter() + TYPING_SECONDS
        for line in cycle(COMMANDS):
            if perf_counter() > end:
                break
            times.append(ask(line, COMMANDS[line]))
            sleep(0.02)
        game.communicate()
    return sorted(times)


def responsiveness():
    busy, alone = answer_times(7), answer_times(0)
    slow, slow_alone = (times[int(0.99 * len(times))] for times in (busy, alone))
    print(
        f"{len(busy)} commands with seven hard opponents: median {median(busy):.1f} ms, 99 in 100 "
        f"within {slow:.0f} ms. Alone: {median(alone):.1f} ms and {slow_alone:.0f} ms. "
        f"Target 50 ms: {verdict(slow <= 50)}."
    )


def main():
    responsiveness()
    with ProcessPoolExecutor(2) as pool:
        strength(pool)
        forced_draws(pool)


if __name__ == "__main__":
    main()
