"""A report's figures as whole sentences. Speech, the page and the progress note all use these."""

from collections.abc import Sequence

from dotwords.announce.announcement import count
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.report import Report, Summary, Work
from dotwords.school.progress.sittings import Tally
from dotwords.school.progress.standing import Standing, Track, Trend
from dotwords.school.students.goals import DOING, MIN_TRIALS, Goal
from dotwords.school.students.scores import Score
from dotwords.school.wording import day_in_words, list_in_words, period, signs_in_print

NO_TRIALS = "No trials yet. Lessons, drills and tests give them; a game's score does not count."
SITTING_RULE = f"A sitting is a day of {MIN_TRIALS} or more answers. A shorter day joins the next."
SPEED = (
    "Words a minute counts single words right unaided. Its time includes listening and typing, "
    "and leaves out pauses. It is not fluency in a passage."
)
WHY_NOT = {
    "told": "practice on a sign that was taught, hinted or corrected that day",
    "by ear": "dot numbers named by ear, which is not reading",
    "copied": "there to copy",
    "in print": "tiles chosen in print, which is not writing braille",
    "unclear": "from an earlier Dotwords, which stored too little to judge them",
    "future": "dated after today",
}
_COUNTED = {
    "read": "what is read from cells",
    "write": "what is written as cells, dots or six keys",
    "spell": "whole words spelled in full, from dictation or memory",
}


def tell_overview(report: Summary) -> str:
    if not (days := report.days):
        if scores := sum(len(it.scores) for it in report.standings):
            return f"No trials in Dotwords, and {count(scores, 'score')} from the teacher."
        return "No trials in these dates." if report.first or report.last else NO_TRIALS
    observed = f" The teacher observed {report.observed}." if report.observed else ""
    return (
        f"{count(report.trials, 'trial')} on {count(len(days), 'day')}, {period(days)}.{observed}"
    )


def tell_dates_asked(report: Summary) -> str:
    """Returns a sentence on the dates that the report was narrowed to, or "" if it was not."""
    first, last = report.first, report.last
    if first and last:
        return f"This report covers only {period([first, last])}."
    if first:
        return f"This report covers only {day_in_words(first)} and after."
    return f"This report covers only {day_in_words(last)} and before." if last else ""


def tell_uncounted(report: Summary) -> list[str]:
    """Returns a sentence for each reason why some trials count toward no goal and no mastery."""
    when = {"future": f": {period(report.future_days)}"} if report.future_days else {}
    return [
        f"{count(number, 'trial')} {'is' if number == 1 else 'are'} not counted, as "
        f"{WHY_NOT[why]}{when.get(why, '')}."
        for why, number in report.uncounted.items()
    ]


def tell_goal(number: int, goal: Goal) -> str:
    """Returns a goal word for word. One that was kept without its words is described."""
    if not goal.text:
        named = f" {signs_in_print(goal.signs)}" if goal.signs else ""
        return f"Goal {number} is {goal.activity}{named}, at {goal.measure}{_tell_due(goal)}."
    return f'Goal {number} is "{goal.text}"{"" if goal.text.endswith((".", "!", "?")) else "."}'


def tell_what_counts(goal: Goal) -> str:
    """Returns exactly what Dotwords counts toward a measured goal."""
    what = ", and ".join(_COUNTED[skill] for skill in goal.skills)
    if goal.form or goal.per_minute:
        what = what.replace("what is", "single signs" if goal.form == "signs" else "whole words")
    what = what.replace("from cells", "by touch") if goal.by_touch else what
    what = f"{what.split(', from')[0]}, from dictation" if goal.is_dictated else what
    named = f" on {signs_in_print(goal.signs)}" if goal.signs else ""
    each = ", in each skill" if goal.skills[1:] else ""
    unchecked = f" It does not check: {goal.unchecked}." if goal.unchecked else ""
    needs = f"It needs {goal.measure}{each}{_tell_due(goal)}."
    whole = " A word is right only as a whole." if named and goal.form != "signs" else ""
    return f"Dotwords counts {what}. It takes unaided answers{named}.{whole} {needs}{unchecked}"


def tell_verdict(standing: Standing) -> str:
    """Returns a goal's standing in a few words."""
    late = ", past its date" if standing.is_overdue else ""
    met_on = standing.met_on and day_in_words(standing.met_on)
    match standing.verdict:
        case "met":
            return f"Met on {met_on}"
        case "met late":
            return f"Met on {met_on}, after its date"
        case "was met":
            return f"Was met on {met_on}, but not since {day_in_words(standing.lapsed_on)}"
        case "not met":
            return f"Not yet met{late}"
        case "no data":
            return f"No trials that count yet{late}"
    if not standing.scores:
        return "Scored by the teacher, with no score yet"
    latest = standing.scores[-1][0]
    return f"Scored by the teacher, last on {day_in_words(latest.day)}: {latest.value.rstrip('.')}"


def tell_progress(standing: Standing) -> list[str]:
    """Returns a goal's first and latest figures, how they were got, and their trend."""
    told = [it for track in standing.tracks for it in _tell_track(standing.goal, track)]
    for unit, trend in standing.score_trends.items():
        alike = [_tell_score(score) for score, it in standing.scores if it and it.unit == unit]
        told.append(
            f"The teacher's first score was {alike[0]}, and the latest was {alike[-1]}."
            if alike[1:]
            else f"The teacher's score was {alike[0]}."
        )
        told.append(_tell_trend(trend))
    if notes := [score for score, it in standing.scores if not it]:
        day, words = day_in_words(notes[-1].day), notes[-1].value.rstrip(".")
        told.append(f'On {day} the teacher noted: "{words}".')
    if standing.mixed:
        told.append(
            f"It leaves out {count(standing.mixed, 'observed trial')} on a mix of these signs "
            f"and others."
        )
    return [it for it in told if it]


