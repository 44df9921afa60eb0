"""What a student's trials add up to: by activity, by sitting, by sign, and against each goal."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import TypeVar

from dotwords.announce.announcement import count
from dotwords.braille import signs
from dotwords.records import Record, asdict
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import DRILL, OBSERVED, Attempt, Evidence
from dotwords.school.progress.mastery import Mastery
from dotwords.school.students.goals import MIN_TRIALS, Goal
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings

K = TypeVar("K")
Marked = tuple[Attempt, bool]  # With whether it is right in the part that is being counted.


class Tally(Record, frozen=True):
    trials: int
    independent: int  # Right, with no prompt.
    prompted: int  # Right, after a prompt.
    confusions: tuple[tuple[str, int], ...]  # The commonest first.
    observed: int  # The trials that a teacher recorded.
    timed: int  # The whole words that have a time.
    per_minute: int | None  # Of those, the words right unaided. None if too few were timed.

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
    pooled: int  # Trials in the recent sittings that were observed on several signs together.
    mixed: int  # Observed trials that are left out, as they mix its signs with others.
    met_in_time: bool | None  # Whether it stood met on its date. None until that has passed.

    @property
    def reached(self) -> int:
        return _reached(self.goal, self.recent)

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


class Summary(Record, frozen=True):
    """Where a student stands. It holds no trial, so a caseload of them is small."""

    name: str
    days: list[str]  # Of the sittings. A sitting is one day's work.
    trials: int
    observed: int
    standings: tuple[GoalStatus, ...]
    mastery: Mastery
    teach_next: tuple[str, ...]
    faults: list[str]
    first: str | None  # The days that the report was narrowed to.
    last: str | None


class Progress(Summary, frozen=True):
    attempts: list[Attempt]
    by_activity: dict[str, Tally]
    by_sitting: dict[tuple[str, str], Tally]  # By day and activity.
    by_sign: dict[tuple[str, str], Tally]  # By sign and activity, the weakest first.


def summary(
    name: str,
    goals: Sequence[Goal],
    evidence: Evidence,
    first: str | None = None,
    last: str | None = None,
    settings: Settings | None = None,
) -> Summary:
    """With no settings, it is not known what the student knows, so no new sign is suggested."""
    attempts = evidence.attempts
    found = mastery.of(attempts)
    counting = [each for each in attempts if each.counts_as]
    return Summary(
        name,
        sorted({each.trial.day for each in attempts}),
        len(attempts),
        [each.source for each in attempts].count(OBSERVED),
        tuple(_standing(goal, counting, last) for goal in goals),
        found,
        mastery.teach_next(found, settings or Settings(), goals),
        evidence.faults,
        first,
        last,
    )


def progress(
    name: str,
    goals: Sequence[Goal],
    evidence: Evidence,
    first: str | None = None,
    last: str | None = None,
    settings: Settings | None = None,
) -> Progress:
    attempts = evidence.attempts
    of_sign: dict[tuple[str, str], list[Marked]] = defaultdict(list)
    for each in attempts:
        for sign, right in each.by_sign:
            of_sign[sign, each.activity].append((each, right))
    by_sign = {key: _tally(group) for key, group in of_sign.items()}
    weakest = sorted(by_sign.items(), key=lambda item: (item[1].percent, -item[1].trials, item[0]))
    return Progress(
        **asdict(summary(name, goals, evidence, first, last, settings)),
        attempts=attempts,
        by_activity=_tallies(attempts, lambda each: each.activity),
        by_sitting=_tallies(attempts, lambda each: (each.trial.day, each.activity)),
        by_sign=dict(weakest),
    )


def may_overstate(attempt: Attempt) -> bool:
    """Whether it is from a drill that kept no answer, and could pass a word sign spelled out."""
    trial = attempt.trial
    is_written = attempt.source == DRILL and trial.skill == "write"
    return is_written and trial.typed is None and trial.sign in signs.whole_words()


def _standing(goal: Goal, attempts: Sequence[Attempt], last: str | None) -> GoalStatus:
    sittings, mixed = _bearing(goal, attempts)
    full = [day for day, marks in sittings.items() if _is_full(goal, marks)]
    recent = [sittings[day] for day in full[-goal.out_of :]]
    counted = [each for marks in recent for each, _ in marks]
    tried = {
        sign
        for each in counted
        if not each.is_pooled
        for sign in each.trial.signs or [each.trial.sign]
        if sign
    }
    pooled = [each.trial for each in counted if each.is_pooled]
    named = tried.union(*(trial.signs for trial in pooled))
    skills = {each.trial.skill for each in counted}
    met_in_time = None
    if goal.by and goal.by < date.today().isoformat() and goal.by <= (last or goal.by):
        in_time = [day for day in full if day <= goal.by][-goal.out_of :]
        met_in_time = _reached(goal, [_tally(sittings[day]) for day in in_time]) >= goal.needed
    return GoalStatus(
        goal,
        tuple(map(_tally, recent)),
        len(sittings) - len(full),
        tuple(sign for sign in goal.signs if counted and sign not in named),
        tuple(skill for skill in goal.skills if counted and skill not in skills),
        len(tried),
        len(pooled),
        mixed,
        met_in_time,
    )


def _bearing(goal: Goal, attempts: Sequence[Attempt]) -> tuple[dict[str, list[Marked]], int]:
    """The trials that bear on a goal, by day, and how many observed ones only may."""
    named, skills = set(goal.signs), goal.skills
    sittings: dict[str, list[Marked]] = defaultdict(list)
    mixed = 0
    for each in attempts:
        trial = each.trial
        if trial.skill not in skills or (goal.per_minute and not trial.word):
            continue
        if not named or trial.sign in named:
            sittings[trial.day].append((each, trial.right))
        elif trial.sign or named.isdisjoint(trial.signs):
            continue
        elif trial.word or named.issuperset(trial.signs):
            sittings[trial.day].append((each, trial.right))
        else:
            mixed += 1
    return sittings, mixed


def _is_full(goal: Goal, marks: list[Marked]) -> bool:
    if goal.per_minute:
        return sum(_is_timed(each.trial) for each, _ in marks) >= MIN_TRIALS
    return len(marks) >= MIN_TRIALS


def _is_timed(trial: Trial) -> bool:
    return bool(trial.word) and trial.seconds is not None and trial.seconds >= 0


def _reached(goal: Goal, sittings: Iterable[Tally]) -> int:
    return sum(
        each.percent >= goal.percent and (each.per_minute or 0) >= goal.per_minute
        for each in sittings
    )


def _tallies(attempts: Iterable[Attempt], key: Callable[[Attempt], K]) -> dict[K, Tally]:
    groups: dict[K, list[Marked]] = defaultdict(list)
    for attempt in attempts:
        groups[key(attempt)].append((attempt, attempt.trial.right))
    return {name: _tally(group) for name, group in groups.items()}


def _tally(marks: list[Marked]) -> Tally:
    trials = [each.trial for each, _ in marks]
    prompts = [each.trial.prompted for each, right in marks if right]
    confusions = Counter(each.confused_with for each in trials if each.confused_with and each.sign)
    timed = [each.trial for each, _ in marks if _is_timed(each.trial) and each.counts_as]
    per_minute = None
    if len(timed) >= MIN_TRIALS:
        right = sum(trial.right and not trial.prompted for trial in timed)
        seconds = max(sum(trial.seconds or 0 for trial in timed), 0.01)
        per_minute = int(round(60 * right / seconds, 6))
    return Tally(
        len(trials),
        prompts.count(False),
        sum(prompts),
        tuple(confusions.most_common()),
        sum(each.source == OBSERVED for each, _ in marks),
        len(timed),
        per_minute,
    )
