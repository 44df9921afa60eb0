"""Every kind of moment at which a line can be typed, reached as a person would reach it."""

import os
from contextlib import asynccontextmanager
from pathlib import Path

from dotwords.activities.learn import drill
from dotwords.activities.play import lock, logic
from dotwords.conversation.option import defaults
from dotwords.school.lessons import shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.students import roll
from dotwords.store.home import default_home
from dotwords.store.settings import Settings

from support.consoles import doing
from support.games.logic import AUTHOR_FILE
from support.teaching import DATA

_LOCK = defaults(lock.lock.options) | {
    "rack": "a e i n p r t ing st th",
    "untimed": True,
    "seed": 1,
}
_PUZZLE = defaults(logic.puzzle.options)
_MATCH = defaults(logic.logic.options) | {"seed": 1, "players": 2}
_DRILL = defaults(drill.read.options) | {"seed": 1}
_LETTERS = list("abcdefghiklmnprs")
_WITH_T = _PUZZLE | {"file": str(DATA / "phrases-puzzle.txt")}

SITUATIONS = {
    "lock lobby": ("lock", _LOCK, []),
    "lock": ("lock", _LOCK, ["go", "string"]),
    "lock, choosing a place": (
        "lock",
        _LOCK | {"rack": "g r a p e b o x r e"},
        ["go", "grape", "boxer"],
    ),
    "lock, asked to finish": ("lock", _LOCK, ["go", "string", "done"]),
    "lock, lifting": ("lock", _LOCK, ["go", "string", "put p at 2 1", "done", "yes"]),
    "lock result": ("lock", _LOCK, ["go", "string", "done", "yes"]),
    "logic letters": ("logic", _MATCH, ["a"]),
    "logic clues": ("logic", _MATCH, _LETTERS),
    "logic starters": ("logic", _MATCH, ["auto"]),
    "plain match": ("logic", _MATCH, [*_LETTERS, "auto", "give a 1 1", "give a 1 1", "b 1 2"]),
    "puzzle": ("puzzle", _PUZZLE | {"file": str(AUTHOR_FILE)}, ["m 3 1"]),
    "puzzle with t": ("puzzle", _WITH_T, ["t 2 1"]),
    "puzzle, after a refusal": ("puzzle", _WITH_T, ["t 2 1", "g 1 2"]),
    "menu": ("menu", {}, []),
    "deleting": ("student delete", {"name": "Mia"}, []),
    "changing a student": ("student change", {"name": "Mia"}, []),
    "naming a student": ("student change", {"name": "Mia"}, ["name"]),
    "word drill": ("drill words", _DRILL | {"lesson": "Chips"}, []),
    "spelling drill": ("drill spell", _DRILL | {"lesson": "Chips"}, []),
    "sign drill": ("drill read", _DRILL | {"signs": ("ch",)}, []),
}


@asynccontextmanager
async def situation(name, folder, settings=None):
    """A desk at that moment, with a data folder of its own."""
    os.environ["DOTWORDS_HOME"] = str(folder)  # The tests' own fixture puts it back.
    roll.add(default_home(), "Mia", Settings(), ())
    shelf.add(default_home(), Lesson("Chips", ("chip",)))
    activity, given, lines = SITUATIONS[name]
    async with doing(activity, settings, **given) as desk:
        for line in lines:
            await desk.send(line)
        yield desk


def stored_in(folder):
    """Every file but the clock's, which changes by itself."""
    paths = (it for it in Path(folder).rglob("*") if it.is_file() and it.suffix != ".time")
    return {path: path.read_bytes() for path in paths}
