"""Every student at a glance: a line, a row or a JSON object for each."""

from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, count, join, lines, text
from dotwords.errors import UserError
from dotwords.records import to_plain
from dotwords.school.progress import evidence
from dotwords.school.progress import standing as progress
from dotwords.school.progress.evidence import SKILLS, Evidence
from dotwords.school.progress.mastery import LEVELS
from dotwords.school.progress.standing import GoalStatus, Progress, Summary
from dotwords.school.reports import report_text
from dotwords.school.students.student import Student
from dotwords.school.wording import day_in_words
from dotwords.store.settings import Settings

COLUMNS = (
    *("student", "trials", "observed", "sittings", "last_sitting", "goals", "goals_met"),
    *(f"{name}_{level}" for name in SKILLS.values() for level in LEVELS),
    *("teach_next", "verdicts", "faults", "report_from", "report_to"),
)


def summary_of(student: Student, first: str | None, last: str | None) -> Summary:
    found, settings = _read(student, first, last)
    return progress.summary(student.name, student.goals, found, first, last, settings)


def progress_of(student: Student, first: str | None, last: str | None) -> Progress:
    found, settings = _read(student, first, last)
    return progress.progress(student.name, student.goals, found, first, last, settings)


def spoken(everyone: Sequence[Summary]) -> Announcement:
    return lines([text(overview(everyone)), *map(_line, everyone)])


def overview(everyone: Sequence[Summary]) -> str:
    standings = [standing for each in everyone for standing in each.standings]
    met = sum(map(_is_wholly_met, standings))
    told = [
        f"{count(len(everyone), 'student')}.",
        f"{met} of {count(len(standings), 'goal')} met." if standings else "",
        report_text.dates_asked(everyone[0]) if everyone else "",
    ]
    return " ".join(filter(None, told))


def work(summary: Summary) -> str:
    if not summary.days:
        return "No trials."
    observed = f", {summary.observed} observed" if summary.observed else ""
    last = day_in_words(summary.days[-1])
    return f"{count(summary.trials, 'trial')}{observed}, last on {last}."


def goals(summary: Summary) -> str:
    numbered = enumerate(summary.standings, 1)
    return " ".join(f"Goal {number} {_state(standing)}." for number, standing in numbered)


def mastered(summary: Summary) -> str:
    return ", ".join(
        f"{len(summary.mastery.at('mastered', skill))} in {SKILLS[skill]}"
        for skill in report_text.skills_tried(summary)
    )


def faults(everyone: Sequence[Summary]) -> list[str]:
    return [f"{each.name}: {fault}" for each in everyone for fault in each.faults]


def row(summary: Summary) -> tuple[object, ...]:
    """One student, under COLUMNS."""
    return (
        summary.name,
        summary.trials,
        summary.observed,
        len(summary.days),
        summary.days[-1] if summary.days else None,
        len(summary.standings),
        sum(map(_is_wholly_met, summary.standings)),
        *(len(summary.mastery.at(level, skill)) for skill in SKILLS for level in LEVELS),
        " ".join(summary.teach_next),
        goals(summary),
        len(summary.faults),
        summary.first,
        summary.last,
    )


def as_json(summary: Summary) -> dict[str, object]:
    verdicts = [
        {"goal": to_plain(each.goal), "met": _is_wholly_met(each), "verdict": each.verdict}
        for each in summary.standings
    ]
    fuller = {"teach_next": summary.teach_next, "verdicts": verdicts}
    return dict(zip(COLUMNS, row(summary), strict=True)) | fuller


def _read(
    student: Student, first: str | None, last: str | None
) -> tuple[Evidence, Settings | None]:
    found = evidence.collect(student.home, first, last, student.observations)
    try:
        return found, student.settings()
    except UserError as error:
        found.faults.append(str(error))
        return found, None


def _is_wholly_met(standing: GoalStatus) -> bool:
    return standing.is_met and not standing.untried_signs and not standing.untried_skills


def _state(standing: GoalStatus) -> str:
    if standing.untried_skills and standing.is_met:
        (untried,) = standing.untried_skills
        return f"met with no {SKILLS[untried]} tried"
    if standing.is_met:
        return "met only on the signs tried" if standing.untried_signs else "met"
    late = ", past its date" if standing.met_in_time is not None else ""
    if not standing.recent:
        return f"has no sitting that counts{late}"
    return f"not met{late}: {standing.reached} of the {standing.goal.needed} sittings needed"


def _line(summary: Summary) -> Announcement:
    told = [
        text(f"{summary.name}: {work(summary)}"),
        text(goals(summary)),
        text(f"Mastered {counts}.") if (counts := mastered(summary)) else None,
        report_text.teach_next(summary),
    ]
    return join(told)
