"""A student's signs at the desk: as a chart to tick, or as a place in her course."""

from collections.abc import Sequence
from functools import partial

from dotwords.activities.common.teaching import find_taught
from dotwords.activities.teacher import student as keeping
from dotwords.activities.teacher.places import settle_course
from dotwords.announce.sections import Alternative, Note, Parts
from dotwords.braille import signs
from dotwords.conversation.activity import activity
from dotwords.conversation.forms import Form
from dotwords.conversation.option import Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.conversation.view import View
from dotwords.errors import UserError
from dotwords.school.lessons.courses import find_ours
from dotwords.school.students.student import Student
from dotwords.school.wording import signs_in_print

_TICKED = Kind(
    "SIGNS", partial(signs.parse_signs, with_letters=True, style="stored"), field="ticks"
)


def offer_signs(view: View, student: Student, teach_next: Sequence[str]) -> list[Parts]:
    settings, given = student.settings(), {"name": student.name}
    known = settings.repertoire.known
    named = signs_in_print([it for it in signs.contractions() if it in known]) or "none"
    told = [
        f"Letters: {', '.join(settings.letters)}." if settings.letters else "",
        f"Contractions: {'all' if settings.known is None else named}.",
        f"Teach next: {', '.join(teach_next)}." if teach_next else "",
    ]
    ticks = sorted(signs.table().values(), key=lambda it: signs.CLASSES.index(it.classes[0]))
    choices = [
        Alternative(it.letters, it.letters, _name_class(it.classes[0]), it.cells) for it in ticks
    ]
    ticked = "\n".join(it.value for it in choices if it.value in known)
    chart = Form(_tick, "ticked", given, {"ticked": ticked}, {"ticked": choices}, is_edit=True)
    learning = Form(
        keeping.change, "teaching", given, {"teaching": ", ".join(settings.teaching)}, is_edit=True
    )
    course = Form(keeping.change, "course", given)
    return [
        Note(tuple(filter(None, told))),
        view.offer_form(learning, "Save the signs being learned"),
        view.offer_form(_make_place_form(student), "Save the place"),
        view.offer_form(chart, "Save the chart", "Chart of signs to tick", is_folded=True),
        view.offer_form(course, "Use that course", "A course from a file", is_folded=True),
    ]


def _name_class(name: str) -> str:
    return f"{name}{' sign' if '-' in name else ''}s".capitalize()


def _make_place_form(student: Student) -> Form:
    course = student.course or find_ours("nls")
    assert course
    known = student.settings().repertoire.known
    steps: dict[str, list[str]] = {}
    for place, taught in course.steps:
        steps.setdefault(place, []).extend(taught)
    choices = [Alternative("", "not at one place")] + [
        Alternative(
            f"{course.name} {place}",
            f"{course.name} {place}: {', '.join(taught[:6])}{', and more' if taught[6:] else ''}",
        )
        for place, taught in steps.items()
    ]
    is_at = (
        it
        for it in steps
        if known == {*course.list_up_to(it), *known.intersection(signs.alphabet())}
    )
    now = next((f"{course.name} {it}" for it in is_at), "")
    return Form(
        _go_to_place,
        "place",
        {"name": student.name},
        {"place": now},
        {"place": choices},
        is_edit=True,
    )


@activity(
    Option(
        "",
        kind=keeping.KNOWS.kind,
        key="place",
        label="Place in the course",
        hint="Just the signs up to there are then known.",
        needs_answer=True,
    )
)
async def _go_to_place(person: Person, values: Values) -> None:
    student = find_taught(person, values.name)
    asked = Values(course=None, knows=values.place)
    course = settle_course(student.course, asked)
    letters = student.settings().letters or ()
    if any(len(it) == 1 for it in asked.knows):  # The course teaches the letters too.
        letters = ()
    await _know(
        person,
        student,
        (*letters, *asked.knows),
        None if student.course or not course else course.name,
    )


@activity(Option("", kind=_TICKED, default=(), key="ticked", label="Signs known"))
async def _tick(person: Person, values: Values) -> None:
    if not any(len(it) == 1 for it in values.ticked):
        raise UserError("Tick at least one letter.")
    await _know(person, find_taught(person, values.name), values.ticked)


async def _know(
    person: Person, student: Student, tiles: Sequence[str], course: str | None = None
) -> None:
    """States her signs afresh. One that she has now learned is no longer being taught."""
    settings = student.settings()
    learned = set(tiles) - settings.repertoire.known
    teaching = tuple(it for it in settings.teaching if it not in learned)
    await keeping.change.run_with(
        person,
        name=student.name,
        knows=tuple(tiles),
        teaching=None if teaching == settings.teaching else teaching,
        course=course,
    )
