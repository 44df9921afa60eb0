"""A teacher's own score for a goal: a percentage, a count, a rate or a short note."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Annotated

from dotwords.english.numbers import put_in_figures
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record
from dotwords.school.students.goals import Goal

LONGEST = 200
MOST_TRIALS = 200
_PER_MINUTE = r"(?:correct )?words (?:correct )?(?:a|per) minute|c?wc?pm"


class Score(Record, frozen=True):
    goal: str  # The key of its fact.
    day: str
    value: Annotated[str, Limits(min_length=1, max_length=LONGEST)]  # As she typed it.

    def __post_init__(self) -> None:
        if date.fromisoformat(self.day).isoformat() != self.day:
            raise ValueError("a score's date is not year-month-day")


class Figure(Record, frozen=True):
    """What can be charted of a score."""

    number: float
    unit: str
    right: int = 0
    out_of: int = 0


def check_value(typed: str) -> str:
    """Returns a score as it will be kept. Raises UserError if it cannot be so."""
    value = plain(typed, LONGEST + 1)
    if not value or len(value) > LONGEST:
        raise UserError(f"A score is a figure, or a note of up to {LONGEST} characters.")
    if value.endswith("?"):
        raise UserError("That is a question, and no score; write one like 80%, 4 of 5 or 65 wpm.")
    figure = _read(value)
    if not _is_possible(figure) if figure else re.fullmatch(r"\S+ ?(?:%|wpm)", value):
        raise UserError(f"{value} cannot be a score; write one like 80%, 4 of 5 or 65 wpm.")
    return value


def require_unit(value: str, goal: Goal, earlier: Iterable[Score]) -> None:
    """Refuses a bare number where the goal or its scores have a unit: 4 may be 4%, or 4 of 5."""
    if not (figure := read_figure(value)) or figure.unit:
        return
    units = [it.unit for it in filter(None, (read_figure(it.value) for it in earlier))][-1:]
    if not units:
        units += ["wpm"] if goal.per_minute or re.search(_PER_MINUTE, goal.text.lower()) else []
        units += ["%"] if goal.percent or "%" in goal.text else []
    if any(units):
        ways = " or ".join(f"{value} {it}".replace(" %", "%") for it in units)
        raise UserError(f"Say what {value} counts, such as {ways}.", field="value")


def read_figure(value: str) -> Figure | None:
    """Returns the figure that a score gives, or None if it is a note."""
    return figure if (figure := _read(value)) and _is_possible(figure) else None


def _read(value: str) -> Figure | None:
    text = put_in_figures(value.lower()).rstrip(".")
    if found := re.fullmatch(r"(\d{1,6}) ?(?:of|out of|/) ?(\d{1,6})(?: right| correct)?", text):
        right, out_of = int(found[1]), int(found[2])
        return Figure(100 * right // max(out_of, 1), "%", right, out_of or -1)
    if not (found := re.fullmatch(r"(\d{1,6}(?:\.\d+)?) ?(%|[a-z]+(?: [a-z]+){0,3})?", text)):
        return None
    unit = re.sub(
        r"^per ?cent$", "%", re.sub(f"^(?:{_PER_MINUTE})$", "words a minute", found[2] or "")
    )
    return Figure(
        float(found[1]), unit if unit.endswith(("s", "%", "minute")) or not unit else f"{unit}s"
    )


def _is_possible(figure: Figure) -> bool:
    is_over = figure.unit == "%" and figure.number > 100
    return not is_over and figure.right <= figure.out_of <= MOST_TRIALS
