"""`dotwords logic`: a match of Words, Letters, & Logic, against the computer or a friend."""

from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.cli.playing import play, seat_players
from dotwords.errors import UserError
from dotwords.games.logic import rules
from dotwords.games.logic.game import GAME
from dotwords.games.logic.grid import SIZES
from dotwords.games.logic.state import Setup
from dotwords.games.moves import LEVELS
from dotwords.host.room import Ready, Sit
from dotwords.host.table import Table, new_header
from dotwords.store.gamelog import Header


def add_arguments(parser: options.Parser) -> None:
    parser.add_argument(
        "--players",
        type=options.within(int, 1, rules.PLAYERS),
        default=1,
        metavar="N",
        help="how many people: 1 plays the computer",
    )
    add_size(parser)
    options.add_level(parser)
    parser.add_argument("--helped", action="store_true", help="refuse mistakes, and give hints")
    options.add_seed(parser)


def add_size(parser: options.Parser) -> None:
    parser.add_argument("--size", type=int, choices=SIZES, default=4, help="squares a side")


def header_from(app: App, args: options.Args, seats: int) -> Header:
    if seats != rules.PLAYERS:
        raise UserError(f"{GAME.title} is for {rules.PLAYERS} players, not {seats}.")
    return new_header(GAME, Setup(args.size, args.helped), seats)


async def run(app: App, args: options.Args) -> None:
    await settle_in(app)
    table = app.new_table(header_from(app, args, rules.PLAYERS), args.seed)
    if args.players == 1:
        seat_players(app, table, args.level)
    else:
        for seat in range(args.players):
            table.play(Sit(seat, f"Player {seat + 1}"))
    await play_at_once(app, table)


async def play_at_once(app: App, table: Table) -> None:
    """With no clock, and nobody to wait for, there is no need for `go`."""
    for seat in table.people:
        table.play(Ready(seat))
    await play(app, table)


async def ask_size(app: App) -> int:
    # Plain numbers would be confused with the numbers of the options.
    question = "Which grid? Enter for small."
    return SIZES[await app.dialog.choose(question, ("small, 4 by 4", "large, 5 by 5"), default=0)]


async def ask_options(app: App) -> options.Args:
    """The game's options, by question instead of by flag."""
    args = options.defaults(add_arguments)
    ways = ("helped", "plain, where a mistake loses")
    args.helped = await app.dialog.choose("Which rules? Enter for helped.", ways, default=0) == 0
    args.size = await ask_size(app)
    return args


async def from_menu(app: App) -> None:
    rivals = (*(f"{level} computer" for level in LEVELS), "a friend at this keyboard")
    rival = await app.dialog.choose("Against whom?", rivals, default=0)
    args = await ask_options(app)
    if rival < len(LEVELS):
        args.level = LEVELS[rival]
    else:
        args.players = rules.PLAYERS
    await run(app, args)
