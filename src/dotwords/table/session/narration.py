"""The wording of what happens in the room, whatever the game."""

import math
from collections.abc import Collection, Sequence

from dotwords.announce.announcement import Announcement, count, join, say, text
from dotwords.announce.time_mark import Time
from dotwords.conversation.question import numbered
from dotwords.games.protocol import Player
from dotwords.records import replace
from dotwords.table.engine import room
from dotwords.table.engine.room import RoomEvent
from dotwords.table.engine.table import Table
from dotwords.table.engine.terms import Terms


def duration(seconds: float, *, is_warning: bool = False) -> Announcement:
    minutes, rest = divmod(math.ceil(seconds), 60)
    parts = [count(n, unit) for n, unit in ((minutes, "minute"), (rest, "second")) if n]
    short = f"{minutes} min" if minutes else f"{rest} sec"
    short = f"{minutes}:{rest:02}" if minutes and rest else short
    brief = Time(short, math.ceil(seconds) if is_warning else 0)
    return Announcement((" ".join(parts) or "0 seconds",), (brief,))


def tell_waiting_for(table: Table) -> Announcement:
    if table.stuck_because:
        return text(table.stuck_because).sounding("refused")
    names = [seat.name for seat in table.seats if seat.name and not seat.ready]
    if free := sum(not seat.name for seat in table.seats):
        names.append(count(free, "more player"))
    return say("Waiting for {names}.", "Wait: {names}.", names=", ".join(names))


def overview(table: Table, player: Player) -> Announcement:
    """How the game stands, in words that the whole room may hear."""
    if table.scores is not None:
        return join([say("Game over.").sounding("end"), player.standings()])
    if table.has_begun:
        state = "Paused. Type go to play on." if table.paused else "The game is on."
        return say(state).sounding("begin")
    return tell_waiting_for(table)


def farewell(table: Table, *, is_hosted: bool, is_guest: bool) -> tuple[str, str]:
    """The last words to someone who leaves the table now: in full, and in brief."""
    if is_hosted and not is_guest and not table.has_begun:
        return "Table closed.", "Table closed."
    if table.scores is not None or (is_guest and not table.has_begun):
        return "Thanks for playing.", "Bye."
    if not table.is_saved and is_guest:
        return "Not saved. Join again before the host stops, to carry on.", "Not saved."
    if not table.is_saved and is_hosted:
        return "Table closed. The game is not saved.", "Not saved."
    if not table.is_saved:
        return "Thanks for playing.", "Bye."
    if not table.all_saved:
        return "Your moves are saved, but the clock could not be.", "Moves saved."
    return f"Saved. {'Join again' if is_guest else 'Choose resume'} to carry on.", "Saved."


def tell_closing(terms: Terms, is_kept: bool) -> Announcement:
    """Tells a guest that the table has closed, and whether it will open again."""
    if not is_kept:
        return say("The host has closed the table.", "Table closed.")
    if terms.students:
        return say("Your teacher has stopped the game, and can carry it on later.", "Game stopped.")
    return say("The host has stopped. Join again when it is back.", "Host stopped.")


def playing_out(table: Table) -> Announcement | None:
    """A notice that the result will take some seconds, if it will."""
    told = say("One moment, while the computer plays out its time.", "One moment.")
    return replace(told, urgent=True) if table.is_playing_out else None


def describe_seats(table: Table, away: Collection[int | None] = ()) -> tuple[str, ...]:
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


def call_roll(seats: Sequence[str]) -> Announcement:
    return join([say("{seats}.", "", seats=count(len(seats), "seat")), *numbered(seats)])


def narrate(events: Sequence[RoomEvent], table: Table, me: int | None) -> Announcement | None:
    """Words the room's events. `me` is the listener's own seat, if they hold one."""
    told = [part for event in events if (part := _narrate_one(event, table, me))]
    return join(told) if told else None


def _narrate_one(event: RoomEvent, table: Table, me: int | None) -> Announcement | None:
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
            return say("Ready. {waiting}", waiting=tell_waiting_for(table))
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
        case room.Led():
            return (
                say("You lead.")
                if event.seat == me
                else say("{name} leads.", name=name).sounding("news")
            )
        case room.Said():
            said = say("{name} says: {text}", "{name}: {text}", name=event.name, text=event.text)
            return said.sounding("news")
        case room.Warned():
            left = duration(event.seconds_left, is_warning=True)
            return say("{time} left.", time=left).sounding("warning")
    raise ValueError(f"No wording for {event}")
