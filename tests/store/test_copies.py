"""Logs as syncing services and people copy them."""

import re
import shutil
from pathlib import Path

import pytest

from dotwords.records import encode
from dotwords.school.progress import evidence
from dotwords.store import gamelog
from dotwords.store.gamelog import Entry, GameLog, Header, Trial
from dotwords.store.home import Home
from dotwords.store.saved import saved_games
from dotwords.table.engine import terms

from support.running import refusal, run
from support.teaching import said

FROZEN = Path(__file__).parents[1] / "data" / "frozen"
HEADER = Header(1, "lock", "2026-03-01T09:00:00", 1, {})
FIRST = "00001-lock.jsonl"
NAMES = [
    "00001-lock (conflicted copy).jsonl",
    "00001-lock - Copy.jsonl",
    "00001-lock (1).jsonl",
    "00001-lock-DESKTOP-X.jsonl",
    "Copy of 00001-lock.jsonl",
    "backup.jsonl",
]


@pytest.fixture
def home(data_folder):
    (data_folder / "games").mkdir(parents=True)
    return Home(data_folder)


@pytest.fixture(params=["", "a1"], ids=["older", "with an id"])
def write(request, home):
    """Writes a log with a trial of each sign, under one header."""

    def write(name, signs, resave=bytes):
        header = Header(1, "lock", HEADER.started, 1, {}, id=request.param)
        entries = [trial_of(sign) for sign in signs.split()]
        data = b"".join(encode(line) + b"\n" for line in (header, *entries))
        (home.games / name).write_bytes(resave(data))

    return write


def trial_of(sign):
    return Entry(1, {"do": "mark"}, trials=(Trial("2026-03-01", sign, "write", True),))


def tried(home):
    found = evidence.collect(home)
    assert found.faults == []
    return sorted(attempt.trial.sign for attempt in found.attempts)


def listed(home):
    return [saved.path.name for saved in saved_games(home.games)]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("original", "copy", "signs", "copy_is_fuller"),
    [
        ("ch ch sh", "ch ch sh", "ch ch sh", False),
        ("ch ch sh", "ch", "ch ch sh", False),
        ("ch", "ch ch sh", "ch ch sh", True),
        ("ch sh", "ch th wh", "ch sh th wh", True),
    ],
)
def test_a_copy_neither_doubles_nor_loses_a_trial(
    home, write, name, original, copy, signs, copy_is_fuller
):
    write(FIRST, original)
    write(name, copy)
    assert tried(home) == signs.split()
    (only,) = saved_games(home.games)
    assert len(gamelog.read(only.path)[1]) == len((copy if copy_is_fuller else original).split())


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b'":', b'": '),
        lambda data: data.rstrip(),
        lambda data: data[:-9],
    ],
    ids=["notepad", "spaced", "no last line end", "torn"],
)
@pytest.mark.parametrize("name", [NAMES[0], "00007-lock.jsonl"])
def test_a_copy_that_was_saved_again_or_renumbered_is_still_a_copy(home, write, resave, name):
    write(FIRST, "ch sh")
    write(name, "ch sh", resave)
    assert tried(home) == ["ch", "sh"]
    assert len(listed(home)) == 1


def test_a_sound_copy_makes_up_for_a_garbled_one(home, write):
    write(FIRST, "ch sh th", lambda data: data.replace(b'"sh"', b"\0\0"))
    write(NAMES[0], "ch sh th")
    assert listed(home) == [NAMES[0]]
    assert [each.trial.sign for each in evidence.collect(home).attempts] == ["ch", "sh", "th"]


def test_logs_made_alike_in_one_second_stay_two(home):
    for _ in range(2):
        log = GameLog.create(home.games, HEADER)
        log.append([trial_of("ch")])
        log.close()
    assert tried(home) == ["ch", "ch"]


@pytest.mark.parametrize("write", [""], indirect=True)
def test_older_logs_begun_in_one_second_stay_two_whatever_copies_they_have(home, write):
    write(FIRST, "ch sh")
    write("00002-lock.jsonl", "ch th")
    write("00002-lock (1).jsonl", "ch")
    write("backup.jsonl", "ch")
    assert tried(home) == ["ch", "ch", "sh", "th"]
    assert listed(home) == ["00002-lock.jsonl", FIRST]


def test_the_frozen_log_keeps_its_identity(home):
    for name in (FIRST, "00002-lock.jsonl"):
        shutil.copy(FROZEN / "lock-with-id.jsonl", home.games / name)
    (only,) = saved_games(home.games)
    assert only.header.id == "15a69af90bf8509e128f9c9b"


def race(home, name, less=0):
    lines = (FROZEN / "lock-race.jsonl").read_bytes().splitlines(keepends=True)
    (home.games / name).write_bytes(b"".join(lines[: len(lines) - less]))
    return home.games / name


@pytest.mark.parametrize(("stale", "full"), [(FIRST, NAMES[0]), (NAMES[0], FIRST)])
def test_resume_opens_the_fullest_copy_however_the_game_is_named(home, stale, full):
    for wanted in ([], ["1"], [home.games / stale]):
        before = race(home, stale, less=12).read_bytes()
        race(home, full, less=3)
        assert "3 words: then, nap, pots." in said("resume", *wanted)
        assert (home.games / stale).read_bytes() == before


def test_a_stale_copy_of_a_finished_game_is_not_offered(home):
    race(home, FIRST)
    race(home, NAMES[3], less=3)
    assert refusal("resume") == "There is no unfinished game."
    assert "Resume Lock" not in run().stdout
    assert len(said("replay", "--list").splitlines()) == 1


def test_different_games_that_two_computers_gave_one_number_can_each_be_opened(home):
    race(home, FIRST)
    shutil.copy(FROZEN / "lock-strict.jsonl", home.games / NAMES[3])
    assert re.findall(r"in (\S+)\.$", said("replay", "--list"), re.M) == [FIRST, NAMES[3]]
    assert said("replay", NAMES[3]) != said("replay", FIRST)


def test_a_copy_of_a_hosted_game_is_hosted_and_another_game_of_its_number_is_not(home):
    for name in (FIRST, NAMES[0]):
        shutil.copy(FROZEN / "lock-hosted.jsonl", home.games / name)
    shutil.copy(FROZEN / "table.host.json", home.games / "00001-lock.host.json")
    assert terms.load(home.games / NAMES[0]) == terms.load(home.games / FIRST)
    assert not terms.was_hosted(race(home, NAMES[3]))
