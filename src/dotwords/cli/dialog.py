"""Questions and messages outside a game, in the player's own mode."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from dotwords.announce import preferences
from dotwords.announce.announcement import Announcement, Refused, join, lines, say, text
from dotwords.announce.cells import Brailler
from dotwords.announce.listener import Listener
from dotwords.announce.question import chosen
from dotwords.announce.request import Request, parse
from dotwords.errors import UserError
from dotwords.store.settings import Settings
from dotwords.terminal.console import Leave

if TYPE_CHECKING:
    from dotwords.cli.app import App

T = TypeVar("T")
Action = Callable[[], Awaitable[object]]


class Back(Exception):
    """The player typed `back` at a question. The nearest menu catches it."""


class Dialog:
    """At any question, `again`, `help`, `more`, `set`, `back` and `quit` work too."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._listener = Listener(app.settings)
        self._waiting: list[Announcement] = []

    def tell(self, told: Announcement | str) -> None:
        """It is shown with the next question, game or goodbye, so that neither cuts it off."""
        self._waiting.append(text(told) if isinstance(told, str) else told)

    def take_waiting(self) -> Announcement | None:
        waiting, self._waiting = self._waiting, []
        return lines(waiting) if waiting else None

    def flush(self) -> None:
        if told := self.take_waiting():
            self._listener.settings = self._app.settings
            self._app.console.show(self._listener.answer(told))

    async def ask(
        self,
        question: Announcement | str,
        read: Callable[[Request], T],
        is_answer: Callable[[Request], bool] = lambda _: False,
    ) -> T:
        """Asks until `read` accepts a line; it refuses by raising Refused or UserError.

        A line that `is_answer` goes to `read` even if it is also a command.
        """
        self.tell(question)
        asked = self._waiting[-1]
        while True:
            self.flush()
            try:
                line = await self._app.console.read()
                request = parse(line, uses_cells=self._app.settings.uses_cells)
                if is_answer(request) or not self._handled(request, asked):
                    return read(request)
            except Refused as refusal:
                self.tell(refusal.announcement)
            except UserError as error:
                self.tell(text(str(error)).sounding("refused"))

    async def ask_text(self, question: Announcement | str, default: str | None = None) -> str:
        """The line as typed. Enter gives the default, or else the question again."""
        asked = text(question) if isinstance(question, str) else question

        def read(request: Request) -> str:
            if answer := request.text or default:
                return answer
            if default is None:
                raise Refused(asked)
            return default

        return await self.ask(asked, read)

    async def ask_file(self, question: str) -> str:
        """Windows puts quotes round a copied path. Standard input is the keyboard, so no file."""
        name = (await self.ask_text(question)).strip("\"'")
        return "./-" if name == "-" else name

    async def ask_number(self, question: str, low: int, high: int) -> int:
        def read(request: Request) -> int:
            number = request.words[0].spoken_number if request.words else None
            if request.phrase in ("none", "no"):
                number = 0
            if number is None or not low <= number <= high:
                raise Refused(
                    "Type a number, {low} to {high}.", "{low} to {high}?", low=low, high=high
                )
            return number

        return await self.ask(question, read)

    async def choose(
        self, question: Announcement | str, labels: Sequence[str], default: int | None = None
    ) -> int:
        """The index of the label chosen by its number, its name, or a word that only it has."""
        options = (say("{n}, {it}.", "{n} {it}", n=n, it=it) for n, it in enumerate(labels, 1))
        heading = text(question) if isinstance(question, str) else question
        asked = _laid_out([heading, *options], self._app.settings)
        spoken = [parse(label) for label in labels]

        def read(request: Request) -> int:
            if not request.words:
                if default is None:
                    raise Refused(asked)
                return default
            for names in zip(*map(_names, spoken), strict=True):
                if (index := chosen(request, names)) is not None:
                    return index
            raise Refused("Choose 1 to {n}, or type again.", "Choose 1 to {n}.", n=len(labels))

        return await self.ask(asked, read)

    async def confirm(self, question: Announcement | str) -> bool:
        return await self.choose(question, ("yes", "no")) == 0

    async def menu(self, title: str, entries: Callable[[], Sequence[tuple[str, Action]]]) -> None:
        """Offers the entries until `back`. One that fails says why, and the menu returns."""
        while True:
            offered = entries()
            try:
                index = await self.choose(title, [label for label, _ in offered])
            except Back:
                return
            try:
                await offered[index][1]()
            except Back:
                pass
            except UserError as error:
                self.tell(text(str(error)).sounding("refused"))

    def _handled(self, request: Request, asked: Announcement) -> bool:
        match request.words:
            case ("quit" | "exit",):
                self.tell("Goodbye.")
                raise Leave
            case ("back",):
                raise Back
            case ("again",):
                self.tell(self._listener.again())
            case ("help",):
                ways = say("Or type back, quit or set.", "Or back, quit.")
                self.tell(asked.detail or join([asked, ways]))
            case ("more",) if self._listener.again().detail:
                self.tell(self._listener.more())
            case ("set", *_):
                changed, told = preferences.change(self._app.settings, request.rest())
                self._app.change_settings(changed)
                self.tell(told)
            case _:
                return False
        return True


def _laid_out(parts: list[Announcement], settings: Settings) -> Announcement:
    """In print one choice a line; in braille as many whole choices as a page holds."""
    if settings.mode != "braille":
        return join(parts, "\n" if settings.mode == "screen" else " ")
    pages = Brailler(settings, {}, settings.cells - 2).pages
    rows = parts[:1]
    for part in parts[1:]:
        longer = join([rows[-1], part])
        fits = len(pages(longer.brief)) == len(pages(rows[-1].brief))
        rows[-1:] = [longer] if fits else [rows[-1], part]
    return lines(rows)


def _names(label: Request) -> list[list[str]]:
    """What a label answers to, surest first: all of it, its start, any word, its initial."""
    words = label.words
    starts = [" ".join(words[:end]) for end in range(1, len(words))]
    return [[label.phrase], starts, list(words), [label.phrase[:1]]]
