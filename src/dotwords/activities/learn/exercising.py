"""Puts an exercise's questions to a person."""

from functools import partial
from random import Random
from typing import NoReturn

from dotwords.activities.common.teaching import list_words_within_reach
from dotwords.announce.announcement import lines, say
from dotwords.announce.request import Request, parse
from dotwords.conversation.asking import Answered
from dotwords.conversation.command import Command
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import testing
from dotwords.school.practice.drills import DrillLog
from dotwords.school.practice.exercise import Exercise
from dotwords.school.practice.items import Senses
from dotwords.school.practice.word_marking import Word, list_words_in
from dotwords.school.progress import evidence
from dotwords.school.students import homework
from dotwords.school.students.goals import Syllabus
from dotwords.school.students.student import Assignment, read_student

_CUES = {
    "hint clue": "stuck, forget, forgot, cant remember, tip, too hard, first letter, first sign, "
    "what first, cant read, cant feel",
    "skip pass": "different, another, move on, next one, next word, dont know, give up",
    "done stop": "finished, enough, end, no more, dont want more, tired, break",
    "next": "",
}


def find_senses(person: Person) -> Senses:
    """Returns what reaches her in an exercise, where `both` mode is never brief."""
    settings, console = person.settings, person.console
    if settings.mode == "both":  # The brief form is for the display: spoken, it gives cells away.
        settings = replace(settings, brief=False)
    return Senses(settings, console.has_display(), console.can_dictate(settings))


def list_words(person: Person, lesson: Lesson) -> list[Word]:
    """Returns the lesson's words that this person has the letters for, in their signs."""
    list_words_within_reach(person, lesson)  # It refuses a lesson with none.
    return list_words_in(lesson, person.settings, bool(person.name))


async def put(
    person: Person, exercise: Exercise, way_on: str = "done", *, tells_total: bool = True
) -> None:
    """Asks an exercise's questions, and tells its total. Raises Back."""

    def is_answer(request: Request) -> bool:
        exercise.lines_typed += 1
        return exercise.is_answer(request)

    def read(request: Request) -> None:
        exercise.answer(request, find_senses(person))

    def obey(name: str, _: Request) -> NoReturn:
        read(parse(name))
        raise Answered(None)

    named = ((tuple(names.split()), cues) for names, cues in _CUES.items())
    commands = [Command(it, it[0], "", partial(obey, it[0]), "", cues=cues) for it, cues in named]
    if is_hidden := person.settings.brief and person.settings.mode == "both":
        person.use_settings(replace(person.settings, brief=False))
    try:
        person.tell(exercise.introduction)
        while question := exercise.next_question(find_senses(person)):
            with person.staging(
                kind="drill",
                title=exercise.title,
                facts=(exercise.progress,),
                offers=(*exercise.offers, way_on),
                wants="cells" if exercise.item.wants_cells else "",
            ):
                await person.ask(
                    question, read, is_answer, commands=commands, alone=exercise.question
                )
    finally:
        if is_hidden:
            person.use_settings(replace(person.settings, brief=True))
        if tells_total and (total := exercise.close()):
            person.tell(lines([total, person.take_waiting()]))


async def give_test(
    person: Person, log: DrillLog, syllabus: Syllabus, size: int | None, rng: Random
) -> bool:
    """Tests what can be tested of these signs. Returns whether she came to its end."""
    senses = find_senses(person)
    read, write = (
        tuple(it for it in signs if testing.can_test(it, skill, senses))
        for skill, signs in syllabus.by_skill.items()
    )
    if not read and not write:
        raise UserError(testing.WHY_NOT["read" if syllabus.read else "write"])
    if syllabus.read and not read:
        person.tell(say("With no display, this tests only writing."))
    past = evidence.collect(log.home).attempts
    parts = testing.plan_test(Syllabus(read, write), past, size, rng)
    exercise = testing.make_test(log, senses, parts, syllabus.in_words, rng)
    await put(person, exercise)
    return not exercise.stopped_by


def tell_if_still_due(person: Person, assigned: Assignment) -> None:
    """Tells her that homework which she has skipped through is not done."""
    if assigned in homework.list_due(read_student(person.home)):
        person.tell(
            say("To finish this homework, come back and try what you skipped.", "Not all tried.")
        )
