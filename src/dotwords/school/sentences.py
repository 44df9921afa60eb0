"""Finds what a teacher wrote beside a word."""

from contextlib import suppress

from dotwords.errors import UserError
from dotwords.school import lessons, students
from dotwords.store.home import Home


def teachers_sentence(word: str, root: Home, student: Home | None) -> str:
    """The sentence or meaning from the student's homework, or else from the newest lesson."""
    shelved = [kept.lesson for kept in lessons.shelf(root).kept]
    set_for_them = []
    with suppress(UserError):  # A damaged card is reported where homework is opened.
        for assigned in students.at(student).homework.lessons if student else ():
            if assigned.text:
                set_for_them.append(lessons.parse(assigned.text, assigned.lesson))
            set_for_them += [lesson for lesson in shelved if lesson.name == assigned.lesson]
    return next(filter(None, (it.sentence_for(word) for it in (*set_for_them, *shelved))), "")
