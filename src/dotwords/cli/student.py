"""`dotwords student`: each student's signs, goals and settings."""

from functools import partial
from typing import get_args

from dotwords.announce import preferences
from dotwords.announce.announcement import Announcement, Refused, count, join, lines, say
from dotwords.announce.request import parse
from dotwords.announce.spans import Letters
from dotwords.braille import signs
from dotwords.cli import delivery, options, teaching
from dotwords.cli.app import App
from dotwords.errors import UserError
from dotwords.records import replace, to_plain
from dotwords.school import goals, students, transfer
from dotwords.school.report_text import goal_in_words, signs_in_words
from dotwords.school.students import Student
from dotwords.store import settings as stored
from dotwords.store.settings import Settings

IS_FOR_TEACHERS = True
_SIGNS = teaching.flag_type(partial(signs.parse_signs, with_letters=True))


def add_arguments(parser: options.Parser) -> None:
    part = teaching.parts(parser)
    add_details(part("add", "add a student", "NAME"))
    options.add_json(part("list", "name every student"))
    options.add_json(part("show", "tell a student's signs, goals and settings", "NAME"))
    add_changes(part("change", "change a student", "NAME"))
    delivery.add_out(part("export", "put a whole student in one file", "NAME"))
    importing = part("import", "add a student from such a file", "FILE")
    importing.add_argument("--name", dest="new_name", default="", help="another name for them")
    part("delete", "delete a student, with their games and drills", "NAME")


def add_details(parser: options.Parser) -> None:
    goal = teaching.flag_type(goals.parse_goal)
    cells = options.within(int, stored.MIN_CELLS, stored.MAX_CELLS)
    # These take the place of the shared flags, which would be the teacher's own.
    add = parser.add_argument_group("the student", conflict_handler="resolve").add_argument
    add("--knows", type=_SIGNS, metavar="SIGNS", help=teaching.SIGNS_HELP)
    add("--teaching", type=_SIGNS, metavar="SIGNS", help="signs to deal and drill more often")
    add("--goal", type=goal, action="append", default=[], help=f"such as: {goals.EXAMPLE}")
    add("--mode", dest="reads", choices=stored.MODES, type=str.lower, help="how they read")
    add("--cells", dest="width", type=cells, metavar="N", help="their braille display's width")
    displays = get_args(stored.Display)
    add("--display", dest="route", choices=displays, type=str.lower, help="the way to it")
    add("--set", action="append", default=[], metavar="SETTING", help='such as "locator on"')
    options.add_json(parser)


def add_changes(parser: options.Parser) -> None:
    add_details(parser)
    add = parser.add_argument
    add("--learned", type=_SIGNS, metavar="SIGNS", help="add these to the signs they know")
    add("--drop-goal", type=options.within(int, 1, goals.MAX_GOALS), metavar="N", help="by number")
    add("--name", dest="new_name", help="a new name")


async def run(app: App, args: options.Args) -> None:
    match args.part:
        case None:
            await from_menu(app)
        case "add":
            add(app, args)
        case "list":
            tell_all(app, args.json)
        case "show":
            _tell(app, students.find(app.root, args.name), args.json)
        case "change":
            change(app, students.find(app.root, args.name), args)
        case "export":
            export(app, students.find(app.root, args.name), args.out)
        case "import":
            _tell(app, transfer.unpack(app.root, args.name, args.new_name), False, "Added ")
        case "delete":
            student = students.find(app.root, args.name, to_delete=True)
            if await teaching.may_delete(app, deletion_question(student), args.name, student.name):
                delete(app, student)
            else:
                app.dialog.tell("Not deleted.")


async def from_menu(app: App) -> None:
    from dotwords.cli.student_menu import menu

    await menu(app)


def add(app: App, args: options.Args) -> None:
    settings, _ = _with_details(Settings(), args)
    student = students.add(app.root, args.name, settings, _goals((), args))
    _tell(app, student, args.json, "Added ")


def change(app: App, student: Student, args: options.Args) -> None:
    unset = vars(options.defaults(add_changes))
    if all(getattr(args, name) == unset[name] for name in unset.keys() - {"json"}):
        raise UserError("Say what to change, such as --knows, --learned, --teaching or --goal.")
    restated = args.reads is not None and args.knows is not None
    settings, told = _with_details(student.settings(restated=restated), args)
    if args.learned:
        settings = preferences.having_learned(settings, args.learned)
    kept = list(student.goals)
    if args.drop_goal and args.drop_goal > len(kept):
        raise UserError(f"{student.name} has {count(len(kept), 'goal')}; student show lists them.")
    if args.drop_goal:
        del kept[args.drop_goal - 1]
    typed = student.name if args.new_name is None else args.new_name
    name = students.free_name(app.root, typed, student)
    changed = replace(student, name=name, goals=_goals(tuple(kept), args))
    stored.save(changed.home.settings, settings)
    students.save(changed)
    if app.home == student.home:
        app.become(changed.name)
    if args.json:
        _tell(app, changed, True)
    else:
        app.dialog.tell(join([say("{name}:", name=name), *_changes(changed, args), *told]))


