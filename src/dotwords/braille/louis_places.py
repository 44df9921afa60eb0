"""Where liblouis and its tables may be. Only looks at folders, so it is quick."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

# The system's, Homebrew's on Apple silicon, a source build's or Intel Homebrew's, and MacPorts'.
_PREFIXES = ("/usr", "/opt/homebrew", "/usr/local", "/opt/local")
_LIBRARIES = ("liblouis.dll", "liblouis-*.dll", "liblouis.dylib", "liblouis.so", "liblouis.so.*")
_TABLES = ("share/liblouis/tables", "louis/tables", "tables")


def usual() -> Iterator[Path]:
    """Finds official modules, then libraries. Never in sys.path: PyPI's louis is a stranger's."""
    if sys.platform == "win32":
        for variable in ("ProgramFiles", "ProgramFiles(x86)"):
            if programs := os.environ.get(variable):
                yield from _libraries_in(Path(programs, "liblouis"))
                yield from _libraries_in(Path(programs, "NVDA"))
        return
    for prefix in _PREFIXES:
        for lib in ("lib", "lib64"):
            yield from sorted(Path(prefix, lib).glob("python3*/*-packages/louis/__init__.py"))
    for prefix in _PREFIXES:
        yield from _libraries_in(Path(prefix))


def named(setting: str) -> Iterator[Path]:
    """The library file that the user named, or those in the folder that they named."""
    place = Path(os.path.expanduser(setting)).absolute()  # noqa: PTH111 (Path's can raise)
    if os.path.isfile(place):  # noqa: PTH113 (likewise)
        yield place
    elif os.path.isdir(place):  # noqa: PTH112
        yield from _libraries_in(place)


def table_folders(source: Path) -> Iterator[Path]:
    """Folders of tables, nearest the library first: it may not compile another release's."""
    for parent in source.parents[:5]:
        for tables in _TABLES:
            yield parent / tables
    for folder in os.environ.get("LOUIS_TABLEPATH", "").split(","):
        if folder:
            yield Path(folder).absolute()
    for prefix in _PREFIXES:
        yield Path(prefix, _TABLES[0]).absolute()


def _libraries_in(place: Path) -> Iterator[Path]:
    for folder in (
        place,
        place / "bin",
        place / "lib",
        place / "lib64",
        *place.glob("lib/*-linux-*"),
    ):
        for pattern in _LIBRARIES:
            yield from sorted(folder.glob(pattern))
