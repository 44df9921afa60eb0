"""A student's progress as one web page: goals, a chart with its table, and every sign."""

from collections.abc import Iterable, Sequence
from datetime import date
from html import escape

from dotwords.errors import plain
from dotwords.paper.page import page, scrolling
from dotwords.school import report_text
from dotwords.school.progress import GoalStatus, Progress, Tally
from dotwords.school.report_text import SITTING_RULE, UNTRIED, WHY_UNCOUNTED, day_in_words

_STYLE = """
body { font-size: 1.125rem; max-width: 48em; }
caption { font-weight: bold; padding: 0.3em 0; break-after: avoid; }
th, td { border: 1px solid; padding: 0.15em 0.4em; text-align: left; }
tbody th { font-weight: normal; white-space: nowrap; }
figure { margin: 0.8em 0; }
figcaption { font-weight: bold; }
svg { width: 100%; max-width: 40em; fill: currentColor; font-size: 18px; }
svg path { fill: none; stroke: currentColor; }
.rule { stroke-opacity: 0.35; }
.line { stroke-width: 2.5; }
.goal { stroke-width: 2; stroke-dasharray: 8 6; }
@media print { body { font-size: 12pt; } }
"""
_METHOD = (
    "A trial is one time that the student read or chose a sign. A sitting is one day's trials. "
    "Percentages count answers that were right with no prompt. Game scores are not counted."
)
_COUNTS = ("Unaided", "Trials", "Right unaided", "Right with a prompt", "Wrong")
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 610, 15, 215
_MOST_CONFUSIONS = 3


def as_html(progress: Progress) -> str:
    head = (report_text.overview, report_text.dates_asked, report_text.caution)
    body = [_paragraph(sentence) for tell in head if (sentence := tell(progress))]
    body += map(_paragraph, progress.evidence.faults)
    if progress.standings:
        body += ["<h2>Goals</h2>", "<ol>", *map(_goal, progress.standings), "</ol>"]
    for activity in progress.by_activity:
        body += _activity(progress, activity)
    body += ["<h2>What is counted</h2>", _paragraph(f"{_METHOD} {SITTING_RULE}")]
    return page(f"Braille progress: {progress.name}", _STYLE, "\n".join(body))


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _goal(standing: GoalStatus) -> str:
    goal = standing.goal
    told = [f"{goal.activity}, {goal.measure}."]
    for name, tiles in (("Signs", goal.signs), (UNTRIED, standing.untried_signs)):
        told += [f"{name}: {', '.join(tiles)}."] if tiles else []
    told += report_text.gaps(standing)
    scores = ", ".join(f"{t.percent}% ({t.independent} of {t.trials})" for t in standing.recent)
    return (
        f"<li>{escape(' '.join(told))} "
        f"<strong>{standing.verdict}.</strong> {scores}{'.' if scores else ''}</li>"
    )


def _activity(progress: Progress, activity: str) -> list[str]:
    sittings = {day: t for (day, kind), t in progress.by_sitting.items() if kind == activity}
    signs = {sign: t for (sign, kind), t in progress.by_sign.items() if kind == activity}
    sample = next(each for each in progress.evidence.attempts if each.activity == activity)
    # A goal for some signs only is not measured by this chart, so it has no line on it.
    goals = {
        standing.goal.percent
        for standing in progress.standings
        if sample.counts_as and standing.goal.skill in ("", sample.counts_as)
        if not standing.goal.signs
    }
    name, total = activity.capitalize(), progress.by_activity[activity]
    overall = f"{total.percent}% overall: {total.independent} of {total.trials} right unaided."
    by_day = ((day_in_words(day), *_counts(tally)) for day, tally in sittings.items())
    by_sign = ((sign, *_counts(tally), _confusions(tally)) for sign, tally in signs.items())
    return [
        f"<h2>{name}</h2>",
        _paragraph(overall if sample.counts_as else f"{overall} {WHY_UNCOUNTED[activity]}"),
        _chart(sittings, sorted(goals)),
        _table(f"{name}, by sitting", ("Date", *_COUNTS), by_day),
        _table(f"{name}, by sign, weakest first", ("Sign", *_COUNTS, "Confused with"), by_sign),
    ]


def _counts(tally: Tally) -> tuple[object, ...]:
    return f"{tally.percent}%", tally.trials, tally.independent, tally.prompted, tally.wrong


def _confusions(tally: Tally) -> str:
    commonest = tally.confusions[:_MOST_CONFUSIONS]
    return ", ".join(f"{plain(other, 40)} ({times})" for other, times in commonest)


def _table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{escape(str(first))}</th>'
        + "".join(f"<td>{escape(str(cell))}</td>" for cell in cells)
        + "</tr>\n"
        for first, *cells in rows
    )
    return scrolling(
        caption,
        f"<table>\n<caption>{caption}</caption>\n<thead><tr>{head}</tr></thead>\n"
        f"<tbody>\n{body}</tbody>\n</table>",
    )


def _chart(sittings: dict[str, Tally], goals: list[int]) -> str:
    days = list(sittings)
    numbers = [date.fromisoformat(day).toordinal() for day in days]
    across = (_RIGHT - _LEFT - 20) / max(1, numbers[-1] - numbers[0])
    points = [
        (round(_LEFT + 10 + (number - numbers[0]) * across, 1), _height(tally.percent))
        for number, tally in zip(numbers, sittings.values(), strict=True)
    ]
    radius = 5 if len(points) < 40 else 2
    marks = [
        f'<path class="rule" d="M{_LEFT} {_height(percent)}H{_RIGHT}"/>'
        f'<text x="{_LEFT - 8}" y="{_height(percent) + 6}" text-anchor="end">{percent}%</text>'
        for percent in range(0, 101, 25)
    ]
    marks += [f'<path class="goal" d="M{_LEFT} {_height(goal)}H{_RIGHT}"/>' for goal in goals]
    marks.append('<path class="line" d="M' + "L".join(f"{x} {y}" for x, y in points) + '"/>')
    marks += [f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x, y in points]
    ends = {days[-1]: (_RIGHT, "end"), days[0]: (_LEFT, "start")}
    marks += [
        f'<text x="{x}" y="{_BOTTOM + 30}" text-anchor="{anchor}">{day_in_words(day)}</text>'
        for day, (x, anchor) in ends.items()
    ]
    trend = " to ".join(f"{sittings[d].percent}% on {day_in_words(d)}" for d in sorted(ends))
    percents = " and ".join(f"{goal}%" for goal in goals)
    dashed = f" Dashed: the goal, {percents}." if goals else ""
    return (
        f"<figure>\n<figcaption>Right unaided at each sitting.{dashed}</figcaption>\n"
        f'<svg viewBox="0 0 {_RIGHT + 10} {_BOTTOM + 40}" role="img" '
        f'aria-label="Line chart: {trend}. The next table has every sitting.">\n'
        + "\n".join(marks)
        + "\n</svg>\n</figure>"
    )


def _height(percent: int) -> int:
    return _BOTTOM - percent * (_BOTTOM - _TOP) // 100
