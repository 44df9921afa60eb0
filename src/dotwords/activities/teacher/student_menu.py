"""The menu of students, and of what can be done for each."""

from contextlib import suppress
from functools import partial

from dotwords.conversation.activity import activity, entries_for, start
from dotwords.conversation.option import Values
from dotwords.conversation.person import Action, Back, Person
from dotwords.conversation.question import Label
from dotwords.school.students import roll
from dotwords.school.students.student import Student

_AGAIN, _AS_LINK = "send the homework again", "give the homework as a link"
_GIVEN: dict[str, dict[str, object]] = {
    _AGAIN: {"lesson": [], "out": "."},
    _AS_LINK: {"lesson": [], "link": True},
}
_PARTS = {
    Label("change", only_opens=True): "change",
    "export": "export",
    Label("delete", only_opens=True): "delete",
    Label("assign homework", only_opens=True): "assign",
    Label("observe work on paper", only_opens=True): "observe",
    "undo my last change": "undo",
    _AGAIN: "assign",
    _AS_LINK: "assign",
}


@activity(is_about_student=True)
async def menu(person: Person, _: Values) -> None:
    def entries() -> list[tuple[str, Action]]:
        present = roll.read(person.root).students
        each = [(student.name, partial(_open_student, person, student)) for student in present]
        return [*entries_for(person, {"add": "student add", "import": "student import"}), *each]

    present = roll.read(person.root)
    for sentence in (*present.faults, *present.notes):
        person.tell(sentence)
    await person.menu("Students, or back.", entries)


async def _open_student(person: Person, student: Student) -> None:
    with person.answering_refusals():  # A student with damaged settings can still be deleted.
        await start(person, "student show", name=student.name)
    # The student is known by their folder, since their name can be changed here.
    while names := [s.name for s in roll.read(person.root).students if s.home == student.home]:
        label = list(_PARTS)[await person.choose("Choose, or back.", list(_PARTS))]
        with suppress(Back), person.answering_refusals():
            await start(person, f"student {_PARTS[label]}", name=names[0], **_GIVEN.get(label, {}))
