"""`dotwords host`: opens a table for other terminals and for browsers."""

import time
from contextlib import closing, suppress
from pathlib import Path
from types import ModuleType
from typing import cast

from dotwords.announce.announcement import say
from dotwords.cli import lock, logic, options
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.cli.hosting import keep_table
from dotwords.errors import UserError
from dotwords.games.lock.rules import MAX_PLAYERS
from dotwords.games.moves import LEVELS
from dotwords.host.catalogue import TITLES
from dotwords.host.room import Sit
from dotwords.host.runner import seat_computer
from dotwords.host.table import Table
from dotwords.net import addresses, codes
from dotwords.net import terms as stored
from dotwords.net.door import clean_name
from dotwords.net.protocol import DEFAULT_PORT
from dotwords.net.terms import Terms
from dotwords.records import encode
from dotwords.store.files import Damaged
from dotwords.store.gamelog import Header
from dotwords.store.saved import saved_games

_GAMES: dict[str, ModuleType] = {"lock": lock, "logic": logic}
_LOGIC_SEATS = 2
_SAME_SITTING_SECONDS = 12 * 3600


def add_arguments(parser: options.Parser) -> None:
    # The games share some flags, and --players has another meaning here.
    def group(title: str) -> options.Parser:
        return cast(options.Parser, parser.add_argument_group(title, conflict_handler="resolve"))

    parser.add_argument(
        "game", nargs="?", choices=_GAMES, type=str.lower, help="with none, lock for one player"
    )
    for name, game in reversed(_GAMES.items()):
        game.add_arguments(group(TITLES[name]))
    add = group("the table").add_argument
    people, port = options.within(int, 1, MAX_PLAYERS), options.within(int, 0, 65535)
    add("--players", type=people, metavar="N", help="how many people play; 2 unless told")
    add("--name", help="take a seat yourself, under this name")
    add("--lan", action="store_true", help="let other devices on this network join")
    add("--port", type=port, metavar="P", help=f"{DEFAULT_PORT} unless told; 0 is any free one")
    add("--code", metavar="WORDS", help="the code for joining; three new words unless told")
    add("--chat", action="store_true", help="let players send each other text")
    add("--lesson", metavar="NAME", help="play Lock Letters with this lesson's words")


async def run(app: App, args: options.Args) -> None:
    args.players = args.players or (2 if args.game else 1)
    args.game = args.game or "lock"
    _refuse_stray_flags(args)
    seats = args.players + args.bots if args.game == "lock" else _LOGIC_SEATS
    if args.players > seats or seats > MAX_PLAYERS:
        most = MAX_PLAYERS if args.game == "lock" else _LOGIC_SEATS
        raise UserError(f"That game has at most {most} seats, computer players included.")
    await settle_in(app)
    if args.lesson:
        from dotwords.cli.lesson import header_for

        header = header_for(app, args.lesson, args, seats)
    else:
        header = _GAMES[args.game].header_from(app, args, seats)
    await serve(app, header, args)


async def from_menu(app: App) -> None:
    dialog = app.dialog
    name = list(_GAMES)[await dialog.choose("Host which game?", [TITLES[n] for n in _GAMES])]
    most = MAX_PLAYERS if name == "lock" else _LOGIC_SEATS
    players = await dialog.ask_number(f"How many people will play, 1 to {most}?", 1, most)
    args = options.defaults(add_arguments)
    vars(args).update(vars(await _GAMES[name].ask_options(app)), game=name, players=players)
    if name == "lock" and (spare := most - players):
        args.bots = await dialog.ask_number(f"How many computer players, 0 to {spare}?", 0, spare)
    if args.bots or (name == "logic" and players == 1):
        args.level = LEVELS[await dialog.choose("How good?", LEVELS, default=0)]
    if await dialog.confirm("Will you play at this keyboard?"):
        args.name = await dialog.ask("What is your name?", lambda typed: clean_name(typed.text))
    args.lan = await dialog.confirm("May other devices on this network join?")
    await run(app, args)


async def serve(app: App, header: Header, args: options.Args) -> None:
    """Hosts a new game, unless one that the same command began today was cut short."""
    command = encode(sorted(item for item in vars(args).items() if item[0] != "rest")).decode()
    if interrupted := _interrupted(app, command):
        app.dialog.tell(
            say("Carrying on. For a new game, type quit and start again.", "Carrying on.")
        )
        await _carry_on(app, *interrupted, or_any_port=not args.port)
        return
    terms = Terms(
        stored.FORMAT,
        port=DEFAULT_PORT if args.port is None else args.port,
        code=codes.new_code() if args.code is None else codes.chosen_code(args.code),
        lan=args.lan,
        fits_box=args.game == "lock" and not (args.box or args.rack or args.lesson),
        chat=args.chat,
        level=args.level,
        host_name="" if args.name is None else clean_name(args.name),
        student=app.student,
        lone=args.players == 1,
        command=command,
    )
    with addresses.listen(terms.port, lan=terms.lan, or_any=args.port is None) as listener:
        # A table is never kept in a student's folder: guests' moves are not that student's record.
        table = app.new_table(header, args.seed, app.root)
        if terms.host_name:
            table.play(Sit(0, terms.host_name))
        for seat in range(args.players, header.seats):
            seat_computer(table, seat, terms.level)
        await keep_table(app, table, terms, listener)


async def resume(app: App, path: Path) -> None:
    try:
        terms = stored.load(path)
    except Damaged as error:
        app.dialog.tell(f"{error} So the table has a new code, and everyone joins by name.")
        terms = Terms(stored.FORMAT, DEFAULT_PORT, codes.new_code())
    await _carry_on(app, Table.resume(path), terms, or_any_port=True)


async def _carry_on(app: App, table: Table, terms: Terms, *, or_any_port: bool) -> None:
    with (
        closing(table),
        addresses.listen(terms.port, lan=terms.lan, or_any=or_any_port) as listener,
    ):
        await keep_table(app, table, terms, listener)


def _interrupted(app: App, command: str) -> tuple[Table, Terms] | None:
    for saved in saved_games(app.root.games):
        if saved.scores is None and stored.was_hosted(saved.path):
            with suppress(UserError, OSError):  # Its host may still be running.
                terms = stored.load(saved.path)
                is_recent = time.time() - saved.path.stat().st_mtime < _SAME_SITTING_SECONDS
                if terms.command == command and is_recent:
                    return Table.resume(saved.path), terms
    return None


def _refuse_stray_flags(args: options.Args) -> None:
    """One parser holds the flags of both games."""
    flags = {name: set(vars(options.defaults(game.add_arguments))) for name, game in _GAMES.items()}
    flags["lock"] |= {"lesson", "players"}
    stray, what = set().union(*flags.values()) - flags[args.game], TITLES[args.game]
    if args.lesson and args.game == "lock":
        stray, what = stray | {"box", "rack", "friendly", "strict"}, "a lesson"
    unset = options.defaults(add_arguments)
    for name in sorted(stray):
        if getattr(args, name) != getattr(unset, name):
            raise UserError(f"--{name.replace('_', '-')} is not an option of {what}.")
