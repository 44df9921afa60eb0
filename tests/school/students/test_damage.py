"""One bad file gets one sentence that names it, and stops nothing else."""

import json
import shutil
from pathlib import Path

import pytest

from dotwords.errors import UserError
from dotwords.records import encode
from dotwords.school.progress import evidence
from dotwords.school.students import roll
from dotwords.school.students.goals import Goal
from dotwords.school.students.student import CARD
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home
from dotwords.store.saved import saved_games
from dotwords.store.settings import Settings

from support.devices import Device, edited
from support.running import refusal, run
from support.teaching import as_json, said

FROZEN = Path(__file__).parents[2] / "data" / "frozen"
HERS = Settings(mode="braille", known=("ch",), teaching=("e", "sh"), letters=("a", "b"))


@pytest.fixture
def root(data_folder):
    return Home(data_folder)


@pytest.fixture
def mia(root):
    return roll.add(root, "Mia", HERS, (Goal(80, 4, 5, "read", ("ch",)),))


def answer(sign):
    return encode(Entry(1, {"do": "mark"}, trials=(Trial("2026-03-01", sign, "write", True),)))


def sit(seat, name, level=None):
    return encode(Entry(0, {"do": "sit", "seat": seat, "name": name, "level": level}))


def collected(home, *lines, seats=1):
    home.games.mkdir(parents=True)
    header = encode(Header(1, "lock", "2026-03-01T09:00:00", seats, {}))
    (home.games / "00001-lock.jsonl").write_bytes(b"\n".join([header, *lines, b""]))
    found = evidence.collect(home)
    return [each.trial.sign for each in found.attempts], found.faults


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    "garbled",
    [b"\0" * 60, b"\xff\xfe", b"<<<<<<< HEAD", b"{}", b"", answer("sh")[:25], answer("zz")],
)
def test_a_garbled_line_is_named_and_the_others_count(root, garbled):
    assert collected(root, answer("ch"), garbled, answer("th")) == (
        ["ch", "th"],
        ["00001-lock.jsonl, line 3, is damaged; that line is left out."],
    )


def test_a_log_whose_every_trial_is_garbled_is_named_once(root):
    assert collected(root, b"x", b"y", sit(0, "Mia")) == (
        [],
        ["00001-lock.jsonl, line 2, is damaged; it is the first of 2 lines that are left out."],
    )


def test_no_trial_counts_if_the_garbled_line_may_have_seated_another_child(root):
    assert collected(root, sit(0, "Mia"), b"x", answer("ch"), seats=2) == (
        [],
        ["00001-lock.jsonl, line 3, is damaged; the whole log is left out."],
    )


def test_trials_count_in_a_garbled_race_whose_seats_are_all_known(root):
    lines = sit(0, "Mia"), sit(1, "Fox", "easy"), b"x", answer("ch")
    assert collected(root, *lines, seats=2)[0] == ["ch"]


def test_a_report_names_the_garbled_line(mia):
    collected(mia.home, answer("ch"), b"x", answer("th"))
    assert "00001-lock.jsonl, line 3, is damaged" in said("report", "Mia")


@pytest.mark.parametrize("wrong", [{"rack": 5}, {"words": 5}, {"words": [[]]}, {"proper_ueb": []}])
def test_a_setup_of_the_wrong_type_is_damage(root, wrong):
    root.games.mkdir(parents=True)
    (root.games / "00001-lock.jsonl").write_bytes(encode(Header(1, "lock", "", 1, wrong)) + b"\n")
    (saved,) = saved_games(root.games)
    assert saved.header is None
    assert saved.fault.startswith("00001-lock.jsonl, line 1, is damaged")


def test_such_a_log_stops_no_other_game(root):
    root.games.mkdir(parents=True)
    lines = (FROZEN / "lock-race.jsonl").read_text().splitlines(keepends=True)
    wrong = lines[0].replace('"rack":[', '"rack":5,"was":[')
    (root.games / "00001-lock.jsonl").write_text("".join(lines[:-3]))
    (root.games / "00002-lock.jsonl").write_text("".join([wrong, *lines[1:]]))
    (root.games / "00003-lock.jsonl").write_text("".join([wrong, *lines[1:-3]]))
    resumed = said("resume")
    assert resumed.startswith("00003-lock.jsonl, line 1, is damaged")
    assert "3 words: then, nap, pots." in resumed
    assert "3 points" in said("lock", "--untimed", "--rack", "d o g", typed=["go", "dog", "done"])


