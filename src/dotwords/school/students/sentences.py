"""Finds what a teacher wrote beside a word."""

from contextlib import suppress

from dotwords.errors import UserError
from dotwords.school.lessons import shelf
from dotwords.school.students import homework
from dotwords.school.students.student import read_student
from dotwords.store.home import Home


def teachers_sentence(word: str, root: Home, student: Home | None) -> str:
    """The sentence or meaning from the student's homework, or else from the newest lesson."""
    lessons = [kept.lesson for kept in shelf.read(root).kept]
    with suppress(UserError):  # A damaged card is reported where homework is opened.
        lessons[:0] = homework.list_lessons(root, read_student(student)) if student else []
    return next(filter(None, (it.sentence_for(word) for it in lessons)), "")
