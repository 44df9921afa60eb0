"""The table: the only writer. A move goes through the rules, then the log, then to listeners."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from random import Random
from typing import Any

from dotwords.conversation.thinker import Thinker
from dotwords.errors import UserError
from dotwords.games.moves import Event, Move
from dotwords.games.protocol import Game
from dotwords.records import to_plain
from dotwords.store import gamelog, time_played
from dotwords.store.gamelog import Entry, GameLog, Header, Trial
from dotwords.table.engine.catalogue import find_game
from dotwords.table.engine.clock import Clock
from dotwords.table.engine.position import Position, replay
from dotwords.table.engine.room import Act, End, Mark, Occupant, Pause, Warned, Woke

WARNINGS = (300, 60, 30, 10)  # Seconds left.
UNTIMED_SECONDS = 300  # The least that computer players get in a game with no clock.
_NOTING_SECONDS = 1.0

Line = tuple[int, int]  # A seat, and the number that its client gave a line.


def begin_header(
    game: Game, setup: object, seats: int, seconds: float | None = None, lesson: str = ""
) -> Header:
    started = datetime.now().isoformat(timespec="seconds")
    return Header(gamelog.FORMAT, game.name, started, seats, to_plain(setup), seconds, lesson)


class Table:
    def __init__(
        self,
        header: Header,
        log: GameLog | None = None,
        rng: Random | None = None,
        now: Callable[[], float] = time.monotonic,
        position: Position | None = None,
        elapsed: float = 0,
    ) -> None:
        self.header = header
        self.game = find_game(header.game)
        self.log = log
        self.rng = rng or Random()
        # Apart from the box's, so that when computer players think changes no draw.
        self.computers_rng = Random(str(self.rng.getstate()))
        self.clock = Clock(now, elapsed)
        self.pauses_on_waking = True  # Off where a player could not end the pause.
        self.leaves_searches = False  # A runner makes the moves that need one, off the loop.
        self.unsaved_because = ""
        self.stuck_because = ""  # Why a search that the game needs has failed.
        self.listeners: list[Callable[[Sequence[Event]], None]] = []
        self.last_lines: dict[int, int] = {}  # By seat: the last numbered line that made a move.
        self.position = position or Position.first(self.game, header)
        self._views: dict[int, tuple[Any, Any]] = {}  # By seat, each with the state that it shows.
        self._points: tuple[Any, tuple[int, ...] | None] = None, None
        self._unsaved: list[Entry] = []
        self._warned_until = self._noted_at = elapsed
        self._is_clock_held = False

    @classmethod
    def create(cls, header: Header, folder: Path, seed: int | None = None) -> "Table":
        """Opens a table with a new log. If the log cannot be made, the table plays unsaved."""
        table = cls(header, rng=Random(seed))
        try:
            table.log = GameLog.create(folder, header)
        except UserError as error:
            table.unsaved_because = str(error)
        return table

    @classmethod
    def resume(
        cls, path: Path, rng: Random | None = None, now: Callable[[], float] = time.monotonic
    ) -> "Table":
        log, header, entries = GameLog.open(path)
        try:
            position = _replay_all(path, header, entries)
        except UserError:
            log.close()
            raise
        elapsed = max(entries[-1].t if entries else 0, time_played.read(path, header.started))
        table = cls(header, log, rng, now, position, elapsed)
        table.last_lines = dict(entry.line for entry in entries if entry.line)
        # A crash may have cut off the moves that follow by themselves.
        table._advance(Mark(), must=True)
        return table

    @classmethod
    def read(cls, path: Path) -> "Table":
        """Returns a saved game as it stands, only to be looked at. Raises UserError."""
        header, entries = gamelog.read(path)
        elapsed = entries[-1].t if entries else 0
        return cls(header, position=_replay_all(path, header, entries), elapsed=elapsed)

    @property
    def state(self) -> Any:
        """The game's state, with every secret. For players there is `view`."""
        return self.position.state

    @property
    def seats(self) -> tuple[Occupant, ...]:
        return self.position.room.seats

    @property
    def names(self) -> list[str]:
        return [seat.name or f"Seat {number}" for number, seat in enumerate(self.seats, 1)]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def paused(self) -> bool:
        return self.position.room.paused

    @property
    def has_begun(self) -> bool:
        return self.game.has_begun(self.state)

    @property
    def scores(self) -> tuple[int, ...] | None:
        return self.game.scores(self.state)

    @property
    def is_done(self) -> bool:
        """Whether a lone player has finished, and did not give up."""
        return self.scores is not None and self.game.is_done(self.view(0))

    @property
    def is_playing_out(self) -> bool:
        """Whether every person has stopped, and computer players have time left.

        The clock then moves only by `skip_to`, so a slow computer changes no result.
        """
        playing = {n for n in range(len(self.seats)) if self.game.time_up(self.state, n)}
        people = self.people
        return bool(playing and people) and playing.isdisjoint(people) and not self.paused

    @property
    def is_searching(self) -> bool:
        """Whether the game waits for `search`."""
        is_due = self.has_begun or all(seat.ready for seat in self.seats)
        return is_due and self.game.needs_search(self.state) and not self.stuck_because

    @property
    def is_saved(self) -> bool:
        return self.log is not None and self.log.lasts

    @property
    def all_saved(self) -> bool:
        return self.log is not None and not self._unsaved

    def view(self, seat: int) -> Any:
        """What one seat may know. It is cached, since one answer asks for it many times."""
        state, seen = self._views.get(seat, (None, None))
        if state is not self.state:
            state, seen = self._views[seat] = self.state, self.game.view(self.state, seat)
        return seen

    @property
    def points_so_far(self) -> tuple[int, ...] | None:
        """Every seat's points, if they may be told. It is cached, as `view` is."""
        if self._points[0] is not self.state:
            self._points = self.state, self.scores or self.game.points_so_far(self.state)
        return self._points[1]

    def has_won(self, seat: int) -> bool:
        if not (scores := self.scores):
            return False
        if scores[1:]:
            return scores[seat] == max(scores) > 0
        return bool(self.game.wins_alone(self.header.setup, scores[seat]))

    def awaits(self, seat: int) -> bool:
        return self.game.awaits(self.state, seat)

    def seconds_left(self, seat: int) -> float | None:
        if self.header.seconds is None:
            return None
        return max(0, self._deadline(seat) - self.clock.elapsed)

    def play(self, move: Move, line: Line | None = None, trials: Sequence[Trial] = ()) -> None:
        """Makes a move. Raises Illegal if it is refused, or UserError if it cannot be saved."""
        self.tick()
        if not isinstance(move, Act):
            if self.paused and self.scores is None:
                raise UserError("The game is paused.")
            move = self.game.complete(self.state, move, self.rng)
        self._advance(move, line=line, trials=tuple(trials))

    async def search(self, thinker: Thinker) -> None:
        """Has the thinker find the moves that follow by themselves, and makes them."""
        state = self.state
        try:
            moves, rng = await thinker.run(_find_following, self.game.name, state, self.rng)
        except UserError as error:
            self.stuck_because = str(error)
            return
        if self.state is state:
            self.rng = rng
            self._advance(*moves, must=True)

    def announce(self, events: Sequence[Event]) -> None:
        for listener in list(self.listeners):
            listener(events)

    def tick(self) -> None:
        """Gives the warnings and the time-ups that are due."""
        now = self.clock.elapsed
        if self.clock.has_slept:
            self._wake()
        if not self.clock.running and not self.is_playing_out:
            return
        due = [(seat, left) for at, seat, left in self._alarms() if at <= now]
        self._warned_until = now
        # If several are overdue, only the latest is still true.
        latest = dict(due)
        if warnings := [Warned(seat, left) for seat, left in latest.items() if left]:
            self._advance(Mark(), must=True)
            self.announce(warnings)
        for seat, left in latest.items():
            if not left and (move := self.game.time_up(self.state, seat)):
                self._advance(move, must=True)

    def skip_to(self, moment: float) -> None:
        """While computer players play out, jumps to that moment, or to a time-up before it."""
        self.clock.skip_to(min(moment, self._alarms()[0][0]))
        self.tick()

    def hold_clock(self, held: bool) -> None:
        """Stops the clock while nobody is at the table. Unlike a pause, it is not saved."""
        if held != self._is_clock_held:
            self._is_clock_held = held
            if self.has_begun and self.scores is None:
                self._advance(Mark(), must=True)

    def note_time(self) -> None:
        """Notes the clock between moves, in case the table is never closed."""
        now = self.clock.elapsed
        if self.log and self.clock.running and now - self._noted_at >= _NOTING_SECONDS:
            self._noted_at = now
            time_played.note(self.log.path, self.header.started, now)

    def next_alarm(self) -> float | None:
        """Seconds until `tick` has something to do."""
        alarms = self._alarms() if self.clock.running else []
        return max(0, alarms[0][0] - self.clock.elapsed) if alarms else None

    def close(self) -> None:
        """Notes the clock, and frees the log."""
        if self.clock.running or self._unsaved:
            self._advance(Mark(), must=True)
        self.clock.run(False)
        if self.log:
            self.log.close()
            self._forget_time()

    def _forget_time(self) -> None:
        if self.log and not self._unsaved:
            time_played.forget(self.log.path)

    def _wake(self) -> None:
        self.clock.has_slept = False
        if self.pauses_on_waking and self.clock.running and self._alarms():
            self._advance(Pause(True), must=True)
            self.announce([Woke(0)])

    def _deadline(self, seat: int) -> float:
        return (self.header.seconds or UNTIMED_SECONDS) + self.seats[seat].extra_seconds

    def _alarms(self) -> list[tuple[float, int, int]]:
        """The coming warnings and time-ups: when, for which seat, and the seconds then left."""
        is_playing_out = self.is_playing_out
        if self.header.seconds is None and not is_playing_out:
            return []
        return sorted(
            (self._deadline(seat) - left, seat, left)
            for seat in range(len(self.seats))
            if self.game.time_up(self.state, seat)
            for left in ((0,) if is_playing_out else (*WARNINGS, 0))
            if not left or self._deadline(seat) - left > self._warned_until
        )

    def _advance(
        self,
        first: Move,
        *found: Move,
        line: Line | None = None,
        trials: tuple[Trial, ...] = (),
        must: bool = False,
    ) -> None:
        """Makes a move and all that follows from it, as one write.

        If the write fails nothing happens, unless the move must: time runs out even on a full
        disk. Such a move is written with the next one.

        A move that is played out must happen too, and is told only if it ends the game.
        """
        is_played_out = self.is_playing_out and self._is_by_computer(first)
        now = round(self.clock.elapsed, 2)
        position, events = self.position.after(first)
        entries = [Entry(now, to_plain(first), line, trials)]
        rest = iter(found)
        while move := next(rest, None) or self._follow_up(position):
            position, more = position.after(move)
            events += more
            entries.append(Entry(now, to_plain(move)))
        scores = self.game.scores(position.state)
        if scores is not None:
            people = tuple(seat.name if seat.is_person else "" for seat in position.room.seats)
            today = date.today().isoformat() if self.scores is None else ""
            end = End(scores, people, position.room.ended_on or today)
            position, _ = position.after(end)
            entries.append(Entry(now, to_plain(end)))
        self._save(entries, must or is_played_out)
        self.position = position
        if scores is not None:
            self._forget_time()
        if line:
            self.last_lines[line[0]] = line[1]
        is_stopped = self.paused or self._is_clock_held or scores is not None
        self.clock.run(self.has_begun and not is_stopped and not self.is_playing_out)
        self.announce([] if is_played_out and scores is None else events)

    def _is_by_computer(self, move: Move) -> bool:
        seat = None if isinstance(move, Act) else getattr(move, "seat", None)
        return seat is not None and seat not in self.people

    def _follow_up(self, position: Position) -> Move | None:
        game, state, seats = self.game, position.state, position.room.seats
        if self.leaves_searches and game.needs_search(state):
            return None
        if not game.has_begun(state):
            return game.opening(state, self.rng) if all(seat.ready for seat in seats) else None
        return game.follow_up(state, self.rng)

    def _save(self, entries: list[Entry], must: bool) -> None:
        if self.log is None:
            return
        if must:
            self._unsaved += entries
            with suppress(UserError):
                self.log.append(self._unsaved)
                self._unsaved = []
        else:
            self.log.append(self._unsaved + entries)
            self._unsaved = []


def _replay_all(path: Path, header: Header, entries: Sequence[Entry]) -> Position:
    ((position, _),) = deque(replay(path, find_game(header.game), header, entries), maxlen=1)
    return position


def _find_following(name: str, state: Any, rng: Random) -> tuple[list[Move], Random]:
    """The moves that follow by themselves, and the generator as they leave it."""
    game, moves = find_game(name), []
    while move := (game.follow_up if game.has_begun(state) else game.opening)(state, rng):
        moves.append(move)
        state, _ = game.apply(state, move)
    return moves, rng
