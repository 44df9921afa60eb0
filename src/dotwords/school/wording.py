"""Lists of signs, and dates, in a teacher's words."""

from collections.abc import Iterable, Sequence
from datetime import date

from dotwords.announce.announcement import Announcement, join, say, text
from dotwords.announce.spans import Rack
from dotwords.braille import signs

MOST_SIGNS_NAMED = 12


def signs_in_words(tiles: Sequence[str]) -> Announcement:
    """Names every sign. In a long list, a whole class goes by its name."""
    classes, others = _by_class(tiles)
    told = [
        text(f"All {classes}.") if classes else None,
        say("{signs}.", signs=Rack(others)) if others else None,
    ]
    return join(told)


def signs_in_print(tiles: Sequence[str]) -> str:
    classes, others = _by_class(tiles)
    return "; ".join(filter(None, (classes and f"all {classes}", ", ".join(others))))


def _by_class(tiles: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """The names of the whole classes in a long list, and its other signs."""
    named = set(tiles)
    if len(tiles) <= MOST_SIGNS_NAMED:
        return "", tuple(tiles)
    whole = [name for name in signs.CLASSES if signs.in_classes(name) <= named]
    names = [f"{name}{' sign' if '-' in name else ''}s" for name in whole]
    left = named - signs.in_classes(*whole)
    if (dot_5 := set(signs.parse_signs("dot 5"))) <= left:
        names, left = [*names, "dot 5 signs"], left - dot_5
    return ", ".join(names), tuple(tile for tile in tiles if tile in left)


def day_in_words(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B} {when.year}"


def period(days: Sequence[str]) -> str:
    return " to ".join(map(day_in_words, dict.fromkeys((days[0], days[-1]))))


def list_in_words(items: Iterable[str]) -> str:
    """Returns the items as "a, b and c"."""
    *first, last = [*items] or [""]
    return f"{', '.join(first)} and {last}" if first else last
