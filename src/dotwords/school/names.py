"""The names that teachers give to students and lessons, and safe file names made from them."""

import re
import unicodedata
from collections.abc import Container, Sequence
from itertools import count
from pathlib import Path

from dotwords.errors import UserError, plain
from dotwords.words.lexicon import fold

LONGEST = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def checked(text: str) -> str:
    """The name as it will be kept: one printable line."""
    name = plain(unicodedata.normalize("NFC", text), LONGEST + 1)
    if not name:
        raise UserError("A name cannot be empty.")
    if len(name) > LONGEST:
        raise UserError(f"That name is too long: the limit is {LONGEST} characters.")
    return name


def key(name: str) -> str:
    """The form in which names are compared. Nobody can hear case or spacing."""
    return " ".join(fold(name).split())


def index_of(typed: str, names: Sequence[str]) -> int | None:
    """The index of the name, or failing that of the only one that begins with these words."""
    keys = [key(name) for name in names]
    if key(typed) in keys:
        return keys.index(key(typed))
    begun = [at for at, each in enumerate(keys) if each.startswith(key(typed) + " ")]
    return begun[0] if len(begun) == 1 else None


def file_stem(name: str) -> str:
    """Lower-case letters, digits and hyphens, which every system takes as they are."""
    stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[:40].strip("-") or "unnamed"
    return f"{stem}-file" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def unused_path(folder: Path, name: str, suffix: str = "", taken: Container[Path] = ()) -> Path:
    stem = file_stem(name)
    paths = (folder / (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in paths if not (path in taken or path.exists() or path.is_symlink()))
