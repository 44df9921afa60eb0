"""Lets a teacher try a lesson as a child will meet it, in a folder that is then thrown away."""

from contextlib import suppress
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from dotwords.activities.common.identity import become
from dotwords.activities.common.teaching import find_taught
from dotwords.conversation.activity import start
from dotwords.conversation.person import Back, Person, Quit
from dotwords.records import replace
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.students import homework, roll
from dotwords.store.home import Home
from dotwords.store.settings import Settings

_SIGNS = ("known", "letters", "teaching", "contracted")


async def try_lesson(person: Person, lesson: Lesson, name: str, *, in_her_mode: bool) -> None:
    """Plays the lesson in that student's signs, or with no name in the lesson's own."""
    student = find_taught(person, name) if name else None
    hers = student.settings() if student else Settings(known=lesson.signs)
    own = replace(person.settings, **{it: getattr(hers, it) for it in _SIGNS})
    root, parting, overrides = person.root, person.parting, person.overrides
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Home(Path(folder))
        settings = hers if student and in_her_mode else own
        copy = roll.add(scratch, "Trying it", settings, student.goals if student else ())
        if student and student.home.drills.is_dir():  # Her opening test depends on them.
            copytree(student.home.drills, copy.home.drills)
        homework.assign(scratch, copy, [lesson], afresh=True)
        person.tell("Nothing is recorded. Type quit to stop.")
        person.root, person.parting, person.overrides = scratch, "", {}
        try:
            become(person, copy.home)
            with suppress(Back, Quit):
                await start(person, "lesson learn", name=lesson.name)
            person.take_waiting()
        finally:
            person.root, person.parting, person.overrides = root, parting, overrides
            become(person, "")
    person.tell(f"You tried {lesson.name}. Nothing was recorded.")
