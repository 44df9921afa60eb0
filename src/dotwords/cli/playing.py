"""Sits the player at a table in this process, and plays until they leave."""

from collections.abc import Callable

from dotwords.cli.app import App
from dotwords.games.moves import Level
from dotwords.host.hotseat import HotSeat
from dotwords.host.local import LocalLink
from dotwords.host.room import MAX_NAME, Sit
from dotwords.host.runner import Runner, seat_computer
from dotwords.host.session import Session
from dotwords.host.table import Table
from dotwords.terminal.console import is_interactive

LONE_NAME = "Player"


def seat_players(app: App, table: Table, level: Level) -> None:
    """Of the free seats, the player takes the first and computer players the others."""
    if not table.people:
        table.play(Sit(0, app.student[:MAX_NAME] or LONE_NAME))
    for seat, occupant in enumerate(table.seats):
        if not occupant.name:
            seat_computer(table, seat, level)


async def play(app: App, table: Table, prepare: Callable[[Session], None] | None = None) -> None:
    """`prepare` may give the session remarks or commands. The table is closed afterwards."""
    async with Runner(table) as runner:
        await runner.settled()  # The greeting tells of a computer player's opening move.
        if len(table.people) > 1:
            session: Session = HotSeat(table, app.settings)
        else:
            session = Session(table, table.people[0], app.settings, is_referee=True)
        session.is_piped = not is_interactive()
        if prepare:
            prepare(session)
        await app.converse(LocalLink(session, runner, app.dialog.take_waiting()))
