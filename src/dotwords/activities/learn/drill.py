"""Untimed practice in reading and writing signs and words, a test, and a check of what is known."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import closing, suppress
from functools import partial
from random import Random

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.identity import act_as, is_childs_copy
from dotwords.activities.common.options import SEED
from dotwords.activities.common.teaching import (
    ask_lesson,
    find_lesson_named,
    sign_list,
    student_option,
)
from dotwords.activities.learn.exercising import find_senses, give_test, list_words, put
from dotwords.conversation.activity import Activity, activity
from dotwords.conversation.option import OTHER_OPTIONS, Kind, Option, Values, number
from dotwords.conversation.person import Back, Person
from dotwords.conversation.preferences import knowing
from dotwords.conversation.question import Label
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import drills, practising
from dotwords.school.practice.checking import Check
from dotwords.school.practice.drills import DrillLog, Skill
from dotwords.school.practice.exercise import Exercise
from dotwords.school.practice.items import SpellWord
from dotwords.school.practice.word_marking import Word, word_in
from dotwords.school.students import changes, homework
from dotwords.school.students.goals import Syllabus
from dotwords.school.students.student import read_student

USUAL_COUNT = 10
MAX_COUNT = 500


class Asked(Values):
    student: str
    lesson: str
    signs: tuple[str, ...] | None
    count: int | None
    seed: int | None


Drill = Callable[[Person, Asked, Lesson | None], Awaitable[None]]
Maker = Callable[[Person, Asked, Lesson | None, DrillLog], Exercise]

_STUDENT = student_option("Who is practising?")
_LESSON = Option("--lesson", "this lesson's words, or their signs", Kind("NAME"), "")
_SIGNS = Option(
    "--signs",
    "only these; otherwise the signs known and being taught",
    sign_list(),
    question="Which signs? Enter for their own.",
    is_extra=True,
)
_COUNT = Option(
    "--count",
    "how many questions",
    number(1, MAX_COUNT),
    question="How many questions?",
    is_extra=True,
)


def _declare(give: Drill, *more: Option) -> Activity:
    async def run(person: Person, values: Asked) -> None:
        with act_as(person, values.student):
            lesson = find_lesson_named(person, values.lesson) if values.lesson else None
            await settle_in(person)
            await give(person, values, lesson)

    return activity(_STUDENT, _LESSON, _SIGNS, _COUNT, *more)(run)


def _declare_practice(name: str, make: Maker) -> Activity:
    async def give(person: Person, values: Asked, lesson: Lesson | None) -> None:
        while True:
            log = DrillLog(person.home, {"skill": name}, lesson.name if lesson else "")
            with closing(log), suppress(Back):
                await put(person, make(person, values, lesson, log))
            if not (values.from_menu and await person.confirm("Another?", is_offer=True)):
                return

    return _declare(give, SEED)


def _ask_signs(
    skill: Skill, person: Person, values: Asked, lesson: Lesson | None, log: DrillLog
) -> Exercise:
    named, size = _list_signs(person, values, lesson), values.count or USUAL_COUNT
    return practising.drill_signs(log, find_senses(person), skill, named, size, Random(values.seed))


def _ask_words(person: Person, values: Asked, lesson: Lesson | None, log: DrillLog) -> Exercise:
    return practising.read_words(log, find_senses(person), _choose_words(person, values, lesson))


def _ask_spelling(person: Person, values: Asked, lesson: Lesson | None, log: DrillLog) -> Exercise:
    items = [SpellWord(it) for it in _choose_words(person, values, lesson)]
    return practising.spell_words(log, find_senses(person), items)


async def _give_test(person: Person, values: Asked, lesson: Lesson | None) -> None:
    syllabus = _find_syllabus(person, _list_signs(person, values, lesson))
    with closing(DrillLog(person.home, {"skill": "test"})) as log:
        await give_test(person, log, syllabus, values.count, Random(values.seed))


async def _give_check(person: Person, values: Asked, lesson: Lesson | None) -> None:
    course = read_student(person.home).course if person.name else None
    check = Check(person.settings, _list_signs(person, values, lesson), values.count, course)
    await put(person, check.exercise, tells_total=False)
    person.tell(check.tell_result())
    if check.known and await person.confirm(f"Record that for {person.name or 'this player'}?"):
        _record_known(person, check.known)
        person.tell("Recorded.")


read = _declare_practice("read", partial(_ask_signs, "read"))
write = _declare_practice("write", partial(_ask_signs, "write"))
words = _declare_practice("words", _ask_words)
spell = _declare_practice("spell", _ask_spelling)
test = _declare(_give_test, SEED)
check = _declare(_give_check)

_PICKS = {
    Label("read", "name a sign"): read,
    Label("write", "use a sign in a word"): write,
    "other options": OTHER_OPTIONS,
    Label("words", "read whole words"): words,
    Label("spell", "write a word that you hear"): spell,
    "check my signs": check,
    Label("test", "no hints, and the score at the end"): test,
}


async def _ask_lesson(person: Person, values: Values) -> str:
    if values.drill in (words, spell) and await person.choose(
        "Which words?", ("any", "a lesson's"), 0
    ):
        return await ask_lesson(person, values)
    return ""


@activity(
    _STUDENT,
    Option("", key="drill", default=read, question="Which drill?", picks=_PICKS),
    replace(_LESSON, question=_ask_lesson),
    _SIGNS,
    _COUNT,
    SEED,
)
async def drill(person: Person, values: Values) -> None:
    """Gives the drill that the menu chose, or else reading."""
    await values.drill.run(person, values)


def _list_signs(person: Person, values: Asked, lesson: Lesson | None) -> list[str] | None:
    """Returns the signs given, or a lesson's contractions and taught letters, or its letters."""
    if values.signs or not lesson:
        return None if values.signs is None else list(values.signs)
    used = list(dict.fromkeys(sign for word in list_words(person, lesson) for sign in word.signs))
    taught = (*lesson.teaches, *person.settings.teaching)
    return [sign for sign in used if len(sign) > 1 or sign in taught] or used


