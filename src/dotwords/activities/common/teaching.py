"""What the activities for students and teachers share: naming a student, a lesson or signs."""

from collections.abc import Collection, Iterable
from functools import partial

from dotwords.announce.announcement import Announcement, count, join, text
from dotwords.braille import signs
from dotwords.conversation.option import Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.conversation.preferences import list_typed
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.school import names
from dotwords.school.lessons import shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.students import homework, roll
from dotwords.school.students.student import Student, read_student
from dotwords.store.settings import Settings

_CLASSES = (
    "alphabetic wordsigns, strong contractions, strong groupsigns, strong wordsigns, "
    "lower groupsigns, lower wordsigns, initial-letter, final-letter, shortforms, "
    "dot 5, uncontracted"
)


class NotHere(UserError):
    """This device does not hold the teacher's record of a child."""


def sign_list(*, with_letters: bool = True) -> Kind:
    read = partial(signs.parse_signs, with_letters=with_letters)
    about = f"Name signs one by one, or all, or none, or classes: {_CLASSES}."
    return Kind("SIGNS", read, lambda request: read(list_typed(request)), about=about)


def listed(items: Iterable[str]) -> Announcement:
    return join(map(text, items), ", ")


def student_option(question: str) -> Option:
    """Every command's --student, as a question. A student who is at the keyboard is not asked."""

    async def ask(person: Person, _: Values) -> str:
        if person.name:
            return person.name
        present = [(student.name, student.name) for student in roll.read(person.root).everyone]
        return await person.pick(question, [*present, ("no student", "")])

    return Option(
        "--student",
        "use this student's settings and games",
        Kind("NAME"),
        "",
        ask,
        label="For whom",
    )


def find_student(person: Person, name: str) -> Student | None:
    """That student, or else the one at the keyboard."""
    if not name and not person.name:
        return None
    student = roll.find(person.root, name or person.name)
    # A child's copy is read by herself, or by a command that could as well open its files.
    return student if person.pipe or student.home == person.home else require_taught(student)


def find_taught(person: Person, name: str) -> Student:
    """Returns the student of that name, for a teacher to work on."""
    return require_taught(roll.find(person.root, name))


def require_taught(student: Student) -> Student:
    if student.is_childs:
        raise NotHere(f"This device has only {student.name}'s own copy; use the teacher's device.")
    return student


def list_own_lessons(person: Person) -> list[tuple[str, str]]:
    """The teacher's own lessons, as choices."""
    kept = shelf.read(person.root).kept
    return [(each.lesson.name, each.lesson.name) for each in kept if not each.is_starter]


async def ask_lesson(person: Person, _: Values, more: Iterable[tuple[str, str]] = ()) -> str:
    """Asks for a lesson's name. Each of our courses is one choice, after the teacher's own."""
    courses = {"starter course": "Starter ", "first letters": "Letters "}
    assigned = read_student(person.home).homework.values() if person.name else ()
    own = dict([*((it.lesson, it.lesson) for it in assigned if it.text), *list_own_lessons(person)])
    chosen = await person.pick("Which lesson?", [*own.items(), *courses.items(), *more])
    if chosen not in courses.values():
        return chosen
    ours = [kept.lesson.name for kept in shelf.read(person.root).kept if kept.is_starter]
    # The menu numbers them as the course does, so their names need no number.
    topics = [(name.split(maxsplit=2)[-1], name) for name in ours if name.startswith(chosen)]
    return await person.pick("Which starter lesson?", topics)


def choose_shared_settings(person: Person) -> Settings:
    """Returns the settings for what the person makes for others: paper, and hosted lessons.

    A first run stores no signs for someone who reads no braille. That is meant for their own
    tiles, and says nothing of the children's.
    """
    own = person.settings
    is_told = person.name or own.uses_cells or own.letters or own.chose_no_signs
    return own if is_told or own.known or own.teaching else replace(own, known=None)


def name_signs(student: str, settings: Settings, used: Collection[str] | None) -> str:
    """Says whose signs were used, and how many they are."""
    if used is None and not student:
        return "Signs: all, fully contracted. For fewer, name a student."
    is_own = settings.readable_signs is not None
    whose = f"{student}'s" if student else "your own" if is_own else "the lesson's"
    if used is None:
        return f"Signs: {whose}, fully contracted."
    many = sum(len(sign) > 1 for sign in used)
    return f"Signs: {whose}, {count(many, 'contraction') if many else 'uncontracted'}."


def find_lesson_named(person: Person, name: str, *, may_be_file: bool = True) -> Lesson:
    """The lesson of that name: a student's homework, one on the shelf, or the owner's file."""
    if person.name and (
        lesson := homework.find_lesson(person.root, read_student(person.home), name)
    ):
        return lesson
    if person.rights.owns_computer and may_be_file:
        return shelf.find(person.root, name).lesson
    if kept := shelf.named(person.root, name):
        return kept.lesson
    raise UserError(f"No lesson is called {plain(name, 60)}.")


def list_words_within_reach(person: Person, lesson: Lesson) -> tuple[str, ...]:
    if words := lesson.words_for(person.settings):
        return words
    raise UserError(f"Every word of {lesson.name} has a letter still to learn; try first letters.")


STUDENT_NAME = Option("name", "a student", Kind("NAME"), is_required=True, label="Name")
LESSON = Option("name", "a lesson", Kind("NAME"), question=ask_lesson, is_required=True)


async def may_delete(person: Person, question: str, values: Values, name: str) -> bool:
    """Asks a person. A script that used flags is not asked, so it must give the whole name."""
    if person.console.is_piped and not values.from_menu:
        if names.key(values.name) != names.key(name):
            raise UserError(f"To delete {name}, give the whole name.")
    elif not await person.confirm(question):
        person.tell("Not deleted.")
        return False
    return True
