"""Adds logs from another computer to a folder, so that nothing is lost and nothing counts twice."""

import itertools
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from dotwords.errors import UserError
from dotwords.store import copies, gamelog
from dotwords.store.files import write_atomically
from dotwords.store.gamelog import Header
from dotwords.store.saved import saved_games
from dotwords.store.textfile import read_bytes


def add_logs(folder: Path, logs: Mapping[str, bytes]) -> int:
    """Adds each log, given by its file's name, unless it is already here. Returns how many.

    No file is ever changed. A log that has been played on is kept beside its older self, and
    `copies` counts the two as one.
    """
    here: dict[str, list[Path]] = defaultdict(list)
    for saved in saved_games(folder):
        key = copies.identity(saved.header) if saved.header else ""
        here[key] += [saved.path, *saved.copies]
    highest = max((gamelog.number_of(path.name) for path in gamelog.paths_in(folder)), default=0)
    added = 0
    for name, data in sorted(logs.items(), key=lambda item: gamelog.number_of(item[0])):
        header = _header_of(data)
        same = here[copies.identity(header) if header else ""]
        if not data.strip() or any(
            _lines(read_bytes(str(it), gamelog.MAX_BYTES)).startswith(_lines(data)) for it in same
        ):
            continue
        if header and not header.id:  # An older log is known in part by its number.
            number = gamelog.number_of(name)
        elif header and same:
            number = gamelog.number_of(same[0].name)
        else:
            number = highest + 1
        highest = max(highest, number)
        # The kind came in a file, so it is kept to letters and can be no path.
        kind = re.sub("[^a-z]", "", header.game)[:10] if header else "damaged"
        stem = f"{number:05}-{kind}" if number else f"copy-{kind}"
        paths = (folder / f"{stem}{f' ({n})' if n > 1 else ''}.jsonl" for n in itertools.count(1))
        same.append(next(path for path in paths if not path.exists()))
        write_atomically(same[-1], data)
        added += 1
    return added


def _header_of(data: bytes) -> Header | None:
    try:
        return gamelog.parse_header(Path(), data.partition(b"\n")[0])
    except UserError:
        return None


def _lines(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").strip() + b"\n"
