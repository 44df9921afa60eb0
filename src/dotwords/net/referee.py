"""The host's own terminal: what the referee can do, and what they hear."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.output import Output
from dotwords.announce.question import Reply
from dotwords.announce.request import Request
from dotwords.games.lock import moves as lock
from dotwords.games.logic import moves as logic
from dotwords.games.moves import LEVELS, Event
from dotwords.games.protocol import Command
from dotwords.host import narration
from dotwords.host.commands import farewell as saved
from dotwords.host.commands import seat_named
from dotwords.host.room import RoomEvent
from dotwords.host.runner import seat_computer
from dotwords.host.session import Session
from dotwords.net import commands
from dotwords.records import replace
from dotwords.store.settings import Settings

if TYPE_CHECKING:
    from dotwords.net.party import Party

_ABOUT_WORDS = ("allow", "disallow", "lookup")
_CALLS: dict[type[Event], str] = {
    lock.Locked: "{name} calls Locked.",
    lock.Trashed: "{name} calls Trash.",
    lock.Finished: "{name} is done.",
}


class RefereeSession(Session):
    """With no seat, they hear only what the whole room would, until they ask to watch.

    A teacher's computer may be speaking aloud, or on a projector.
    """

    def __init__(self, party: "Party", seat: int | None, settings: Settings) -> None:
        super().__init__(party.table, seat, settings, is_referee=True)
        self.party = party
        self.is_watching = seat is not None
        self.extra_commands = (*commands.for_everyone(party), *_COMMANDS)
        self.remark = self._say_whose
        self._overheard: list[Announcement] = []
        self._stage = _stage(self)

    def hear(self, events: Sequence[Event]) -> None:
        stage_before, self._stage = self._stage, _stage(self)
        if self.is_watching:
            super().hear(events)
            return
        for event in events:
            if call := _CALLS.get(type(event)):
                self._overheard.append(say(call, name=self.table.names[event.seat]))
            elif isinstance(event, logic.Hidden):
                hidden = say("The grid is hidden, and the screen cleared.", "Grid gone.")
                self._overheard.append(replace(hidden, clears=True))
            elif isinstance(event, lock.Ruled) and event.seat == 0:
                verb = "allowed" if event.allowed else "disallowed"
                self._overheard.append(say("{word} is {verb}.", word=event.word, verb=verb))
        if self._stage != stage_before:
            self._overheard.append(self._overview())
        super().hear([event for event in events if isinstance(event, RoomEvent)])
        if self._overheard:
            self.on_news()

    def greet(self, first: Announcement | None = None) -> Output:
        if self.is_watching:
            return super().greet(first)
        return self.present(lines([first, self._overview()]))

    def tell(self, told: Announcement) -> Output:
        return super().tell(told) if self._may_read else self.listener.tell(told)

    def present(self, told: Announcement) -> Output:
        return super().present(told) if self._may_read else self.listener.answer(told)

    @property
    def _may_read(self) -> bool:
        """Even with no seat a session holds the first player's view, which must go unread."""
        return self.is_watching or self.table.scores is not None

    def _run(self, command: Command, request: Request) -> Reply:
        if command.names[0] == "go" and not self.is_watching and not self.table.paused:
            command = replace(command, run=lambda *_: self._overview())
        if self._reads_a_seat(command) or command.names[0] == "explore":
            self._require_watching()
        return super()._run(command, request)

    def _read_as_move(self, request: Request) -> Reply:
        self._require_watching()
        return super()._read_as_move(request)

    def _reads_a_seat(self, command: Command) -> bool:
        return command in self.player.commands and command.names[0] not in _ABOUT_WORDS

    def _require_watching(self) -> None:
        if not self._may_read:
            raise Refused("You have no seat. Type watch and a name, or help.", "watch whom?")

    def _narrate_inbox(self) -> Announcement | None:
        told, self._overheard = [super()._narrate_inbox(), *self._overheard], []
        return join(told) if any(told) else None

    def _overview(self) -> Announcement:
        table = self.table
        if table.scores is not None:
            return join([say("Game over.").sounding("end"), self.player.standings()])
        if table.has_begun:
            state = "Paused. Type go to play on." if table.paused else "The game is on."
            return say(state).sounding("begin")
        return narration.waiting_for(table)

    def _say_whose(self, command: str | None) -> Announcement | None:
        """A watched board is worded as its player hears it."""
        found = self.command_named(command) if command else None
        if self.seat.is_held or not found or not self._reads_a_seat(found):
            return None
        return say("That is for {name}.", "", name=self.table.names[self.seat.number])


