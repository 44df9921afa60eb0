"""The whole data folder as one file, which opens in a terminal or in a browser."""

from contextlib import suppress
from typing import Literal

from dotwords.errors import UserError
from dotwords.records import Record, replace
from dotwords.school import lessons, students, transfer
from dotwords.school.evidence import drills_folder
from dotwords.store import settings as stored
from dotwords.store.files import decode_stamped
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.textfile import decode_text, label, read_bytes

FORMAT = 1
_KIND: Literal["dotwords backup"] = "dotwords backup"


class _Backup(Record, frozen=True):
    format: int
    kind: Literal["dotwords backup"]
    settings: Settings | None
    games: transfer.Logs
    drills: transfer.Logs
    lessons: list[str]
    students: list[transfer.Bundle]


class Restored(Record, frozen=True):
    students: int
    lessons: int
    logs: int
    other_settings: Settings | None  # The backup's, if those here differ.


def packed(root: Home) -> tuple[bytes, list[str]]:
    """The backup, and a sentence for each damaged thing that it leaves out."""
    roll, shelf = students.roll(root), lessons.shelf(root)
    faults, bundles = [*roll.faults, *shelf.faults], []
    for student in roll.students:
        try:
            bundles.append(transfer.bundled(student))
        except UserError as error:
            faults.append(str(error))
    backup = _Backup(
        FORMAT,
        _KIND,
        stored.load(root.settings),
        transfer.logs_in(root.games),
        transfer.logs_in(drills_folder(root)),
        [lessons.as_text(kept.lesson) for kept in shelf.kept if not kept.is_starter],
        bundles,
    )
    return transfer.as_file(backup, "the data folder"), faults


def restore(root: Home, source: str) -> Restored:
    """Adds what this folder lacks. Its own settings, goals and lessons stay as they are."""
    name, data = label(source), read_bytes(source, transfer.MAX_BYTES)
    text = ""
    with suppress(UserError):
        text = decode_text(data, name)
    if "dotwords student" in text[:200]:
        raise UserError(f"{name} is a student's file; open it with student import, or as homework.")
    if lessons.is_lesson(text):
        raise UserError(f"{name} is a lesson; open it with lesson import.")
    if _KIND not in text:
        raise UserError(f"{name} is not a backup.")
    backup = decode_stamped(text, _Backup, FORMAT, name)
    taught = [lessons.parse(each, name) for each in backup.lessons]
    bundles = [transfer.checked(bundle, name) for bundle in backup.students]
    settings = backup.settings and stored.checked(backup.settings, name)
    if settings and not root.settings.exists():
        stored.save(root.settings, settings)
    logs = transfer.add_work(root, backup.games, backup.drills)
    new_lessons = sum(lessons.add_if_new(root, lesson) for lesson in taught)
    new_students = 0
    for bundle in bundles:
        if not (student := transfer.namesake(root, bundle)):
            student = transfer.enrol(root, replace(bundle, games={}, drills={}))
            new_students += 1
        logs += transfer.add_work(student.home, bundle.games, bundle.drills)
    return Restored(
        new_students,
        new_lessons,
        logs,
        None if settings == stored.load(root.settings) else settings,
    )
