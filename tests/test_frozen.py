"""What a release stored must open in every later one. Never edit the files that these read."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from dotwords.games.lock.rules.moves import LockMove
from dotwords.games.logic.rules.moves import LogicMove
from dotwords.store import gamelog, settings
from dotwords.store.home import Home
from dotwords.store.notes import read_notes
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Act
from dotwords.table.engine.table import Table

from support.running import run

FROZEN = Path(__file__).parent / "data" / "frozen"


def logs_of(game):
    return sorted(FROZEN.glob(f"{game}-*.jsonl"))


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("lock-race", (11, 6)),
        ("lock-strict", (2,)),
        ("lock-hosted", (0,)),
        ("lock-journey", (3,)),
        ("lock-challenge", (4,)),
    ],
)
def test_a_lock_letters_log(name, scores, tmp_path):
    table = Table.resume(Path(shutil.copy(FROZEN / f"{name}.jsonl", tmp_path)))
    table.close()
    assert table.scores == scores


def test_trials_in_a_log():
    trials = [t for entry in gamelog.read(FROZEN / "lock-race.jsonl")[1] for t in entry.trials]
    assert [(t.sign, t.right, t.prompted, t.confused_with) for t in trials] == [
        ("the", False, False, "th"),
        ("the", True, True, ""),
    ]


def test_an_unfinished_log_can_be_played_on(tmp_path):
    lines = (FROZEN / "lock-race.jsonl").read_bytes().splitlines(keepends=True)
    (tmp_path / "game.jsonl").write_bytes(b"".join(lines[:-3]))
    resumed = run("resume", tmp_path / "game.jsonl", typed=["undo"])
    assert resumed.stdout.startswith("3 words: then, nap, pots.")
    assert "That needs the q that you trashed." in resumed.stdout


@pytest.mark.parametrize(("game", "moves"), [("lock", LockMove | Act), ("logic", LogicMove)])
def test_every_kind_of_move_is_in_a_frozen_log(game, moves):
    lines = (line for path in logs_of(game) for line in path.read_bytes().splitlines()[1:])
    stored = {json.loads(line)["move"]["do"] for line in lines}
    assert {kind.__name__.lower() for kind in get_args(moves)} <= stored


def test_notes(data_folder):
    data_folder.mkdir(exist_ok=True)
    shutil.copy(FROZEN / "notes.json", data_folder)
    kept = read_notes(Home(data_folder))
    assert (kept.site, kept.term_began) == ("https://example.org/dotwords/", "2026-09-01")


def test_settings():
    assert settings.load(FROZEN / "settings.json") == Settings(
        mode="both",
        brief=True,
        phonetic=True,
        rate=250,
        display="brltty",
        cells=20,
        known=("the", "th", "st", "en"),
        locator=True,
    )


def test_settings_with_volume_and_bold():
    wanted = Settings(mode="screen", volume=20, bold=True)
    assert settings.load(FROZEN / "settings-volume.json") == wanted
