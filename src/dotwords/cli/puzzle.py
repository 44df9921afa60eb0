"""`dotwords puzzle`: the last phase of Words, Letters, & Logic, alone."""

from random import Random

from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.cli.logic import add_size, ask_size, play_at_once
from dotwords.cli.playing import seat_players
from dotwords.games.logic import puzzlefile
from dotwords.games.logic.game import GAME
from dotwords.games.logic.generator import generate
from dotwords.games.logic.grid import Puzzle
from dotwords.games.logic.state import Setup
from dotwords.games.moves import LEVELS
from dotwords.host.table import new_header
from dotwords.records import replace
from dotwords.store.textfile import label, read_text

_LARGEST_SEED_DRAWN = 9999  # Short enough to tell a classmate.


def add_arguments(parser: options.Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a puzzle; without it, a new one")
    add_size(parser)
    options.add_level(parser, "how hard a new puzzle is")
    options.add_seed(parser)


async def run(app: App, args: options.Args) -> None:
    setup = Setup.for_puzzle(_puzzle_from(args))
    await settle_in(app)
    table = app.new_table(new_header(GAME, setup, 1))
    seat_players(app, table, args.level)
    await play_at_once(app, table)


async def from_menu(app: App) -> None:
    args = options.defaults(add_arguments)
    kind = await app.dialog.choose("Which puzzle?", (*LEVELS, "from a file"), default=0)
    if kind == len(LEVELS):
        args.file = await app.dialog.ask_file("Which puzzle file?")
    else:
        args.level, args.size = LEVELS[kind], await ask_size(app)
    await run(app, args)


def _puzzle_from(args: options.Args) -> Puzzle:
    if args.file is not None:
        return puzzlefile.parse(read_text(args.file), label(args.file))
    seed = Random().randint(1, _LARGEST_SEED_DRAWN) if args.seed is None else args.seed
    title = f"{args.level.capitalize()} puzzle {seed}"
    return replace(generate(args.size, args.level, seed), title=title)
