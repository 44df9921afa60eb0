"""One person at one game. It finds what each line means, and words what happens."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import partial

from dotwords.announce.announcement import Announcement, Refused, join, refusal_of, say
from dotwords.announce.listener import InView
from dotwords.announce.request import Request, Token, parse
from dotwords.announce.spans import Typed
from dotwords.announce.stage import Stage
from dotwords.braille.signs import stands_for
from dotwords.conversation.command import Command, Commands, bound, command_named
from dotwords.conversation.help import help_on
from dotwords.conversation.person import LISTENING, Person, Place
from dotwords.conversation.question import (
    YES,
    ByEvents,
    Choice,
    Confirmation,
    Question,
    Reply,
    chosen,
)
from dotwords.errors import UserError
from dotwords.games.moves import Event, Illegal
from dotwords.records import replace
from dotwords.table import commands, narration
from dotwords.table.room import RoomEvent
from dotwords.table.seat import TableSeat
from dotwords.table.table import Table
from dotwords.words import lexicon

Remark = Callable[[str | None], Announcement | None]

_OWN = Commands("game", is_public=True)
_REREADING = ("again", "more")  # They give the question again, so it still stands.


class Session(Place):
    """Answers one person's lines at one game. Whoever opens it may add to it:

    - `add_commands` gives more commands, which replace any of the same name.
    - Each of `remarks` may add to an answer or a news item. It gets the command's name, or "" for
      a move, or None for a refusal or news.
    - `on_news` is called when events are waiting. Call `take_news` soon after, so that events that
      come together are told together.
    """

    def __init__(
        self, table: Table, own: int | None, person: Person, *, is_referee: bool = False
    ) -> None:
        self.table = table
        self.person = person
        self.remarks: list[Remark] = []
        self.on_news: Callable[[], object] = lambda: None
        self.is_practice = False  # Nothing can be lost, so no step is questioned.
        self.is_answering = False
        self._added: list[Command] = []
        self._inbox: list[Event] = []
        self._question: Question | None = None
        self._command_run: str | None = None
        self._afterword: Announcement | None = None
        self._words_mentioned: set[str] = set()
        self._turn_to(TableSeat(table, person, own, own, is_referee))
        table.listeners.append(self.hear)

    def watch(self, watched: int | None, *, takes_it: bool = False) -> None:
        """Turns to another seat's view, or to none."""
        own = watched if takes_it else self.seat.own
        self._turn_to(TableSeat(self.table, self.person, own, watched, self.seat.is_referee))

    def close(self) -> None:
        self.table.listeners.remove(self.hear)

    def add_commands(self, more: Iterable[Command] = ()) -> None:
        self._added += more
        every = (
            *bound(self.table.game.commands, self.seat.player),
            *bound(commands.COMMANDS, self.seat),
            *bound(LISTENING, self.person),
            *bound(_OWN, self),
            *self._added,
        )
        self.commands = list({command.name: command for command in every}.values())

    def in_view(self) -> InView:
        return (
            InView(self.seat.player.panel(), self.seat.cursor) if self.seat.may_read else InView()
        )

    def stage(self) -> Stage:
        table, seat = self.table, self.seat
        is_waiting = not table.has_begun or (table.paused and seat.is_referee)
        offers = tuple(seat.player.offers) if seat.may_read and not table.paused else ()
        if is_waiting:
            is_wanted = table.paused or (seat.own is not None and not table.seats[seat.own].ready)
            offers = ("go", "rules") if is_wanted else ("rules",)
        asked = [choice.label for choice in self._question.choices] if self._question else []
        is_over = table.scores is not None
        return Stage(
            kind="result" if is_over else "game" if table.has_begun else "lobby",
            title=table.game.title,
            choices=tuple(asked or (seat.player.choices if seat.may_read else ())),
            offers=(*offers, "help", *(["more"] if self.person.listener.again().detail else [])),
            facts=tuple(seat.player.facts) if seat.may_read else (),
            seconds_left=None if is_over else table.seconds_left(seat.number),
            clock_runs=table.clock.running,
        )

    def greeting(self) -> Announcement:
        """Where things stand, with anything that happened while the person was away."""
        missed = self._narrate_inbox()
        now = commands.situation(self.seat)
        if self.table.scores is not None:
            missed = None
        is_said = missed is not None and missed.full[-len(now.full) :] == now.full
        return join([missed, None if is_said else now, self._remarked(None)])

    async def answer(
        self, request: Request, settled: Callable[[], Awaitable[None]] | None = None
    ) -> Announcement:
        """Carries out a line. What happens until the table has `settled` is part of the answer."""
        self.is_answering, self._command_run, self._afterword = True, None, None
        seat, moves_before = self.seat, self.seat.moves_made
        try:
            self.table.tick()
            reply = await self._carry_out(request)
            if settled:
                await settled()
        finally:
            self.is_answering = False
        has_moved = seat.moves_made != moves_before
        if has_moved or isinstance(reply, Question):
            self._question = reply if isinstance(reply, Question) else None
        told = reply.asked if isinstance(reply, Question) else reply
        happened = self._narrate_inbox()
        if happened and happened.clears and not has_moved:
            told = None  # It was worded while the secret could still be seen.
        return join([told, happened, self._afterword, self._remarked(self._command_run)])

    def hear(self, events: Sequence[Event]) -> None:
        mine = [event for event in events if event.public or event.seat == self.seat.number]
        self._inbox += mine
        if mine and not self.is_answering:
            self.on_news()

    def take_news(self) -> Announcement | None:
        if self.is_answering or not (told := self._narrate_inbox()):
            return None
        if told.urgent:
            self._question = None
        return join([told, self._remarked(None)])

    @_OWN.add("help rack", "Help on a command or a topic.", also="?")
    def _help(self, request: Request) -> Reply:
        return help_on(self.commands, self.seat.player.basics, request)

    def _turn_to(self, seat: TableSeat) -> None:
        self.seat = seat
        self._question = None
        self._has_seen_deal = False
        seat.is_command = lambda word: command_named(word, self.commands) is not None
        self.add_commands()

    def _remarked(self, command: str | None) -> Announcement:
        return join(remark(command) for remark in self.remarks)

    def _narrate_inbox(self) -> Announcement | None:
        events, self._inbox = self._inbox, []
        player = self.seat.player
        if not self._has_seen_deal:  # Until then the box may change.
            self.person.listener.faces, self._has_seen_deal = player.faces, self.table.has_begun
        of_room = [event for event in events if isinstance(event, RoomEvent)]
        of_game = [event for event in events if not isinstance(event, RoomEvent)]
        told = [
            player.narrate(of_game) if of_game else None,
            narration.narrate(of_room, self.table, self.seat.own),
        ]
        return join(told) if any(told) else None

    async def _carry_out(self, request: Request) -> Announcement | Question | None:
        try:
            reply = await self._awaited(self._reply(replace(request, here=self.seat.cursor)))
            return None if isinstance(reply, ByEvents) else reply
        except (Refused, UserError) as error:
            told = refusal_of(error)
        except Illegal as refusal:
            is_early = not self.table.has_begun and self.table.seats[self.seat.number].ready
            why = narration.waiting_for(self.table) if is_early else None
            told = (why or self.seat.player.explain(refusal)).sounding("refused")
        self._command_run = None
        return told

    async def _awaited(
        self, reply: Reply, *, is_sure: bool = False
    ) -> Announcement | Question | ByEvents:
        while isinstance(reply, Awaitable):
            reply = await reply
        is_sure = is_sure or self.person.console.is_piped or self.is_practice
        if isinstance(reply, Confirmation) and is_sure:
            return await self._awaited(reply.go_ahead())
        return reply

    def _reply(self, request: Request) -> Reply:
        """Takes a line as a choice, a step of the cursor, a command or a move, in that order."""
        seat, listener = self.seat, self.person.listener
        if not request.words:
            return listener.news() if listener.has_unread else listener.again()
        is_stopped = not self.table.has_begun or self.table.paused
        if request.phrase == "g" and is_stopped and seat.settings.uses_cells:
            request = replace(request, words=(Token("go"),))  # It is the wordsign for go.
        command = command_named(request.words[0], self.commands)
        if command and request.is_button:
            self._question = self._question if self._question and self._question.lasts else None
            return self._run(command, request)
        if (question := self._question) and not (command and question.lasts):
            if not question.lasts and not (command and command.name in _REREADING):
                self._question = None
            index = chosen(request, [choice.names for choice in question.choices])
            if index is not None:
                self._command_run, self._question = "", None
                return question.choices[index].choose()
        if seat.explorer and (moved := seat.explorer.read(request)):
            self._command_run = "step"
            return moved
        # A contracted keyboard sends "go 2 2" for g 2 2, and "more 2 2" for m 2 2.
        if command is None or (request.words[1:] and stands_for(request.words[0])):
            return self._read_as_move(request)
        return (self._command_or_word if seat.is_held else self._run)(command, request)

    async def _command_or_word(self, command: Command, request: Request) -> Reply:
        """Runs a command, unless the player may mean the word of that name."""
        name, as_move = request.words[0], partial(self.table.game.as_move, self.seat.player)
        line = as_move(request.phrase)
        if line and command.asks_first:
            return self._ask_which(command, request, line)
        if command.gives_way or name != command.name:
            if as_move(name):
                with suppress(Refused):
                    return self._read_as_move(request)
        elif line and line not in self._words_mentioned:
            self._mention(line)
        try:
            return await self._awaited(self._run(command, request))
        except Refused:
            if request.words[1:] and line:
                self._mention(line)
            raise

    def _mention(self, line: str) -> None:
        self._words_mentioned.add(line)
        self._afterword = say("To play the word, type {it}.", "Play: {it}", it=Typed(line))

    def _run(self, command: Command, request: Request) -> Reply:
        if not command.is_public:
            self._require_view()
        if not command.accepts(request.rest().phrase):
            raise _too_many_words(command, request)
        self._command_run = command.name
        return command.run(request.rest())

    def _ask_which(self, command: Command, request: Request, line: str) -> Question:
        def run() -> Reply:
            alone = replace(request, words=request.words[:1], text="")
            return self._awaited(self._run(command, alone), is_sure=True)

        word = request.phrase
        choices = (
            Choice(
                say("the command", "{word}", word=word), run, (word, "command", "the command", *YES)
            ),
            Choice(
                say("play the word", "play it"),
                lambda: self._reply(parse(line)),
                ("play", "word", "play the word", "play it"),
            ),
        )
        asked = say(
            "{word} is also a word you can play. 1, the command. 2, play the word.",
            "1 {word}, 2 play it?",
            word=word,
        )
        return Question(asked, choices, lasts=False)

    def _require_view(self) -> None:
        if not self.seat.may_read:
            raise Refused("You have no seat. Type watch and a name, or help.", "watch whom?")

    def _read_as_move(self, request: Request) -> Reply:
        self._require_view()
        word = request.words[0]
        if self.seat.explorer:
            raise Refused(
                "You are exploring. Type put and what to place here, or stop.", "put, or stop."
            )
        if not self.seat.is_held and word.number is None:
            raise Refused("You are only watching. Type help.", "Watching. Try help.")
        self._command_run = ""
        try:
            return self.table.game.read(self.seat.player, request)
        except (Refused, Illegal):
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
    name = command.name
    others = [say(", or {line}", line=Typed(f"{name} {words}")) for words in command.takes]
    return Refused(
        "{typed} does not take {words}. Type {name} alone{others}.",
        "Type {name} alone.",
        typed=request.words[0],
        words=request.rest().phrase,
        name=Typed(name),
        others=join(others, ""),
    )
