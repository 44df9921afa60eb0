"""Runs a teacher's command, and reads what it wrote."""

import json
from pathlib import Path

from support.running import run

DATA = Path(__file__).parents[1] / "data"
LISTS = DATA / "word-lists"
TWELVE = "strong contractions, ch sh th ed er st ing"


def said(*arguments, typed=""):
    done = run(*arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def as_json(*arguments, typed=""):
    return [json.loads(line) for line in said(*arguments, "--json", typed=typed).splitlines()]
