"""The students of a data folder: listing, finding, adding and removing them."""

from itertools import chain, count
from pathlib import Path

from dotwords.conversation import codes
from dotwords.errors import UserError, plain
from dotwords.records import Record, encode, replace
from dotwords.school import names
from dotwords.school.lessons.courses import Course, shorten
from dotwords.school.students import changes
from dotwords.school.students.facts import make_facts, make_id
from dotwords.school.students.goals import Goal
from dotwords.school.students.student import (
    CARD,
    COURSE,
    FORMAT,
    NAME,
    Card,
    Student,
    encode_card,
    read_student,
    work_out,
)
from dotwords.store.files import Damaged, read_stamped
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.transaction import Transaction, changing

ID_BYTES = 9
_DELETED_FORMAT = 1


class Roll(Record, frozen=True):
    everyone: tuple[Student, ...]
    faults: tuple[str, ...]  # One student's damaged file must not lock the others out.
    notes: tuple[str, ...] = ()  # A sentence for each student whose card has another's name.

    @property
    def students(self) -> list[Student]:
        """Those whose teacher keeps their record here."""
        return [it for it in self.everyone if not it.is_childs]

    @property
    def children(self) -> list[Student]:
        """Those who do their homework here."""
        return [it for it in self.everyone if it.is_childs]


class _Deleted(Record, frozen=True):
    format: int
    ids: tuple[str, ...]


def read(root: Home) -> Roll:
    students, faults = [], []
    for path in root.students.glob(f"[!.]*/{CARD}"):
        try:
            students.append(read_student(Home(path.parent)))
        except UserError as error:
            faults.append(str(error))
    notes = _tell_twins_apart(students)
    students.sort(key=lambda student: names.key(student.name))
    return Roll(tuple(students), tuple(sorted(faults)), notes)


def find(root: Home, name: str, *, to_delete: bool = False) -> Student:
    """Returns the student of that name. One whose card is damaged is found only to be deleted."""
    present = read(root)
    listed = [student.name for student in present.everyone]
    index = names.index_of(name, listed)
    if index is not None:
        return present.everyone[index]
    own = Home(root.students / names.file_stem(name))
    if present.faults and (own.path / CARD).exists():
        if to_delete:
            return Student(own, Card(FORMAT, "unknown", ()), name)
        _refuse_if_damaged(own)
    missing = f"No student is called {plain(name, names.LONGEST)}"
    missing += f"; there is {plain(', '.join(listed))}" if listed else ""
    missing += f", but {present.faults[0].removesuffix('.')}" if present.faults else ""
    raise UserError(f"{missing}.", flags="" if listed else "add one with student add")


def check_name(root: Home, typed: str, owner: Student | None = None) -> str:
    """Returns a name as it will be kept. Raises UserError if it is another student's."""
    name = names.checked(typed)
    for other in read(root).everyone:
        if names.key(other.name) == names.key(name) and not (owner and owner.home == other.home):
            raise UserError(f"There is already a student called {other.name}; use another name.")
    _refuse_if_damaged(Home(root.students / names.file_stem(name)))
    return name


def add(
    root: Home,
    name: str,
    settings: Settings,
    goals: tuple[Goal, ...] = (),
    course: Course | None = None,
) -> Student:
    with changing(root) as change:
        name = check_name(root, name)
        values = {NAME: name} | changes.list_settings(None, settings) | changes.list_goals(goals)
        values |= {COURSE: shorten(course)} if course else {}
        facts = tuple(make_facts((), values, "teacher"))
        return enrol(change, Card(FORMAT, make_id(ID_BYTES), facts, make_code(read(root))))


def enrol(change: Transaction, card: Card) -> Student:
    """Gives a new card a folder of its own."""
    student = work_out(change.root, card, "The student")
    stem = names.file_stem(student.name)
    folders = (change.root.students / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    folder = next(it for it in folders if not (change.is_taken(it) or change.is_taken(it / CARD)))
    change.write(folder / CARD, encode_card(card))
    return replace(student, home=Home(folder))


def give_codes(root: Home) -> list[Student]:
    """Returns every student, after giving a code to any who has none, or a copy of another's."""
    taken: list[Student] = []
    for student in sorted(read(root).students, key=lambda it: len(it.home.path.name)):
        is_shared = any(student.code == other.code for other in taken)
        taken.append(replace_code(root, student) if is_shared or not student.code else student)
    return sorted(taken, key=lambda student: names.key(student.name))


def replace_code(root: Home, student: Student) -> Student:
    with changing(root) as change:
        changed = changes.amend(change, read_student(student.home), code=make_code(read(root)))
    return replace(changed, name=student.name)


def make_code(present: Roll, wanted: str = "") -> str:
    """Returns a class code that nobody has: the one that is wanted, if it is free."""
    taken = {"", *(student.code for student in present.everyone)}
    return next(code for code in chain([wanted], iter(codes.new_code, "")) if code not in taken)


def remove(change: Transaction, student: Student) -> None:
    """Deletes a student's folder, and notes her ids so that no file brings her back unasked."""
    change.remove(student.home.path)
    others = (it.ids for it in read(change.root).everyone if it.home != student.home)
    if not student.is_childs and (gone := student.ids.difference(*others)):
        note_deleted(change, list_deleted(change.root) | gone)


def list_deleted(root: Home) -> frozenset[str]:
    """Returns the ids of the students who were deleted here."""
    path = _path_of_deleted(root)
    return frozenset(read_stamped(path, _Deleted, _DELETED_FORMAT).ids if path.exists() else ())


def note_deleted(change: Transaction, ids: frozenset[str]) -> None:
    if ids != list_deleted(change.root):
        deleted = _Deleted(_DELETED_FORMAT, tuple(sorted(ids)))
        change.write(_path_of_deleted(change.root), encode(deleted))


def _path_of_deleted(root: Home) -> Path:
    return root.path / "deleted.json"


def _refuse_if_damaged(home: Home) -> None:
    try:
        if (home.path / CARD).exists():
            read_student(home)
    except Damaged as error:
        raise Damaged(f"{error} Mend that file.", flags="or else use student delete") from None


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
