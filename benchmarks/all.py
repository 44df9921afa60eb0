"""Prints every figure. Give names, such as `speed`, to run only those."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
NAMES = (
    "speed",
    "listening",
    "builder",
    "opponents",
    "solver",
    "network",
    "fairness",
    "classroom",
    "browser",
    "desk",
    "report",
    "carrying",
    "kills",
    "loads",
)

for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, HERE / f"{name}.py"], check=True)