def old_mia(root):
    """Her folder as the second release left it."""
    return Home(shutil.copytree(FROZEN / "second-release/teacher", root.path) / "students/mia")


@pytest.mark.parametrize(
    ("old", "new"), [("{", ""), ('"sh"', '"zz"'), ('"b"', '"th"'), ('"braille"', "7")]
)
def test_damaged_settings_are_hers_and_are_never_guessed(root, mia, old, new):
    edit(mia.home.path / CARD, old, new)
    for _ in range(2):
        with pytest.raises(UserError, match=r"mia.student\.json is damaged"):
            Device(root.path).student("Mia")


def test_settings_that_an_earlier_version_set_aside_are_not_guessed_either(root):
    home = old_mia(root)
    home.settings.rename(home.path / "settings-damaged.json")
    with pytest.raises(UserError, match="Mia's settings are missing"):
        Device(root.path).student("Mia").settings()


def test_damaged_settings_stop_nobody_else_and_can_be_set_again(root):
    home = old_mia(root)
    home.settings.write_text("{")
    said("student", "add", "Sam")
    listing = run("student", "list").stdout
    assert "Sam, all signs." in listing
    assert listing.count("Mia's settings") == 1
    assert refusal("lock", "--student", "Mia").startswith("Mia's settings")
    assert refusal("student", "change", "Mia", "--cells", "20").startswith("Mia's settings")
    (again,) = as_json("student", "change", "Mia", "--mode", "braille", "--knows", "ch")
    assert (again["mode"], again["knows"], len(again["goals"])) == ("braille", ["ch"], 1)
    assert home.settings.read_text() == "{"


def test_signs_in_capitals_are_read_as_signs(root, mia):
    device = Device(root.path)
    exported = device.make("student export Mia")
    for path in (mia.home.path / CARD, exported):
        edit(path, '"ch"', '"CH"')
    device.run("student import --name Zoe", exported)
    for student in map(device.student, ("Mia", "Zoe")):
        assert (student.settings(), student.goals) == (HERS, mia.goals)


def test_a_log_is_carried_unchanged_whatever_was_typed(root, mia):
    collected(mia.home, sit(0, "é\xa0\u2028\u200d⠁"))
    device = Device(root.path)
    device.run("student import --name Zoe", device.make("student export Mia"))
    hers, carried = (device.student(it).home.games / "00001-lock.jsonl" for it in ("Mia", "Zoe"))
    assert carried.read_bytes() == hers.read_bytes()


def test_a_goal_on_no_real_sign_is_damage_to_that_card_alone(root, mia):
    roll.add(root, "Sam", Settings())
    edit(mia.home.path / CARD, '"ch"', '"zz"')
    present = roll.read(root)
    assert [student.name for student in present.students] == ["Sam"]
    (fault,) = present.faults
    assert fault.endswith('student.json is damaged: "zz" is not a letter or a UEB sign.')
    with pytest.raises(UserError, match=r"^No student is called Sal; there is Sam, but "):
        roll.find(root, "Sal")


def test_an_import_with_no_real_sign_adds_nobody(root, tmp_path):
    path = Path(shutil.copy(FROZEN / "student-export.json", tmp_path))
    bundle = json.loads(path.read_bytes())
    bundle["settings"]["teaching"] = ["zz"]
    path.write_text(json.dumps(bundle))
    with pytest.raises(UserError, match=r'student-export\.json is damaged: "zz"'):
        Device(root.path).run("student import", path)
    assert roll.read(root).everyone == ()


def test_missing_settings_are_not_guessed(root):
    def drop_mode(card):
        card["facts"] = [it for it in card["facts"] if it["key"] != "setting mode"]

    edited(roll.add(root, "Cy", HERS).home.path / CARD, drop_mode)
    assert "Cy's settings are missing" in refusal("student", "show", "Cy")


def test_a_student_whose_card_is_damaged_can_be_deleted_but_not_added_again(root):
    folder = roll.add(root, "Al", HERS).home.path
    (folder / CARD).write_text("[")
    assert "use student delete" in refusal("student", "add", "Al")
    assert said("student", "delete", "Al") == "Al is deleted.\n" and not folder.exists()
