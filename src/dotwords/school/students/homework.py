"""Homework: the lessons set for a student, and which are done."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from dotwords.announce.announcement import count
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school import names
from dotwords.school.lessons import lesson_file, shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.students import changes, roll
from dotwords.school.students.changes import Values
from dotwords.school.students.facts import make_id
from dotwords.school.students.goals import Syllabus, make_syllabus
from dotwords.school.students.student import HOMEWORK, Assignment, Student
from dotwords.store import gamelog
from dotwords.store.gamelog import Entry
from dotwords.store.home import Home
from dotwords.store.saved import Saved, saved_games
from dotwords.store.transaction import Transaction

MAX_ASSIGNED = 50
TEST = "Test"
_STEPS = ("test", "read", "write")


def list_lesson_logs(home: Home) -> list[Saved]:
    """Returns the log of each time that she began a whole lesson, newest first."""
    return [it for it in saved_games(home.drills) if it.header and it.header.setup.get("learn")]


def is_log_of(saved: Saved, lesson: str, task: str) -> bool:
    """Whether a log is of that homework, or with no task, of that lesson taken freely."""
    header = saved.header
    return bool(
        header and header.setup.get("task", "") == task and (task or header.lesson == lesson)
    )


def list_steps_tried(logs: Iterable[Saved]) -> dict[str, bool]:
    """Returns each step of questions that these logs came to, and whether she tried it.

    Skipping is not trying.
    """
    tried: dict[str, bool] = {}
    for saved in logs:
        entries = _read_entries(saved)
        trials = [trial for it in entries for trial in it.trials if not trial.is_skip]
        answered = {"test" if it.in_test else it.skill for it in trials}
        for step in (str(it.move.get("step")) for it in entries):
            if step in _STEPS:
                tried[step] = tried.get(step, False) or step in answered
    return tried


def find_standings(student: Student) -> dict[str, bool]:
    """Returns whether each assignment that she has been through is done, by its key."""
    logs = list_lesson_logs(student.home) if student.homework else []
    standings = {}
    for key, it in student.homework.items():
        if since_set := _list_finished(logs, it):
            # An opening test is not asked again on the day that she has been told its signs.
            steps = list_steps_tried(since_set)
            standings[key] = all(
                is_tried for step, is_tried in steps.items() if step != "test" or not it.text
            )
    return standings


def find_done(student: Student) -> set[str]:
    return {key for key, is_done in find_standings(student).items() if is_done}


def find_syllabus(student: Student, usual: Sequence[str] = ()) -> Syllabus:
    """Returns the signs of her goals. Her own device knows them only from her homework."""
    if student.goals or not student.homework:
        return make_syllabus(student.goals, usual)
    return list(student.homework.values())[-1].syllabus


def list_due(student: Student) -> list[Assignment]:
    done = find_done(student)
    return [it for key, it in student.homework.items() if key not in done]


def describe(student: Student) -> list[str]:
    """Returns each lesson's name, and how far it is done."""
    standings, told = find_standings(student), []
    for key, it in student.homework.items():
        words = {None: "", True: ", done", False: ", not done: steps were skipped"}
        remark = (
            _tell_skips(_list_finished(list_lesson_logs(student.home), it))
            if standings.get(key)
            else ""
        )
        told.append(it.lesson + words[standings.get(key)] + remark)
    return told


def _tell_skips(logs: Sequence[Saved]) -> str:
    entries = _read_entries(logs[0])
    skips = sum(trial.is_skip for it in entries for trial in it.trials)
    left_out = [count(skips, "question")] if skips else []
    left_out += ["part of a step"] if any(it.move.get("skipped") for it in entries) else []
    return f", with {' and '.join(left_out)} skipped" if left_out else ""


def _list_finished(logs: Sequence[Saved], assigned: Assignment) -> list[Saved]:
    """Returns each time that she has been through it since it was set, newest first."""
    finished = [
        log
        for log in logs
        if log.scores is not None and is_log_of(log, assigned.lesson, assigned.task)
    ]
    return finished[: max(0, len(finished) - assigned.done_before)]


def _read_entries(saved: Saved) -> list[Entry]:
    with suppress(UserError):
        return gamelog.read(saved.path)[1]
    return []


