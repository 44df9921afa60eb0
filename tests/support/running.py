"""Runs the real program, as a script or a person would."""

import os
import subprocess
import sys
from pathlib import Path

from support import forking

_PATIENCE = 120
DOTWORDS = (sys.executable, "-m", "dotwords")
_PATHS = (Path(__file__).with_name("luck"), Path(__file__).parents[2] / "src")
_SAME_LUCK = {"PYTHONPATH": os.pathsep.join(map(str, _PATHS))}


def run(*arguments, typed="", **environment):
    """`typed` is the piped input: text, bytes, or a list of lines."""
    if isinstance(typed, list | tuple):
        typed = "".join(f"{line}\n" for line in typed)
    typed, words = typed if isinstance(typed, bytes) else typed.encode(), [*map(str, arguments)]
    variables = {**os.environ, **_SAME_LUCK, **environment}
    if sys.platform == "linux" and not environment:
        done = forking.run(words, typed, variables, _PATIENCE)
    else:
        command = [*DOTWORDS, *words]
        done = subprocess.run(
            command, input=typed, capture_output=True, env=variables, timeout=_PATIENCE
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
