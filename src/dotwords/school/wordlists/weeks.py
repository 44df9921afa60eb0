"""Finds the weeks of a long word list by their headings, and takes the one that is wanted."""

import re
from collections.abc import Sequence

from dotwords.english.numbers import put_in_figures
from dotwords.errors import UserError, plain
from dotwords.records import Record
from dotwords.school import names
from dotwords.school.wordlists.entries import TITLE, Item

KINDS = ("week", "lesson", "unit", "list")  # A file that has several kinds is cut at the first.
_HEADING = re.compile(
    r"\b(week|wk|lesson|unit|list)\.?(?: ?#?(\d{1,3})(?!\d)"
    r"| (?:of|beginning|commencing|starting|ending) .{0,20}\d.*)",
    re.IGNORECASE,
)


class Week(Record):
    title: str
    number: str  # "" for a week that has a date instead.
    items: list[Item]


def is_heading(text: str) -> bool:
    return bool(_HEADING.search(put_in_figures(text)))


def begins_as_heading(text: str) -> bool:
    return bool(_HEADING.match(put_in_figures(text)))


def weeks_in(items: Sequence[Item]) -> list[Week]:
    """The parts that stand under week headings and hold more than titles."""
    cuts = [_cut_at(kind, items) for kind in KINDS]
    return next((weeks for weeks in cuts if len(weeks) > 1), max(cuts, key=len))


def titled(title: str) -> Week | None:
    """The week that a column's heading or a sheet's name stands for."""
    return next(iter(weeks_in([Item(title, TITLE), Item("")])), None)


def values_for(weeks: Sequence[Week]) -> list[str]:
    """What picks each week: its own number, or its place if numbers are missing or repeated."""
    numbers = [week.number for week in weeks]
    is_usable = all(numbers) and len(set(numbers)) == len(numbers)
    return numbers if is_usable else [str(place) for place in range(1, len(weeks) + 1)]


def index_of(wanted: str, weeks: Sequence[Week], name: str) -> int:
    if not weeks:
        raise UserError(f'{name} has no headings such as "Week 1".', flags="leave out --week")
    values, named = values_for(weeks), titled(wanted) or titled(f"week {wanted.strip()}")
    index = None if wanted in values else names.index_of(wanted, [it.title for it in weeks])
    if index is not None:
        return index
    if named and named.number in values:
        return values.index(named.number)
    raise UserError(
        f"{name} has no week {plain(wanted, 40)}.", flags=f"give --week {span(values)}, or all"
    )


def span(values: Sequence[str]) -> str:
    numbers = list(map(int, values))
    if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return f"{values[0]} to {values[-1]}"
    return plain(", ".join(values))


def _cut_at(kind: str, items: Sequence[Item]) -> list[Week]:
    weeks: list[Week] = []
    last = None
    for item in items:
        for found in _HEADING.finditer(put_in_figures(item.text) if item.skip == TITLE else ""):
            if found[1].lower().replace("wk", "week") != kind:
                continue
            number = str(int(found[2])) if found[2] else ""
            if (number or found[0]) != last:  # A heading may come again on the next page.
                weeks.append(Week(plain(item.text, 40), number, []))
            last = number or found[0]
        if weeks:
            weeks[-1].items.append(item)
    return [week for week in weeks if not all(item.skip for item in week.items)]
