"""Who is at the console: a student, or the computer's own player."""

from collections.abc import Iterator
from contextlib import contextmanager

from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.store import settings as stored
from dotwords.store.settings import Settings


def become(person: Person, student: str) -> None:
    """Takes up a student's folder and settings, or with no name the computer's own."""
    if not person.rights.owns_computer:
        raise UserError("You can be only yourself here.")
    if student:
        from dotwords.school import students

        found = students.find(person.root, student)
        found.settings()  # If they are damaged, nobody plays on a guess at them.
        person.home, person.student = found.home, found.name
    else:
        person.home, person.student = person.root, ""
    open_lessons_to(person)
    saved = None
    with person.answering_refusals():
        saved = stored.load(person.home.settings)
    person.is_new = not (saved or "mode" in person.overrides or person.console.is_piped)
    person.use_settings(replace(saved or Settings(), **person.overrides))


def open_lessons_to(person: Person) -> None:
    """Lets `define` tell them what the teacher wrote beside a word."""

    def teachers_sentence(word: str) -> str:
        from dotwords.school import sentences

        student = person.home if person.student else None
        return sentences.teachers_sentence(word, person.root, student)

    person.teachers_sentence = teachers_sentence


@contextmanager
def acting_as(person: Person, student: str | None) -> Iterator[None]:
    """Lends the console to a student, if one is named, and then takes it back."""
    before = person.student
    if not student or student == before:
        yield
        return
    person.flush()
    become(person, student)
    try:
        yield
    finally:
        person.flush()
        become(person, before)
