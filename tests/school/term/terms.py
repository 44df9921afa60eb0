"""A term of homework: set on the teacher's device, done on the child's, and handed in."""

import asyncio
import os
import sys
from datetime import date, datetime, timedelta

import pytest

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.activities.common.identity import become, open_folder
from dotwords.conversation.activity import activity_named, start
from dotwords.school.progress.report import make_report, read_subject

from support.consoles import Desk
from support.devices import Device

GOALS = tuple(
    f"{skill} ch sh e i, 80 percent in 2 of 3 sittings"
    for skill in ("reading", "writing", "reading and writing")
)
LESSONS = {"One": "chip\nshed\ncat\n", "Two": "fish\nchop\npen\n"}
TERM = ("One", "Test", "Test", "Two", "Test", "One", "Two", "Test")
_FIRST_DAY = datetime(2025, 9, 1, 16)
_MOST_LINES = 200


class Calendar:
    """Stands in for the clock in all of Dotwords. Each look at it takes a second."""

    def __init__(self, patch):
        activity_named("homework", ACTIVITIES)  # Loads the modules that look at the clock.
        self.now = _FIRST_DAY
        calendar = self

        class Date(date):
            @classmethod
            def today(cls):
                return calendar.now.date()

        class DateTime(datetime):
            @classmethod
            def now(cls, tz=None):
                calendar.now += timedelta(seconds=1)
                return calendar.now

        for module in [it for name, it in sys.modules.items() if name.startswith("dotwords.")]:
            for name, real, fake in (("date", date, Date), ("datetime", datetime, DateTime)):
                if vars(module).get(name) is real:
                    patch.setattr(module, name, fake)

    def turn_to(self, week):
        self.now = _FIRST_DAY + timedelta(weeks=week)


class Term:
    def __init__(self, folder, patch, child):
        patch.setattr(os, "fsync", lambda _: None)  # Waiting for the disk doubles the time.
        self.child, self.calendar = child, Calendar(patch)
        self.teacher, self.home = Device(folder / "teacher"), Device(folder / "child")
        goals = " ".join(f"--goal '{it}'" for it in GOALS)
        self.teacher.run(
            f"student add Ana --mode {child.way.mode} --knows none --teaching 'ch sh e i' {goals}"
        )
        for name, words in LESSONS.items():
            self.teacher.add_lesson(name, words)

    def live(self, tasks=TERM):
        for week, task in enumerate(tasks):
            self.calendar.turn_to(week)
            self.child.wake(week)
            what = "--test" if task == "Test" else f"--lesson {task}"
            self.home.run("homework open", self.teacher.make(f"student assign Ana --clear {what}"))
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("DOTWORDS_HOME", str(self.home.folder))
                asyncio.run(self._sit())
        self.teacher.run("student import --merge", self.home.hand_in("Ana"))
        return self

    def report(self, last=None):
        return make_report(*read_subject(self.teacher.student("Ana"), None, last))

    async def _sit(self):
        """She does her homework, as far as the crossword."""
        desk = Desk()
        desk.has_display = lambda: self.child.way.reads == "touch"
        open_folder(self.home.root)
        become(desk.person, "Ana")
        await desk.begin(start(desk.person, "homework"))
        if "Which lesson?" in desk.heard:
            await desk.hand_in("1")
        for _ in range(_MOST_LINES):
            output = desk.outputs[-1]
            if not desk.is_running or output.scene.kind != "drill":
                break
            await desk.hand_in(self.child.reply(output))
        else:
            pytest.fail(f"The homework never ended: {desk.heard[-500:]}")
        await desk.leave()
