"""Goals in the form that teachers write them: 80% in 4 of 5 sittings."""

import re
from typing import Annotated, Literal

from dotwords.braille.signs import parse_signs
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record
from dotwords.store.settings import Signs

MAX_GOALS = 50
MAX_SITTINGS = 100
MIN_TRIALS = 5  # In a sitting that counts. With fewer, nothing lies between 75% and 100%.
EXAMPLE = "reading ch sh th, 80 percent in 4 of 5 sittings"

# "with" before the figure is no sign, except at the end of "and for of the with".
_MEASURE = re.compile(
    r"""(?x) (?:\b(?:(?<!of\ the\ )with|at)\s+)?
    (?<![\d.]) (\d{1,3}) \s* (?:%|per\s?cent)? \s* (?:accuracy\s+)?
    (?:in|on|for|over) \s+ (\d{1,3}) \s* (?:(?:out\s+)?of|/) \s* (\d{1,3}) \b
    (?:\s+(?:sitting|session|day)s?)?"""
)
# The words around a skill are signs too, but "will read" and "in braille" name none.
_SKILL = re.compile(
    r"""(?x) (?:\b(?:will|shall|can|should|must|in|for|braille)\s+)*
    \b(read|writ)(?:e|es|s|ing)?\b"""
)
_MEDIUM = re.compile(r"\bin (?:braille|ueb)\b")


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
    def skills(self) -> tuple[str, ...]:
        return (self.skill,) if self.skill else ("read", "write")

    @property
    def activity(self) -> str:
        return {"read": "Reading", "write": "Writing", "": "Reading and writing"}[self.skill]


def parse_goal(text: str) -> Goal:
    """Reads a goal: the measure, with a skill and signs before or after it."""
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
    rest = re.sub(r"\b(read\w*|writ\w*) and (?=read|writ)", r"\1 ", rest)
    skills = set(_SKILL.findall(rest))
    named = _MEDIUM.sub(" ", _SKILL.sub(" ", rest))
    signs = parse_signs(named, with_letters=True, style="sentence")
    if len(skills) > 1 and re.search(r"(read|writ)\w*\s+(?!read|writ)\w.*\b(read|writ)", rest):
        raise UserError("A goal has one list of signs; give reading and writing a goal each.")
    if len(skills) != 1:
        return Goal(percent, needed, out_of, "", signs)
    return Goal(percent, needed, out_of, "read" if "read" in skills else "write", signs)
