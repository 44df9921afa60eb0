"""A student's progress, spoken, as a spreadsheet, or as a web page."""

import codecs
from datetime import date

from dotwords.activities.teacher import delivery
from dotwords.activities.teaching import student_named, student_option
from dotwords.announce.listener import Listener
from dotwords.announce.request import Request
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, OTHER_OPTIONS, Kind, Option, Values, one_of
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.school import evidence, report_page, report_text, students
from dotwords.school.progress import Progress, progress

_FORMATS = {".txt": "text", ".csv": "csv", ".html": "html", ".htm": "html"}
_NOBODY = "This computer's player"


def _day(typed: str) -> str:
    try:
        return date.fromisoformat(typed.strip()).isoformat()
    except ValueError:
        raise UserError(f"{plain(typed, 30)} is not year-month-day, such as 2026-09-01.") from None


def _typed_day(request: Request) -> str:
    return _day("-".join(word.zfill(2) for word in request.words))


_DAY = Kind("DATE", _day, _typed_day)
_FORMS = {
    "read it now": "text",
    "web page": "html",
    "spreadsheet": "csv",
    "some dates": OTHER_OPTIONS,
}


@activity(
    Option("name", "a student; the same as --student", Kind("NAME")),
    student_option("Whose progress?"),
    Option(
        "--format", "text unless told", one_of("text", "csv", "html"), None, "Which report?", _FORMS
    ),
    Option(
        "--from",
        "the first day, as 2026-09-01",
        _DAY,
        question="From which day, as 2026-09-01? Enter for any.",
        is_extra=True,
        key="first",
    ),
    Option(
        "--to",
        "the last day",
        _DAY,
        question="To which day? Enter for any.",
        is_extra=True,
        key="last",
    ),
    replace(delivery.OUT, when=lambda values: values.format != "text"),
    JSON,
    is_about_student=True,
)
async def report(person: Person, values: Values) -> None:
    student = student_named(person, values.name or values.student)
    if values.first and values.last and values.first > values.last:
        raise UserError(f"The first day, {values.first}, is after the last, {values.last}.")
    found = evidence.collect(student.home if student else person.root, values.first, values.last)
    if not student and not found.attempts and (present := students.roll(person.root).students):
        listed = plain(", ".join(each.name for each in present))
        raise UserError(f"A report is of one student; name one with --student: {listed}.")
    name, goals = (student.name, student.goals) if student else (_NOBODY, ())
    made = progress(name, goals, found, values.first, values.last)
    kind = "json" if values.json else delivery.format_of(values, _FORMATS, "text")
    if values.json:
        for row in report_text.rows(made):
            person.write_json(dict(zip(report_text.COLUMNS, row, strict=True)))
    elif kind == "text" and not values.out:
        person.tell(report_text.spoken(made))
        return
    else:
        data, suffix = _as_file(person, made, kind, delivery.is_piped(person, values.out))
        delivery.deliver(person, data, values.out, f"{made.name} report", suffix)
    if kind in ("csv", "json") and not found.attempts and (dates := report_text.dates_asked(made)):
        person.warn(f"{dates} {report_text.overview(made)}")  # No row is there to say so.
    for sentence in found.faults:
        person.warn(sentence)


def _as_file(person: Person, made: Progress, kind: str, is_piped: bool) -> tuple[bytes, str]:
    if kind == "html":
        return report_page.as_html(made).encode(), ".html"
    if kind == "csv":
        # Excel takes a file for UTF-8 only if it has the mark; a script does not want one.
        return (b"" if is_piped else codecs.BOM_UTF8) + report_text.as_csv(made).encode(), ".csv"
    listener = Listener(replace(person.settings, mode="speech", brief=False))
    return f"{listener.answer(report_text.spoken(made)).speech}\n".encode(), ".txt"
