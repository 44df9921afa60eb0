"""Who is at the console: a student, or the computer's own player.

The school's modules are slow to load, so they wait until there is a student.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from dotwords.activities.common.first_run import choose_plainly
from dotwords.announce.announcement import say
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.store import settings as stored
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.transaction import recover

if TYPE_CHECKING:
    from dotwords.school.students.student import Student

_CURRENT_CARD = b'{\n "format": 2,'


def open_folder(root: Home) -> None:
    """Finishes any change that a crash cut short, and upgrades what an earlier release stored."""
    recover(root)
    for path in root.students.glob("[!.]*/student.json"):
        with suppress(OSError), path.open("rb") as card:
            if card.read(len(_CURRENT_CARD)) == _CURRENT_CARD:
                continue
        from dotwords.school.carrying.migrations import upgrade_folder

        upgrade_folder(root)
        return


def become(person: Person, student: str | Home) -> None:
    """Takes up a student's folder and settings, or with no name the computer's own."""
    if not person.rights.owns_computer:
        raise UserError("You can be only yourself here.")
    saved = None
    if student:
        from dotwords.school.students import roll

        everyone = roll.read(person.root).everyone if isinstance(student, Home) else ()
        found = next((it for it in everyone if it.home == student), None)
        found = found or roll.find(person.root, str(student))
        saved = found.settings()  # If they are lost, nobody plays on a guess at them.
        take_record(person, found)
    else:
        person.home, person.name, person.keep_settings = person.root, "", None
        open_lessons_to(person)
        with person.answering_refusals():
            saved = stored.load(person.root.settings)
    person.is_new = not (saved or "mode" in person.overrides or person.console.is_piped)
    person.use_settings(replace(saved or Settings(), **person.overrides))


def take_record(person: Person, student: "Student") -> None:
    """Has the person's work and changes of setting go into this student's record."""
    from dotwords.school.students import changes
    from dotwords.school.students.student import read_student

    def keep(changed: dict[str, object]) -> None:
        before = read_student(student.home).settings()
        values = changes.list_settings(before, replace(before, **changed))
        changes.record(person.root, student, "", values, "child")

    person.home, person.name, person.keep_settings = student.home, student.name, keep
    open_lessons_to(person)


async def find_player(person: Person, *, greets: bool = True, by_flags: bool = False) -> None:
    """On a device that holds children's own copies, takes up the right one's. It asks once."""
    if person.name or person.has_said_who or not person.root.students.is_dir():
        return
    from dotwords.school.students import roll

    person.has_said_who = True
    children = roll.read(person.root).children if person.rights.owns_computer else []
    is_script = by_flags and person.console.is_piped
    if children[1:] and is_script:
        raise UserError(
            "Several children play here.",
            flags=f"say who is playing, with --student: {', '.join(it.name for it in children)}",
        )
    if children[1:]:
        names = [*(it.name for it in children), "someone else"]
        speaks = any(it.saved_settings and it.saved_settings.mode == "voice" for it in children)
        index = await choose_plainly(person, "Who is playing?", names, speaks=speaks)
        become(person, children[index].home if index < len(children) else "")
    elif children:
        become(person, children[0].home)
        if greets and not is_script:
            person.tell(say("Hello, {name}.", "", name=person.name))


def is_childs_copy(person: Person) -> bool:
    """Whether the person is a child at her own device, where no teacher's work is offered."""
    if not person.name:
        return False
    from dotwords.school.students.student import read_student

    with suppress(UserError):
        return read_student(person.home).is_childs
    return False


def open_lessons_to(person: Person) -> None:
    """Lets `define` tell them what the teacher wrote beside a word."""

    def teachers_sentence(word: str) -> str:
        from dotwords.school.students import sentences

        student = person.home if person.name else None
        return sentences.teachers_sentence(word, person.root, student)

    person.explain_word = teachers_sentence


@contextmanager
def act_as(person: Person, student: str | None) -> Iterator[None]:
    """Lends the console to a student, if one is named, and then takes it back."""
    before = person.name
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
