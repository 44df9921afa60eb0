"""What the table asks of a game, and what a game's commands may ask of the table."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from dotwords.announce.announcement import Announcement
from dotwords.announce.output import Panel
from dotwords.announce.request import Request
from dotwords.conversation.command import Command
from dotwords.conversation.question import ByEvents, Reply
from dotwords.games.moves import LEVELS, Event, Illegal, Level, Move
from dotwords.records import Record
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings

T = TypeVar("T")
View_co = TypeVar("View_co", covariant=True)


class Seat(Protocol[View_co]):
    """All that a player has of the table."""

    number: int
    is_referee: bool
    is_held: bool  # False for someone who only watches this seat.
    shares_keyboard: bool
    is_command: Callable[[str], bool]

    @property
    def names(self) -> Sequence[str]: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def points_so_far(self) -> tuple[int, ...] | None:
        """Every seat's points, if they may be told."""

    @property
    def time_played(self) -> Announcement: ...
    def view(self) -> View_co: ...
    def reminder(self, thing: str, told: Announcement) -> Announcement | None:
        """What was told, unless the player has used that thing before."""

    def note_use(self, thing: str) -> None: ...
    def play(self, move: Move) -> ByEvents:
        """Makes a move and saves it. Raises Illegal, Refused or UserError if it cannot."""

    def record(self, trials: Sequence[Trial]) -> None:
        """Saves evidence of the player's braille."""

    async def think(self, search: Callable[..., T], *arguments: object) -> T:
        """Runs a search off the loop. The game may move on meanwhile."""


class Player(Protocol):
    """One person's side of a game: it words what they see, and remembers what they were told."""

    @property
    def basics(self) -> Announcement:
        """What `help` says first."""

    @property
    def rules(self) -> Announcement:
        """How the game is played."""

    @property
    def faces(self) -> Mapping[str, str]:
        """Each tile's cells on a display."""

    @property
    def offers(self) -> Sequence[str]:
        """The game's commands that can be used now, and are worth a button.

        One that ends in "..." acts on a tile picked on the board, and in "...rack" on the rack.
        """

    @property
    def facts(self) -> Sequence[Announcement]:
        """What a page keeps in view, such as the points."""

    @property
    def choices(self) -> Sequence[Announcement]:
        """The labels of a question that the rules themselves are putting."""

    def tell_way_forward(self, request: Request) -> Announcement:
        """Returns one short thing to do, for a player whose line was not understood."""

    def narrate(self, events: Sequence[Event]) -> Announcement | None:
        """Words events that came together. None if they are not worth a word."""

    def explain(self, refusal: Illegal) -> Announcement:
        """Words a move that the rules refused."""

    def situation(self) -> Announcement:
        """Where things stand, for someone who has just come back."""

    def standings(self) -> Announcement:
        """Who won a finished game, and the scores."""

    def panel(self) -> Panel:
        """What lies in front of the player."""

    def origin(self) -> tuple[int, int]:
        """Where row 1, column 1 now lies. It moves when a crossword grows up or left."""

    def describe(self, row: int, column: int) -> Announcement:
        """One square, for the explore cursor."""

    def landmarks(self) -> Sequence[tuple[tuple[int, int], Announcement | None]]:
        """The squares that the explore cursor jumps between, each with its name if it has one."""


class Game(Record, frozen=True):
    """A game's parts. The table treats its setups, states, moves and views as opaque."""

    name: str
    title: str
    setup_kind: type
    move_kind: Any
    margin: int  # How far beyond the grid a tile may be put.
    is_race: bool  # All play at once, so it waits for `go`, and a rival's board gives no answer.

    # The rules. These are pure.
    new_game: Callable[[Any, int], Any]  # The first state, from a setup and the number of seats.
    apply: Callable[[Any, Any], tuple[Any, list[Event]]]  # Raises Illegal.
    view: Callable[[Any, int], Any]  # All that one seat may know of a state.
    has_begun: Callable[[Any], bool]
    awaits: Callable[[Any, int], bool]  # Whether that seat may move now.
    scores: Callable[[Any], tuple[int, ...] | None]  # None until the game is over.
    points_so_far: Callable[[Any], tuple[int, ...] | None]  # None where they are secret.
    # Whether a lone player won, from a stored setup and the score. None if there is no winning.
    wins_alone: Callable[[dict[str, Any], int], bool | None]
    is_done: Callable[[Any], bool]  # Whether a lone player's last view is more than giving up.

    # The dealer, who is given the state and adds chance and the dictionary.
    opening: Callable[[Any, Random], Move]  # The first move, once everyone is ready.
    complete: Callable[[Any, Any, Random], Move]  # A player's move, with its draws and verdicts.
    follow_up: Callable[[Any, Random], Move | None]  # A move that now happens by itself.
    needs_search: Callable[[Any], bool]  # Whether the opening or follow-up is for the thinker.
    time_up: Callable[[Any, int], Move | None]  # None if that seat has no clock running.
    fit: Callable[[Any, Sequence[Settings]], Move | None]  # Suits a game not begun to its readers.
    comparable: Callable[[dict[str, Any]], dict[str, Any]]  # A stored setup, less what is chance.

    # People. Each handler is given the Player and the typed line.
    player: Callable[[Seat[Any]], Player]
    commands: Sequence[Command]
    read: Callable[[Any, Request], Reply]  # Answers a line that is no command.
    as_move: Callable[[Any, str], str | None]  # How to play a line that begins with a command.
    finish: Callable[[Seat[Any]], Awaitable[None]]  # Makes the seat done, if it can be now.
    overhear: Callable[[Event, Sequence[str]], Announcement | None]  # What the whole room hears.

    # Computer players, who are given only a view. `think` runs in the thinker.
    think: Callable[[Any, Level, int], Move | None]
    # Seconds until the next move, given the game's length and the people's seats. None is never.
    pause: Callable[[Any, Level, Random, float | None, Sequence[int]], float | None]
    levels: Sequence[Level] = LEVELS
    first_seat: Callable[[Any], int] = lambda _: 0  # Who goes first at a shared keyboard.
    has_hidden: Callable[[Any], bool] = lambda _: False  # What players were shown is now secret.
