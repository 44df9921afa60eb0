"""What a student's trials add up to: by activity, by sitting, by sign, and against each goal."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from dotwords.announce.announcement import count
from dotwords.braille import signs
from dotwords.records import Record, replace
from dotwords.school.evidence import DRILL, Attempt, Evidence
from dotwords.school.goals import MIN_TRIALS, Goal

K = TypeVar("K")


class Tally(Record, frozen=True):
    trials: int
    independent: int  # Right, with no prompt.
    prompted: int  # Right, after a prompt.
    confusions: tuple[tuple[str, int], ...]  # The commonest first.

    @property
    def wrong(self) -> int:
        return self.trials - self.independent - self.prompted

    @property
    def percent(self) -> int:
        """The share right unaided. It is rounded down, so 79.6 never meets a goal of 80."""
        return 100 * self.independent // self.trials


class GoalStatus(Record, frozen=True):
    goal: Goal
    recent: tuple[Tally, ...]  # The latest sittings that bear on it, as many as it counts.
    short: int  # Sittings with too few of its trials to count.
    untried_signs: tuple[str, ...]  # In the recent sittings.
    untried_skills: tuple[str, ...]
    signs_tried: int

    @property
    def reached(self) -> int:
        return sum(sitting.percent >= self.goal.percent for sitting in self.recent)

    @property
    def is_met(self) -> bool:
        return self.reached >= self.goal.needed

    @property
    def verdict(self) -> str:
        if not self.recent:
            return "Not yet met: no sitting counts" if self.short else "No trials that count yet"
        met = "Met" if self.is_met else "Not yet met"
        if self.is_met and self.untried_signs:
            met = "Met only on the signs tried"
        sittings = count(len(self.recent), "sitting")
        is_full = len(self.recent) == self.goal.out_of
        among = f"the last {sittings}" if is_full else f"{sittings} so far"
        return f"{met}: reached in {self.reached} of {among}"


class Progress(Record, frozen=True):
    name: str
    evidence: Evidence
    by_activity: dict[str, Tally]
    by_sitting: dict[tuple[str, str], Tally]  # By day and activity. A sitting is one day's work.
    by_sign: dict[tuple[str, str], Tally]  # By sign and activity, the weakest first.
    standings: tuple[GoalStatus, ...]
    first: str | None  # The days that the report was narrowed to.
    last: str | None

    @property
    def days(self) -> list[str]:
        return list(dict.fromkeys(day for day, _ in self.by_sitting))


def progress(
    name: str,
    goals: Sequence[Goal],
    evidence: Evidence,
    first: str | None = None,
    last: str | None = None,
) -> Progress:
    attempts = evidence.attempts
    by_sign = _tallies(
        (
            replace(each, trial=replace(each.trial, sign=sign, right=right))
            for each in attempts
            for sign, right in each.by_sign
        ),
        lambda each: (each.trial.sign, each.activity),
    )
    weakest = sorted(by_sign.items(), key=lambda item: (item[1].percent, -item[1].trials, item[0]))
    return Progress(
        name,
        evidence,
        _tallies(attempts, lambda each: each.activity),
        _tallies(attempts, lambda each: (each.trial.day, each.activity)),
        dict(weakest),
        tuple(_standing(goal, attempts) for goal in goals),
        first,
        last,
    )


def may_overstate(attempt: Attempt) -> bool:
    """Whether it is from a drill that kept no answer, and could pass a word sign spelled out."""
    trial = attempt.trial
    is_written = attempt.source == DRILL and trial.skill == "write"
    return is_written and trial.typed is None and trial.sign in signs.whole_words()


def _standing(goal: Goal, attempts: Sequence[Attempt]) -> GoalStatus:
    named = set(goal.signs)
    bearing = [
        replace(each, trial=replace(each.trial, right=all(marks))) if named else each
        for each in attempts
        if each.counts_as in goal.skills
        if (marks := [right for sign, right in each.by_sign if sign in named]) or not named
    ]
    sittings = _tallies(bearing, lambda each: each.trial.day)
    full = [day for day, tally in sittings.items() if tally.trials >= MIN_TRIALS]
    recent = full[-goal.out_of :]
    counted = [each.trial for each in bearing if each.trial.day in recent]
    tried = {sign for trial in counted for sign in (trial.sign, *trial.signs) if sign}
    skills = {trial.skill for trial in counted}
    return GoalStatus(
        goal,
        tuple(sittings[day] for day in recent),
        len(sittings) - len(full),
        tuple(sign for sign in goal.signs if counted and sign not in tried),
        tuple(skill for skill in goal.skills if counted and skill not in skills),
        len(tried),
    )


def _tallies(attempts: Iterable[Attempt], key: Callable[[Attempt], K]) -> dict[K, Tally]:
    groups: dict[K, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        groups[key(attempt)].append(attempt)
    return {name: _tally(group) for name, group in groups.items()}


def _tally(attempts: list[Attempt]) -> Tally:
    trials = [attempt.trial for attempt in attempts]
    prompts = [trial.prompted for trial in trials if trial.right]
    confusions = Counter(trial.confused_with for trial in trials if trial.confused_with)
    return Tally(len(trials), prompts.count(False), sum(prompts), tuple(confusions.most_common()))
