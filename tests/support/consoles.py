"""People whose console is in memory: at a whole activity, or at one session."""

import asyncio
from contextlib import asynccontextmanager, suppress

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.announce.request import parse
from dotwords.conversation.activity import start
from dotwords.conversation.console import Leave, Mailbox
from dotwords.conversation.person import Back, Person, Rights
from dotwords.conversation.thinker import Thinker
from dotwords.store.home import default_home
from dotwords.store.settings import Settings
from dotwords.table.session.session import Session

OWNER = Rights(ACTIVITIES, keeps_settings=True, owns_computer=True)


class Desk(Mailbox):
    """It keeps every output."""

    def __init__(self, settings=None, rights=OWNER, thinker=None):
        super().__init__()
        self.outputs = []
        self.person = Person(self, default_home(), thinker or Thinker(), rights)
        self.person.use_settings(settings or Settings())

    @property
    def heard(self):
        return "\n".join(output.speech for output in self.outputs)

    def show(self, output):
        self.outputs.append(output)

    async def begin(self, activity):
        async def run():
            with suppress(Leave, Back):
                await activity
            self.person.flush(leaves=True)

        await self.start(run())

    async def send(self, line):
        """The line's answer."""
        before = len(self.outputs)
        await self.hand_in(line)
        if self.task.done():
            self.task.result()
        return [output for output in self.outputs[before:] if output.kind == "answer"][-1]

    async def types(self, *lines):
        return [await self.send(line) for line in lines][-1].speech

    async def leave(self):
        """As by Ctrl+C. Gives the last words."""
        self.task.cancel()
        with suppress(asyncio.CancelledError):
            await self.task
        self.person.flush(leaves=True)
        await self.person.thinker.close()
        return self.outputs[-1] if self.outputs else None


@asynccontextmanager
async def doing(activity, settings=None, **given):
    """A desk at which an activity is running: one given by name, or a function of the person."""
    desk = Desk(settings)
    is_named = isinstance(activity, str)
    await desk.begin(start(desk.person, activity, **given) if is_named else activity(desk.person))
    try:
        yield desk
    finally:
        await desk.leave()


class Sitting:
    """A session with no event loop: searches run in place, and each line is answered at once."""

    def __init__(self, table, seat, settings, is_referee=False, kind=None):
        self.desk = Desk(settings, Rights())
        self.person = self.desk.person
        self.session = (
            kind(table, self.person)
            if kind
            else Session(table, seat, self.person, is_referee=is_referee)
        )
        self.person.place = self.session

    def __getattr__(self, name):
        holder = next(
            it for it in (self.session, self.session.seat, self.person) if hasattr(it, name)
        )
        return getattr(holder, name)

    def handle(self, line, meanwhile=None):
        """`meanwhile` happens after the line is carried out, and before it is answered."""

        async def settled():
            if meanwhile:
                meanwhile()

        leaves = False
        with self.person.answering_refusals():
            try:
                request = parse(line, uses_cells=self.person.settings.uses_cells)
                answer = finished(self.session.answer(request, settled))
                self.person.tell(answer if answer.full else "Done.")
            except Back:
                self.person.tell("Left.")
                leaves = True
        self.person.flush(leaves=leaves)
        return self.desk.outputs[-1]

    def greet(self):
        self.person.tell(self.session.greeting())
        self.person.flush()
        return self.desk.outputs[-1]

    def take_news(self):
        if news := self.session.take_news():
            self.person.notify(news)
            return self.desk.outputs[-1]
        return None


def finished(coroutine):
    """The result of a coroutine that never has to wait."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("It waited.")


def choices_in(output):
    return tuple(choice.label.text for choice in output.scene.choices)
