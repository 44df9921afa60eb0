"""A game that only repeats, so that a test decides exactly what the console is given.

`parrot.py SETTINGS_JSON`. SIGUSR1 brings news, and SIGUSR2 urgent news.
"""

import asyncio
import json
import signal
import sys
from contextlib import suppress

from dotwords.announce import preferences
from dotwords.announce.announcement import say, text
from dotwords.announce.listener import Listener
from dotwords.announce.output import Panel
from dotwords.announce.request import parse
from dotwords.announce.spans import Grid, Rack
from dotwords.records import replace
from dotwords.store.settings import Settings
from dotwords.terminal.console import Leave, fitted, open_console
from dotwords.terminal.conversation import converse

PANEL = Panel(Grid((("st", "r"), ("", "a"), ("", "i"), ("", "n"))))


class Parrot:
    def __init__(self, settings):
        self.listener = Listener(settings)
        self.cursor = None

    async def open(self, on_news):
        def tell(told):
            on_news(self.listener.tell(told, PANEL, self.cursor))

        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGUSR1, tell, say("Flash.").sounding("news"))
        loop.add_signal_handler(signal.SIGUSR2, tell, replace(say("Halt."), urgent=True))
        return self.listener.answer(say("Hi."))

    async def send(self, line):
        if line.startswith("set "):
            settings, told = preferences.change(self.listener.settings, parse(line).rest())
            self.listener.settings = settings
            return replace(self.listener.answer(told), settings=settings)
        self.cursor = {"explore": (2, 2), "stop": None}.get(line, self.cursor)
        special = {
            "": self.listener.again(),
            "hide": replace(say("Hid."), clears=True),
            "rack": say("{rack}", rack=Rack(("a", "b", "st"))),
            "win": say("You win.").sounding("win"),
        }
        told = special.get(line) or text(f"Got {line}")
        return self.listener.answer(told, PANEL, self.cursor)

    def farewell(self):
        return self.listener.answer(say("Bye."))


if __name__ == "__main__":
    settings = fitted(Settings(**{"contracted": False, **json.loads(sys.argv[1])}))
    console = open_console(settings)
    try:
        with suppress(Leave):
            asyncio.run(converse(console, Parrot(settings), console.configure))
    finally:
        console.close()
