"""The menu of students, and of what can be done for each."""

from contextlib import suppress
from functools import partial

from dotwords.conversation.activity import activity, entries_for, start
from dotwords.conversation.option import Values
from dotwords.conversation.person import Action, Back, Person
from dotwords.school import students
from dotwords.school.students import Student


@activity(is_about_student=True)
async def menu(person: Person, _: Values) -> None:
    def entries() -> list[tuple[str, Action]]:
        present = students.roll(person.root).students
        each = [(student.name, partial(_about, person, student)) for student in present]
        return [*entries_for(person, {"add": "student add", "import": "student import"}), *each]

    roll = students.roll(person.root)
    for sentence in (*roll.faults, *roll.notes):
        person.tell(sentence)
    await person.menu("Students, or back.", entries)


async def _about(person: Person, student: Student) -> None:
    with person.answering_refusals():  # A student with damaged settings can still be deleted.
        await start(person, "student show", name=student.name)
    parts = ("change", "export", "delete", "assign", "observe")
    # The student is known by their folder, since their name can be changed here.
    while names := [s.name for s in students.roll(person.root).students if s.home == student.home]:
        labels = (*parts[:3], "assign homework", "observe work on paper")
        part = parts[await person.choose("Choose, or back.", labels)]
        with suppress(Back), person.answering_refusals():
            await start(person, f"student {part}", name=names[0])
