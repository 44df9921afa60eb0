"""A paragraph of plain facts on one student, to paste into a progress note."""

from dotwords.announce.announcement import count
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.standing import GoalStatus, Progress
from dotwords.school.reports import report_text
from dotwords.school.reports.report_text import UNTRIED
from dotwords.school.wording import period, signs_in_print


def paragraph(progress: Progress) -> str:
    return " ".join(sentences(progress))


def sentences(progress: Progress) -> list[str]:
    name, dates = progress.name, report_text.dates_asked(progress)
    if not progress.days:
        return [*filter(None, (f"{name} has no recorded trials.", dates))]
    told = [
        f"{name} did {count(progress.trials, 'braille trial')} on "
        f"{count(len(progress.days), 'day')}, {period(progress.days)}.",
        f"The teacher observed {progress.observed} of them." if progress.observed else "",
        dates,
    ]
    for number, standing in enumerate(progress.standings, 1):
        told += [f"Goal {number}: {terms(standing)}", f"{standing.verdict}."]
        if standing.recent:
            told.append(f"Scores: {report_text.scores(standing)}.")
    for activity, tally in progress.by_activity.items():
        told.append(f"{activity.capitalize()}: {report_text.share(activity, tally)}.")
    told += report_text.meanings(progress)
    for skill in report_text.skills_tried(progress):
        for level in ("mastered", "emerging"):
            if tiles := progress.mastery.at(level, skill):
                told.append(f"{level.capitalize()} in {SKILLS[skill]}: {signs_in_print(tiles)}.")
    told += [mastery.RULE if progress.mastery.scores else "", report_text.caution(progress)]
    if progress.faults:
        told.append("Some of the student's files could not be read, and are left out.")
    return [sentence for sentence in told if sentence]


def terms(standing: GoalStatus) -> str:
    """A goal in print, and what its verdict does not rest on."""
    goal = standing.goal
    told = [f"{report_text.aim(goal)}."]
    for name, tiles in (("Signs", goal.signs), (UNTRIED, standing.untried_signs)):
        told += [f"{name}: {signs_in_print(tiles)}."] if tiles else []
    return " ".join(filter(None, (*told, report_text.unchecked(goal), *report_text.gaps(standing))))
