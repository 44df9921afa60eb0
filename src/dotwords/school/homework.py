"""Homework: the lessons set for a student, which are done, and whose device this is."""

from collections.abc import Sequence
from contextlib import suppress

from dotwords.errors import UserError, plain
from dotwords.records import Record, encode, replace
from dotwords.school import learning, lessons, names, students
from dotwords.school.lessons import Lesson
from dotwords.school.students import MAX_ASSIGNED, Assignment, Homework, Student
from dotwords.store.files import read_stamped, write_atomically
from dotwords.store.home import Home

FORMAT = 1
USUAL_PLAYER = "player.json"


class _UsualPlayer(Record, frozen=True):
    format: int
    name: str


def is_done(student: Student, assigned: Assignment) -> bool:
    return learning.times_finished(student.home, assigned.lesson) > assigned.done_before


def is_due(home: Home, lesson: str) -> bool:
    student = students.at(home)
    return any(it.lesson == lesson and not is_done(student, it) for it in student.homework.lessons)


def standing(student: Student, assigned: Assignment) -> str:
    """The lesson's name, and how far it is done."""
    if not is_done(student, assigned):
        return assigned.lesson
    has_skipped = learning.latest(student.home, assigned.lesson, finished=True).has_skipped
    return f"{assigned.lesson}, done{' with steps skipped' if has_skipped else ''}"


def assign(student: Student, named: Sequence[str], *, afresh: bool) -> Student:
    """Sets these lessons, after any that are still to do."""
    kept = [
        it
        for it in student.homework.lessons
        if it.lesson not in named and not (afresh or is_done(student, it))
    ]
    kept += (
        Assignment(name, learning.times_finished(student.home, name))
        for name in dict.fromkeys(named)
    )
    if len(kept) > MAX_ASSIGNED:
        raise UserError(f"That is too much homework: the limit is {MAX_ASSIGNED} lessons.")
    changed = replace(student, homework=Homework(tuple(kept), student.homework.revision + 1))
    students.save(changed)
    return changed


def to_carry(student: Student) -> Homework:
    """The homework with each lesson inside it. One that has been deleted is left out."""
    root, carried = Home(student.home.path.parent.parent), []
    for each in student.homework.lessons:
        if not each.text and (kept := lessons.named(root, each.lesson)):
            each = replace(each, text=lessons.as_text(kept.lesson))
        carried += [each] if each.text else []
    return replace(student.homework, lessons=tuple(carried))


def checked(homework: Homework, file: str) -> Homework:
    """Homework from the named file, with every lesson a sound one."""
    each = (replace(it, lesson=lessons.parse(it.text, file).name) for it in homework.lessons)
    return replace(homework, lessons=tuple(each))


def carried(home: Home, name: str) -> Lesson | None:
    """The lesson of that name, if it came here as this student's homework."""
    assigned = [it for it in students.at(home).homework.lessons if it.text]
    index = names.index_of(name, [it.lesson for it in assigned])
    return None if index is None else lessons.parse(assigned[index].text, plain(name))


def usual_player(root: Home) -> str:
    """The student who last opened homework here, whose menu then opens unasked."""
    with suppress(UserError):
        name = read_stamped(root.path / USUAL_PLAYER, _UsualPlayer, FORMAT).name
        return name and students.find(root, name).name
    return ""


def set_usual_player(root: Home, name: str) -> None:
    if name or (root.path / USUAL_PLAYER).exists():
        write_atomically(root.path / USUAL_PLAYER, encode(_UsualPlayer(FORMAT, name)))
