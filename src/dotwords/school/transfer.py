"""A whole student as one file, to carry to another computer."""

import re
from pathlib import Path
from typing import Annotated, Literal

from dotwords.conversation import codes
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record, encode
from dotwords.school import names, students
from dotwords.school.evidence import drills_folder
from dotwords.school.goals import MAX_GOALS, Goal
from dotwords.school.students import Student
from dotwords.store import gamelog
from dotwords.store import settings as stored
from dotwords.store.files import decode_stamped
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.textfile import label, read_bytes, read_text, tidied

FORMAT = 1
MAX_BYTES = 200_000_000
MAX_LOGS = 50_000
_KIND: Literal["dotwords student"] = "dotwords student"

Logs = Annotated[dict[str, list[str]], Limits(max_length=MAX_LOGS)]  # Lines, by the log's name.


class _Bundle(Record, frozen=True):
    format: int
    kind: Literal["dotwords student"]
    name: Annotated[str, Limits(min_length=1)]
    settings: Settings
    goals: Annotated[tuple[Goal, ...], Limits(max_length=MAX_GOALS)]
    games: Logs
    drills: Logs
    code: Annotated[str, Limits(max_length=codes.MAX_CODE)] = ""


def packed(student: Student) -> bytes:
    games, drills = _logs(student.home.games), _logs(drills_folder(student.home))
    bundle = _Bundle(
        FORMAT, _KIND, student.name, student.settings(), student.goals, games, drills, student.code
    )
    data = re.sub(r"[^\0-\x7f]", _kept, encode(bundle, indent=1).decode()).encode()
    if len(data) > MAX_BYTES or max(len(games), len(drills)) > MAX_LOGS:
        raise UserError(f"{student.name} has too much for one file; copy {student.home.path}.")
    return data


def unpack(root: Home, source: str, name: str = "") -> Student:
    """Adds the student in an exported file. It never replaces one who is already here."""
    text = read_text(source, MAX_BYTES)
    if _KIND not in text:
        raise UserError(f"{label(source)} is not a student's file; student export makes one.")
    bundle = decode_stamped(text, _Bundle, FORMAT, label(source))
    name = names.checked(name or bundle.name)
    settings = stored.checked(bundle.settings, label(source))
    goals = students.checked_goals(bundle.goals, label(source))
    with students.enrolling(root, name, settings, goals, plain(bundle.code)) as home:
        _restore(bundle.games, home.games)
        _restore(bundle.drills, drills_folder(home))
    return students.find(root, name)


def _kept(match: re.Match[str]) -> str:
    """Escapes a character that reading the file would tidy away, so a log arrives unchanged."""
    return match[0] if tidied(match[0]) == match[0] else f"\\u{ord(match[0]):04x}"


def _logs(folder: Path) -> dict[str, list[str]]:
    return {
        path.stem: read_bytes(str(path), gamelog.MAX_BYTES).decode(errors="replace").split("\n")
        for path in reversed(gamelog.paths_in(folder))
    }


def _restore(logs: dict[str, list[str]], folder: Path) -> None:
    folder.mkdir()
    for name, lines in logs.items():
        # The name came in a file, so it is text and never a path.
        names.unused_path(folder, name, ".jsonl").write_bytes("\n".join(lines).encode())
