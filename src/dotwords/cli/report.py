"""`dotwords report`: a student's progress, spoken, as a spreadsheet, or as a web page."""

import codecs
import sys
from datetime import date

from dotwords.announce.listener import Listener
from dotwords.announce.request import Request
from dotwords.cli import delivery, options, teaching
from dotwords.cli.app import App
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.school import evidence, report_page, report_text, students
from dotwords.school.progress import Progress, progress
from dotwords.school.students import Student

IS_FOR_TEACHERS = True
_FORMATS = {".txt": "text", ".csv": "csv", ".html": "html", ".htm": "html"}
_NOBODY = "This computer's player"


def add_arguments(parser: options.Parser) -> None:
    add = parser.add_argument
    day = teaching.flag_type(_day)
    add("name", nargs="?", metavar="NAME", help="a student; the same as --student")
    add("--format", choices=("text", "csv", "html"), type=str.lower, help="text unless told")
    add("--from", dest="first", type=day, metavar="DATE", help="the first day, as 2026-09-01")
    add("--to", dest="last", type=day, metavar="DATE", help="the last day")
    delivery.add_out(parser)
    options.add_json(parser)


def run(app: App, args: options.Args) -> None:
    student = students.find(app.root, args.name) if args.name else teaching.student_named(app, args)
    _report(app, student, args)


async def from_menu(app: App) -> None:
    dialog = app.dialog
    student = await teaching.ask_student(app, "Whose progress?", "no student")
    args = options.defaults(add_arguments)
    forms = {"read it now": "text", "web page": "html", "spreadsheet": "csv", "some dates": ""}
    args.format = await teaching.ask_among(app, "Which report?", list(forms.items()))
    if not args.format:
        args.first = await dialog.ask("From which day, as 2026-09-01? Enter for any.", _typed_day)
        args.last = await dialog.ask("To which day? Enter for any.", _typed_day)
        args.format = await teaching.ask_among(app, "Which report?", list(forms.items())[:-1])
    if args.format != "text":
        args.out = await delivery.ask_out(app)
    _report(app, student, args)


def _report(app: App, student: Student | None, args: options.Args) -> None:
    if args.first and args.last and args.first > args.last:
        raise UserError(f"The first day, {args.first}, is after the last, {args.last}.")
    found = evidence.collect(student.home if student else app.root, args.first, args.last)
    if not student and not found.attempts and (present := students.roll(app.root).students):
        listed = plain(", ".join(each.name for each in present))
        raise UserError(f"A report is of one student; name one with --student: {listed}.")
    name, goals = (student.name, student.goals) if student else (_NOBODY, ())
    made = progress(name, goals, found, args.first, args.last)
    kind = "json" if args.json else delivery.format_of(args, _FORMATS, "text")
    if args.json:
        for row in report_text.rows(made):
            options.print_json(dict(zip(report_text.COLUMNS, row, strict=True)))
    elif kind == "text" and not args.out:
        app.dialog.tell(report_text.spoken(made))
        return
    else:
        data, suffix = _as_file(app, made, kind, delivery.is_piped(args.out))
        delivery.deliver(app, data, args.out, f"{made.name} report", suffix)
    if kind in ("csv", "json") and not found.attempts and (dates := report_text.dates_asked(made)):
        print(dates, report_text.overview(made), file=sys.stderr)  # No row is there to say so.
    for sentence in found.faults:
        print(sentence, file=sys.stderr)


def _as_file(app: App, made: Progress, kind: str, is_piped: bool) -> tuple[bytes, str]:
    if kind == "html":
        return report_page.as_html(made).encode(), ".html"
    if kind == "csv":
        # Excel takes a file for UTF-8 only if it has the mark; a script does not want one.
        return codecs.BOM_UTF8 * (not is_piped) + report_text.as_csv(made).encode(), ".csv"
    listener = Listener(replace(app.settings, mode="speech", brief=False))
    return f"{listener.answer(report_text.spoken(made)).speech}\n".encode(), ".txt"


def _day(typed: str) -> str:
    try:
        return date.fromisoformat(typed.strip()).isoformat()
    except ValueError:
        raise UserError(f"{plain(typed, 30)} is not year-month-day, such as 2026-09-01.") from None


def _typed_day(request: Request) -> str | None:
    return _day("-".join(word.zfill(2) for word in request.words)) if request.words else None
