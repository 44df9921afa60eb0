"""Goals in the form that teachers write them: 80% in 4 of 5 sittings."""

from datetime import date
from typing import Annotated, Literal

from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record
from dotwords.store.settings import Signs

MAX_GOALS = 50
MAX_SITTINGS = 100
MAX_PER_MINUTE = 300
MAX_LENGTH = 1500
MIN_TRIALS = 5  # In a sitting that counts. With fewer, nothing lies between 75% and 100%.
EXAMPLE = "reading ch sh th, 80 percent in 4 of 5 sittings"


class Goal(Record, frozen=True, omit_defaults=True):
    percent: Annotated[int, Limits(ge=0, le=100)]  # 0 in a goal of speed alone.
    needed: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    out_of: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    skill: Literal["read", "write", ""] = ""  # Empty is both.
    signs: Signs = ()  # Empty is every sign.
    consecutive: bool = False
    per_minute: Annotated[int, Limits(ge=0, le=MAX_PER_MINUTE)] = 0  # Words. 0 is any speed.
    by: str = ""  # The day it is due, ISO 8601.
    # Conditions in its wording that no trial records, such as "given flash cards".
    unchecked: Annotated[str, Limits(max_length=2 * MAX_LENGTH)] = ""

    def __post_init__(self) -> None:
        if self.by and date.fromisoformat(self.by).isoformat() != self.by:
            raise ValueError("a goal's date is not year-month-day")
        if not self.percent and not self.per_minute:
            raise ValueError("a goal has no percentage")

    @property
    def measure(self) -> str:
        speed = f"{self.per_minute} word{'s' * (self.per_minute > 1)} a minute"
        levels = [speed] * bool(self.per_minute) + [f"{self.percent}%"] * bool(self.percent)
        often = f"{self.needed} of {self.out_of} sittings"
        if self.consecutive:
            often = f"{self.needed} sittings in a row"
        return f"{' and '.join(levels)} in {often}"

    @property
    def skills(self) -> tuple[str, ...]:
        return (self.skill,) if self.skill else ("read", "write")

    @property
    def activity(self) -> str:
        return {"read": "Reading", "write": "Writing", "": "Reading and writing"}[self.skill]


def parse_goal(text: str) -> Goal:
    """Reads a goal. Every word of it is understood, or else it is refused with UserError."""
    from dotwords.school.students.goal_wording import Wording

    if len(text) > MAX_LENGTH:
        raise UserError(f"That goal is too long: the limit is {MAX_LENGTH} characters.")
    wording = Wording(plain(text, MAX_LENGTH))
    by, speed, percent = wording.day(), wording.per_minute(), wording.percent()
    ratios, run = wording.ratios(), wording.run()
    if percent is None and speed is None and not ratios:
        raise UserError(
            f"{plain(text, 60)} is not a goal, as it has no percentage; write one like: {EXAMPLE}."
        )
    wording.conditions()
    if run:
        ratios.append((run[0], run[0], run[1]))
    if len(ratios) > 1:
        percent = _share_of_trials(percent, ratios)
    if not ratios:
        raise UserError("That goal needs to say in how many sittings, as: in 4 of 5 sittings.")
    needed, out_of, is_in_a_row = ratios[-1]
    if not 1 <= needed <= out_of <= MAX_SITTINGS:
        raise UserError(f"A goal cannot be met in {needed} of {out_of} sittings; try 4 of 5.")
    if percent is None and speed is None:
        raise UserError(
            f"That goal has no percentage, so {needed} of {out_of} could count answers or "
            f"sittings; write one like: {EXAMPLE}."
        )
    if percent is not None and not 1 <= percent <= 100:
        raise UserError(f"A goal's percentage runs from 1 to 100, not {plain(str(percent), 9)}.")
    if speed is not None and not 1 <= speed <= MAX_PER_MINUTE:
        raise UserError(f"A goal's speed runs from 1 to {MAX_PER_MINUTE} words a minute.")
    skills = wording.skills()
    if speed and len(skills) != 1:
        raise UserError("A goal of speed is for reading or for writing; name one of them.")
    tiles = wording.tiles(is_of_words=bool(speed))
    return Goal(
        percent or 0,
        needed,
        out_of,
        "" if len(skills) != 1 else "read" if "read" in skills else "write",
        tiles,
        consecutive=is_in_a_row and needed == out_of > 1,
        per_minute=speed or 0,
        by=by,
        unchecked="; ".join(wording.unchecked),
    )


def _share_of_trials(percent: int | None, ratios: list[tuple[int, int, bool]]) -> int:
    """The percentage in "9 of 10 trials, in 3 sessions", which any other stated must agree with."""
    (right, trials, _), (needed, out_of, _) = ratios[:2]
    share = 100 * right // max(trials, 1)
    if len(ratios) > 2 or percent not in (None, share):
        raise UserError(
            f"That goal counts both {right} of {trials} and {needed} of {out_of}; "
            "give one percentage and one count of sittings."
        )
    return share
