"""The console of someone on another device. It outlasts their connections."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from dotwords.announce.announcement import say, text
from dotwords.announce.cells import to_pages
from dotwords.announce.output import Output, Scene
from dotwords.announce.stage import to_label
from dotwords.conversation import preferences
from dotwords.conversation.console import Leave, Mailbox
from dotwords.conversation.person import Back, Person, Rights
from dotwords.conversation.thinker import Thinker
from dotwords.errors import UserError
from dotwords.records import decode, replace
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.web.pace import Pace
from dotwords.web.protocol import Caller, Hello, Line, Look, Ping, Told, TurnedAway, Welcome

_TOLD_KEPT = 40
_CELLS_FOR_FIELD = 5  # NVDA writes " edt " between a field's name and its cursor.
_FROM_CLIENT: Any = Hello | Line | Ping

UNREADABLE = "The host could not understand this client."


class Visitor(Mailbox):
    """A console that numbers lines and outputs, so that a cut repeats and loses nothing."""

    def __init__(self, root: Home, thinker: Thinker, rights: Rights | None = None) -> None:
        super().__init__()
        self.person = Person(self, root, thinker, rights)
        self.person.is_connected = False
        self.caller: Caller | None = None
        self.last_line = 0
        self.busy = asyncio.Lock()  # Held while a line is being answered, or a caller let in.
        self.pace: Pace | None = Pace()
        self._phrases: Sequence[str] = ()
        self._looked_with: Settings | None = None
        self._serial = 0
        self._unanswered = 0  # The number of the line that the next answer is for.
        self._recent: deque[Told] = deque(maxlen=_TOLD_KEPT)

    def show(self, output: Output) -> None:
        answers = 0
        if output.kind == "answer" or (output.kind == "scene" and self.is_idle):
            answers, self._unanswered = self._unanswered, 0
        if output.scene and self.is_page and self.person.name:
            # Children share devices. Among the facts, the name is in view and is never spoken.
            facts = (to_label(text(self.person.name), self.person.settings), *output.scene.facts)
            output = replace(output, scene=replace(output.scene, facts=facts))
        if output.scene and self.is_page and self.person.settings.mode == "screen":
            output = replace(output, text=_point_to_buttons(output.text, output.scene))
        self._serial += 1
        told = Told(self._serial, answers, output, self._new_look())
        if output.clears:
            self._recent.clear()
        if self.caller:
            self.caller.post(told)
        if output.leaves:
            self.caller, self.person.is_connected = None, False
        elif output.kind != "scene":
            self._recent.append(told)

    async def welcome(
        self, caller: Caller, hello: Hello, token: str, activity: Callable[[], Awaitable[object]]
    ) -> None:
        """Gives the person to this caller. If they are doing nothing, the activity is started."""
        person = self.person
        await self.until_idle()
        if self.caller:
            person.tell(say("Your seat has moved to another window.", "Seat moved."))
            self.person.flush(leaves=True)
        # Outputs after the last one that the client confirmed may have died with its connection.
        since = min(hello.heard, self._serial) if hello.token == token else self._serial
        self.is_piped, person.is_connected = hello.is_piped, True
        self._phrases, self._looked_with, self.is_page = hello.phrases, None, bool(hello.phrases)
        person.listener.margin = _CELLS_FOR_FIELD if self.is_page else 0
        if self.is_running:
            person.tell(person.place.welcome_back(person.listener.again()))
            person.flush()
        else:
            if self.is_page and person.name:
                person.tell(say("Hello, {name}.", "{name}.", name=person.name))
            await self.start(self._run(activity))
        self.caller = caller
        lost = [told for told in self._recent if told.serial > since]
        if lost and hello.token not in ("", token):
            # The client still shows a conversation that is gone, and may have missed a clearing.
            lost[0] = replace(lost[0], output=replace(lost[0].output, clears=True))
        is_student = bool(person.name)
        caller.post(Welcome(token, self.last_line, person.settings, tuple(lost), is_student))

    async def wait_turn(self) -> None:
        """Keeps a caller who comes back again and again to the pace allowed for lines."""
        if self.pace:
            await self.pace.pay(0)

    async def converse(self, caller: Caller) -> None:
        """Carries a caller's lines to the person, until it is cut or is theirs no longer."""
        try:
            while self.caller is caller:
                frame = await receive(caller)
                if isinstance(frame, Hello):
                    raise TurnedAway("frame", UNREADABLE)
                started = time.thread_time() if self.pace else 0  # A browser has no such clock.
                async with self.busy:
                    if self.caller is caller and isinstance(frame, Line):
                        await self._take(frame)
                    elif self.caller is caller:
                        caller.post(frame)
                if self.pace:
                    await self.pace.pay(time.thread_time() - started)
        finally:
            if self.caller is caller:
                self.caller, self.person.is_connected = None, False
                self.person.place.note_absence(on_purpose=caller.left_on_purpose)

    def _new_look(self) -> Look | None:
        """The page's look, if the settings have changed since it was last sent."""
        settings = self.person.settings
        if not self.is_page or settings == self._looked_with:
            return None
        self._looked_with, form = settings, preferences.form(settings)
        own = (word for control in form for word in (control.label, *control.choices))
        phrases = (*self._phrases, *own) if settings.uses_cells else ()
        fitted = replace(settings, cells=settings.cells - _CELLS_FOR_FIELD)
        pages = {it: to_pages((it,), fitted, {}) for it in phrases if it}
        return Look(settings, form, {it: "\n".join(p.cells for p in pages[it]) for it in pages})

    async def _take(self, line: Line) -> None:
        self._unanswered = line.number
        if line.number <= self.last_line:
            self.person.tell(say("That is already done.", "Done already."))
            self.person.flush()
        else:
            self.last_line = self.line_number = line.number
            self.is_button, self.fields = line.is_button, line.fields
            await self.hand_in(line.text)
            if self._unanswered:  # As for each line of a pasted list.
                self.person.refresh()

    async def _run(self, activity: Callable[[], Awaitable[object]]) -> None:
        try:
            with suppress(Leave, Back):
                await activity()
        finally:
            self.person.flush(leaves=True)


def _point_to_buttons(told: str, scene: Scene) -> str:
    """Says to tap what the answer says to type, where there is a button for it."""
    labels = {it.line: it.label.text for it in scene.offers}
    lines = "|".join(map(re.escape, sorted(labels, key=len, reverse=True))) or "$^"

    def name(found: re.Match[str]) -> str:
        return found[1] + "ap " + re.sub(lines, lambda it: labels[it[0]], found[2])

    return re.sub(
        rf"\b([Tt])ype ((?:(?:{lines})\b(?:, | or )?)+)(?=\.|to | to | again)", name, told
    )


async def receive(caller: Caller) -> Hello | Line | Ping:
    try:
        frame: Hello | Line | Ping = decode(await caller.recv(), _FROM_CLIENT)
    except ValueError:
        raise TurnedAway("frame", UNREADABLE) from None
    return frame


def settings_for(settings: Settings, named: Mapping[str, str]) -> Settings:
    """With the settings that a link or the door's form names. Raises TurnedAway."""
    try:
        return preferences.with_named(settings, named)
    except UserError as error:
        raise TurnedAway("link", str(error)) from None
