"""A student's progress, or a caseload's, as one web page."""

from collections.abc import Iterable, Iterator, Sequence

from htpy import Node, caption, h2, h3, p, strong, table, tbody, td, th, thead, tr

from dotwords.errors import plain
from dotwords.paper.page import let_scroll, write_page
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.report import Report, Summary, Work
from dotwords.school.progress.sittings import Tally
from dotwords.school.progress.standing import Standing
from dotwords.school.reports import caseload, sentences
from dotwords.school.reports.chart import Chart, chart_scores, chart_track
from dotwords.school.reports.sentences import SITTING_RULE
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
    body: Node = (
        [p[sentence] for sentence in head if sentence],
        [_show_goal(number, it) for number, it in enumerate(report.standings, 1)],
        (h2["Teach next"], p[", ".join(report.teach_next)]) if report.teach_next else None,
        (h2["For a progress note"], p[" ".join(sentences.write_note(report))]),
        (h2["Letters and signs"], p[mastery.RULE], [_show_levels(report, it) for it in SKILLS]),
        [_show_work(name.capitalize(), it, report.shows_speed) for name, it in report.work.items()],
        (h2["What is counted"], p[f"{_METHOD} {SITTING_RULE}"]),
        [p[sentence] for sentence in sentences.tell_uncounted(report)],
        p[sentences.SPEED] if report.shows_speed else None,
    )
    return write_page(f"Braille progress: {report.name}", _STYLE, body)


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
    body: Node = (
        [p[sentence] for sentence in head],
        _show_table("Each student", headings, rows),
        p[f"{mastery.RULE} {SITTING_RULE}"],
    )
    return write_page("Braille progress: all students", _STYLE + _CASELOAD_STYLE, body)


def _show_levels(report: Summary, skill: str) -> Iterator[Node]:
    yield h3[f"In {SKILLS[skill]}"]
    if skill not in report.mastery.skills_tried:
        yield p["Every letter and sign is untried."]
        return
    groups = {level.capitalize(): report.mastery.at(level, skill) for level in mastery.LEVELS}
    for name, tiles in (*groups.items(), *report.mastery.list_observed(skill).items()):
        if tiles:
            yield p[strong[f"{name}, {len(tiles)}:"], f" {signs_in_print(tiles)}."]


def _show_goal(number: int, standing: Standing) -> Iterator[Node]:
    goal, is_speed = standing.goal, bool(standing.goal.per_minute)
    yield h2[f"Goal {number}"], p[sentences.tell_goal(number, goal)]
    yield p[strong[f"{sentences.tell_verdict(standing)}."]]
    yield p[" ".join(sentences.tell_progress(standing))]
    yield p[sentences.tell_what_counts(goal)] if goal.is_measured else None
    for track in (it for it in standing.tracks if it.sittings):
        chart = chart_track(number, goal, track)
        yield chart.draw_before_table()
        yield _show_sittings(chart.title, track.sittings, with_speed=is_speed)
    if scores := standing.scores:
        name = f"Goal {number}, the teacher's scores"
        yield [it.draw_before_table() for it in chart_scores(number, standing)]
        rows = ((day_in_words(it.day), it.value) for it, _ in scores)
        yield _show_table(name, ("Date", "Score"), rows)


def _show_work(name: str, work: Work, with_speed: bool) -> Iterator[Node]:
    share = f"{sentences.tell_share(work, with_speed=with_speed)}."
    yield h2[name], p[f"{share} This counts toward no goal." if work.why_not else share]
    if work.why_not:
        return
    points = [(it.last, it.percent) for it in work.sittings]
    yield Chart("Right unaided at each sitting", points, "%").draw_before_table()
    is_timed = with_speed and work.total.per_minute is not None
    yield _show_sittings(name, work.sittings, with_speed=is_timed)
    if rows := [(sign, *_counts(it), _confusions(it)) for sign, it in work.by_sign.items()]:
        headings = ("Sign", *_COUNTS, "Confused with")
        yield _show_table(f"{name}, by sign, weakest first", headings, rows)


def _show_sittings(name: str, sittings: Sequence[Tally], *, with_speed: bool) -> Node:
    speed = ("Words a minute",) if with_speed else ()
    rows = (
        (
            period([it.first, it.last]),
            *_counts(it),
            *("Too few timed" if it.per_minute is None else it.per_minute for _ in speed),
        )
        for it in sittings
    )
    return _show_table(f"{name}, by sitting", ("Date", *_COUNTS, *speed), rows)


def _counts(it: Tally) -> tuple[object, ...]:
    return f"{it.percent}%", it.trials, it.independent, it.prompted, it.nearly, it.wrong


def _confusions(tally: Tally) -> str:
    commonest = tally.confusions[:_MOST_CONFUSIONS]
    return ", ".join(f"{plain(other, 40)} ({times})" for other, times in commonest)


def _show_table(name: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Node:
    head = thead[tr[[th(scope="col")[heading] for heading in headings]]]
    body = [
        tr[th(scope="row")[str(first)], [td[str(cell)] for cell in cells]] for first, *cells in rows
    ]
    return let_scroll(name, table[caption[name], head, tbody[body]])
