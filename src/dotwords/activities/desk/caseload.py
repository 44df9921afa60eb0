"""The desk's first view: every student, and the jobs that are done for them all."""

from datetime import date
from functools import partial

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.identity import become
from dotwords.activities.desk import lesson as lessons
from dotwords.activities.desk.paper import offer_paper, preview
from dotwords.activities.desk.student import open_student
from dotwords.activities.teacher import carrying, lesson_menu, report, student
from dotwords.activities.tools import backup
from dotwords.announce.announcement import count
from dotwords.announce.sections import Note, Row, Rows
from dotwords.conversation.activity import activity, entries_for, start
from dotwords.conversation.forms import Form, check_pasted
from dotwords.conversation.option import FILE, Kind, Option, Values
from dotwords.conversation.person import OPEN_LINK, Person
from dotwords.conversation.view import View, work_at
from dotwords.errors import UserError, blaming
from dotwords.school.carrying.backing_up import tell_if_lacking
from dotwords.school.lessons import shelf
from dotwords.school.reports.attention import Glance, glance_at
from dotwords.school.students import homework, roll
from dotwords.school.students.student import Student
from dotwords.store.links import find_links
from dotwords.store.notes import note, read_notes

_COLUMNS = ("Student", "Attention", "Learning", "Homework", "Goals", "Last worked")
_BY_QUESTIONS = {"Students": "student", "Lessons": "lesson", "Report": "report", "Paper": "export"}
_LESSONS_SHOWN = 8


@activity(Option("name", "a student, to begin with her", Kind("NAME"), ""), is_about_student=True)
async def desk(person: Person, values: Values) -> None:
    before = person.name
    if before:
        become(person, "")
    try:
        await settle_in(person, is_playing=False)
        if values.name:
            with person.answering_refusals():
                await open_student(person, roll.find(person.root, values.name))
        await work_at(person, _Caseload(person).fill)
    finally:
        if before and before in (it.name for it in roll.read(person.root).everyone):
            person.flush()
            become(person, before)


