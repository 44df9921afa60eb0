"""Students. Each is a folder with their own settings and games, and a file of name and goals."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Annotated

from dotwords.conversation import codes
from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Limits, Record, encode, replace
from dotwords.school import names
from dotwords.school.goals import MAX_GOALS, Goal
from dotwords.store import drafts
from dotwords.store import settings as stored
from dotwords.store.files import Damaged, move, read_stamped, write_atomically
from dotwords.store.home import Home
from dotwords.store.settings import Settings

FORMAT = 1
MAX_ASSIGNED = 50
CARD = "student.json"


class Assignment(Record, frozen=True, omit_defaults=True):
    lesson: str
    done_before: int = 0  # It is done once it has been finished more times than this.
    text: str = ""  # The lesson itself, on a device that it was carried to.


class Homework(Record, frozen=True, omit_defaults=True):
    lessons: Annotated[tuple[Assignment, ...], Limits(max_length=MAX_ASSIGNED)] = ()
    revision: int = 0  # It rises whenever the teacher changes them, so no clock is needed.


class Card(Record, frozen=True):
    format: int
    name: Annotated[str, Limits(min_length=1, max_length=names.LONGEST)]
    goals: Annotated[tuple[Goal, ...], Limits(max_length=MAX_GOALS)] = ()
    code: Annotated[str, Limits(max_length=codes.MAX_CODE)] = ""
    homework: Homework = Homework()


class Student(Record, frozen=True):
    home: Home
    name: str
    goals: tuple[Goal, ...] = ()
    code: str = ""  # For joining a class. Older students have none until it is needed.
    homework: Homework = Homework()

    def settings(self, *, restated: bool = False) -> Settings:
        """Reads their settings. Lost ones raise UserError, as a guess would misstate a child.

        Where the mode and the known signs are being `restated`, the defaults stand in for them.
        """
        path = self.home.settings
        with suppress(Damaged):
            if saved := stored.read(path):
                return saved
        if restated:
            return Settings()
        if not path.exists() and stored.place_aside(path).exists():
            path = stored.place_aside(path)
        raise Damaged(
            f"{self.name}'s settings, in {plain(str(path))}, are "
            f"{'damaged' if path.exists() else 'missing'}; "
            "to set them again, use student change with both --mode and --knows."
        )


class Roll(Record, frozen=True):
    students: tuple[Student, ...]
    faults: tuple[str, ...]  # One student's damaged file must not lock the others out.
    notes: tuple[str, ...] = ()  # A sentence for each student whose card has another's name.


def roll(root: Home) -> Roll:
    students, faults = [], []
    for path in _folder(root).glob(f"[!.]*/{CARD}"):
        try:
            students.append(_read(path))
        except UserError as error:
            faults.append(str(error))
    notes = _tell_twins_apart(students)
    students.sort(key=lambda student: names.key(student.name))
    return Roll(tuple(students), tuple(sorted(faults)), notes)


def find(root: Home, name: str, *, to_delete: bool = False) -> Student:
    """The student of that name. One whose card is damaged can be found only to be deleted."""
    present = roll(root)
    listed = [student.name for student in present.students]
    index = names.index_of(name, listed)
    if index is not None:
        return present.students[index]
    with suppress(OSError):  # All that there is of them may be an import that was cut short.
        drafts.sweep(_folder(root))
    own = _folder(root) / names.file_stem(name) / CARD
    if present.faults and own.exists():
        if to_delete:
            return Student(Home(own.parent), name)
        _refuse_if_damaged(own)
    way_out = f"there is {plain(', '.join(listed))}" if listed else "add one with student add"
    if present.faults:
        way_out = f"{way_out}, but {present.faults[0].removesuffix('.')}"
    raise UserError(f"No student is called {plain(name, names.LONGEST)}; {way_out}.")


def at(home: Home) -> Student:
    return _read(home.path / CARD)


def checked_goals(goals: tuple[Goal, ...], file: str) -> tuple[Goal, ...]:
    """Goals from the named file, with every sign a real one."""
    return tuple(replace(goal, signs=stored.checked_signs(goal.signs, file)) for goal in goals)


def free_name(root: Home, typed: str, owner: Student | None = None) -> str:
    name = names.checked(typed)
    for other in roll(root).students:
        if names.key(other.name) == names.key(name) and not (owner and owner.home == other.home):
            raise UserError(f"There is already a student called {other.name}; use another name.")
    _refuse_if_damaged(_folder(root) / names.file_stem(name) / CARD)
    return name


def _refuse_if_damaged(card: Path) -> None:
    try:
        if card.exists():
            _read(card)
    except Damaged as error:
        way_out = "mend that file, or use student delete"
        raise Damaged(f"{str(error).removesuffix('.')}; {way_out}.") from None


def add(root: Home, name: str, settings: Settings, goals: tuple[Goal, ...] = ()) -> Student:
    with enrolling(root, name, settings, goals):
        pass
    return find(root, names.checked(name))


@contextmanager
def enrolling(
    root: Home,
    name: str,
    settings: Settings,
    goals: tuple[Goal, ...],
    code: str = "",
    homework: Homework | None = None,
) -> Iterator[Home]:
    """Gives a hidden folder to fill. The student appears whole, or not at all."""
    name = free_name(root, name)
    try:
        with suppress(OSError):
            drafts.sweep(_folder(root))
        with drafts.drafting(_folder(root)) as folder:
            draft = Home(folder)
            stored.save(draft.settings, settings)
            save(Student(draft, name, goals, _free_code(root, code), homework or Homework()))
            yield draft
            _admit(root, folder, name)
    except OSError as error:
        raise UserError(f"{name} cannot be saved: {cause_of(error)}.") from None


def with_codes(root: Home) -> list[Student]:
    """Every student, after giving a code to any who has none, or has a copy of another's."""
    taken: list[Student] = []
    for student in sorted(roll(root).students, key=lambda it: len(it.home.path.name)):
        is_shared = any(student.code == other.code for other in taken)
        taken.append(with_new_code(root, student) if is_shared or not student.code else student)
    return sorted(taken, key=lambda student: names.key(student.name))


