"""A student's progress as rows, for a spreadsheet or for JSON."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from dotwords.announce.request import MAX_LINE
from dotwords.braille import signs
from dotwords.errors import plain
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import OBSERVED, SKILLS, Attempt
from dotwords.school.progress.standing import Progress, Summary, may_overstate
from dotwords.school.students.goals import MIN_TRIALS

COLUMNS = (
    *("student", "date", "sign", "activity", "result", "support", "confused_with", "source"),
    *("report_from", "report_to", "min_trials", "note", "typed"),
    *("word", "signs", "missed", "seconds", "lesson"),
)
SIGN_COLUMNS = ("student", "sign", "skill", "level", "trials", "right", "observed", "sittings")


def rows(progress: Progress) -> Iterator[tuple[object, ...]]:
    """A row for each trial, under COLUMNS."""
    for attempt in progress.attempts:
        trial = attempt.trial
        yield (
            progress.name,
            trial.day,
            trial.sign,
            attempt.activity,
            "right" if trial.right else "wrong",
            "prompted" if trial.prompted else "independent",
            trial.confused_with and plain(trial.confused_with, 40),
            attempt.source,
            progress.first,
            progress.last,
            MIN_TRIALS,
            _remark(attempt),
            trial.typed and plain(trial.typed, MAX_LINE),
            trial.word and plain(trial.word, MAX_LINE),
            " ".join(trial.signs),
            " ".join(trial.missed),
            trial.seconds,
            attempt.lesson,
        )


def sign_rows(progress: Summary) -> Iterator[tuple[object, ...]]:
    """A row for each sign in each skill, under SIGN_COLUMNS."""
    for sign in signs.table():
        for skill in SKILLS:
            it = progress.mastery.scores.get((sign, skill), mastery.Score())
            level = progress.mastery.level(sign, skill)
            yield progress.name, sign, skill, level, it.trials, it.right, it.observed, it.sittings


def _remark(attempt: Attempt) -> str:
    if attempt.source == OBSERVED:
        return "one of several signs: which is not known" if attempt.is_pooled else ""
    if attempt.trial.cue == "memory":
        return "shown, taken away, then written"
    return "older trial: may overstate" if may_overstate(attempt) else ""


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
