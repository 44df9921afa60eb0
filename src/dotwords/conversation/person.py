"""One person: their console, their settings, and what they may do. All talk goes through here."""

import re
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NoReturn, TypeVar, cast

from dotwords.announce.announcement import Announcement, Refused, join, lines, refusal_of, say, text
from dotwords.announce.listener import InView, Listener
from dotwords.announce.output import Output
from dotwords.announce.request import Request, parse
from dotwords.announce.spans import Span
from dotwords.announce.stage import Button, Stage, to_scene
from dotwords.conversation import preferences
from dotwords.conversation.asking import Answered, Asking, Read
from dotwords.conversation.command import Command, Commands, bound
from dotwords.conversation.console import Console, Leave, Pipe
from dotwords.conversation.help import HELP_CUES
from dotwords.conversation.menus import read_choice, read_consent
from dotwords.conversation.question import Label, laid_out
from dotwords.conversation.thinker import Thinker
from dotwords.errors import UserError
from dotwords.records import Record, encode, replace
from dotwords.store import settings as stored
from dotwords.store.gamelog import Header, Trial
from dotwords.store.habits import Habits
from dotwords.store.home import Home
from dotwords.store.links import find_links
from dotwords.store.settings import Settings

T = TypeVar("T")
Action = Callable[[], Awaitable[object]]

_FILE_NAME = re.compile(r"\S*\.(?:jsonl?|txt)\b")

OPEN_LINK = "Open link"  # What a menu is asked for when a link is pasted at it.
LISTENING = Commands("listening", is_public=True)
_ASIDES = Commands("")  # These, and those for listening, work at any question.


class Back(Exception):
    """The person typed `back` at a question, or `quit` at a table. The nearest menu returns."""


class Quit(Leave):
    """The person typed `quit` at a question."""


class Rights(Record, frozen=True):
    """What a person may do. A guest has none of it."""

    activities: Mapping[str, str] = {}  # By name, where each is declared.
    keeps_settings: bool = False  # Their changes are saved on this computer.
    owns_computer: bool = False  # They may name its files, and play as anyone.


class Place:
    """Where a person is. This one is outside any game, and has nothing in view."""

    def in_view(self) -> InView:
        return InView()

    def stage(self) -> Stage:
        return Stage(offers=("back",))

    def welcome_back(self, last: Announcement) -> Announcement:
        """Notes that the person has reconnected, and returns what to tell them."""
        return last

    def note_absence(self, *, on_purpose: bool) -> None:
        """Notes that the person's connection has ended."""


