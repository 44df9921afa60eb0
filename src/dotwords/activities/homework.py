"""A child's side of homework: opening her teacher's file, doing the lessons, and handing in."""

from datetime import date

from dotwords.activities.identity import become
from dotwords.activities.teacher import delivery
from dotwords.conversation.activity import activity, start
from dotwords.conversation.option import FILE, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school import homework, students, transfer
from dotwords.store import settings as stored


def label(person: Person) -> str:
    """The first entry of her menu, or "" if she has no homework."""
    student = students.at(person.home)
    to_do = [it.lesson for it in student.homework.lessons if not homework.is_done(student, it)]
    if not student.homework.lessons:
        return ""
    return (
        f"Homework, {to_do[0] if len(to_do) == 1 else f'{len(to_do)} lessons' if to_do else 'done'}"
    )


@activity()
async def do(person: Person, _: Values) -> None:
    student = _student(person)
    assigned = student.homework.lessons
    if not assigned:
        raise UserError("You have no homework.")
    to_do = [it for it in assigned if not homework.is_done(student, it)] or assigned
    name = await person.pick("Which lesson?", [(it.lesson, it.lesson) for it in to_do])
    await start(person, "lesson learn", name=name)


@activity(
    Option(
        "file",
        "from your teacher",
        FILE,
        question="Which file is from your teacher?",
        is_required=True,
    )
)
async def open_file(person: Person, values: Values) -> None:
    bundle = transfer.read(values.file)
    if student := transfer.namesake(person.root, bundle):
        student = transfer.merge(person.root, student, bundle).student
        if not bundle.is_handed_in and bundle.homework.revision >= student.homework.revision:
            # What she knows is her teacher's to say. How she reads belongs to this device.
            new = bundle.settings
            own = replace(
                student.settings(), known=new.known, letters=new.letters, teaching=new.teaching
            )
            stored.save(student.home.settings, own)
            students.save(replace(student, goals=bundle.goals))
    else:
        student = transfer.enrol(person.root, bundle)
    homework.set_usual_player(person.root, student.name)
    become(person, student.name)
    person.tell(
        f"Hello, {student.name}.{'' if student.homework.lessons else ' You have no homework.'}"
    )


@activity(delivery.OUT)
async def hand_in(person: Person, values: Values) -> None:
    student = _student(person)
    data = transfer.packed(student, is_handed_in=True)
    delivery.deliver(person, data, values.out, f"{student.name} handed in {date.today()}", ".json")
    if not delivery.is_piped(person, values.out):
        person.tell("Give that file to your teacher.")


def _student(person: Person) -> students.Student:
    if not person.student:
        become(person, homework.usual_player(person.root))
    if not person.student:
        raise UserError("First open your teacher's file: choose Learn, then Open homework.")
    return students.at(person.home)
