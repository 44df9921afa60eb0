"""`dotwords replay`: steps through a finished game."""

from dotwords.cli import options, saved
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.host.review import ReviewLink

add_arguments = saved.add_arguments


async def run(app: App, args: options.Args) -> None:
    if args.list or args.json:
        saved.list_games(app, args.json, finished=True)
        return
    path = saved.find(app, args.game, finished=True)
    await settle_in(app)
    await app.converse(ReviewLink(path, app.settings))


async def from_menu(app: App) -> None:
    await app.converse(ReviewLink(await saved.choose(app, finished=True), app.settings))
