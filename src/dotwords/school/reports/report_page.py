"""A student's progress, or a caseload's, as one web page."""

from collections.abc import Iterable, Sequence
from html import escape

from dotwords.errors import plain
from dotwords.paper.page import page, scrolling
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.report import Report, Summary, Work
from dotwords.school.progress.sittings import Tally
from dotwords.school.progress.standing import Standing
from dotwords.school.reports import caseload, sentences
from dotwords.school.reports.chart import draw_chart
from dotwords.school.reports.sentences import SITTING_RULE
from dotwords.school.students.goals import DOING
from dotwords.school.wording import day_in_words, period, signs_in_print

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
    "A trial is one answer on a sign or a whole word. Percentages count answers that were right "
    "with no help. Game scores are not counted. The spreadsheet gives each trial's goal and "
    "sitting."
)
_COUNTS = ("Unaided", "Trials", "Right unaided", "Right with help", "Nearly", "Wrong")
_MOST_CONFUSIONS = 3


def as_html(report: Report) -> str:
    head = (sentences.tell_overview(report), sentences.tell_dates_asked(report), *report.faults)
    body = [_paragraph(sentence) for sentence in head if sentence]
    for number, standing in enumerate(report.standings, 1):
        body += _goal(number, standing)
    if report.teach_next:
        body += ["<h2>Teach next</h2>", _paragraph(", ".join(report.teach_next))]
    body += ["<h2>For a progress note</h2>", _paragraph(" ".join(sentences.write_note(report)))]
    body += ["<h2>Letters and signs</h2>", _paragraph(mastery.RULE)]
    for skill in SKILLS:
        body += _levels(report, skill)
    for activity, work in report.work.items():
        body += _activity(activity.capitalize(), work, with_speed=report.shows_speed)
    body += ["<h2>What is counted</h2>", _paragraph(f"{_METHOD} {SITTING_RULE}")]
    body += map(_paragraph, sentences.tell_uncounted(report))
    body += [_paragraph(sentences.SPEED)] if report.shows_speed else []
    return page(f"Braille progress: {report.name}", _STYLE, "\n".join(body))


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
    if skill not in progress.mastery.skills_tried:
        return [heading, _paragraph("Every letter and sign is untried.")]
    groups: dict[str, Sequence[str]] = {
        level.capitalize(): progress.mastery.at(level, skill) for level in mastery.LEVELS
    }
    groups |= progress.mastery.list_observed(skill)
    return [heading] + [
        f"<p><strong>{name}, {len(tiles)}:</strong> {signs_in_print(tiles)}.</p>"
        for name, tiles in groups.items()
        if tiles
    ]


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _goal(number: int, standing: Standing) -> list[str]:
    goal = standing.goal
    body = [
        f"<h2>Goal {number}</h2>",
        _paragraph(sentences.tell_goal(number, goal)),
        f"<p><strong>{escape(sentences.tell_verdict(standing))}.</strong></p>",
        _paragraph(" ".join(sentences.tell_progress(standing))),
        _paragraph(sentences.tell_what_counts(goal)) if goal.is_measured else "",
    ]
    for track in (it for it in standing.tracks if it.sittings):
        name, is_speed = f"Goal {number}, {DOING[track.skill]}", bool(goal.per_minute)
        points = [
            (it.last, (it.per_minute or 0) if is_speed else it.percent) for it in track.sittings
        ]
        body.append(
            draw_chart(
                name, points, "words a minute" if is_speed else "%", goal.per_minute or goal.percent
            )
        )
        body.append(_sittings(name, track.sittings, with_speed=is_speed))
    if standing.scores:
        name = f"Goal {number}, the teacher's scores"
        for unit in dict.fromkeys(it.unit for _, it in standing.scores if it):
            figures = [
                (score.day, it.number) for score, it in standing.scores if it and it.unit == unit
            ]
            body.append(draw_chart(name, figures, unit))
        body.append(
            _table(
                name,
                ("Date", "Score"),
                ((day_in_words(it.day), it.value) for it, _ in standing.scores),
            )
        )
    return body


def _activity(name: str, work: Work, *, with_speed: bool) -> list[str]:
    share = f"{sentences.tell_share(work, with_speed=with_speed)}."
    if work.why_not:
        return [f"<h2>{name}</h2>", _paragraph(f"{share} This counts toward no goal.")]
    by_sign = ((sign, *_counts(tally), _confusions(tally)) for sign, tally in work.by_sign.items())
    return [
        f"<h2>{name}</h2>",
        _paragraph(share),
        draw_chart(
            "Right unaided at each sitting", [(it.last, it.percent) for it in work.sittings], "%"
        ),
        _sittings(name, work.sittings, with_speed=with_speed and work.total.per_minute is not None),
        _table(f"{name}, by sign, weakest first", ("Sign", *_COUNTS, "Confused with"), by_sign)
        if work.by_sign
        else "",
    ]


def _sittings(name: str, sittings: Sequence[Tally], *, with_speed: bool) -> str:
    speed = ("Words a minute",) if with_speed else ()
    rows = (
        (
            period([it.first, it.last]),
            *_counts(it),
            *("Too few timed" if it.per_minute is None else it.per_minute for _ in speed),
        )
        for it in sittings
    )
    return _table(f"{name}, by sitting", ("Date", *_COUNTS, *speed), rows)


def _counts(it: Tally) -> tuple[object, ...]:
    return f"{it.percent}%", it.trials, it.independent, it.prompted, it.nearly, it.wrong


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
