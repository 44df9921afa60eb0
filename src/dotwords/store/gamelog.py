"""The log of one game: a header line, then a line for each move. It is the save and the replay."""

import os
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Annotated, Any, Literal

from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Limits, Record, decode, encode
from dotwords.store.files import Damaged, decode_stamped
from dotwords.store.locking import try_lock

FORMAT = 1
MAX_BYTES = 20_000_000


class Header(Record, frozen=True, omit_defaults=True):
    format: int
    game: str
    started: str  # Local time, ISO 8601.
    seats: Annotated[int, Limits(ge=1, le=8)]
    setup: dict[str, Any]
    seconds: Annotated[float, Limits(gt=0, le=1e6)] | None = None
    lesson: str = ""


class Trial(Record, frozen=True, omit_defaults=True):
    """One time that a student read or chose a sign for themselves."""

    day: str  # ISO 8601.
    sign: str
    skill: Literal["read", "write"]
    right: bool
    prompted: bool = False
    confused_with: str = ""
    typed: str | None = None  # The answer as it was typed. Older logs did not keep it.


class Entry(Record, frozen=True, omit_defaults=True):
    t: Annotated[float, Limits(ge=0, le=1e9)]  # Seconds on the game's clock.
    move: dict[str, Any]
    line: tuple[int, int] | None = None  # The seat and line number that caused it, if sent.
    trials: tuple[Trial, ...] = ()


class GameLog:
    """An open log. It holds the lock until it is closed."""

    def __init__(self, path: Path, file: FileIO, length: int) -> None:
        self.path = path
        self._file = file
        self._length = length

    @classmethod
    def create(cls, folder: Path, header: Header) -> "GameLog":
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path, file = _new_file(folder, header.game)
        except OSError as error:
            raise UserError(f"{plain(str(folder))} cannot be written: {cause_of(error)}.") from None
        try_lock(file.fileno())
        log = cls(path, file, 0)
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
            log = cls(path, file, len(data) - 1)
            log._write(b"\n")
        except BaseException:
            file.close()
            raise
        return log, header, entries

    def append(self, entries: Sequence[Entry]) -> None:
        """The entries are on the disk when this returns, or none of them is."""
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
            raise UserError(f"The game cannot be saved: {cause_of(error)}.") from None
        self._length += len(data)


def read(path: Path) -> tuple[Header, list[Entry]]:
    """Reads a log without changing or locking it."""
    try:
        with FileIO(path) as file:
            return _parse(path, _whole_lines(path, file))
    except OSError as error:
        raise UserError(f"{plain(str(path))} cannot be read: {cause_of(error)}.") from None


def parse_header(path: Path, line: bytes) -> Header:
    line = line.removeprefix(b"\xef\xbb\xbf")
    return decode_stamped(line, Header, FORMAT, f"{plain(path.name)}, line 1,")


def paths_in(folder: Path) -> list[Path]:
    """Newest first. Logs are numbered, since the system clock may be wrong."""
    try:
        names = [entry.name for entry in os.scandir(folder) if entry.name.endswith(".jsonl")]
    except OSError:
        return []
    return [folder / name for name in sorted(names, key=_order, reverse=True)]


def number_of(name: str) -> int:
    digits = name.partition("-")[0]
    return int(digits) if digits.isdecimal() else 0


def _order(name: str) -> tuple[int, str]:
    return number_of(name), name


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
        try:
            entries.append(decode(line, Entry))
        except ValueError:
            raise damaged(path, number) from None
    return header, entries


def damaged(path: Path, line: int) -> Damaged:
    return Damaged(f"{plain(path.name)}, line {line}, is damaged; the file is left as it is.")
