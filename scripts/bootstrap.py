"""Makes the project's virtual environment, with nothing but Python."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_NO_FOLDER = (
    "Check that the disk has room, and that you can write to that folder; on Debian or Ubuntu, "
    "also install python3-venv."
)
_NO_NETWORK = "Check the internet connection, and try again. A school's filter must allow pip."
_NO_BUILD = "A library is not yet built for this Python. Install the 64-bit release before it."


def python_in(environment: Path) -> str:
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def ready_python(extra: str = "") -> str:
    """The environment's Python. It is set up again if the dependencies or the folder change."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Dotwords needs Python 3.11 or later, from python.org.")
    environment = _environment_for(extra)
    python = python_in(environment)
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = environment / f"ready-{extra or 'play'}"
    # The Python that it was made from may since have been removed.
    if stamp.exists() and stamp.read_text() == state and not _failure(python, "-S", "-c", ""):
        return python
    print("Setting up Dotwords. This takes about a minute, once.", file=sys.stderr, flush=True)
    pip = (python, "-m", "pip", "--disable-pip-version-check")
    if _failure(*pip, "--version") and (
        said := _failure(sys.executable, "-m", "venv", "--clear", str(environment))
    ):
        _give_up(said, _NO_FOLDER)
    target = f".[{extra}]" if extra else "."
    if said := _failure(*pip, "install", "--quiet", "--prefer-binary", "-e", target):
        _give_up(said, _remedy_for(said))
    _point_at_source(environment)
    _failure(python, "-m", "compileall", "-q", "src")  # Only for a quicker first start.
    stamp.write_text(state)
    return python


def ready_node() -> str | None:
    """Node.js, once package.json's packages are installed. None if it is not on this computer."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        return None
    stamp, wanted = ROOT / "node_modules" / ".ready", (ROOT / "package.json").read_text()
    if not stamp.exists() or stamp.read_text() != wanted:
        if said := _failure(npm, "install", "--no-audit", "--no-fund"):
            _give_up(said, "Check the internet connection, and try again.")
        stamp.write_text(wanted)
    return node


def _environment_for(extra: str) -> Path:
    """A player's folder on Windows may be in OneDrive, on a read-only share, or too deep.

    Not under AppData, which the Microsoft Store's Python quietly redirects.
    """
    return Path.home() / ".dotwords-python" if os.name == "nt" and not extra else ROOT / ".venv"


def _point_at_source(environment: Path) -> None:
    """pip writes the path in UTF-8, and Python on Windows reads it in the local code page."""
    for pointer in environment.glob("Lib/site-packages/*dotwords*.pth"):
        pointer.write_text(f"import sys; sys.path.append({str(ROOT / 'src')!a})\n", "ascii")


def _failure(*command: str) -> str:
    """What a command said, if it failed. Progress bars would flood a screen reader."""
    try:
        done = subprocess.run(
            command,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        return str(error)
    return ((done.stdout + done.stderr).strip() or "no reason given") if done.returncode else ""


def _remedy_for(said: str) -> str:
    if "OSError" in said and "Connection" not in said:
        return _NO_FOLDER
    return _NO_BUILD if "building wheel" in said.lower() else _NO_NETWORK


def _give_up(said: str, remedy: str) -> None:
    """pip ends with notes about itself, so the last error is the cause."""
    lines = [line.strip() for line in said.splitlines()]
    cause = ([line for line in lines if line.startswith("ERROR")] or lines)[-1]
    sys.exit(f"Set-up failed: {cause.removeprefix('ERROR: ')[:200]}\n{remedy}")
