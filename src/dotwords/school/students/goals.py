"""Goals in the form that teachers write them: 80% in 4 of 5 sittings."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Annotated, Literal

from dotwords.announce.announcement import count
from dotwords.braille import signs
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record, replace
from dotwords.store.settings import Signs

MAX_GOALS = 50
MAX_SITTINGS = 100
MAX_PER_MINUTE = 300
MAX_LENGTH = 1500
MIN_TRIALS = 5  # In a sitting that counts. With fewer, nothing lies between 75% and 100%.
DOING = {"read": "reading", "write": "writing", "spell": "spelling"}
EXAMPLE = "reading ch sh th, 80 percent in 4 of 5 sittings"

_HARMLESS = (
    r"(?:(?:when )?(?:given|shown|presented with)|on) (?:an? )?"
    r"(?:set of )?(?:braille )?flash ?cards?"
    r"|aloud|orally|from memory|as \w+ (?:by|in|through) .*|(?:by|before|within|in) .*"
    r"(?:iep|year|term|semester|quarter|review|week|month|period|cycle)s?(?: date)?"
    r"|(?:using|on|with) .*(?:display|notetaker)"
)
_HARDER = r"\b(?:timed|seconds?|minutes?|speed|rate|fluen\w+|grade|slate|brailler|paper)\b"

Skill = Literal["read", "write", "spell"]


class Goal(Record, frozen=True, omit_defaults=True):
    """A goal, and what counts toward it. With no percentage or speed, its teacher scores it."""

    percent: Annotated[int, Limits(ge=0, le=100)]  # 0 in a goal of speed alone.
    needed: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    out_of: Annotated[int, Limits(ge=1, le=MAX_SITTINGS)]
    skill: Literal["read", "write", "spell", ""] = ""  # Empty is reading and writing.
    signs: Signs = ()  # Empty is every sign.
    consecutive: bool = False
    per_minute: Annotated[int, Limits(ge=0, le=MAX_PER_MINUTE)] = 0  # Words. 0 is any speed.
    by: str = ""  # The day it is due, ISO 8601.
    # Conditions that make it no harder, and that no trial records, such as "given flash cards".
    unchecked: Annotated[str, Limits(max_length=2 * MAX_LENGTH)] = ""
    by_touch: bool = False
    form: Literal["", "words", "signs"] = ""  # Only in words, or only alone.
    is_dictated: bool = False
    text: Annotated[str, Limits(max_length=2 * MAX_LENGTH)] = ""  # As the teacher wrote it.
    why_not: Annotated[str, Limits(max_length=MAX_LENGTH)] = ""  # Why it is not measured.

    def __post_init__(self) -> None:
        if self.by and date.fromisoformat(self.by).isoformat() != self.by:
            raise ValueError("a goal's date is not year-month-day")
        if not self.is_measured and not self.text:
            raise ValueError("a goal has no percentage")

    @property
    def is_measured(self) -> bool:
        return bool(self.percent or self.per_minute)

    @property
    def takes_counts(self) -> bool:
        """Whether a teacher's count is trials toward it. One count cannot show two skills."""
        return bool(self.percent and self.skill and not self.per_minute)

    @property
    def measure(self) -> str:
        speed = f"{count(self.per_minute, 'word')} a minute" if self.per_minute else ""
        levels = filter(None, (speed, f"{self.percent}%" if self.percent else ""))
        often = f"{self.needed} of {self.out_of} sittings"
        if self.consecutive:
            often = f"{self.needed} sittings in a row"
        return f"{' and '.join(levels)} in {often}"

    @property
    def skills(self) -> tuple[Skill, ...]:
        return (self.skill,) if self.skill else ("read", "write")

    @property
    def activity(self) -> str:
        return " and ".join(DOING[skill] for skill in self.skills)


class Syllabus(Record, frozen=True, omit_defaults=True):
    """The signs that a test asks. It is all that a child's device learns of her goals."""

    read: Signs = ()
    write: Signs = ()
    in_words: bool = False  # Signs to read come in words.

    def __post_init__(self) -> None:
        if not signs.table().keys() >= {*self.read, *self.write}:
            raise ValueError("a test names a sign that UEB lacks")

    @property
    def by_skill(self) -> dict[Literal["read", "write"], tuple[str, ...]]:
        return {"read": self.read, "write": self.write}


