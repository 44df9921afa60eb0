"""Untimed practice in reading and writing signs and words, and a check of what is known."""

from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from random import Random
from typing import NoReturn

from dotwords.activities.first_run import settle_in
from dotwords.activities.identity import acting_as, is_childs_copy
from dotwords.activities.options import SEED
from dotwords.activities.teaching import (
    ask_lesson,
    lesson_named,
    sign_list,
    student_option,
    words_within_reach,
)
from dotwords.announce.announcement import lines
from dotwords.announce.request import Request, parse
from dotwords.conversation.activity import activity
from dotwords.conversation.asking import Answered
from dotwords.conversation.command import Command
from dotwords.conversation.option import OTHER_OPTIONS, Kind, Option, Values, number, one_of
from dotwords.conversation.person import Back, Person
from dotwords.conversation.preferences import knowing
from dotwords.conversation.question import Label
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import drills
from dotwords.school.practice.checking import Check
from dotwords.school.practice.drilling import Drill
from dotwords.school.practice.quiz import Quiz
from dotwords.school.practice.word_drills import Dictation, Reading
from dotwords.school.practice.word_marking import Word, word_in
from dotwords.school.students import changes
from dotwords.school.students.student import read_student

USUAL_COUNT = 10
MAX_COUNT = 500
_WORD_DRILLS = {"words": Reading, "spell": Dictation}
_COMMANDS = {
    (
        "hint",
        "clue",
    ): "stuck, forget, forgot, cant remember, tip, too hard, first letter, "
    "first sign, what first, cant read, cant feel",
    ("skip", "pass"): "different, another, move on, next one, next word, dont know, give up",
    ("done", "stop"): "finished, enough, end, no more, dont want more, tired, break",
    ("next",): "",
}


async def _ask_lesson(person: Person, values: Values) -> str:
    is_wanted = values.skill in _WORD_DRILLS and await person.choose(
        "Which words?", ("any", "a lesson's"), 0
    )
    return await ask_lesson(person, values) if is_wanted else ""


@activity(
    student_option("Who is practising?"),
    Option(
        "skill",
        "read a sign, write one in a word, read whole words, spell from dictation, "
        "or check what is known; read unless told",
        one_of("read", "write", "words", "spell", "check"),
        "read",
        "Which drill?",
        {
            Label("read", "name a sign"): "read",
            Label("write", "use a sign in a word"): "write",
            "other options": OTHER_OPTIONS,
            Label("words", "read whole words"): "words",
            Label("spell", "write a word that you hear"): "spell",
            "check my signs": "check",
        },
    ),
    Option("--lesson", "this lesson's words, or their signs", Kind("NAME"), "", _ask_lesson),
    Option(
        "--signs",
        "only these; otherwise the signs known and being taught",
        sign_list(),
        question="Which signs? Enter for their own.",
        is_extra=True,
    ),
    Option(
        "--count",
        "how many questions",
        number(1, MAX_COUNT),
        question="How many questions?",
        is_extra=True,
    ),
    SEED,
)
async def drill(person: Person, values: Values) -> None:
    with acting_as(person, values.student):
        lesson = lesson_named(person, values.lesson) if values.lesson else None
        await settle_in(person)
        if values.skill == "check":
            await _check(person, _named(person, values, lesson), values.count)
            return
        await _one(person, values, lesson)
        while values.from_menu and await person.confirm("Another?", is_offer=True):
            await _one(person, values, lesson)


def words_of(person: Person, lesson: Lesson) -> list[Word]:
    """The lesson's words that this person has the letters for, in their signs."""
    usable = lesson.signs_for(person.settings, bool(person.student))
    known = drills.familiar(replace(person.settings, known=None)) if usable is None else usable
    return [
        word_in(written, known, lesson.sentence_for(written.lower()))
        for written in lesson.in_print(words_within_reach(person, lesson))
    ]


async def put(person: Person, quiz: Quiz, way_on: str = "done") -> None:
    """Asks a drill's questions, and tells its total. Raises Back."""

    def is_answer(request: Request) -> bool:
        quiz.lines_typed += 1
        return quiz.is_answer(request)

    def read(request: Request) -> None:
        quiz.answer(request, person.settings)

    def obey(name: str, _: Request) -> NoReturn:
        read(parse(name))
        raise Answered(None)

    commands = [
        Command(names, names[0], "", partial(obey, names[0]), "", cues=cues)
        for names, cues in _COMMANDS.items()
    ]
    # The brief form is for the display: spoken, it would give the cells away.
    before = person.settings
    if is_hidden := before.brief and before.mode == "both":
        person.use_settings(replace(before, brief=False))
    try:
        person.tell(quiz.introduction(person.settings))
        while question := quiz.next_question(person.settings):
            with person.staging(
                kind="drill",
                title=quiz.title,
                facts=(quiz.progress,),
                offers=(*quiz.offers, way_on),
                wants="cells" if quiz.wants_cells else "",
            ):
                await person.ask(question, read, is_answer, commands=commands, alone=quiz.question)
    finally:
        if is_hidden:
            person.use_settings(replace(person.settings, brief=True))
        if total := quiz.close():
            person.tell(lines([total, person.take_waiting()]))


async def _one(person: Person, values: Values, lesson: Lesson | None) -> None:
    rng, settings = Random(values.seed), person.settings
    log = drills.DrillLog(person.home, {"skill": values.skill}, lesson.name if lesson else "")
    quiz: Quiz
    if values.skill not in _WORD_DRILLS:
        named = _named(person, values, lesson)
        quiz = Drill(log, settings, values.skill, named, values.count or USUAL_COUNT, rng)
    else:
        if lesson:
            words = [
                it
                for it in words_of(person, lesson)
                if not values.signs or {*it.signs} & {*values.signs}
            ]
            words = rng.sample(words, len(words))[: values.count]
        else:
            known = drills.familiar(settings) | set(values.signs or ())
            chosen = drills.words_to_drill(settings, values.signs, values.count or USUAL_COUNT, rng)
            words = [word_in(word, known) for word in chosen]
        if not words:
            raise UserError("No word can be made of those signs; name others with --signs.")
        quiz = _WORD_DRILLS[values.skill](log, words)
    with closing(log), suppress(Back):
        await put(person, quiz)


def _named(person: Person, values: Values, lesson: Lesson | None) -> list[str] | None:
    """The signs given, or a lesson's contractions and taught letters, or else its letters."""
    if values.signs or not lesson:
        return None if values.signs is None else list(values.signs)
    used = list(dict.fromkeys(sign for word in words_of(person, lesson) for sign in word.signs))
    taught = (*lesson.teaches, *person.settings.teaching)
    return [sign for sign in used if len(sign) > 1 or sign in taught] or used


async def _check(person: Person, named: Sequence[str] | None, most: int | None) -> None:
    check = Check(person.settings, named, most)
    await put(person, check)
    if check.known and await person.confirm(f"Record that for {person.student or 'this player'}?"):
        settings = knowing(person.settings, check.known)
        taught = tuple(sign for sign in settings.teaching if sign not in check.known)
        settings = replace(settings, teaching=taught)
        if person.student and person.rights.owns_computer and not is_childs_copy(person):
            student = read_student(person.home)
            before = student.settings()
            found = replace(before, known=settings.known, letters=settings.letters, teaching=taught)
            changes.record(
                person.root, student, "the check of signs", changes.list_settings(before, found)
            )
            person.use_settings(settings)
        else:
            person.change_settings(settings)
        person.tell("Recorded.")
