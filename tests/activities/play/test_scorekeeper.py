"""The referee for real tiles."""

import asyncio
import json
import shutil
from random import Random

import pytest

from dotwords.activities.play.scorekeeper.starting import read_players
from dotwords.errors import UserError
from dotwords.games.lock.rules.board import as_rows, groups, runs
from dotwords.store.settings import Settings
from dotwords.words.lexicon import is_word

from support.consoles import doing
from support.running import run
from support.teaching import DATA, as_json, said

TILES = [*"aaaeeeiioostnrdlmp", "th", "ing", "er", "st"]
ANN_AND_BO = {"players": ("Ann", "Bo")}


def grow_board(rng):
    board, square = {(0, 0): rng.choice(TILES)}, (0, 0)
    for _ in range(rng.randint(1, 12)):
        row, column = rng.choice([square, square, *board])
        square = rng.choice([(row + 1, column), (row, column + 1)])
        board.setdefault(square, rng.choice(TILES))
    (joined,) = groups(board)
    return joined


def read_out(board):
    """What a player says of her board, counted as she would, with no use of our scoring."""
    words = runs(board)
    in_good = {square for it in words if is_word(it.word) for square in it.squares}
    wasted = sum(len(tile) for square, tile in board.items() if square not in in_good)
    return " ".join(it.word for it in words), str(wasted)


def test_it_agrees_with_score_on_a_thousand_random_boards(tmp_path):
    rng = Random(0)
    boards, typed = [grow_board(rng) for _ in range(1000)], []
    for number, board in enumerate(boards):
        rows = (" ".join(it or "." for it in row) for row in as_rows(board))
        (tmp_path / f"{number:04}.txt").write_text("\n".join(rows))
        words, wasted = read_out(board)
        typed += ["go", "done"] if number % 8 == 0 else []
        typed += [words, wasted] if number % 3 else [f"{words} {wasted}"]
    wanted = [it["score"] for it in as_json("score", *sorted(tmp_path.glob("*.txt")))]
    told = said("scorekeeper", "--players", "A1,B2,C3,D4,E5,F6,G7,H8", typed=typed)
    results = [it for it in told.splitlines() if " wins with " in it or " tie with " in it]
    assert len(results) == 125 and min(wanted) < 0 < max(wanted)
    for game, result in enumerate(results):
        scores = wanted[8 * game :][:8]
        for name, score in zip(
            ("A1", "B2", "C3", "D4", "E5", "F6", "G7", "H8"), scores, strict=True
        ):
            points = f"{'minus ' * (score < 0)}{abs(score)} point"
            is_named = name in result.partition(f" with {points}")[0] and f"with {points}" in result
            assert is_named if score == max(scores) else f"{name}, {points}" in result
    assert f"A1 {sum(wanted[::8])}." in told.splitlines()[-2]


@pytest.mark.parametrize(("players", "tiles"), [(2, 20), (4, 20), (5, 14), (6, 14), (7, 10)])
def test_the_deal(players, tiles):
    names = ",".join("ABCDEFGH"[:players])
    assert f"{tiles} tiles each" in said("scorekeeper", "--players", names)


@pytest.mark.parametrize(
    ("line", "points"), [("", 0), ("none", 0), ("words none", 4), ("go no", 4)]
)
def test_a_script_s_ways_to_give_no_words(line, points):
    told = said("scorekeeper", "--players", "Ann,Bo", typed=["go", "done", line, "0"])
    assert f"Ann, {points} points." in told


def test_names():
    assert read_players("Mary Jo, Bo and Cy") == ("Mary Jo", "Bo", "Cy")
    assert read_players("Ann  Bo") == ("Ann", "Bo")
    for typed in (",", "Ann,ann", "a,b,c,d,e,f,g,h,i", "x" * 21):
        assert run("scorekeeper", "--players", typed).returncode == 2
        with pytest.raises(UserError):
            read_players(typed)


def test_slips_questions_and_rulings():
    async def play():
        async with doing("scorekeeper", **ANN_AND_BO, minutes=None) as desk:
            if "How long" in desk.heard:
                await desk.types("1")
            assert "is a word" in await desk.types("go", "rain")
            assert "Paused" in await desk.types("pause")
            assert "Paused" in await desk.types("done", "undo")
            assert "Ann's words" in await desk.types("done", "what do i do?")
            assert "No words" in await desk.types("nothing", "yes")
            assert "1 word" in await desk.types("undo", "zero", "no")
            assert "those Ann's words" in await desk.types("undo", "what is it")
            assert "yes or no" in await desk.types("0")
            assert "words time" in await desk.types("no", "time")
            assert "Z Q" in await desk.types("then zq")
            assert "Type a number" in await desk.types("lots")
            assert "How many of Ann's letters" in await desk.types("no idea")
            assert "Ann, 3 points" in await desk.types("1")
            assert "Bo wins with 4 points" in await desk.types("words time", "")
            assert "fix Ann" in await desk.types("allow zq")
            assert "Ann wins with 6 points" in await desk.types("fix ann", "", "0")
            assert "Ann wins with 6 points" in await desk.types("fix ann", "0")
            assert "Ann 6. Bo 4." in await desk.types("next", "totals")
            assert "Bo 7. Ann 6." in await desk.types("go", "done", "0", "cat 0")

    asyncio.run(play())


def test_the_clock_warns_and_calls_time_by_itself(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("time.time", lambda: now[0])

    async def after(seconds, desk):
        now[0] += seconds
        count = len(desk.outputs)
        while len(desk.outputs) == count:
            await asyncio.sleep(0.01)
        return desk.outputs[-1].speech

    async def play():
        async with doing("scorekeeper", **ANN_AND_BO, minutes=2) as desk:
            await desk.types("go", "pause")
            now[0] += 500
            await desk.types("go")
            await asyncio.sleep(0.3)
            assert await after(60, desk) == "1 minute left."
            assert (await after(60, desk)).startswith("Time is up.")
            assert "Ann's words" in await desk.types("done")

    asyncio.run(play())


def test_an_evening_is_offered_again_and_a_reload_returns_to_it(data_folder):
    async def play():
        async with doing("scorekeeper", **ANN_AND_BO, untimed=True) as desk:
            await desk.types("go", "done", "cat 0")
        async with doing("scorekeeper", is_reloaded=True) as desk:
            assert "Bo's words" in desk.heard
        async with doing("scorekeeper", Settings("screen")) as desk:
            assert "Carry on the scores of Ann, Bo?" in desk.heard
            assert "Ann wins" in await desk.types("yes", "0")
            assert desk.outputs[-1].scene.stays_awake
        shutil.copy(DATA / "frozen" / "scorekeeper.json", data_folder)
        async with doing("scorekeeper", is_reloaded=True) as desk:
            assert "Ann 16. Bo 7." in desk.heard
        (data_folder / "scorekeeper.json").write_text(json.dumps({"format": 1, "players": []}))
        async with doing("scorekeeper") as desk:
            assert "is damaged" in desk.heard and "Who is playing" in desk.heard

    asyncio.run(play())
