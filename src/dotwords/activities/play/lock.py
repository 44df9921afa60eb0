"""A game of Lock Letters, alone or against computer players."""

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.options import BOX, LOCK_LEVEL, MINUTES, PROPER_UEB, SEED, UNTIMED
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Kind, Option, Then, Values, number, switch
from dotwords.conversation.person import Person
from dotwords.conversation.question import Label
from dotwords.errors import UserError
from dotwords.games.lock.files import box_for, parse_rack
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules import rules
from dotwords.games.lock.rules.state import Setup
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series

DEFAULT_MINUTES = 10

_HOW_LONG, _RULES = "How long?", "Which rules?"

OPTIONS = (
    Option(
        "--bots",
        "how many computer players",
        number(0, rules.MAX_PLAYERS - 1),
        0,
        f"How many computer players, 0 to {rules.MAX_PLAYERS - 1}?",
    ),
    replace(LOCK_LEVEL, when=lambda values: values.bots, only="for computer players"),
    replace(UNTIMED, question=_HOW_LONG, picks={"no clock": True}, needs_answer=True),
    replace(
        MINUTES,
        question=_HOW_LONG,
        picks={"5 minutes": 5, "10 minutes": 10, "other": Then("How many minutes?")},
    ),
    switch(
        "--friendly",
        "deal racks that lock with common words",
        excludes=("--rack",),
        question=_RULES,
        picks={"usual": False, Label("friendly deal", "your tiles all fit together"): True},
    ),
    replace(
        PROPER_UEB,
        question=_RULES,
        picks={Label("proper UEB", "words need their contractions"): True},
    ),
    switch(
        "--strict",
        "let anything go down, and judge at the end",
        question=_RULES,
        picks={Label("strict", "no warnings, and mistakes cost points"): True},
    ),
    replace(
        BOX,
        question=_RULES,
        picks={
            Label("another box", "other tiles"): Then(
                "Which box: standard, letters, full, or a file?"
            )
        },
    ),
    Option("--rack", "deal these tiles to every seat", Kind("TILES")),
    SEED,
)


_GENTLE = switch(
    "--gentle",
    "a small rack that fits together, and grows as you win",
    excludes=tuple(it.flag for it in OPTIONS if it.name not in ("untimed", "seed")),
)


@activity(*OPTIONS, _GENTLE)
async def lock(person: Person, values: Values) -> None:
    await settle_in(person)
    if values.gentle:
        from dotwords.activities.play.quick import play_gently

        await play_gently(person, values.seed)
        return
    header = make_header_from(person, values, 1 + values.bots)
    table = Table.create(header, person.home.games, values.seed)
    await play_alone(person, table, Series(), values.level)


def make_header_from(person: Person, values: Values, seats: int) -> Header:
    setup = Setup(
        box=box_for(values.box, person.settings),
        rack=() if values.rack is None else parse_rack(values.rack, "--rack"),
        strict=values.strict,
        proper_ueb=values.proper_ueb,
        friendly=values.friendly,
    )
    if not setup.rack and sum(setup.box.values()) < 2 * seats:
        raise UserError(f"That box is too small: each of {seats} players needs two tiles.")
    seconds = None if values.untimed else 60 * (values.minutes or DEFAULT_MINUTES)
    return begin_header(GAME, setup, seats, seconds)
