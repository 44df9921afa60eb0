"""A flag that does nothing is named on standard error, and the work is still done."""

import shlex

import pytest

from support.logic import AUTHOR_FILE
from support.running import refusal, run
from support.teaching import read_warnings


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.txt").write_bytes(AUTHOR_FILE.read_bytes())
    (tmp_path / "w.txt").write_text("cat\nhat\n")


@pytest.mark.parametrize(
    ("command", "idle", "note"),
    [
        ("lock --rack 'c a t'", "--friendly", "--friendly does nothing with --rack."),
        ("lock", "--level easy", "--level does nothing without computer players."),
        ("logic --players 2 --seed 1", "--lev=hard", "--level does nothing without computer"),
        ("puzzle p.txt", "--seed 0 --size 4 --level hard", "--seed, --size and --level do nothing"),
        ("export p.txt", "--size 5", "--size does nothing except to a new puzzle."),
        (
            "export box --format html",
            "--width 30 --no-form-feeds",
            "--width and --no-form-feeds",
        ),
        ("export box", "--cells 20", "--cells does nothing to a sheet"),
        ("export", "--format html", "--format does nothing when export has to ask."),
        ("report --json", "--format csv --out r.csv", "--format and --out do nothing with --json."),
        ("tiles --all", "--box letters", "--box does nothing with --all."),
        ("tiles --box full", "--box full", "--box is given more than once"),
        ("", "--json", "--json does nothing without a command."),
        ("--version", "--json", "--json does nothing with --version."),
    ],
)
def test_an_idle_flag_is_named_and_changes_nothing(command, idle, note):
    plain, noted = run(*shlex.split(command)), run(*shlex.split(f"{command} {idle}"))
    assert (plain.returncode, read_warnings(plain)) == (0, "")
    assert (noted.returncode, noted.stdout) == (0, plain.stdout)
    assert read_warnings(noted).startswith(note) and len(read_warnings(noted).splitlines()) == 1


@pytest.mark.parametrize(
    ("command", "note"),
    [
        ("host --port 0 --level hard", "--level does nothing without computer players."),
        ("host lock --port 0 --size 4", "--size does nothing in Lock Letters."),
        ("host logic --port 0 --bots 0", "--bots does nothing in the logic game."),
        ("lesson new Cats --words w.txt --sheet 2", "--sheet does nothing except in a workbook."),
        ("host lock --port 0 --level hard", ""),
        ("lock --bots 1 --level hard --friendly", ""),
        ("export puzzle --seed 1 --size 4 --level easy --width 30", ""),
    ],
)
def test_what_is_said(command, note):
    done = run(*shlex.split(command), typed=["quit"])
    assert (done.returncode, read_warnings(done).strip()) == (0, note)


def test_a_game_named_beside_a_listing_is_not_opened():
    run("puzzle", "p.txt", typed=["done"])
    run("puzzle", "p.txt", typed=["quit"])
    for command, flag in (("resume", "--list"), ("replay", "--json")):
        done = run(command, 1, flag)
        assert (done.returncode, done.stdout) == (0, run(command, flag).stdout)
        assert read_warnings(done) == f"{flag} lists the games, so the one named is not opened.\n"


def test_a_student_flag_that_chooses_nobody_is_named():
    goals = (
        "--goal",
        "reading ch, 80 percent in 4 of 5 sittings",
        "--goal",
        "writing sh, 80 percent in 4 of 5 sittings",
    )
    added = run("student", "add", "Ann", *goals)
    assert (added.returncode, read_warnings(added)) == (0, "")
    for command in (("student", "list"), ("lesson", "list"), ("report", "Ann")):
        assert run(*command, "--student", "Ann").stderr.startswith("--student does nothing")


@pytest.mark.parametrize("command", ["lock", "export box", "lesson play x", "student delete x"])
def test_json_is_refused_where_there_is_none(command):
    assert "--json" in refusal(*command.split(), "--json")
