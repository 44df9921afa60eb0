"""`dotwords export`: a lesson, a puzzle, a finished game or a box, to emboss or to print."""

import argparse
import sys
from pathlib import Path

from dotwords.cli import delivery, export_sources, options, teaching
from dotwords.cli.app import App
from dotwords.cli.export_sources import KINDS, Reader
from dotwords.games.logic.grid import SIZES
from dotwords.games.moves import LEVELS
from dotwords.paper import brf, large_print
from dotwords.paper.document import Document
from dotwords.records import replace
from dotwords.school import sheets
from dotwords.school.students import Student

IS_FOR_TEACHERS = True
_FORMATS = {".brf": "brf", ".html": "html", ".htm": "html"}
_USUAL = brf.Layout()


def add_arguments(parser: options.Parser) -> None:
    add = parser.add_argument
    add(
        "what",
        nargs="*",
        metavar="WHAT",
        help="a lesson's name, a file, a game's number, last, a box, or puzzle for a new one; "
        f"if that is unclear, put one of these first: {', '.join(KINDS)}",
    )
    add("--format", choices=("brf", "html"), type=str.lower, help="brf unless told")
    delivery.add_out(parser)
    width = options.within(int, brf.MIN_WIDTH, brf.MAX_WIDTH)
    lines = options.within(int, brf.MIN_LINES, brf.MAX_LINES)
    add("--width", type=width, default=_USUAL.width, metavar="N", help="cells on a braille line")
    add("--lines", type=lines, default=_USUAL.lines, metavar="N", help="lines on a braille page")
    add("--double-spaced", action="store_true", help="an empty line after each braille line")
    add(
        "--form-feeds",
        action=argparse.BooleanOptionalAction,
        default=_USUAL.form_feeds,
        help="end each braille page with a form feed, or else fill it with empty lines",
    )
    add("--size", type=int, choices=SIZES, default=SIZES[0], help="of a new puzzle")
    options.add_level(parser, "of a new puzzle")
    options.add_seed(parser)


async def run(app: App, args: options.Args) -> None:
    student = teaching.student_named(app, args)
    if args.what:
        reader = _reader(app, student)
        _write(app, export_sources.named(reader, args.what, args), reader, args)
    else:
        await _by_question(app, student, args)


async def from_menu(app: App) -> None:
    await _by_question(app, None, options.defaults(add_arguments))


async def _by_question(app: App, student: Student | None, args: options.Args) -> None:
    dialog = app.dialog
    kinds = ("lesson", "new puzzle", "finished game", "box of tiles", "file")
    kind = kinds[await dialog.choose("Put what on paper?", kinds)]
    reader = _reader(app, student or await teaching.ask_student(app, "For whom?", "no student"))
    document = export_sources.named(reader, await _ask_what(app, reader, kind, args), args)
    forms = ("braille, 40 by 25", "large print", "braille, another page")
    form = await dialog.choose("In which form?", forms)
    args.format = "html" if form == 1 else "brf"
    if form == 2:
        args.width = await dialog.ask_number("Cells on a line?", brf.MIN_WIDTH, brf.MAX_WIDTH)
        args.lines = await dialog.ask_number("Lines on a page?", brf.MIN_LINES, brf.MAX_LINES)
        args.double_spaced = await dialog.confirm("Double spaced?")
        args.form_feeds = await dialog.confirm("A form feed after each page?")
    args.out = args.out or await delivery.ask_out(app)
    _write(app, document, reader, args)


async def _ask_what(app: App, reader: Reader, kind: str, args: options.Args) -> list[str]:
    if kind == "lesson":
        from dotwords.cli.lesson_menu import ask_lesson

        return ["lesson", (await ask_lesson(app)).lesson.name]
    if kind == "new puzzle":
        args.size = await teaching.ask_among(app, "Which size?", [("four", 4), ("five", 5)])
        args.level = LEVELS[await app.dialog.choose("How hard?", LEVELS, default=0)]
        args.seed = await app.dialog.ask_number("Which number? 0 for any.", 0, 999_999) or None
        return ["puzzle"]
    if kind == "finished game":
        return ["game", await teaching.ask_among(app, "Which game?", reader.finished_games())]
    if kind == "box of tiles":
        boxes = [("their own signs", ""), *((name, name) for name in export_sources.BOXES)]
        return ["box", await teaching.ask_among(app, "Which box?", boxes)]
    name = await app.dialog.ask_file("Which puzzle, lesson, board, box or game file?")
    return [str(Path(name).expanduser().absolute())]


def _reader(app: App, student: Student | None) -> Reader:
    if student:
        return Reader(app.root, student.home, student.settings(), is_student=True)
    return Reader(app.root, app.home, app.settings, is_student=False)


def _write(app: App, document: Document, reader: Reader, args: options.Args) -> None:
    if document.known is None:
        document = replace(document, known=reader.settings.readable_signs)
    if delivery.format_of(args, _FORMATS, "brf") == "html":
        data, suffix = large_print.as_html(document).encode(), ".html"
    else:
        layout = brf.Layout(args.width, args.lines, args.form_feeds, args.double_spaced)
        data, suffix = brf.as_brf(document, layout), ".brf"
    delivery.deliver(app, data, args.out, document.title, suffix)
    if warning := sheets.warning_for(document):
        print(warning, file=sys.stderr)  # Standard output may be the sheet itself.
