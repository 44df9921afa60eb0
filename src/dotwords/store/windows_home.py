"""The data folder on Windows, and carrying over what earlier releases kept under AppData.

The Microsoft Store's Python, even in a venv, puts new AppData files in a private folder. Other
Pythons do not look there, and it is deleted with that Python. The rest of the profile is safe.
"""

import os
from contextlib import suppress
from pathlib import Path

from dotwords.store.files import move

_PRIVATE = "Packages/PythonSoftwareFoundation.Python.3.*/LocalCache/Local/dotwords"


def windows_folder() -> Path:
    """Returns the data folder, first moving any earlier data into it."""
    folder = Path.home() / ".dotwords"
    if folder.exists():
        return folder
    from platformdirs import user_data_path

    earlier = _earlier_folders(user_data_path("dotwords", appauthor=False))
    if earlier:
        with suppress(OSError):
            _carry_over(earlier[0], earlier[1:], folder)
        if not folder.exists():
            return earlier[0]  # Play goes on there, and the next start tries again.
    return folder


def _earlier_folders(usual: Path) -> list[Path]:
    """Lists the folder that this Python used, then each Store Python's, the last used first."""
    private = sorted(usual.parent.glob(_PRIVATE), key=_last_change, reverse=True)
    if not os.path.isdir(usual):  # noqa: PTH112 (Path.is_dir raises if access is denied.)
        return private
    # To a Store Python, the usual folder is its private one by another name.
    return [usual, *(it for it in private if os.path.realpath(it) != os.path.realpath(usual))]


def _last_change(folder: Path) -> float:
    try:
        return max((it.stat().st_mtime for it in folder.rglob("*") if it.is_file()), default=0)
    except OSError:
        return 0


def _carry_over(main: Path, others: list[Path], folder: Path) -> None:
    """Copies into a draft and renames it, so that the folder appears whole or not at all."""
    import shutil

    def copy(source: str, target: str) -> None:
        with Path(source).open("rb") as old, Path(target).open("wb") as new:
            shutil.copyfileobj(old, new)
            new.flush()
            os.fsync(new.fileno())
        times = Path(source).stat()
        os.utime(target, ns=(times.st_atime_ns, times.st_mtime_ns))

    draft = folder.with_name(f"{folder.name}.{os.getpid()}.tmp")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        shutil.copytree(main, draft, copy_function=copy)
        # Kept apart, since each folder numbers its games from 1.
        for other in others:
            shutil.copytree(other, draft / "earlier" / other.parents[2].name, copy_function=copy)
        move(draft, folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    # A copy that stayed would keep a student after she was deleted.
    for left in (main, *others, *folder.parent.glob(f"{folder.name}.[0-9]*.tmp")):
        shutil.rmtree(left, ignore_errors=True)
