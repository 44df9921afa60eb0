"""A child's side of homework: opening it, doing the lessons, and handing in."""

from contextlib import closing, suppress
from datetime import date
from random import Random

from dotwords.activities.common import delivery
from dotwords.activities.common.identity import become, find_player
from dotwords.activities.common.linking import AS_LINK, SITE, TOO_LONG, find_site, give_link
from dotwords.activities.common.receiving import (
    AS_ANOTHER,
    BRING_BACK,
    INTO,
    Receiving,
    find_target,
    read_student_file,
)
from dotwords.activities.learn.exercising import give_test, tell_if_still_due
from dotwords.announce.announcement import say
from dotwords.conversation.activity import activity, start
from dotwords.conversation.option import FILE, Option, Values, ask_options
from dotwords.conversation.person import Back, Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.carrying.merging import merge
from dotwords.school.carrying.opening import list_sources
from dotwords.school.carrying.packing import note_hand_in, pack_hand_in
from dotwords.school.carrying.parcel import as_file, as_link
from dotwords.school.carrying.telling import tell_merged
from dotwords.school.practice.learning import LessonLog, Reached
from dotwords.school.students import changes, homework
from dotwords.school.students.student import Assignment, Student, read_student
from dotwords.store.links import Link, read_site
from dotwords.store.transaction import changing


@activity()
async def do(person: Person, _: Values) -> None:
    student = await _find_student(person)
    if not student.homework:
        raise UserError("You have no homework.")
    to_do = homework.list_due(student) or student.homework.values()
    await _work_on(person, await person.pick("Which lesson?", [(it.lesson, it) for it in to_do]))


async def _work_on(person: Person, assigned: Assignment) -> None:
    """Does one assignment. If it was her last, a page then offers to hand her work in."""
    was_due = assigned in homework.list_due(read_student(person.home))
    with suppress(Back):
        await _do_one(person, assigned)
    student = read_student(person.home)
    is_finished = was_due and student.is_childs and not homework.list_due(student)
    asked = say("Homework done. Hand it in?", "Done. Hand in?")
    if is_finished and person.console.is_page and await person.confirm(asked, is_offer=True):
        await start(person, "homework hand-in")


async def _do_one(person: Person, assigned: Assignment) -> None:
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
        "from your teacher; a file or a link",
        FILE,
        question="Which file is from your teacher?",
        is_required=True,
    ),
    INTO,
    AS_ANOTHER,
    BRING_BACK,
    Option("", default=False, key="begins"),
)
async def open_file(person: Person, values: Receiving) -> None:
    parcel = read_student_file(source := list_sources(values.file)[0])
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
    person.has_said_who = True
    if isinstance(source, Link) and source.site:
        with suppress(UserError):  # Her hand-in will go back by the same site.
            find_site(person, read_site(source.site))
    if (left := homework.list_due(student)) and values.begins:
        person.tell(say("Hello, {name}.", "{name}.", name=person.name))
        await _work_on(person, left[0])
        return
    due = ", ".join(it.lesson for it in left)
    is_old = merged.before and merged.before.card.facts == student.card.facts
    news = (
        f"That {'link' if isinstance(source, Link) else 'file'} has nothing new. "
        if is_old and not merged.work.logs
        else ""
    )
    to_do = f"Homework: {due}." if due else "You have no homework to do."
    person.tell(f"Hello, {person.name}. {news}{to_do}")


@activity(replace(delivery.OUT, question=""), AS_LINK, SITE)
async def hand_in(person: Person, values: Values) -> None:
    student, site = await _find_student(person), find_site(person, values.site)
    size = homework.measure_work(student.home)
    with suppress(UserError):  # With no id, it is only sent again next time.
        student = note_hand_in(person.root, student)
    # Unless she says, a page gives a link, and a terminal does once her homework has come as one.
    is_usual = not values.out and (person.console.is_page or (values.from_menu and site))
    link = as_link(pack_hand_in(student, for_link=True), site) if values.link or is_usual else None
    if link:
        told = "Send this link to your teacher. Anyone who has it can read your name and work."
        give_link(person, link, say(told, "Link for teacher."), by_flags=not values.from_menu)
    else:
        if values.link or is_usual:
            person.warn(TOO_LONG)
            values.out = "."
        await _give_file(person, student, values)
    with person.answering_refusals(), changing(person.root) as change:
        changes.amend(change, read_student(student.home), handed_in=size)


async def _give_file(person: Person, student: Student, values: Values) -> None:
    if values.from_menu and not values.out:
        await ask_options(person, [delivery.OUT], values)
    data = as_file(pack_hand_in(student))
    delivery.deliver(person, data, values.out, f"{student.name} handed in {date.today()}", ".json")
    if not delivery.is_piped(person, values.out):
        person.tell("Give that file to your teacher.")


async def _find_student(person: Person) -> Student:
    await find_player(person, greets=False)
    if not person.name:
        raise UserError("First open your teacher's link or file: choose Learn, then Open homework.")
    return read_student(person.home)
