"""The view of homework that is ready to send: a link and a QR code for each student."""

from collections.abc import Sequence
from functools import partial

from dotwords.activities.common.linking import NO_SITE, SITE, TOO_LONG, WHO_CAN_READ, find_site
from dotwords.activities.desk.paper import preview
from dotwords.activities.teacher import carrying, export
from dotwords.announce.sections import Note, Parts, Sending
from dotwords.conversation.activity import activity
from dotwords.conversation.forms import Form
from dotwords.conversation.option import Values
from dotwords.conversation.person import Person
from dotwords.conversation.view import View, work_at
from dotwords.paper.qr_code import draw_code
from dotwords.school.carrying.packing import link_homework
from dotwords.school.students import homework
from dotwords.school.students.student import Student, read_student


@activity(SITE)
async def _keep_site(person: Person, values: Values) -> None:
    person.tell(f"Links now begin with {find_site(person, values.site)}")


async def show_links(person: Person, students: Sequence[Student]) -> None:
    await work_at(person, partial(_fill, students))


def _fill(students: Sequence[Student], view: View) -> None:
    site = find_site(view.person)
    view.title = "Homework to send"
    view.summary = WHO_CAN_READ
    parts: list[Parts] = [Note(() if site else (NO_SITE,), (view.offer("Back", view.close),))]
    if not view.person.console.site:
        parts.append(
            view.offer_form(Form(_keep_site, "site", typed={"site": site}), "Use that address")
        )
    view.add("", *parts)
    for student in students:
        _add_student(view, read_student(student.home), site)


def _add_student(view: View, student: Student, site: str) -> None:
    person, name = view.person, student.name
    link, due = link_homework(person.root, student, site), homework.list_due(student)
    told = [f"To do: {', '.join(it.lesson for it in due)}." if due else "Nothing is set."]
    told += filter(
        None, [carrying.tell_if_no_display(student) if due else "", "" if link else TOO_LONG]
    )
    as_file = partial(carrying.assign.start, person, name=name, lesson=[], out=".")
    buttons = [view.offer("Save as a file", as_file, f"Save as a file for {name}")]
    for assigned in [it for it in due if it.text][-1:]:
        given = {"what": [assigned.lesson], "student": name, "format": "html"}
        sheet = partial(preview(export.lesson).run_with, person, **given)
        buttons.append(view.offer("Print sheet", sheet, f"Print sheet for {name}"))
    code = draw_code(str(link), f"QR code of {name}'s homework") if link and site else ""
    view.add(
        name,
        Note(tuple(told)),
        Sending(f"{name}'s homework", str(link), code) if link else None,
        Note(buttons=tuple(buttons)),
        is_narrow=True,
    )
