"""A whole lesson: meet its new signs, read its words, spell them, and then build the crossword."""

from collections.abc import Sequence
from contextlib import closing
from random import Random

from dotwords.activities import drill
from dotwords.activities.first_run import settle_in
from dotwords.activities.identity import acting_as
from dotwords.activities.lesson import Course
from dotwords.activities.options import SEED
from dotwords.activities.teaching import LESSON, lesson_named, student_option
from dotwords.announce.announcement import Refused, count, join, say
from dotwords.announce.request import Request
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Values
from dotwords.conversation.person import Back, Person
from dotwords.english.wording import find_core
from dotwords.english.yes_no import read_assent
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import drill_text, learning
from dotwords.school.practice.learning import LessonLog, Reached
from dotwords.school.practice.word_drills import Dictation, Reading
from dotwords.school.practice.word_marking import Word
from dotwords.school.students import homework
from dotwords.school.students.student import read_student


@activity(LESSON, student_option("Who is learning?"), SEED)
async def learn(person: Person, values: Values) -> None:
    with acting_as(person, values.student):
        lesson = lesson_named(person, values.name)
        await settle_in(person)
        words = drill.words_of(person, lesson)
        course = None
        if any(word.text in lesson.crossword_words for word in words):
            course = await Course.of(person, lesson, Values(proper_ueb=False, minutes=None))
        due = homework.list_due(read_student(person.home)) if person.student else []
        assigned = next(
            (it for it in due if homework.read_lesson(it).identity == lesson.identity), None
        )
        task = assigned.task if assigned else ""
        reached = learning.latest(person.home, lesson.name, task)
        if reached.is_finished and (
            not course or assigned or course.was_finished(person.home.games, reached.started)
        ):
            reached = Reached()
        if not reached.is_finished:
            with closing(LessonLog(person.home, lesson.name, reached, task)) as log:
                await _teach(person, lesson, words, reached, log, Random(values.seed))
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
    reached: Reached,
    log: LessonLog,
    rng: Random,
) -> None:
    person.tell(
        say("{name}, from where you stopped." if reached.path else "{name}.", "", name=lesson.name)
    )
    if "signs" not in reached.steps:
        used = {sign for word in words for sign in word.signs}
        taught = (*lesson.teaches, *(sign for sign in person.settings.teaching if sign in used))
        await _meet(
            person, [sign for sign in dict.fromkeys(taught) if sign not in reached.met], words, log
        )
        log.note("step", step="signs")
    for skill, kind in (("read", Reading), ("write", Dictation)):
        left = [word for word in words if (skill, word.text) not in reached.answered]
        if left and skill not in reached.steps:
            # Spelling goes in another order, so that she cannot go by the list's.
            quiz = kind(log, left if skill == "read" else rng.sample(left, len(left)), "next")
            await drill.put(person, quiz, "next")
            if quiz.stopped_by not in ("", "next"):
                person.tell(say("Your place is kept.", "Saved."))
                raise Back
            log.note("step", step=skill, skipped=bool(quiz.stopped_by))
    log.note("end", scores=[])


def _wants_to_skip(request: Request) -> bool:
    """Reads the line typed at a new sign. Enter, a yes or the sign itself goes on to the next."""
    words = request.words[find_core(request.words)]
    if request.tone != "order" or (words[1:] and not read_assent(words)):
        raise Refused("Press Enter for the next.", "Press Enter.")
    return words in (("skip",), ("next",), ("done",))


async def _meet(
    person: Person, signs: Sequence[str], words: Sequence[Word], log: LessonLog
) -> None:
    if signs:
        person.tell(
            join(
                [
                    say("{n}.", n=count(len(signs), "new sign")),
                    say("Press Enter after each, or type next.", "Enter after each."),
                ]
            )
        )
    for sign in signs:
        holding = (word.tiles for word in words if sign in word.tiles and word.text.isalpha())
        told = drill_text.new_sign(sign, min(holding, key=len, default=(sign,)))
        with person.staging(kind="drill", title="New signs", offers=("ok", "next")):
            if await person.ask(told, _wants_to_skip, lambda it: it.phrase == "ok"):
                return
        log.note("meet", sign=sign)