class _Caseload:
    def __init__(self, person: Person) -> None:
        self._person = person
        self._glances: dict[object, tuple[object, Glance]] = {}
        self._shows_all_lessons = False

    def fill(self, view: View) -> None:
        person = self._person
        present = roll.read(person.root)
        glances = sorted(map(self._glance_at, present.students), key=lambda it: it.urgency)
        urgent = sum(bool(it.reasons) for it in glances)
        if (lacking := tell_if_lacking(person.root)) and person.console.download:
            lacking += " A browser may delete what it stores: Safari does after a week unused."
        view.title, view.staged["place"] = "Teacher's desk", "desk"
        view.summary = f"{count(len(glances), 'student')}."
        view.summary += f" {urgent} to attend to." if urgent else ""
        view.shortcuts = [
            *entries_for(person, _BY_QUESTIONS),
            (OPEN_LINK, lambda: take_in.start(person, pasted=person.pasted_link)),
        ]
        faults = (*present.faults, *present.notes)
        rows = tuple(self._make_row(view, it) for it in glances)
        backing_up = partial(start, person, "backup")
        view.add(
            "Caseload",
            Note(faults, is_urgent=True) if faults else None,
            Rows("Your students", _COLUMNS, rows)
            if rows
            else Note(("Add your first student below.",)),
            Note((lacking,), (view.offer("Make a backup now", backing_up),), is_urgent=True)
            if lacking
            else None,
        )
        adding = Form(student.add, "name knows way teaching")
        view.add("Add a student", view.offer_form(adding, "Add the student"), is_narrow=True)
        view.add("New lesson", lessons.offer_new(view, present.students), is_narrow=True)
        taking = view.offer_form(Form(take_in, "pasted file"), "Take in the work")
        view.add("Take in work", taking, is_narrow=True)
        self._add_reports(view, has_students=bool(glances))
        self._add_lessons(view)
        view.add("Paper", *offer_paper(view, present.students), is_narrow=True)
        view.add(
            "Backups",
            Note(buttons=(view.offer("Make a backup", backing_up),)),
            view.offer_form(
                Form(backup.restore, "file"),
                "Restore the backup",
                "Restore a backup",
                is_folded=True,
            ),
            is_narrow=True,
        )
        view.add("", Note(buttons=(view.offer("Back to the menu", view.close),)))

    def _glance_at(self, student: Student) -> Glance:
        """Reads her logs only if something of hers has changed, since a year's take a while."""
        today, is_old = date.today(), homework.has_old_lesson(self._person.root, student)
        state = student, homework.measure_work(student.home), today, is_old
        if self._glances.get(student.home, (None,))[0] != state:
            self._glances[student.home] = state, glance_at(student, today, has_old_lesson=is_old)
        return self._glances[student.home][1]

    def _make_row(self, view: View, it: Glance) -> Row:
        # Orca gives no heading for the cell after a row's own, so that one must explain itself.
        name, reasons = it.student.name, "\n".join(it.reasons) or "No attention needed"
        opens = view.offer(name, partial(open_student, self._person, it.student))
        cells = (name, reasons, it.learning, it.homework, it.goals, it.last_worked)
        return Row(cells, opens, is_urgent=bool(it.reasons))

    def _add_reports(self, view: View, *, has_students: bool) -> None:
        if not has_students:
            return
        began = read_notes(self._person.root).term_began
        form = Form(
            preview(_report_on_term),
            "first last",
            {"all": True},
            {"first": began},
            labels={"first": "The term began on"},
        )
        buttons: dict[str, dict[str, object]] = {
            "Progress notes for everyone": {"only": "note", "out": "notes.txt"},
            "Caseload report": {"format": "html"},
            "Caseload spreadsheet": {"format": "csv"},
        }
        view.add("This term's reports", view.offer_form(form, buttons), is_narrow=True)

    def _add_lessons(self, view: View) -> None:
        async def show_all() -> None:
            self._shows_all_lessons = True

        person, on_shelf = self._person, shelf.read(self._person.root)
        own = [it.lesson for it in on_shelf.kept if not it.is_starter]
        shown = (
            [it.lesson for it in on_shelf.kept] if self._shows_all_lessons else own[:_LESSONS_SHOWN]
        )
        rows = tuple(
            Row(
                (
                    it.name,
                    ", ".join(it.in_print(it.words[:8])) + (", and more" if it.words[8:] else ""),
                ),
                view.offer(it.name, partial(lessons.open_lesson, person, it), f"Lesson {it.name}"),
            )
            for it in shown
        )
        more = "Show every lesson, ours too"
        importing = Form(lesson_menu.take_in, "file name")
        view.add(
            "Lessons",
            Note(on_shelf.faults, is_urgent=True) if on_shelf.faults else None,
            Rows("Your lessons, newest first", ("Lesson", "Words"), rows) if rows else None,
            None if self._shows_all_lessons else Note(buttons=(view.offer(more, show_all),)),
            view.offer_form(
                importing, "Keep the lesson file", "A colleague's lesson file", is_folded=True
            ),
            is_narrow=True,
        )


@activity(
    Option(
        "",
        kind=Kind("TEXT", check_pasted, field="lines"),
        key="pasted",
        label="Paste one link, or several",
    ),
    Option("", kind=FILE, key="file", label="Or choose a student's file"),
)
async def take_in(person: Person, values: Values) -> None:
    if not values.file and not find_links(values.pasted or ""):
        why = (
            "There is no Dotwords link in that."
            if values.pasted
            else "Paste a link, or choose a file."
        )
        raise UserError(why, field="pasted")
    for field in ("pasted", "file"):
        if given := getattr(values, field):
            with blaming(field):
                await carrying.take_in.start(person, file=given)


@activity(*report.report.options)
async def _report_on_term(person: Person, values: Values) -> None:
    await report.report.run(person, values)
    with person.answering_refusals():
        note(person.root, term_began=values.first or "")
