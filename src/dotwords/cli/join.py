"""`dotwords join`: sits at a table that someone is hosting."""

import asyncio
from contextlib import AbstractContextManager, nullcontext

from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.errors import UserError
from dotwords.net.addresses import parse_address
from dotwords.net.client import RemoteLink
from dotwords.net.protocol import TurnedAway
from dotwords.terminal.console import is_interactive
from dotwords.terminal.lines import when_told_to_end

_QUESTIONS = {"code": "What is the code?", "name": "What is your name?"}


def add_arguments(parser: options.Parser) -> None:
    add = parser.add_argument
    add("address", nargs="?", metavar="HOST:PORT", help="the address that the host gave")
    add("--code", metavar="WORDS", help="the three words that the host gave")
    add("--name", help="your name at the table; the same name takes you back to your seat")


async def run(app: App, args: options.Args) -> None:
    address = None if args.address is None else parse_address(args.address)
    await settle_in(app)
    address = address or await app.dialog.ask(
        "What is the host's address?", lambda typed: parse_address(typed.text)
    )
    given = {"code": args.code, "name": args.name}
    answers = {"code": args.code, "name": args.name or app.student or None}
    while True:
        for what, question in _QUESTIONS.items():
            if answers[what] is None:
                answers[what] = await app.dialog.ask_text(question)
        try:
            link = await RemoteLink.join(
                *address, answers["code"], answers["name"], app.settings, not is_interactive()
            )
            break
        except TurnedAway as refusal:
            if given.get(refusal.reason, "") is not None:  # A flag cannot be asked again.
                raise UserError(str(refusal)) from None
            app.dialog.tell(str(refusal))
            answers[refusal.reason] = None
    async with link:
        with leaving_when_told():
            await app.converse(link)
    if link.failure:
        raise UserError(link.failure)


def leaving_when_told() -> AbstractContextManager[None]:
    """A script's signal must end the program even while it is not waiting for input."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    if task is None or is_interactive():
        return nullcontext()

    def leave() -> None:
        loop.call_soon_threadsafe(task.cancel)

    return when_told_to_end(leave)


async def from_menu(app: App) -> None:
    await run(app, options.defaults(add_arguments))
