"""All that `dotwords lesson` does, by question instead of by flag."""

from collections.abc import Callable
from functools import partial

from dotwords.announce.announcement import say
from dotwords.cli import delivery, lesson_play, options, teaching
from dotwords.cli import lesson as command
from dotwords.cli.app import App
from dotwords.cli.dialog import Action
from dotwords.errors import UserError
from dotwords.games.lock.rules import MAX_PLAYERS
from dotwords.school import columns, lessons, wordlist
from dotwords.school.entries import WordList
from dotwords.school.lessons import Kept
from dotwords.store.textfile import MAX_BYTES, decode_text
from dotwords.words import ueb

_END_OF_LIST = "all done"  # Two words, so that it is never one of the list's own.
_PASTED = "The list"
_ANYONE = "no student"


async def menu(app: App) -> None:
    def entries() -> list[tuple[str, Action]]:
        actions = {"play": _play, "new": _new, "show": _show, "host for a class": _host}
        actions |= {"share": _share, "import": _import}
        if _own(app):
            actions["delete"] = _delete
        return [(name, partial(action, app)) for name, action in actions.items()]

    if app.student:
        await _play(app)  # The rest is for teachers.
        return
    for fault in lessons.shelf(app.root).faults:
        app.dialog.tell(fault)
    await app.dialog.menu("Lessons, or back.", entries)


async def ask_lesson(app: App) -> Kept:
    """The teacher's own come first, and the starter course is one choice among them."""
    own: list[tuple[str, Kept | None]] = [(kept.lesson.name, kept) for kept in _own(app)]
    if chosen := await teaching.ask_among(app, "Which lesson?", [*own, ("starter course", None)]):
        return chosen
    course = [kept for kept in lessons.shelf(app.root).kept if kept.is_starter]
    # The menu numbers them as the course does, so their names need no number.
    topics = [(kept.lesson.name.split(maxsplit=2)[-1], kept) for kept in course]
    return await teaching.ask_among(app, "Which starter lesson?", topics)


def _own(app: App) -> list[Kept]:
    return [kept for kept in lessons.shelf(app.root).kept if not kept.is_starter]


async def _play(app: App) -> None:
    lesson = (await ask_lesson(app)).lesson
    student = await teaching.ask_student(app, "Who plays?", _ANYONE)
    args = await _ask_options(app)
    with teaching.acting_as(app, student):
        await lesson_play.play(app, lesson, args)


async def _host(app: App) -> None:
    from dotwords.cli import host

    args = options.defaults(host.add_arguments)
    args.game, args.lesson = "lock", (await ask_lesson(app)).lesson.name
    args.players = await app.dialog.ask_number("How many will play?", 1, MAX_PLAYERS)
    vars(args).update(vars(await _ask_options(app)))
    args.lan = await app.dialog.confirm("May other devices on this network join?")
    await host.run(app, args)


async def _ask_options(app: App) -> options.Args:
    args = options.defaults(lesson_play.add_arguments)
    ways = ("next round", "proper UEB", "other options")
    asked = say("How? Enter for the next round.", "How?")
    way = await app.dialog.choose(asked, ways, default=0)
    args.proper_ueb = way == 1
    if way == 2:
        args.round = await app.dialog.ask_number("Which round? 0 for the next.", 0, 10_000)
        args.minutes = await app.dialog.ask_number("Minutes? 0 for no clock.", 0, 600) or None
        args.proper_ueb = await app.dialog.confirm("Proper UEB?")
    return args


async def _new(app: App) -> None:
    dialog = app.dialog
    name = await dialog.ask("The lesson's name?", lambda it: lessons.free_name(app.root, it.text))
    found = await _ask_words(app)
    student = await teaching.ask_student(app, "For whom?", _ANYONE)
    teaches = await teaching.ask_signs(
        app, "Which new signs does it teach? Enter for none.", with_letters=False
    )
    command.new(app, name, found, student, teaches or ())


async def _ask_words(app: App) -> WordList:
    """A slip in a file's name does not lose the answers already given."""
    while True:
        read: Callable[..., WordList]
        try:
            if await app.dialog.choose("Where are the words?", ("in a file", "paste or type")):
                read = partial(wordlist.parse, await _pasted(app), _PASTED)
            else:
                read = partial(wordlist.read, await app.dialog.ask_file("Which file?"))
            return await _with_choices(app, read)
        except UserError as error:
            app.dialog.tell(str(error))


async def _with_choices(app: App, read: Callable[..., WordList]) -> WordList:
    while True:
        try:
            return read()
        except columns.Ambiguous as doubt:
            choices = [(about.partition(", ")[2], value) for value, about in doubt.choices.items()]
            choices += [("all of them", columns.ALL)] * (doubt.option == "column")
            value = await teaching.ask_among(app, f"Which {doubt.option} has the words?", choices)
            read = partial(read, **{doubt.option: value})


async def _pasted(app: App) -> str:
    """Straight from the console: back, help, set and quit may all be on a spelling list."""
    app.dialog.tell(f"Paste or type the words. Then, on a new line, type {_END_OF_LIST}.")
    app.dialog.flush()
    typed = [""]
    # A paste with no last line end leaves its last word before what is typed next.
    while not typed[-1].lower().endswith(_END_OF_LIST):
        typed.append(ueb.read(await app.console.read()).rstrip(" "))
    data = "\n".join(typed)[: -len(_END_OF_LIST)].encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise UserError(f"{_PASTED} is too large: the limit is {MAX_BYTES // 10**6} MB.")
    return decode_text(data, _PASTED)


async def _show(app: App) -> None:
    lesson = (await ask_lesson(app)).lesson
    command.show(app, lesson, await teaching.ask_student(app, "For whom?", _ANYONE))


async def _share(app: App) -> None:
    command.share(app, (await ask_lesson(app)).lesson, await delivery.ask_out(app))


async def _import(app: App) -> None:
    source = await app.dialog.ask_file("Which lesson file?")
    command.keep(app, source, await app.dialog.ask_text("Under what name? Enter for its own.", ""))


async def _delete(app: App) -> None:
    kept = await teaching.ask_among(app, "Delete which?", [(k.lesson.name, k) for k in _own(app)])
    if await app.dialog.confirm(f"Delete {kept.lesson.name}?"):
        command.delete(app, kept)
