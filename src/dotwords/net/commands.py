"""The commands that a hosted table adds for everyone."""

from functools import partial
from typing import TYPE_CHECKING

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.request import Request
from dotwords.games.protocol import Command
from dotwords.host import narration
from dotwords.host.room import Said
from dotwords.host.session import Session
from dotwords.net import standing
from dotwords.net.limits import MAX_CHAT
from dotwords.net.member import Member
from dotwords.net.protocol import farewell

if TYPE_CHECKING:
    from dotwords.net.party import Party

TOPIC = "table"


def for_everyone(party: "Party") -> tuple[Command, ...]:
    return (
        Command(("players",), "players", "Who is at the table.", partial(_players, party), TOPIC),
        Command(("say",), "say hello", "Chat, if the host allows it.", partial(_say, party), TOPIC),
        Command(("rematch",), "rematch", "Play again.", partial(_rematch, party), TOPIC),
    )


def for_players(party: "Party") -> tuple[Command, ...]:
    leave = partial(_quit, party)
    return (
        *for_everyone(party),
        Command(("quit", "exit"), "quit", "Leave the table.", leave, "game", asks_first=True),
    )


def member_of(party: "Party", session: Session) -> Member:
    return next(member for member in party.members if member.session is session)


def _players(party: "Party", session: Session, _: Request) -> Announcement:
    return narration.roll_call(standing.seats(party))


def _say(party: "Party", session: Session, request: Request) -> Announcement:
    if not party.terms.chat:
        raise Refused("Chat is off at this table.", "Chat is off.")
    if not request.text:
        raise Refused("Say what? Type say and your words.", "say what?")
    if len(request.text) > MAX_CHAT:
        raise Refused("That is too long. The limit is {n} characters.", "Too long.", n=MAX_CHAT)
    speaker = member_of(party, session)
    if not speaker.pace.may_chat():
        raise Refused("That is a lot of chat. Wait a little.", "Wait a little.")
    said = Said(speaker.seat or 0, speaker.name or "The referee", request.text)
    for member in party.members:
        if member.wire and member is not speaker:
            member.session.hear([said])
    return say("Sent.")


def _rematch(party: "Party", session: Session, _: Request) -> Announcement:
    if party.table.scores is None:
        raise Refused("This game is not over yet.", "Not over yet.")
    asker = member_of(party, session)
    had_asked, asker.wants_rematch = asker.wants_rematch, True
    if asker is party.host:
        party.rematch(asker)
    else:
        party.rematch_if_agreed(asker)
    if asker.wants_rematch and not had_asked:
        wish = say(
            "{name} wants a rematch. Type rematch to agree.", "{name}: rematch?", name=asker.name
        )
        for member in party.members:
            if not member.wants_rematch:
                member.tell(wish.sounding("news"))
    names = [p.name for p in party.players if p.is_present and not p.wants_rematch]
    return say("Waiting for {names}.", "Wait: {names}.", names=", ".join(names))


def _quit(party: "Party", session: Session, _: Request) -> Announcement:
    table = party.table
    if not table.has_begun:
        party.unseat(member_of(party, session))
    session.is_leaving = True
    is_over = not table.has_begun or table.scores is not None
    return farewell(is_over=is_over, is_saved=table.log is not None)
