"""The first-run questions, then a short numbered menu of all that this person may do."""

from collections.abc import Container, Mapping
from contextlib import suppress
from datetime import date
from functools import partial

from dotwords.activities.common.first_run import ask_settings, is_looking, settle_in
from dotwords.activities.common.identity import become, find_player, is_childs_copy
from dotwords.announce.announcement import say
from dotwords.announce.output import Rank
from dotwords.announce.request import Request, parse
from dotwords.announce.stage import Button
from dotwords.conversation import preferences
from dotwords.conversation.activity import activity, entries_for, start
from dotwords.conversation.console import Leave
from dotwords.conversation.option import Values
from dotwords.conversation.person import OPEN_LINK, Action, Back, Person
from dotwords.conversation.question import Label
from dotwords.errors import UserError
from dotwords.store.saved import saved_games
from dotwords.table.engine.catalogue import find_title

_DONE = "Homework, done"
_GAMES = {"Lock Letters": "lock", "Logic match": "logic", "Puzzle": "puzzle"}
_ALSO_CALLED = {
    "crossword": "lock",
    "play a game": "quick",
    "lets play": "quick",
    "start": "quick",
    "how to play": "tutorial",
    "how do i play": "tutorial",
    "teach me": "tutorial",
    "teach me how to play": "tutorial",
    "same as last time": "quick",
    "words letters and logic": "logic",
    "im new": "tutorial",
    "practice": "drill",
    "practise": "drill",
    "voice": "settings",
    "spelling": "drill",
    "continue": "resume",
    "carry on": "resume",
    "old game": "resume",
    "saved game": "resume",
    "last game": "resume",
    "todays game": "daily",
    "streak": "records",
    "records": "records",
    "scores": "records",
    "high scores": "records",
    "best score": "records",
    "real tiles": "scorekeeper",
    "keep score": "scorekeeper",
    "my tiles": "collection",
    "high contrast": "colours",
    "colours": "colours",
    "colors": "colours",
}
_ONLY_OPENING = (
    *("lock", "logic", "puzzle", "daily", "tutorial", "drill", "lesson learn", "settings"),
    *("colours", "records", "student", "lesson", "report", "export", "define", "braille", "desk"),
    *("scorekeeper", "collection"),
)
_SUBMENUS = {
    "Together": {
        "Join a table": "join",
        "Host a table": "host",
        "Host a class": "class",
        "Scorekeeper": "scorekeeper",
        "Challenge a friend": "challenge",
    },
    "Learn": {
        "Tutorial": "tutorial",
        "Lessons": "lesson learn",
        "Drill": "drill",
        "Open homework": "homework open",
        "Journey": "journey",
        "Collection": "collection",
    },
    "Teacher": {
        "Students": "student",
        "Lessons": "lesson",
        "Report": "report",
        "Paper": "export",
        "Desk": "desk",
    },
    "More": {
        "Settings": "settings",
        "Doctor": "doctor",
        "Resume": "resume",
        "Replay": "replay",
        "Tiles": "tiles",
        "Braille a word": "braille",
        "Score a board": "score",
        "Build a board": "build",
        "Solve a puzzle": "solve",
        "Backup": "backup",
        "Restore a backup": "restore",
        "Define a word": "define",
        OPEN_LINK: "link",
    },
}


@activity()
async def menu(person: Person, _: Values) -> None:
    await find_player(person)
    if await settle_in(person) and not is_looking(person):
        with suppress(Back):
            if await person.confirm(
                say("Try a three-minute tutorial?", "Tutorial?"), is_offer=True
            ):
                await start(person, "tutorial")
    await person.menu(
        lambda: f"Menu. {person.name}." if person.name and person.rights.owns_computer else "Menu.",
        partial(_list_entries, person),
        is_top=True,
        shortcuts=_list_shortcuts(person),
        leads=partial(_list_leads, person),
    )
    person.tell("Goodbye.")


@activity()
async def settings(person: Person, _: Values) -> None:
    if await person.choose("Settings.", ("How I read", "Change one")) == 0:
        await ask_settings(person)
        return
    while True:
        listed = preferences.change(person.settings, Request(()))[1]
        asked = say("Type a setting and its value, or back. Enter lists them.", "Setting, or back?")
        changed, told = await person.ask(
            asked.with_detail(listed), lambda request: preferences.change(person.settings, request)
        )
        person.change_settings(changed)
        person.tell(told)


@activity()
async def colours(person: Person, _: Values) -> None:
    names = {
        "the device's own": "auto",
        "light": "light",
        "dark": "dark",
        "yellow on black": "yellow",
    }
    chosen = await person.pick("Colours.", list(names.items()))
    changed, told = preferences.change(person.settings, parse(f"colours {chosen}"))
    person.change_settings(changed)
    person.tell(told)