def make_syllabus(goals: Iterable[Goal], usual: Sequence[str] = ()) -> Syllabus:
    """Returns the signs of the measured goals. One that names none takes the usual."""
    measured = [goal for goal in goals if goal.is_measured]
    read, write = (
        tuple(
            dict.fromkeys(
                it for goal in measured if skill in goal.skills for it in goal.signs or usual
            )
        )
        for skill in ("read", "write")
    )
    in_words = any("read" in it.skills and (it.form == "words" or it.per_minute) for it in measured)
    return Syllabus(read, write, in_words)


def parse_goal(typed: str) -> Goal:
    """Keeps a goal word for word. It is measured only if every word of it is understood."""
    if len(typed) > MAX_LENGTH:
        raise UserError(f"That goal is too long: the limit is {MAX_LENGTH} characters.")
    if not (text := plain(typed, MAX_LENGTH)):
        raise UserError("A goal cannot be empty.")
    try:
        return replace(with_conditions(_measure(text)), text=text)
    except UserError as error:
        return Goal(0, 1, 1, text=text, why_not=str(error))


def with_conditions(goal: Goal) -> Goal:
    """Makes each condition that a trial records a rule. Raises UserError for one that is harder."""
    harmless = []
    for clause in filter(None, goal.unchecked.split("; ")):
        if re.fullmatch("by touch|tactually|tactilely", clause):
            goal = replace(goal, by_touch=True)
        elif clause in ("whole words only", "in isolation"):
            goal = replace(goal, form="signs" if clause == "in isolation" else "words")
        elif clause == "from dictation":
            goal = replace(goal, is_dictated=True)
        elif re.fullmatch(_HARMLESS, clause) and not re.search(_HARDER, clause):
            harmless.append(clause)
        else:
            raise UserError(f'Dotwords cannot check "{plain(clause, 60)}".')
    if goal.per_minute:  # Its words are in isolation already.
        goal = replace(goal, form="")
    if goal.is_dictated and "read" in goal.skills:
        raise UserError(
            "Only writing and spelling can be from dictation; give reading its own goal."
        )
    if goal.form == "signs" and goal.skill != "read":
        raise UserError("Dotwords asks for a sign to be written in a word, not alone.")
    return replace(goal, unchecked="; ".join(harmless))


def _measure(text: str) -> Goal:
    """Reads a goal's figures, skill and signs. Raises UserError, saying why it cannot."""
    from dotwords.school.students.goal_wording import Wording

    wording = Wording(text)
    by, speed, percent = wording.day(), wording.per_minute(), wording.percent()
    ratios, run = wording.ratios(), wording.run()
    if percent is None and speed is None and not ratios:
        raise UserError("It has no percentage or speed.")
    wording.conditions()
    if run:
        ratios.append((run[0], run[0], run[1]))
    if len(ratios) > 1:
        percent = _share_of_trials(percent, ratios)
    if not ratios:
        raise UserError("It does not say in how many sittings, such as 4 of 5.")
    needed, out_of, is_in_a_row = ratios[-1]
    if not 1 <= needed <= out_of <= MAX_SITTINGS:
        raise UserError(f"It cannot count {needed} of {out_of} sittings.")
    if percent is None and speed is None:
        raise UserError(
            f"It has no percentage, so {needed} of {out_of} could count answers or sittings."
        )
    if percent is not None and not 1 <= percent <= 100:
        raise UserError(f"A goal's percentage runs from 1 to 100, not {plain(str(percent), 9)}.")
    if speed is not None and not 1 <= speed <= MAX_PER_MINUTE:
        raise UserError(f"A goal's speed runs from 1 to {MAX_PER_MINUTE} words a minute.")
    skills = wording.skills()
    if speed and len(skills) != 1:
        raise UserError("A goal of speed is for reading or for writing; name one of them.")
    tiles = wording.tiles(is_of_words=bool(speed) or skills == {"spell"})
    if "spell" in skills and (tiles or len(skills) > 1):  # To spell with a sign is to write it.
        skills = skills - {"spell"} | {"write"}
    return Goal(
        percent or 0,
        needed,
        out_of,
        "" if len(skills) != 1 else skills.pop(),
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
