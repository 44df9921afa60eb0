"""The report's one model. Speech, pages and rows only word what is worked out here."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from dotwords.errors import UserError
from dotwords.records import Record, asdict
from dotwords.school.lessons.courses import Course
from dotwords.school.progress import evidence, mastery
from dotwords.school.progress.evidence import OBSERVED, Evidence
from dotwords.school.progress.judging import Judged, WhyNot, judge_all
from dotwords.school.progress.mastery import Mastery
from dotwords.school.progress.sittings import Tally, add_up, split_sittings
from dotwords.school.progress.standing import Standing, Trend, find_standing, find_trend
from dotwords.school.students.goals import Goal
from dotwords.school.students.scores import Score
from dotwords.school.students.student import Student
from dotwords.store.settings import Settings


class Subject(Record, frozen=True):
    """Whom a report is on, and the days that it is narrowed to."""

    name: str
    goals: Sequence[tuple[Goal, Sequence[Score]]] = ()
    settings: Settings | None = None  # With none, no new sign can be suggested.
    course: Course | None = None
    first: str | None = None
    last: str | None = None


class Summary(Record, frozen=True):
    """Where a student stands. It holds no trial, so a caseload of them is small."""

    name: str
    days: list[str]
    trials: int
    observed: int
    uncounted: dict[WhyNot, int]
    future_days: list[str]
    standings: tuple[Standing, ...]
    mastery: Mastery
    teach_next: tuple[str, ...]
    faults: list[str]
    first: str | None
    last: str | None

    @property
    def goals_met(self) -> int:
        return sum(it.is_met for it in self.standings)


class Work(Record, frozen=True):
    """All the trials of one activity."""

    total: Tally
    sittings: tuple[Tally, ...]  # The last may be short.
    by_sign: dict[str, Tally]  # The weakest first.
    trend: Trend
    why_not: WhyNot


class Report(Summary, frozen=True):
    judged: list[Judged]
    vouched: list[Judged]  # The trials that the teacher's own counts on a goal stand for.
    work: dict[str, Work]  # By activity.
    # By a trial's place in those two lists: each goal and sitting, or 0 if it waits for one.
    counted_in: Mapping[int, list[tuple[int, int]]]
    shows_speed: bool


def read_subject(student: Student, first: str | None, last: str | None) -> tuple[Subject, Evidence]:
    found, settings = evidence.collect(student.home, first, last, student.observations), None
    try:
        settings = student.settings()
    except UserError as error:
        found.faults.append(str(error))
    in_dates = [it for it in student.scores if (first or "") <= it.day <= (last or it.day)]
    goals = [
        (goal, [it for it in in_dates if it.goal == key])
        for key, goal in student.goals_by_key.items()
    ]
    return Subject(student.name, goals, settings, student.course, first, last), found


def summarise(subject: Subject, found: Evidence) -> Summary:
    return _summarise(subject, found)[0]


def make_report(subject: Subject, found: Evidence) -> Report:
    summary, judged, sittings = _summarise(subject, found)
    stored = set(map(id, judged))
    vouched = [it for every in sittings for each in every for it in each if id(it) not in stored]
    places = {id(it): place for place, it in enumerate((*judged, *vouched))}
    counted_in: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for number, (standing, every) in enumerate(zip(summary.standings, sittings, strict=True), 1):
        in_track: list[int] = []
        for track in standing.tracks:
            in_track += [*range(1, len(track.sittings) + 1), *([0] if track.waiting else [])]
        for sitting, trials in zip(in_track, every, strict=True):
            for it in trials:
                counted_in[places[id(it)]].append((number, sitting))
    by_activity: dict[str, list[Judged]] = defaultdict(list)
    for it in (it for it in judged if it.why_not not in ("future", "unclear")):
        by_activity["practice after being told" if it.why_not == "told" else it.activity].append(it)
    return Report(
        **asdict(summary),
        judged=judged,
        vouched=vouched,
        work={activity: _add_up_work(trials) for activity, trials in by_activity.items()},
        counted_in=counted_in,
        shows_speed=any(goal.per_minute for goal, _ in subject.goals),
    )


def _summarise(
    subject: Subject, found: Evidence
) -> tuple[Summary, list[Judged], list[list[list[Judged]]]]:
    today = date.today().isoformat()
    judged = judge_all(found.attempts, today)
    counting = [it for it in judged if it.skill]
    days = sorted({it.attempt.trial.day for it in judged})
    as_of = min(today, subject.last or today)
    each = [find_standing(goal, counting, scores, as_of) for goal, scores in subject.goals]
    mastered, goals = mastery.find_mastery(counting), [goal for goal, _ in subject.goals]
    uncounted: Counter[WhyNot] = Counter(it.why_not for it in judged if it.why_not)
    summary = Summary(
        subject.name,
        [day for day in days if day <= today],
        len(judged) - uncounted["future"],
        sum(it.attempt.source == OBSERVED for it in counting),
        dict(uncounted),
        [day for day in days if day > today],
        tuple(standing for standing, _ in each),
        mastered,
        mastery.teach_next(mastered, subject.settings or Settings(), goals, subject.course),
        found.faults,
        subject.first,
        subject.last,
    )
    return summary, judged, [sittings for _, sittings in each]


def _add_up_work(judged: list[Judged]) -> Work:
    full, waiting = split_sittings(judged)
    sittings = tuple(add_up(it) for it in (*full, waiting) if it)
    of_sign: dict[str, list[Judged]] = defaultdict(list)
    for it in judged:
        for sign, _ in it.marks:
            of_sign[sign].append(it)
    by_sign = {sign: add_up(trials, sign) for sign, trials in of_sign.items()}
    weakest = sorted(by_sign.items(), key=lambda it: (it[1].percent, -it[1].trials, it[0]))
    trend = find_trend([it.percent for it in sittings[: len(full)]])
    return Work(add_up(judged), sittings, dict(weakest), trend, judged[0].why_not)
