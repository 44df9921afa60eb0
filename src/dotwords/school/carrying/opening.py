"""Reads a parcel from a file, and checks all of it before any of it is used."""

from pathlib import Path

from dotwords.errors import UserError, plain
from dotwords.records import Record, decode, replace
from dotwords.school import names
from dotwords.school.carrying import migrations
from dotwords.school.carrying.parcel import FORMAT, MAX_BYTES, Parcel
from dotwords.school.lessons import lesson_file
from dotwords.school.students import homework, student
from dotwords.store import settings as stored
from dotwords.store.files import Damaged, decode_stamped
from dotwords.store.home import Home
from dotwords.store.links import Link, require_links
from dotwords.store.textfile import label, read_text


class File(Record, frozen=True):
    name: str
    text: str


Source = File | Link


class _Stamp(Record, frozen=True):
    format: int = 0
    kind: str = ""


def list_sources(given: str) -> list[Source]:
    """Returns each link in a text, or else the file that it names, or the links in that file."""
    if links := require_links(given):
        return list(links)
    name, text = label(given), read_text(given, MAX_BYTES)
    in_file = [] if text.lstrip().startswith("{") else require_links(text)
    return list(in_file) or [File(name, text)]


def read_parcel(source: Source) -> Parcel:
    """Returns the parcel in a link, or in a file of any release. Raises UserError."""
    name = name_source(source)
    if isinstance(source, Link) and source.kind == "challenge":
        raise UserError("That link is a challenge to a game.", flags="dotwords challenge plays it")
    text = source.unpack().decode(errors="replace") if isinstance(source, Link) else source.text
    if not text.lstrip().startswith("{"):
        if lesson_file.is_lesson(text):
            raise UserError(f"{name} is a lesson.", flags="open it with lesson import")
        raise UserError(f"{name} is not homework, a hand-in, a student or a backup.")
    try:
        stamp = decode(text, _Stamp)
    except ValueError as error:
        raise Damaged(f"{name} is damaged: {plain(str(error), 80)}.") from None
    if not stamp.kind:
        raise UserError(f"{name} is not homework, a hand-in, a student or a backup.")
    if stamp.format < FORMAT:
        return check_parcel(migrations.upgrade_parcel(text, stamp.kind, name), name)
    return check_parcel(decode_stamped(text, Parcel, FORMAT, name), name)


def name_source(source: Source) -> str:
    return "That link" if isinstance(source, Link) else source.name


def check_parcel(parcel: Parcel, name: str) -> Parcel:
    """Returns the parcel with its names and settings made safe. Raises UserError if damaged."""
    for packed in (it for it in parcel.students if it.facts or parcel.kind != "hand-in"):
        card = student.Card(student.FORMAT, packed.ids[0], packed.facts)
        set_for_her = student.work_out(Home(Path()), card, name).homework.values()
        # A backup must open whatever its folder held, and a restore reads no homework.
        for assigned in () if parcel.kind == "backup" else set_for_her:
            if assigned.text:
                homework.read_lesson(assigned)
    for text in parcel.lessons:
        lesson_file.parse(text, name)
    students = tuple(replace(it, name=plain(it.name, names.LONGEST)) for it in parcel.students)
    settings = parcel.settings and stored.checked(parcel.settings, name)
    return replace(parcel, students=students, settings=settings)
