"""The day's result, the streak, and time that is never given back."""

import json
import re
import subprocess
import time
from datetime import date, timedelta

import pytest

from dotwords.activities.play import daily
from dotwords.games.lock.rules import dealer
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver.solving import solve
from dotwords.records import convert
from dotwords.store import time_played
from dotwords.table.engine.table import Table
from dotwords.table.party import dailies

from support.games.lock import solo
from support.running import DOTWORDS, refusal
from support.teaching import said

TODAY = date.today()


def solution(day):
    puzzle = convert(daily.make_header("puzzle", day).setup, Setup).puzzle
    fill = solve(puzzle.clues, puzzle.starter).fill
    return [*(f"{letter} {row} {column}" for (row, column), letter in fill.items()), "done"]


@pytest.fixture
def solve_on(data_folder):
    """Solves the puzzle of some days ago, and dates its log as if that was when it was played."""

    def play(days_ago, finished=None):
        day = TODAY - timedelta(days_ago)
        said("daily", "puzzle", "--date", day, typed=solution(day))
        path = max((data_folder / "games").glob("*.jsonl"))
        ended = TODAY - timedelta(days_ago if finished is None else finished)
        text = path.read_text().replace(f'"started":"{TODAY}', f'"started":"{day}')
        path.write_text(text.replace(f'"day":"{TODAY}"', f'"day":"{ended}"'))
        return path

    return play


def test_the_result_and_its_streak_are_there_on_coming_back_and_a_second_try_is_practice(solve_on):
    solve_on(1)
    first = said("daily", "puzzle", typed=["hint", *solution(TODAY), "share"])
    assert "2 days in a row." in first
    (shared,) = re.findall("Dotwords daily.*", first)
    records = said("records")
    assert "Won 2 of 2." in records and "Daily: 2 days played. 2 days in a row." in records

    again = said("daily", "puzzle", typed=["share", *solution(TODAY), "share", "records"])
    assert re.match(r"Your result: solved in .*1 hint. 2 days in a row. This try is prac", again)
    assert again.count(shared) == 2 and "That was practice." in again
    assert "Won 2 of 2." in again and said("records") == records


def test_giving_up_is_the_days_result_and_no_part_of_a_streak(solve_on, data_folder):
    solve_on(2)
    solve_on(1)
    for game, typed in (
        ("lock", ["go", "done"]),
        ("puzzle", ["done"]),
        ("puzzle", solution(TODAY)),
    ):
        assert "in a row" not in said("daily", game, typed=typed)
    assert dailies.count_streak(data_folder / "games") == dailies.Streak(now=2, longest=2)


def test_a_streak_takes_only_games_finished_on_their_day_and_lapses(solve_on, data_folder):
    for days_ago, finished in ((6, 6), (5, 5), (4, 0), (3, 3), (2, 2), (1, 0)):
        solve_on(days_ago, finished)
    assert dailies.count_streak(data_folder / "games") == dailies.Streak(now=0, longest=2)


def test_tomorrows_game_is_refused_and_one_played_early_breaks_no_streak(solve_on):
    assert "not out yet" in refusal("daily", "lock", "--date", TODAY + timedelta(1))
    solve_on(1)
    solve_on(0, finished=1)  # As the last release allowed.
    told = said("daily", "puzzle", typed=solution(TODAY))
    assert "2 days in a row." in told and "ractice" not in told
    assert "Won 2 of 2." in said("records")


def test_a_finished_game_keeps_its_day_when_it_is_opened_again(solve_on):
    path = solve_on(1)
    Table.resume(path).close()
    assert json.loads(path.read_text().splitlines()[-1])["move"]["day"] == str(TODAY - timedelta(1))


@pytest.mark.parametrize(("word", "is_done"), [("at", False), ("cat", True)])
def test_a_crossword_is_done_with_half_its_tiles(word, is_done):
    player = solo("c a t q z x")
    player(word)
    assert dealer.is_done(player.table.view(0)) is is_done


def test_a_killed_game_gives_no_time_back(data_folder):
    with subprocess.Popen(
        [*DOTWORDS, "daily", "puzzle"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
    ) as playing:
        deadline, noted = time.monotonic() + 60, 0
        while noted < 2 and time.monotonic() < deadline:
            time.sleep(0.1)
            for path in data_folder.glob("games/*.time"):
                log = path.with_suffix(".jsonl")
                noted = time_played.read(log, Table.read(log).header.started)
        playing.kill()
    told = said("daily", "puzzle", typed=solution(TODAY))
    assert int(re.search(r"Solved in (\d+) seconds", told)[1]) >= 2
    assert not list(data_folder.glob("games/*.time"))
