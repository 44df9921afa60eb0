"""The whole data folder as one file, which opens in a terminal or in a browser."""

from typing import Literal

from dotwords.errors import UserError
from dotwords.records import Record, replace
from dotwords.school import lessons, names, students, transfer
from dotwords.school.evidence import drills_folder
from dotwords.store import settings as stored
from dotwords.store.files import decode_stamped
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.textfile import label, read_text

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
    name, text = label(source), read_text(source, transfer.MAX_BYTES)
    if _KIND not in text:
        way_out = (
            "student import opens a student's file"
            if "dotwords student" in text
            else "backup makes one"
        )
        raise UserError(f"{name} is not a backup; {way_out}.")
    backup = decode_stamped(text, _Backup, FORMAT, name)
    taught = [lessons.parse(each, name) for each in backup.lessons]
    bundles = [transfer.checked(bundle, name) for bundle in backup.students]
    if backup.settings and not root.settings.exists():
        stored.save(root.settings, stored.checked(backup.settings, name))
    logs = transfer.add_work(root, backup.games, backup.drills)
    here = {names.key(student.name): student for student in students.roll(root).students}
    for bundle in bundles:
        student = here.get(names.key(bundle.name)) or transfer.enrol(
            root, replace(bundle, games={}, drills={})
        )
        logs += transfer.add_work(student.home, bundle.games, bundle.drills)
    new_students = sum(names.key(bundle.name) not in here for bundle in bundles)
    return Restored(new_students, sum(lessons.add_if_new(root, lesson) for lesson in taught), logs)
