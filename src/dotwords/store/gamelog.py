"""The log of one game: a header line, then a line for each move. It is the save and the replay."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Annotated, Any, Literal

from dotwords.english.pleas import read_plea
from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Limits, Record, convert, decode, encode, replace
from dotwords.store.files import Damaged, decode_stamped
from dotwords.store.locking import try_lock

FORMAT = 1
MAX_BYTES = 20_000_000
_MOST_SKIMMED = 100_000  # Bytes.
_TO_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)

# A copy's name keeps this part, as in "Copy of 00001-lock" or "00001-lock (conflicted copy)".
_GIVEN_NAME = re.compile(r"(^\d+|\d{5})-[a-z]*")


class Header(Record, frozen=True, omit_defaults=True):
    format: int
    game: str
    started: str  # Local time, ISO 8601.
    seats: Annotated[int, Limits(ge=1, le=8)]
    setup: dict[str, Any]
    seconds: Annotated[float, Limits(gt=0, le=1e6)] | None = None
    lesson: str = ""
    id: str = ""  # Random, so that only a copy shares it. Older logs have none.
    daily: str = ""  # The date whose game this is, ISO 8601.
    journey: str = ""  # The sign whose level this is.
    challenge: str = ""  # What its link held.

    @property
    def is_set_piece(self) -> bool:
        """Whether it was made for a lesson, a level or a challenge, and so sets no record."""
        return bool(self.lesson or self.journey or self.challenge)


class _Terms(Record, frozen=True):
    """The part of a setup that is read without loading its game, which checks the rest."""

    rack: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    proper_ueb: bool = False


class Trial(Record, frozen=True, omit_defaults=True, gc=False):
    """One time that a student read or wrote a sign, or a whole word, for themselves."""

    day: str  # ISO 8601.
    sign: str  # Empty for a whole word, and for an observation of several signs together.
    skill: Literal["read", "write"]
    right: bool
    prompted: bool = False
    confused_with: str = ""
    typed: str | None = None  # The answer as it was typed. Older logs did not keep it.
    copied: bool = False  # The answer's cells were there to copy, so it shows no skill.
    seconds: float | None = None  # From the question to the answer. None if it was interrupted.
    word: str = ""
    signs: tuple[str, ...] = ()  # The word's letters and contractions, each once.
    missed: tuple[str, ...] = ()  # Those of them that the answer got wrong.
    # How a word to write was put: only heard, shown and taken away, or spoken and also printed.
    cue: Literal["", "heard", "memory", "dictation"] = ""
    in_full: bool = False  # It was to be spelled out, with no contractions.
    form: Literal["", "cells", "tiles"] = (
        ""  # Of a written answer: braille, or tiles named in print.
    )
    nearly: bool = False  # The sign was right, and the rest of its word was not.
    asked: str = ""  # The word in which a sign was to be written.
    shown: tuple[str, ...] = ()  # Other signs that its correction would show.
    skipped: bool = False
    in_test: bool = False  # She was told nothing after it.
    time: str = ""  # Of day, as 14:05:59.

    @property
    def is_skip(self) -> bool:
        """Whether she gave no answer. A trial with no `time` shows that only by what was typed."""
        if self.time or self.right:
            return self.skipped
        typed = (self.typed or "").lower().split()
        return self.skipped or read_plea(typed) == "stumped"


class Entry(Record, frozen=True, omit_defaults=True):
    t: Annotated[float, Limits(ge=0, le=1e9)]  # Seconds on the game's clock.
    move: dict[str, Any]
    line: tuple[int, int] | None = None  # The seat and line number that caused it, if sent.
    trials: tuple[Trial, ...] = ()


class Doing(Record, frozen=True, gc=False):
    """As much of a move as is evidence: how a sign was put, or which she was told and when."""

    do: Any = ""
    by: Any = ""
    sign: Any = ""
    day: Any = ""
    time: Any = ""


class Skimmed(Record, frozen=True, gc=False):
    """An entry, with no more of its move than is evidence."""

    t: Annotated[float, Limits(ge=0, le=1e9)]
    move: Doing
    line: tuple[int, int] | None = None
    trials: tuple[Trial, ...] = ()


class _Lines(Record, frozen=True, array_like=True):
    entries: list[Skimmed]


class GameLog:
    """An open log. It holds the lock until it is closed."""

    lasts = True  # False while a browser is failing to store what is written.

    def __init__(self, path: Path, file: FileIO, length: int, header: Header) -> None:
        self.path = path
        self._what = "drill" if header.game == "drill" else "game"
        self._file = file
        self._length = length

    @classmethod
    def create(cls, folder: Path, header: Header) -> "GameLog":
        header = replace(header, id=os.urandom(8).hex())
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path, file = _new_file(folder, header.game)
        except OSError as error:
            raise UserError(f"{plain(str(folder))} cannot be written: {cause_of(error)}.") from None
        try_lock(file.fileno())
        log = cls(path, file, 0, header)
        try:
            log._write(encode(header) + b"\n")
        except UserError:
            log.close()
            with suppress(OSError):
                path.unlink()
            raise
        return log

    @classmethod
    def open(cls, path: Path) -> tuple["GameLog", Header, list[Entry]]:
        try:
            file = FileIO(path, "r+")
        except OSError as error:
            raise UserError(f"{plain(str(path))} cannot be opened: {cause_of(error)}.") from None
        try:
            if not try_lock(file.fileno()):
                raise UserError("That game is open in another copy of Dotwords; quit it there.")
            data = _whole_lines(path, file)
            header, entries = _parse(path, data)
            # The next write starts at the last line end, and so cuts off a torn line.
            log = cls(path, file, len(data) - 1, header)
            log._write(b"\n")
        except BaseException:
            file.close()
            raise
        return log, header, entries

    def append(self, entries: Sequence[Entry]) -> None:
        """Writes the entries to the disk before returning: all of them, or none."""
        self._write(b"".join(encode(entry) + b"\n" for entry in entries))

    def close(self) -> None:
        self._file.close()

    def _write(self, data: bytes) -> None:
        try:
            self._file.seek(self._length)
            written = 0
            while written < len(data):
                written += self._file.write(data[written:]) or 0
            self._file.truncate()
            os.fsync(self._file.fileno())
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(self._length)
            raise UserError(f"The {self._what} cannot be saved: {cause_of(error)}.") from None
        self._length += len(data)


def read(path: Path) -> tuple[Header, list[Entry]]:
    """Reads a log without changing or locking it."""
    return _parse(path, _contents(path))


def parse_header(path: Path, line: bytes) -> Header:
    line = line.removeprefix(b"\xef\xbb\xbf")
    name = f"{plain(path.name)}, line 1,"
    header = decode_stamped(line, Header, FORMAT, name)
    try:
        convert(header.setup, _Terms)
    except ValueError as error:
        raise Damaged(f"{name} is damaged: {plain(str(error), 80)}.") from None
    return header


def salvage(path: Path) -> list[Entry | None]:
    """What each line after the header holds, with None for one that is damaged."""
    return [parse_entry(line) for line in _contents(path).split(b"\n")[1:-1]]


def skim(path: str) -> tuple[Header, list[Skimmed]] | None:
    """A log's header and the entries that hold evidence, read faster than by `salvage`.

    It gives None for a log that is in any way unusual, which is then to be read with care.
    """
    try:
        file = os.open(path, _TO_READ)
        try:
            data, more = os.read(file, _MOST_SKIMMED), os.read(file, 1)
        finally:
            os.close(file)
        first, _, rest = data.partition(b"\n")
        header = decode(first, Header)
        convert(header.setup, _Terms)
        listed = rest.replace(b"\n", b",\n")
        entries = decode(b"[[%s]]" % listed.removesuffix(b",\n"), _Lines).entries
    except (OSError, ValueError):
        return None
    line_ends = len(listed) - len(rest)
    if more or header.format > FORMAT or len(entries) != line_ends:
        return None
    return header, [entry for entry in entries if entry.trials or entry.move.sign]


def _contents(path: Path) -> bytes:
    try:
        with FileIO(path) as file:
            return _whole_lines(path, file)
    except OSError as error:
        raise UserError(f"{plain(str(path))} cannot be read: {cause_of(error)}.") from None


def paths_in(folder: Path) -> list[Path]:
    """The folder's logs, newest first. They go by number, since the clock may be wrong."""
    return [folder / name for name in names_in(folder)]