def tell_share(work: Work, *, with_speed: bool) -> str:
    total = work.total
    if work.why_not:
        return f"{total.independent + total.prompted} of {total.trials} right"
    told = [f"{total.percent}%", f"{total.independent} of {total.trials} right unaided"]
    told += [f"{total.prompted} more with help"] if total.prompted else []
    told += [f"{total.nearly} with the sign right and the word wrong"] if total.nearly else []
    speed = total.per_minute if with_speed else None
    return ", ".join(told) + ("" if speed is None else f"; {count(speed, 'word')} a minute")


def tell_figure(tally: Tally, *, with_speed: bool = False) -> str:
    speed = f" at {count(tally.per_minute or 0, 'word')} a minute" if with_speed else ""
    return f"{tally.independent} of {tally.trials} ({tally.percent}%){speed}"


def write_note(report: Report) -> list[str]:
    """Returns the sentences of a progress note, to be pasted unchanged."""
    told = [tell_dates_asked(report)]
    if report.days:
        told.append(
            f"{report.name} did {count(report.trials, 'braille trial')} on "
            f"{count(len(report.days), 'day')}, {period(report.days)}."
        )
    elif not any(it.scores for it in report.standings):
        told.append(f"{report.name} has no recorded trials.")
    for number, standing in enumerate(report.standings, 1):
        told += [
            tell_goal(number, standing.goal),
            *tell_progress(standing),
            _tell_outcome(standing),
        ]
    for activity, work in report.work.items() if not report.standings else ():
        if not work.why_not:
            told += [_tell_ends(activity, work.sittings, with_speed=False), _tell_trend(work.trend)]
    told.append(SPEED if report.shows_speed else "")
    for skill, doing in SKILLS.items():
        if skill == "read" and any(it.endswith("by sight") for it in report.work):
            is_also_touch = any(it.endswith("by touch") for it in report.work)
            doing = f"{doing}{', partly' if is_also_touch else ''} by sight"
        if mastered := report.mastery.at("mastered", skill):
            told.append(f"In {doing}, {report.name} has mastered {signs_in_print(mastered)}.")
    told += tell_uncounted(report)
    if report.faults:
        told.append("Some of the student's files could not be read, and are left out.")
    return [sentence for sentence in told if sentence]


def tell_levels(report: Summary, skill: str) -> str:
    counts = (f"{len(report.mastery.at(level, skill))} {level}" for level in mastery.LEVELS)
    return f"Signs in {SKILLS[skill]}: {', '.join(counts)}."


def _tell_track(goal: Goal, track: Track) -> list[str]:
    doing, told = DOING[track.skill], []
    if track.sittings:
        counted = min(len(track.sittings), goal.out_of)
        those = "Those sittings" if counted > 1 else "That sitting"
        told += [
            _tell_ends(doing, track.sittings, with_speed=bool(goal.per_minute)),
            _tell_trend(track.trend),
            _tell_reached(track.reached, counted, goal.needed),
            f"{those} did not try {signs_in_print(track.untried)}." if track.untried else "",
            f"{those} did not show {signs_in_print(track.weak)}: most tries were wrong."
            if track.weak
            else "",
            f"{those} tried {count(track.signs_tried, 'sign')}."
            if track.signs_tried and not goal.signs
            else "",
        ]
    if waiting := track.waiting:
        told.append(
            f"In {doing}, {'the score since then' if told else 'the score so far'} is "
            f"{tell_figure(waiting)}, which is too few answers to make a sitting."
        )
    if not told:
        return [f"No {doing} counts toward it yet."] if goal.skills[1:] else []
    return [*told, f"These are unaided answers, from {list_in_words(track.activities)}."]


def _tell_score(score: Score) -> str:
    return f"{score.value.rstrip('.')} on {day_in_words(score.day)}"


def _tell_reached(reached: int, counted: int, needed: int) -> str:
    if counted > 1:
        return (
            f"The goal's level was reached in {reached} of the last {counted} sittings, "
            f"and it needs {needed}."
        )
    return f"The last sitting {'reached' if reached else 'did not reach'} the goal's level."


def _tell_ends(doing: str, sittings: Sequence[Tally], *, with_speed: bool) -> str:
    first, latest = (
        f"{tell_figure(it, with_speed=with_speed)} {'on' if it.first == it.last else 'over'} "
        f"{period([it.first, it.last])}"
        for it in (sittings[0], sittings[-1])
    )
    if not sittings[1:]:
        return f"In {doing}, the one score so far was {first}."
    return f"In {doing}, the first score was {first}, and the latest was {latest}."


def _tell_trend(trend: Trend) -> str:
    return f"The trend is {trend}." if trend else ""


def _tell_outcome(standing: Standing) -> str:
    verdict = tell_verdict(standing)
    return {
        "teacher scored": "" if standing.scores else "The teacher has not scored it yet.",
        "no data": f"No trial {'by touch ' if standing.goal.by_touch else ''}counts toward it yet.",
        "not met": f"The goal is {verdict.lower()}.",
        "was met": f"The goal w{verdict[1:]}.",
    }.get(standing.verdict, f"The goal has been m{verdict[1:].replace(' on ', ' since ', 1)}.")


def _tell_due(goal: Goal) -> str:
    return f", by {day_in_words(goal.by)}" if goal.by else ""