def _list_entries(person: Person) -> list[tuple[str, Action]]:
    """Whatever comes and goes is last, so that no number moves. Only homework goes first."""
    person.on_start("menu")
    homework = _label_homework(person)
    entries = entries_for(
        person, ({homework: "homework"} if homework else {}) | _GAMES, _ONLY_OPENING
    )
    for title, names in _SUBMENUS.items():
        if inside := _list_inside(person, names):
            opens: Action = partial(_open_submenu, person, title, inside)
            if person.console.is_page:  # There the desk does all that a teacher's menu does.
                opens = dict(inside).get("Desk", opens)
            entries.append((Label(title, only_opens=True), opens))
    entries += entries_for(person, {"Quick game": "quick", "Daily game": "daily"}, _ONLY_OPENING)
    if "resume" in person.rights.activities:
        entries.append(_offer_resume(person))
    if person.console.download is None:  # A page with no host is simply closed.
        entries.append(("Quit", partial(_quit, person)))
    entries += entries_for(
        person, {"Hand in": "homework hand-in"} if homework else {}, _ONLY_OPENING
    )
    if is_childs_copy(person):
        entries += entries_for(person, {} if homework else {"Hand in": "homework hand-in"})
        entries.append((f"I am not {person.name}", partial(_change_player, person)))
    leading = {
        homework,
        *(["Hand in"] if homework == _DONE else []),
        *(label for label, _ in person.invitations),
    }
    return [(_rank(label, leading), action) for label, action in (*entries, *person.invitations)]


def _rank(label: str, leading: Container[str]) -> Label:
    """Says where a page shows an entry: first, among the games, or apart."""
    is_first = label in leading or label.startswith("Resume ")
    rank: Rank = "lead" if is_first else "" if label in (*_GAMES, "Learn") else "apart"
    return Label(label, only_opens=isinstance(label, Label) and label.only_opens, rank=rank)


def _list_leads(person: Person) -> tuple[Button, ...]:
    """Returns what most players come for, as short cuts on a page."""
    if not person.console.is_page:
        return ()
    from dotwords.table.party import dailies

    results = dailies.list_results(saved_games(person.home.games))
    days = dailies.count_streak(person.home.games).now if results else 0
    streak = f"Daily streak: {days}" if days else "New every day"

    def describe(game: str) -> str:
        return f"Played. {streak}" if (game, date.today().isoformat()) in results else streak

    return (
        Button(say("Play"), "play a game", "Like your last game, or a small crossword"),
        Button(say("Today's puzzle"), "todays puzzle", describe("logic")),
        Button(say("Today's rack"), "todays rack", describe("lock")),
        Button(say("Journey"), "journey", "Earn a new tile"),
        Button(say("How to play"), "how to play", "Three minutes"),
    )


def _list_inside(person: Person, names: Mapping[str, str]) -> list[tuple[str, Action]]:
    is_child = is_childs_copy(person)
    entries = (
        [] if is_child and "report" in names.values() else entries_for(person, names, _ONLY_OPENING)
    )
    if "settings" in names.values() and person.rights.owns_computer:
        entries.append(("Change player", partial(_change_player, person)))
        remove = partial(start, person, "student delete", name=person.name)
        as_file = partial(start, person, "homework hand-in", out=".")
        hers = [("Remove me from this device", remove), ("Save my work as a file", as_file)]
        entries += hers if is_child else []
    return entries


def _list_shortcuts(person: Person) -> list[tuple[str, Action]]:
    """What may be named at the first menu, though it is listed further in."""
    inner = (entry for names in _SUBMENUS.values() for entry in _list_inside(person, names))
    dailies = {
        "Daily puzzle": "puzzle",
        "Daily lock": "lock",
        "todays puzzle": "puzzle",
        "todays rack": "lock",
    }
    return [
        *{label: action for label, action in reversed(list(inner)) if label != "Resume"}.items(),
        *((label, partial(start, person, "daily", game=game)) for label, game in dailies.items()),
        *entries_for(person, _ALSO_CALLED, _ONLY_OPENING),
    ]


def _offer_resume(person: Person) -> tuple[str, Action]:
    for saved in saved_games(person.home.games):
        if saved.header and saved.scores is None:
            return f"Resume {find_title(saved.header)}", partial(
                start, person, "resume", game=saved.path
            )
    return "Resume", partial(start, person, "resume")


def _label_homework(person: Person) -> str:
    """Returns the first entry of her menu, or "" if she has no homework."""
    if not person.name:
        return ""
    from dotwords.school.students.homework import list_due
    from dotwords.school.students.student import read_student

    with suppress(UserError):
        if (student := read_student(person.home)).homework:
            due = list_due(student)
            if not due:
                return _DONE
            return f"Homework, {f'{len(due)} lessons' if due[1:] else due[0].lesson}"
    return ""


async def _open_submenu(person: Person, title: str, entries: list[tuple[str, Action]]) -> None:
    with person.staging(offers=()):
        chosen = await person.pick(f"{title}.", [*entries, ("Back", None)])
    if chosen:
        await chosen()


async def _change_player(person: Person) -> None:
    from dotwords.school.students import roll

    present = roll.read(person.root)
    for fault in present.faults:
        person.tell(fault)
    names = [(student.name, student.name) for student in present.everyone]
    become(person, await person.pick("Who is playing?", [*names, ("someone else", "")]))
    person.has_said_who = True
    await settle_in(person)


async def _quit(person: Person) -> None:
    person.tell("Goodbye.")
    raise Leave
