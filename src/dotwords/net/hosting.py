"""Opens a table for other terminals and for browsers."""

import socket
import time
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.options import LEVEL
from dotwords.activities.common.teaching import find_lesson_named
from dotwords.activities.learn import lesson
from dotwords.activities.play import lock, logic
from dotwords.activities.play.saved import find_series
from dotwords.announce.announcement import lines, say
from dotwords.conversation import codes
from dotwords.conversation.activity import activity, start
from dotwords.conversation.option import Kind, Option, Values, ask_number, number, one_of, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.games.lock.rules.rules import MAX_PLAYERS
from dotwords.games.moves import LEVELS
from dotwords.net import addresses
from dotwords.net.door import Door, clean_name
from dotwords.net.server import attend
from dotwords.net.sockets import serving
from dotwords.records import encode, replace
from dotwords.store.files import Damaged
from dotwords.store.gamelog import Header
from dotwords.store.saved import Saved
from dotwords.table.engine import terms as stored
from dotwords.table.engine.catalogue import TITLES
from dotwords.table.engine.room import Sit
from dotwords.table.engine.runner import seat_computer
from dotwords.table.engine.table import Table
from dotwords.table.engine.terms import Terms
from dotwords.table.party.attending import Attendance, open_session
from dotwords.table.party.party import Party
from dotwords.web.protocol import DEFAULT_PORT

_LOGIC_SEATS = 2
_SAME_SITTING_SECONDS = 12 * 3600

LAN = switch(
    "--lan",
    "let other devices on this network join",
    question="May other devices on this network join?",
)
PORT = Option("--port", f"{DEFAULT_PORT} unless told; 0 is any free one", number(0, 65535, "P"))


async def _ask_players(person: Person, values: Values) -> int:
    most = _LOGIC_SEATS if values.game == "logic" else MAX_PLAYERS
    return await ask_number(person, "How many people will play", 1, most)


async def _ask_bots(person: Person, values: Values) -> int:
    spare = MAX_PLAYERS - values.players
    return spare and await ask_number(person, "How many computer players", 0, spare)


# What each kind of table takes from the activity that plays it alone.
_OPTIONS_OF = {
    "logic": (replace(LEVEL, when=lambda values: values.players == 1), *logic.OPTIONS),
    "lesson": (
        *lesson.OPTIONS,
        *(replace(it, question="") for it in lock.OPTIONS if it.name in ("bots", "level")),
    ),
    "lock": tuple(
        replace(it, question=_ask_bots) if it.name == "bots" else it for it in lock.OPTIONS
    ),
}


_KINDS = {**TITLES, "lesson": "a lesson"}


def _find_kind(values: Values) -> str:
    return "lesson" if values.lesson and values.game in ("lock", None) else values.game or "lock"


def _ask_only_for(kind: str, option: Option) -> Option:
    def when(values: Values) -> object:
        return _find_kind(values) == kind and option.when(values)

    return replace(option, flag="", key=option.name, when=when)


def _keep_to(kinds: Collection[str], option: Option) -> Option:
    """Returns the option as a flag that any other kind of table refuses."""
    only = "for " + " or ".join(_KINDS[it] for it in kinds)
    return replace(option, only=only, when=lambda values: _find_kind(values) in kinds)


# The menu asks each kind's own questions, and one flag serves every kind that has it.
GAME_OPTIONS = tuple(_ask_only_for(kind, it) for kind, own in _OPTIONS_OF.items() for it in own)
_GAME_FLAGS = {
    it.flag: _keep_to(
        [kind for kind, own in _OPTIONS_OF.items() if it.flag in [each.flag for each in own]],
        replace(it, question=""),
    )
    for options in _OPTIONS_OF.values()
    for it in options
}
_of_table = partial(_keep_to, _KINDS)


async def _ask_name(person: Person, _: Values) -> str | None:
    if not await person.confirm("Will you play at this keyboard?"):
        return None
    return await person.ask("What is your name?", lambda typed: clean_name(typed.text))


_OPTIONS = (
    Option(
        "game",
        "with none, lock for one player; class serves each student their own Dotwords",
        one_of(*TITLES, "class"),
        None,
        "Host which game?",
        {title: name for name, title in TITLES.items()},
    ),
    _keep_to(("lock", "lesson"), Option("--lesson", "play with this lesson's words", Kind("NAME"))),
    _of_table(
        Option(
            "--players",
            "how many people play; 2 unless told",
            number(1, MAX_PLAYERS),
            question=_ask_players,
        )
    ),
    *GAME_OPTIONS,
    *_GAME_FLAGS.values(),
    _of_table(Option("--name", "take a seat, under this name", Kind("NAME"), question=_ask_name)),
    LAN,
    PORT,
    _of_table(Option("--code", "the code for joining; three new words unless told", Kind("WORDS"))),
    _of_table(switch("--chat", "let players send each other text")),
)


