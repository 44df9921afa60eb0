"""The one format that travels: homework, a hand-in, an export or a backup."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from dotwords.conversation import codes
from dotwords.errors import UserError
from dotwords.records import Limits, Record, encode
from dotwords.school.students.facts import Fact, Id
from dotwords.store import gamelog
from dotwords.store.links import Link, make_link
from dotwords.store.notes import Notes
from dotwords.store.settings import Settings
from dotwords.store.textfile import read_bytes, tidied

FORMAT = 2
MAX_BYTES = 200_000_000
MAX_LOGS = 50_000

Kind = Literal["homework", "hand-in", "export", "backup"]
Logs = Annotated[dict[str, list[str]], Limits(max_length=MAX_LOGS)]  # Lines, by the log's name.


class Folder(Record, frozen=True, omit_defaults=True):
    """What one player has done."""

    games: Logs = {}
    drills: Logs = {}
    hosted: dict[str, dict[str, Any]] = {}  # The terms of each hosted game, by its log's name.
    habits: tuple[str, ...] = ()


class Packed(Record, frozen=True, omit_defaults=True):
    """One student. Her name is here only to be told, and to ask about."""

    ids: Annotated[tuple[Id, ...], Limits(min_length=1)]
    name: Annotated[str, Limits(min_length=1)]
    facts: tuple[Fact, ...] = ()
    work: Folder = Folder()
    code: Annotated[str, Limits(max_length=codes.MAX_CODE)] = ""
    is_childs: bool = False
    receipts: tuple[Id, ...] = ()  # A hand-in's own id, or in homework those that have come back.
    follows: str = ""  # The hand-in whose work this one leaves out.


class Parcel(Record, frozen=True, omit_defaults=True):
    """Only a backup has more than one student, or any of the fields that follow them."""

    format: int
    kind: Kind
    students: tuple[Packed, ...]
    lessons: tuple[str, ...] = ()
    settings: Settings | None = None
    work: Folder = Folder()
    deleted: tuple[Id, ...] = ()
    notes: Notes | None = None

    def __post_init__(self) -> None:
        if self.kind != "backup" and len(self.students) != 1:
            raise ValueError("it must hold one student")


def as_file(parcel: Parcel) -> bytes:
    data = re.sub(r"[^\0-\x7f]", _escape_if_tidied, encode(parcel, indent=1).decode()).encode()
    if len(data) > MAX_BYTES:
        raise UserError("There is too much for one file; copy the data folder.")
    return data


def as_link(parcel: Parcel, site: str) -> Link | None:
    """Returns homework or a hand-in as a link, or None if it is too long for one."""
    return make_link("homework" if parcel.kind == "homework" else "handin", encode(parcel), site)


def read_logs(folder: Path) -> Logs:
    paths = gamelog.paths_in(folder)
    if len(paths) > MAX_LOGS:
        raise UserError("There is too much for one file; copy the data folder.")
    return {
        path.stem: read_bytes(str(path), gamelog.MAX_BYTES).decode(errors="replace").split("\n")
        for path in reversed(paths)
    }


def _escape_if_tidied(match: re.Match[str]) -> str:
    """Escapes a character that reading the file would tidy away, so a log arrives unchanged."""
    return match[0] if tidied(match[0]) == match[0] else f"\\u{ord(match[0]):04x}"
