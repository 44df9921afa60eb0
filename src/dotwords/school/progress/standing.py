"""Where a student stands against one goal."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean
from typing import Literal

from dotwords.records import Record
from dotwords.school.progress.evidence import OBSERVED, Attempt
from dotwords.school.progress.judging import Judged, Skill
from dotwords.school.progress.sittings import Tally, add_up, split_sittings
from dotwords.school.students.goals import Goal
from dotwords.school.students.scores import Figure, Score, read_figure
from dotwords.store.gamelog import Trial

Verdict = Literal["met", "met late", "was met", "not met", "no data", "teacher scored"]
Trend = Literal["rising", "steady", "falling", ""]

_FEWEST_FOR_TREND = 3
_LEAST_CHANGE = 0.05  # Of the highest figure.


class Track(Record, frozen=True):
    """One skill of a goal. Each skill must reach the goal by itself."""

    skill: Skill
    sittings: tuple[Tally, ...]
    reached: int  # Among the latest, as many as the goal counts.
    untried: tuple[str, ...]  # The goal's signs that those did not try.
    weak: tuple[str, ...]  # Those that she missed in them more often than not.
    signs_tried: int
    waiting: Tally | None  # Trials that are too few, as yet, to make a sitting.
    activities: tuple[str, ...]  # How the trials were got.
    trend: Trend


class Standing(Record, frozen=True):
    goal: Goal
    verdict: Verdict
    met_on: str  # When it came to be met, most lately.
    lapsed_on: str  # When it stopped being met, if it has.
    is_overdue: bool
    tracks: tuple[Track, ...]
    scores: tuple[tuple[Score, Figure | None], ...]  # The teacher's own, oldest first.
    score_trends: dict[str, Trend]  # By unit, since only like figures can be compared.
    mixed: int  # Observed trials that are left out, as they mix its signs with others.

    @property
    def is_met(self) -> bool:
        return self.verdict in ("met", "met late")


def find_standing(
    goal: Goal, judged: Sequence[Judged], scores: Sequence[Score], today: str
) -> tuple[Standing, list[list[Judged]]]:
    """Returns a goal's standing, and track by track the trials of each sitting and any waiting."""
    figures = tuple(
        (it, read_figure(it.value))
        for it in sorted(scores, key=lambda it: it.day)
        if it.day <= today
    )
    numbers: dict[str, list[float]] = {}
    for figure in (it for _, it in figures if it):
        numbers.setdefault(figure.unit, []).append(figure.number)
    trends = {unit: find_trend(it) for unit, it in numbers.items()}
    is_overdue = bool(goal.by) and goal.by < today
    if not goal.is_measured:
        return Standing(goal, "teacher scored", "", "", False, (), figures, trends, 0), []
    tracks, every, histories = [], [], []
    for skill in goal.skills:
        bearing = [it for it in judged if it.skill == skill and _bears_on(goal, it)]
        if vouched := [
            each for score, it in figures for each in _list_vouched(goal, skill, score, it)
        ]:
            bearing = sorted(bearing + vouched, key=lambda it: it.day)
        sittings, waiting = split_sittings(bearing, must_be_timed=bool(goal.per_minute))
        track, history = _follow(goal, skill, sittings, waiting)
        tracks.append(track)
        histories.append(history)
        every += [*sittings, waiting] if waiting else sittings
    met_on, lapsed_on = _find_dates(histories)
    verdict: Verdict = "not met" if every else "no data"
    if met_on:
        verdict = "was met" if lapsed_on else "met late" if goal.by and met_on > goal.by else "met"
    mixed = sum(_is_mixed(goal, it) for it in judged if it.attempt.source == OBSERVED)
    return Standing(
        goal, verdict, met_on, lapsed_on, is_overdue, tuple(tracks), figures, trends, mixed
    ), every


def find_trend(figures: Sequence[float]) -> Trend:
    """Compares the later half of some figures with the earlier half."""
    if len(figures) < _FEWEST_FOR_TREND:
        return ""
    half = len(figures) // 2
    change = mean(figures[-half:]) - mean(figures[:half])
    if abs(change) <= _LEAST_CHANGE * max(figures):
        return "steady"
    return "rising" if change > 0 else "falling"


