"""What the table asks of a game, and what a game's commands may ask of the table."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from dotwords.announce.announcement import Announcement
from dotwords.announce.output import Panel
from dotwords.announce.question import Reply
from dotwords.announce.request import Request
from dotwords.games.moves import Event, Illegal, Level, Move
from dotwords.records import Record
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings

View_co = TypeVar("View_co", covariant=True)
ANY_WORDS = ("...",)  # For `Command.takes`, when its handler reads the words itself.


class Seat(Protocol[View_co]):
    """All that a player has of the table."""

    @property
    def number(self) -> int: ...
    @property
    def names(self) -> Sequence[str]: ...
    @property
    def is_referee(self) -> bool: ...
    @property
    def is_held(self) -> bool: ...
    @property
    def shares_keyboard(self) -> bool: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def is_command(self) -> Callable[[str], bool]: ...
    def view(self) -> View_co: ...
    def play(self, move: Move) -> None: ...
    def record(self, trials: Sequence[Trial]) -> None: ...


class Command(Record, frozen=True):
    """A command and its help. Help gives the first name; the others give way to a word.

    If its usage shows words after the name, its handler must use or refuse every word that it is
    given. If not, it is never run with words that `takes` does not list.
    """

    names: tuple[str, ...]
    usage: str
    help: str
    run: Callable[[Any, Request], Reply]
    topic: str
    asks_first: bool = False  # It is costly, so ask when it might be meant as a word.
    gives_way: bool = False  # It is a common word and a rare command, so the word wins.
    takes: tuple[str, ...] = ()

    def accepts(self, phrase: str) -> bool:
        """Whether this may follow its name."""
        return " " in self.usage or self.takes == ANY_WORDS or phrase in ("", *self.takes)


class Player(Protocol):
    """Turns one person's words into moves, and events into announcements."""

    @property
    def commands(self) -> Sequence[Command]: ...
    @property
    def basics(self) -> Announcement:
        """What `help` says first."""

    @property
    def rules(self) -> Announcement: ...
    @property
    def faces(self) -> Mapping[str, str]:
        """Each tile's cells on a display."""

    def read(self, request: Request) -> Reply:
        """A line that is no command."""

    def as_move(self, line: str, /) -> str | None:
        """What to type to play a line that begins with a command's name, if it could be played."""

    def narrate(self, events: Sequence[Event]) -> Announcement | None: ...
    def explain(self, refusal: Illegal) -> Announcement: ...
    def situation(self) -> Announcement:
        """Where things stand, for someone who has just come back."""

    def standings(self) -> Announcement:
        """Who won a finished game, and the scores."""

    def panel(self) -> Panel: ...
    def origin(self) -> tuple[int, int]:
        """Where row 1, column 1 now lies. It moves when a crossword grows up or left."""

    def describe(self, row: int, column: int) -> Announcement:
        """One square, for the explore cursor."""

    def landmarks(self) -> Sequence[tuple[tuple[int, int], Announcement | None]]:
        """The squares that the explore cursor jumps between, each with its name if it has one."""


class Game(Record, frozen=True):
    """A game's parts. The table treats its states, moves and views as opaque."""

    name: str
    title: str
    setup_kind: type
    move_kind: Any
    margin: int  # How far beyond the grid a tile may be put.
    new_game: Callable[[Any, int], Any]
    apply: Callable[[Any, Any], tuple[Any, list[Event]]]
    view: Callable[[Any, int], Any]
    has_begun: Callable[[Any], bool]
    opening: Callable[[Any, Random], Move]
    complete: Callable[[Any, Any, Random], Move]
    follow_up: Callable[[Any, Random], Move | None]
    time_up: Callable[[Any, int], Move | None]  # None if that seat has already stopped.
    awaits: Callable[[Any, int], bool]  # Whether that seat may move now.
    scores: Callable[[Any], tuple[int, ...] | None]  # None until the game is over.
    player: Callable[[Seat[Any]], Player]
    think: Callable[[Any, Level, int], Move | None]
    pause: Callable[[Any, Level, Random, float | None, Sequence[int]], float | None]
    first_seat: Callable[[Any], int] = lambda _: 0  # Who goes first at a shared keyboard.
