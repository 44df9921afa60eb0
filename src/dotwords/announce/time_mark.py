"""The mark that tells a braille reader how short time is, beside the line that they are reading."""

from typing import Self

from dotwords.announce.announcement import Announcement
from dotwords.words import ueb

CLOCK = "⣤"  # Dots 3, 6, 7 and 8, which no letter, sign or cursor has.


class Time(str):
    """A length of time in an announcement's brief form."""

    mark: str  # Empty unless it is a warning of the time left.

    def __new__(cls, words: str, seconds_left: int = 0) -> Self:
        time = super().__new__(cls, words)
        minutes, rest = divmod(seconds_left, 60)
        short = f"{seconds_left}s" if rest else f"{minutes}m"
        time.mark = CLOCK + ueb.transcribe(short, ()).cells if seconds_left else ""
        return time


def mark_after(told: Announcement, standing: str) -> str:
    """The mark once this is told. Any other word of time, such as of more given, ends it."""
    times = [span for span in told.brief if isinstance(span, Time)]
    return times[-1].mark if times else standing


def is_only_warning(told: Announcement) -> bool:
    """Whether the mark says all that this does: a time, and the word after it."""
    return len(told.brief) <= 2 and bool(mark_after(told, ""))
