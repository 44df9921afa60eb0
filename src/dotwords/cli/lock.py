"""`dotwords lock`: a game of Lock Letters, alone or against computer players."""

from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.request import Request
from dotwords.cli import bests, options
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.cli.playing import play, seat_players
from dotwords.errors import UserError
from dotwords.games.lock import rules
from dotwords.games.lock.box import box_for
from dotwords.games.lock.game import GAME
from dotwords.games.lock.state import Setup
from dotwords.games.lock.tilefile import parse_rack
from dotwords.games.moves import LEVELS
from dotwords.games.protocol import Command
from dotwords.host.session import Session
from dotwords.host.table import Table, new_header
from dotwords.store.gamelog import Header

DEFAULT_MINUTES = 10


def add_arguments(parser: options.Parser) -> None:
    add = parser.add_argument
    add_clock(parser)
    add(
        "--bots",
        type=options.within(int, 0, rules.MAX_PLAYERS - 1),
        default=0,
        metavar="N",
        help="how many computer players",
    )
    options.add_level(parser)
    options.add_box(parser)
    add("--rack", metavar="TILES", help="deal these tiles to every seat")
    add("--friendly", action="store_true", help="deal racks that lock with common words")
    add("--strict", action="store_true", help="let anything go down, and judge at the end")
    add("--proper-ueb", action="store_true", help="a word counts only as UEB writes it")
    options.add_seed(parser)


def add_clock(parser: options.Parser) -> None:
    clock = parser.add_mutually_exclusive_group()
    clock.add_argument(
        "--minutes",
        type=options.within(float, 0.001, 10_000),
        metavar="M",
        help="the length of the game",
    )
    clock.add_argument("--untimed", action="store_true", help="play with no clock")


def header_from(app: App, args: options.Args, seats: int) -> Header:
    setup = Setup(
        box=box_for(args.box, app.settings),
        rack=() if args.rack is None else parse_rack(args.rack, "--rack"),
        strict=args.strict,
        proper_ueb=args.proper_ueb,
        friendly=args.friendly,
    )
    if not setup.rack and sum(setup.box.values()) < 2 * seats:
        raise UserError(f"That box is too small: each of {seats} players needs two tiles.")
    seconds = None if args.untimed else 60 * (args.minutes or DEFAULT_MINUTES)
    return new_header(GAME, setup, seats, seconds)


async def run(app: App, args: options.Args) -> None:
    await settle_in(app)
    table = app.new_table(header_from(app, args, 1 + args.bots), args.seed)
    seat_players(app, table, args.level)
    await play_on(app, table)


async def play_on(app: App, table: Table) -> None:
    """Plays this game, and each rematch."""
    while True:
        ending = _Ending(app, table)
        await play(app, table, ending.prepare)
        if not ending.wants_rematch:
            return
        before, seats = table.header, table.seats
        header = new_header(GAME, before.setup, before.seats, before.seconds)
        table = app.new_table(header, table.rng.getrandbits(32))
        seat_players(app, table, seats[-1].level or "easy")


class _Ending:
    """What a game in this process adds to the result: personal bests, and a rematch."""

    def __init__(self, app: App, table: Table) -> None:
        self.wants_rematch = False
        self._folder = app.home.games
        self._table = table
        self._has_remarked = False

    def prepare(self, session: Session) -> None:
        session.remark = self._remark
        session.extra_commands = (
            Command(("rematch",), "rematch", "After the game, another.", self._rematch, "scoring"),
            Command(("records",), "records", "Your best scores.", self._records, "scoring"),
        )

    def _remark(self, _: str | None) -> Announcement | None:
        if self._table.scores is None or self._has_remarked:
            return None
        self._has_remarked = True
        ways_on = say("Type rematch, best or quit.", "rematch, best, quit")
        return join([say("\n"), bests.compare(self._folder, self._table), ways_on])

    def _records(self, *_: object) -> Announcement:
        return bests.list_bests(self._folder)

    def _rematch(self, session: Session, _: Request) -> Announcement:
        if self._table.scores is None:
            raise Refused("Finish this game first: type done.", "Type done first.")
        self.wants_rematch = session.is_leaving = True
        return say("Rematch.")


async def ask_options(app: App) -> options.Args:
    """The game's options, by question instead of by flag."""
    args = options.defaults(add_arguments)
    clock = await app.dialog.choose("How long?", ("no clock", "5 minutes", "10 minutes", "other"))
    args.untimed = clock == 0
    if clock == 3:
        args.minutes = await app.dialog.ask_number("How many minutes?", 1, 600)
    else:
        args.minutes = 5 * clock
    ways = ("usual", "friendly deal", "proper UEB", "strict", "another box")
    way = await app.dialog.choose("Which rules?", ways, default=0)
    args.friendly, args.proper_ueb, args.strict = way == 1, way == 2, way == 3
    if way == 4:
        args.box = await app.dialog.ask_file("Which box: standard, letters, full, or a file?")
    return args


async def from_menu(app: App) -> None:
    bots = await app.dialog.ask_number("How many computer players, 0 to 7?", 0, 7)
    level = LEVELS[await app.dialog.choose("How good?", LEVELS, default=0)] if bots else "easy"
    args = await ask_options(app)
    args.bots, args.level = bots, level
    await run(app, args)
