"""One person at one game. It has each line carried out, and words what happens."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.listener import InView
from dotwords.announce.request import Request
from dotwords.announce.stage import Button, Stage
from dotwords.conversation.command import Command, Commands, bound, command_named
from dotwords.conversation.help import HELP_CUES, help_on
from dotwords.conversation.interpreting import NO_CHANGE
from dotwords.conversation.person import LISTENING, Person, Place
from dotwords.conversation.question import (
    Question,
    Reply,
    YesOrNo,
)
from dotwords.games.moves import Event
from dotwords.records import replace
from dotwords.table.engine.room import RoomEvent
from dotwords.table.engine.table import Table
from dotwords.table.session import commands, defining, narration
from dotwords.table.session.interpreter import TableInterpreter
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.standing import Lead

Remark = Callable[[str | None], Announcement | None]

_OWN = Commands("game", is_public=True, reads=True)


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
        self.is_answering = False
        self._added: list[Command] = []
        self._inbox: list[Event] = []
        self.interpreter = TableInterpreter()
        self._last_move: Announcement | None = None
        self._lead = Lead(table)
        self._turn_to(TableSeat(table, person, own, own, is_referee))
        table.listeners.append(self.hear)

    @property
    def commands(self) -> list[Command]:
        return self.interpreter.commands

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
            *bound((*LISTENING, *defining.COMMANDS), self.person),
            *bound(_OWN, self),
            *self._added,
        )
        self.interpreter.commands = list({command.name: command for command in every}.values())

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
        question = self.interpreter.question
        asked = [Button(it.label, lays=it.lays) for it in question.choices] if question else []
        if isinstance(question, YesOrNo) and not question.is_numbered:
            asked, offers = [], ("yes", "no", *offers)
        is_over = table.scores is not None
        if not (is_waiting or is_over):
            offers += ("rules",)
        return Stage(
            kind="result" if is_over else "game" if table.has_begun else "lobby",
            title=table.game.title,
            choices=tuple(asked or map(Button, seat.player.choices if seat.may_read else ())),
            offers=(*offers, "help", *(["more"] if self.person.listener.again().detail else [])),
            facts=tuple(seat.player.facts) if seat.may_read else (),
            seconds_left=None if is_over else table.seconds_left(seat.number),
            clock_runs=table.clock.running,
            glossary=self._explain_words() if is_over and seat.may_read else (),
            has_won=seat.is_held and table.has_won(seat.number),
        )

    def _explain_words(self) -> tuple[Announcement, ...]:
        words = dict.fromkeys(word for word, _ in self.seat.player.panel().words)
        found = (defining.look_up(self.person, word) for word in words)
        return tuple(
            say("{word}: {text}", word=it.word, text=it.meaning) for it in found if it.meaning
        )

    def greeting(self) -> Announcement:
        """Where things stand, with anything that happened while the person was away."""
        missed = self._narrate_inbox()
        now = commands.situation(self.seat)
        if self.table.scores is not None:
            missed = None
        is_said = missed is not None and missed.full[-len(now.full) :] == now.full
        told = join([missed, None if is_said else now, self._remarked(None)])
        # The event that hid a secret may be lost in a cut or a restart, so the state decides.
        return replace(told, clears=told.clears or self.table.game.has_hidden(self.table.state))

    async def answer(
        self, request: Request, settled: Callable[[], Awaitable[None]] | None = None
    ) -> Announcement:
        """Carries out a line. What happens until the table has `settled` is part of the answer."""
        self.is_answering = True
        seat, moves_before = self.seat, self.seat.moves_made
        try:
            self.table.tick()
            reply = await self.interpreter.carry_out(request)
            if settled:
                await settled()
        finally:
            self.is_answering = False
        has_moved = seat.moves_made != moves_before
        if has_moved or isinstance(reply, Question):
            self.interpreter.question = reply if isinstance(reply, Question) else None
        told = reply.asked if isinstance(reply, Question) else reply
        happened = self._narrate_inbox()
        if happened and happened.clears and not has_moved:
            told = None  # It was worded while the secret could still be seen.
        if has_moved and happened:
            self._last_move = replace(happened, clears=False, urgent=False, earcon="", new_tiles=())
        remark = self._remarked(self.interpreter.command_run)
        return join([told, happened, self.interpreter.afterword, remark])

    def hear(self, events: Sequence[Event]) -> None:
        mine = [event for event in events if event.public or event.seat == self.seat.number]
        if self.seat.is_held:
            mine += self._lead.change_for(self.seat.number)
        self._inbox += mine
        if mine and not self.is_answering:
            self.on_news()

    def take_news(self) -> Announcement | None:
        if self.is_answering or not (told := self._narrate_inbox()):
            return None
        if told.urgent:
            self.interpreter.question = None
        return join([told, self._remarked(None)])

    @_OWN.add("help rack", "Help on a command or a topic.", also="?", cues=HELP_CUES)
    def _help(self, request: Request) -> Reply:
        return help_on(self.commands, self.seat.player.basics, request)

    @_OWN.add(
        "last",
        "Your last move again.",
        topic="listening",
        gives_way=True,
        cues="last word, last move, previous, what did play, just did, happened",
        says="l",
    )
    def _last(self, _: Request) -> Announcement:
        return self._last_move or say("No move to tell.", "No move.")

    @_OWN.add(
        "cancel",
        "Drop a question, and change nothing.",
        gives_way=True,
        cues="never mind, nvm, dont put down, dont play, dont want play word, no different, "
        "nevermind, forget, neither, none, no, nothing, nowhere, changed mind",
    )
    def _cancel(self, _: Request) -> Announcement:
        self.interpreter.question = None
        return NO_CHANGE

    def _turn_to(self, seat: TableSeat) -> None:
        self.seat = self.interpreter.seat = seat
        self._last_move = None
        self.interpreter.question = None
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
        if any(part and part.clears for part in told):
            self._last_move = None
        return join(told) if any(told) else None
