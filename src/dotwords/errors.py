"""The one kind of error that a user is meant to hear."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """One plain sentence that names the cause and, where there is one, the way out.

    A way out that names a command or a flag goes in `flags`, since only a command line has them.
    """

    def __init__(self, sentence: str, *, flags: str = "", field: str = "") -> None:
        super().__init__(sentence)
        self.flags = flags
        self.field = field  # The option at fault, by its name.

    @property
    def for_command_line(self) -> str:
        return f"{str(self).removesuffix('.')}; {self.flags}." if self.flags else str(self)


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Puts any UserError down to this option, so that a form can show it there."""
    try:
        yield
    except UserError as error:
        error.field = error.field or field
        raise


def cause_of(error: OSError) -> str:
    """Why a file could not be used, in words that can follow a colon."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if isinstance(error, FileNotFoundError):
        return "there is no such file or folder"
    if isinstance(error, IsADirectoryError):
        return "it is a folder"
    if isinstance(error, (NotADirectoryError, FileExistsError)):
        return "a file stands where a folder should be"
    if sys.platform == "win32" and error.filename:
        if isinstance(error, PermissionError):  # Windows has this one error for all three.
            is_folder = os.path.isdir(error.filename2 or error.filename)  # noqa: PTH112
            return "it is a folder" if is_folder else "it is open in another program, or protected"
        if error.errno == errno.EINVAL:
            return "Windows does not allow that name"
    return (error.strerror or "it failed").lower()


def plain(text: str, limit: int = 200) -> str:
    """A user's text made safe to repeat: one short line, with no control characters."""
    kept = " ".join("".join(c if c.isprintable() else " " for c in text[: limit * 4]).split())
    return kept if len(kept) <= limit else kept[:limit] + "..."
