"""A class: each student who gives their own code gets their own Dotwords, from this computer."""

import asyncio
import secrets
import time
from collections.abc import Mapping
from functools import partial
from typing import Self

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.activities.common.identity import take_record
from dotwords.announce.announcement import Announcement, say
from dotwords.conversation import codes
from dotwords.conversation.activity import start
from dotwords.conversation.link import follow, settings_in
from dotwords.conversation.person import Person, Quit, Rights
from dotwords.errors import UserError
from dotwords.net.limits import Guesses
from dotwords.net.sockets import SocketCaller
from dotwords.records import replace
from dotwords.school import names
from dotwords.school.practice import drills
from dotwords.school.students import roll
from dotwords.school.students.student import Student, read_student
from dotwords.store.home import Home
from dotwords.table.party.attending import Attendance
from dotwords.web.protocol import Hello, TurnedAway
from dotwords.web.visitor import Visitor, settings_for

ABSENT_SECONDS = 600.0  # Then whatever an absent student was doing is saved and closed.
_CHECK_SECONDS = 5.0
_SIGNED_OUT = "Your teacher has signed you out."
_DOING = {
    "lock": "Lock Letters",
    "logic": "a logic match",
    "puzzle": "a puzzle",
    "daily": "a daily game",
    "quick": "a quick game",
    "tutorial": "a tutorial",
    "journey": "the journey",
    "collection": "the journey",
    "lesson play": "a lesson's crossword",
    "lesson learn": "a lesson",
    "homework": "homework",
    **{name: "a drill" for name in ACTIVITIES if name.startswith("drill")},
    "resume": "a saved game",
    "replay": "a replay",
    "settings": "settings",
    "colours": "settings",
    "records": "records",
    "tiles": "tiles",
    "define": "the dictionary",
}
# None of these names a file or another student.
RIGHTS = Rights({name: ACTIVITIES[name] for name in ("menu", *_DOING)}, keeps_settings=True)


class Pupil:
    """One student of the class, from when they join until they leave."""

    def __init__(self, student: Student, teacher: Person) -> None:
        self.student = student
        self.visitor = Visitor(teacher.root, teacher.thinker, RIGHTS)
        self.person = self.visitor.person
        take_record(self.person, student)
        self.person.use_settings(student.settings())  # They may be called before they join.
        self.token = secrets.token_urlsafe(24)
        self.tokens_given: set[str] = set()
        self.doing = ""
        self.table: Attendance | None = None  # Their place at the teacher's table.
        self.absent_since = time.monotonic()
        self._stay: asyncio.Timeout | None = None
        self._last_words: Announcement | None = None

    def call_to(self, table: Attendance) -> None:
        """Brings them to a table. What they were doing is saved."""
        self.table = table
        self.person.invitations = [("Your teacher's table", self._attend)]
        self._interrupt()

    def release(self) -> None:
        self.table, self.person.invitations = None, []

    def send_away(self, told: Announcement) -> None:
        self._last_words = told
        self._interrupt()

    async def begin_afresh_if_sent_away(self) -> None:
        if self._last_words and self.visitor.task:
            await asyncio.wait([self.visitor.task])
        self._last_words, self.absent_since = None, time.monotonic()

    async def run(self, link: Mapping[str, str]) -> None:
        """Follows their link, and then keeps their menu, until they leave or are sent away."""
        is_called = True
        while self._last_words is None:
            try:
                async with asyncio.timeout(None) as self._stay:
                    first, link = link, {}
                    await (
                        self._attend() if self.table and is_called else follow(first, self.person)
                    )
                    await start(self.person, "menu")
                    return
            except TimeoutError:
                is_called = True
            except Quit:  # As at a table, it leaves only what they were doing.
                if self.doing == "menu":
                    raise
                is_called = False
        self.person.tell(self._last_words)

    async def _attend(self) -> None:
        if self.table:
            self.person.on_start("table")
            self.person.keep_trials = partial(drills.keep_trials, self.person.home)
            try:
                await self.table.attend(
                    say("Your teacher calls you to a table.", "Teacher's table.")
                )
            finally:
                self.person.keep_trials = None
                if self.table and not self.table.has_seat:
                    self.release()

    def _interrupt(self) -> None:
        if self._stay and self.visitor.is_running and self._stay.when() is None:
            self._stay.reschedule(0)


