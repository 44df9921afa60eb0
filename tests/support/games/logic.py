"""Tables of Words, Letters, & Logic in this process, and the author's example."""

from pathlib import Path
from random import Random

from dotwords.games.logic import files
from dotwords.games.logic.game import GAME
from dotwords.games.logic.rules.state import Setup
from dotwords.store.gamelog import GameLog
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.session.hotseat import HotSeat

from support.consoles import Sitting

AUTHOR_FILE = Path(__file__).parents[2] / "data" / "author-puzzle.txt"
AUTHOR = files.parse(AUTHOR_FILE.read_text(encoding="utf-8"), "author")
AUTHOR_GRID = "lsrqkcgpadbhmein"
AUTHOR_FILL = ["row 4 edcs", "row 3 makl", "r above m", "row 1 qphb"]
TWELVE_SIGNS = ("and", "for", "of", "the", "with", "ch", "sh", "th", "wh", "ou", "st", "ing")
CHILD = Settings(mode="both", cells=20, known=TWELVE_SIGNS)


def open_table(setup, seats, seed=1, folder=None):
    """Each seat is a name, or a name and a level. With seed 1 the first seat goes first."""
    header = begin_header(GAME, setup, len(seats))
    table = Table(header, GameLog.create(folder, header) if folder else None, Random(seed))
    for number, seat in enumerate(seats):
        table.play(Sit(number, *([seat] if isinstance(seat, str) else seat)))
    for number in table.people:
        table.play(Ready(number))
    return table


def piped(session):
    """A test is a script, so it is not asked whether it is sure."""
    session.desk.is_piped = True
    return session


def puzzle(settings=CHILD, given=AUTHOR):
    table = open_table(Setup.for_puzzle(given), ["Ann"])
    return piped(Sitting(table, 0, settings, is_referee=True))


def hot_seat(settings=CHILD, seed=1, **setup):
    return piped(
        Sitting(
            open_table(Setup(**setup), ["Player 1", "Player 2"], seed), 0, settings, kind=HotSeat
        )
    )


def apart(settings=CHILD, **setup):
    """Two people, each at a device of their own."""
    table = open_table(Setup(**setup), ["Ann", "Bob"])
    return piped(Sitting(table, 0, settings)), piped(Sitting(table, 1, settings))


def said(session, *lines):
    """The speech of the last answer."""
    return [session.handle(line) for line in lines][-1].speech


def take_turns(sessions, lines):
    for line in lines:
        mover = next(s for s in sessions if s.table.awaits(s.seat.number))
        output = mover.handle(line)
        assert output.earcon != "refused", (line, output.speech)


def up_to_starters(*sessions, grid=AUTHOR_GRID):
    take_turns(sessions, [*grid, *(f"word {clue}" for clue in AUTHOR.clues.values())])


def up_to_filling(*sessions, grid=AUTHOR_GRID):
    up_to_starters(*sessions, grid=grid)
    take_turns(sessions, ["give e 4 1"] * 2)


def let_computers_move(table, rng):
    while due := [n for n, seat in enumerate(table.seats) if seat.level and table.awaits(n)]:
        level = table.seats[due[0]].level
        if GAME.pause(table.view(due[0]), level, rng, None, table.people) is None:
            return
        table.play(GAME.think(table.view(due[0]), level, rng.getrandbits(32)))
