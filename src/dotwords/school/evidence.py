"""A student's trials, read from the logs of their games and drills. Nothing else is evidence."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from dotwords.braille import signs
from dotwords.errors import UserError, plain
from dotwords.records import Record, decode
from dotwords.store import gamelog
from dotwords.store.gamelog import Trial
from dotwords.store.home import Home
from dotwords.store.textfile import read_bytes

DRILL = "drill"

# How a sign was put to a reader. By ear it is dot numbers, which is not reading braille.
Sense = Literal["touch", "sight", "ear", ""]


class Attempt(Record, frozen=True):
    trial: Trial
    sense: Sense
    source: str  # A drill, a game or a lesson's name.

    @property
    def activity(self) -> str:
        if self.trial.skill == "write":
            return "writing" if self.source == DRILL else "choosing tiles"
        if self.sense == "ear":
            return "naming dot numbers"
        return f"reading by {self.sense}" if self.sense else "reading"

    @property
    def counts_as(self) -> str:
        """The skill of the goals that it bears on."""
        return "" if self.sense == "ear" else self.trial.skill


class Evidence(Record, frozen=True):
    attempts: list[Attempt]  # Oldest first.
    faults: list[str]  # A sentence for each log that is left out.


class _Move(Record, frozen=True):
    do: str
    by: Sense = ""
    name: str = ""
    level: str | None = None


class _Line(Record, frozen=True):
    move: _Move
    trials: tuple[Trial, ...] = ()


def drills_folder(home: Home) -> Path:
    return home.path / "drills"


def collect(home: Home, first: str | None = None, last: str | None = None) -> Evidence:
    """The trials from the first day to the last."""
    attempts: list[Attempt] = []
    faults = []
    first, last = first or "", last or date.max.isoformat()
    for folder in (home.games, drills_folder(home)):
        for path in reversed(gamelog.paths_in(folder)):
            try:
                attempts += [each for each in _in_log(path) if first <= each.trial.day <= last]
            except UserError as error:
                faults.append(str(error))
    attempts.sort(key=lambda attempt: attempt.trial.day)
    return Evidence(attempts, faults)


def _in_log(path: Path) -> Iterator[Attempt]:
    """Only lines with trials are decoded, so a game without any costs one read."""
    data = read_bytes(str(path), gamelog.MAX_BYTES)
    if not data or (b'"trials"' not in data and b'"format"' in data and b"\0" not in data):
        return
    lines = data.split(b"\n")
    header = gamelog.parse_header(path, lines[0])
    if header.seats > 1 and len({m.name for m in _sit_moves(path, lines) if not m.level}) > 1:
        return  # A trial does not say whose it is, so a shared table proves nothing of one child.
    source = (
        DRILL
        if header.game == DRILL
        else f"lesson {plain(header.lesson)}"
        if header.lesson
        else "game"
    )
    for number, line in _decoded(path, lines, b'"trials"'):
        for trial in line.trials:
            if trial.sign not in signs.table() or not _is_day(trial.day):
                raise gamelog.damaged(path, number)
            yield Attempt(trial, line.move.by, source)


def _sit_moves(path: Path, lines: list[bytes]) -> Iterator[_Move]:
    moves = (line.move for _, line in _decoded(path, lines, b'"sit"'))
    return (move for move in moves if move.do == "sit" and move.name)


def _decoded(path: Path, lines: list[bytes], holding: bytes) -> Iterator[tuple[int, _Line]]:
    for number, line in enumerate(lines[1:], 2):
        if holding in line:
            try:
                yield number, decode(line, _Line)
            except ValueError:
                if number < len(lines):  # A crash may tear the last line, which was never answered.
                    raise gamelog.damaged(path, number) from None


@cache
def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
