"""Runs a teacher's command, and reads what it wrote."""

import json
import re
from pathlib import Path

from support.running import run

DATA = Path(__file__).parents[1] / "data"
LISTS = DATA / "word-lists"
TWELVE = "strong contractions, ch sh th ed er st ing"


def read_warnings(done):
    """Returns standard error, without the line in which piped paper names its signs."""
    return re.sub("(?m)^Signs: .*\n", "", done.stderr)


def said(*arguments, typed=""):
    done = run(*arguments, typed=typed)
    assert (done.returncode, read_warnings(done)) == (0, "")
    return done.stdout


def as_json(*arguments, typed=""):
    return [json.loads(line) for line in said(*arguments, "--json", typed=typed).splitlines()]
