"""A student's progress, or everyone's: spoken, as a spreadsheet, or as a web page."""

import codecs
from collections.abc import Iterable, Sequence

from dotwords.activities.common import delivery
from dotwords.activities.common.options import DAY
from dotwords.activities.common.teaching import find_student, student_option
from dotwords.announce.announcement import Announcement, lines, text
from dotwords.announce.listener import Listener
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, OTHER_OPTIONS, Kind, Option, Values, one_of, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.school.progress import evidence
from dotwords.school.progress.report import Report, Subject, make_report, read_subject, summarise
from dotwords.school.reports import caseload, report_page, report_rows, report_text, sentences
from dotwords.school.students import roll

_FORMATS = {".txt": "text", ".csv": "csv", ".html": "html", ".htm": "html"}
_NOBODY = "This computer's player"


_FORMS = {
    "read it now": "text",
    "web page": "html",
    "spreadsheet": "csv",
    "some dates": OTHER_OPTIONS,
}
_WHOSE = "Whose progress?"
_WHICH = "Which report?"


async def _ask_whose(person: Person, values: Values) -> str:
    if person.name:
        return person.name
    present = [(student.name, student.name) for student in roll.read(person.root).students]
    everyone = [("all students", None)] if present else []
    name = await person.pick(_WHOSE, [*present, ("no student", ""), *everyone])
    values.all = name is None
    return name or ""


@activity(
    Option("name", "a student; the same as --student", Kind("NAME"), excludes=("--student",)),
    replace(student_option(_WHOSE), question=_ask_whose),
    switch("--all", "every student, at a glance", excludes=("name", "--student")),
    Option("--format", "text unless told", one_of("text", "csv", "html"), None, _WHICH, _FORMS),
    Option(
        "--only",
        "each sign as mastered, emerging or untried; or a paragraph for a progress note",
        one_of("signs", "note"),
        question=_WHICH,
        picks={"every sign": "signs", "progress note": "note"},
    ),
    Option(
        "--from",
        "the first day, as 2026-09-01",
        DAY,
        question="From which day, as 2026-09-01? Enter for any.",
        is_extra=True,
        key="first",
        label="From",
    ),
    Option(
        "--to",
        "the last day",
        DAY,
        question="To which day? Enter for any.",
        is_extra=True,
        key="last",
        label="To",
    ),
    replace(delivery.OUT, when=lambda values: values.format in ("csv", "html")),
    replace(JSON, excludes=("--format", "--out")),
    is_about_student=True,
)
async def report(person: Person, values: Values) -> None:
    if values.first and values.last and values.first > values.last:
        raise UserError(
            f"The first day, {values.first}, is after the last, {values.last}.", field="last"
        )
    kind = (
        "json"
        if values.json
        else values.format or delivery.find_format(values.out, _FORMATS, "text")
    )
    if values.only and kind == "html":
        raise UserError("The web page has every part of a report.", flags="leave out --only")
    unsaid = (_report_on_everyone if values.all else _report_on_one)(person, values, kind)
    for sentence in unsaid:
        person.warn(sentence)


def _report_on_one(person: Person, values: Values, kind: str) -> list[str]:
    """Gives the report, and returns the faults that are still to be named."""
    student = find_student(person, values.name or values.student)
    if student:
        made = make_report(*read_subject(student, values.first, values.last))
    else:
        found = evidence.collect(person.root, values.first, values.last)
        if not found.attempts and (present := roll.read(person.root).students):
            listed = plain(", ".join(each.name for each in present))
            raise UserError(
                "No work here is outside a student's record.",
                flags=f"report on everyone with --all, or name one with --student: {listed}",
            )
        made = make_report(
            Subject(_NOBODY, (), person.settings, None, values.first, values.last), found
        )
    title = f"{made.name} {values.only or 'report'}"
    if values.only:
        _give_part(person, values, kind, title, [made])
    elif kind == "html":
        delivery.deliver(person, report_page.as_html(made).encode(), values.out, title, ".html")
    elif kind != "text":
        _give_rows(person, values, title, report_rows.COLUMNS, report_rows.rows(made))
        if not made.days and (dates := sentences.tell_dates_asked(made)):
            person.warn(f"{dates} {sentences.tell_overview(made)}")  # No row is there to say so.
    else:
        told = report_text.tell_report(made)
        rest = lines([report_text.tell_every_sign(made), _tell_note(made)])
        if not values.out:
            person.tell(told.with_detail(rest))
            return []
        _say(person, values, title, lines([told, rest]))
    return made.faults


def _report_on_everyone(person: Person, values: Values, kind: str) -> list[str]:
    present = roll.read(person.root)
    if not present.students and not present.faults:
        raise UserError("There are no students yet.", flags="add one with student add")
    title, faults = f"All students {values.only or 'report'}", [*present.faults, *present.notes]
    if values.only:
        reports = [
            make_report(*read_subject(it, values.first, values.last)) for it in present.students
        ]
        _give_part(person, values, kind, title, reports)
        return faults + caseload.faults(reports)
    everyone = [summarise(*read_subject(it, values.first, values.last)) for it in present.students]
    faults += caseload.faults(everyone)
    if kind == "json":
        for each in everyone:
            person.write_json(caseload.as_json(each))
    elif kind == "csv":
        _give_rows(person, values, title, caseload.COLUMNS, map(caseload.row, everyone))
    elif kind == "html":
        data = report_page.caseload_as_html(everyone, faults).encode()
        delivery.deliver(person, data, values.out, title, ".html")
    else:
        _say(person, values, title, lines([caseload.spoken(everyone), *map(text, faults)]))
        return []
    return faults


def _give_part(
    person: Person, values: Values, kind: str, title: str, reports: Sequence[Report]
) -> None:
    if values.only == "signs" and kind == "text":
        _say(person, values, title, lines(map(report_text.tell_every_sign, reports)))
    elif values.only == "signs":
        rows = (row for each in reports for row in report_rows.sign_rows(each))
        _give_rows(person, values, title, report_rows.SIGN_COLUMNS, rows)
    elif kind != "text":
        notes = ((each.name, " ".join(sentences.write_note(each))) for each in reports)
        _give_rows(person, values, title, ("student", "note"), notes)
    elif values.out:
        data = "".join(f"{' '.join(sentences.write_note(each))}\n" for each in reports).encode()
        delivery.deliver(person, data, values.out, title, ".txt")
    else:
        person.tell(lines(map(_tell_note, reports)))


def _tell_note(made: Report) -> Announcement:
    return report_text.tell_whole(sentences.write_note(made))


def _give_rows(
    person: Person,
    values: Values,
    title: str,
    columns: Sequence[str],
    rows: Iterable[Iterable[object]],
) -> None:
    if values.json:
        for row in rows:
            person.write_json(dict(zip(columns, row, strict=True)))
        return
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
