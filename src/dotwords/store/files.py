"""Small stored files: replaced atomically, and stamped with a format number."""

import json
import os
import sys
import time
from pathlib import Path
from typing import TypeVar

from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Record, decode
from dotwords.store.textfile import MAX_BYTES, read_bytes

T = TypeVar("T")
_RETRIES = 20 if sys.platform == "win32" else 0
_RETRY_SECONDS = 0.05


class Damaged(UserError):
    """A file of ours that cannot be understood."""


class _Stamp(Record, frozen=True):
    format: int


def write_atomically(path: Path, data: bytes) -> None:
    """Replaces a file so that, whatever happens, it holds all of the old or all of the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{plain(str(path))} cannot be saved: {cause_of(error)}.") from None


def move(source: Path, target: Path) -> None:
    """Renames, retrying on Windows: a virus scanner or OneDrive holds every new file open."""
    for _ in range(_RETRIES):
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(_RETRY_SECONDS)
    source.replace(target)


def decode_stamped(data: bytes | str, kind: type[T], newest: int, name: str) -> T:
    """Decodes a stored file. Its format is read first, so a newer one is not called damaged."""
    try:
        if decode(data, _Stamp).format > newest:
            raise UserError(f"{name} is from a newer Dotwords; update Dotwords to open it.")
        return decode(data, kind)
    except ValueError as error:
        raise Damaged(f"{name} is damaged: {plain(str(error), 80)}.") from None


def read_stamped(path: Path, kind: type[T], newest: int, limit: int = MAX_BYTES) -> T:
    name = plain(str(path))
    data = read_bytes(str(path), limit)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Damaged(f"{name} is not text that can be read; save it as UTF-8.") from None
    return decode_stamped(text, kind, newest, name)
