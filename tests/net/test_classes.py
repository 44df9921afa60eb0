"""A class on loopback: its tables, who is signed in, and a whole day at random."""

import asyncio
import json
import os
import re
from contextlib import asynccontextmanager
from random import Random

import pytest

from dotwords.cli.main import RIGHTS
from dotwords.conversation.activity import start
from dotwords.net import teaching
from dotwords.school.students import roll
from dotwords.store.home import default_home
from dotwords.store.settings import Settings
from dotwords.table.party import member

from support.consoles import Desk
from support.hosting import Hosted, until

# Each name holds another, or begins as another does.
NAMES = ("Sam", "Sam Lee", "Mia Cole", "Mia Ray")
LESSON = ("lesson", "starter course", "1", "usual")
SEEDS = int(os.environ.get("DOTWORDS_CLASS_SEEDS", "3"))


class School(Hosted):
    """A class, and each student's latest device."""

    def __init__(self, monkeypatch):
        self.codes = {it: roll.add(default_home(), it, Settings()).code for it in NAMES}
        self.devices, self.connections = {}, []
        self.room = self.party = None
        for name, kind in (("room", teaching.Classroom), ("party", teaching.Party)):
            monkeypatch.setattr(teaching, kind.__name__, self._keep(name, kind))
        monkeypatch.setattr(teaching, "DEFAULT_PORT", 0)
        monkeypatch.setattr(member, "RELOAD_SECONDS", 0)
        monkeypatch.setenv("DOTWORDS_DEBUG", "1")

    def _keep(self, name, kind):
        def make(*given):
            setattr(self, name, kind(*given))
            return getattr(self, name)

        return make

    async def open(self, activity="class", **given):
        self.link = Desk(rights=RIGHTS)
        given = given or {"lan": False, "port": 0}
        await self.link.begin(start(self.link.person, activity, **given))
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.link.heard)[1])

    async def close(self):
        for connection in self.connections:
            connection.transport.abort()
        await self.link.leave()

    def find(self, name):
        return next((it for it in self.room.pupils.values() if it.student.name == name), None)

    def is_connected(self, name):
        return bool((pupil := self.find(name)) and pupil.person.is_connected)

    def is_at_table(self, name):
        return (pupil := self.find(name)).visitor.is_running and pupil.doing == "table"

    async def settle(self):
        """Waits until each student has been told all that is due."""

        def is_settled(pupil):
            stays = (pupil._stay, getattr(pupil.person.place, "_member", None))
            stays = (stays[0], stays[1] and stays[1].stay)
            is_moving = any(it and it.when() is not None for it in stays)
            return not pupil.visitor.is_running or (pupil.visitor.is_idle and not is_moving)

        def is_table_moving():
            party = self.party
            wait = party._seconds_until_closing()
            return party.is_agreed or party._going_on.locked() or (wait is not None and wait <= 0)

        await until(
            lambda: (
                self.link.is_idle
                and not (self.room.is_quiet and is_table_moving())
                and all(map(is_settled, self.room.pupils.values()))
            )
        )

    async def enter(self, name, *, wakes=False):
        token = self.devices[name].welcome["token"] if wakes else ""
        device = await self.join("", code=self.codes[name], token=token)
        if device.welcome["do"] == "welcome":
            self.devices[name] = device
        return device

    async def drop(self, name, *, on_purpose=False):
        device = self.devices[name]
        await device.connection.close() if on_purpose else device.cut()
        await until(lambda: not self.is_connected(name))
        await self.settle()

    async def teach(self, *lines):
        told = await self.link.types(*lines)
        await self.settle()
        return told


@pytest.fixture
def school(monkeypatch):
    return School(monkeypatch)


@asynccontextmanager
async def teaching_to(school, *names):
    await school.open()
    try:
        yield [await school.enter(name) for name in names]
    finally:
        await school.close()


def test_one_who_quits_a_lobby_keeps_her_seat_and_holds_nobody_up(school):
    async def scene():
        async with teaching_to(school, "Sam", "Mia Ray") as (sam, mia):
            await school.teach("call", *LESSON)
            assert "Your seat is kept" in await mia.types("quit")
            assert "Begin." in await sam.types("go")
            await mia.types("your teacher's table")
            assert "dig across" in await mia.types("dig")

    asyncio.run(scene())


def test_quit_leaves_a_drill_and_signs_out_only_at_the_menu(school):
    async def scene():
        async with teaching_to(school, "Sam") as (sam,):
            await sam.types("drill"), await sam.types("read")
            told = await sam.types("quit")
            assert "Menu." in told and "Goodbye" not in told
            assert "Sam, the menu" in await school.teach("who")
            assert await sam.types("quit") == "Goodbye."

    asyncio.run(scene())


@pytest.mark.parametrize("is_from_class", [True, False])
def test_a_stopped_table_carries_on_another_day(school, is_from_class):
    async def scene():
        async with teaching_to(school, "Sam", "Mia Ray") as (sam, mia):
            assert "No table" in await school.teach("resume")
            await school.teach("call", *LESSON)
            await sam.types("go"), await mia.types("go"), await mia.types("dig")
            assert "Choose resume" in await school.teach("quit")
            await mia.hears("can carry it on later")
        await (school.open() if is_from_class else school.open("resume", game=None))
        if is_from_class:
            await school.teach("resume")
        mia = await school.enter("Mia Ray")
        assert "calls you" in mia.heard and "dig" in await mia.types("words")
        assert "dig" not in await (await school.enter("Sam")).types("words")
        await school.close()

    asyncio.run(scene())


