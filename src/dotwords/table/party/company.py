"""The commands that concern the whole party: who is here, chat, records and the next game."""

import time

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Typed
from dotwords.conversation.activity import activity_named
from dotwords.conversation.command import Commands
from dotwords.conversation.question import BY_EVENTS, Reply, are_you_sure
from dotwords.table.engine.room import Said
from dotwords.table.party.member import Member
from dotwords.table.party.party import Party
from dotwords.table.session import narration

COMMANDS = Commands("table", is_public=True)
AFTERWARDS = Commands("table", is_public=True)  # Not in a tutorial.
CHALLENGE = Commands("table", is_public=True)  # For whoever may make one.
NEXT = Commands("table", is_public=True)  # In a lesson, or a puzzle.

MAX_CHAT = 200
CHATS_AT_ONCE, CHAT_SECONDS = 5, 10.0  # Every line of chat is spoken to someone who is thinking.


def seats(party: Party) -> tuple[str, ...]:
    """Each seat in words."""
    away = {player.seat for player in party.players if not player.is_present}
    return narration.describe_seats(party.table, away)


@COMMANDS.add(
    "players",
    "Who is at the table.",
    also="who",
    reads=True,
    cues="who playing, who here, opponents, against",
)
def _players(party: Party, *_: object) -> Announcement:
    return narration.call_roll(seats(party))


@COMMANDS.add("say hello", "Chat, if the host allows it.", takes_text=True, cued_in=())
def _say(party: Party, speaker: Member, request: Request) -> Announcement:
    if not party.terms.chat:
        raise Refused("Chat is off at this table.", "Chat is off.")
    if not request.text:
        raise Refused("Say what? Type say and your words.", "say what?")
    if len(request.text) > MAX_CHAT:
        raise Refused("That is too long. The limit is {n} characters.", "Too long.", n=MAX_CHAT)
    now = time.monotonic()
    speaker.chats = [when for when in speaker.chats if now - when < CHAT_SECONDS]
    if len(speaker.chats) >= CHATS_AT_ONCE:
        raise Refused("That is a lot of chat. Wait a little.", "Wait a little.")
    speaker.chats.append(now)
    said = Said(speaker.seat or 0, speaker.name or "The referee", request.text)
    for member in party.members:
        if member.is_listening and member is not speaker:
            member.session.hear([said])
    return say("Sent.")


@AFTERWARDS.add(
    "records",
    "Your best scores.",
    reads=True,
    cues="record, stats, best score, best ever, highest, highest ever, games won, times won, "
    "statistics, high score, "
    "high scores, highscore, highscores, best scores, personal best, top scores, streak, wins, "
    "history",
)
def _records(party: Party, member: Member, _: Request) -> Announcement:
    if not party.series.keeps_records:
        raise Refused("A lesson keeps no records.", "None in a lesson.")
    if member.seat is None:
        raise Refused("Records are each player's own.", "Players only.")
    return party.records.listed(party.table, member.seat)


@AFTERWARDS.add(
    "rematch",
    "After the game, another.",
    says="play again, lets play again, new game, another game, another, one more",
    cues="yes, yeah, yep, ok, okay, sure, play again, go again, try again, new, another, "
    "one more, next, next one, another one, new one, another round, next round, replay, "
    "restart, start over, start again, =y",
    cued_in=("result",),
)
def _rematch(party: Party, member: Member, _: Request) -> Reply:
    if party.table.scores is not None:
        return _ask_for_more(party, member, "rematch")
    if member.seat is not None and "done" in member.session.seat.player.offers:
        raise Refused("Finish this game first: type done.", "Type done first.")
    raise Refused("This game is not over yet.", "Not over yet.")


@NEXT.add(
    "next",
    "End this one, and begin the next.",
    says="play again, new puzzle, next puzzle, next round, another, another one, one more",
    cues="yes, yeah, yep, ok, okay, sure, play again, go again, new, new puzzle, another, "
    "another puzzle, one more, more puzzles, next one, another one, new one, next puzzle, "
    "next round, another round, continue, keep going, =y",
    cued_in=("result",),
)
def _next(party: Party, member: Member, _: Request) -> Reply:
    table, is_host = party.table, member is party.host
    if party.series.is_last(table):
        way_out = "quit" if table.scores is not None else "end" if member.seat is None else "done"
        raise Refused("This is the last round. Type {it}.", "Last. Type {it}.", it=Typed(way_out))
    if not table.has_begun and not is_host:
        raise Refused("This round has not begun. Type go.", "Type go first.")
    own = [] if member.seat is None else [member.seat]
    ending = [seat for seat in (table.people if is_host else own) if table.awaits(seat)]

    async def go_on() -> Reply:
        for each in party.members if is_host else [member]:
            each.wants_more = each is not member or table.scores is None
        await party.finish(ending)
        await party.runner.settled()
        if ending and table.scores is None and not is_host:
            return BY_EVENTS  # They say who is still playing.
        return _ask_for_more(party, member, "next")

    asked: Announcement | None
    if not table.has_begun:
        asked = say("This round has not begun. Skip it?", "Skip round?")
    elif set(ending) - set(own):
        names = ", ".join(table.names[seat] for seat in ending if seat not in own)
        asked = say("Still playing: {names}. End the round?", "End round?", names=names)
    elif not ending or not (asked := party.series.unfinished(member.session.seat)):
        return go_on()
    return are_you_sure(asked, "next", go_on)


async def _ask_for_more(party: Party, asker: Member, word: str) -> Reply:
    """Goes on to the next game at the host's word, or once every guest has asked."""
    table, had_asked = party.table, asker.wants_more
    asker.wants_more = True
    if asker is party.host or party.is_agreed:
        try:
            await party.go_on()
        finally:
            asker.wants_more = False
        return BY_EVENTS
    full = "{name} wants a rematch." if word == "rematch" else "{name} wants the next round."
    wish = say(f"{full} Type {word} to agree.", f"{{name}}: {word}?", name=asker.name)
    for member in party.members:
        if not (had_asked or member.wants_more) and table.scores is not None:
            member.tell(wish.sounding("news"))
    awaited = (
        player.name
        for player in party.players
        if not player.wants_more and (player.is_expected or table.awaits(player.seat or 0))
    )
    return say("Waiting for {names}.", "Wait: {names}.", names=", ".join(awaited))


@CHALLENGE.add(
    "challenge Ann",
    "After a game alone, a link for a friend. A name signs it.",
    gives_way=True,
    cues="challenge friend, send friend, send cousin, send back, send result, link, reply",
    cued_in=("result",),
)
async def _challenge(party: Party, member: Member, request: Request) -> Announcement:
    person = member.person
    making = activity_named("challenge", person.rights.activities)
    await making.run_with(person, table=party.table, name=request.text)
    return person.take_waiting() or say("")
