"""Adds logs from another computer to a folder, so that nothing is lost and nothing counts twice."""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from dotwords.errors import UserError
from dotwords.records import Record
from dotwords.store import copies, gamelog
from dotwords.store.gamelog import Entry, Header
from dotwords.store.saved import saved_games
from dotwords.store.textfile import read_bytes
from dotwords.store.transaction import Transaction

_KINDS = ("drill", "lock", "logic")


class AddedLogs(Record):
    paths: dict[str, Path] = {}  # By the names that they came with.
    trials: int = 0
    finished: int = 0
    refused: int = 0  # Those that are of no game or drill.


def add_logs(change: Transaction, folder: Path, logs: Mapping[str, bytes]) -> AddedLogs:
    """Adds each log, given by its name, unless it is already here.

    No file is ever changed. A log that has been played on is kept beside its older self, and
    `copies` counts the two as one.
    """
    added = AddedLogs()
    here: dict[str, list[Path]] = defaultdict(list)
    for saved in saved_games(folder) if logs else ():
        key = copies.identity(saved.header) if saved.header else ""
        here[key] += [saved.path, *saved.copies]
    highest = max(map(gamelog.number_of, gamelog.names_in(folder)), default=0)
    for name, data in sorted(logs.items(), key=lambda item: gamelog.number_of(item[0])):
        header = _header_of(data)
        if header and header.game not in _KINDS:
            added.refused += 1
            continue
        same = here[copies.identity(header) if header else ""]
        held = [change.writes.get(it) or read_bytes(str(it), gamelog.MAX_BYTES) for it in same]
        if not data.strip() or any(_lines(it).startswith(_lines(data)) for it in held):
            continue
        if header and not header.id:  # Such a log is known in part by its number.
            number = gamelog.number_of(name)
        elif header and same:
            number = gamelog.number_of(same[0].name)
        else:
            number = highest + 1
        highest = max(highest, number)
        kind = header.game if header else "damaged"
        stem = f"{number:05}-{kind}" if number else f"copy-{kind}"
        paths = (folder / f"{stem}{f' ({n})' if n > 1 else ''}.jsonl" for n in itertools.count(1))
        same.append(next(path for path in paths if not change.is_taken(path)))
        change.write(same[-1], data)
        added.paths[name] = same[-1]
        for entry in _list_new_entries(data, held) if header else ():
            added.trials += len(entry.trials)
            added.finished += entry.move.get("do") == "end"
    return added


def _list_new_entries(data: bytes, held: Sequence[bytes]) -> list[Entry]:
    """Returns a log's trials and its end, less those that its copies here have."""

    def read(log: bytes) -> list[Entry]:
        lines = (it for it in log.split(b"\n")[1:] if b'"trials"' in it or b'"end"' in it)
        return list(filter(None, map(gamelog.parse_entry, lines)))

    known = copies.merge_entries(map(read, held))
    return copies.merge_entries([known, read(data)])[len(known) :] if held else read(data)


def _header_of(data: bytes) -> Header | None:
    try:
        return gamelog.parse_header(Path(), data.partition(b"\n")[0])
    except UserError:
        return None


def _lines(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").strip() + b"\n"
