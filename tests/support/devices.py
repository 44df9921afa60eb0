"""Several devices in one process, each with a data folder, and the files carried between them."""

import asyncio
import json
import shlex
from pathlib import Path

import pytest

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.activities.common.identity import become, open_folder
from dotwords.cli.main import parse_command
from dotwords.conversation.activity import activity_named
from dotwords.conversation.console import Pipe
from dotwords.errors import UserError
from dotwords.school.progress import evidence
from dotwords.school.students import homework, roll
from dotwords.store.home import Home

from support.consoles import Desk


class Device:
    def __init__(self, folder):
        self.root = Home(folder)
        self.folder = folder

    def run(self, command, *files, typed=(), is_script=True, is_page=False):
        """Runs a command as the program does, and returns all that it said. Raises UserError."""
        name, values = parse_command([*shlex.split(command), *map(str, files)])
        chosen, written = activity_named(name, ACTIVITIES), []
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DOTWORDS_HOME", str(self.folder))
            desk = Desk()
        desk.is_piped = is_script
        desk.person.pipe = None if is_page else Pipe(written.append, written.append, False)

        async def live():
            open_folder(self.root)
            become(desk.person, "")
            if getattr(values, "student", "") and not chosen.is_about_student:
                become(desk.person, values.student)
            await chosen.run(desk.person, values)

        async def sit():
            await desk.begin(live())
            for line in typed:
                assert desk.is_running, f"Nothing asked for {line!r}, after: {desk.heard}"
                await desk.hand_in(str(line))
            await desk.leave()

        asyncio.run(sit())
        return "\n".join([desk.heard, *written]).strip()

    def ask(self, command, *files, typed=(), is_page=False):
        """The same, for a person who can be asked. On a page, nobody can open the folder."""
        return self.run(command, *files, typed=typed, is_script=False, is_page=is_page)

    def refusal(self, command, *files, **how):
        """The sentence that refuses a command, which must have changed nothing."""
        before = self.files()
        with pytest.raises(UserError) as raised:
            self.run(command, *files, **how)
        assert self.files() == before
        return raised.value.for_command_line

    def make(self, command):
        """Runs a command that makes a file, and returns the file."""
        path = self._new_path()
        self.run(command, "--out", path)
        return path

    def add_lesson(self, name, words):
        path = self._new_path().with_suffix(".txt")
        path.write_text(words)
        self.run(f"lesson new '{name}' --words", path)

    def drill(self, name, sign):
        """She reads one sign rightly."""
        self.run(f"drill --student '{name}' --signs {sign} --count 1", typed=[sign])

    def observe(self, name, right=4):
        self.run(f"student observe '{name}' --skill write --signs ch --of 5 --right {right}")

    def hand_in(self, name):
        return self.make(f"homework hand-in --student '{name}'")

    def student(self, name):
        open_folder(self.root)
        return roll.find(self.root, name)

    def names(self):
        return [it.name for it in roll.read(self.root).everyone]

    def signs_tried(self, name):
        """The sign of each trial, observed ones too."""
        student = self.student(name)
        attempts = evidence.collect(student.home, observations=student.observations).attempts
        return sorted(it.trial.sign for it in attempts if not it.is_telling)

    def due(self, name):
        """The words of each lesson that she has still to do."""
        due = homework.list_due(self.student(name))
        return {it.lesson: homework.read_lesson(it).words for it in due}

    def files(self):
        paths = (it for it in self.folder.rglob("*") if it.is_file() and it.name != ".lock")
        return {it.relative_to(self.folder).as_posix(): it.read_bytes() for it in paths}

    def _new_path(self):
        post = self.folder.with_name(f"{self.folder.name}-post")
        post.mkdir(exist_ok=True)
        return post / f"{len(list(post.iterdir()))}.json"


def edited(path: Path, change):
    """Changes a JSON file in place, as a person with an editor might."""
    held = json.loads(path.read_bytes())
    change(held)
    path.write_text(json.dumps(held))
    return path
