"""`dotwords tutorial`: a short, untimed game with a guide. It is not saved."""

from importlib import import_module
from random import Random

from dotwords.announce.announcement import say
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.cli.playing import play, seat_players
from dotwords.games.protocol import Command
from dotwords.games.tutorial import Guide
from dotwords.host.catalogue import TITLES, game_named
from dotwords.host.session import Session
from dotwords.host.table import Table, new_header

_SKIP = Command(("skip",), "skip", "The tutorial's next step.", lambda *_: say("Skipped."), "game")


def add_arguments(parser: options.Parser) -> None:
    parser.add_argument("game", nargs="?", choices=list(TITLES), type=str.lower)


async def run(app: App, args: options.Args) -> None:
    await settle_in(app)
    await (_teach(app, args.game) if args.game else from_menu(app))


async def from_menu(app: App) -> None:
    index = await app.dialog.choose("Which game?", ("Lock Letters", "Logic"), default=0)
    await _teach(app, list(TITLES)[index])


async def _teach(app: App, name: str) -> None:
    script = import_module(f"dotwords.games.{name}.tutorial")
    table = Table(new_header(game_named(name), script.SETUP, 1), rng=Random(0))
    seat_players(app, table, "easy")

    def prepare(session: Session) -> None:
        guide = Guide(script.STEPS, session.seat.view, lambda: table.scores is not None)
        session.remark = guide.remark
        session.is_practice = True
        session.extra_commands = (_SKIP,)

    await play(app, table, prepare)
