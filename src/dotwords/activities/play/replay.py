"""A finished game, a move at a time. Every reading command works at every step."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from dotwords.announce.announcement import Announcement, Refused, count, join, lines, say
from dotwords.announce.request import Request, number_in, parse
from dotwords.conversation.command import Commands, bound
from dotwords.conversation.person import Back, Person
from dotwords.errors import UserError, plain
from dotwords.games.moves import Event
from dotwords.games.naming import seat_meant
from dotwords.records import replace
from dotwords.store import gamelog
from dotwords.table.engine.catalogue import find_game
from dotwords.table.engine.position import Position, replay
from dotwords.table.engine.room import RoomEvent
from dotwords.table.engine.table import Table
from dotwords.table.session.session import Session

Moment = tuple[Position, list[Event]]

_COMMANDS = Commands("replay", is_public=True, reads=True)
_BUTTONS = ("next", "back", "board", "quit")
_SHORT_FOR = {"": "next", "first": "move first", "last": "move last", "end": "move last"}


class Review:
    def __init__(self, path: Path, person: Person) -> None:
        header, entries = gamelog.read(path)
        game = find_game(header.game)
        self._every = _merge(list(replay(path, game, header, entries)))
        last = self._every[-1][0] if self._every else None
        if last is None or game.scores(last.state) is None:
            raise UserError(f"{plain(path.name)} is not finished; resume it first.")
        self._table = Table(header, position=last)
        self._session = Session(self._table, None, person)
        self._session.add_commands(bound(_COMMANDS, self))
        self._follow(next(iter(self._table.people), 0))

    async def run(self) -> None:
        session, person = self._session, self._session.person
        told = say(
            "Replay of {title}, {moves}. Enter gives the next. Also back, all, board and quit.",
            "{moves}. Enter.",
            title=self._table.game.title,
            moves=count(len(self._steps), "move"),
        )
        person.tell(lines([told, self._go_to(0)]))
        try:
            with suppress(Back), person.visiting(session), person.staging(offers=_BUTTONS):
                while True:
                    request = await person.listen()
                    line = _SHORT_FOR.get(request.phrase)
                    if not line and number_in(request) is not None and not session.stage().choices:
                        line = f"move {request.phrase}"
                    person.tell(await session.answer(parse(line) if line else request))
        finally:
            person.tell("Goodbye.")

    def _follow(self, seat: int) -> None:
        """Keeps the steps that this seat heard about."""
        self._session.watch(seat)
        self._steps: list[tuple[Position, Announcement]] = []
        for position, events in self._every:
            self._table.position = position
            heard = [event for event in events if event.public or event.seat == seat]
            if heard and (told := self._session.seat.player.narrate(heard)):
                self._steps.append((position, replace(told, clears=False, urgent=False)))
        self._session.watch(seat)
        self._session.person.listener.faces = self._session.seat.player.faces
        self._at = 0

    def _go_to(self, index: int) -> Announcement:
        self._at = index
        self._table.position, told = self._steps[index]
        return told.with_board()

    @_COMMANDS.add("next", "The next move. Enter does it too.")
    def _next(self, *_: object) -> Announcement:
        if self._at + 1 == len(self._steps):
            return say("That was the last move. Type first, or quit.", "End. first, quit?")
        return self._go_to(self._at + 1)

    @_COMMANDS.add("back", "The move before.", also="previous")
    def _back(self, *_: object) -> Announcement:
        return self._go_to(self._at - 1) if self._at else say("This is the start.", "Start.")

    @_COMMANDS.add("move 5", "Go to a move, first or last.")
    def _move(self, request: Request) -> Announcement:
        last = len(self._steps)
        number = {"first": 1, "last": last}.get(request.phrase, number_in(request))
        if number is None or not 1 <= number <= last:
            raise Refused("This is move {at} of {n}.", "{at} of {n}.", at=self._at + 1, n=last)
        return self._go_to(number - 1)

    @_COMMANDS.add("all", "Every move from here.")
    def _all(self, *_: object) -> Announcement:
        rest = range(self._at + 1, len(self._steps))
        return lines([self._go_to(index) for index in rest]) if rest else self._next()

    @_COMMANDS.add("watch Fox", "Another player's moves.")
    def _watch(self, request: Request) -> Announcement:
        seat = seat_meant(request.text, self._table.names)
        self._follow(seat)
        return join([say("{name}'s moves.", name=self._table.names[seat]), self._go_to(0)])


def _merge(steps: Sequence[Moment]) -> list[Moment]:
    """Makes one step of a move and all that followed by itself, as they were one answer."""
    merged: list[Moment] = []
    pending: list[Event] = []
    for position, events in steps:
        pending += [event for event in events if not isinstance(event, RoomEvent)]
        if pending and not position.game.follow_up(position.state, Random(0)):
            merged.append((position, pending))
            pending = []
    return merged
