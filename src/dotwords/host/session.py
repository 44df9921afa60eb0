"""One person at a table. Lines go in; rendered answers and news come out."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import TYPE_CHECKING

from dotwords.announce.announcement import Announcement, Refused, join, say, text
from dotwords.announce.listener import Listener
from dotwords.announce.output import Output
from dotwords.announce.question import Option, Question, Reply, chosen
from dotwords.announce.request import Request, Token, parse
from dotwords.announce.spans import Typed
from dotwords.braille.signs import stands_for
from dotwords.errors import UserError
from dotwords.games.confirming import Confirmation
from dotwords.games.moves import Event, Illegal
from dotwords.games.protocol import Command, Player
from dotwords.host import commands, narration
from dotwords.host.explorer import Explorer
from dotwords.host.room import RoomEvent
from dotwords.host.seat import TableSeat
from dotwords.host.table import Table
from dotwords.records import replace
from dotwords.store.settings import Settings
from dotwords.words import lexicon

if TYPE_CHECKING:
    from dotwords.school.guide import Guide

_REREADING = ("again", "more")  # They give the question again, so it still stands.


class Session:
    """Whoever owns a session may set these after making it:

    - `on_news` is called when events are waiting; call `take_news` then, or soon after, so that
      events that come together are told together.
    - `extra_commands` are run with the session, like the shared ones, and replace any of the
      same name.
    - `remark` may add to each answer or news item. It gets the command's name, or "" for a
      move, or None for news.
    """

    def __init__(
        self, table: Table, seat: int | None, settings: Settings, *, is_referee: bool = False
    ) -> None:
        self.table = table
        self.held_seat = seat  # None for someone who only watches.
        self.is_referee = is_referee
        self.on_news: Callable[[], object] = lambda: None
        self.extra_commands: Sequence[Command] = ()
        self.remark: Callable[[str | None], Announcement | None] = lambda _: None
        self.listener = Listener(settings)
        self.explorer: Explorer | None = None
        self.is_leaving = False
        self.is_piped = False  # A script is typing, so it must meet no new question.
        self.is_practice = False  # Nothing can be lost, so no step is questioned.
        self._inbox: list[Event] = []
        self._answering = self._has_seen_deal = False
        self._question: Question | None = None
        self._guide: Guide | None = None  # Set at a lesson's table.
        self._command_run: str | None = None
        self._afterword: Announcement | None = None
        self._words_mentioned: set[str] = set()
        self.watch(seat or 0)
        table.listeners.append(self.hear)

    def watch(self, seat: int) -> None:
        is_held = seat == self.held_seat
        self.seat = TableSeat(
            self.table, seat, self.listener, is_referee=self.is_referee, is_held=is_held
        )
        self.seat.is_command = lambda word: self.command_named(word) is not None
        self.player: Player = self.table.game.player(self.seat)
        self.listener.faces = self.player.faces
        self.explorer = self._question = self._guide = None
        if self.table.header.lesson and is_held:
            from dotwords.school.guide import guide_for

            self._guide = guide_for(self.player)

    def close(self) -> None:
        self.table.listeners.remove(self.hear)

    @property
    def commands(self) -> list[Command]:
        of_lesson = self._guide.commands if self._guide else ()
        every = (*self.player.commands, *commands.SHARED, *of_lesson, *self.extra_commands)
        return list({command.names[0]: command for command in every}.values())

    def greet(self, first: Announcement | None = None) -> Output:
        """Where things stand, with anything that happened while the person was away."""
        self.is_leaving = False
        missed = self._narrate_inbox() if self.table.scores is None else None
        self._inbox.clear()
        now = commands.situation(self)
        is_said = missed is not None and missed.full[-len(now.full) :] == now.full
        return self.present(join([first, missed, None if is_said else now, self._remarks(None)]))

    def handle(self, line: str, number: int = 0) -> Output:
        """Answers a line at once. `number` is stored with any move that the line makes."""
        settings = self.listener.settings
        return self._finish(self._start(line, number), settings)

    async def answer(
        self, line: str, settled: Callable[[], Awaitable[None]], number: int = 0
    ) -> Output:
        """As `handle`, but a computer player's reply becomes part of the answer."""
        settings = self.listener.settings
        try:
            told = self._start(line, number)
            await settled()
        finally:
            self._answering = False
        return self._finish(told, settings)

    def hear(self, events: Sequence[Event]) -> None:
        mine = [event for event in events if event.public or event.seat == self.seat.number]
        self._inbox += mine
        if mine and not self._answering:
            self.on_news()

    def take_news(self) -> Output | None:
        if self._answering or not (told := self._narrate_inbox()):
            return None
        if told.urgent:
            self._question = None
        return self.tell(join([told, self._remarks(None)]))

    def tell(self, told: Announcement) -> Output:
        return self.listener.tell(told, self.player.panel(), self._cursor)

    def present(self, told: Announcement) -> Output:
        return self.listener.answer(told, self.player.panel(), self._cursor)

    @property
    def choices(self) -> int:
        """How many options the standing question has."""
        return len(self._question.options) if self._question else 0

    @property
    def _cursor(self) -> tuple[int, int] | None:
        return self.explorer.cursor if self.explorer else None

    def _start(self, line: str, number: int) -> Announcement | None:
        self._answering = True
        self._command_run = self._afterword = None
        self.seat.line_number = number
        moves_before = self.seat.moves_made
        self.table.tick()
        try:
            reply = self._reply(parse(line, uses_cells=self.listener.settings.uses_cells))
            if isinstance(reply, Confirmation) and (self.is_piped or self.is_practice):
                reply = reply.go_ahead()
        except Refused as refusal:
            self._command_run, reply = None, refusal.announcement
        except Illegal as refusal:
            self._command_run, reply = None, self._explain(refusal).sounding("refused")
        except UserError as error:
            self._command_run, reply = None, text(str(error)).sounding("refused")
        if self.seat.moves_made != moves_before:
            self._question = None
        if isinstance(reply, Question):
            self._question = reply
            return reply.asked
        return reply

    def _explain(self, refusal: Illegal) -> Announcement:
        if not self.table.has_begun and self.table.seats[self.seat.number].ready:
            return narration.waiting_for(self.table)
        return self.player.explain(refusal)

    def _finish(self, told: Announcement | None, settings_before: Settings) -> Output:
        self._answering = False
        happened = self._narrate_inbox()
        if happened and happened.clears and self._command_run not in ("", "give", "done"):
            told = None  # It was worded while the secret could still be seen.
        whole = join([told, happened, self._afterword, self._remarks(self._command_run)])
        output = self.present(whole if whole.full else say("Done."))
        settings = self.listener.settings
        changed = None if settings == settings_before else settings
        return replace(output, settings=changed, leaves=self.is_leaving)

    def _remarks(self, command: str | None) -> Announcement:
        return join([self._guide.remark() if self._guide else None, self.remark(command)])

    def _narrate_inbox(self) -> Announcement | None:
        events, self._inbox = self._inbox, []
        if not self._has_seen_deal and self.table.has_begun:  # Until then the box may change.
            self.listener.faces, self._has_seen_deal = self.player.faces, True
        of_room = [event for event in events if isinstance(event, RoomEvent)]
        of_game = [event for event in events if not isinstance(event, RoomEvent)]
        told = [
            self.player.narrate(of_game) if of_game else None,
            narration.narrate(of_room, self.table, self.held_seat),
        ]
        return join(told) if any(told) else None

    def _reply(self, request: Request) -> Reply:
        request = replace(request, here=self._cursor)
        if not request.words:
            return self.listener.news() if self.listener.has_unread else self.listener.again()
        is_stopped = not self.table.has_begun or self.table.paused
        if request.phrase == "g" and is_stopped and self.listener.settings.uses_cells:
            request = replace(request, words=(Token("go"),))  # It is the wordsign for go.
        command = self.command_named(request.words[0])
        if (question := self._question) and not (command and question.lasts):
            if not question.lasts and not (command and command.names[0] in _REREADING):
                self._question = None
            index = chosen(request, [option.names for option in question.options])
            if index is not None:
                self._command_run, self._question = "", None
                return question.options[index].choose()
        if self.explorer and (moved := self.explorer.read(request)):
            self._command_run = "step"
            return moved
        # A contracted keyboard sends "go 2 2" for g 2 2, and "more 2 2" for m 2 2.
        if command is None or (request.words[1:] and stands_for(request.words[0])):
            return self._read_as_move(request)
        if not self.seat.is_held:
            return self._run(command, request)
        return self._command_or_word(command, request)

    def _command_or_word(self, command: Command, request: Request) -> Reply:
        """Every command is also an English word, which the player may be able to play."""
        name = request.words[0]
        as_move = self.player.as_move(request.phrase)
        if as_move and command.asks_first:
            return self._ask_which(command, request, as_move)
        if command.gives_way or name != command.names[0]:
            if self.player.as_move(name):
                with suppress(Refused):
                    return self._read_as_move(request)
        elif as_move and as_move not in self._words_mentioned:
            self._mention(as_move)
        try:
            return self._run(command, request)
        except Refused:
            if request.words[1:] and as_move:
                self._mention(as_move)
            raise

    def _mention(self, as_move: str) -> None:
        self._words_mentioned.add(as_move)
        self._afterword = say("To play the word, type {it}.", "Play: {it}", it=Typed(as_move))

    def command_named(self, name: str) -> Command | None:
        named = (command for command in self.commands if name in command.names)
        return min(named, key=lambda command: command.names.index(name), default=None)

    def _run(self, command: Command, request: Request) -> Reply:
        if not command.accepts(request.rest().phrase):
            raise _too_many_words(command, request)
        self._command_run = command.names[0]
        target = self.player if command in self.player.commands else self
        return command.run(target, request.rest())

    def _ask_which(self, command: Command, request: Request, as_move: str) -> Question:
        word = request.phrase
        asked = say(
            "{word} is also a word you can play. 1, the command. 2, play the word.",
            "1 {word}, 2 play it?",
            word=word,
        )
        run = Option(
            (word, "command", "the command", "yes"), lambda: self._run_as_meant(command, request)
        )
        play = Option(
            ("play", "word", "play the word", "play it"), lambda: self._reply(parse(as_move))
        )
        return Question(asked, (run, play), lasts=False)

    def _run_as_meant(self, command: Command, request: Request) -> Reply:
        """The player has just chosen the command, and is not asked a second time."""
        reply = self._run(command, replace(request, words=request.words[:1], text=""))
        return reply.go_ahead() if isinstance(reply, Confirmation) else reply

    def _read_as_move(self, request: Request) -> Reply:
        if self.explorer:
            raise Refused(
                "You are exploring. Type put and what to place here, or stop.", "put, or stop."
            )
        if not self.seat.is_held and request.words[0].number is None:
            raise Refused("You are only watching. Type help.", "Watching. Try help.")
        self._command_run = ""
        try:
            return self.player.read(request)
        except (Refused, Illegal):
            word = request.words[0]
            names = [name for command in self.commands for name in command.names]
            close = get_close_matches(word, names, n=1, cutoff=0.74)
            if close and not lexicon.is_word(word):
                raise Refused(
                    "{word} is not a word or a command. Did you mean {name}?",
                    "Mean {name}?",
                    word=word,
                    name=Typed(close[0]),
                ) from None
            raise


def _too_many_words(command: Command, request: Request) -> Refused:
    name = command.names[0]
    others = [say(", or {line}", line=Typed(f"{name} {words}")) for words in command.takes]
    return Refused(
        "{typed} does not take {words}. Type {name} alone{others}.",
        "Type {name} alone.",
        typed=request.words[0],
        words=request.rest().phrase,
        name=Typed(name),
        others=join(others, ""),
    )
