"""When the last backup was made, and whether there is work that it lacks."""

import zlib
from datetime import date

from dotwords.records import encode, replace
from dotwords.school.lessons import shelf
from dotwords.school.students import homework, roll
from dotwords.school.wording import day_in_words
from dotwords.store.home import Home
from dotwords.store.notes import Notes, read_notes


def describe_backup(root: Home) -> Notes:
    """Returns the notes as they will be once a backup is made now."""
    today = date.today().isoformat()
    return replace(read_notes(root), backed_up=today, backup_held=_digest_work(root))


def tell_if_lacking(root: Home) -> str:
    """Returns a sentence on the last backup, or "" if there is no work that it lacks."""
    notes, work = read_notes(root), _digest_work(root)
    if not work or work == notes.backup_held:
        return ""
    if not notes.backed_up:
        return "No backup has been made on this device."
    return f"Your last backup, on {day_in_words(notes.backed_up)}, lacks later work."


def _digest_work(root: Home) -> str:
    students = [
        ([fact.id for fact in it.card.facts], homework.measure_work(it.home))
        for it in roll.read(root).students
    ]
    lessons = sorted(encode(it.lesson) for it in shelf.read(root).kept if not it.is_starter)
    return f"{zlib.crc32(encode((students, lessons))):x}" if students or lessons else ""
