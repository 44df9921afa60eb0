"""Lists saved games from their first and last lines alone, so that thousands cost little."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from dotwords.errors import UserError
from dotwords.records import Record, decode
from dotwords.store import gamelog
from dotwords.store.gamelog import Header

_LONGEST_HEADER = 200_000
_LONGEST_ENDING = 400


class Saved(Record, frozen=True):
    path: Path
    header: Header | None  # None if it cannot be read; opening the log will say why.
    scores: tuple[int, ...] | None  # None until the game is over.

    @property
    def number(self) -> int:
        return gamelog.number_of(self.path.name)


class _End(Record, frozen=True):
    do: Literal["end"]
    scores: tuple[int, ...]


class _Ending(Record, frozen=True):
    move: _End


def saved_games(folder: Path) -> Iterator[Saved]:
    """Newest first."""
    for path in gamelog.paths_in(folder):
        try:
            with path.open("rb") as file:
                first = file.readline(_LONGEST_HEADER)
                file.seek(max(0, file.seek(0, os.SEEK_END) - _LONGEST_ENDING))
                last = file.read().rstrip().rpartition(b"\n")[2]
        except OSError:
            yield Saved(path, None, None)
            continue
        if first:  # An empty file is a game that was killed before it was announced.
            yield Saved(path, _header(path, first), _scores(last))


def _header(path: Path, line: bytes) -> Header | None:
    try:
        return gamelog.parse_header(path, line)
    except UserError:
        return None


def _scores(line: bytes) -> tuple[int, ...] | None:
    try:
        return decode(line, _Ending).move.scores
    except ValueError:
        return None
