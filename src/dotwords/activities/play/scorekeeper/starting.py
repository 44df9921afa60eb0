"""Begins an evening with real tiles, or carries the last one on."""

import re
import time

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.options import MINUTES, UNTIMED
from dotwords.activities.play.lock import DEFAULT_MINUTES
from dotwords.activities.play.scorekeeper.keeper import FILE_NAME, Keeper
from dotwords.activities.play.scorekeeper.refereeing import referee
from dotwords.announce.announcement import say
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Kind, Option, Then, Values, ask_options
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.games.lock.rules.evening import FORMAT, Evening, RealGame
from dotwords.games.lock.rules.rules import MAX_PLAYERS
from dotwords.records import replace
from dotwords.store.files import read_stamped
from dotwords.table.engine.room import MAX_NAME

_LONGEST_BREAK = 12 * 3600  # Seconds. After that it is another evening.
_HOW_LONG = "How long?"


def read_players(typed: str) -> tuple[str, ...]:
    """Reads names with commas or "and" between them, or else with spaces."""
    between = r"[,;]|\sand\s"
    parts = re.split(between if re.search(between, typed) else " ", typed)
    names = tuple(name for it in parts if (name := plain(it, MAX_NAME + 1)))
    if not 1 <= len(names) <= MAX_PLAYERS:
        raise UserError(f"Name 1 to {MAX_PLAYERS} players, such as: Ann and Bo.")
    if max(map(len, names)) > MAX_NAME:
        raise UserError(f"A name is too long: the limit is {MAX_NAME} characters.")
    if len({it.casefold() for it in names}) < len(names):
        raise UserError("Two players have one name. Add an initial, with commas between players.")
    return names


_PLAYERS = Option(
    "--players",
    'their names, such as "Ann,Bo"',
    Kind("NAMES", read_players),
    question="Who is playing? Type the names.",
    needs_answer=True,
)
_CLOCK = (
    replace(
        MINUTES,
        question=_HOW_LONG,
        picks={"10 minutes": 10, "5 minutes": 5, "other": Then("How many minutes?")},
    ),
    replace(UNTIMED, question=_HOW_LONG, picks={"no clock": True}),
)


@activity(
    *(replace(it, question="") for it in (_PLAYERS, *_CLOCK)),  # Not until the evening is known.
    Option("", default=False, key="is_reloaded"),
)
async def scorekeeper(person: Person, values: Values) -> None:
    await settle_in(person)
    evening = await _find_unfinished(person, values)
    if evening is None:
        if not values.players:
            await ask_options(person, [_PLAYERS, *(_CLOCK if values.from_menu else ())], values)
        seconds = None if values.untimed else 60 * (values.minutes or DEFAULT_MINUTES)
        evening = Evening(FORMAT, values.players, seconds)
    await referee(Keeper(person, evening))


async def _find_unfinished(person: Person, values: Values) -> Evening | None:
    path, last = person.home.path / FILE_NAME, None
    if person.console.is_piped or not path.is_file():
        return None
    with person.answering_refusals():
        last = read_stamped(path, Evening, FORMAT)
    if last is None or values.is_reloaded:
        return last
    is_recent = time.time() - last.changed < _LONGEST_BREAK and last.games != (RealGame(),)
    if not is_recent or values.players not in (None, last.players):
        return None
    asked = say("Carry on the scores of {names}?", "Carry on?", names=", ".join(last.players))
    if not await person.confirm(asked):
        return None
    has_new_clock = (values.untimed or values.minutes) and last.game.phase != "playing"
    return replace(last, seconds=values.minutes and 60 * values.minutes) if has_new_clock else last