class Person:
    """What they are told waits, and is shown as one answer when their next line is wanted."""

    def __init__(
        self, console: Console, root: Home, thinker: Thinker, rights: Rights | None = None
    ) -> None:
        self.console = console
        self.thinker = thinker
        self.rights = rights or Rights()
        self.root = root  # The computer's whole data folder.
        self.home = root  # It holds this person's settings and games.
        self.name = ""  # Empty for the computer's own player, whose home is the root.
        self.is_new = False  # They have yet to say how they read.
        self.has_said_who = False  # On a device that children share.
        self.is_connected = True
        self.parting = "Goodbye."  # The answer to `quit` at a question.
        # Stores changed settings, for someone whose folder has no file of them.
        self.keep_settings: Callable[[dict[str, object]], None] | None = None
        self.overrides: dict[str, Any] = {}  # Settings that were given for this run only.
        self.pipe: Pipe | None = None
        self.place = Place()
        self.on_start: Callable[[str], object] = lambda _: None  # Given each activity's name.
        self.invitations: list[tuple[str, Action]] = []  # More entries for their menu.
        # At a table that is not theirs, this puts their trials into their own record.
        self.keep_trials: Callable[[Sequence[Trial], Header], None] | None = None
        self.explain_word: Callable[[str], str] = lambda _: ""  # It comes before the dictionary.
        # While a view is to show a file before it is saved, this takes its name and its data.
        self.hold_file: Callable[[str, bytes], None] | None = None
        self.pasted_link = ""  # The last line, if it was one.
        self.listener = Listener(Settings())
        self._habits: dict[Home, Habits] = {}
        self._waiting: list[Announcement] = []
        self._staged: dict[str, Any] = {}
        self._has_new_settings = False

    @property
    def settings(self) -> Settings:
        return self.listener.settings

    @property
    def habits(self) -> Habits:
        if self.home not in self._habits:
            self._habits[self.home] = Habits(self.home if self.rights.keeps_settings else None)
        return self._habits[self.home]

    def use_settings(self, settings: Settings) -> None:
        """Takes up settings for this run only."""
        self.listener.settings = self.console.fit(settings)

    def change_settings(self, settings: Settings) -> None:
        """Takes up settings, and saves what differs. If it cannot, it says so."""
        before = self.settings
        self.use_settings(settings)
        self._has_new_settings |= settings != before
        try:
            # Only what differs, so that a flag given for one run does not become a setting.
            if self.rights.keeps_settings and (changed := stored.list_changes(before, settings)):
                self.save_settings(changed)
        except UserError as error:
            self.tell(f"The change lasts only until you quit. {error}")

    def save_settings(self, changed: dict[str, Any]) -> None:
        """Stores these fields of their settings. Raises UserError."""
        if self.keep_settings:
            self.keep_settings(changed)
        else:
            path = self.home.settings
            stored.save(path, replace(stored.load(path) or Settings(), **changed))

    @contextmanager
    def visiting(self, place: Place) -> Iterator[None]:
        before, self.place = self.place, place
        try:
            yield
        finally:
            self.place, self.listener.faces = before, {}
            self.listener.forget_news()

    @contextmanager
    def staging(self, **fields: Any) -> Iterator[None]:
        """Sets fields of the Stage that a page shows, for a while."""
        before, self._staged = self._staged, self._staged | fields
        try:
            yield
        finally:
            self._staged = before

    def refresh(self) -> None:
        """Sends a page its scene again, as when the list of players has changed."""
        if self.console.is_page and self.is_connected:
            self.show(Output("", "", kind="scene"))

    def tell(self, told: Announcement | str) -> None:
        self._waiting.append(text(told) if isinstance(told, str) else told)

    def notify(self, told: Announcement, *, is_answer: bool = False) -> None:
        """Shows news at once. As an answer, it takes the place of the last one."""
        render = self.listener.answer if is_answer else self.listener.tell
        output = render(self._fit_to_hear(told), self.place.in_view())
        self.show(replace(output, kind="urgent") if is_answer else output)

    def warn(self, sentence: str) -> None:
        """Says something that must stay out of a script's data."""
        (self.pipe.warn if self.pipe else self.tell)(sentence)

    def write(self, data: str | bytes) -> None:
        """Gives data to the script that asked for it by a flag."""
        assert self.pipe
        self.pipe.write(data)

    def write_json(self, value: object) -> None:
        self.write(encode(value).decode() + "\n")

    def take_waiting(self) -> Announcement | None:
        waiting, self._waiting = self._waiting, []
        return lines(waiting) if waiting else None

    def flush(self, *, leaves: bool = False) -> None:
        """Shows what is waiting. With `leaves`, these are the conversation's last words."""
        if told := self.take_waiting():
            changed = self.settings if self._has_new_settings else None
            self._has_new_settings = False
            output = self.listener.answer(self._fit_to_hear(told), self.place.in_view())
            self.show(replace(output, settings=changed, leaves=leaves))

    async def read(self) -> str:
        """Shows what is waiting, and returns the next line exactly as it came."""
        self.flush()
        self.thinker.is_needed = True
        return await self.console.read()

    async def listen(self) -> Request:
        """As `read`, but in words. A line that cannot be read is refused, and another is taken."""
        while True:
            with self.answering_refusals():
                line = await self.read()
                is_link = self._staged.get("wants") in ("file", "link") and find_links(line)
                self.pasted_link = line if is_link else ""
                if is_link:  # It is longer than a line may be, and holds no words.
                    return replace(parse(OPEN_LINK), text=line.rstrip("?"), typed=line)
                request = parse(line, uses_cells=self.settings.uses_cells)
                return replace(request, is_button=self.console.is_button)

    @contextmanager
    def answering_refusals(self) -> Iterator[None]:
        """Turns a Refused or a UserError into the answer, and carries on."""
        try:
            yield
        except (Refused, UserError) as error:
            self.tell(refusal_of(error))

    async def ask(
        self,
        question: Announcement | str,
        read: Read[T],
        is_answer: Callable[[Request], bool] = lambda _: False,
        *,
        commands: Sequence[Command] = (),
        reads_talk: bool = False,
        alone: Announcement | None = None,
    ) -> T:
        """Asks until `read` accepts a line; it refuses by raising Refused or UserError.

        `again`, `help`, `more`, `set`, `back`, `quit` and the commands work too, unless the line
        `is_answer`. Only for such a line may `read` change anything. What it makes of a question
        or of chatter is asked about first, unless it `reads_talk` and so knows talk itself.
        `alone` is the question to repeat, where the first time it followed a verdict.
        """
        self.tell(question)
        asked = self._waiting[-1]
        listening = (
            replace(it, names=it.names[:1], cues=f"{it.cues}, {', '.join(it.names[1:])}", says="")
            for it in LISTENING
        )
        every = [*commands, *bound(listening, self), *bound(_ASIDES, self, asked)]
        asking = Asking(
            alone or asked,
            read,
            list({it.name: it for it in reversed(every)}.values()),
            reads_talk=reads_talk,
            has_more=lambda: bool(self.listener.again().detail),
        )
        while True:
            doubt = {"choices": (), "offers": ("yes", "no")} if asking.question else {}
            with self.staging(**doubt):
                request = await self.listen()
            try:
                with self.answering_refusals():
                    self.tell(await asking.answer(request, is_answer=is_answer(request)))
            except Answered as answered:
                return cast(T, answered.value)

    async def ask_text(self, question: str, default: str | None = None) -> str:
        """Asks for any line. Enter gives the default, or else the question again."""

        def read(request: Request) -> str:
            if (answer := request.text or default) is None:
                raise Refused(text(question))
            return answer

        return await self.ask(question, read)

    async def ask_file(self, question: str, default: str | None = None) -> str:
        """Asks for a file's name, which Windows may have put in quotes. Here - is no pipe."""
        if self.console.download:
            question += " Tab to Choose a file, or paste its text."
        with self.staging(wants="file"):
            name = (await self.ask_text(question, default)).strip("\"'")
        return "./-" if name == "-" else name

    async def choose(
        self,
        question: Announcement | str,
        labels: Sequence[str],
        default: int | None = None,
        unlisted: Sequence[str] = (),
    ) -> int:
        """Asks which label, and returns its index. The unlisted, typed by name, come after them."""
        heading = text(question) if isinstance(question, str) else question
        asked = laid_out(heading, labels, self.settings)

        read = partial(read_choice, asked, labels, unlisted, default)
        buttons = (Button(text(it), rank=it.rank if isinstance(it, Label) else "") for it in labels)
        with self.staging(kind="menu", choices=tuple(buttons)):
            return await self.ask(asked, read, reads_talk=True)

    async def pick(self, question: str, choices: Sequence[tuple[str, T]]) -> T:
        """Asks which label, and returns its value. One choice is no question."""
        labels = [label for label, _ in choices]
        return choices[await self.choose(question, labels) if choices[1:] else 0][1]

    async def confirm(self, question: Announcement | str, *, is_offer: bool = False) -> bool:
        """Asks for a plain yes or a no. For an offer, a casual yes such as "ok" will do."""
        labels = ("yes", "no")
        heading = text(question) if isinstance(question, str) else question
        asked = laid_out(heading, labels, self.settings)
        with self.staging(kind="menu", choices=tuple(Button(text(it)) for it in labels)):
            read = partial(read_consent, asked, is_offer=is_offer)
            return await self.ask(asked, read, reads_talk=True)

    async def menu(
        self,
        title: str | Callable[[], str],
        entries: Callable[[], Sequence[tuple[str, Action]]],
        *,
        is_top: bool = False,
        shortcuts: Sequence[tuple[str, Action]] = (),
        leads: Callable[[], tuple[Button, ...]] = tuple,
    ) -> None:
        """Offers the entries until `back`. One that fails says why, and the menu returns."""
        with suppress(Back):
            while True:
                offered = entries()
                top = (
                    {"offers": (), "back": "", "wants": "link", "leads": leads()} if is_top else {}
                )
                with self.staging(**{"offers": ("back",)} | top):
                    unlisted = [label for label, _ in shortcuts]
                    index = await self.choose(
                        title() if callable(title) else title,
                        [it for it, _ in offered],
                        None,
                        unlisted,
                    )
                with suppress(Back), self.answering_refusals():
                    await (*offered, *shortcuts)[index][1]()

    @LISTENING.add(
        "again",
        "The last answer.",
        also="repeat",
        reads=True,
        says="a",
        cues="pardon, huh, what, sorry, come again, one more time, what say, said, didnt hear, "
        "didnt catch, missed that, what was that, question, once more, excuse, listening",
    )
    def _again(self, _: Request) -> Announcement:
        return self.listener.again()

    @LISTENING.add("more", "The rest of the last answer.", reads=True, cues="rest, else, details")
    def _more(self, _: Request) -> Announcement:
        return self.listener.more()

    @LISTENING.add(
        "set cells 20",
        "Change a setting. Alone, it lists them.",
        also="settings",
        reads=lambda _, request: preferences.only_asks(request),
        cues="contrast > colours, high contrast > colours, colours > colours, colors > colours, "
        "too fast > rate, slower > rate, faster > rate, slow down > rate, louder > volume, "
        "quieter > volume, too loud > volume, bigger > print, talk less > verbosity, "
        "shorter > verbosity",
    )
    def _set(self, request: Request) -> Announcement:
        changed, told = preferences.change(self.settings, request, is_page=self.console.is_page)
        self.change_settings(changed)
        return told

    @_ASIDES.add("help", "", reads=True, cues=f"{HELP_CUES}, choices, mean, explain")
    def _help(self, asked: Announcement, _: Request) -> Announcement:
        return asked.detail or join([asked, say("Or type back, quit or set.", "Or back, quit.")])

    @_ASIDES.add(
        "back",
        "",
        says="cancel, never mind, nevermind, go back, menu, main menu",
        cues="cancel, never mind, menu, wrong menu, previous, home",
    )
    def _back(self, *_: object) -> NoReturn:
        raise Back

    @_ASIDES.add(
        "quit",
        "",
        also="exit",
        says="bye, goodbye",
        cues="bye, goodbye, leave, close, stop, get out",
    )
    def _quit(self, *_: object) -> NoReturn:
        self.tell(self.parting)
        raise Quit

    def _fit_to_hear(self, told: Announcement) -> Announcement:
        """Takes this computer's file names out of what anyone but its owner is told."""

        def hidden(span: Span) -> Span:
            if type(span) is not str:
                return span
            folder = re.escape(str(self.root.path))
            return _FILE_NAME.sub("a file", re.sub(rf"{folder}[^\s,]*", "a file", span))

        if self.rights.owns_computer:
            return told
        return replace(
            told,
            full=tuple(map(hidden, told.full)),
            brief=tuple(map(hidden, told.brief)),
            terse=told.terse and tuple(map(hidden, told.terse)),
        )

    def show(self, output: Output) -> None:
        """Shows an output that is already rendered, with the scene around it."""
        if self.console.shows_scene:
            stage = replace(self.place.stage(), **self._staged)
            output = replace(output, scene=to_scene(stage, self.settings))
        self.console.show(output)
