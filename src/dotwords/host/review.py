"""A finished game, a move at a time. Every reading command works at every step."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from dotwords.announce.announcement import Announcement, Refused, count, join, lines, say
from dotwords.announce.output import Output
from dotwords.announce.request import Request
from dotwords.errors import UserError, plain
from dotwords.games.moves import Event
from dotwords.games.naming import number_in
from dotwords.games.protocol import Command
from dotwords.host.catalogue import game_named
from dotwords.host.commands import seat_named
from dotwords.host.position import Position, replay
from dotwords.host.room import RoomEvent
from dotwords.host.session import Session
from dotwords.host.table import Table
from dotwords.records import replace
from dotwords.store import gamelog
from dotwords.store.settings import Settings

Step = tuple[Position, list[Event]]


class ReviewLink:
    def __init__(self, path: Path, settings: Settings) -> None:
        header, entries = gamelog.read(path)
        game = game_named(header.game)
        self._every = _merged(list(replay(path, game, header, entries)))
        last = self._every[-1][0] if self._every else None
        if last is None or game.scores(last.state) is None:
            raise UserError(f"{plain(path.name)} is not finished; resume it first.")
        self._table = Table(header, position=last)
        self._session = Session(self._table, None, settings)
        self._session.extra_commands = (
            Command(("next",), "next", "The next move. Enter does it too.", self._next, "replay"),
            Command(("back", "previous"), "back", "The move before.", self._back, "replay"),
            Command(("move",), "move 5", "Go to a move, first or last.", self._move, "replay"),
            Command(("all",), "all", "Every move from here.", self._all, "replay"),
            Command(("watch",), "watch Fox", "Another player's moves.", self._watch, "replay"),
        )
        self._follow(next(iter(self._table.people), 0))

    async def open(self, on_news: Callable[[Output], None]) -> Output:
        told = say(
            "Replay of {title}, {moves}. Enter gives the next. Also back, all, board and quit.",
            "{moves}. Enter.",
            title=self._table.game.title,
            moves=count(len(self._steps), "move"),
        )
        return self._session.present(join([told, self._go_to(0)], "\n"))

    async def send(self, line: str) -> Output:
        word = line.strip().lower()
        short_for = {"": "next", "first": "move first", "last": "move last", "end": "move last"}
        if word.isdecimal() and not self._session.choices:
            line = f"move {word}"
        return self._session.handle(short_for.get(word, line))

    def farewell(self) -> Output:
        return self._session.listener.answer(say("Goodbye."))

    def _follow(self, seat: int) -> None:
        """Keeps the steps that this seat heard about."""
        self._session.watch(seat)
        self._steps: list[tuple[Position, Announcement]] = []
        for position, events in self._every:
            self._table.position = position
            heard = [event for event in events if event.public or event.seat == seat]
            if heard and (told := self._session.player.narrate(heard)):
                self._steps.append((position, replace(told, clears=False, urgent=False)))
        self._session.watch(seat)
        self._at = 0

    def _go_to(self, index: int) -> Announcement:
        self._at = index
        self._table.position, told = self._steps[index]
        return told.with_board()

    def _next(self, *_: object) -> Announcement:
        if self._at + 1 == len(self._steps):
            return say("That was the last move. Type first, or quit.", "End. first, quit?")
        return self._go_to(self._at + 1)

    def _back(self, *_: object) -> Announcement:
        return self._go_to(self._at - 1) if self._at else say("This is the start.", "Start.")

    def _move(self, _: Session, request: Request) -> Announcement:
        last = len(self._steps)
        number = {"first": 1, "last": last}.get(request.phrase, number_in(request))
        if number is None or not 1 <= number <= last:
            raise Refused("This is move {at} of {n}.", "{at} of {n}.", at=self._at + 1, n=last)
        return self._go_to(number - 1)

    def _all(self, *_: object) -> Announcement:
        rest = range(self._at + 1, len(self._steps))
        return lines([self._go_to(index) for index in rest]) if rest else self._next()

    def _watch(self, session: Session, request: Request) -> Announcement:
        seat = seat_named(session, request.text)
        self._follow(seat)
        return join([say("{name}'s moves.", name=self._table.names[seat]), self._go_to(0)])


def _merged(steps: Sequence[Step]) -> list[Step]:
    """A move and all that followed from it by itself are one step, as they were one answer."""
    merged: list[Step] = []
    pending: list[Event] = []
    for position, events in steps:
        pending += [event for event in events if not isinstance(event, RoomEvent)]
        if pending and not position.game.follow_up(position.state, Random(0)):
            merged.append((position, pending))
            pending = []
    return merged
