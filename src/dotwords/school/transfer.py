"""A whole student as one file, to carry to another computer."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from dotwords.conversation import codes
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record, encode, replace
from dotwords.school import evidence, homework, lessons, names, students
from dotwords.school.evidence import drills_folder
from dotwords.school.goals import MAX_GOALS, Goal
from dotwords.school.students import Homework, Student
from dotwords.store import gamelog
from dotwords.store import settings as stored
from dotwords.store.files import decode_stamped
from dotwords.store.home import Home
from dotwords.store.merging import add_logs
from dotwords.store.saved import saved_games
from dotwords.store.settings import Settings
from dotwords.store.textfile import label, read_bytes, read_text, tidied

FORMAT = 1
MAX_BYTES = 200_000_000
MAX_LOGS = 50_000
_KIND: Literal["dotwords student"] = "dotwords student"

Logs = Annotated[dict[str, list[str]], Limits(max_length=MAX_LOGS)]  # Lines, by the log's name.


class Bundle(Record, frozen=True):
    format: int
    kind: Literal["dotwords student"]
    name: Annotated[str, Limits(min_length=1)]
    settings: Settings
    goals: Annotated[tuple[Goal, ...], Limits(max_length=MAX_GOALS)]
    games: Logs
    drills: Logs
    code: Annotated[str, Limits(max_length=codes.MAX_CODE)] = ""
    homework: Homework = Homework()
    is_handed_in: bool = False


class Merged(Record, frozen=True):
    student: Student
    trials: int
    games: int
    has_new_homework: bool


def packed(student: Student, *, is_handed_in: bool = False) -> bytes:
    bundle = bundled(student)
    if is_handed_in:  # What her teacher observed is not hers to send, and may have been taken back.
        own = {name: log for name, log in bundle.drills.items() if evidence.OBSERVED not in name}
        bundle = replace(bundle, drills=own, is_handed_in=True)
    return as_file(bundle, str(student.home.path))


def bundled(student: Student) -> Bundle:
    games, drills = logs_in(student.home.games), logs_in(drills_folder(student.home))
    settings, carried = student.settings(), homework.to_carry(student)
    return Bundle(
        FORMAT, _KIND, student.name, settings, student.goals, games, drills, student.code, carried
    )


def as_file(record: Record, folder: str) -> bytes:
    data = re.sub(r"[^\0-\x7f]", _kept, encode(record, indent=1).decode()).encode()
    if len(data) > MAX_BYTES:
        raise UserError(f"There is too much for one file; copy {folder}.")
    return data


def read(source: str) -> Bundle:
    text = read_text(source, MAX_BYTES)
    if "dotwords backup" in text[:200]:
        raise UserError(f"{label(source)} is a backup; restore opens it.")
    if _KIND not in text:
        raise UserError(f"{label(source)} is not a student's file; student export makes one.")
    return checked(decode_stamped(text, Bundle, FORMAT, label(source)), label(source))


def checked(bundle: Bundle, file: str) -> Bundle:
    """A bundle from the named file, with every sign a real one."""
    goals = students.checked_goals(bundle.goals, file)
    settings = stored.checked(bundle.settings, file)
    return replace(
        bundle, settings=settings, goals=goals, homework=homework.checked(bundle.homework, file)
    )


def namesake(root: Home, bundle: Bundle) -> Student | None:
    """The student of the bundle's name, or else the one with its class code, since renamed."""
    present = students.roll(root).students
    named = [it for it in present if names.key(it.name) == names.key(bundle.name)]
    return next(iter(named or (it for it in present if it.code == bundle.code != "")), None)


def merge(root: Home, student: Student, bundle: Bundle) -> Merged:
    """Adds a file's work, and its homework if that was set later. Settings and goals stay."""

    def counts() -> tuple[int, int]:
        return len(evidence.collect(student.home).attempts), sum(
            it.scores is not None for it in saved_games(student.home.games)
        )

    trials, games = counts()
    add_work(student.home, bundle.games, bundle.drills)
    is_later = not bundle.is_handed_in and bundle.homework.revision > student.homework.revision
    if is_later:
        student = replace(student, homework=bundle.homework)
        students.save(student)
        _shelve(root, bundle)
    trials_now, games_now = counts()
    return Merged(student, trials_now - trials, games_now - games, is_later)


def _shelve(root: Home, bundle: Bundle) -> None:
    """Keeps the homework's lessons for good, where their names are free."""
    for assigned in bundle.homework.lessons:
        with suppress(UserError):
            lessons.add(root, lessons.parse(assigned.text, assigned.lesson))


def enrol(root: Home, bundle: Bundle) -> Student:
    """Adds the student whom a file holds. It never replaces one who is already here."""
    name = names.checked(bundle.name)
    with students.enrolling(
        root, name, bundle.settings, bundle.goals, plain(bundle.code), bundle.homework
    ) as home:
        _restore(bundle.games, home.games)
        _restore(bundle.drills, drills_folder(home))
    _shelve(root, bundle)
    return students.find(root, name)


def add_work(home: Home, games: Logs, drills: Logs) -> int:
    """Adds the logs that a folder lacks, and returns how many."""
    return sum(
        add_logs(
            folder, {f"{name}.jsonl": "\n".join(lines).encode() for name, lines in logs.items()}
        )
        for folder, logs in ((home.games, games), (drills_folder(home), drills))
    )


def logs_in(folder: Path) -> Logs:
    paths = gamelog.paths_in(folder)
    if len(paths) > MAX_LOGS:
        raise UserError(f"There is too much for one file; copy {folder}.")
    return {
        path.stem: read_bytes(str(path), gamelog.MAX_BYTES).decode(errors="replace").split("\n")
        for path in reversed(paths)
        # A hosted game is of no use elsewhere, and would pass there for the host's own.
        if not gamelog.first_name_of(path).with_suffix(".host.json").exists()
    }


def _kept(match: re.Match[str]) -> str:
    """Escapes a character that reading the file would tidy away, so a log arrives unchanged."""
    return match[0] if tidied(match[0]) == match[0] else f"\\u{ord(match[0]):04x}"


def _restore(logs: Logs, folder: Path) -> None:
    folder.mkdir()
    for name, lines in logs.items():
        # The name came in a file, so it is text and never a path.
        names.unused_path(folder, name, ".jsonl").write_bytes("\n".join(lines).encode())
