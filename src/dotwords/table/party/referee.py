"""The host's own place at a hosted table: what the referee can do, and what they hear."""

from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands
from dotwords.conversation.person import Person
from dotwords.conversation.question import BY_EVENTS, Reply, are_you_sure
from dotwords.games.moves import LOCK_LEVELS, Event
from dotwords.games.naming import seat_meant
from dotwords.table.engine.room import RoomEvent
from dotwords.table.engine.runner import seat_computer
from dotwords.table.engine.table import Table
from dotwords.table.party.party import Party
from dotwords.table.session import narration
from dotwords.table.session.session import Session

COMMANDS = Commands("referee", is_public=True)


class Referee(Session):
    """The host's session. With no seat it hears only what the room would, until it watches.

    A teacher's computer may be speaking aloud, or on a projector.
    """

    def __init__(self, table: Table, own: int | None, person: Person) -> None:
        super().__init__(table, own, person, is_referee=True)
        self.remarks.append(self._say_whose)
        self._overheard: list[Announcement] = []
        self._stage = table.has_begun, table.scores

    def hear(self, events: Sequence[Event]) -> None:
        table = self.table
        stage_before, self._stage = self._stage, (table.has_begun, table.scores)
        if self.seat.is_watching:
            super().hear(events)
            return
        self._overheard += filter(None, (table.game.overhear(it, table.names) for it in events))
        if self._stage != stage_before:
            self._overheard.append(narration.overview(table, self.seat.player))
        super().hear([event for event in events if isinstance(event, RoomEvent)])
        if self._overheard:
            self.on_news()

    def _narrate_inbox(self) -> Announcement | None:
        told, self._overheard = [super()._narrate_inbox(), *self._overheard], []
        return join(told) if any(told) else None

    def _say_whose(self, command: str | None) -> Announcement | None:
        """Names the player whose board was read, since it is worded as they would hear it."""
        found = next((it for it in self.table.game.commands if it.name == command), None)
        if self.seat.is_held or not found or found.is_public:
            return None
        return say("That is for {name}.", "", name=self.table.names[self.seat.number])


@COMMANDS.add("address", "The address and the code again.", also="code", reads=True)
def _address(party: Party, _: Request) -> Announcement:
    return party.invitation


@COMMANDS.add("start", "Give empty seats to computer players.", also="fill", takes=LOCK_LEVELS)
def _start(party: Party, request: Request) -> Reply:
    table = party.table
    level = next((level for level in LOCK_LEVELS if level == request.phrase), party.terms.level)
    if level not in table.game.levels:
        raise Refused("This game has no expert. Type start hard.", "Try start hard.")
    free = [number for number, seat in enumerate(table.seats) if not seat.name]
    if not free:
        raise Refused("No seat is empty.")
    if not table.people:
        raise Refused("Nobody has joined yet.")
    for seat in free:
        seat_computer(table, seat, level)
    return BY_EVENTS


@COMMANDS.add("watch Ann", "Follow a player. Alone, it stops.")
def _watch(party: Party, request: Request) -> Announcement:
    session, table, own = party.host.session, party.table, party.host.seat
    if request.phrase in ("", "off", "nobody", "me"):
        if session.seat.is_held or not session.seat.is_watching:
            raise Refused("Watch whom? {names}.", names=", ".join(table.names))
        seat = own
    else:
        seat = seat_meant(request.text, table.names)
    if own is not None and seat is not None and seat != own and table.scores is None:
        if not table.game.is_race:
            raise Refused("You are playing, so you cannot watch until the end.", "Not in play.")
        spying = say(
            "{referee}, the referee, is watching {name}.",
            "{referee} watches {name}.",
            referee=table.names[own],
            name=table.names[seat],
        )
        for guest in party.guests:
            guest.tell(spying.sounding("news"))
    session.watch(seat)
    if seat is None:
        return say("Watching nobody.")
    situation = session.seat.player.situation() if table.has_begun else None
    if seat == own:
        return join([say("Your own board.", "Yours."), situation])
    heading = say(
        "You now hear what {name} hears. Type watch to stop.", "{name}:", name=table.names[seat]
    )
    return lines([heading, situation])


@COMMANDS.add(
    "end", "End the game for everyone, here or away. All keep their seats.", asks_first=True
)
def _end(party: Party, _: Request) -> Reply:
    table = party.table
    playing = [seat for seat in table.people if table.awaits(seat)]
    if not playing:
        raise Refused("Nobody is playing now.", "Not now.")

    async def end() -> Reply:
        await party.finish(playing)
        if any(map(table.awaits, playing)):
            raise Refused("This game has no score yet. To stop it, type quit.", "Not yet. quit?")
        for guest in party.guests:
            if guest.seat in playing:
                party.note_presence(guest, has_left=False)
        return BY_EVENTS

    names = ", ".join(table.names[seat] for seat in playing)
    return are_you_sure(say("End the game for {names}?", "End it?", names=names), "end", end)


@COMMANDS.add("remove Ann", "Send a player from the table.")
def _remove(party: Party, request: Request) -> Reply:
    table = party.table
    seat = seat_meant(request.text, table.names)
    guest = next((guest for guest in party.guests if guest.seat == seat), None)
    if guest is None:
        raise Refused("Only someone who joined can be removed.", "Not a guest.")
    if table.has_begun and table.scores is None and table.people == [seat]:
        raise Refused("Nobody else is playing. Type quit to close the table.", "Type quit.")
    guest.dismiss(say("The referee has removed you from the table.", "You are removed."))
    party.unseat(guest)
    return BY_EVENTS


@COMMANDS.add("chat on", "Turn chat on or off.")
def _chat(party: Party, request: Request) -> Announcement:
    if request.phrase not in ("on", "off"):
        state = "on" if party.terms.chat else "off"
        return say("Chat is {state}. Type chat on, or chat off.", "Chat {state}.", state=state)
    party.change_terms(chat=request.phrase == "on")
    told = say("Chat is {state}.", "Chat {state}.", state=request.phrase)
    for guest in party.guests:
        guest.tell(told)
    return told
