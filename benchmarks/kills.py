"""Kills a real game at 200 random moments, and counts the answered moves that were lost."""

import sys
import tempfile
from pathlib import Path
from random import Random

from reporting import report

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from support.killing import kill_at_random

KILLS = 200


def main() -> None:
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder:
        games = [kill_at_random(Path(folder, str(n)), rng) for n in range(KILLS)]
    lost = sum(max(0, answered - kept) for answered, kept in games)
    answered = sum(answered for answered, _ in games)
    report(f"Lost in {KILLS} kills, of {answered} answered moves", lost, "", at_most=0)


if __name__ == "__main__":
    main()
