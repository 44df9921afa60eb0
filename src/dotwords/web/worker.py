"""Dotwords inside a browser's worker. It talks to its page in the frames that a host would send."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.activities.common.first_run import choose_plainly
from dotwords.activities.common.identity import become, find_player, open_folder
from dotwords.announce.announcement import say
from dotwords.conversation import preferences
from dotwords.conversation.activity import start
from dotwords.conversation.console import Leave
from dotwords.conversation.link import follow, settings_in
from dotwords.conversation.person import Back, Person, Rights
from dotwords.conversation.thinker import Thinker
from dotwords.errors import UserError
from dotwords.records import asdict, encode
from dotwords.store.gamelog import GameLog
from dotwords.store.home import default_home
from dotwords.store.links import KINDS, read_site
from dotwords.store.saved import saved_games
from dotwords.web.protocol import Frame, Hello
from dotwords.web.visitor import Visitor, receive

RIGHTS = Rights(ACTIVITIES, keeps_settings=True, owns_computer=True)

_RECORDED = ("drill", "lesson learn", "lesson play")
_FINDING_WHO = ("homework open", "link", "desk")


class Bridge(Protocol):
    """What worker.js gives Python."""

    def post(self, frame: str) -> None:
        """Sends a frame. The page stores every changed file before it shows it."""

    def download(self, name: str, data: bytes) -> None: ...
    def think(self, call: bytes) -> None:
        """Sends a call to the second worker. Its result comes to `take_thought`."""

    def fail(self, cause: str) -> None:
        """Stops the page. The cause goes to the browser's console."""


class _SecondWorker(Thinker):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.thoughts: asyncio.Queue[bytes] = asyncio.Queue()
        self._bridge = bridge
        self._turn = asyncio.Lock()

    async def elsewhere(self, call: bytes) -> bytes:
        async with self._turn:
            self._bridge.think(call)
            return await self.thoughts.get()


class Worker:
    """The page's one connection, as a Caller, and the person at it."""

    left_on_purpose = False

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._thinker = _SecondWorker(bridge)
        self._frames: asyncio.Queue[str] = asyncio.Queue()
        self._task = asyncio.ensure_future(self._serve())

    def receive(self, frame: str) -> None:
        self._frames.put_nowait(frame)

    def take_thought(self, thought: Any) -> None:
        self._thinker.thoughts.put_nowait(thought.to_bytes())

    def note_storage(self, lasts: bool) -> None:
        GameLog.lasts = lasts

    def post(self, frame: Frame) -> None:
        self._bridge.post(encode(frame).decode())

    async def recv(self) -> str:
        return await self._frames.get()

    async def is_alive(self) -> bool:
        return True

    async def _serve(self) -> None:
        try:
            visitor = Visitor(default_home(), self._thinker, RIGHTS)
            visitor.pace, visitor.download = None, self._bridge.download
            hello = await receive(self)
            assert isinstance(hello, Hello)
            with suppress(UserError):  # A page that was opened as a file has no address to give.
                visitor.site = read_site(hello.site)
            await visitor.welcome(self, hello, "worker", partial(_live, visitor.person, hello))
            await visitor.converse(self)
        except Exception as error:
            self._bridge.fail(repr(error))


async def _live(person: Person, hello: Hello) -> None:
    """Follows the page's link, and then keeps the menu for as long as the page is open."""
    with person.answering_refusals():
        open_folder(person.root)
    become(person, "")
    first: Awaitable[object] = _follow(person, hello)
    while True:
        try:
            with person.answering_refusals():
                await first
                await start(person, "menu")
        except (Leave, Back):
            person.take_waiting()
            person.tell("You can close this page now.")
        except Exception as error:
            # A fault in one activity must not cost a child who has no other way to play.
            person.tell(f"Dotwords met a fault of its own ({type(error).__name__}).")
        first = asyncio.sleep(0)


async def _follow(person: Person, hello: Hello) -> None:
    """Takes up the link's student and settings, and starts its activity unless that was done.

    A slip in one key is told, and costs none of the others.
    """
    link = dict(hello.link)
    followed = link.pop("followed", None)
    place = link.pop("place", "")
    is_due = followed is None and not place
    if carried := next((f"#{it}={link.pop(it)}" for it in KINDS if it in link), ""):
        link = {"do": "link", "link": carried}
    try:
        named = settings_in(link, person)
    except UserError:  # Following it says why.
        named = {key: value for key, value in link.items() if key in preferences.SETTINGS}
    with person.answering_refusals():
        if student := link.get("student") if "student" in named or not is_due else "":
            become(person, student)
    do = link.get("do", "").lower()
    if not link.get("student") and not (is_due and do.startswith(_FINDING_WHO)):
        await find_player(person)
        if is_due and do.startswith(_RECORDED):
            await _ask_whose(person)
    for key in sorted(named.keys() - {"student"}):
        with person.answering_refusals():
            one = {key: named[key]}
            # What she has changed since was stored, and stands.
            last = hello.settings
            if followed != "changed" or preferences.with_named(last, one) == last:
                person.use_settings(preferences.with_named(person.settings, one))
    if person.is_new and named.get("mode", "").lower() == person.settings.mode:
        person.is_new = False  # The link has answered the first run's questions.
        with person.answering_refusals():
            person.save_settings(asdict(person.settings))
    if is_due:
        await follow(link, person)
    elif place:
        await _return_to(person, place)


async def _return_to(person: Person, place: str) -> None:
    """Opens the desk or the game that a reload cut short, if it is this person's."""
    if place.startswith("desk"):
        await start(person, "desk", name=place.removeprefix("desk").strip())
        return
    if place == "scorekeeper":
        await start(person, place, is_reloaded=True)
        return
    from dotwords.table.party.attending import name_place

    for saved in saved_games(person.home.games):
        if saved.header and name_place(saved.path, saved.header) == place:
            person.tell(say("Welcome back.", "Back."))
            with suppress(Back):
                await start(person, "resume", game=saved.path)
            return


async def _ask_whose(person: Person) -> None:
    """Finds whose record a link's work is for, or says that it is for nobody's."""
    from dotwords.school.students import roll

    students = roll.read(person.root).students
    if students and not person.name:
        names = [*(it.name for it in students), "no student"]
        index = await choose_plainly(person, "Whose work is this?", names, speaks=False)
        become(person, students[index].home if index < len(students) else "")
    if not person.name:
        person.tell(say("This is practice: it goes into no student's record.", "Not recorded."))
