"""Students. Each is a folder with their own settings and games, and a file of name and goals."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Limits, Record, encode
from dotwords.school import names
from dotwords.school.goals import MAX_GOALS, Goal
from dotwords.store import settings as stored
from dotwords.store.files import move, read_stamped, write_atomically
from dotwords.store.home import Home
from dotwords.store.settings import Settings

FORMAT = 1
CARD = "student.json"


class Card(Record, frozen=True):
    format: int
    name: Annotated[str, Limits(min_length=1, max_length=names.LONGEST)]
    goals: Annotated[tuple[Goal, ...], Limits(max_length=MAX_GOALS)] = ()


class Student(Record, frozen=True):
    home: Home
    name: str
    goals: tuple[Goal, ...] = ()

    def settings(self) -> Settings:
        return stored.load(self.home.settings) or Settings()


class Roll(Record, frozen=True):
    students: tuple[Student, ...]
    faults: tuple[str, ...]  # One student's damaged file must not lock the others out.


def roll(root: Home) -> Roll:
    students, faults = [], []
    for path in _folder(root).glob(f"[!.]*/{CARD}"):
        try:
            card = read_stamped(path, Card, FORMAT)
        except UserError as error:
            faults.append(str(error))
        else:
            students.append(Student(Home(path.parent), plain(card.name), card.goals))
    students.sort(key=lambda student: (names.key(student.name), student.home.path))
    return Roll(tuple(students), tuple(sorted(faults)))


def find(root: Home, name: str) -> Student:
    present = roll(root)
    listed = [student.name for student in present.students]
    index = names.index_of(name, listed)
    if index is not None:
        return present.students[index]
    if present.faults:
        raise UserError(present.faults[0])
    way_out = f"there is {plain(', '.join(listed))}" if listed else "add one with student add"
    raise UserError(f"No student is called {plain(name, names.LONGEST)}; {way_out}.")


def free_name(root: Home, typed: str, owner: Student | None = None) -> str:
    name = names.checked(typed)
    for other in roll(root).students:
        if names.key(other.name) == names.key(name) and other != owner:
            raise UserError(f"There is already a student called {other.name}; use another name.")
    return name


def add(root: Home, name: str, settings: Settings, goals: tuple[Goal, ...] = ()) -> Student:
    with enrolling(root, name, settings, goals):
        pass
    return find(root, names.checked(name))


@contextmanager
def enrolling(root: Home, name: str, settings: Settings, goals: tuple[Goal, ...]) -> Iterator[Home]:
    """Gives a hidden folder to fill. The student appears whole, or not at all."""
    name = free_name(root, name)
    draft = Home(_folder(root) / f".new-{os.getpid()}")
    shutil.rmtree(draft.path, ignore_errors=True)
    try:
        stored.save(draft.settings, settings)
        save(Student(draft, name, goals))
        yield draft
        move(draft.path, names.unused_path(_folder(root), name))
    except OSError as error:
        raise UserError(f"{name} cannot be saved: {cause_of(error)}.") from None
    finally:
        shutil.rmtree(draft.path, ignore_errors=True)


def save(student: Student) -> None:
    card = Card(FORMAT, student.name, student.goals)
    write_atomically(student.home.path / CARD, encode(card, indent=2))


def delete(student: Student) -> None:
    """The card goes last, so that a student who is only partly deleted can be deleted again."""
    folder = student.home.path
    try:
        for path in sorted(folder.iterdir(), key=lambda path: path.name == CARD):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        folder.rmdir()
    except OSError as error:
        raise UserError(f"{student.name} cannot be wholly deleted: {cause_of(error)}.") from None


def _folder(root: Home) -> Path:
    return root.path / "students"
