"""Lists saved games from their first and last lines alone, so that thousands cost little."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Record, decode, replace
from dotwords.store import copies, gamelog
from dotwords.store.gamelog import Header

_LONGEST_HEADER = 200_000
_LONGEST_ENDING = 1200


class Saved(Record, frozen=True):
    path: Path
    header: Header | None  # None if it cannot be read.
    scores: tuple[int, ...] | None  # None until the game is over.
    fault: str = ""  # Why it cannot be read.
    copies: tuple[Path, ...] = ()  # Other files of the same log, none of them fuller.
    people: tuple[str, ...] = ()  # Who finished it, by seat, if the log says.
    seconds: float = 0  # How long it took to finish.
    ended_on: str = ""  # ISO 8601, if the log says.

    @property
    def number(self) -> int:
        return gamelog.number_of(self.path.name)


class _End(Record, frozen=True):
    do: Literal["end"]
    scores: tuple[int, ...]
    people: tuple[str, ...] = ()
    day: str = ""


class _Ending(Record, frozen=True):
    move: _End
    t: float = 0


def saved_games(folder: Path) -> Iterator[Saved]:
    """The folder's games, newest first. A log with copies is given once, as the fullest."""
    return saved_among(gamelog.paths_in(folder))


def saved_among(paths: Iterable[Path]) -> Iterator[Saved]:
    """The games in these files, which must include every copy of each."""
    files = [saved for path in paths if (saved := _glance(path))]
    groups = copies.group_copies({saved.path: saved.header for saved in files if saved.header})
    others = {fullest: tuple(rest) for fullest, *rest in groups}
    for saved in files:
        if saved.header is None or saved.path in others:
            yield replace(saved, copies=others.get(saved.path, ()))


def up_to_date(path: Path) -> Path:
    """The file itself, unless a copy beside it has all its moves and more."""
    for saved in saved_games(path.parent):
        if path in saved.copies and copies.is_behind(path, saved.path):
            return saved.path
    return path


def original_of(path: Path) -> Path:
    """The log that this file is named as a copy of, if it is one, or else the file itself."""
    first = gamelog.first_name_of(path)
    if first == path:
        return path
    mine, other = _glance(path), _glance(first)
    return first if mine and other and mine.header and mine.header == other.header else path


def _glance(path: Path) -> Saved | None:
    try:
        with path.open("rb") as file:
            first = file.readline(_LONGEST_HEADER)
            file.seek(max(0, file.seek(0, os.SEEK_END) - _LONGEST_ENDING))
            last = file.read().rstrip().rpartition(b"\n")[2]
    except OSError as error:
        return Saved(path, None, None, f"{plain(path.name)} cannot be read: {cause_of(error)}.")
    if not first:  # An empty file is a game that was killed before it was announced.
        return None
    saved = Saved(path, None, None)
    with suppress(ValueError):
        end = decode(last, _Ending)
        saved = Saved(
            path,
            None,
            end.move.scores,
            people=end.move.people,
            seconds=end.t,
            ended_on=end.move.day,
        )
    try:
        return replace(saved, header=gamelog.parse_header(path, first))
    except UserError as error:
        return replace(saved, fault=str(error))