def names_in(folder: Path) -> list[str]:
    try:
        names = [entry.name for entry in os.scandir(folder) if entry.name.endswith(".jsonl")]
    except OSError:
        return []
    return sorted(names, key=lambda name: (number_of(name), name), reverse=True)


def number_of(name: str) -> int:
    found = _GIVEN_NAME.search(name)
    return int(found[1]) if found else 0


def first_name_of(path: Path) -> Path:
    """Where the log was made, if the path is that of a copy."""
    found = _GIVEN_NAME.search(path.name)
    return path.with_name(f"{found[0]}.jsonl") if found else path


def _new_file(folder: Path, game: str) -> tuple[Path, FileIO]:
    number = max((number_of(entry.name) for entry in os.scandir(folder)), default=0)
    while True:
        number += 1
        path = folder / f"{number:05}-{game}.jsonl"
        with suppress(FileExistsError):
            return path, FileIO(path, "x+")


def _whole_lines(path: Path, file: FileIO) -> bytes:
    """The contents, less a last line that a crash tore."""
    if os.fstat(file.fileno()).st_size > MAX_BYTES:
        raise UserError(f"{plain(path.name)} is too large: the limit is {MAX_BYTES // 10**6} MB.")
    data = file.readall()
    whole, _, last = data.rpartition(b"\n")
    try:
        decode(last, dict)
    except ValueError:
        data = whole or data
    return data.rstrip() + b"\n"


def _parse(path: Path, data: bytes) -> tuple[Header, list[Entry]]:
    first, *lines = data.rstrip().split(b"\n")
    header = parse_header(path, first)
    entries = []
    for number, line in enumerate(lines, 2):
        if (entry := parse_entry(line)) is None:
            raise damaged(path, number)
        entries.append(entry)
    return header, entries


def parse_entry(line: bytes) -> Entry | None:
    try:
        return decode(line, Entry)
    except ValueError:
        return None


def damaged(path: Path, line: int) -> Damaged:
    return Damaged(f"{plain(path.name)}, line {line}, is damaged; the file is left as it is.")