@activity(*_OPTIONS)
async def host(person: Person, values: Values) -> None:
    """Hosts a new game, unless one that the same command began today was cut short."""
    if values.game == "class":
        await start(person, "class", lan=values.lan, port=values.port)
        return
    values.players = values.players or (2 if values.game else 1)
    values.game = values.game or "lock"
    if values.game == "logic" and values.level not in LEVELS:
        raise UserError(
            "Only Lock Letters has an expert.", flags="give --level easy, medium or hard"
        )
    seats = seats_for(values)
    await settle_in(person)
    header = await make_header(person, values, seats)
    command = encode(sorted(vars(values).items())).decode()
    saved, before = next(_list_sitting(person, command), (None, None))
    if saved and before and saved.scores is None:
        try:
            table = Table.resume(saved.path)
        except UserError:  # Its host may still be running.
            before = None
        else:
            told = say("Carrying on. For a new game, type quit and start again.", "Carrying on.")
            person.tell(told)
            await _carry_on(person, table, before, or_any_port=not values.port)
            return
    terms = Terms(
        stored.FORMAT,
        port=DEFAULT_PORT if values.port is None else values.port,
        code=codes.new_code() if values.code is None else codes.chosen_code(values.code),
        lan=values.lan,
        fits_box=values.game == "lock" and not (values.box or values.rack or values.lesson),
        chat=values.chat,
        level=values.level,
        host_name="" if values.name is None else clean_name(values.name),
        student=person.name,
        lone=values.players == 1,
        command=command,
    )
    if before:  # It stopped between games, and the players still have its address and code.
        terms = replace(terms, port=before.port, code=before.code)
    with addresses.listen(terms.port, lan=terms.lan, or_any=not values.port) as listener:
        # A table is never kept in a student's folder: guests' moves are not that student's record.
        table = Table.create(header, person.root.games, values.seed)
        if terms.host_name:
            table.play(Sit(0, terms.host_name))
        for seat in range(values.players, header.seats):
            seat_computer(table, seat, terms.level)
        await _keep(person, table, terms, listener)


@activity()
async def reopen(person: Person, values: Values) -> None:
    """Hosts a saved game again. It is given the log's `path`."""
    try:
        terms = stored.load(values.path)
    except Damaged as error:
        person.tell(f"{error} So the table has a new code, and everyone joins by name.")
        terms = Terms(stored.FORMAT, DEFAULT_PORT, codes.new_code())
    if terms.students:
        await start(person, "class", lan=terms.lan, port=None, stopped=values.path)
    else:
        await _carry_on(person, Table.resume(values.path), terms, or_any_port=True)


def seats_for(values: Values) -> int:
    seats = values.players + values.bots if values.game == "lock" else _LOGIC_SEATS
    if values.players > seats or seats > MAX_PLAYERS:
        most = MAX_PLAYERS if values.game == "lock" else _LOGIC_SEATS
        raise UserError(f"That game has at most {most} seats, computer players included.")
    return int(seats)


async def make_header(
    person: Person, values: Values, seats: int, called: Collection[str] = ()
) -> Header:
    """Makes a table's header. `called` has the ids of its students, in a class."""
    if not values.lesson:
        make = lock.make_header_from if values.game == "lock" else logic.make_header_from
        return make(person, values, seats)
    chosen = find_lesson_named(person, values.lesson)
    course = await lesson.Course.of(person, chosen, values, is_hosted=not called)
    if values.round:
        return course.header(values.round - 1, seats)
    if called:
        return course.header(course.find_due_in_class(person.root.games, called), seats)
    return course.header(course.due(course.latest(person.root.games, alone=seats == 1)), seats)


@asynccontextmanager
async def open_party(
    person: Person, table: Table, terms: Terms, listener: socket.socket
) -> AsyncIterator[Party]:
    """Runs a party, and the server that lets its guests in."""
    terms = replace(terms, port=listener.getsockname()[1])
    party = Party(
        table, await find_series(person, table.header, is_hosted=True), person, open_session, terms
    )
    party.invitation = addresses.invitation(
        terms.port, say("Code: {code}", code=terms.code), lan=terms.lan
    )
    door = Door(party)
    # The party ends first, so that its goodbyes go out before the connections close.
    async with AsyncExitStack() as server, door, party:
        door.keep_seats()
        await server.enter_async_context(serving(listener, partial(attend, door.admit)))
        yield party


async def _keep(person: Person, table: Table, terms: Terms, listener: socket.socket) -> None:
    async with open_party(person, table, terms, listener) as party:
        person.tell(lines([party.invitation, person.take_waiting()]))
        await Attendance(party, party.host).attend()
        # It was not cut short, so next time the same command begins afresh.
        party.change_terms(command="")
        for saved, kept in _list_sitting(person, terms.command):
            if kept.code == terms.code:
                with suppress(UserError):
                    stored.save(saved.path, replace(kept, command=""))


async def _carry_on(person: Person, table: Table, terms: Terms, *, or_any_port: bool) -> None:
    with (
        closing(table),
        addresses.listen(terms.port, lan=terms.lan, or_any=or_any_port) as listener,
    ):
        await _keep(person, table, terms, listener)


def _list_sitting(person: Person, command: str) -> Iterator[tuple[Saved, Terms]]:
    """Lists the recent games of a host that this command began and nobody quit, newest first."""
    for saved, terms in stored.list_hosted(person.root.games):
        if command and terms.command == command:
            with suppress(OSError):
                if time.time() - saved.path.stat().st_mtime < _SAME_SITTING_SECONDS:
                    yield saved, terms
