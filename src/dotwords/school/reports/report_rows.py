"""A student's progress as rows, for a spreadsheet or for JSON."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from dotwords.announce.request import MAX_LINE
from dotwords.braille import signs
from dotwords.errors import plain
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import OBSERVED, SKILLS
from dotwords.school.progress.judging import Judged
from dotwords.school.progress.report import Report, Summary
from dotwords.school.students.goals import MIN_TRIALS

COLUMNS = (
    *("student", "date", "sign", "activity", "result", "support", "confused_with", "source"),
    *("report_from", "report_to", "min_trials", "note", "typed"),
    *("word", "signs", "missed", "seconds", "lesson"),
    *("counts_as", "why_not", "for_signs", "against_signs", "goal_sittings", "test"),
)
SIGN_COLUMNS = ("student", "sign", "skill", "level", "trials", "right", "observed", "sittings")


def rows(report: Report) -> Iterator[tuple[object, ...]]:
    """A row for each trial, and then for each of the teacher's scores, under COLUMNS."""
    for place, judged in enumerate((*report.judged, *report.vouched)):
        attempt, trial = judged.attempt, judged.attempt.trial
        yield (
            report.name,
            trial.day,
            trial.sign,
            judged.activity,
            "nearly" if judged.is_nearly else "right" if trial.right else "wrong",
            "prompted" if trial.prompted else "told" if judged.told else "independent",
            trial.confused_with and plain(trial.confused_with, 40),
            attempt.source,
            report.first,
            report.last,
            MIN_TRIALS,
            _remark(judged),
            trial.typed and plain(trial.typed, MAX_LINE),
            plain(trial.word or trial.asked, MAX_LINE),
            " ".join(trial.signs),
            " ".join(trial.missed),
            trial.seconds,
            attempt.lesson,
            judged.skill,
            judged.why_not,
            " ".join(sign for sign, is_for in judged.marks if is_for),
            " ".join(sign for sign, is_for in judged.marks if not is_for),
            ", ".join(
                f"goal {n} sitting {at}" if at else f"goal {n} waiting"
                for n, at in report.counted_in.get(place, ())
            ),
            trial.in_test,
        )
    for number, standing in enumerate(report.standings, 1):
        for score, _ in standing.scores:
            known = {
                "student": report.name,
                "date": score.day,
                "activity": f"goal {number}",
                "result": "score",
                "source": OBSERVED,
                "report_from": report.first,
                "report_to": report.last,
                "typed": score.value,
            }
            yield tuple(map(known.get, COLUMNS))


def sign_rows(progress: Summary) -> Iterator[tuple[object, ...]]:
    """A row for each sign in each skill, under SIGN_COLUMNS."""
    for sign in signs.table():
        for skill in SKILLS:
            it = progress.mastery.scores.get((sign, skill), mastery.Score())
            level = progress.mastery.level(sign, skill)
            yield progress.name, sign, skill, level, it.trials, it.right, it.observed, it.sittings


def _remark(judged: Judged) -> str:
    attempt = judged.attempt
    remarks = {
        "one of several signs: which is not known": attempt.is_pooled,
        "skipped": attempt.trial.is_skip,
        "sign right, word wrong": judged.is_nearly,
        "shown, taken away, then written": attempt.trial.cue == "memory"
        and not attempt.trial.copied,
    }
    return next((remark for remark, is_so in remarks.items() if is_so), "")


def as_csv(columns: Sequence[str], table: Iterable[Iterable[object]]) -> str:
    written = io.StringIO()
    writer = csv.writer(written)
    writer.writerow(columns)
    for row in table:
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return written.getvalue()


def _as_text(cell: str) -> str:
    """Quotes a formula. A spreadsheet would run =1+1, and if semicolons part columns, a;=1+1."""
    if ";" in cell:
        return ";".join(map(_as_text, cell.split(";")))
    return "'" + cell if cell.lstrip(' "').startswith(("=", "+", "-", "@")) else cell
