"""Puts a lesson, a passage, a puzzle, a game or a box on paper, to emboss or to print."""

from functools import partial
from pathlib import Path

from dotwords.activities.common import delivery
from dotwords.activities.common.linking import WHO_CAN_READ, find_site
from dotwords.activities.common.options import LEVEL, SEED
from dotwords.activities.common.teaching import (
    ask_lesson,
    choose_shared_settings,
    find_student,
    name_signs,
    student_option,
)
from dotwords.activities.play.logic import PUZZLE_SIZE
from dotwords.activities.teacher import export_sources
from dotwords.activities.teacher.export_sources import Reader
from dotwords.braille import boxes
from dotwords.conversation.activity import Activity, activity
from dotwords.conversation.option import Kind, Option, Values, ask_options, number, one_of
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.paper import brf, large_print, page
from dotwords.paper.document import Document
from dotwords.records import replace
from dotwords.school.carrying.packing import link_homework
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.sheets import kinds as sheets
from dotwords.school.students.homework import has_due
from dotwords.school.students.student import Student
from dotwords.store.settings import MAX_CELLS, MIN_CELLS

_FORMATS = {".brf": "brf", ".html": "html", ".htm": "html"}
_USUAL = brf.Layout()
_POINTS = Option(
    "--points",
    f"the size of large print, {page.USUAL_POINTS} unless told",
    number(page.MIN_POINTS, page.MAX_POINTS),
    label=f"Print size in points, if not {page.USUAL_POINTS}",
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
        return [
            "game",
            await person.pick("Which game?", _find_reader(person, values.student).finished_games()),
        ]
    if kind == "box of tiles":
        named = [("their own signs", ""), *((name, name) for name in boxes.NAMES)]
        return ["box", await person.pick("Which box?", named)]
    name = await person.ask_file("Which puzzle, lesson, board, box or game file?")
    return [str(Path(name).expanduser().absolute())]


_of_puzzle = partial(replace, when=lambda values: values.what == ["puzzle"])
_of_page = partial(Option, when=lambda values: values.format == "")
_STUDENT = student_option("For whom?")
_NEW_PUZZLE = (
    _of_puzzle(
        PUZZLE_SIZE,
        help="of a new puzzle",
        question="Which size?",
        picks={"four": 4, "five": 5, "three": 3},
        label="Size",
    ),
    _of_puzzle(LEVEL, help="of a new puzzle", question="How hard?", label="Level"),
    _of_puzzle(SEED, question="Which number? Enter for any."),
)
_PAPER = (
    Option(
        "--cells",
        "your own display's width",
        number(MIN_CELLS, MAX_CELLS),
        when=lambda values: getattr(values, "mode", None) in ("braille", "both"),
        only="for your own display, with --mode; --width sets a braille line",
    ),
    Option("--format", "brf unless told", one_of("brf", "html"), None, "In which form?", _FORMS),
    _of_page(
        "--width",
        "cells on a braille line",
        number(brf.MIN_WIDTH, brf.MAX_WIDTH),
        _USUAL.width,
        "Cells on a line?",
        label=f"Braille cells on a line, if not {_USUAL.width}",
    ),
    _of_page(
        "--lines",
        "lines on a braille page",
        number(brf.MIN_LINES, brf.MAX_LINES),
        _USUAL.lines,
        "Lines on a page?",
        label=f"Braille lines on a page, if not {_USUAL.lines}",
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


_WHAT = Option(
    "what",
    "a lesson's name, a file, a game's number, last, or a box",
    Kind("WHAT"),
    question=_ask_what,
    is_list=True,
)
_FOR_WHOM = replace(_STUDENT, question="")
_OPTIONS = (
    _WHAT,
    _FOR_WHOM,
    *(replace(it, only="for a new puzzle") for it in _NEW_PUZZLE),
    *_PAPER,
)


class Asked(Values):
    what: list[str]
    student: str
    format: str | None
    width: int
    lines: int
    double_spaced: bool
    form_feeds: bool
    points: int | None
    dots: bool
    out: str | None


@activity(*_OPTIONS, is_about_student=True)
async def export(person: Person, values: Asked) -> None:
    if not values.what:
        unset = [it for it in _OPTIONS if getattr(values, it.name) in (it.default, [])]
        await ask_options(person, unset, values)
    _put_on_paper(person, values)


def _declare(kind: str, placeholder: str, about: str, *more: Option) -> Activity:
    async def run(person: Person, values: Asked) -> None:
        values.what = [kind, *values.what]
        _put_on_paper(person, values)

    flags = tuple(it.flag for it in more)
    taken = Kind(placeholder, field="file" if placeholder == "FILE" else "text")
    what = Option("what", about, taken, is_list=True, excludes=flags, label=f"File: {about}")
    return activity(what, _FOR_WHOM, *more, *_PAPER, is_about_student=True)(run)


text = _declare("text", "FILE", "plain text or Word")
words = _declare("words", "LESSON", "a lesson's name")
lesson = _declare("lesson", "LESSON", "a lesson's name or file")
puzzle = _declare("puzzle", "FILE", "a puzzle; without it, a new one", *_NEW_PUZZLE)
game = _declare("game", "GAME", "a number or a file; without it, the last")
box = _declare("box", "BOX", "standard, letters, full or a file; without it, their own")
board = _declare("board", "FILE", "a board from a real table")


def _put_on_paper(person: Person, values: Asked) -> None:
    reader = _find_reader(person, values.student)
    document = export_sources.find_document(reader, values.what, values)
    if document.known is None:
        document = replace(document, known=reader.settings.readable_signs)
    data, suffix, warnings = _render(document, values)
    delivery.deliver(person, data, values.out, document.title, suffix)
    student = find_student(person, values.student)
    signs = name_signs(student.name if student else "", reader.settings, document.known)
    (person.warn if delivery.is_piped(person, values.out) else person.tell)(signs)
    for warning in filter(None, warnings):
        person.warn(warning)


def _render(document: Document, values: Asked) -> tuple[bytes, str, list[str]]:
    """The file, its ending, and what the teacher should hear about it."""
    layout = brf.Layout(values.width, values.lines, values.form_feeds, values.double_spaced)
    look = large_print.Look(values.points or page.USUAL_POINTS, values.dots)
    shapes_print = bool(values.points) or not values.dots
    of_braille = [*map(_shorten, document.cautions), sheets.warning_for(document)]
    usual = "html" if shapes_print else "brf"
    if (values.format or delivery.find_format(values.out, _FORMATS, usual)) != "html":
        if shapes_print:
            raise UserError(
                "This is braille.", flags="--points and --no-dots are only for large print"
            )
        return brf.as_brf(document, layout), ".brf", of_braille
    if layout != _USUAL:
        flags = "--width, --lines, --double-spaced and --no-form-feeds"
        raise UserError("This is large print.", flags=f"{flags} are only for braille")
    # With no dots a passage has no braille to doubt, but a lesson may still have lost words.
    told = of_braille if look.dots else sheets.left_out_of(document)
    data = large_print.as_html(document, look).encode()
    if document.link:
        told = [*told, f"It has a QR code of {document.child}'s homework. {WHO_CAN_READ}"]
    return data, ".html", [*told, large_print.warning_for(document, look)]


def _shorten(caution: str) -> str:
    if len(caution) <= _LONGEST_CAUTION:
        return caution
    said = caution[:_LONGEST_CAUTION].rpartition(", ")[0] or caution[:_LONGEST_CAUTION]
    return f"{said}, and more; the large-print copy ends with them all."


def _add_link(person: Person, student: Student, lesson: Lesson, sheet: Document) -> Document:
    """Adds the link to her homework, if this lesson is in it and the link could be tapped."""
    if student.is_childs or not (site := find_site(person)) or not has_due(student, lesson):
        return sheet
    link = link_homework(person.root, student, site)
    return replace(sheet, link=str(link or ""), child=student.name)


def _find_reader(person: Person, name: str) -> Reader:
    if student := find_student(person, name):
        link = partial(_add_link, person, student)
        return Reader(person.root, student.home, student.settings(), True, link)
    return Reader(person.root, person.home, choose_shared_settings(person), is_student=False)
