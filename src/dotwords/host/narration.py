"""The wording of what happens in the room, whatever the game."""

import math
from collections.abc import Collection, Sequence

from dotwords.announce.announcement import Announcement, count, join, say
from dotwords.host import room
from dotwords.host.room import RoomEvent
from dotwords.host.table import Table
from dotwords.records import replace


def duration(seconds: float) -> Announcement:
    minutes, rest = divmod(math.ceil(seconds), 60)
    parts = [count(minutes, "minute")] * bool(minutes) + [count(rest, "second")] * bool(rest)
    short = f"{minutes} min" if minutes else f"{rest} sec"
    return say(
        "{long}",
        "{short}",
        long=" ".join(parts) or "0 seconds",
        short=f"{minutes}:{rest:02}" if minutes and rest else short,
    )


def waiting_for(table: Table) -> Announcement:
    names = [seat.name for seat in table.seats if seat.name and not seat.ready]
    if free := sum(not seat.name for seat in table.seats):
        names.append(count(free, "more player"))
    return say("Waiting for {names}.", "Wait: {names}.", names=", ".join(names))


def playing_out(table: Table) -> Announcement | None:
    """For someone whose answer must wait for the result, which can take some seconds."""
    told = say("One moment, while the computer plays out its time.", "One moment.")
    return replace(told, urgent=True) if table.is_playing_out else None


def seats_of(table: Table, away: Collection[int | None] = ()) -> tuple[str, ...]:
    described = []
    for number, seat in enumerate(table.seats):
        about = [seat.name or "empty"]
        if seat.level:
            about.append(f"{seat.level} computer")
        elif number in away:
            about.append("away")
        elif seat.name and not table.has_begun:
            about.append("ready" if seat.ready else "not ready")
        described.append(", ".join(about))
    return tuple(described)


def roll_call(seats: Sequence[str]) -> Announcement:
    listed = (say("{n}, {seat}.", n=n, seat=seat) for n, seat in enumerate(seats, 1))
    return join([say("{seats}.", "", seats=count(len(seats), "seat")), *listed])


def narrate(events: Sequence[RoomEvent], table: Table, me: int | None) -> Announcement | None:
    """`me` is the listener's own seat, if they hold one."""
    told = [part for event in events if (part := _one(event, table, me))]
    return join(told) if told else None


def _one(event: RoomEvent, table: Table, me: int | None) -> Announcement | None:
    name = table.names[event.seat]
    match event:
        case room.Sat(name=""):
            return None if event.seat == me else say("{name} left.", name=event.replaced)
        case room.Sat(replaced=""):
            return None if event.seat == me else say("{name} joins.", name=event.name)
        case room.Sat():
            return say("{new} plays for {old}.", new=event.name, old=event.replaced)
        case room.Readied() if table.has_begun:
            return None
        case room.Readied() if event.seat == me:
            return say("Ready. {waiting}", waiting=waiting_for(table))
        case room.Readied():
            return say("{name} is ready.", "{name} ready.", name=name)
        case room.Paused():
            return say("Paused." if event.paused else "Play on.").sounding("turn")
        case room.Woke() if table.paused:
            return replace(say("Dotwords was asleep. Type go to play on.", "Type go."), urgent=True)
        case room.Woke():
            return None
        case room.Extended():
            who = "You get" if event.seat == me else f"{name} gets"
            return say("{who} {time} more.", who=who, time=duration(event.seconds))
        case room.Said():
            said = say("{name} says: {text}", "{name}: {text}", name=event.name, text=event.text)
            return said.sounding("news")
        case room.Warned():
            return say("{time} left.", time=duration(event.seconds_left)).sounding("warning")
    raise ValueError(f"No wording for {event}")
