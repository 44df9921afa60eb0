"""A student's progress, or everyone's: spoken, as a spreadsheet, or as a web page."""

import codecs
from collections.abc import Iterable, Sequence
from datetime import date

from dotwords.activities.teacher import delivery
from dotwords.activities.teaching import student_named, student_option
from dotwords.announce.announcement import Announcement, join, lines, text
from dotwords.announce.listener import Listener
from dotwords.announce.request import Request
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, OTHER_OPTIONS, Kind, Option, Values, one_of, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.school import (
    caseload,
    evidence,
    progress_note,
    report_page,
    report_rows,
    report_text,
    students,
)
from dotwords.school.progress import Summary, progress, summary
from dotwords.school.students import Student
from dotwords.store.settings import Settings

_FORMATS = {".txt": "text", ".csv": "csv", ".html": "html", ".htm": "html"}
_NOBODY = "This computer's player"


def _day(typed: str) -> str:
    try:
        return date.fromisoformat(typed.strip()).isoformat()
    except ValueError:
        raise UserError(f"{plain(typed, 30)} is not year-month-day, such as 2026-09-01.") from None


def _typed_day(request: Request) -> str:
    return _day("-".join(word.zfill(2) for word in request.words))


DAY = Kind("DATE", _day, _typed_day)
_FORMS = {
    "read it now": "text",
    "web page": "html",
    "spreadsheet": "csv",
    "some dates": OTHER_OPTIONS,
    "every sign": "signs",
    "progress note": "note",
}
_WHOSE = "Whose progress?"
_FORMAT = Option(
    "--format",
    "text unless told; signs gives every sign's level, and note a paragraph for a progress note",
    one_of("text", "csv", "html", "signs", "note"),
    question="Which report?",
    picks=_FORMS,
)


async def _ask_whose(person: Person, values: Values) -> str:
    if person.student:
        return person.student
    present = [(student.name, student.name) for student in students.roll(person.root).students]
    everyone = [("all students", None)] if present else []
    name = await person.pick(_WHOSE, [*present, ("no student", ""), *everyone])
    values.all = name is None
    return name or ""


@activity(
    Option("name", "a student; the same as --student", Kind("NAME")),
    replace(student_option(_WHOSE), question=_ask_whose),
    switch("--all", "every student, at a glance"),
    _FORMAT,
    Option(
        "--from",
        "the first day, as 2026-09-01",
        DAY,
        question="From which day, as 2026-09-01? Enter for any.",
        is_extra=True,
        key="first",
    ),
    Option(
        "--to",
        "the last day",
        DAY,
        question="To which day? Enter for any.",
        is_extra=True,
        key="last",
    ),
    replace(delivery.OUT, when=lambda values: values.format in ("csv", "html")),
    JSON,
    is_about_student=True,
)
async def report(person: Person, values: Values) -> None:
    if values.first and values.last and values.first > values.last:
        raise UserError(f"The first day, {values.first}, is after the last, {values.last}.")
    kind = delivery.format_of(values, _FORMATS, "text")
    if values.all:
        _of_everyone(person, values, kind)
    else:
        _of_one(person, values, kind)


def _of_one(person: Person, values: Values, kind: str) -> None:
    student = student_named(person, values.name or values.student)
    found = evidence.collect(student.home if student else person.root, values.first, values.last)
    if not student and not found.attempts and (present := students.roll(person.root).students):
        listed = plain(", ".join(each.name for each in present))
        raise UserError(f"Report on everyone with --all, or name one with --student: {listed}.")
    name, goals = (student.name, student.goals) if student else (_NOBODY, ())
    settings = _settings_of(student, found.faults) if student else person.settings
    made = progress(name, goals, found, values.first, values.last, settings)
    title, note = f"{name} report", progress_note.paragraph(made)
    if values.json:
        columns, rows = {
            "signs": (report_rows.SIGN_COLUMNS, report_rows.sign_rows(made)),
            "note": (("student", "note"), iter([(name, note)])),
        }.get(kind, (report_rows.COLUMNS, report_rows.rows(made)))
        for row in rows:
            person.write_json(dict(zip(columns, row, strict=True)))
    elif kind == "csv":
        _save_csv(person, values, title, report_rows.COLUMNS, report_rows.rows(made))
    elif kind == "html":
        delivery.deliver(person, report_page.as_html(made).encode(), values.out, title, ".html")
    elif kind == "note" and values.out:
        delivery.deliver(person, f"{note}\n".encode(), values.out, f"{name} note", ".txt")
    else:
        parts = {
            "text": report_text.spoken(made),
            "signs": report_text.every_sign(made),
            "note": join(map(text, progress_note.sentences(made))),
        }
        whole = lines(parts.values()) if values.out and kind == "text" else parts[kind]
        _say(person, values, title, whole.with_detail(parts["signs"] if kind == "text" else None))
        if kind == "text" and not values.out:
            return  # It has named the faults.
    is_rows = values.json or kind == "csv"
    if is_rows and not found.attempts and (dates := report_text.dates_asked(made)):
        person.warn(f"{dates} {report_text.overview(made)}")  # No row is there to say so.
    for sentence in found.faults:
        person.warn(sentence)


def _of_everyone(person: Person, values: Values, kind: str) -> None:
    if values.name or values.student:
        raise UserError("Give a student's name or --all, not both.")
    present = students.roll(person.root)
    if not present.students and not present.faults:
        raise UserError("There are no students yet; add one with student add.")
    if kind in ("signs", "note"):
        if values.out:
            raise UserError(
                f"With --out, --format {kind} is for one student; name one in place of --all."
            )
        for student in present.students:
            _of_one(person, Values(**vars(values) | {"name": student.name}), kind)
        for sentence in present.faults:
            person.warn(sentence)
        return
    everyone = [_summary_of(student, values) for student in present.students]
    faults = [*present.faults, *present.notes, *caseload.faults(everyone)]
    title = "All students report"
    if values.json:
        for each in everyone:
            person.write_json(caseload.as_json(each))
    elif kind == "csv":
        _save_csv(person, values, title, caseload.COLUMNS, map(caseload.row, everyone))
    elif kind == "html":
        data = report_page.caseload_as_html(everyone, faults).encode()
        delivery.deliver(person, data, values.out, title, ".html")
    else:
        _say(person, values, title, lines([caseload.spoken(everyone), *map(text, faults)]))
        return
    for sentence in faults:
        person.warn(sentence)


def _summary_of(student: Student, values: Values) -> Summary:
    found = evidence.collect(student.home, values.first, values.last)
    settings = _settings_of(student, found.faults)
    return summary(student.name, student.goals, found, values.first, values.last, settings)


def _settings_of(student: Student, faults: list[str]) -> Settings | None:
    try:
        return student.settings()
    except UserError as error:
        faults.append(str(error))
        return None


def _save_csv(
    person: Person,
    values: Values,
    title: str,
    columns: Sequence[str],
    rows: Iterable[Iterable[object]],
) -> None:
    # Excel takes a file for UTF-8 only if it has the mark; a script does not want one.
    mark = b"" if delivery.is_piped(person, values.out) else codecs.BOM_UTF8
    data = mark + report_rows.as_csv(columns, rows).encode()
    delivery.deliver(person, data, values.out, title, ".csv")


def _say(person: Person, values: Values, title: str, told: Announcement) -> None:
    if not values.out:
        person.tell(told)
        return
    listener = Listener(replace(person.settings, mode="speech", brief=False))
    data = f"{listener.answer(told).speech}\n".encode()
    delivery.deliver(person, data, values.out, title, ".txt")
