"""A whole lesson: a short test, its new signs, reading, spelling, and then the crossword."""

from collections.abc import Sequence
from contextlib import closing
from random import Random

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.identity import act_as
from dotwords.activities.common.options import SEED
from dotwords.activities.common.teaching import LESSON, find_lesson_named, student_option
from dotwords.activities.learn.exercising import find_senses, list_words, put, tell_if_still_due
from dotwords.activities.learn.lesson import Course
from dotwords.activities.learn.meeting import meet
from dotwords.announce.announcement import Announcement, say
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Values
from dotwords.conversation.person import Back, Person
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import drill_text, learning, practising, testing
from dotwords.school.practice.exercise import Exercise
from dotwords.school.practice.items import SpellWord, resume_spelling
from dotwords.school.practice.learning import LessonLog, Reached
from dotwords.school.practice.word_marking import Word
from dotwords.school.progress import evidence
from dotwords.school.students import homework
from dotwords.school.students.goals import Syllabus
from dotwords.school.students.student import read_student


class Learning(Values):
    name: str
    student: str
    seed: int | None


@activity(LESSON, student_option("Who is learning?"), SEED)
async def learn(person: Person, values: Learning) -> None:
    with act_as(person, values.student):
        lesson = find_lesson_named(person, values.name)
        await settle_in(person)
        words = list_words(person, lesson)
        course = None
        if any(word.text in lesson.crossword_words for word in words):
            course = await Course.of(person, lesson, Values(proper_ueb=False, minutes=None))
        due = homework.list_due(read_student(person.home)) if person.name else []
        assigned = next(
            (it for it in due if it.text and homework.read_lesson(it).identity == lesson.identity),
            None,
        )
        task = assigned.task if assigned else ""
        reached = learning.latest(person.home, lesson.name, task)
        if reached.is_finished and (
            not course or assigned or course.was_finished(person.home.games, reached.started)
        ):
            reached = learning.begin_again(person.home, task)
        if not reached.is_finished:
            with closing(LessonLog(person.home, lesson.name, reached, task)) as log:
                focus = assigned.syllabus if assigned else Syllabus()
                await _teach(person, lesson, words, focus, reached, log, Random(values.seed))
            if assigned:
                tell_if_still_due(person, assigned)
            person.tell(
                say("Now the crossword.", "Crossword:")
                if course
                else say("The lesson is finished.")
            )
        if course:
            await course.play(person, None, values.seed)


async def _teach(
    person: Person,
    lesson: Lesson,
    words: Sequence[Word],
    focus: Syllabus,
    reached: Reached,
    log: LessonLog,
    rng: Random,
) -> None:
    wording = "{name}, from where you stopped." if reached.path else "{name}."
    person.tell(say(wording, "", name=lesson.name))
    senses, tested = find_senses(person), [it for it in reached.trials if it.in_test]
    past = evidence.collect(person.home).attempts
    if "test" not in reached.steps and not reached.met:
        parts = testing.plan_opening(focus, past, senses, rng)
        parts = {
            skill: signs[sum(it.skill == skill for it in tested) :]
            for skill, signs in parts.items()
        }
        if any(parts.values()):
            test = testing.make_test(log, senses, parts, focus.in_words, rng)
            await _take_step(person, test, "test", log)
            tested += test.trials
    if "signs" not in reached.steps:
        used = {sign for word in words for sign in word.signs}
        taught = (*lesson.teaches, *(sign for sign in person.settings.teaching if sign in used))
        # A skipped word misses all its letters, but only what a lesson taught is taught again.
        met_before = testing.find_taught(past)
        forgotten = (
            sign
            for it in tested
            if not (it.right or it.nearly)
            for sign in it.missed or (it.sign,)
            if sign in met_before
        )
        new = [sign for sign in dict.fromkeys((*forgotten, *taught)) if sign not in reached.met]
        await meet(person, {it: _tell_sign(it, words) for it in new}, log)
        log.note("step", step="signs")
    # By ear a word is a string of dot numbers, which teaches nobody to read.
    if "read" not in reached.steps and senses.reading != "ear":
        left = [word for word in words if not reached.find_trials("read", word.text)]
        await _take_step(person, practising.read_words(log, senses, left, "next"), "read", log)
    if "write" not in reached.steps:
        # Spelling goes in another order, so that she cannot go by the list's.
        items = [
            SpellWord(it)
            for it in rng.sample(words, len(words))
            if not reached.find_trials("write", it.text)
        ]
        halves = (resume_spelling(it, reached.find_trials("write", it.text)) for it in words)
        await _take_step(
            person,
            practising.spell_words(log, senses, [*filter(None, halves), *items], "next"),
            "write",
            log,
        )
    log.note("end", scores=[])


async def _take_step(person: Person, exercise: Exercise, step: str, log: LessonLog) -> None:
    if exercise.size:
        await put(person, exercise, "next")
    if exercise.stopped_by == "done":
        person.tell(say("Your place is kept.", "Saved."))
        raise Back
    log.note("step", step=step, skipped=bool(exercise.stopped_by))


def _tell_sign(sign: str, words: Sequence[Word]) -> Announcement:
    holding = (word.tiles for word in words if sign in word.tiles and word.text.isalpha())
    return drill_text.new_sign(sign, min(holding, key=len, default=(sign,)))
