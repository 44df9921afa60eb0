"""The view of one student: her goals, homework, signs and work."""

from functools import partial

from dotwords.activities.common.teaching import find_taught
from dotwords.activities.desk.paper import offer_paper, preview
from dotwords.activities.desk.sending import show_links
from dotwords.activities.desk.signs import offer_signs
from dotwords.activities.teacher import carrying, describing, observe, report
from dotwords.activities.teacher import student as keeping
from dotwords.announce.sections import Alternative, Drawing, Note, Parts, Row, Rows
from dotwords.conversation.activity import start
from dotwords.conversation.forms import Form
from dotwords.conversation.person import Back, Person
from dotwords.conversation.view import View, work_at
from dotwords.errors import plain
from dotwords.school.lessons import shelf
from dotwords.school.progress.report import Report, make_report, read_subject
from dotwords.school.progress.standing import Standing
from dotwords.school.reports import attention, chart, diary, sentences
from dotwords.school.students import homework, roll
from dotwords.school.students.student import Student

_ROWS_AT_FIRST = 20


async def open_student(person: Person, student: Student) -> None:
    await work_at(person, _Record(student).fill)


class _Record:
    def __init__(self, student: Student) -> None:
        self._home = student.home  # Her name can be changed here.
        self._rows = _ROWS_AT_FIRST

    def fill(self, view: View) -> None:
        person = view.person
        student = next(
            (it for it in roll.read(person.root).students if it.home == self._home), None
        )
        if student is None:
            raise Back
        made, settings = make_report(*read_subject(student, None, None)), student.saved_settings
        view.title, view.staged["place"] = student.name, f"desk {student.name}"
        view.summary = f"Knows {describing.count_signs(settings)}." if settings else ""
        buttons = [view.offer("Back to the caseload", view.close)]
        for change in student.card.changes[-1:]:
            undo = partial(start, person, "student undo", name=student.name)
            buttons.append(view.offer(f"Undo {change.what}", undo, "Undo"))
        view.add("", Note(tuple(made.faults), tuple(buttons), is_urgent=bool(made.faults)))
        if settings:
            for number, standing in enumerate(made.standings, 1):
                _add_goal(view, student.name, number, standing)
            adding = Form(keeping.change, "goal", {"name": student.name})
            view.add("New goal", view.offer_form(adding, "Add the goal"), is_narrow=True)
            view.add("Homework", *_offer_homework(view, student), is_narrow=True)
            view.add("Signs", *offer_signs(view, student, made.teach_next), is_narrow=True)
        view.add("Work", *self._list_work(view, student, made))
        view.add("Reports and paper", *_offer_reports(view, student), is_narrow=True)
        view.add("Details", *_offer_details(view, student), is_narrow=True)

    def _list_work(self, view: View, student: Student, made: Report) -> list[Parts | None]:
        async def show_more() -> None:
            self._rows *= 5

        work = diary.list_work(student, made)
        rows = tuple(map(Row, work[: self._rows]))
        seen = Form(observe.observe, "skill signs of right date", {"name": student.name})
        return [
            Rows("Work, newest first", ("Date", "What", "Result"), rows)
            if rows
            else Note(("None yet.",)),
            Note(buttons=(view.offer("Show older work", show_more),))
            if work[self._rows :]
            else None,
            view.offer_form(
                seen,
                "Record the work on paper",
                "Record signs read or written on paper",
                is_folded=True,
            ),
        ]


def _add_goal(view: View, name: str, number: int, standing: Standing) -> None:
    told = [sentences.tell_goal(number, standing.goal), " ".join(sentences.tell_progress(standing))]
    told += [sentences.tell_what_counts(standing.goal)] if standing.goal.is_measured else []
    given, labels = {"name": name, "goal": number}, {"value": f"Score for goal {number}"}
    scoring = Form(observe.observe, "value date", given, labels=labels)
    dropping = partial(keeping.change.run_with, view.person, name=name, drop_goal=number)
    # Its words are in the button's name, so that the next goal's is not taken for the same.
    drop, worded = f"Drop goal {number}", plain(standing.goal.text or standing.goal.activity, 60)
    charts = chart.list_charts(number, standing)
    view.add(
        f"Goal {number}",
        Note(tuple(filter(None, told)), heading=sentences.tell_verdict(standing)),
        *(Drawing("".join(it.draw().iter_chunks()), it.caption) for it in charts),
        view.offer_form(scoring, f"Save the score for goal {number}"),
        Note(buttons=(view.offer(drop, dropping, f"{drop}: {worded}"),)),
        is_narrow=True,
    )


def _offer_homework(view: View, student: Student) -> list[Parts]:
    async def send(*_: object) -> None:
        await show_links(person, [find_taught(person, student.name)])

    person, given = view.person, {"name": student.name}
    told = attention.tell_homework(student, homework.find_standings(student))
    buttons = [view.offer("Show the link", send)]
    if told:
        clear = partial(carrying.assign.run_with, person, **given, clear=True)
        buttons.append(view.offer("Take the homework away", clear))
    lessons = [Alternative(it.lesson.name, it.lesson.name) for it in shelf.read(person.root).kept]
    choices = {"lesson": [Alternative("", "no lesson"), *lessons]}
    setting = Form(carrying.assign, "lesson test", given, {}, choices)
    return [
        Note(tuple(told) or ("None is set.",), tuple(buttons)),
        view.offer_form(setting, "Set the homework", then=send),
    ]


def _offer_reports(view: View, student: Student) -> list[Parts]:
    form = Form(preview(report.report), "first last", {"name": student.name})
    buttons: dict[str, dict[str, object]] = {
        "Full report": {"format": "html"},
        "Progress note": {"only": "note", "out": "note.txt"},
        "Spreadsheet": {"format": "csv"},
    }
    return [view.offer_form(form, buttons), *offer_paper(view, [student])]


def _offer_details(view: View, student: Student) -> list[Parts]:
    person, settings, given = view.person, student.saved_settings, {"name": student.name}
    if settings:
        way = next(it for it, mode in keeping.WAYS_TO_READ.items() if mode == settings.mode)
        typed = {"new_name": student.name, "reads": way, "width": str(settings.cells)}
        form = Form(keeping.change, "new_name reads width set", given, typed, is_edit=True)
    else:
        form = Form(keeping.change, "reads knows", given)
    buttons = (
        view.offer("Export the whole record", partial(start, person, "student export", **given)),
        view.offer(f"Delete {student.name}", partial(start, person, "student delete", **given)),
    )
    return [view.offer_form(form, "Save the details"), Note(buttons=buttons)]
