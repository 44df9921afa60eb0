"""`dotwords` alone: the first-run questions, then a short numbered menu."""

from functools import partial
from importlib import import_module

from dotwords.announce import preferences
from dotwords.announce.announcement import say
from dotwords.announce.request import Request
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.cli.dialog import Action, Back
from dotwords.cli.first_run import ask_settings, settle_in
from dotwords.host.catalogue import TITLES
from dotwords.store.saved import saved_games
from dotwords.terminal.console import Leave

Entries = list[tuple[str, Action]]

_SUBMENUS = {
    "Together": {"Join a table": "join", "Host a table": "host"},
    "Learn": {"Tutorial": "tutorial", "Lessons": "lesson", "Drill": "drill"},
    "Teacher": {"Students": "student", "Lessons": "lesson", "Report": "report", "Paper": "export"},
    "More": {
        "Settings": "menu",
        "Doctor": "doctor",
        "Resume": "resume",
        "Replay": "replay",
        "Tiles": "tiles",
        "Braille a word": "braille",
        "Score a board": "score",
        "Build a board": "build",
        "Solve a puzzle": "solve",
    },
}


async def run(app: App, _: options.Args) -> None:
    if await settle_in(app):
        await _offer_tutorial(app)
    await app.dialog.menu("Menu.", partial(_entries, app))
    app.dialog.tell("Goodbye.")


async def from_menu(app: App) -> None:
    """The settings."""
    ways = ("How I read", "Change one")
    if await app.dialog.choose("Settings.", ways) == 0:
        await ask_settings(app)
        return
    while True:
        listed = preferences.change(app.settings, Request(()))[1]
        asked = say("Type a setting and its value, or back. Enter lists them.", "Setting, or back?")
        changed, told = await app.dialog.ask(
            asked.with_detail(listed), lambda request: preferences.change(app.settings, request)
        )
        app.change_settings(changed)
        app.dialog.tell(told)


def _entries(app: App) -> Entries:
    entries: Entries = []
    unfinished = (saved for saved in saved_games(app.home.games) if saved.scores is None)
    if latest := next((saved for saved in unfinished if saved.header), None):
        title = TITLES.get(latest.header.game, "") if latest.header else ""
        entries.append((f"Resume {title}", partial(_call, "resume", "carry_on", app, latest.path)))
    entries += _commands(app, {"Lock Letters": "lock", "Logic match": "logic", "Puzzle": "puzzle"})
    for title, commands in _SUBMENUS.items():
        entries.append((title, partial(_submenu, app, title, commands)))
    if (app.root.path / "students").is_dir():
        entries.append(("Change player", partial(_change_player, app)))
    return [*entries, ("Quit", partial(_quit, app))]


def _commands(app: App, commands: dict[str, str]) -> Entries:
    return [(label, partial(_call, name, "from_menu", app)) for label, name in commands.items()]


async def _call(module: str, function: str, *arguments: object) -> None:
    """A command's module is loaded only when it is chosen."""
    await getattr(import_module(f"dotwords.cli.{module}"), function)(*arguments)


async def _submenu(app: App, title: str, commands: dict[str, str]) -> None:
    entries = _commands(app, commands)
    index = await app.dialog.choose(f"{title}.", [*commands, "Back"])
    if index < len(entries):
        await entries[index][1]()


async def _offer_tutorial(app: App) -> None:
    try:
        if await app.dialog.confirm(say("Try a three-minute tutorial?", "Tutorial?")):
            await _call("tutorial", "from_menu", app)
    except Back:
        pass


async def _change_player(app: App) -> None:
    from dotwords.school import students

    present = students.roll(app.root)
    for fault in present.faults:
        app.dialog.tell(fault)
    names = [student.name for student in present.students]
    index = await app.dialog.choose("Who is playing?", [*names, "Not a student"])
    app.become(names[index] if index < len(names) else "")
    await settle_in(app)


async def _quit(app: App) -> None:
    app.dialog.tell("Goodbye.")
    raise Leave
