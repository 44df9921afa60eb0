"""What a data folder remembers for its owner: the site's address, the term and the last backup."""

from contextlib import suppress
from datetime import date
from typing import Any

from dotwords.records import Record, asdict, encode, replace
from dotwords.store.files import Damaged, read_stamped, write_atomically
from dotwords.store.home import Home
from dotwords.store.transaction import Transaction

FORMAT = 1
_NAME = "notes.json"


class Notes(Record, frozen=True, omit_defaults=True):
    format: int
    site: str = ""
    term_began: str = ""
    backed_up: str = ""  # The day.
    backup_held: str = ""  # A digest of the work that there was then.

    def __post_init__(self) -> None:
        for day in filter(None, (self.term_began, self.backed_up)):
            date.fromisoformat(day)


def read_notes(root: Home) -> Notes:
    """Returns the notes. Each can be given again, so damaged ones are as none."""
    with suppress(Damaged):
        if (root.path / _NAME).is_file():
            return read_stamped(root.path / _NAME, Notes, FORMAT)
    return Notes(FORMAT)


def add_missing(change: Transaction, given: Notes) -> None:
    """Takes each of a backup's notes, where there is none here."""
    here = read_notes(change.root)
    after = replace(given, **{name: it for name, it in asdict(here).items() if it})
    if after != here:
        change.write(change.root.path / _NAME, encode(after, indent=2))


def note(root: Home, **fields: Any) -> None:
    before = read_notes(root)
    if (after := replace(before, **fields)) != before:
        write_atomically(root.path / _NAME, encode(after, indent=2))