def with_new_code(root: Home, student: Student) -> Student:
    changed = replace(student, code=_free_code(root))
    save(changed)
    return changed


def _free_code(root: Home, wanted: str = "") -> str:
    taken = {student.code for student in roll(root).students}
    return next(
        code for code in chain([wanted], iter(codes.new_code, "")) if code not in (*taken, "")
    )


def save(student: Student) -> None:
    card = Card(FORMAT, student.name, student.goals, student.code, student.homework)
    write_atomically(student.home.path / CARD, encode(card, indent=2))


def delete(student: Student) -> None:
    """Deletes the student's folder. The card goes last, so a partial deletion can be retried."""
    folder = student.home.path
    try:
        drafts.sweep(folder.parent)
        for path in sorted(folder.iterdir(), key=lambda path: path.name == CARD):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        folder.rmdir()
    except OSError as error:
        raise UserError(f"{student.name} cannot be wholly deleted: {cause_of(error)}.") from None


def _admit(root: Home, draft: Path, name: str) -> None:
    """Moves the draft to a free folder. Of two programs adding one name, only one move succeeds."""
    while True:
        target = names.unused_path(_folder(root), name)
        free_name(root, name)
        try:
            move(draft, target)
        except OSError:
            if not target.exists():
                raise
        else:
            return


def _read(path: Path) -> Student:
    card, file = read_stamped(path, Card, FORMAT), plain(str(path))
    if not plain(card.name):
        raise Damaged(f"{file} is damaged: it has no name.")
    return Student(
        Home(path.parent),
        plain(card.name),
        checked_goals(card.goals, file),
        plain(card.code),
        card.homework,
    )


def _tell_twins_apart(students: list[Student]) -> tuple[str, ...]:
    """Renames, in the list alone, each whose name is taken, as when a folder has been copied."""
    # A copy's folder has the longer name, so the first student keeps theirs.
    students.sort(key=lambda student: (len(student.home.path.name), student.home.path))
    taken = {names.key(student.name) for student in students}
    met, notes = set(), []
    for at, student in enumerate(students):
        if names.key(student.name) in met:
            stem = student.name[: names.LONGEST - len(" copy 999")].rstrip()
            choices = (f"{stem} copy {number}" for number in count(2))
            name = next(each for each in choices if names.key(each) not in taken)
            taken.add(names.key(name))
            students[at] = replace(student, name=name)
            notes.append(
                f"{name} is another {student.name}, in the folder "
                f"{plain(student.home.path.name)}; rename or delete one of them."
            )
        met.add(names.key(student.name))
    return tuple(notes)


def _folder(root: Home) -> Path:
    return root.path / "students"
