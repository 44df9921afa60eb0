"""The time played since a log's last line, noted beside it so that a reload gives none back."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from dotwords.errors import UserError
from dotwords.records import Limits, Record, encode
from dotwords.store.files import read_stamped

FORMAT = 1


class _Note(Record, frozen=True):
    format: int
    started: str  # The log's, since a later game may come to have its name.
    seconds: Annotated[float, Limits(ge=0, le=1e9)]


def note(log: Path, started: str, seconds: float) -> None:
    """Notes the clock. It is not synced: a note that is lost costs only that time."""
    with suppress(OSError):
        _beside(log).write_bytes(encode(_Note(FORMAT, started, round(seconds, 2))))


def read(log: Path, started: str) -> float:
    """Returns the clock as it was last noted, or 0."""
    with suppress(UserError):
        noted = read_stamped(_beside(log), _Note, FORMAT)
        return noted.seconds if noted.started == started else 0
    return 0


def forget(log: Path) -> None:
    with suppress(OSError):
        _beside(log).unlink()


def _beside(log: Path) -> Path:
    return log.with_suffix(".time")
