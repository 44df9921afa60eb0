"""Tells which files are copies of one log, and which of them holds the most.

A syncing service or a person may copy a log at any point, and each copy may then be played on.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from dotwords.errors import UserError
from dotwords.records import Record, encode
from dotwords.store import gamelog
from dotwords.store.gamelog import Entry, Header


class _Copy(Record, frozen=True):
    path: Path
    lines: bytes  # Its sound entries, in one form whatever an editor made of the line ends.
    fullness: tuple[int, ...]


def identity(header: Header) -> str:
    """What every copy of a log shares. Older logs begun in one second may share it too."""
    return header.id or encode(header).decode()


def group_copies(headers: Mapping[Path, Header]) -> list[list[Path]]:
    """The files of each log, fullest first. Only files that share an identity are read."""
    alike: dict[str, list[Path]] = {}
    for path, header in headers.items():
        alike.setdefault(identity(header), []).append(path)
    groups = []
    for paths in alike.values():
        if len(paths) == 1:
            groups.append(paths)
            continue
        files = [_read(path) for path in paths]
        for same in [files] if headers[paths[0]].id else _split_by_number(files):
            same.sort(key=lambda file: (file.fullness, file.path.name), reverse=True)
            groups.append([file.path for file in same])
    return groups


def is_behind(path: Path, other: Path) -> bool:
    """Whether the other copy holds every move of this one, and more."""
    mine, others = _read(path).lines, _read(other).lines
    return mine != others and others.startswith(mine)


def merge_entries(copies: Iterable[Iterable[Entry]]) -> list[Entry]:
    """Every entry of one log's copies. An entry that several hold is given once."""
    entries = []
    seen: Counter[bytes] = Counter()
    for copy in copies:
        here: Counter[bytes] = Counter()
        for entry in copy:
            line = encode(entry)
            here[line] += 1
            if here[line] > seen[line]:
                seen[line] += 1
                entries.append(entry)
    return entries


def _split_by_number(files: list[_Copy]) -> list[list[_Copy]]:
    """Groups older logs with equal headers: those with one number, or where one begins another.

    Dotwords numbers every log that it makes, so a file with no number is a copy.
    """
    numbered: dict[int, list[_Copy]] = {}
    for file in files:
        numbered.setdefault(gamelog.number_of(file.path.name), []).append(file)
    candidates = [[file] for file in numbered.pop(0, [])] + list(numbered.values())
    groups: list[list[_Copy]] = []
    before = b""
    # In this order, a log comes straight after one that it begins.
    for same in sorted(candidates, key=_find_longest, reverse=True):
        if groups and before.startswith(_find_longest(same)):
            groups[-1] += same
        else:
            groups.append(same)
        before = _find_longest(same)
    groups.sort(key=lambda same: not _has_number(same))
    while len(groups) > 1 and not _has_number(groups[-1]):
        groups[0] += groups.pop()
    return groups


def _has_number(files: list[_Copy]) -> bool:
    return any(gamelog.number_of(file.path.name) for file in files)


def _find_longest(files: list[_Copy]) -> bytes:
    return max((file.lines for file in files), key=len)


def _read(path: Path) -> _Copy:
    try:
        found = gamelog.salvage(path)
    except UserError:  # Whoever opens it is told why.
        return _Copy(path, b"", ())
    entries = [entry for entry in found if entry]
    moves = [entry.move.get("do") for entry in entries]
    # A mark with no trial only notes the clock, as when a copy is opened and closed again.
    played = [entry for entry in entries if entry.trials or entry.move.get("do") != "mark"]
    is_whole = len(entries) == len(found)
    fullness = ("end" in moves, len(played), is_whole, len(entries), -len(path.name))
    return _Copy(path, b"".join(encode(entry) + b"\n" for entry in played), fullness)
