"""Prints the answers to each command of /work/commands.json. It runs natively and in Pyodide."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path

from dotwords.activities.common.identity import become
from dotwords.cli.main import RIGHTS, parse_command
from dotwords.conversation.activity import activity_named
from dotwords.conversation.console import Console, Leave, Pipe
from dotwords.conversation.person import Person
from dotwords.conversation.thinker import Thinker
from dotwords.store.home import default_home


class Script(Console):
    is_piped = True

    def __init__(self, lines):
        self.lines = lines

    def show(self, output):
        print(ascii(output.speech), ascii([page.cells for page in output.pages]))

    async def read(self):
        if not self.lines:
            raise Leave
        return self.lines.pop(0)


async def answer_all():
    for words, typed in json.loads(Path("commands.json").read_text()):
        name, values = parse_command(words)
        chosen = activity_named(name, RIGHTS.activities)
        person = Person(Script(typed), default_home(), Thinker(), RIGHTS)
        person.overrides = {"mode": "both", "cells": 20}
        person.pipe = Pipe(lambda data: print(ascii(data)), print, True)
        is_theirs = not chosen.is_about_student
        become(person, getattr(values, "student", "") if is_theirs else "")
        with suppress(Leave):
            await chosen.run(person, values)
        person.flush()
        await person.thinker.close()


if sys.platform != "emscripten":
    asyncio.run(answer_all())
