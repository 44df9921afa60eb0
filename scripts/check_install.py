"""Installs Dotwords outside the checkout, from a wheel built from the sdist and from a git URL,
and plays it. It needs git and the package index."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT, python_in, ready_python

RACK = "a a e e i o d g l n p r s t ch en er ing st th"
MOVES = "go\nstring\nrain\nthen\npath\ntop\ndone\n"
EVERY_FILE = """
from dotwords.announce.sounds import MEANINGS
from dotwords.devices.earcons import length
assert all(length(name) for name in MEANINGS)
"""


def run(*command: object, **options: object) -> str:
    done = subprocess.run(
        [*map(str, command)], capture_output=True, encoding="utf-8", errors="replace", **options
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def plays(python: str, folder: Path, source: str) -> None:
    run(python, "-m", "pip", "install", source)
    dotwords = Path(python).with_name("dotwords")
    where = {"cwd": folder, "env": {**os.environ, "DOTWORDS_HOME": str(folder / "data")}}
    game = run(dotwords, "lock", "--untimed", "--rack", RACK, input=MOVES, **where)
    if "21 points" not in game:
        sys.exit(f"Installed from {source}, the game went wrong:\n{game}")
    run(dotwords, "puzzle", "--seed", "1", input="hint\n", **where)
    run(dotwords, "lesson", "list", **where)
    run(python, "-c", EVERY_FILE, **where)
    run(python, "-m", "pip", "uninstall", "--yes", "dotwords")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # With no flags, build makes the sdist and then the wheel from it.
        run(ready_python("test"), "-m", "build", "--outdir", folder, ROOT)
        run(sys.executable, "-m", "venv", folder / "environment")
        python = python_in(folder / "environment")
        plays(python, folder, str(next(folder.glob("*.whl"))))
        plays(python, folder, f"git+{ROOT.as_uri()}")
    print("The wheel and the git URL both install and play.")


if __name__ == "__main__":
    main()