def tell_all(app: App, as_json: bool) -> None:
    present = students.roll(app.root)
    for student in present.students:
        try:
            if as_json:
                _tell(app, student, True)
            else:
                app.dialog.tell(f"{student.name}, {_how_many(student.settings())}.")
        except UserError as error:
            app.dialog.tell(str(error))
    if not present.students and not present.faults and not as_json:
        app.dialog.tell("No students yet.")
    for sentence in (*present.faults, *present.notes):
        app.dialog.tell(sentence)


def describe(student: Student) -> Announcement:
    settings = student.settings()
    taught = _teaching(settings) if settings.teaching else None
    head = say("{name}. {reads}", name=student.name, reads=_reading(settings))
    return lines([head, _knows(settings), taught, *_each_goal(student)])


def export(app: App, student: Student, out: str | None) -> None:
    delivery.deliver(app, transfer.packed(student), out, f"{student.name} student", ".json")


def deletion_question(student: Student) -> str:
    return f"Delete {student.name}, with every game and drill, for good?"


def delete(app: App, student: Student) -> None:
    students.delete(student)
    if app.home == student.home:
        app.become("")
    app.dialog.tell(f"{student.name} is deleted.")


def _tell(app: App, student: Student, as_json: bool, first: str = "") -> None:
    if not as_json:
        app.dialog.tell(join([say(first), describe(student)], ""))
        return
    settings = student.settings()
    known = signs.contractions() if settings.known is None else settings.known
    options.print_json(
        {
            "name": student.name,
            "knows": known,
            "letters": settings.letters or signs.alphabet(),
            "teaching": settings.teaching,
            "mode": settings.mode,
            "cells": settings.cells,
            "goals": to_plain(student.goals),
        }
    )


def _with_details(old: Settings, args: options.Args) -> tuple[Settings, list[Announcement]]:
    settings = replace(
        old if args.knows is None else preferences.knowing(old, args.knows),
        teaching=old.teaching if args.teaching is None else args.teaching,
        mode=args.reads or old.mode,
        cells=args.width or old.cells,
        display=args.route or old.display,
    )
    told = []
    for typed in args.set:
        try:
            settings, answer = preferences.change(settings, parse(typed))
        except Refused as refusal:
            sentence = "".join(map(str, refusal.announcement.full))
            raise UserError(f"--set: {sentence}") from None
        told.append(answer)
    return settings, told


def _goals(kept: tuple[goals.Goal, ...], args: options.Args) -> tuple[goals.Goal, ...]:
    every = tuple(dict.fromkeys((*kept, *args.goal)))
    if len(every) > goals.MAX_GOALS:
        raise UserError(f"That is too many goals: the limit is {goals.MAX_GOALS}.")
    return every


def _changes(student: Student, args: options.Args) -> list[Announcement | None]:
    """Only what was changed is told again."""
    settings = student.settings()
    return [
        say("Display {route}.", route=args.route) if args.route else None,
        say("Renamed.") if args.new_name else None,
        _reading(settings) if args.reads or args.width else None,
        _knows(settings) if args.knows is not None or args.learned else None,
        _teaching(settings) if args.teaching is not None or args.learned else None,
        *((_each_goal(student) or [say("No goals.")]) if args.goal or args.drop_goal else ()),
    ]


def _reading(settings: Settings) -> Announcement:
    width = f", {settings.cells} cells" if settings.uses_cells else ""
    return say("Mode {mode}{width}.", mode=settings.mode, width=width)


def _how_many(settings: Settings) -> str:
    if not settings.letters:
        return "all signs" if settings.known is None else count(len(settings.known), "sign")
    known = signs.contractions() if settings.known is None else settings.known
    return f"{count(len(settings.letters), 'letter')}, {count(len(known), 'contraction')}"


def _knows(settings: Settings) -> Announcement:
    if settings.letters:
        told = [
            say("Knows {n}.", n=_how_many(settings)),
            say("Letters: {letters}.", letters=Letters(settings.letters)),
            signs_in_words(settings.known or ()),
        ]
        return join(told)
    if settings.known is None:
        return say("Knows all signs.")
    if not settings.known:
        return say("Knows the alphabet only.")
    return _some("Knows", settings.known)


def _teaching(settings: Settings) -> Announcement:
    return _some("Learning", settings.teaching) if settings.teaching else say("Learning none.")


def _some(verb: str, tiles: tuple[str, ...]) -> Announcement:
    head = say("{verb} {n}.", verb=verb, n=len(tiles)) if len(tiles) > 1 else say(verb)
    return join([head, signs_in_words(tiles)])


def _each_goal(student: Student) -> list[Announcement]:
    return [goal_in_words(number, goal) for number, goal in enumerate(student.goals, 1)]
