"""Runs the real program, as a script or a person would."""

import os
import subprocess
import sys
from pathlib import Path

DOTWORDS = (sys.executable, "-m", "dotwords")
_PATHS = (Path(__file__).with_name("luck"), Path(__file__).parents[2] / "src")
_SAME_LUCK = {"PYTHONPATH": os.pathsep.join(map(str, _PATHS))}


def run(*arguments, typed="", **environment):
    """`typed` is the piped input: text, bytes, or a list of lines."""
    if isinstance(typed, list | tuple):
        typed = "".join(f"{line}\n" for line in typed)
    done = subprocess.run(
        [*DOTWORDS, *map(str, arguments)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env={**os.environ, **_SAME_LUCK, **environment},
        timeout=120,
    )
    done.stdout = done.stdout.decode().replace("\r\n", "\n")
    done.stderr = done.stderr.decode().replace("\r\n", "\n")
    return done


def refusal(*arguments, typed=""):
    """The one sentence with which bad input is refused."""
    done = run(*arguments, typed=typed)
    assert done.returncode == 2, (done.stdout, done.stderr)
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr.strip()
