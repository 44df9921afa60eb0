"""What brings a player back: the contest, the daily games, streaks, and fewer words."""

import re
from datetime import date

import pytest

from dotwords.activities.play import daily
from dotwords.games.logic.rules.state import Setup as LogicSetup
from dotwords.games.logic.solver.solving import solve
from dotwords.records import convert

from support.games.lock import company, solo
from support.running import run
from support.teaching import DATA, said

DAY = date(2026, 3, 2)


def solution(day):
    puzzle = convert(daily.make_header("puzzle", day).setup, LogicSetup).puzzle
    fill = solve(puzzle.clues, puzzle.starter).fill
    return [f"{letter} {row} {column}" for (row, column), letter in fill.items()]


def test_the_daily_rack_is_the_same_whatever_signs_are_known_and_has_a_par():
    said("student", "add", "Mia", "--knows", "none")
    mine, hers = (
        said("daily", "lock", "--date", DAY, *who, typed=["go", "done", "share"])
        for who in ((), ("--student", "Mia"))
    )
    assert mine == hers and "Begin. 14 tiles." in mine
    assert re.search(
        r"Dotwords daily rack, 2 March 2026: 0 points, par \d+, with no hints. Rank: Starter.\n",
        mine,
    )
    assert run("daily", "lock", "--date", "yesterday").returncode == 2


def test_a_daily_puzzle_resumes_is_solved_and_is_shared_with_no_spoiler():
    moves = solution(DAY)
    said("daily", "puzzle", "--date", DAY, typed=[*moves[:5], "hint"])
    told = said("daily", "puzzle", "--date", DAY, typed=[*moves[5:], "done", "share", "next"])
    assert re.search(r"Solved in \d+ seconds?, with 1 hint. 16 points.", told)
    assert re.search(
        r"\nDotwords daily puzzle, 2 March 2026: solved in \d+ seconds?, with 1 hint. "
        "Rank: Weaver.\n",
        told,
    )
    assert re.search(r"Begin. Easy puzzle \d+", told)


def test_the_tutorial_leads_to_a_small_rack_that_grows_with_a_win():
    assert "Begin. 7 tiles." in said("tutorial", "lock", typed=["go", "done", "next", "go"])
    lost = said("lock", "--gentle", "--seed", "1", typed=["go", "done", "next", "go"])
    assert "Begin. 7 tiles." in lost.split("Type next")[1]
    for size in (7, 9):
        told = said("lock", "--gentle", "--seed", "1", typed=["go", *["hint"] * 3])
        assert f"Begin. {size} tiles." in told
        while "Try" in told and (word := re.search(r"Try (?:put )?(\w+)\.", told)):
            told = said("resume", typed=[f"put {word[1]}", "1", *["hint"] * 3])
        ended = said("resume", typed=["done", "1"])
        assert "You win. Your rack grows." in ended
    assert "2 wins in a row." in ended
    assert "Begin. 11 tiles." in said("quick", typed=["go"])


def test_a_quick_game_has_the_last_options():
    said("lock", "--bots", "2", "--level", "hard", "--minutes", "3", "--strict")
    told = said("quick", typed=["players", "go", "scores"])
    assert "3 minutes" in told and told.count("hard computer") == 2 and "after the game" in told


def test_scores_are_open_in_helped_play_and_the_lead_is_told_as_it_changes():
    ana, ben = company(2)
    assert "lead" not in ana("dog")
    assert ben("string").endswith("You lead.")
    assert ana.news() == "Ben leads."
    assert (ana("scores"), ana("score ben")) == ("Ben 6. You 3.", "Ben: 6 points.")
    assert "lead" not in ben("rain") and not ana.news()


def test_strict_play_tells_nobody():
    ana, ben = company(2, strict=True)
    ana("dog")
    assert "lead" not in ben("string") and not ana.news()
    assert "after the game" in ana("scores") and "after the game" in ana("score ben")


def test_terse_answers_last_and_shuffle():
    ana = solo()
    assert ana("set verbosity terse", "string") == "across 17"
    assert ana("rack", "l") == "across 17"
    assert ana("set full", "l") == "string across. 17 left."
    assert len(ana("shuffle").split(", ")) == 17 and len({ana("shuffle") for _ in range(3)}) > 1


def test_a_reminder_fades_and_the_shorter_wording_is_offered_once():
    games = [
        said("lock", "--rack", "c a t s", typed=["go", "hint", "hint", "done"]) for _ in range(4)
    ]
    assert ["Hint again for more" in it for it in games] == [True, False, False, False]
    assert ["set terse" in it for it in games] == [False, False, True, False]


def test_frozen_habits_and_a_frozen_daily_log_open(data_folder):
    (data_folder / "games").mkdir(parents=True)
    (data_folder / "habits.json").write_bytes((DATA / "frozen/habits.json").read_bytes())
    (data_folder / "games/00001-lock.jsonl").write_bytes(
        (DATA / "frozen/daily-lock.jsonl").read_bytes()
    )
    told = said("resume", typed=["hint"])
    assert told.startswith("Daily rack. Par is") and "Hint again" not in told


@pytest.mark.parametrize(
    ("clue", "heard"), [("knight", "T, knight, K N I G H T."), ("shape", "T, shape.")]
)
def test_speech_spells_a_clue_that_sounds_like_another_word(clue, heard, tmp_path):
    (tmp_path / "p.txt").write_text(
        (DATA / "phrases-puzzle.txt").read_text().replace("shape", clue)
    )
    assert f"\n{heard}\n" in said("puzzle", tmp_path / "p.txt", typed=["clue t"])
    assert "K N I" not in said("puzzle", tmp_path / "p.txt", "--mode", "screen", typed=["clue t"])


def test_expert_plays_lock_letters_alone():
    assert "expert computer" in said("lock", "--bots", "1", "--level", "expert", typed=["players"])
    assert "expert computer" in said(typed=["1", "1", "expert", "1", "1", "players"])
    for game in (["puzzle"], ["logic"], ["host", "logic"]):
        done = run(*game, "--level", "expert")
        assert done.returncode == 2 and "expert" in done.stderr
