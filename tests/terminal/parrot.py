"""A game that only repeats, so that a test decides exactly what the console is given.

`parrot.py SETTINGS_JSON`. SIGUSR1 brings news, and SIGUSR2 urgent news.
"""

import asyncio
import json
import signal
import sys
from contextlib import closing, suppress

from dotwords.announce.announcement import say, text
from dotwords.announce.listener import InView
from dotwords.announce.output import Panel
from dotwords.announce.request import parse
from dotwords.announce.spans import Grid, Rack
from dotwords.conversation import preferences
from dotwords.conversation.console import Leave
from dotwords.conversation.person import Person, Place
from dotwords.conversation.thinker import Thinker
from dotwords.records import replace
from dotwords.store.home import default_home
from dotwords.store.settings import Settings
from dotwords.terminal.console import Terminal

PANEL = Panel(Grid((("st", "r"), ("", "a"), ("", "i"), ("", "n"))))


class Parrot(Place):
    cursor = None

    def in_view(self):
        return InView(PANEL, self.cursor)

    def answer(self, person, line):
        if line.startswith("set "):
            settings, told = preferences.change(person.settings, parse(line).rest())
            person.change_settings(settings)
            return told
        self.cursor = {"explore": (2, 2), "stop": None}.get(line, self.cursor)
        special = {
            "": person.listener.again(),
            "hide": replace(say("Hid."), clears=True),
            "rack": say("{rack}", rack=Rack(("a", "b", "st"))),
            "win": say("You win.").sounding("win"),
        }
        return special.get(line) or text(f"Got {line}")


async def main():
    with closing(Terminal()) as terminal:
        person, loop = Person(terminal, default_home(), Thinker()), asyncio.get_running_loop()
        person.use_settings(Settings(**{"contracted": False, **json.loads(sys.argv[1])}))
        loop.add_signal_handler(signal.SIGUSR1, person.notify, say("Flash.").sounding("news"))
        loop.add_signal_handler(signal.SIGUSR2, person.notify, replace(say("Halt."), urgent=True))
        person.tell("Hi.")
        person.flush()
        with suppress(Leave, asyncio.CancelledError), person.visiting(parrot := Parrot()):
            while True:
                person.tell(parrot.answer(person, await person.read()))
        person.tell("Bye.")
        person.flush(leaves=True)


if __name__ == "__main__":
    asyncio.run(main())
