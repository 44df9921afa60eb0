"""A person's handle on the table: one seat's view, and moves for their own seat."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from dotwords.announce.announcement import Announcement, Refused
from dotwords.conversation.person import Person
from dotwords.conversation.question import BY_EVENTS, ByEvents
from dotwords.games.moves import Move
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Act, Mark
from dotwords.table.engine.table import Table
from dotwords.table.session.explorer import Explorer
from dotwords.table.session.narration import duration

T = TypeVar("T")


class TableSeat:
    """One seat's view, as one person has it. It is made anew when they turn to another."""

    def __init__(
        self, table: Table, person: Person, own: int | None, watched: int | None, is_referee: bool
    ) -> None:
        self.table = table
        self.person = person
        self.own = own  # The seat that they hold, if any.
        self.number = watched or 0
        self.is_watching = watched is not None
        self.is_held = self.is_watching and watched == own
        self.is_referee = is_referee
        self.shares_keyboard = False
        self.is_tutored = False  # A tutor says what to type, so nothing else should.
        self.is_command: Callable[[str], bool] = lambda _: False
        self.moves_made = 0
        self.player = table.game.player(self)
        self.explorer: Explorer | None = None

    @property
    def may_read(self) -> bool:
        """Whether they may be told the view. One who watches nobody still holds the first."""
        return self.is_watching or self.table.scores is not None

    @property
    def names(self) -> Sequence[str]:
        return self.table.names

    @property
    def settings(self) -> Settings:
        return self.person.settings

    @property
    def cursor(self) -> tuple[int, int] | None:
        return self.explorer.cursor if self.explorer else None

    @property
    def points_so_far(self) -> tuple[int, ...] | None:
        return self.table.points_so_far

    @property
    def time_played(self) -> Announcement:
        return duration(self.table.clock.elapsed)

    def reminder(self, thing: str, told: Announcement) -> Announcement | None:
        return None if self.is_tutored or self.person.habits.has_used(thing) else told

    def note_use(self, thing: str) -> None:
        self.person.habits.note(thing)

    def view(self) -> Any:
        return self.table.view(self.number)

    def play(self, move: Move) -> ByEvents:
        if not self.is_held and hasattr(move, "seat"):
            raise Refused("You are only watching.")
        is_game_move = hasattr(move, "seat") and not isinstance(move, Act)
        if is_game_move and self.table.paused and self.is_referee:
            raise Refused("The game is paused. Type go to play on.", "Paused. Type go.")
        line_number = self.person.console.line_number
        self.table.play(move, (self.number, line_number) if line_number and self.is_held else None)
        self.moves_made += 1
        return BY_EVENTS

    def record(self, trials: Sequence[Trial]) -> None:
        if self.is_held and trials and self.person.keep_trials:
            self.person.keep_trials(trials, self.table.header)
        elif self.is_held and trials:
            self.table.play(Mark(), trials=trials)

    async def think(self, search: Callable[..., T], *arguments: object) -> T:
        return await self.person.thinker.run(search, *arguments)
