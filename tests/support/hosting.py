"""Hosted tables on loopback: in this process for speed, or as real processes."""

import asyncio
import json
import queue
import re
import subprocess
import threading
from contextlib import asynccontextmanager, contextmanager

from websockets.asyncio.client import connect

from dotwords.announce.announcement import say
from dotwords.cli.main import parse_command
from dotwords.net import addresses
from dotwords.net.hosting import make_header, open_party
from dotwords.table.engine import terms
from dotwords.table.engine.room import Sit
from dotwords.table.engine.table import Table
from dotwords.table.party.attending import Attendance
from dotwords.web import protocol

from support.consoles import Desk
from support.running import DOTWORDS

CODE = "red fox hat"
RACK = "a a e e i o d g l n p r s t ch en er ing st th"
PATIENCE = 60


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


class Guest:
    """A bare client, which can also break the protocol."""

    def __init__(self, connection, welcome):
        self.connection, self.welcome = connection, welcome
        self.number = welcome.get("last_line", 0)
        self.frames = list(welcome.get("told", ()))

    @property
    def heard(self):
        return "\n".join(frame["output"]["speech"] for frame in self.frames)

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            self.frames.append(json.loads(await self.connection.recv()))
        return self.frames[-1]

    async def post(self, text, number=None):
        self.number = number or self.number + 1
        await self.connection.send(json.dumps({"do": "line", "number": self.number, "text": text}))

    async def answer(self):
        while (frame := await self.receive())["answers"] != self.number:
            pass
        return frame["output"]

    async def types(self, text, number=None):
        await self.post(text, number)
        return (await self.answer())["speech"]

    async def hears(self, phrase):
        while phrase not in self.heard:
            await self.receive()

    def cut(self):
        self.connection.transport.abort()


class Hosted:
    def __init__(self, party, desk):
        self.party, self.port = party, party.terms.port
        self.link = desk
        self.connections = []

    @property
    def news(self):
        return [output for output in self.link.outputs if output.kind != "answer"]

    def caller(self, guest=0):
        return self.party.guests[guest].person.console.caller

    @property
    def heard(self):
        return "\n".join(output.speech for output in self.news)

    async def referee(self, line):
        return (await self.link.send(line)).speech

    async def dial(self, **options):
        uri = f"ws://127.0.0.1:{self.port}{protocol.SOCKET_PATH}"
        self.connections.append(await connect(uri, proxy=None, max_size=None, **options))
        return self.connections[-1]

    async def join(self, name, **hello):
        connection = await self.dial()
        hello = {"do": "hello", "version": protocol.VERSION, "code": CODE, "name": name, **hello}
        await connection.send(json.dumps(hello))
        async with asyncio.timeout(PATIENCE):
            return Guest(connection, json.loads(await connection.recv()))

    async def begin(self, *names):
        guests = [await self.join(name) for name in names]
        for guest in guests:
            await guest.types("go")
        for guest in guests:
            await guest.hears("Begin.")
        return guests

    def is_away(self, name):
        return not next(guest for guest in self.party.guests if guest.name == name).is_present


@asynccontextmanager
async def hosted(*flags, seats=2, host_name="", chat=False):
    _, values = parse_command(["host", *(flags or ["lock", "--untimed", "--rack", RACK])])
    desk = Desk()
    table = Table.create(await make_header(desk.person, values, seats), desk.person.root.games, 1)
    if host_name:
        table.play(Sit(0, host_name))
    with addresses.listen(0, lan=False, or_any=False) as listener:
        agreed = terms.Terms(1, 0, CODE, chat=chat, host_name=host_name, lone=seats == 1)
        async with open_party(desk.person, table, agreed, listener) as party:
            table, party.invitation = Hosted(party, desk), say("Open.")
            await desk.begin(Attendance(party, party.host).attend())
            try:
                yield table
            finally:
                for connection in table.connections:
                    connection.transport.abort()
                await desk.leave()


class Program:
    """A real `dotwords` with piped input and output."""

    def __init__(self, arguments, stdin):
        self.process = subprocess.Popen(
            [*DOTWORDS, *map(str, arguments)],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.said = ""
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def says(self, pattern):
        """Reads on to the next line that matches."""
        while True:
            try:
                line = self._lines.get(timeout=PATIENCE)
            except queue.Empty:
                line = None
            assert line is not None, f"never said {pattern!r} after:\n{self.said}"
            self.said += line
            if found := re.search(pattern, line):
                return found

    def types(self, line, expecting):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()
        return self.says(expecting)

    def port(self):
        return int(self.says(r"Address: http://127\.0\.0\.1:(\d+)")[1])

    def ends(self):
        """Its exit status, once its input is closed."""
        if self.process.stdin:
            self.process.stdin.close()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()


@contextmanager
def programs():
    """Gives a function that starts a Program. Any still running at the end is killed."""
    started = []

    def start(*arguments, stdin=subprocess.PIPE):
        started.append(Program(arguments, stdin))
        return started[-1]

    try:
        yield start
    finally:
        for program in started:
            program.kill()
