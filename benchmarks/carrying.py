"""Times `report --all` beside the last release, backup and restore, and refusing a large parcel.

The peer is taken from git. Give a commit, or the path of a checkout, to use another. Each release
makes its own students from the same logs. Times are CPU seconds, and include starting Python.
"""

import io
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from datetime import timedelta
from pathlib import Path
from random import Random

from report import DISTINCT_GAMES, FIRST_DAY, TRIALS_A_GAME, children_seconds, played_log

from dotwords.school.carrying.parcel import MAX_BYTES

from reporting import report

ROOT = Path(__file__).parent.parent
LAST_RELEASE = "29d374f"
STUDENTS, FEW, MANY, RUNS = 30, 30, 300, 5
MOST_GROWTH = 12  # For ten times the logs.
NOISE = 1.1
ADD_STUDENTS = f"""from dotwords.cli.main import main
for n in range({STUDENTS}):
    assert not main(["student", "add", f"P{{n}}", "--goal", "80% in 4 of 5"])"""


def find_peer(given, folder):
    if Path(given).is_dir():
        return Path(given).resolve()
    archive = subprocess.run(["git", "archive", given], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return folder


def run(release, home, *arguments, status=0):
    """Returns the time that Python took with that release's source, and all that it wrote."""
    environment = os.environ | {
        "DOTWORDS_HOME": str(home),
        "PYTHONPATH": str(release / "src"),
        "PYTHONPYCACHEPREFIX": str(home.parent / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    before = children_seconds()
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, env=environment
    )
    assert done.returncode == status, done.stderr
    return children_seconds() - before, done.stdout + done.stderr


def make_caseload(release, home, logs, games):
    run(release, home, "-c", ADD_STUDENTS)
    for student in (home / "students").iterdir():
        (student / "games").mkdir(exist_ok=True)
        for number in range(games):
            day = str(FIRST_DAY + timedelta(days=number // 4)).encode()
            data = logs[number % len(logs)].replace(str(FIRST_DAY).encode(), day)
            data = re.sub(rb'"id":"\w+"', b'"id":"%024x"' % number, data)
            (student / "games" / f"{number + 1:05}-lock.jsonl").write_bytes(data)
    return home


def time_report(release, home, games):
    seconds, written = run(release, home, "-m", "dotwords", "report", "--all", "--json")
    trials = [json.loads(line)["trials"] for line in written.splitlines()]
    assert trials == [games * TRIALS_A_GAME] * STUDENTS
    return seconds


def time_carrying(home, games):
    """Returns the least times of a backup, a restore, and a restore that finds nothing new."""
    times = []
    for number in range(2):
        file, empty = (home.with_name(f"{home.name}-{number}{it}") for it in (".json", ""))
        commands = ((home, "backup", "--out"), (empty, "restore"), (empty, "restore"))
        times.append([run(ROOT, at, "-m", "dotwords", *words, file)[0] for at, *words in commands])
    time_report(ROOT, empty, games)
    report(
        f"A backup of {STUDENTS} students with {games} logs each", file.stat().st_size / 1e6, "MB"
    )
    return [min(each) for each in zip(*times, strict=True)]


def time_refusal(home, size):
    with (file := home.with_name("large.json")).open("wb") as large:
        large.truncate(size)
    tries = [run(ROOT, home, "-m", "dotwords", "restore", file, status=2) for _ in range(3)]
    assert all("too large" in written for _, written in tries)
    report(f"Refusing a parcel of {size / 1e6:.0f} MB", min(tries)[0], "s", at_most=1)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        peer = find_peer(sys.argv[1] if sys.argv[1:] else LAST_RELEASE, folder / "peer")
        logs = [played_log(folder / "logs", Random(seed)) for seed in range(DISTINCT_GAMES)]
        old = make_caseload(peer, folder / "old", logs, MANY)
        few, many = (make_caseload(ROOT, folder / str(it), logs, it) for it in (FEW, MANY))
        cards = (next(it.glob("students/*/student.json")).read_text() for it in (old, many))
        print("Student formats, the peer's and ours:", *(json.loads(it)["format"] for it in cards))

        pairs = [(time_report(peer, old, MANY), time_report(ROOT, many, MANY)) for _ in range(RUNS)]
        theirs, ours = (min(each) for each in zip(*pairs, strict=True))
        report(
            f"Peer: the last release's report on {STUDENTS} students of {MANY} logs", theirs, "s"
        )
        report("The same report now", ours, "s")
        report("Ours as a share of the peer", ours / theirs, "", at_most=NOISE)

        kinds = ("Backup", "Restore", "Restore again")
        times = zip(kinds, time_carrying(few, FEW), time_carrying(many, MANY), strict=True)
        for kind, short, long in times:
            report(f"{kind}, {FEW} logs each", short, "s")
            report(f"{kind}, {MANY} logs each", long, "s")
            report(f"{kind}, ten times the logs", long / short, "times", at_most=MOST_GROWTH)
        for size in (MAX_BYTES + 1, 10 * MAX_BYTES):
            time_refusal(few, size)


if __name__ == "__main__":
    main()
