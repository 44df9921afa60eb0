"""Puts a student's signs, goals and settings into words for her teacher."""

from dotwords.announce.announcement import Announcement, count, join, lines, say, text
from dotwords.announce.spans import Letters
from dotwords.braille import signs
from dotwords.school.reports.report_text import read_goal_back
from dotwords.school.students import homework
from dotwords.school.students.student import Student
from dotwords.school.wording import signs_in_words
from dotwords.store.settings import Settings


def describe(student: Student) -> Announcement:
    settings = student.settings()
    taught = tell_teaching(settings) if settings.teaching else None
    head = say("{name}. {reads}", name=student.name, reads=tell_mode(settings))
    return lines(
        [
            head,
            tell_known(settings),
            tell_course(student) if student.course else None,
            taught,
            *tell_goals(student),
            tell_homework(student),
        ]
    )


def tell_homework(student: Student) -> Announcement | None:
    each = "; ".join(homework.describe(student))
    return say("Homework: {each}.", each=each) if each else None


def tell_mode(settings: Settings) -> Announcement:
    width = f", {settings.cells} cells" if settings.uses_cells else ""
    return say("Mode {mode}{width}.", mode=settings.mode, width=width)


def count_signs(settings: Settings) -> str:
    if not settings.letters:
        return "all signs" if settings.known is None else count(len(settings.known), "sign")
    known = signs.contractions() if settings.known is None else settings.known
    return f"{count(len(settings.letters), 'letter')}, {count(len(known), 'contraction')}"


def tell_known(settings: Settings) -> Announcement:
    if settings.letters:
        told = [
            say("Knows {n}.", n=count_signs(settings)),
            say("Letters: {letters}.", letters=Letters(settings.letters)),
            signs_in_words(settings.known or ()),
        ]
        return join(told)
    if settings.known is None:
        return say("Knows all signs.")
    if not settings.known:
        return say("Knows the alphabet only.")
    return _tell_signs("Knows", settings.known)


def tell_course(student: Student) -> Announcement:
    return say("Course: {name}.", name=student.course.name if student.course else "none")


def tell_teaching(settings: Settings) -> Announcement:
    return (
        _tell_signs("Learning", settings.teaching) if settings.teaching else say("Learning none.")
    )


def _tell_signs(verb: str, tiles: tuple[str, ...]) -> Announcement:
    head = say("{verb} {n}.", verb=verb, n=len(tiles)) if len(tiles) > 1 else say(verb)
    return join([head, signs_in_words(tiles)])


def tell_goals(student: Student) -> list[Announcement]:
    return [read_goal_back(number, goal) for number, goal in enumerate(student.goals, 1)]


def tell_dropped(before: Student, number: int) -> Announcement:
    """Tells which goal has gone, and what went with it."""
    key, goal = list(before.goals_by_key.items())[number - 1]
    scores = sum(it.goal == key for it in before.scores)
    gone = f", with its {count(scores, 'score')}" if scores else ""
    moved = " Later goals have moved up." if before.goals[number:] else ""
    return text(f'Dropped goal {number}, "{goal.text or goal.activity}"{gone}.{moved}')