def farewell(session: Session) -> Announcement:
    table = session.table
    if not table.has_begun:
        return say("Table closed.")
    if table.log is None and table.scores is None:
        return say("Table closed. The game is not saved.", "Not saved.")
    return saved(session)


def _quit(session: RefereeSession, _: Request) -> Announcement:
    session.party.change_terms(command="")
    session.is_leaving = True
    return farewell(session)


def _stage(session: Session) -> object:
    return session.table.has_begun, session.table.scores


def _watch(session: RefereeSession, request: Request) -> Announcement:
    table, own = session.table, session.held_seat
    if request.phrase in ("", "off", "nobody", "me"):
        if session.seat.number == (own or 0) and session.is_watching == (own is not None):
            raise Refused("Watch whom? {names}.", names=", ".join(table.names))
        seat = own
    else:
        seat = seat_named(session, request.text)
    if own is not None and seat != own and table.scores is None:
        assert seat is not None
        if table.game.name != "lock":
            raise Refused("You are playing, so you cannot watch until the end.", "Not in play.")
        spying = say(
            "{referee}, the referee, is watching {name}.",
            "{referee} watches {name}.",
            referee=table.names[own],
            name=table.names[seat],
        )
        for guest in session.party.guests:
            guest.tell(spying.sounding("news"))
    session.watch(seat or 0)
    session.is_watching = seat is not None
    if seat is None:
        return say("Watching nobody.")
    situation = session.player.situation() if table.has_begun else None
    if seat == own:
        return join([say("Your own board.", "Yours."), situation])
    heading = say(
        "You now hear what {name} hears. Type watch to stop.", "{name}:", name=table.names[seat]
    )
    return lines([heading, situation])


def _fill(session: RefereeSession, request: Request) -> None:
    table = session.table
    level = request.phrase or session.party.terms.level
    chosen = next((known for known in LEVELS if known == level), None)
    if chosen is None:
        raise Refused("The levels are easy, medium and hard.", "easy, medium, hard?")
    free = [number for number, seat in enumerate(table.seats) if not seat.name]
    if not free:
        raise Refused("No seat is empty.")
    if not table.people:
        raise Refused("Nobody has joined yet.")
    for seat in free:
        seat_computer(table, seat, chosen)


def _remove(session: RefereeSession, request: Request) -> None:
    party = session.party
    seat = seat_named(session, request.text)
    guest = next((guest for guest in party.guests if guest.seat == seat), None)
    if guest is None:
        raise Refused("Only someone who joined can be removed.", "Not a guest.")
    table = party.table
    if table.has_begun and table.scores is None and table.people == [seat]:
        raise Refused("Nobody else is playing. Type quit to close the table.", "Type quit.")
    party.unseat(guest)
    guest.dismiss(say("The referee has removed you from the table.", "You are removed."))
    if table.scores is not None:
        party.depart(guest, on_purpose=True)


def _chat(session: RefereeSession, request: Request) -> Announcement:
    party = session.party
    if request.phrase not in ("on", "off"):
        state = "on" if party.terms.chat else "off"
        return say("Chat is {state}. Type chat on, or chat off.", "Chat {state}.", state=state)
    party.change_terms(chat=request.phrase == "on")
    told = say("Chat is {state}.", "Chat {state}.", state=request.phrase)
    for guest in party.guests:
        guest.tell(told)
    return told


_COMMANDS = (
    Command(
        ("address", "code"),
        "address",
        "The address and the code again.",
        lambda session, _: session.party.invitation,
        "referee",
    ),
    Command(
        ("start", "fill"),
        "start",
        "Give empty seats to computer players.",
        _fill,
        "referee",
        takes=LEVELS,
    ),
    Command(("watch",), "watch Ann", "Follow a player. Alone, it stops.", _watch, "referee"),
    Command(("remove",), "remove Ann", "Send a player from the table.", _remove, "referee"),
    Command(("chat",), "chat on", "Turn chat on or off.", _chat, "referee"),
    Command(
        ("quit", "exit"), "quit", "Save, and stop for everyone.", _quit, "game", asks_first=True
    ),
)
