"""All that `dotwords student` does, by question instead of by flag."""

from functools import partial
from typing import Any

from dotwords.announce import preferences
from dotwords.announce.request import Request
from dotwords.cli import delivery, options, teaching
from dotwords.cli import student as command
from dotwords.cli.app import App
from dotwords.cli.dialog import Action, Back
from dotwords.errors import UserError
from dotwords.school import goals, students, transfer
from dotwords.school.students import Student
from dotwords.store import settings as stored

_WAYS_TO_READ = (
    "speech, with a screen reader",
    "braille display",
    "both speech and braille",
    "voice of the game",
    "screen, large print",
)


async def menu(app: App) -> None:
    def entries() -> list[tuple[str, Action]]:
        present = students.roll(app.root).students
        each = [(student.name, partial(_about, app, student)) for student in present]
        return [("add", partial(_add, app)), ("import", partial(_import, app)), *each]

    roll = students.roll(app.root)
    for sentence in (*roll.faults, *roll.notes):
        app.dialog.tell(sentence)
    await app.dialog.menu("Students, or back.", entries)


async def _add(app: App) -> None:
    name = await _ask_name(app)
    knows = await teaching.ask_signs(app, "Which signs do they know? Enter for all.")
    taught = await teaching.ask_signs(app, "Which are they learning? Enter for none.")
    details = await _ask_reading(app)
    command.add(app, _args(name=name, knows=knows, teaching=taught, **details))


async def _import(app: App) -> None:
    source = await app.dialog.ask_file("Which student file?")
    name = await app.dialog.ask_text("Under what name? Enter for their own.", "")
    app.dialog.tell(command.describe(transfer.unpack(app.root, source, name)))


async def _about(app: App, student: Student) -> None:
    try:
        app.dialog.tell(command.describe(student))
    except UserError as error:  # A student with damaged settings can still be deleted.
        app.dialog.tell(str(error))
    actions = ("change", "export", "delete")
    while (action := actions[await app.dialog.choose("Choose, or back.", actions)]) != "delete":
        try:
            if action == "export":
                command.export(app, student, await delivery.ask_out(app))
            else:
                student = await _change(app, student)
        except Back:
            pass
    if await app.dialog.confirm(command.deletion_question(student)):
        command.delete(app, student)


async def _change(app: App, student: Student) -> Student:
    dialog = app.dialog
    fields = {
        "signs just learned": "learned",
        "teaching now": "teaching",
        "known signs": "knows",
        "new goal": "goal",
        **({"drop a goal": "drop_goal"} if student.goals else {}),
        "how they read": "reads",
        "another setting": "set",
        "name": "new_name",
    }
    field = await teaching.ask_among(app, "Change what?", list(fields.items()))
    changes: dict[str, Any] = {}
    if field == "reads":
        changes = await _ask_reading(app)
    elif field == "new_name":
        changes[field] = await _ask_name(app, student)
    elif field == "goal":
        asked = f"Which goal? For example: {goals.EXAMPLE}."
        changes[field] = [await dialog.ask(asked, lambda typed: goals.parse_goal(typed.text))]
    elif field == "drop_goal":
        changes[field] = await dialog.ask_number("Which goal's number?", 1, len(student.goals))
    elif field == "set":
        asked = "Which setting, and its value? For example: locator on."
        changes[field] = [await dialog.ask(asked, partial(_setting, student))]
    elif (chosen := await teaching.ask_signs(app, "Which signs?")) is None:
        raise Back
    else:
        changes[field] = chosen
    command.change(app, student, _args(**changes))
    return students.find(app.root, changes.get("new_name", student.name))


def _setting(student: Student, request: Request) -> str:
    if not request.words:
        raise UserError(f"The settings are: {', '.join(preferences.SETTINGS)}.")
    preferences.change(student.settings(), request)  # It refuses now, while they can retype.
    return request.text


async def _ask_name(app: App, owner: Student | None = None) -> str:
    return await app.dialog.ask(
        "The student's name?", lambda typed: students.free_name(app.root, typed.text, owner)
    )


async def _ask_reading(app: App) -> dict[str, Any]:
    mode = stored.MODES[await app.dialog.choose("How do they read?", _WAYS_TO_READ)]
    if mode not in ("braille", "both"):
        return {"reads": mode}
    question = "How many cells has their display?"
    width = await app.dialog.ask_number(question, stored.MIN_CELLS, stored.MAX_CELLS)
    return {"reads": mode, "width": width}


def _args(**given: object) -> options.Args:
    return options.Args(**vars(options.defaults(command.add_changes)) | given)
