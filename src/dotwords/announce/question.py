"""A choice put to the player. Every option can be typed as a number or a name."""

from collections.abc import Callable, Sequence

from dotwords.announce.announcement import Announcement, Refused
from dotwords.announce.request import Request
from dotwords.records import Record


class Option(Record, frozen=True):
    names: tuple[str, ...]
    choose: "Callable[[], Reply]"


class Question(Record, frozen=True):
    asked: Announcement
    options: tuple[Option, ...]
    lasts: bool = True  # It stands while the player looks around, until they move.


Reply = Announcement | Question | None  # None: the events of the move say it all.


def chosen(request: Request, names: Sequence[Sequence[str]]) -> int | None:
    """The index of the option that a line names, or None if the line is something else."""
    if len(request.words) == 1 and (number := request.words[0].number) is not None:
        if not 1 <= number <= len(names):
            raise Refused("Choose 1 to {n}.", n=len(names))
        return number - 1
    matches = [index for index, known_as in enumerate(names) if request.phrase in known_as]
    spoken = request.words[0].spoken_number if len(request.words) == 1 else None
    if not matches and spoken and spoken <= len(names):
        return spoken - 1
    if len(matches) > 1:
        raise Refused("That fits more than one. Type its number.", "Type its number.")
    return matches[0] if matches else None