def _choose_words(person: Person, values: Asked, lesson: Lesson | None) -> list[Word]:
    rng, settings, named = Random(values.seed), person.settings, set(values.signs or ())
    if lesson:
        fitting = [it for it in list_words(person, lesson) if not named or named & {*it.signs}]
        chosen = rng.sample(fitting, len(fitting))[: values.count]
    else:
        drawn = drills.words_to_drill(settings, values.signs, values.count or USUAL_COUNT, rng)
        chosen = [word_in(word, settings.repertoire.met | named) for word in drawn]
    if not chosen:
        raise UserError("No word can be made of those signs.", flags="name others with --signs")
    return chosen


def _find_syllabus(person: Person, named: Sequence[str] | None) -> Syllabus:
    """Returns what to test: the signs named, or her goals', or those that she is learning."""
    student = read_student(person.home) if person.name else None
    usual = person.settings.teaching or drills.usual_signs(person.settings)
    of_goals = homework.find_syllabus(student, usual) if student else Syllabus()
    if not named and (of_goals.read or of_goals.write):
        return of_goals
    tiles = tuple(named or usual)
    # Signs that a goal names are tested in its skills, and any others in both.
    is_goals = set(tiles) <= {*of_goals.read, *of_goals.write}
    to_read, to_write = (
        tuple(it for it in tiles if it in own or not is_goals) for own in of_goals.by_skill.values()
    )
    return Syllabus(to_read, to_write, of_goals.in_words)


def _record_known(person: Person, known: Collection[str]) -> None:
    settings = knowing(person.settings, known)
    taught = tuple(sign for sign in settings.teaching if sign not in known)
    settings = replace(settings, teaching=taught)
    if person.name and person.rights.owns_computer and not is_childs_copy(person):
        student = read_student(person.home)
        before = student.settings()
        found = replace(before, known=settings.known, letters=settings.letters, teaching=taught)
        changes.record(
            person.root, student, "the check of signs", changes.list_settings(before, found)
        )
        person.use_settings(settings)
    else:
        person.change_settings(settings)
