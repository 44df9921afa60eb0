"""A student's progress, or a caseload's, as one web page."""

from collections.abc import Iterable, Sequence
from datetime import date
from html import escape

from dotwords.errors import plain
from dotwords.paper.page import page, scrolling
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.standing import GoalStatus, Progress, Summary, Tally
from dotwords.school.reports import caseload, progress_note, report_text
from dotwords.school.reports.report_text import SITTING_RULE, WHY_UNCOUNTED
from dotwords.school.wording import day_in_words, signs_in_print

_STYLE = """
body { font-size: 1.125rem; max-width: 48em; }
caption { font-weight: bold; padding: 0.3em 0; break-after: avoid; }
th, td { border: 1px solid; padding: 0.15em 0.4em; text-align: left; }
tbody th { font-weight: normal; white-space: nowrap; }
figure { margin: 0.8em 0; }
h2 + p:has(+ figure, + .wide) { break-after: avoid; }
h2 ~ .wide { break-inside: avoid; }
figcaption { font-weight: bold; }
svg { width: 100%; max-width: 40em; fill: currentColor; font-size: 18px; }
svg path { fill: none; stroke: currentColor; }
.rule { stroke-opacity: 0.35; }
.line { stroke-width: 2.5; }
.goal { stroke-width: 2; stroke-dasharray: 8 6; }
@media print { body { font-size: 12pt; } }
"""
_CASELOAD_STYLE = """
body { max-width: 70em; }
th, td { vertical-align: top; }
tbody th { white-space: normal; }
@media print { body { font-size: 10pt; max-width: none; } table { width: 100%; } }
"""
_METHOD = (
    "A trial is one answer on a sign or a whole word. A sitting is one day's trials. "
    "Percentages count answers that were right with no prompt. Game scores are not counted."
)
_COUNTS = ("Unaided", "Trials", "Right unaided", "Right with a prompt", "Wrong")
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 610, 15, 215
_MOST_CONFUSIONS = 3


def as_html(progress: Progress) -> str:
    head = (report_text.overview, report_text.dates_asked, report_text.caution)
    body = [_paragraph(sentence) for tell in head if (sentence := tell(progress))]
    body += map(_paragraph, progress.faults)
    if progress.standings:
        body += ["<h2>Goals</h2>", "<ol>", *map(_goal, progress.standings), "</ol>"]
    if progress.teach_next:
        body += ["<h2>Teach next</h2>", _paragraph(", ".join(progress.teach_next))]
    if progress.days:
        body += ["<h2>For a progress note</h2>", _paragraph(progress_note.paragraph(progress))]
    body += ["<h2>Letters and signs</h2>", _paragraph(mastery.RULE)]
    for skill in SKILLS:
        body += _levels(progress, skill)
    for activity in progress.by_activity:
        body += _activity(progress, activity)
    body += ["<h2>What is counted</h2>", _paragraph(f"{_METHOD} {SITTING_RULE}")]
    body += map(_paragraph, report_text.meanings(progress))
    return page(f"Braille progress: {progress.name}", _STYLE, "\n".join(body))


def caseload_as_html(everyone: Sequence[Summary], faults: Sequence[str]) -> str:
    rows = [
        (
            each.name,
            caseload.work(each),
            caseload.goals(each) or "None",
            caseload.mastered(each) or "None tried",
            ", ".join(each.teach_next),
        )
        for each in everyone
    ]
    head = (caseload.overview(everyone), *faults)
    headings = ("Student", "Work", "Goals", "Signs mastered", "Teach next")
    body = [*map(_paragraph, head), _table("Each student", headings, rows)]
    body.append(_paragraph(f"{mastery.RULE} {SITTING_RULE}"))
    return page("Braille progress: all students", _STYLE + _CASELOAD_STYLE, "\n".join(body))


def _levels(progress: Summary, skill: str) -> list[str]:
    heading = f"<h3>In {SKILLS[skill]}</h3>"
    if not progress.mastery.has_tried(skill):
        return [heading, _paragraph("Every letter and sign is untried.")]
    groups: dict[str, Sequence[str]] = {
        level.capitalize(): progress.mastery.at(level, skill) for level in mastery.LEVELS
    }
    groups |= report_text.observed_signs(progress, skill)
    return [heading] + [
        f"<p><strong>{name}, {len(tiles)}:</strong> {signs_in_print(tiles)}.</p>"
        for name, tiles in groups.items()
        if tiles
    ]


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _goal(standing: GoalStatus) -> str:
    told, scores = progress_note.terms(standing), report_text.scores(standing)
    return (
        f"<li>{escape(told[0].upper() + told[1:])} "
        f"<strong>{standing.verdict}.</strong> {scores}{'.' if scores else ''}</li>"
    )


def _activity(progress: Progress, activity: str) -> list[str]:
    sittings = {day: t for (day, kind), t in progress.by_sitting.items() if kind == activity}
    signs = {sign: t for (sign, kind), t in progress.by_sign.items() if kind == activity}
    sample = next(each for each in progress.attempts if each.activity == activity)
    # A goal of speed, or for some signs only, is not measured by this chart, so it has no line.
    goals = {
        standing.goal.percent
        for standing in progress.standings
        if sample.counts_as and standing.goal.skill in ("", sample.counts_as)
        if not standing.goal.signs and not standing.goal.per_minute
    }
    name, total = activity.capitalize(), progress.by_activity[activity]
    overall = f"{total.percent}% overall: {total.independent} of {total.trials} right unaided."
    by_day = [(day_in_words(day), *_counts(tally)) for day, tally in sittings.items()]
    of_day: tuple[str, ...] = ("Date", *_COUNTS)
    if total.per_minute is not None:
        of_day += ("Words a minute",)
        speeds = (
            "Too few timed" if t.per_minute is None else t.per_minute for t in sittings.values()
        )
        by_day = [(*row, speed) for row, speed in zip(by_day, speeds, strict=True)]
    by_sign = ((sign, *_counts(tally), _confusions(tally)) for sign, tally in signs.items())
    of_sign = ("Sign", *_COUNTS, "Confused with")
    return [
        f"<h2>{name}</h2>",
        _paragraph(overall if sample.counts_as else f"{overall} {WHY_UNCOUNTED[activity]}"),
        _chart(sittings, sorted(goals)) if len(sittings) > 1 else "",
        _table(f"{name}, by sitting", of_day, by_day),
        _table(f"{name}, by sign, weakest first", of_sign, by_sign) if signs else "",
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
