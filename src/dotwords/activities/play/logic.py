"""Words, Letters, & Logic: a match against the computer or a friend, or its last phase alone."""

from random import Random

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.options import LEVEL, SEED
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, Option, Then, Values, number, one_of, switch
from dotwords.conversation.person import Person
from dotwords.conversation.question import Label
from dotwords.games.logic import files
from dotwords.games.logic.game import GAME
from dotwords.games.logic.rules import rules
from dotwords.games.logic.rules.board import SIZES, Puzzle
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver.generator import generate
from dotwords.games.moves import LEVELS, Level
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.store.textfile import label, read_text
from dotwords.table.engine.room import Sit
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series

_LARGEST_SEED_DRAWN = 9999  # Short enough to tell a classmate.
_AGAINST, _WHICH_PUZZLE = "Against whom?", "Which puzzle?"

# Plain numbers would be confused with the numbers of the choices.
SIZE = Option(
    "--size",
    "squares a side",
    one_of(*SIZES),
    SIZES[0],
    "Which grid? Enter for small.",
    {"small, 4 by 4": 4, "large, 5 by 5": 5},
)
HELPED = switch(
    "--helped",
    "refuse mistakes, and give hints",
    question="Which rules? Enter for helped.",
    picks={
        Label("helped", "mistakes are refused, and there are hints"): True,
        Label("plain", "one mistake loses"): False,
    },
)
OPTIONS = (HELPED, SIZE, SEED)


@activity(
    replace(
        LEVEL,
        when=lambda values: values.players == 1,
        only="for a computer player",
        question=_AGAINST,
        picks={f"{level} computer": level for level in LEVELS},
    ),
    Option(
        "--players",
        "how many people: 1 plays the computer",
        number(1, rules.PLAYERS),
        1,
        _AGAINST,
        {"a friend at this keyboard": rules.PLAYERS},
    ),
    *OPTIONS,
)
async def logic(person: Person, values: Values) -> None:
    await settle_in(person)
    table = Table.create(
        make_header_from(person, values, rules.PLAYERS), person.home.games, values.seed
    )
    for seat in range(values.players) if values.players > 1 else ():
        table.play(Sit(seat, f"Player {seat + 1}"))
    await play_alone(person, table, Series(), values.level)


@activity(
    replace(LEVEL, help="how hard a new puzzle is", question=_WHICH_PUZZLE),
    Option(
        "file",
        "a puzzle; without it, a new one",
        FILE,
        excludes=("--level", "--size", "--seed"),
        question=_WHICH_PUZZLE,
        picks={"from a file": Then("Which puzzle file?")},
    ),
    replace(SIZE, when=lambda values: values.file is None),
    SEED,
)
async def puzzle(person: Person, values: Values) -> None:
    if values.file is None:
        chosen = await _make_puzzle(person, values.size, values.level, values.seed)
    else:
        chosen = files.parse(read_text(values.file), label(values.file))
    await settle_in(person)
    table = Table.create(begin_header(GAME, Setup.for_puzzle(chosen), 1), person.home.games)
    await play_alone(person, table, Puzzles(person))


def make_header_from(person: Person, values: Values, seats: int) -> Header:
    return begin_header(GAME, Setup(values.size, values.helped), seats)


class Puzzles(Series):
    """Puzzles, each of the same size and level as the last."""

    has_next = True

    def __init__(self, person: Person) -> None:
        self._person = person

    async def next_header(self, table: Table) -> Header:
        last: Puzzle = table.state.setup.puzzle
        level = next((it for it in LEVELS if last.title.lower().startswith(f"{it} ")), LEVELS[0])
        chosen = await _make_puzzle(self._person, last.size, level, None)
        return begin_header(GAME, Setup.for_puzzle(chosen), 1)


async def _make_puzzle(person: Person, size: int, level: Level, seed: int | None) -> Puzzle:
    seed = Random().randint(1, _LARGEST_SEED_DRAWN) if seed is None else seed
    made = await person.thinker.run(generate, size, level, seed)
    return replace(made, title=f"{level.capitalize()} puzzle {seed}")