def assign(
    root: Home,
    student: Student,
    lessons: Sequence[Lesson],
    test: Syllabus | None = None,
    *,
    afresh: bool,
) -> Student:
    """Sets any test and these lessons, after those that are still to do."""
    focus, done = make_syllabus(student.goals), find_done(student)
    named = {TEST: Assignment(TEST, "", syllabus=test)} if test else {}
    named |= {
        it.name: Assignment(it.name, lesson_file.as_text(it), syllabus=focus) for it in lessons
    }
    ended = [key for key, it in student.homework.items() if key in done or it.lesson in named]
    if len(named) + (0 if afresh else len(student.homework) - len(ended)) > MAX_ASSIGNED:
        raise UserError(f"That is too much homework: the limit is {MAX_ASSIGNED} lessons.")
    values: Values = dict.fromkeys([HOMEWORK] if afresh else (f"{HOMEWORK} {it}" for it in ended))
    for assigned in named.values():
        task = make_id()
        values[f"{HOMEWORK} {task}"] = replace(assigned, task=task)
    what = f"the homework {', '.join(named)}" if named else "clearing the homework"
    return changes.record(root, student, what, values)


def list_corrections(root: Home, student: Student) -> Values:
    """Returns each assignment whose lesson has been changed on the shelf since it was set."""
    is_needed = student.homework and not student.is_childs
    kept = [it.lesson for it in shelf.read(root).kept] if is_needed else []
    values: Values = {}
    for key, assigned in (it for it in student.homework.items() if it[1].text):
        carried = read_lesson(assigned)
        now = next((it for it in kept if it.identity == carried.identity), carried)
        # If the shelf holds both versions, nothing says that the other is the later.
        if now != carried and not any(it is not now and it.has_content_of(carried) for it in kept):
            values[f"{HOMEWORK} {key}"] = replace(
                assigned, lesson=now.name, text=lesson_file.as_text(now)
            )
    return values


def has_old_lesson(root: Home, student: Student) -> bool:
    """Whether a lesson that she has still to do was corrected after it was last sent."""
    keys = {it.partition(" ")[2] for it in list_corrections(root, student)}
    return bool(keys and keys - find_done(student))


def list_lessons(root: Home, student: Student) -> list[Lesson]:
    """Returns the lessons of her homework, as they now stand."""
    corrected = list_corrections(root, student)
    every = (corrected.get(f"{HOMEWORK} {key}", it) for key, it in student.homework.items())
    return [read_lesson(it) for it in every if isinstance(it, Assignment) and it.text]


def find_lesson(root: Home, student: Student, name: str) -> Lesson | None:
    lessons = list_lessons(root, student)
    index = names.index_of(name, [it.name for it in lessons])
    return None if index is None else lessons[index]


def read_lesson(assigned: Assignment) -> Lesson:
    return lesson_file.parse(assigned.text, f"The homework {assigned.lesson}")


def list_holders(root: Home, lesson: Lesson) -> list[Student]:
    """Returns the students who have this lesson still to do."""
    students = (
        it
        for it in roll.read(root).students
        if any(_is_of(each, lesson) for each in it.homework.values())
    )
    return [it for it in students if has_due(it, lesson)]


def has_due(student: Student, lesson: Lesson) -> bool:
    return any(_is_of(it, lesson) for it in list_due(student))


def withdraw(change: Transaction, lesson: Lesson) -> list[str]:
    """Takes a lesson out of every student's homework, and returns their names."""
    told = []
    for student in roll.read(change.root).students:
        keys = [key for key, it in student.homework.items() if _is_of(it, lesson)]
        values: Values = dict.fromkeys(f"{HOMEWORK} {key}" for key in keys)
        changes.add_facts(change, student, "", values)
        told += [student.name] if keys else []
    return told


def measure_work(home: Home) -> int:
    """Returns the size of all her logs, which grows with anything that she does."""
    paths = (*gamelog.paths_in(home.games), *gamelog.paths_in(home.drills))
    return sum(path.stat().st_size for path in paths)


def _is_of(assigned: Assignment, lesson: Lesson) -> bool:
    with suppress(UserError):
        return read_lesson(assigned).identity == lesson.identity
    return False
