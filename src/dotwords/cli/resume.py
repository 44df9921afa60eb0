"""`dotwords resume`: carries on an unfinished game."""

from pathlib import Path

from dotwords.cli import options, saved
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.cli.playing import play, seat_players
from dotwords.host.table import Table
from dotwords.net import terms

add_arguments = saved.add_arguments


async def run(app: App, args: options.Args) -> None:
    if args.list or args.json:
        saved.list_games(app, args.json, finished=False)
        return
    path = saved.find(app, args.game, finished=False)
    await settle_in(app)
    await carry_on(app, path)


async def from_menu(app: App) -> None:
    await carry_on(app, await saved.choose(app, finished=False))


async def carry_on(app: App, path: Path) -> None:
    """Each kind of game is loaded only if it is the one."""
    if terms.was_hosted(path):
        from dotwords.cli import host

        await host.resume(app, path)
        return
    table = Table.resume(path)
    seat_players(app, table, "easy")
    if table.header.lesson:
        from dotwords.cli import lesson_play

        await lesson_play.carry_on(app, table)
    elif table.game.name == "lock":
        from dotwords.cli import lock

        await lock.play_on(app, table)
    else:
        await play(app, table)
