"""The `challenge` command: it plays a link, reads an answer, or makes a link."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.linking import NO_SITE, SITE, find_site, give_link
from dotwords.activities.learn.meeting import meet_unmet
from dotwords.activities.play.challenge import comparing
from dotwords.activities.play.challenge.contents import (
    Challenge,
    Outcome,
    Play,
    is_fit_to_send,
    read_challenge,
)
from dotwords.activities.play.challenge.making import ID_LENGTH, USUAL_LONGEST, make_challenge
from dotwords.activities.play.challenge.racing import FRIEND, Race, name_sender
from dotwords.announce.announcement import join, points, say, text
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Kind, Option, Values
from dotwords.conversation.person import Action, Person
from dotwords.errors import UserError, plain
from dotwords.games.logic.rules.board import letters_in
from dotwords.records import encode, replace
from dotwords.store.links import read_site, require_links
from dotwords.store.saved import Saved, saved_games
from dotwords.table.engine.room import MAX_NAME
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.engine.terms import was_hosted
from dotwords.table.party.attending import play_alone

_DRAWS_TAUGHT = 3  # Later ones are taught if she ever draws them.


@activity(
    Option("link", "a friend's link; without it, your last game is made into one", Kind("LINK")),
    Option("--name", "your name, for the friend", Kind("NAME"), "", excludes=("link",)),
    SITE,
    Option("", kind=Kind("TABLE"), key="table"),
)
async def challenge(person: Person, values: Values) -> None:
    if not values.link:
        _give(person, values)
        return
    links = require_links(values.link)
    if not links or links[0].kind != "challenge":
        raise UserError("That is not a link to a challenge.")
    sent, outcomes = read_challenge(links[0].unpack())
    await settle_in(person)
    if outcomes[1:]:
        await _read_answer(person, sent, outcomes, links[0].site)
    else:
        await _play(person, sent, outcomes[0], links[0].site)


def _give(person: Person, values: Values) -> None:
    table: Table | None = values.table
    if table and table.header.seats > 1:
        raise UserError("A challenge comes from a game that you played alone.")
    if table and table.scores is None:
        raise UserError("Finish this game first: type done.")
    if table and not (table.log and table.all_saved):
        raise UserError("This game was not saved, so it cannot be sent.")
    log = table.log.path if table and table.log else _find_last_alone(person)
    table = table or Table.read(log)
    name = plain(values.name or person.name.partition(" ")[0], MAX_NAME)
    if not is_fit_to_send(name):
        raise UserError("That name cannot be sent.")
    site = find_site(person, values.site)
    link, outcome = make_challenge(log, name, site)
    told = [
        say("Send this link back.", "Link for friend.")
        if table.header.challenge
        else say("Send this link to a friend.", "Link for friend."),
        say("It holds your board and the name {it}.", "", it=name) if name else None,
        say("In it you have {p}, by the usual rules.", "{p}.", p=points(outcome.score))
        if (outcome.score,) != table.scores
        else None,
        say("It is long, so send it by mail.", "") if len(str(link)) > USUAL_LONGEST else None,
        None if site else text(NO_SITE).briefly(()),
    ]
    give_link(person, link, join(told), by_flags=not (values.from_menu or values.table))


def _find_last_alone(person: Person) -> Path:
    for it in saved_games(person.home.games):
        if it.header and it.header.seats == 1 and it.scores and not was_hosted(it.path):
            return it.path
    raise UserError("First finish a game alone. A challenge sends it to a friend.")


async def _play(person: Person, sent: Challenge, ghost: Outcome, site: str) -> None:
    """Plays a challenge, or returns to it: the first try is her result."""
    held = encode(sent).decode()
    if site and not find_site(person):  # Her answer will go back by the same site.
        with suppress(UserError):
            find_site(person, read_site(site))
    race = Race(person, sent, ghost)
    games = list(saved_games(person.home.games))
    tries = [it for it in games if it.header and it.header.challenge == held]
    if tries:
        table = Table.resume(tries[-1].path)
    else:
        if _is_among(ghost.play, games):
            person.tell(
                say("This is the link that you made, so you play yourself.", "Your own link.")
            )
        race.met.update(await meet_unmet(person, _list_signs(sent)))
        header = replace(begin_header(sent.game, sent.setup, 1, sent.seconds), challenge=held)
        table = Table.create(header, person.home.games)
    await play_alone(person, table, race)


def _list_signs(sent: Challenge) -> list[str]:
    if sent.puzzle:
        return sorted(set(sent.puzzle.clues).union(*map(letters_in, sent.puzzle.clues.values())))
    return [*sent.rack.split(), *sent.draws.split()[:_DRAWS_TAUGHT]]


async def _read_answer(
    person: Person, sent: Challenge, outcomes: Sequence[Outcome], site: str
) -> None:
    games = list(saved_games(person.home.games))
    names = [
        comparing.YOU if _is_among(it.play, games) else name_sender(it.play) for it in outcomes
    ]
    if names[0] == names[1]:
        names = (
            ["First player", "Second player"] if names[0] != comparing.YOU else [names[0], FRIEND]
        )
    named = dict(zip(names, outcomes, strict=True))

    async def show(outcome: Outcome) -> None:
        person.tell(comparing.tell_board(sent, outcome))

    entries: list[tuple[str, Action]] = [
        ("Your board" if name == comparing.YOU else f"{name}'s board", partial(show, it))
        for name, it in named.items()
    ]
    if comparing.YOU not in named:
        last = replace(sent, plays=sent.plays[1:])
        entries.append(("Play it too", partial(_play, person, last, outcomes[1], site)))
    person.tell(comparing.tell_both(sent, named))
    by_name = [(f"board {name}", partial(show, it)) for name, it in named.items()]
    await person.menu("Read a board, or type back.", lambda: entries, shortcuts=by_name)


def _is_among(play: Play, games: Sequence[Saved]) -> bool:
    return bool(play.id) and any(it.header and it.header.id[:ID_LENGTH] == play.id for it in games)
