"""The view of one lesson, before or after it is kept: each word in each child's braille."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from dotwords.activities.common.teaching import find_taught
from dotwords.activities.desk.paper import list_readers, offer_sheet
from dotwords.activities.desk.sending import show_links
from dotwords.activities.desk.trying import try_lesson
from dotwords.activities.teacher import carrying, export, lesson_making
from dotwords.activities.teacher.lesson_changing import MENDS, Mending, apply_mend, tell_who_has
from dotwords.announce.announcement import count
from dotwords.announce.sections import Alternative, Note, Parts, Row, Rows
from dotwords.conversation.activity import Activity, activity, start
from dotwords.conversation.forms import Form, check_pasted
from dotwords.conversation.option import FILE, Kind, Option, Values
from dotwords.conversation.person import Back, Person
from dotwords.conversation.view import View, work_at
from dotwords.errors import UserError, blaming
from dotwords.records import replace
from dotwords.school.lessons import rounds, shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice.word_marking import list_words_in
from dotwords.school.students import homework, roll
from dotwords.school.students.student import Student
from dotwords.school.wording import day_in_words, list_in_words
from dotwords.school.wordlists import wordlist
from dotwords.school.wordlists.entries import Skipped, WordList
from dotwords.store.settings import Settings

_NAME = Option("", kind=Kind("NAME"), default="", key="name", label="Lesson's name")
_STUDENTS = Option(
    "", kind=Kind("NAME", field="ticks"), is_list=True, key="students", label="For whom"
)
_TRYING = (
    Option("", kind=Kind("NAME"), default="", key="student", label="As whom"),
    Option(
        "",
        kind=Kind("WAY"),
        picks={"the way that I read": False, "the way that the child reads": True},
        key="in_her_mode",
        label="Shown in",
    ),
)
_MOST_ROWS = 200


def offer_new(view: View, students: Sequence[Student]) -> Parts:
    shown = "pasted file name students teaches" if students else "pasted file name teaches"
    form = Form(_draft, shown, choices={"students": _list_ticks(students)})
    ours = {"Make a lesson of our words": {"is_ours": True}} if students else {}
    return view.offer_form(form, {"See the new lesson in braille": {}} | ours)


@activity(
    Option(
        "", kind=Kind("TEXT", check_pasted, field="lines"), key="pasted", label="Paste the words"
    ),
    Option("", kind=FILE, key="file", label="Or choose a list file"),
    replace(_NAME, hint="If empty, today's date."),
    _STUDENTS,
    lesson_making.TEACHES,
    Option("", key="is_ours"),
)
async def _draft(person: Person, values: Values) -> None:
    with blaming("students"):
        students = [find_taught(person, it) for it in values.students]
    with blaming("name"):
        name = shelf.free_name(person.root, values.name or _name_by_date(person))
    if values.is_ours:
        if len(students) != 1:
            raise UserError("Tick one student, for our words to fit their signs.", field="students")
        values.teaches, found = lesson_making.choose_our_words(students[0], values.teaches)
    else:
        found = await _read_list(person, values)
    lesson = lesson_making.make_lesson(
        name, found, values.teaches, None if students[1:] else next(iter(students), None)
    )
    work = _Work(person, lesson, students, found.skipped)
    await work_at(person, work.fill)
    if not work.is_kept:
        person.tell("That lesson was not kept.")
        raise Back  # So that what she pasted stays in the form.


async def _read_list(person: Person, values: Values) -> WordList:
    if bool(values.pasted) == bool(values.file):
        raise UserError("Either paste the words, or choose a file.", field="pasted")
    read = (
        partial(wordlist.read, values.file)
        if values.file
        else partial(lesson_making.read_pasted, values.pasted)
    )
    with blaming("file" if values.file else "pasted"):
        return await lesson_making.read_with_choices(person, read)


def _name_by_date(person: Person) -> str:
    return shelf.number_if_taken(person.root, f"Words of {day_in_words(str(date.today()))}")


def _list_ticks(students: Sequence[Student]) -> list[Alternative]:
    return [Alternative(it.name, it.name) for it in students]


async def open_lesson(person: Person, lesson: Lesson) -> None:
    await work_at(person, _Work(person, lesson, is_kept=True).fill)


class _Work:
    """A lesson that is being looked over. Once it is kept, each mend is stored at once."""

    def __init__(
        self,
        person: Person,
        lesson: Lesson,
        students: Sequence[Student] = (),
        skipped: Sequence[Skipped] = (),
        *,
        is_kept: bool = False,
    ) -> None:
        self.is_kept = is_kept
        self._person, self._lesson, self._students, self._skipped = (
            person,
            lesson,
            students,
            skipped,
        )
        self._earlier: list[Lesson] = []

    def fill(self, view: View) -> None:
        person, lesson = self._person, self._lesson
        kept = shelf.named(person.root, lesson.name) if self.is_kept else None
        if self.is_kept and not kept:
            raise Back
        may_mend = not (kept and kept.is_starter)
        view.title, view.staged["is_unsaved"] = lesson.name, bool(self._earlier) and not kept
        view.summary = f"{count(len(lesson.words), 'word')}"
        view.summary += f", and {len(self._skipped)} skipped." if self._skipped else "."
        view.summary += "" if kept else " It is not kept yet."
        present = roll.read(person.root).students
        readers = self._students or (homework.list_holders(person.root, lesson) if kept else ())
        buttons = [view.offer("Back" if kept else "Back, without keeping it", view.close)]
        buttons += [view.offer("Undo the last mend", self._undo)] if self._earlier else []
        if kept and (holders := homework.list_holders(person.root, lesson)):
            buttons.append(view.offer("Show the links", partial(show_links, person, holders)))
        view.add("", Note(buttons=tuple(buttons)))
        skips = tuple(Row((it.text, it.reason)) for it in self._skipped[:_MOST_ROWS])
        adding = Form(Activity(self._mend, MENDS, True), "add sentence")
        view.add(
            "Words",
            self._list_words(view, readers, may_mend=may_mend),
            Note((f"The first {_MOST_ROWS} words are shown.",))
            if lesson.words[_MOST_ROWS:]
            else None,
            Rows("Skipped", ("Text", "Why"), skips) if skips else None,
            view.offer_form(adding, "Add the word", "Add a word", is_folded=True)
            if may_mend
            else None,
        )
        if present or not kept:
            view.add(
                "Set it" if kept else "Keep it", self._offer_setting(view, present), is_narrow=True
            )
        trying = Form(
            Activity(self._try, _TRYING, True),
            "student in_her_mode",
            typed={"student": readers[0].name} if readers else {},
            choices={"student": list_readers(present)},
        )
        view.add("Try it", view.offer_form(trying, "Try it, recording nothing"), is_narrow=True)
        if kept:
            self._add_paper(view, present, may_delete=may_mend)

    def _list_words(self, view: View, readers: Sequence[Student], *, may_mend: bool) -> Rows:
        lesson = replace(self._lesson, words=self._lesson.words[:_MOST_ROWS])
        columns = {it.name: _write_for(lesson, it.settings(), True) for it in readers}
        columns = columns or {"Braille": _write_for(lesson, Settings(), False)}
        doubts = lesson_making.list_doubts(lesson)
        rows = []
        for word, written in zip(lesson.words, lesson.in_print(lesson.words), strict=True):
            cells = [written, *(it[word] for it in columns.values()), lesson.sentence_for(word)]
            cells += [doubts.get(word, "")] if doubts else []
            mending = partial(work_at, self._person, partial(self._fill_mend, written))
            buttons = (view.offer("Mend", mending, f"Mend {written}"),) if may_mend else ()
            rows.append(Row(tuple(cells), None, buttons, word in doubts))
        headings = ("Word", *columns, "Sentence", *(["To check"] if doubts else []))
        return Rows(
            "Each word in braille", (*headings, *(["Change"] if may_mend else [])), tuple(rows)
        )

    def _offer_setting(self, view: View, present: Sequence[Student]) -> Parts:
        async def show_any(chosen: Sequence[Student] | None) -> None:
            if chosen:
                with self._person.staging(is_unsaved=False):
                    await show_links(self._person, chosen)
            view.is_closed = chosen is not None and is_new

        is_new = not self.is_kept
        typed = {"name": self._lesson.name, "students": "\n".join(it.name for it in self._students)}
        shown = f"{'name' if is_new else ''} {'students' if present else ''}"
        options = (_NAME, _STUDENTS, Option("", default="set", key="step"))
        form = Form(
            Activity(self._set, options, True), shown, {}, typed, {"students": _list_ticks(present)}
        )
        buttons: dict[str, dict[str, object]] = (
            {
                "Keep it and set it as homework" if is_new else "Set it as homework": {},
                "See it in their braille": {"step": "look"},
            }
            if present
            else {}
        )
        buttons |= {"Keep it, and set it later": {"step": "keep"}} if is_new else {}
        return view.offer_form(form, buttons, then=show_any)

    async def _set(self, person: Person, values: Values) -> Sequence[Student] | None:
        """Returns the students for whom it was set, or None if it was only looked at."""
        with blaming("students"):
            self._students = [find_taught(person, it) for it in values.students]
            if values.step != "keep" and not self._students:
                raise UserError("Tick at least one student.")
            if values.step == "look":
                person.tell(f"The words are now shown for {list_in_words(values.students)}.")
                return None
            chosen = self._students if values.step == "set" else []
            for student in chosen:
                carrying.require_letters(student, self._lesson)
        if not self.is_kept:
            with blaming("name"):
                self._lesson = shelf.add(
                    person.root, replace(self._lesson, name=values.name)
                ).lesson
            self.is_kept = True
            person.tell(f"Kept {self._lesson.name}.")
        # One who has it still to do keeps her place in it.
        holding = {it.home for it in homework.list_holders(person.root, self._lesson)}
        for student in (it for it in chosen if it.home not in holding):
            homework.assign(person.root, student, [self._lesson], afresh=False)
        return chosen

    def _fill_mend(self, written: str, view: View) -> None:
        view.title = f"Mend {written}"
        typed = {"to": written, "sentence": self._lesson.sentence_for(written.lower())}
        form = Form(
            Activity(self._mend, MENDS, True), "to sentence", {"word": written}, typed, is_edit=True
        )
        buttons: dict[str, dict[str, object]] = {"Save": {}, "Take the word out": {"drop": True}}
        cancel = Note(buttons=(view.offer("Back", view.close),))
        view.add("", view.offer_form(form, buttons, then=view.close), cancel)

    async def _mend(self, _: Person, values: Mending) -> None:
        before = self._lesson
        self._change(*apply_mend(before, values))
        self._earlier.append(before)

    async def _undo(self) -> None:
        self._change(self._earlier[-1], "Took back the last mend.")
        self._earlier.pop()

    def _change(self, lesson: Lesson, told: str) -> None:
        person = self._person
        if self.is_kept:
            shelf.correct(person.root, shelf.own(person.root, lesson.name), lesson)
            told = f"{told} {tell_who_has(person, lesson)}"
        self._lesson = lesson
        person.tell(told)

    async def _try(self, person: Person, values: Values) -> None:
        await try_lesson(person, self._lesson, values.student, in_her_mode=values.in_her_mode)

    def _add_paper(self, view: View, present: Sequence[Student], *, may_delete: bool) -> None:
        person, name = self._person, self._lesson.name
        share = partial(start, person, "lesson share", name=name)
        buttons = [view.offer("Save its file, for a colleague", share)]
        if may_delete:
            buttons.append(
                view.offer("Delete the lesson", partial(start, person, "lesson delete", name=name))
            )
        view.add(
            "Paper and files",
            offer_sheet(view, present, "The crosswords", export.lesson, what=[name]),
            offer_sheet(view, present, "Words and flash cards", export.words, what=[name]),
            Note(buttons=tuple(buttons)),
            is_narrow=True,
        )


def _write_for(lesson: Lesson, settings: Settings, is_student: bool) -> dict[str, str]:
    """Returns each word's cells as this reader is shown them, with its signs in print."""
    usable = lesson.fit_repertoire(settings, is_student).contractions_met
    reader = settings.repertoire.teach(lesson.teaches)
    cells = {
        it: f"Left out: it needs {', '.join(reader.list_letters_lacking(it))}"
        for it in lesson.words
    }
    words = list_words_in(lesson, settings, is_student)
    unknown = rounds.unknown([it.text for it in words if it.text.isalpha()], usable)
    for word in words:
        doubt = (
            "\nSpelled out: its contractions are not known here." if word.text in unknown else ""
        )
        cells[word.text] = f"{word.shown}\n{' '.join(word.tiles)}{doubt}"
    return cells
