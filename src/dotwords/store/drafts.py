"""Hidden folders that are filled and then renamed, and the removal of those left by a crash."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dotwords.store.locking import try_lock

_PREFIX = ".new-"


@contextmanager
def drafting(parent: Path) -> Iterator[Path]:
    """A new folder, which is removed afterwards unless it has been moved."""
    parent.mkdir(parents=True, exist_ok=True)
    draft = parent / f"{_PREFIX}{os.urandom(6).hex()}"
    try:
        # The lock is beside the folder, since Windows moves none that holds an open file.
        with _lock_of(draft).open("wb") as lock:
            try_lock(lock.fileno())
            draft.mkdir()
            try:
                yield draft
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    finally:
        with suppress(OSError):
            _lock_of(draft).unlink()


def sweep(parent: Path) -> None:
    """Removes each draft that no running program is filling. Raises OSError."""
    for draft in parent.glob(f"{_PREFIX}*"):
        if draft.is_dir() and _is_abandoned(draft):
            with suppress(FileNotFoundError):  # Another program may be sweeping too.
                shutil.rmtree(draft)
            _lock_of(draft).unlink(missing_ok=True)


def _lock_of(draft: Path) -> Path:
    return draft.with_name(f"{draft.name}.lock")


def _is_abandoned(draft: Path) -> bool:
    try:
        with _lock_of(draft).open("r+b") as lock:
            return try_lock(lock.fileno())
    except FileNotFoundError:
        return True