def _bears_on(goal: Goal, judged: Judged) -> bool:
    attempt, trial = judged.attempt, judged.attempt.trial
    if goal.by_touch and trial.skill == "read" and attempt.sense != "touch":
        return False
    if goal.form and (attempt.source == OBSERVED or (goal.form == "words") != _is_in_word(trial)):
        return False
    if (goal.per_minute and not trial.word) or (goal.is_dictated and trial.cue != "heard"):
        return False
    if not goal.signs:
        return not judged.told
    if attempt.is_pooled:
        return set(goal.signs).issuperset(trial.signs)
    if any(sign in goal.signs for sign, _ in judged.marks):
        return True
    return any(sign in goal.signs and sign not in judged.told for sign in trial.signs)


def _is_in_word(trial: Trial) -> bool:
    return bool(trial.word) or trial.asked not in ("", trial.sign)


def _is_mixed(goal: Goal, judged: Judged) -> bool:
    among = set(judged.attempt.trial.signs)
    return (
        judged.skill in goal.skills and bool(among & {*goal.signs}) and not among <= {*goal.signs}
    )


def _list_vouched(goal: Goal, skill: Skill, score: Score, figure: Figure | None) -> list[Judged]:
    """A teacher's own count on a measured goal, such as 4 of 5, is that many observed trials."""
    if not figure or not figure.out_of or not goal.takes_counts:
        return []
    trials = (
        Trial(
            score.day,
            "",
            "read" if skill == "read" else "write",
            n < figure.right,
            signs=goal.signs,
        )
        for n in range(figure.out_of)
    )
    return [
        Judged(Attempt(it, "", OBSERVED), "the teacher's scores", skill, "", it.right)
        for it in trials
    ]


def _follow(
    goal: Goal, skill: Skill, sittings: list[list[Judged]], waiting: list[Judged]
) -> tuple[Track, dict[str, bool]]:
    """Returns a skill's track, and whether it met the goal after each sitting, by day."""
    tallies = [add_up(it) for it in sittings]
    reaches = [
        it.percent >= goal.percent and (it.per_minute or 0) >= goal.per_minute for it in tallies
    ]
    tried = [_list_tried(it) for it in sittings]
    marks = [Counter(mark for it in each for mark in it.marks) for each in sittings]
    history, reached, untried, weak, seen = {}, 0, tuple[str, ...](), tuple[str, ...](), set[str]()
    for end, tally in enumerate(tallies, 1):
        latest = slice(max(0, end - goal.out_of), end)
        seen, counts = set().union(*tried[latest]), sum(marks[latest], Counter())
        reached, untried = sum(reaches[latest]), tuple(it for it in goal.signs if it not in seen)
        # One slip on a sign is within a goal's percentage. A sign that she lacks is not.
        weak = tuple(it for it in goal.signs if counts[it, False] > max(counts[it, True], 1))
        history[tally.last] = reached >= goal.needed and not untried and not weak
    activities = tuple(dict.fromkeys(it.activity for each in (*sittings, waiting) for it in each))
    trend = find_trend([(it.per_minute or 0) if goal.per_minute else it.percent for it in tallies])
    return Track(
        skill,
        tuple(tallies),
        reached,
        untried,
        weak,
        len(seen),
        add_up(waiting) if waiting else None,
        activities,
        trend,
    ), history


def _list_tried(sitting: list[Judged]) -> set[str]:
    return {sign for it in sitting for sign in it.attempt.signs if sign not in it.told}


def _find_dates(histories: Sequence[dict[str, bool]]) -> tuple[str, str]:
    """Returns when every skill last came to meet the goal, and any day on which that ended."""
    met_on = lapsed_on = ""
    now = [False] * len(histories)
    for day in sorted({day for it in histories for day in it}):
        was_met = all(now)
        now = [it.get(day, before) for it, before in zip(histories, now, strict=True)]
        if all(now) and not was_met:
            met_on, lapsed_on = day, ""
        elif was_met and not all(now):
            lapsed_on = day
    return met_on, lapsed_on
