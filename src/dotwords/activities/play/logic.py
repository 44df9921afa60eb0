"""Words, Letters, & Logic: a match against the computer or a friend, or its last phase alone."""

from collections import Counter
from random import Random

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.options import LEVEL, SEED
from dotwords.announce.announcement import Announcement, say
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, Option, Then, Values, number, one_of, switch
from dotwords.conversation.person import Person
from dotwords.conversation.question import Label
from dotwords.games.logic import files
from dotwords.games.logic.game import GAME
from dotwords.games.logic.rules import rules
from dotwords.games.logic.rules.board import MATCH_SIZES, SIZES, Puzzle
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver.generator import generate
from dotwords.games.moves import LEVELS, Level
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.store.saved import saved_games
from dotwords.store.textfile import label, read_text
from dotwords.table.engine.room import Sit
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series
from dotwords.table.session.seat import TableSeat

_LARGEST_SEED_DRAWN = 9999  # Short enough to tell a classmate.
_AGAINST, _WHICH_PUZZLE = "Against whom?", "Which puzzle?"

# Plain numbers would be confused with the numbers of the choices.
_SIZES = {"tiny, 3 by 3": 3, "small, 4 by 4": 4, "large, 5 by 5": 5}
_WINS_TO_GROW = 3

SIZE = Option(
    "--size",
    "squares a side",
    one_of(*MATCH_SIZES),
    MATCH_SIZES[0],
    "Which grid? Enter for small.",
    {label: size for label, size in _SIZES.items() if size in MATCH_SIZES},
)
PUZZLE_SIZE = replace(SIZE, kind=one_of(*SIZES), picks=_SIZES)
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


async def _ask_size(person: Person, _: Values) -> int:
    if person.settings.letters:  # No larger puzzle keeps to her letters.
        return SIZES[0]
    usual = 1 if _is_ready_for_more(person) else 0
    question = f"Which grid? Enter for {list(_SIZES)[usual].partition(',')[0]}."
    return SIZES[await person.choose(question, list(_SIZES), usual)]


def _count_solved(person: Person) -> Counter[object]:
    """Counts her solved puzzles by size."""
    return Counter(
        it.header.setup.get("size", Setup().size)
        for it in saved_games(person.home.games)
        if it.header
        and it.scores
        and it.header.setup.get("puzzle")
        and GAME.wins_alone(it.header.setup, it.scores[0])
    )


def _is_ready_for_more(person: Person) -> bool:
    solved = _count_solved(person)
    return solved[SIZES[0]] >= _WINS_TO_GROW or solved.total() > solved[SIZES[0]]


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
    replace(PUZZLE_SIZE, default=None, question=_ask_size, when=lambda values: values.file is None),
    SEED,
)
async def puzzle(person: Person, values: Values) -> None:
    if values.file is None:
        size = values.size or (SIZES[0] if person.settings.letters else SIZE.default)
        chosen = await _make_puzzle(person, size, values.level, values.seed)
    else:
        chosen = files.parse(read_text(values.file), label(values.file))
    await settle_in(person)
    table = Table.create(begin_header(GAME, Setup.for_puzzle(chosen), 1), person.home.games)
    await play_alone(person, table, Puzzles(person))


def make_header_from(person: Person, values: Values, seats: int) -> Header:
    return begin_header(GAME, Setup(values.size, values.helped), seats)


class Puzzles(Series):
    """Puzzles of one size and level. A few wins lead from the smallest size to the next."""

    has_next = True

    def __init__(self, person: Person) -> None:
        self._person = person

    async def next_header(self, table: Table) -> Header:
        last: Puzzle = table.state.setup.puzzle
        level = next((it for it in LEVELS if last.title.lower().startswith(f"{it} ")), LEVELS[0])
        chosen = await _make_puzzle(self._person, last.size + self._grows_after(table), level, None)
        return begin_header(GAME, Setup.for_puzzle(chosen), 1)

    def verdict(self, seat: TableSeat) -> Announcement | None:
        told = say("You are ready for 4 by 4.", "Next is 4 by 4.")
        return told if self._grows_after(seat.table) else None

    def _grows_after(self, table: Table) -> bool:
        if (
            table.state.setup.size != SIZES[0]
            or self._person.settings.letters
            or not table.has_won(0)
        ):
            return False
        solved = _count_solved(self._person)
        return solved.total() == solved[SIZES[0]] >= _WINS_TO_GROW


async def _make_puzzle(person: Person, size: int, level: Level, seed: int | None) -> Puzzle:
    seed = Random().randint(1, _LARGEST_SEED_DRAWN) if seed is None else seed
    letters = person.settings.repertoire.letters_met if size == SIZES[0] else None
    made = await person.thinker.run(generate, size, level, seed, letters)
    return replace(
        made, title=f"{level.capitalize()} puzzle {seed}{', in your letters' * bool(letters)}"
    )
