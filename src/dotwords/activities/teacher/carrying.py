"""Sets a student's homework, carries her record to another teacher, and takes her work back."""

from dotwords.activities.common import delivery
from dotwords.activities.common.identity import become
from dotwords.activities.common.linking import (
    AS_LINK,
    NO_SITE,
    SITE,
    TOO_LONG,
    WHO_CAN_READ,
    find_site,
    give_link,
)
from dotwords.activities.common.receiving import (
    AS_ANOTHER,
    BRING_BACK,
    INTO,
    Receiving,
    can_ask,
    find_target,
    read_student_file,
)
from dotwords.activities.common.teaching import (
    STUDENT_NAME,
    ask_lesson,
    find_taught,
    require_taught,
)
from dotwords.activities.teacher.describing import describe, tell_homework
from dotwords.announce.announcement import join, lines, say, text
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, Kind, Option, Values, ask_options, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.carrying.merging import merge
from dotwords.school.carrying.opening import list_sources
from dotwords.school.carrying.packing import link_homework, pack_export, pack_homework
from dotwords.school.carrying.parcel import Parcel, as_file
from dotwords.school.carrying.telling import tell_outcome
from dotwords.school.lessons import shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import drills, testing
from dotwords.school.practice.items import Senses
from dotwords.school.students import homework
from dotwords.school.students.goals import Syllabus, make_syllabus
from dotwords.school.students.student import Student


class Assigning(Values):
    name: str
    lesson: list[str]
    test: bool
    clear: bool
    link: bool
    site: str
    out: str | None


async def _ask_homework(person: Person, values: Values) -> list[str]:
    name = await ask_lesson(person, values, [("a test of her goals", "")])
    values.test = not name
    return [name] if name else []


@activity(
    STUDENT_NAME,
    Option(
        "--lesson",
        "a lesson to set",
        Kind("NAME"),
        question=_ask_homework,
        is_list=True,
        label="Lesson",
    ),
    switch(
        "--test",
        "set a test of her goals' signs, or else of those that she is learning",
        label="A test of the goals",
    ),
    switch("--clear", "take away the homework that was set before"),
    replace(delivery.OUT, help="make the file to send her, here", question=""),
    AS_LINK,
    SITE,
    is_about_student=True,
)
async def assign(person: Person, values: Assigning) -> None:
    student = find_taught(person, values.name)
    if not any((values.lesson, values.test, values.clear, values.out, values.link)):
        flags = "name it with --lesson, or send it again with --link or --out"
        raise UserError("Choose the homework.", flags=flags, field="lesson")
    chosen = [_find_on_shelf(person, name) for name in values.lesson]
    for lesson in chosen:
        require_letters(student, lesson)
    test, site = _plan_test(student) if values.test else None, find_site(person, values.site)
    if chosen or test or values.clear:
        student = homework.assign(person.root, student, chosen, test, afresh=values.clear)
    told = join([say("{name}.", name=student.name), tell_homework(student) or say("No homework.")])
    caution = tell_if_no_display(student) if chosen or test else ""
    if values.link and (link := link_homework(person.root, student, site)):
        cautions = map(text, (caution, WHO_CAN_READ, "" if site else NO_SITE))
        give_link(person, link, join([told, *cautions]), by_flags=not values.from_menu)
        return
    if values.link:
        person.warn(TOO_LONG)
        values.out = "."
    if not delivery.is_piped(person, values.out or "."):
        person.tell(told)
    if caution:
        (person.warn if values.out == "-" else person.tell)(caution)
    if (
        values.from_menu
        and not values.out
        and await person.confirm("Make the file to send home?", is_offer=True)
    ):
        await ask_options(person, [delivery.OUT], values)
    if values.out:
        data = as_file(pack_homework(person.root, student))
        delivery.deliver(person, data, values.out, f"{student.name} homework", ".json")


def require_letters(student: Student, lesson: Lesson) -> None:
    if not lesson.words_for(student.settings()):
        raise UserError(
            f"Every word of {lesson.name} has a letter that {student.name} lacks. "
            "Add a word that they can read, or leave them out."
        )


def tell_if_no_display(student: Student) -> str:
    if student.settings().mode not in ("speech", "voice"):
        return ""
    return f"{student.name} has no braille display, so reading is left out; writing stays."


@activity(STUDENT_NAME, delivery.OUT, is_about_student=True)
async def export(person: Person, values: Values) -> None:
    student = find_taught(person, values.name)
    data = as_file(pack_export(person.root, student))
    delivery.deliver(person, data, values.out, f"{student.name} student", ".json")
    if not delivery.is_piped(person, values.out):
        person.tell(
            f"That is {student.name}'s whole record, with goals and observations, for another "
            "teacher. It is not the file to send home."
        )


@activity(
    Option(
        "file",
        "from student export, or handed in; a file or a link",
        FILE,
        question="Which student file?",
        is_required=True,
    ),
    AS_ANOTHER,
    switch("--merge", "add the file to the record of its student, who is here already"),
    INTO,
    BRING_BACK,
    is_about_student=True,
)
async def take_in(person: Person, values: Receiving) -> None:
    sources, faults = list_sources(values.file), []
    for number, source in enumerate(sources, 1):
        try:
            await _take_in_one(person, read_student_file(source), values)
        except UserError as error:
            if not sources[1:]:
                raise
            faults.append(f"Link {number} of {len(sources)} was left out. {error}")
    if faults:
        raise UserError(" ".join(faults))


async def _take_in_one(person: Person, parcel: Parcel, values: Receiving) -> None:
    if not (target := await find_target(person, parcel.students[0], values)):
        person.tell("Nothing changed.")
        return
    if here := target.student:
        if parcel.kind != "export":
            require_taught(here)
        if not (values.merge or values.into or can_ask(person, values)):
            raise UserError(
                f"There is already a student called {here.name}.",
                flags="add this to their record with --merge",
            )
    outcome = merge(person.root, parcel, [target])
    student = outcome.students[0].after
    first, *rest = map(text, tell_outcome(outcome))
    is_brief = here or not student.saved_settings
    about = join([first, tell_homework(student)]) if is_brief else lines([first, describe(student)])
    person.tell(lines([about, *rest]))
    with person.answering_refusals():  # The merge is done, even if her settings are missing.
        student.settings()
        if person.home == student.home:
            become(person, student.home)


def _plan_test(student: Student) -> Syllabus:
    settings = student.settings()
    usual = settings.teaching or tuple(drills.usual_signs(settings))
    syllabus = make_syllabus(student.goals, usual)
    syllabus = syllabus if syllabus.read or syllabus.write else Syllabus(usual, usual)
    senses = Senses(replace(settings, brief=False))
    if not any(
        testing.can_test(it, skill, senses)
        for skill, signs in syllabus.by_skill.items()
        for it in signs
    ):
        raise UserError(testing.WHY_NOT["read" if syllabus.read else "write"])
    return syllabus


def _find_on_shelf(person: Person, name: str) -> Lesson:
    if kept := shelf.named(person.root, name):
        return kept.lesson
    lesson = shelf.find(person.root, name).lesson
    raise UserError(f"{lesson.name} is only a file.", flags="keep it first with lesson import")
