"""What the teacher's commands share: their parts, choosing a student, and naming long lists."""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from dotwords.announce.announcement import Announcement, join, text
from dotwords.announce.preferences import list_typed
from dotwords.announce.request import Request
from dotwords.braille import signs
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.errors import UserError
from dotwords.school import names, students
from dotwords.school.students import Student
from dotwords.terminal.console import is_interactive

T = TypeVar("T")
SIGNS_HELP = 'signs or classes, such as "ch sh, strong contractions"; or all, or none'
_CLASSES = (
    "alphabetic wordsigns, strong contractions, strong groupsigns, strong wordsigns, "
    "lower groupsigns, lower wordsigns, initial-letter, final-letter, shortforms"
)


def parts(parser: options.Parser) -> Callable[..., options.Parser]:
    """Gives a function that adds one part, such as `list`. With no part, the menu opens."""
    group = parser.add_subparsers(dest="part", metavar="PART", title="parts; with none, a menu")

    def add(name: str, purpose: str, named: str = "") -> options.Parser:
        part = group.add_parser(name, help=purpose, description=f"Use it to {purpose}.")
        if named:
            part.add_argument("name", metavar=named)
        options.add_player_flags(part)
        return part

    return add


def flag_type(read: Callable[[str], T]) -> Callable[[str], T]:
    """So that a refusal names the flag."""

    def checked(typed: str) -> T:
        try:
            return read(typed)
        except UserError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def listed(items: Iterable[str]) -> Announcement:
    return join(map(text, items), ", ")


def student_named(app: App, args: options.Args) -> Student | None:
    name = getattr(args, "student", "") or app.student
    return students.find(app.root, name) if name else None


async def ask_student(app: App, question: str, nobody: str = "") -> Student | None:
    """With `nobody`, that is offered too. A student who is at the keyboard is not asked."""
    if app.student and nobody:
        return students.find(app.root, app.student)
    present = students.roll(app.root).students
    if not present and not nobody:
        raise UserError("There are no students yet; add one first.")
    choices: list[tuple[str, Student | None]] = [(student.name, student) for student in present]
    return await ask_among(app, question, choices + [(nobody, None)] * bool(nobody))


async def ask_among(app: App, question: str, choices: Sequence[tuple[str, T]]) -> T:
    """One choice is no question."""
    labels = [label for label, _ in choices]
    return choices[await app.dialog.choose(question, labels) if choices[1:] else 0][1]


async def ask_signs(
    app: App, question: str, *, with_letters: bool = True
) -> tuple[str, ...] | None:
    """None if the answer is only Enter."""

    def read(request: Request) -> tuple[str, ...] | None:
        typed = list_typed(request)
        return signs.parse_signs(typed, with_letters=with_letters) if typed else None

    classes = text(f"Name signs one by one, or all, or none, or classes: {_CLASSES}.")
    return await app.dialog.ask(text(f"{question} More lists classes.").with_detail(classes), read)


async def may_delete(app: App, question: str, typed: str, name: str) -> bool:
    """A script is not asked, so it must give the whole name."""
    if is_interactive():
        return await app.dialog.confirm(question)
    if names.key(typed) != names.key(name):
        raise UserError(f"To delete {name}, give the whole name.")
    return True


@contextmanager
def acting_as(app: App, student: Student | None) -> Iterator[None]:
    before = app.student
    if student is None or student.name == before:
        yield
        return
    app.dialog.flush()
    app.become(student.name)
    try:
        yield
    finally:
        app.dialog.flush()
        app.become(before)