def test_each_group_begins_a_lesson_at_its_own_round(school):
    async def play(names):
        heading = await school.teach(f"call {' and '.join(names)}", *LESSON)
        for name in names:
            await school.devices[name].types("go")
        await school.teach("end", "yes", "quit")
        return re.search(r"round (\d)", heading)[1]

    async def scene():
        async with teaching_to(school, *NAMES):
            groups = (NAMES[:2], NAMES[2:3], NAMES[:1], NAMES[2:], NAMES[1:3])
            assert [await play(group) for group in groups] == ["1", "1", "2", "1", "2"]

    asyncio.run(scene())


def test_remove_signs_out_the_child_named_even_if_asleep(school):
    async def scene():
        async with teaching_to(school, *NAMES[1:]):
            for unclear in ("sam", "mia"):
                assert "not here, or fits several" in await school.teach(f"remove {unclear}")
            await school.enter("Sam")
            await school.drop("Sam")
            assert "Sam, away" in await school.teach("who")
            assert await school.teach("remove sam") == "Signed out: Sam."
            assert "signed you out" in (await school.enter("Sam", wakes=True)).welcome["sentence"]
            assert (await school.teach("who")).startswith("3 here")
            assert (await school.enter("Sam")).heard.startswith("Menu.")

    asyncio.run(scene())


class Day:
    """Does things to a class at random, and checks it after each."""

    def __init__(self, school, rng):
        self.school, self.rng = school, rng
        self.removed = set()

    @property
    def table(self):
        is_open = self.school.room.is_quiet
        return self.school.party.table if is_open else None

    async def step(self):
        school, rng = self.school, self.rng
        name = rng.choice(NAMES)
        act = rng.choices(["child", "teacher", "cut", "leave", "restart"], [30, 7, 3, 3, 1])[0]
        if act == "restart":
            await school.close()
            await school.open()
            self.removed.clear()
        elif act == "teacher":
            await self.teach(name)
        elif not school.is_connected(name):
            wakes = name in school.devices and rng.random() < 0.7
            device = await school.enter(name, wakes=wakes)
            assert (device.welcome["do"] == "turned") == (wakes and name in self.removed)
            if not wakes:
                self.removed.discard(name)
        elif act == "child":
            await self.play(name)
        else:
            await school.drop(name, on_purpose=act == "leave")
        await school.settle()
        await self.check()

    async def teach(self, name):
        school, rng = self.school, self.rng
        if self.table:
            told = await school.teach(rng.choice(["quit", "next", "end", "rematch", "who", "news"]))
            if "1, yes" in told:
                await school.teach("yes")
        elif rng.random() < 0.35:
            before = {it.student.name for it in school.room.signed_in}
            await school.teach(f"remove {name}")
            assert {it.student.name for it in school.room.signed_in} == before - {name}
            self.removed |= before & {name}
        elif rng.random() < 0.3:
            if "Which table" in await school.teach("resume"):
                await school.teach("1")
        elif here := [it for it in NAMES if school.is_connected(it)]:
            called = rng.sample(here, rng.randint(1, len(here)))
            await school.teach(f"call {' and '.join(called)}")
            await school.teach(*rng.choice([LESSON, ("lock",)]))
            while not self.table:
                await school.teach("1")
            assert [self.table.names[seat] for seat in self.table.people] == called
            assert all(map(school.is_at_table, called))

    async def play(self, name):
        school, device = self.school, self.school.devices[name]
        if school.is_at_table(name):
            onward = "done" if self.table.has_begun else "go"
            lines = [*[onward] * 6, "quit", "quit", "next", "rematch", "board sam", "dig"]
        elif school.find(name).doing != "menu":
            lines = ["quit", "read"]
        elif school.find(name).table:
            is_seated = name in school.party.table.names
            await device.types("your teacher's table")
            assert school.is_at_table(name) == is_seated
            return
        else:
            lines = ["drill", "quit", "help"]
        is_at_menu = school.find(name).doing == "menu"
        if "1, " in await device.types(line := self.rng.choice(lines)) and line in ("done", "next"):
            await device.types("1")
        assert school.is_connected(name) != (is_at_menu and line == "quit")

    async def check(self):
        school, table = self.school, self.table
        for name in filter(school.is_connected, NAMES):
            pupil, device = school.find(name), school.devices[name]
            assert pupil.person.name == name and pupil.visitor.is_running
            assert await device.types("again")
            heard = json.dumps(device.frames)
            assert not [it for it in school.codes.values() if it in heard]
            assert str(default_home().path) not in heard
            if school.is_at_table(name):
                seat = table.names.index(name)
                assert pupil.person.place._member.seat == seat
                if table.has_begun and table.scores is None:
                    panel = device.frames[-1]["output"]["picture"]["panel"]
                    rows = panel.get("grid", {}).get("rows", ())
                    shown = sorted(it for row in rows for it in row if it)
                    assert shown == sorted(table.state.hands[seat].board.values())
        if table and table.scores is None:
            staying = [it.seat for it in school.party.players if not it.has_left]
            is_due = table.awaits if table.has_begun else lambda it: not table.seats[it].ready
            await until(
                lambda: (
                    not staying
                    or any(map(is_due, staying))
                    or table.scores is not None
                    or school.party.table is not table
                )
            )


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_child_is_stuck_misnamed_or_shown_a_secret(school, seed):
    async def scene():
        async with teaching_to(school, *NAMES):
            day = Day(school, Random(seed))
            for _ in range(150):
                await day.step()

    asyncio.run(scene())