class Classroom:
    """The door of a class, and its roll. Use it with `async with`."""

    def __init__(self, teacher: Person) -> None:
        self.teacher = teacher
        self.pupils: dict[Home, Pupil] = {}
        self.is_quiet = False  # The teacher is at a table, and hears only that.
        self._guesses = Guesses()
        self._revoked: set[str] = set()

    async def __aenter__(self) -> Self:
        self._keeper = asyncio.create_task(self._keep())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._keeper.cancel()
        for pupil in self.pupils.values():
            pupil.send_away(say("Your teacher has closed the class.", "Class closed."))
        tasks = [pupil.visitor.task for pupil in self.pupils.values() if pupil.visitor.task]
        await asyncio.wait([self._keeper, *tasks])

    @property
    def signed_in(self) -> list[Pupil]:
        """Those who have joined and not left, even if their device is asleep."""
        here = (pupil for pupil in self.pupils.values() if pupil.visitor.is_running)
        return sorted(here, key=lambda pupil: names.key(pupil.student.name))

    def doing(self, pupil: Pupil) -> str:
        if not pupil.person.is_connected:
            return "away"
        return "your table" if pupil.doing == "table" else _DOING.get(pupil.doing, "the menu")

    def find_pupil(self, student: Student) -> Pupil:
        """Returns a student's place in the class, which is made if they have none yet."""
        if student.home not in self.pupils:
            pupil = self.pupils[student.home] = Pupil(student, self.teacher)
            pupil.person.on_start = partial(self._note_start, pupil)
        return self.pupils[student.home]

    async def admit(self, hello: Hello, caller: SocketCaller) -> Visitor:
        """Welcomes a caller who has a token, or a student's code. Raises TurnedAway."""
        if hello.token in self._revoked:  # A device that wakes would get in again by its code.
            raise TurnedAway("code", _SIGNED_OUT)
        self._check_roll()
        pupil = next((it for it in self.pupils.values() if _is_same(it.token, hello.token)), None)
        if pupil:
            await pupil.visitor.wait_turn()
        else:
            pupil = await self._by_code(hello.code, caller)
        visitor, person = pupil.visitor, pupil.person
        async with visitor.busy:
            if hello.token != pupil.token:
                pupil.token = secrets.token_urlsafe(24)
            pupil.tokens_given.add(pupil.token)
            try:
                is_back = visitor.is_running and hello.token == pupil.token
                named = {} if is_back else settings_in(hello.link, person)
                own = (
                    person.settings if visitor.is_running else read_student(person.home).settings()
                )
            except UserError as error:
                sentence = (
                    str(error)
                    if "do" in hello.link
                    else "Your settings cannot be read; tell your teacher."
                )
                raise TurnedAway("link", sentence) from None
            person.use_settings(
                settings_for(replace(own, columns=min(own.columns, hello.settings.columns)), named)
            )
            if "do" in hello.link and not hello.token:  # A link is followed from a fresh start.
                pupil.send_away(say("Goodbye."))
                await pupil.begin_afresh_if_sent_away()
            self._tell("{name} is here.", pupil)
            await visitor.welcome(
                caller, hello, pupil.token, partial(pupil.run, {} if hello.token else hello.link)
            )
        return visitor

    def note_departure(self, visitor: Visitor, *, on_purpose: bool) -> None:
        pupil = next((it for it in self.pupils.values() if it.visitor is visitor), None)
        if pupil and visitor.caller is None:
            pupil.absent_since = time.monotonic()
            has_left = on_purpose or not visitor.is_running
            self._tell("{name} has left." if has_left else "{name} is away.", pupil)
            if has_left:
                self.strike_off(pupil, say("Goodbye."))

    def strike_off(self, pupil: Pupil, told: Announcement) -> None:
        """Ends a student's visit. If they join again they begin afresh, but keep any seat."""
        pupil.token = secrets.token_urlsafe(24)
        pupil.send_away(told)

    def sign_out(self, pupil: Pupil) -> None:
        """Ends a student's visit on every device, until their code is typed again."""
        self._revoked |= pupil.tokens_given
        self.strike_off(pupil, say(_SIGNED_OUT, "Signed out."))

    async def _by_code(self, code: str, caller: SocketCaller) -> Pupil:
        present = roll.read(self.teacher.root).students
        found = [
            student for student in present if student.code and codes.matches(code, student.code)
        ]
        await self._guesses.wait_for_verdict(caller.address, is_right=bool(found))
        if not found:
            raise TurnedAway("code", "That code is wrong; ask your teacher for yours.")
        student = min(found, key=lambda it: len(it.home.path.name))
        pupil = self.find_pupil(student)
        if (known := pupil.visitor.caller) and await known.is_alive():
            raise TurnedAway(
                "full", "You are here already, on another device or tab; leave there first."
            )
        pupil.student, pupil.person.name = student, student.name
        await pupil.begin_afresh_if_sent_away()
        return pupil

    def _note_start(self, pupil: Pupil, name: str) -> None:
        pupil.doing, pupil.person.parting = name, "Goodbye." if name == "menu" else "Stopped."
        if name in _DOING:
            self._tell("{name} chooses {what}.", pupil, what=_DOING[name])

    def _tell(self, wording: str, pupil: Pupil, **values: object) -> None:
        if not self.is_quiet:
            self.teacher.notify(say(wording, name=pupil.student.name, **values))

    def _check_roll(self) -> None:
        """Sends away anyone whose code has been replaced, or who has long been absent."""
        cards = {student.home: student.code for student in roll.read(self.teacher.root).students}
        for home, pupil in self.pupils.items():
            if cards.get(home) != pupil.student.code:
                self.strike_off(pupil, say("Your code has changed; ask your teacher.", "New code."))
            elif (
                not pupil.person.is_connected
                and time.monotonic() - pupil.absent_since > ABSENT_SECONDS
            ):
                self.strike_off(pupil, say("Goodbye."))

    async def _keep(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            self._check_roll()


def _is_same(token: str, given: str) -> bool:
    return secrets.compare_digest(token.encode(), given.encode())
