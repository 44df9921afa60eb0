"""Runs a hosted table: its server, and the referee's own terminal."""

import asyncio
import socket

from dotwords.announce.announcement import Announcement, lines, say
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.cli.join import leaving_when_told
from dotwords.errors import UserError
from dotwords.host.table import Table
from dotwords.net import addresses
from dotwords.net.hostlink import HostLink
from dotwords.net.party import Party
from dotwords.net.server import Server
from dotwords.net.sockets import serving
from dotwords.net.terms import Terms
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.terminal.console import Leave, is_interactive
from dotwords.terminal.conversation import converse
from dotwords.terminal.piped import PipedConsole

_ADDRESSES_READ_OUT = 3


async def keep_table(app: App, table: Table, terms: Terms, listener: socket.socket) -> None:
    terms = replace(terms, port=listener.getsockname()[1])
    invitation = _invitation(terms)

    def new_table(header: Header) -> Table:
        next_header = _next_round(app, header) if header.lesson else header
        made = app.new_table(next_header, table.rng.getrandbits(32), app.root)
        if cause := app.dialog.take_waiting():  # It names the host's files.
            party.host.tell(cause)
        return made

    if table.game.name == "lock":
        from dotwords.games.lock.builder import warm_up

        warm_up("common")  # Or everyone would wait while the first hint loads it.
    party = Party(table, terms, app.settings, new_table, invitation)
    party.host.session.is_piped = not is_interactive()
    # The party ends first, so that its goodbyes go out before the connections close.
    async with serving(listener, Server(party).attend), party:
        link = HostLink(party, lines([invitation, app.dialog.take_waiting()]))
        console = app.console if is_interactive() else _Unattended(app, party)
        closing = asyncio.create_task(_close_when_finished(party))
        try:
            with leaving_when_told():
                await converse(console, link, app.change_settings)
        finally:
            closing.cancel()


def _next_round(app: App, header: Header) -> Header:
    from dotwords.cli.lesson import header_for

    minutes = header.seconds and header.seconds / 60
    args = options.Args(proper_ueb=bool(header.setup.get("proper_ueb")), minutes=minutes)
    try:
        return header_for(app, header.lesson, args, header.seats)
    except UserError:  # It names the host's files, so no guest is told.
        return header
    finally:
        app.dialog.take_waiting()


async def _close_when_finished(party: Party) -> None:
    await party.finished()
    party.host.dismiss(say("Everyone has left, so the table is closed.", "Table closed."))


def _invitation(terms: Terms) -> Announcement:
    found = addresses.lan_addresses()[:_ADDRESSES_READ_OUT] if terms.lan else []
    first, *others = (f"http://{ip}:{terms.port}" for ip in found or [addresses.LOOPBACK])
    if not terms.lan:
        reach = say("Open to this computer only; --lan lets others in.", "This computer only.")
    elif found:
        reach = say("Open to this network, not encrypted.", "Open to network.")
    else:
        reach = say("Open to the network, but this computer is on none.", "No network.")
    return lines(
        [
            say("Address: {first}", first=first),
            *(say("Or: {other}", other=other) for other in others),
            say("Code: {code}", code=terms.code),
            reach,
        ]
    )


class _Unattended(PipedConsole):
    """A host that a script started goes on serving when its input ends."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app.settings)
        self._party = party

    async def read(self) -> str:
        try:
            return await super().read()
        except Leave:
            if self._party.terms.lone and self._party.terms.host_name:
                raise  # Nobody else can join, so it is an ordinary game.
        self._party.note_host_left()
        return await asyncio.Future()
