"""Every student at a glance: a line, a row or a JSON object for each."""

from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, count, join, lines, text
from dotwords.records import to_plain
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.mastery import LEVELS
from dotwords.school.progress.report import Summary
from dotwords.school.reports import report_text, sentences
from dotwords.school.wording import day_in_words

COLUMNS = (
    *("student", "trials", "observed", "sittings", "last_sitting", "goals", "goals_met"),
    *(f"{name}_{level}" for name in SKILLS.values() for level in LEVELS),
    *("teach_next", "verdicts", "faults", "report_from", "report_to"),
)


def spoken(everyone: Sequence[Summary]) -> Announcement:
    return lines([text(overview(everyone)), *map(_line, everyone)])


def overview(everyone: Sequence[Summary]) -> str:
    standings = [it for each in everyone for it in each.standings if it.goal.is_measured]
    met = sum(each.goals_met for each in everyone)
    told = [
        f"{count(len(everyone), 'student')}.",
        f"{met} of {count(len(standings), 'measured goal')} met." if standings else "",
        sentences.tell_dates_asked(everyone[0]) if everyone else "",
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
    return " ".join(
        f"Goal {number}: {sentences.tell_verdict(standing)}." for number, standing in numbered
    )


def mastered(summary: Summary) -> str:
    return ", ".join(
        f"{len(summary.mastery.at('mastered', skill))} in {SKILLS[skill]}"
        for skill in summary.mastery.skills_tried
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
        summary.goals_met,
        *(len(summary.mastery.at(level, skill)) for skill in SKILLS for level in LEVELS),
        " ".join(summary.teach_next),
        goals(summary),
        len(summary.faults),
        summary.first,
        summary.last,
    )


def as_json(summary: Summary) -> dict[str, object]:
    verdicts = [
        {
            "goal": to_plain(each.goal),
            "met": each.is_met,
            "verdict": sentences.tell_verdict(each),
            "met_on": each.met_on or None,
        }
        for each in summary.standings
    ]
    fuller = {
        "teach_next": summary.teach_next,
        "uncounted": summary.uncounted,
        "verdicts": verdicts,
    }
    return dict(zip(COLUMNS, row(summary), strict=True)) | fuller


def _line(summary: Summary) -> Announcement:
    told = [
        text(f"{summary.name}: {work(summary)}"),
        report_text.tell_whole([goals(summary)]),
        text(f"Signs mastered: {counts}.") if (counts := mastered(summary)) else None,
        report_text.tell_teach_next(summary),
    ]
    return join(told)
