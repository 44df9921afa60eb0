"""Goals in the form that teachers write them: 80% in 4 of 5 sittings."""

import re
from typing import Annotated, Literal

from dotwords.braille.signs import parse_signs
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record
from dotwords.store.settings import Signs

MAX_GOALS = 50
MAX_SITTINGS = 100
EXAMPLE = "reading ch sh th, 80 percent in 4 of 5 sittings"

# "with" before the figure is no sign, except at the end of "and for of the with".
_MEASURE = re.compile(
    r"""(?x) (?:\b(?:(?<!of\ the\ )with|at)\s+)?
    (?<![\d.]) (\d{1,3}) \s* (?:%|per\s?cent)? \s* (?:accuracy\s+)?
    (?:in|on|for|over) \s+ (\d{1,3}) \s* (?:(?:out\s+)?of|/) \s* (\d{1,3}) \b
    (?:\s+(?:sitting|session|day)s?)?"""
)
_SKILL = re.compile(r"\b(read|writ)(?:e|es|s|ing)?\b")


class Goal(Record, frozen=True, omit_defaults=True):
    percent: Annotated[int, Limits(ge=1, le=100)]
    needed: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    out_of: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    skill: Literal["read", "write", ""] = ""  # Empty is both.
    signs: Signs = ()  # Empty is every sign.

    @property
    def measure(self) -> str:
        return f"{self.percent}% in {self.needed} of {self.out_of} sittings"

    @property
    def activity(self) -> str:
        return {"read": "Reading", "write": "Writing", "": "Reading and writing"}[self.skill]


def parse_goal(text: str) -> Goal:
    """The measure, with a skill and signs before or after it."""
    typed = plain(text, 1000).lower()
    found = _MEASURE.search(typed)
    if not found:
        raise UserError(f"{plain(text, 60)} is not a goal; write one like: {EXAMPLE}.")
    percent, needed, out_of = map(int, found.groups())
    if not 1 <= percent <= 100:
        raise UserError(f"A goal's percentage runs from 1 to 100, not {percent}.")
    if not 1 <= needed <= out_of <= MAX_SITTINGS:
        raise UserError(f"A goal cannot be met in {needed} of {out_of} sittings; try 4 of 5.")
    rest = f"{typed[: found.start()]} {typed[found.end() :]}".replace(":", " ")
    rest = re.sub(r"\bread\w* and (?=writ)|(?<=writing) and (?=read)", " read ", rest)
    skills = set(_SKILL.findall(rest))
    signs = parse_signs(_SKILL.sub(" ", rest))
    if len(skills) != 1:
        return Goal(percent, needed, out_of, "", signs)
    return Goal(percent, needed, out_of, "read" if "read" in skills else "write", signs)
