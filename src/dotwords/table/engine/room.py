"""The part of a table that is the same for every game: who sits where, and the clock's terms."""

from typing import Annotated, ClassVar

from dotwords.games.moves import Event, Level, Move
from dotwords.records import Limits, Record, replace

MAX_NAME = 20
SeatNumber = Annotated[int, Limits(ge=0, le=7)]


class Occupant(Record, frozen=True):
    name: str = ""  # Empty while the seat is free.
    level: Level | None = None  # Set for a computer player.
    ready: bool = False
    extra_seconds: float = 0

    @property
    def is_person(self) -> bool:
        return bool(self.name) and self.level is None


class Room(Record, frozen=True):
    seats: tuple[Occupant, ...]
    paused: bool = False
    ended_on: str = ""


class Sit(Move, frozen=True):
    """A person or a computer player takes a seat. With no name, the seat is freed."""

    seat: SeatNumber
    name: Annotated[str, Limits(max_length=MAX_NAME)]
    level: Level | None = None


class Ready(Move, frozen=True):
    seat: SeatNumber


class Pause(Move, frozen=True):
    paused: bool


class Extend(Move, frozen=True):
    seat: SeatNumber
    seconds: Annotated[float, Limits(gt=0, le=1e6)]


class Mark(Move, frozen=True):
    """Changes nothing. Its entry records the clock, or a student's trials."""


class End(Move, frozen=True):
    """The last entry of a finished game, so that a list of games need not replay each."""

    scores: tuple[int, ...]
    people: tuple[str, ...] = ()  # By seat, with "" for a computer player. Older logs have none.
    day: str = ""  # When it first ended, ISO 8601.


Act = Sit | Ready | Pause | Extend | Mark | End


class RoomEvent(Event, frozen=True):
    public: ClassVar[bool] = True


class Sat(RoomEvent, frozen=True):
    name: str
    replaced: str = ""


class Readied(RoomEvent, frozen=True):
    pass


class Paused(RoomEvent, frozen=True):
    paused: bool


class Extended(RoomEvent, frozen=True):
    seconds: float


class Said(RoomEvent, frozen=True):
    """Chat. It is never logged."""

    name: str
    text: str


class Warned(RoomEvent, frozen=True):
    public: ClassVar[bool] = False
    seconds_left: float


class Led(RoomEvent, frozen=True):
    """The seat has taken the lead. It is never logged."""


class Woke(RoomEvent, frozen=True):
    """The process was suspended, so the table has paused itself."""


def apply(room: Room, act: Act) -> tuple[Room, list[Event]]:
    match act:
        case Sit():
            before = room.seats[act.seat]
            after = replace(before, name=act.name, level=act.level, ready=act.level is not None)
            return _put_in_seat(room, act.seat, after), [Sat(act.seat, act.name, before.name)]
        case Ready():
            after = replace(room.seats[act.seat], ready=True)
            return _put_in_seat(room, act.seat, after), [Readied(act.seat)]
        case Extend():
            before = room.seats[act.seat]
            after = replace(before, extra_seconds=before.extra_seconds + act.seconds)
            return _put_in_seat(room, act.seat, after), [Extended(act.seat, act.seconds)]
        case Pause():
            return replace(room, paused=act.paused), [Paused(0, act.paused)]
        case End():
            return replace(room, ended_on=act.day), []
        case Mark():
            return room, []


def _put_in_seat(room: Room, seat: int, occupant: Occupant) -> Room:
    return replace(room, seats=(*room.seats[:seat], occupant, *room.seats[seat + 1 :]))
