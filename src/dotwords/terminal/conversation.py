"""The command loop: it carries lines to a link, and outputs to a console."""

import asyncio
from collections.abc import Callable

from dotwords.announce.link import Link
from dotwords.announce.output import Output
from dotwords.records import replace
from dotwords.store.settings import Settings
from dotwords.terminal.console import Console, Leave


async def converse(console: Console, link: Link, on_settings: Callable[[Settings], None]) -> None:
    """Returns when an answer or a news item ends the conversation. Raises Leave."""
    ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def show(output: Output) -> None:
        if ended.done():
            return
        if output.settings:
            on_settings(output.settings)
        console.show(output)
        if output.leaves:
            ended.set_result(None)

    async def talk() -> None:
        while not ended.done():
            show(await link.send(await console.read()))

    show(await link.open(show))
    talking = asyncio.create_task(talk())
    try:
        await asyncio.wait([talking, ended], return_when=asyncio.FIRST_COMPLETED)
        if talking.done():
            talking.result()
    except (Leave, asyncio.CancelledError):  # Ctrl+C away from the prompt cancels this task.
        # Urgent, or it would wait behind a braille page that nobody is going to turn.
        show(replace(link.farewell(), kind="urgent"))
        raise Leave from None
    finally:
        ended.cancel()
        talking.cancel()
        await asyncio.wait([talking])
