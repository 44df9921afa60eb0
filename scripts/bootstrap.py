"""Makes the project's virtual environment, with nothing but Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"


def python_in(environment: Path) -> str:
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def ready_python(extra: str = "") -> str:
    """The environment's Python. It is set up again if the dependencies or the folder change."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Dotwords needs Python 3.11 or later, from python.org.")
    python = python_in(ENVIRONMENT)
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"ready-{extra or 'play'}"
    if Path(python).exists() and stamp.exists() and stamp.read_text() == state:
        return python
    print("Setting up Dotwords. This takes about a minute, once.", file=sys.stderr, flush=True)
    if not Path(python).exists() or _fails([python, "-m", "pip", "--version"]):
        _must(
            [sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)],
            "Move Dotwords to a folder that you can write to; on Debian or Ubuntu, also "
            "install python3-venv.",
        )
    target = f".[{extra}]" if extra else "."
    _must(
        [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target],
        "Check the internet connection, and try again.",
    )
    stamp.write_text(state)
    return python


def _fails(command: "list[str]") -> str:
    """The last thing that a failing command said. Progress bars would flood a screen reader."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    said = (done.stdout + done.stderr).strip().splitlines() or ["no reason given"]
    return said[-1] if done.returncode else ""


def _must(command: "list[str]", remedy: str) -> None:
    if cause := _fails(command):
        sys.exit(f"Set-up failed: {cause}\n{remedy}")
