"""Corrects a lesson that is kept."""

from dotwords.activities.common.teaching import LESSON, list_own_lessons
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Kind, Option, Then, Values, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.lessons import shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.lessons.mending import mend, read_sentence, read_word
from dotwords.school.students import homework
from dotwords.school.wording import list_in_words

_WORD, _WHAT = Kind("WORD", read_word), "Change what?"


class Mending(Values):
    name: str
    word: str | None
    add: str | None
    to: str | None
    sentence: str | None
    drop: bool


async def _ask_lesson(person: Person, _: Values) -> str:
    if not (own := list_own_lessons(person)):
        raise UserError("You have made no lesson yet.")
    return await person.pick("Change which?", own)


MENDS = (
    Option("--word", "the word to change", _WORD, None, "Which word? Enter to add one."),
    Option(
        "--add",
        "a new word",
        _WORD,
        question="The new word?",
        when=lambda values: not values.word,
        needs_answer=True,
        excludes=("--word", "--to", "--drop"),
        label="New word",
    ),
    Option(
        "--to",
        "its new spelling",
        _WORD,
        None,
        _WHAT,
        {"its spelling": Then("The new spelling?")},
        when=lambda values: values.word,
        needs_answer=True,
        label="Word",
    ),
    Option(
        "--sentence",
        "its sentence or meaning; empty for none",
        Kind("TEXT", read_sentence),
        None,
        _WHAT,
        {"its sentence": Then("The sentence?")},
        when=lambda values: values.word,
        label="Sentence or meaning",
    ),
    switch(
        "--drop",
        "take the word out",
        question=_WHAT,
        picks={"take it out": True},
        when=lambda values: values.word,
        excludes=("--to", "--sentence"),
    ),
)


@activity(replace(LESSON, question=_ask_lesson), *MENDS, is_about_student=True)
async def change(person: Person, values: Mending) -> None:
    kept = shelf.own(person.root, values.name)
    lesson, told = apply_mend(kept.lesson, values)
    shelf.correct(person.root, kept, lesson)
    person.tell(f"{lesson.name}: {told} {tell_who_has(person, lesson)}")


def apply_mend(lesson: Lesson, values: Mending) -> tuple[Lesson, str]:
    """Returns the lesson as the options leave it, and a sentence on what changed."""
    if values.add:
        return mend(lesson, None, values.add, values.sentence), f"Added {values.add}."
    if not values.word or not (values.to or values.drop or values.sentence is not None):
        flags = "give --add, or --word with --to, --sentence or --drop"
        raise UserError("Say what to change.", flags=flags)
    (old,) = lesson.in_print([values.word.lower()])
    if values.drop:
        return mend(lesson, old, None), f"Took out {old}."
    told = f"{old} is now {values.to}." if values.to else f"Changed the sentence for {old}."
    return mend(lesson, old, values.to or old, values.sentence), told


def tell_who_has(person: Person, lesson: Lesson) -> str:
    names = list_in_words(it.name for it in homework.list_holders(person.root, lesson))
    return f"Send the homework again to {names}." if names else ""
