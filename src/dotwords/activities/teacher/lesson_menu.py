"""The shelf of lessons: its menu, and listing, sharing, importing and deleting."""

from dotwords.activities.common import delivery
from dotwords.activities.common.teaching import (
    LESSON,
    ask_lesson,
    find_lesson_named,
    list_own_lessons,
    may_delete,
)
from dotwords.announce.announcement import count
from dotwords.conversation.activity import activity, entries_for, start
from dotwords.conversation.option import FILE, JSON, Kind, Option, Values
from dotwords.conversation.person import Action, Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.lessons import lesson_file, shelf
from dotwords.school.students import homework
from dotwords.school.wording import list_in_words
from dotwords.store.transaction import changing


@activity()
async def menu(person: Person, _: Values) -> None:
    async def host() -> None:
        await start(person, "host", game="lock", lesson=await ask_lesson(person, Values()))

    def entries() -> list[tuple[str, Action]]:
        offered = entries_for(
            person, {part: f"lesson {part}" for part in ("play", "new", "show", "learn")}
        )
        offered += [("host for a class", host)] if "host" in person.rights.activities else []
        parts = (
            ("share", "import", "delete", "change")
            if list_own_lessons(person)
            else ("share", "import")
        )
        return offered + entries_for(person, {part: f"lesson {part}" for part in parts})

    if person.name:
        await start(person, "lesson learn")  # The rest is for teachers.
        return
    for fault in shelf.read(person.root).faults:
        person.tell(fault)
    await person.menu("Lessons, or back.", entries)


@activity(JSON, is_about_student=True)
async def list_all(person: Person, values: Values) -> None:
    kept_here = shelf.read(person.root)
    for kept in kept_here.kept:
        lesson = kept.lesson
        if values.json:
            starter = kept.is_starter
            person.write_json({"name": lesson.name, "words": lesson.words, "starter": starter})
        else:
            person.tell(f"{lesson.name}, {count(len(lesson.words), 'word')}.")
    if kept_here.faults:
        raise UserError(kept_here.faults[0])


@activity(LESSON, delivery.OUT, is_about_student=True)
async def share(person: Person, values: Values) -> None:
    lesson = find_lesson_named(person, values.name)
    delivery.deliver(
        person, lesson_file.as_text(lesson).encode(), values.out, f"{lesson.name} lesson", ".txt"
    )


@activity(
    Option(
        "file",
        "from lesson share",
        FILE,
        question="Which lesson file?",
        is_required=True,
        label="Lesson file",
    ),
    Option(
        "--name",
        "another name for it",
        Kind("NAME"),
        "",
        "Under what name? Enter for its own.",
        label="Another name for it",
    ),
    is_about_student=True,
)
async def take_in(person: Person, values: Values) -> None:
    lesson = lesson_file.read(values.file)
    lesson = replace(lesson, name=shelf.free_name(person.root, values.name or lesson.name))
    shelf.add(person.root, lesson)
    person.tell(f"Added {lesson.name}, {count(len(lesson.words), 'word')}.")


@activity(
    replace(
        LESSON, question=lambda person, _: person.pick("Delete which?", list_own_lessons(person))
    ),
    is_about_student=True,
)
async def delete(person: Person, values: Values) -> None:
    kept = shelf.own(person.root, values.name)
    holders = list_in_words(it.name for it in homework.list_holders(person.root, kept.lesson))
    question = f"{f'It is homework for {holders}. ' if holders else ''}Delete {kept.lesson.name}?"
    if await may_delete(person, question, values, kept.lesson.name):
        with changing(person.root) as change:
            change.remove(kept.path)
            had_it = ", ".join(homework.withdraw(change, kept.lesson))
        person.tell(f"{kept.lesson.name} is deleted.")
        if had_it:
            person.tell(f"It is no longer homework for {had_it}. Send the homework again.")
