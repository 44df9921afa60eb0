"""Paper and reports at the desk: each is looked at first, and then printed or downloaded."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from htpy import p, pre

from dotwords.activities.common.delivery import deliver
from dotwords.activities.teacher import export
from dotwords.announce.sections import Alternative, Note, Parts, Preview
from dotwords.braille.cells import from_brf
from dotwords.conversation.activity import Activity
from dotwords.conversation.forms import Form
from dotwords.conversation.option import Values
from dotwords.conversation.person import Person
from dotwords.conversation.view import View, work_at
from dotwords.paper.page import write_page
from dotwords.records import replace
from dotwords.school.students.student import Student

_FORMS: dict[str, dict[str, object]] = {
    "large print": {"format": "html"},
    "braille": {"format": "brf"},
}
_MOST_SHOWN = 200_000  # Characters.
_STYLE = "pre { overflow-x: auto; } p { break-inside: avoid; margin-bottom: 1em; }"


def preview(making: Activity) -> Activity:
    """Returns the activity, but with its file shown on a page and not yet downloaded."""

    async def run(person: Person, values: Values) -> None:
        made: list[tuple[str, bytes]] = []
        person.hold_file = (lambda *file: made.append(file)) if person.console.is_page else None
        values.out = values.out if person.console.is_page else "."
        try:
            await making.run(person, values)
        finally:
            person.hold_file = None
        for name, data in made:
            await work_at(person, partial(_fill, name, data))

    return replace(making, run=run)


def _fill(name: str, data: bytes, view: View) -> None:
    file = Path(name)

    async def download() -> None:
        deliver(view.person, data, None, file.stem, file.suffix)

    view.title = f"Preview: {file.stem}"
    buttons = view.offer("Download", download, is_main=True), view.offer("Back", view.close)
    view.add("", Note(buttons=buttons), Preview(file.stem, _as_html(file, data)))


def _as_html(file: Path, data: bytes) -> str:
    text = data.decode("utf-8-sig")
    if file.suffix == ".html":
        return text
    rest = p["The download has the rest."] if text[_MOST_SHOWN:] else None
    text = text[:_MOST_SHOWN]
    if file.suffix == ".txt":
        return write_page(file.stem, _STYLE, [[p[it] for it in text.splitlines()], rest], 12)
    pages = [from_brf(it) for it in text.split("\f")] if file.suffix == ".brf" else [text]
    return write_page(file.stem, _STYLE, [[pre(tabindex="0")[it] for it in pages], rest], 12)


def list_readers(students: Sequence[Student]) -> list[Alternative]:
    return [*(Alternative(it.name, it.name) for it in students), Alternative("", "no student")]


def offer_paper(view: View, students: Sequence[Student]) -> list[Parts]:
    """Returns the forms for paper that is of no lesson."""
    return [
        offer_sheet(view, students, "A passage", export.text, "what"),
        offer_sheet(view, students, "A logic puzzle", export.puzzle, "size level"),
        offer_sheet(view, students, "Tiles to cut out", export.box),
    ]


def offer_sheet(
    view: View,
    students: Sequence[Student],
    heading: str,
    making: Activity,
    more: str = "",
    **given: object,
) -> Parts:
    async def run(person: Person, values: Values) -> None:
        # One form has the fields of both, and each button takes its own.
        unused = ("width", "lines") if values.format == "html" else ("points",)
        vars(values).update({it.name: it.default for it in making.options if it.name in unused})
        await making.run(person, values)

    shown = f"{more} student points width lines"
    form = Form(
        preview(replace(making, run=run)), shown, given, {}, {"student": list_readers(students)}
    )
    buttons = {f"{heading} in {name}": values for name, values in _FORMS.items()}
    return view.offer_form(form, buttons, heading, is_folded=True)
