"""Times `dotwords report` on thousands of real-sized game logs, for one student and for a caseload,
and lessons from long lists.

The peer for reports is the plain way to read the same logs: json.loads on every line. Times are
CPU seconds, and those of commands include starting Python.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random
from time import process_time

import psutil

from dotwords.braille.repertoire import Repertoire
from dotwords.braille.signs import cells_of, contractions
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules.box import fit_box
from dotwords.games.lock.rules.state import Setup
from dotwords.school.students import roll
from dotwords.school.students.goals import parse_goal
from dotwords.store.gamelog import GameLog, Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Mark, Ready, Sit
from dotwords.table.engine.table import Table, begin_header
from dotwords.words import lexicon

GAMES = 2000
TARGET_SECONDS = 2.0
STUDENTS = 30
CASELOAD_SECONDS = 10.0
MOST_GROWTH = 12  # For ten times the input.
MOVES_A_GAME = 40
TRIALS_A_GAME = 10
DISTINCT_GAMES = 10
TRACED = (
    "import sys, tracemalloc; from dotwords.cli.main import main; tracemalloc.start(); "
    "main(sys.argv[1:]); print(tracemalloc.get_traced_memory()[1], file=sys.stderr)"
)
FIRST_DAY = date(2020, 1, 1)


def played_log(folder, rng):
    """A whole game by the computer player, with a student's trials among its moves."""
    header = begin_header(GAME, Setup(fit_box(Repertoire()), proper_ueb=True), 1)
    table = Table(header, GameLog.create(folder, header), rng)
    table.play(Sit(0, "Mia"))
    table.play(Ready(0))
    for number in range(MOVES_A_GAME):
        if move := GAME.think(table.view(0), "medium", number):
            table.play(move)
        if number < TRIALS_A_GAME:
            sign = rng.choice(contractions())
            # Only an answer in cells counts toward a goal, and so takes the report's whole path.
            trial = Trial(str(FIRST_DAY), sign, "write", rng.random() < 0.8, typed=cells_of(sign))
            table.play(Mark(), trials=[trial])
    table.close()
    return table.log.path.read_bytes()


def add_student(root, games, logs, name=None):
    goals = (parse_goal("80% in 4 of 5"), parse_goal("writing ch sh th, 90% in 3 of 4"))
    student = roll.add(root, name or f"S{games}", Settings(), goals)
    student.home.games.mkdir()
    for number in range(games):
        day = str(FIRST_DAY + timedelta(days=number // 4)).encode()
        data = logs[number % len(logs)].replace(str(FIRST_DAY).encode(), day)
        data = re.sub(rb'"id":"\w+"', b'"id":"%024x"' % number, data)  # Or they would be copies.
        (student.home.games / f"{number + 1:05}-lock.jsonl").write_bytes(data)
    return student


def run(root, *arguments):
    environment = {**os.environ, "DOTWORDS_HOME": str(root.path)}
    done = subprocess.run(
        [sys.executable, *arguments], input=b"", capture_output=True, env=environment, check=True
    )
    for lesson in root.path.glob("lessons/*"):
        lesson.unlink()
    return done


def timed(root, *arguments, runs=3):
    """The least of several runs, and what the last wrote."""
    times = []
    for _ in range(runs):
        before = children_seconds()
        done = run(root, "-m", "dotwords", *arguments)
        times.append(children_seconds() - before)
    return min(times), done.stdout.decode()


def peak_bytes(root, *arguments):
    return int(run(root, "-c", TRACED, *arguments).stderr)


def children_seconds():
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def plain_count(student):
    began = process_time()
    lines = (line for log in student.home.games.iterdir() for line in log.read_bytes().splitlines())
    trials = sum(len(json.loads(line).get("trials", ())) for line in lines)
    return process_time() - began, trials


def verdict(is_met):
    return "met" if is_met else "missed"


def reports(root, logs):
    few, many = add_student(root, GAMES // 10, logs), add_student(root, GAMES, logs)
    peer, trials = plain_count(many)
    print(f"Peer, json.loads alone on {GAMES} games: {peer:.2f} s")
    for form in ("text", "csv", "html"):
        short, _ = timed(root, "report", few.name, "--format", form)
        long, written = timed(root, "report", many.name, "--format", form)
        assert written.count("\n") == trials + 1 if form == "csv" else f"{trials} trials" in written
        print(
            f"Report as {form}, {GAMES} games: {long:.2f} s, "
            f"target {TARGET_SECONDS:g} s, {verdict(long < TARGET_SECONDS)}"
        )
        growth(f"Report as {form}, time", short, long)
    growth("Report, memory", *(peak_bytes(root, "report", one.name) for one in (few, many)))


def caseload(root, logs):
    times, everyone = [], []
    for size in (STUDENTS // 10, STUDENTS):
        everyone += [add_student(root, GAMES, logs, f"P{n}") for n in range(len(everyone), size)]
        seconds, written = timed(root, "report", "--all", "--json", runs=2)
        times.append(seconds)
    peers, trials = zip(*map(plain_count, everyone), strict=True)
    assert tuple(json.loads(line)["trials"] for line in written.splitlines()) == trials
    print(f"Peer, json.loads alone on {STUDENTS} students of {GAMES} games: {sum(peers):.2f} s")
    print(
        f"Report on all {STUDENTS} students: {seconds:.2f} s, "
        f"target {CASELOAD_SECONDS:g} s, {verdict(seconds < CASELOAD_SECONDS)}"
    )
    growth("Report on all, time", *times)


def word_lists(root):
    words = Random(0).sample(lexicon.words("common"), 1000)
    times, peaks = [], []
    for size in (100, 1000):
        path = root.path / f"{size}.csv"
        rows = (f"{n},{word},Say {word} now.\n" for n, word in enumerate(words[:size], 1))
        path.write_text("No.,Word,Sentence\n" + "".join(rows), encoding="utf-8")
        command = ("lesson", "new", "List", "--words", str(path), "--json")
        seconds, written = timed(root, *command)
        peaks.append(peak_bytes(root, *command))
        assert json.loads(written)["words"] == words[:size]
        print(f"Lesson of {size} words, every round proved: {seconds:.2f} s")
        times.append(seconds)
    growth("Lesson, time", *times)
    growth("Lesson, memory", *peaks)


def growth(what, short, long):
    print(
        f"{what}, ten times the input: {long / short:.1f} times as much, "
        f"target {MOST_GROWTH}, {verdict(long / short <= MOST_GROWTH)}"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        root = Home(Path(folder) / "one")
        logs = [played_log(root.games, Random(seed)) for seed in range(DISTINCT_GAMES)]
        print(f"A log has {sum(map(len, logs)) // len(logs)} bytes and {TRIALS_A_GAME} trials.")
        reports(root, logs)
        caseload(Home(Path(folder) / "all"), logs)
        word_lists(root)


if __name__ == "__main__":
    main()
