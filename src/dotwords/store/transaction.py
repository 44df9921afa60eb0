"""Changes several files of a data folder together: all of them, or none.

The new files are first made in a hidden folder. A plan that lists them is written last, and from
then on the change counts: if a crash cuts it short, the next start carries it through.
"""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Record, encode
from dotwords.store.files import move, read_stamped, write_atomically
from dotwords.store.home import Home
from dotwords.store.locking import try_lock

FORMAT = 1
_STAGE, _PLAN, _LOCK = ".change", "plan.json", ".lock"
_LONGEST_PLAN = 200_000_000
_WAIT_SECONDS, _POLL_SECONDS = 20, 0.02


class _Plan(Record, frozen=True):
    format: int
    writes: list[str]  # Each is staged under its place in this list.
    removals: list[str]


class Transaction:
    """What is to be written and removed. Nothing happens until `changing` ends."""

    def __init__(self, root: Home) -> None:
        self.root = root
        self.writes: dict[Path, bytes] = {}
        self.removals: list[Path] = []

    def write(self, path: Path, data: bytes) -> None:
        self.writes[path] = data

    def remove(self, path: Path) -> None:
        """Removes a file, or a folder with all that it holds."""
        self.removals.append(path)

    def is_taken(self, path: Path) -> bool:
        return path in self.writes or path.exists() or path.is_symlink()


@contextmanager
def changing(root: Home) -> Iterator[Transaction]:
    """Gives a transaction, and keeps other programs from beginning one. Raises UserError."""
    try:
        root.path.mkdir(parents=True, exist_ok=True)
        with (root.path / _LOCK).open("ab") as lock:
            _wait_for(lock.fileno())
            _finish(root)
            yield (change := Transaction(root))
            _commit(change)
    except OSError as error:
        name = plain(str(error.filename2 or error.filename or root.path))
        raise UserError(f"{name} cannot be saved: {cause_of(error)}.") from None


def recover(root: Home) -> None:
    """Carries through, or throws away, a change that a crash cut short."""
    if os.path.isdir(root.path / _STAGE):  # noqa: PTH112 - Path.is_dir raises on a long name.
        with changing(root):
            pass


def _wait_for(descriptor: int) -> None:
    deadline = time.monotonic() + _WAIT_SECONDS
    while not try_lock(descriptor):
        if time.monotonic() > deadline:
            raise UserError("Another Dotwords is changing the data folder; try again after it.")
        time.sleep(_POLL_SECONDS)


def _commit(change: Transaction) -> None:
    root, stage = change.root, change.root.path / _STAGE
    if not change.removals and len(change.writes) <= 1:
        for path, data in change.writes.items():
            write_atomically(path, data)
        return
    writes, removals = (
        [path.relative_to(root.path).as_posix() for path in paths]
        for paths in (change.writes, change.removals)
    )
    try:
        stage.mkdir()
        for number, data in enumerate(change.writes.values()):
            with (stage / str(number)).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        write_atomically(stage / _PLAN, encode(_Plan(FORMAT, writes, removals)))
    finally:
        _finish(root)


def _finish(root: Home) -> None:
    stage = root.path / _STAGE
    if (stage / _PLAN).exists():
        plan = read_stamped(stage / _PLAN, _Plan, FORMAT, _LONGEST_PLAN)
        for number, name in enumerate(plan.writes):
            if (staged := stage / str(number)).exists():
                (root.path / name).parent.mkdir(parents=True, exist_ok=True)
                move(staged, root.path / name)
        for path in (root.path / name for name in plan.removals):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
    if stage.exists():
        shutil.rmtree(stage)
