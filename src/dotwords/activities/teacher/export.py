"""Puts a lesson, a passage, a puzzle, a game or a box on paper, to emboss or to print."""

from functools import partial
from pathlib import Path

from dotwords.activities.logic import SIZE
from dotwords.activities.options import LEVEL, SEED
from dotwords.activities.teacher import delivery, export_sources
from dotwords.activities.teacher.export_sources import KINDS, Reader
from dotwords.activities.teaching import (
    ask_lesson,
    choose_shared_settings,
    name_signs,
    student_named,
    student_option,
)
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Kind, Option, Values, ask_options, number, one_of
from dotwords.conversation.person import Person
from dotwords.paper import brf, large_print, page
from dotwords.paper.document import Document
from dotwords.records import replace
from dotwords.school.sheets import kinds as sheets

_FORMATS = {".brf": "brf", ".html": "html", ".htm": "html"}
_USUAL = brf.Layout()
_POINTS = Option(
    "--points",
    f"the size of large print, {page.USUAL_POINTS} unless told",
    number(page.MIN_POINTS, page.MAX_POINTS),
)
_FORMS = {
    "braille, 40 by 25": "brf",
    "large print": "html",
    "braille, another page": "",
    "set points and dots": replace(
        _POINTS, default=page.USUAL_POINTS, question=f"Points? Enter for {page.USUAL_POINTS}."
    ),
}
_LONGEST_CAUTION = 600  # Characters that are said. The print copy has them all.


async def _ask_what(person: Person, values: Values) -> list[str]:
    kinds = (
        "lesson",
        "new puzzle",
        "finished game",
        "box of tiles",
        "file",
        "passage",
        "word list and flash cards",
    )
    kind = kinds[await person.choose("Put what on paper?", kinds)]
    if not values.student:
        await ask_options(person, [_STUDENT], values)
    if kind in ("lesson", "word list and flash cards"):
        return ["lesson" if kind == "lesson" else "words", await ask_lesson(person, values)]
    if kind == "passage":
        return ["text", await person.ask_file("Which text or Word file?")]
    if kind == "new puzzle":
        return ["puzzle"]
    if kind == "finished game":
        return ["game", await person.pick("Which game?", _reader(person, values).finished_games())]
    if kind == "box of tiles":
        boxes = [("their own signs", ""), *((name, name) for name in export_sources.BOXES)]
        return ["box", await person.pick("Which box?", boxes)]
    name = await person.ask_file("Which puzzle, lesson, board, box or game file?")
    return [str(Path(name).expanduser().absolute())]


_of_puzzle = partial(replace, when=lambda values: values.what == ["puzzle"])
_of_page = partial(Option, when=lambda values: values.format == "")
_STUDENT = student_option("For whom?")
_OPTIONS = (
    Option(
        "what",
        "a lesson's name, a file, a game's number, last, a box, or puzzle for a new one; "
        "text FILE for a passage; words LESSON for a list and flash cards; "
        f"if that is unclear, put one of these first: {', '.join(KINDS)}",
        Kind("WHAT"),
        question=_ask_what,
        is_list=True,
    ),
    replace(_STUDENT, question=""),
    _of_puzzle(SIZE, help="of a new puzzle", question="Which size?", picks={"four": 4, "five": 5}),
    _of_puzzle(LEVEL, help="of a new puzzle", question="How hard?"),
    _of_puzzle(SEED, question="Which number? Enter for any."),
    Option("--format", "brf unless told", one_of("brf", "html"), None, "In which form?", _FORMS),
    _of_page(
        "--width",
        "cells on a braille line",
        number(brf.MIN_WIDTH, brf.MAX_WIDTH),
        _USUAL.width,
        "Cells on a line?",
    ),
    _of_page(
        "--lines",
        "lines on a braille page",
        number(brf.MIN_LINES, brf.MAX_LINES),
        _USUAL.lines,
        "Lines on a page?",
    ),
    _of_page(
        "--double-spaced", "an empty line after each braille line", None, False, "Double spaced?"
    ),
    _of_page(
        "--form-feeds",
        "end each braille page with a form feed, or else fill it with empty lines",
        None,
        _USUAL.form_feeds,
        "A form feed after each page?",
    ),
    _POINTS,
    Option(
        "--dots",
        "draw the braille with large print",
        None,
        True,
        "With the braille dots?",
        when=lambda values: values.points and values.format is None,
    ),
    replace(delivery.OUT, when=lambda values: not values.out),
)


@activity(*_OPTIONS, is_about_student=True)
async def export(person: Person, values: Values) -> None:
    if not values.what:
        await ask_options(person, _OPTIONS, values)
    reader = _reader(person, values)
    document = export_sources.named(reader, values.what, values)
    if document.known is None:
        document = replace(document, known=reader.settings.readable_signs)
    data, suffix, warnings = _made(document, values)
    delivery.deliver(person, data, values.out, document.title, suffix)
    student = student_named(person, values.student)
    signs = name_signs(student.name if student else "", reader.settings, document.known)
    (person.warn if delivery.is_piped(person, values.out) else person.tell)(signs)
    for warning in filter(None, warnings):
        person.warn(warning)


def _made(document: Document, values: Values) -> tuple[bytes, str, list[str]]:
    """The file, its ending, and what the teacher should hear about it."""
    layout = brf.Layout(values.width, values.lines, values.form_feeds, values.double_spaced)
    look = large_print.Look(values.points or page.USUAL_POINTS, values.dots)
    shapes_print = bool(values.points) or not values.dots
    usual = "html" if shapes_print and layout == _USUAL else "brf"
    of_braille = [*map(_shortened, document.cautions), sheets.warning_for(document)]
    if delivery.format_of(values, _FORMATS, usual) != "html":
        idle = "--points and --no-dots do nothing to braille." if shapes_print else ""
        return brf.as_brf(document, layout), ".brf", [*of_braille, idle]
    # With no dots a passage has no braille to doubt, but a lesson may still have lost words.
    told = of_braille if look.dots else sheets.left_out_of(document)
    data = large_print.as_html(document, look).encode()
    return data, ".html", [*told, large_print.warning_for(document, look)]


def _shortened(caution: str) -> str:
    if len(caution) <= _LONGEST_CAUTION:
        return caution
    said = caution[:_LONGEST_CAUTION].rpartition(", ")[0] or caution[:_LONGEST_CAUTION]
    return f"{said}, and more; the large-print copy ends with them all."


def _reader(person: Person, values: Values) -> Reader:
    if student := student_named(person, values.student):
        return Reader(person.root, student.home, student.settings(), is_student=True)
    return Reader(person.root, person.home, choose_shared_settings(person), is_student=False)
