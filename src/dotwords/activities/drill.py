"""Untimed practice in reading and writing signs and words, and a check of what is known."""

from collections.abc import Sequence
from contextlib import closing, suppress
from random import Random

from dotwords.activities.exercising import find_senses, give_test, put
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
from dotwords.conversation.activity import activity
from dotwords.conversation.option import OTHER_OPTIONS, Kind, Option, Values, number, one_of
from dotwords.conversation.person import Back, Person
from dotwords.conversation.preferences import knowing
from dotwords.conversation.question import Label
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import drills, practising
from dotwords.school.practice.checking import Check
from dotwords.school.practice.items import SpellWord
from dotwords.school.practice.word_marking import Word, word_in
from dotwords.school.students import changes, homework
from dotwords.school.students.goals import Syllabus
from dotwords.school.students.student import read_student

USUAL_COUNT = 10
MAX_COUNT = 500
_WORD_DRILLS = ("words", "spell")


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
        "take a test, or check what is known; read unless told",
        one_of("read", "write", "words", "spell", "test", "check"),
        "read",
        "Which drill?",
        {
            Label("read", "name a sign"): "read",
            Label("write", "use a sign in a word"): "write",
            "other options": OTHER_OPTIONS,
            Label("words", "read whole words"): "words",
            Label("spell", "write a word that you hear"): "spell",
            "check my signs": "check",
            Label("test", "no hints, and the score at the end"): "test",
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
        if values.skill == "test":
            syllabus = _find_syllabus(person, _named(person, values, lesson))
            with closing(drills.DrillLog(person.home, {"skill": "test"})) as log:
                await give_test(person, log, syllabus, values.count, Random(values.seed))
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


async def _one(person: Person, values: Values, lesson: Lesson | None) -> None:
    rng, settings = Random(values.seed), person.settings
    log = drills.DrillLog(person.home, {"skill": values.skill}, lesson.name if lesson else "")
    senses = find_senses(person)
    if values.skill not in _WORD_DRILLS:
        named = _named(person, values, lesson)
        exercise = practising.drill_signs(
            log, senses, values.skill, named, values.count or USUAL_COUNT, rng
        )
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
        if values.skill == "words":
            exercise = practising.read_words(log, senses, words)
        else:
            exercise = practising.spell_words(log, senses, [SpellWord(it) for it in words])
    with closing(log), suppress(Back):
        await put(person, exercise)


def _find_syllabus(person: Person, named: Sequence[str] | None) -> Syllabus:
    """Returns what to test: the signs named, or her goals', or those that she is learning."""
    student = read_student(person.home) if person.student else None
    usual = person.settings.teaching or drills.usual_signs(person.settings)
    of_goals = homework.find_syllabus(student, usual) if student else Syllabus()
    if not named and (of_goals.read or of_goals.write):
        return of_goals
    tiles = tuple(named or usual)
    # Signs that a goal names are tested in its skills, and any others in both.
    is_goals = set(tiles) <= {*of_goals.read, *of_goals.write}
    read, write = (
        tuple(it for it in tiles if it in own or not is_goals) for own in of_goals.by_skill.values()
    )
    return Syllabus(read, write, of_goals.in_words)


def _named(person: Person, values: Values, lesson: Lesson | None) -> list[str] | None:
    """The signs given, or a lesson's contractions and taught letters, or else its letters."""
    if values.signs or not lesson:
        return None if values.signs is None else list(values.signs)
    used = list(dict.fromkeys(sign for word in words_of(person, lesson) for sign in word.signs))
    taught = (*lesson.teaches, *person.settings.teaching)
    return [sign for sign in used if len(sign) > 1 or sign in taught] or used


async def _check(person: Person, named: Sequence[str] | None, most: int | None) -> None:
    check = Check(
        person.settings, named, most, read_student(person.home).course if person.student else None
    )
    await put(person, check.exercise, tells_total=False)
    person.tell(check.tell_result())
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
