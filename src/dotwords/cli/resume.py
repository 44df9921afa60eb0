"""`dotwords resume`: carries on an unfinished game."""

from pathlib import Path

from dotwords.cli import options, saved
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.cli.playing import play, seat_players
from dotwords.host.table import Table

add_arguments = saved.add_arguments


async def run(app: App, args: options.Args) -> None:
    if args.list:
        saved.list_games(app, finished=False)
        return
    path = saved.find(app, args.game, finished=False)
    await settle_in(app)
    await carry_on(app, path)


async def from_menu(app: App) -> None:
    await carry_on(app, await saved.choose(app, finished=False))


async def carry_on(app: App, path: Path) -> None:
    table = Table.resume(path)
    seat_players(app, table, "easy")
    if table.game.name == "lock":
        from dotwords.cli.lock import play_on

        await play_on(app, table)
    else:
        await play(app, table)
