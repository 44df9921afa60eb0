"""A child's side of homework: opening her teacher's file, doing the lessons, and handing in."""

from contextlib import closing
from datetime import date
from random import Random

from dotwords.activities.common import delivery
from dotwords.activities.common.identity import become, find_player
from dotwords.activities.common.receiving import (
    AS_ANOTHER,
    BRING_BACK,
    INTO,
    Receiving,
    find_target,
    read_student_file,
)
from dotwords.activities.learn.exercising import give_test, tell_if_still_due
from dotwords.conversation.activity import activity, start
from dotwords.conversation.option import FILE, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.school.carrying.merging import merge
from dotwords.school.carrying.packing import pack_hand_in
from dotwords.school.carrying.parcel import as_file
from dotwords.school.carrying.telling import tell_merged
from dotwords.school.practice.learning import LessonLog, Reached
from dotwords.school.students import changes, homework
from dotwords.school.students.student import Student, read_student
from dotwords.store.transaction import changing


@activity()
async def do(person: Person, _: Values) -> None:
    student = await _find_student(person)
    if not student.homework:
        raise UserError("You have no homework.")
    to_do = homework.list_due(student) or student.homework.values()
    assigned = await person.pick("Which lesson?", [(it.lesson, it) for it in to_do])
    if assigned.text:
        await start(person, "lesson learn", name=assigned.lesson)
        return
    with closing(LessonLog(person.home, assigned.lesson, Reached(), assigned.task)) as log:
        if await give_test(person, log, assigned.syllabus, None, Random()):
            log.note("step", step="test")
            log.note("end", scores=[])
            tell_if_still_due(person, assigned)


@activity(
    Option(
        "file",
        "from your teacher",
        FILE,
        question="Which file is from your teacher?",
        is_required=True,
    ),
    INTO,
    AS_ANOTHER,
    BRING_BACK,
)
async def open_file(person: Person, values: Receiving) -> None:
    parcel = read_student_file(values.file)
    if not (target := await find_target(person, parcel.students[0], values)):
        person.tell("Nothing changed.")
        return
    (merged,) = merge(person.root, parcel, [target], for_child=True).students
    student = merged.after
    if not student.is_childs:  # Her teacher's device must stay her teacher's.
        way_on = f"To play as {student.name}, choose More, then Change player."
        person.tell(f"{tell_merged(merged)} {way_on}")
        return
    become(person, student.home)
    due = ", ".join(it.lesson for it in homework.list_due(student))
    is_old = merged.before and merged.before.card.facts == student.card.facts
    news = "That file has nothing new. " if is_old and not merged.work.logs else ""
    to_do = f"Homework: {due}." if due else "You have no homework to do."
    person.tell(f"Hello, {person.name}. {news}{to_do}")


@activity(delivery.OUT)
async def hand_in(person: Person, values: Values) -> None:
    student = await _find_student(person)
    size, data = homework.measure_work(student.home), as_file(pack_hand_in(student))
    delivery.deliver(person, data, values.out, f"{student.name} handed in {date.today()}", ".json")
    with person.answering_refusals(), changing(person.root) as change:
        changes.amend(change, read_student(student.home), handed_in=size)
    if not delivery.is_piped(person, values.out):
        person.tell("Give that file to your teacher.")


async def _find_student(person: Person) -> Student:
    await find_player(person, greets=False)
    if not person.name:
        raise UserError("First open your teacher's file: choose Learn, then Open homework.")
    return read_student(person.home)
