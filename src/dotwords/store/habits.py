"""The things that a player has used, so that reminders of them can stop."""

from collections.abc import Iterable
from contextlib import suppress

from dotwords.errors import UserError
from dotwords.records import Record, encode
from dotwords.store.files import read_stamped, write_atomically
from dotwords.store.home import Home
from dotwords.store.transaction import Transaction

FORMAT = 1


class _File(Record, frozen=True):
    format: int
    used: tuple[str, ...]


class Habits:
    """Losing them costs only a reminder, so no fault of their file is ever told."""

    def __init__(self, home: Home | None) -> None:
        self._path = home.path / "habits.json" if home else None
        self._used: set[str] = set()
        try:
            if self._path and self._path.exists():
                self._used = set(read_stamped(self._path, _File, FORMAT).used)
        except (UserError, OSError):
            self._path = None  # It may be a newer version's.

    def has_used(self, thing: str) -> bool:
        return thing in self._used

    def list_used(self) -> tuple[str, ...]:
        return tuple(sorted(self._used))

    def add_to(self, change: Transaction, things: Iterable[str]) -> None:
        """Notes these too, as part of a larger change."""
        if self._path and (every := self._used.union(things)) != self._used:
            change.write(self._path, encode(_File(FORMAT, tuple(sorted(every)))))

    def note(self, thing: str) -> None:
        if thing not in self._used:
            self._used.add(thing)
            with suppress(UserError):
                if self._path:
                    write_atomically(self._path, encode(_File(FORMAT, tuple(sorted(self._used)))))
