"""Sets a student's homework, carries them to another device, and takes their work back."""

from dotwords.activities.teacher import delivery
from dotwords.activities.teacher.student import describe, homework_of
from dotwords.activities.teaching import STUDENT_NAME, ask_lesson
from dotwords.announce.announcement import count, join, say
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, Kind, Option, Values, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school import homework, lessons, students, transfer
from dotwords.school.students import Student


@activity(
    STUDENT_NAME,
    Option("--lesson", "a lesson to set", Kind("NAME"), question=ask_lesson, is_list=True),
    switch("--clear", "take away the homework that was set before"),
    replace(delivery.OUT, help="also export the student, to this file or folder", question=""),
    is_about_student=True,
)
async def assign(person: Person, values: Values) -> None:
    student = students.find(person.root, values.name)
    if not values.lesson and not values.clear:
        raise UserError("Name the homework with --lesson; lesson list names them.")
    chosen = [_on_the_shelf(person, name) for name in values.lesson]
    for lesson in chosen:
        if not lesson.words_for(student.settings()):
            raise UserError(f"Every word of {lesson.name} has a letter that {student.name} lacks.")
    student = homework.assign(student, [it.name for it in chosen], afresh=values.clear)
    person.tell(
        join([say("{name}.", name=student.name), homework_of(student) or say("No homework.")])
    )
    if values.out:
        _export(person, student, values.out)
    elif values.from_menu and await person.confirm("Make the file to send home?"):
        await export.start(person, name=student.name)


@activity(STUDENT_NAME, delivery.OUT, is_about_student=True)
async def export(person: Person, values: Values) -> None:
    _export(person, students.find(person.root, values.name), values.out)


@activity(
    Option(
        "file",
        "from student export, or handed in",
        FILE,
        question="Which student file?",
        is_required=True,
    ),
    Option("--name", "another name for them", Kind("NAME"), ""),
    switch("--merge", "add the file's work to the student of that name"),
    is_about_student=True,
)
async def take_in(person: Person, values: Values) -> None:
    bundle = transfer.read(values.file)
    bundle = replace(bundle, name=values.name or bundle.name)
    may_be_renamed = not values.name and (values.merge or values.from_menu)
    here = transfer.namesake(person.root, bundle if may_be_renamed else replace(bundle, code=""))
    if here and values.from_menu:
        if await person.choose(
            f"{here.name} is here already.", ("add this work", "another student")
        ):
            here, bundle = None, replace(bundle, name=await person.ask_text("Under what name?"))
    elif here and not values.merge:
        raise UserError(
            f"There is already a student called {here.name}; "
            "add this work to theirs with --merge, or use another name with --name."
        )
    if not here:
        person.tell(join([say("Added"), describe(transfer.enrol(person.root, bundle))]))
        return
    merged = transfer.merge(person.root, here, bundle)
    counts = {"trial": merged.trials, "finished game": merged.games}
    added = " and ".join(count(n, noun) for noun, n in counts.items() if n)
    told = say(
        "Added {added} to {name}." if added else "No new trials or games for {name}.",
        added=added,
        name=here.name,
    )
    person.tell(join([told, homework_of(merged.student)]))


def _on_the_shelf(person: Person, name: str) -> lessons.Lesson:
    if kept := lessons.named(person.root, name):
        return kept.lesson
    lesson = lessons.find(person.root, name).lesson
    raise UserError(f"{lesson.name} is only a file; keep it first with lesson import.")


def _export(person: Person, student: Student, out: str | None) -> None:
    delivery.deliver(person, transfer.packed(student), out, f"{student.name} student", ".json")
