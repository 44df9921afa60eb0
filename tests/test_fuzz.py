"""Damaged copies of good input: each is understood or refused in a sentence, never a crash.

Seeded and quick. Set DOTWORDS_FUZZ_SECONDS to give each reader that long instead.
"""

import json
import re
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from dotwords.activities.play.replay import Review
from dotwords.cli.main import main
from dotwords.errors import UserError
from dotwords.school.students import roll
from dotwords.store.settings import Settings
from dotwords.table.engine.table import Table

from support.consoles import Desk, Sitting
from support.devices import Device
from support.fuzzing import rounds
from support.games import logic
from support.games.lock import solo

DATA = Path(__file__).parent / "data"
LISTS = [path.read_bytes() for path in sorted((DATA / "word-lists").iterdir())]
LOGS = [path.read_bytes() for path in sorted((DATA / "frozen").glob("lo*-*.jsonl"))]
LESSON = Path(__file__).parents[1] / "src/dotwords/school/lessons/data/course/05.txt"
SPLICES = [
    text.encode()
    for text in (
        *"\n\r\t,;:.\"'()[]{}#=-0 \0\x1b⠌⣿⠀é²İ😀\ufeff",
        *("start: ", "A: ", "th", "-1", "9" * 5000, "1e999", "a" * 300, "format: 9\n", "\n\n"),
    )
] + [b"\xff", b"\xfe\xff", b"PK\x03\x04"]
VALUES = [None, True, -1, 0, 1, 7, 9, 10**9, 10**30, 0.5, "", "a", "zz", "é", "\x1b", [], {}]
VALUES += [[1], [0, 0], [9999, -9999], [[1, 1]], ["zz"], {"zz": 1}, {"a": -1}, {"a": 10**9}]


def damage_bytes(data, rng):
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(data) + 1)
        other = rng.randrange(len(data) + 1)
        put = rng.choice((b"", rng.choice(SPLICES), rng.randbytes(1), data[other : other + 30]))
        data = data[:at] + put + data[at + rng.choice((0, 0, 1, 4, 40)) :]
    return data


def damage_value(value, rng):
    """Changes one part of some JSON, so that the damage gets past the parser."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = damage_value(value[key], rng)
    if isinstance(value, dict) and rng.random() < 0.1:
        value[rng.choice(["zz", "", "a"])] = value.pop(key)
    return value


def damage_log(data, rng):
    lines = data.splitlines()[: rng.choice((None, rng.randrange(3, 40)))]
    at = rng.choice((0, rng.randrange(len(lines)), rng.randrange(len(lines))))
    lines[at] = rng.choice(
        (
            damage_bytes(lines[at], rng),
            rng.choice(lines),
            *[json.dumps(damage_value(json.loads(lines[at]), rng)).encode()] * 4,
        )
    )
    return b"\n".join(lines) + b"\n"


READERS = {
    "board": ([b"Title\nst r ing\n. a .\n", "⠌,⠕,⠏\r\n,⠝,".encode()], "score {}"),
    "racks": ([b"c a t\nth, e\n"], "build {} --seconds 0.001"),
    "box": ([b"Tile,Count\na,12\nth,3\n", b"a12 e17 ing4"], "tiles --box {}"),
    "puzzle": ([(DATA / "author-puzzle.txt").read_bytes()], "solve {} --seconds 0.01"),
    "word list": (LISTS, "lesson new Fuzz --words {}"),
    "lesson": ([LESSON.read_bytes()], "lesson show {}"),
}


@pytest.mark.parametrize("reader", READERS)
def test_files(reader, tmp_path, data_folder, capsys, monkeypatch):
    monkeypatch.setenv("DOTWORDS_DEBUG", "1")
    samples, command = READERS[reader]
    path, statuses = tmp_path / "input.txt", set()
    for rng in rounds(20):
        path.write_bytes(damage_bytes(rng.choice(samples), rng))
        shutil.rmtree(data_folder, ignore_errors=True)
        status = main([str(path) if word == "{}" else word for word in command.split()])
        printed = capsys.readouterr()
        statuses.add(status)
        assert status == 0 or len(printed.err.splitlines()) == 1, path.read_bytes()
        assert not re.search("[\0-\x08\x0b-\x1f]", printed.out + printed.err), path.read_bytes()
    assert statuses == {0, 2}


def test_settings(data_folder, capsys, monkeypatch):
    monkeypatch.setenv("DOTWORDS_DEBUG", "1")
    data_folder.mkdir()
    for rng in rounds(60):
        saved = json.loads((DATA / "frozen/settings.json").read_bytes())
        (data_folder / "settings.json").write_text(json.dumps(damage_value(saved, rng)))
        assert main(["tiles"]) == 0
        assert capsys.readouterr().out


SCHOOL = DATA / "frozen" / "format-2"
FACT_KEYS = ["name", "setting", "learned", "goal", "homework", "undo", "id", "observation"]
FACT_KEYS += [*(f"{it} a" for it in FACT_KEYS), "setting mode", "setting known", " ", "  "]
ON_HER_RECORD = (
    *("student list", "student show Mia", "report Mia", "", "student undo Mia"),
    *("student change Mia --learned wh", "student assign Mia --lesson 'Starter 1'"),
)


def damage_record(data, rng):
    """Damages a card or a parcel. Most often it is one fact, since that gets furthest."""
    held = json.loads(data)
    facts = rng.choice(held.get("students", [held])).get("facts")
    way = rng.randrange(5 if facts else 2)
    if way == 0:
        return damage_bytes(data, rng)
    if way == 1:
        held = damage_value(held, rng)
    elif way == 2:
        damage_value(rng.choice(facts), rng)
    else:
        at, key, value = rng.choice((0, 2**50, 10**30)), rng.choice(FACT_KEYS), rng.choice(VALUES)
        facts.append({"id": "new", "at": at, "key": key, "value": value})
    return json.dumps(held).encode()


def use_her_record(device):
    """Returns how many commands ran. Any other must have been refused in a sentence."""
    done = 0
    for use in (
        *(partial(device.run, it) for it in ON_HER_RECORD),
        *(partial(device.make, it) for it in ("student assign Mia", "student export Mia")),
    ):
        with suppress(UserError):
            assert "\x1b" not in str(use())
            done += 1
    return done


def test_parcels(tmp_path):
    files = sorted((*SCHOOL.glob("*.json"), *SCHOOL.parent.glob("*-release/*.json")))
    path, outcomes = tmp_path / "parcel.json", set()
    for number, rng in enumerate(rounds(120)):
        device, sample = Device(tmp_path / str(number)), rng.choice(files)
        if rng.random() < 0.5:
            shutil.copytree(SCHOOL / "teacher", device.folder)
        path.write_bytes(damage_record(sample.read_bytes(), rng))
        command = rng.choice(("student import --merge", "homework open"))
        before = device.files()
        try:
            device.run("restore" if "backup" in sample.name else command, path)
        except UserError:
            outcomes.add("refused")
            assert device.files() == before, path.read_bytes()
        else:
            outcomes.add("opened")
            use_her_record(device)
            assert not roll.read(device.root).faults, path.read_bytes()
    assert outcomes == {"refused", "opened"}


def test_cards(tmp_path):
    folders = sorted(it.parent for it in SCHOOL.parent.glob("*/*/students"))
    counts = set()
    for number, rng in enumerate(rounds(80)):
        folder = SCHOOL / "teacher" if rng.random() < 0.7 else rng.choice(folders)
        device = Device(shutil.copytree(folder, tmp_path / str(number)))
        card = device.folder / "students/mia/student.json"
        card.write_bytes(damage_record(card.read_bytes(), rng))
        counts.add(use_her_record(device))
        Device(tmp_path / f"{number}-restored").run("restore", device.make("backup"))
    assert min(counts) < max(counts) == len(ON_HER_RECORD) + 2


def test_logs(tmp_path):
    path, opened = tmp_path / "game.jsonl", 0
    for rng in rounds(250):
        path.write_bytes(damage_log(rng.choice(LOGS), rng))
        settings = Settings(mode=rng.choice(("both", "screen")))
        with suppress(UserError):
            Review(path, Desk(settings).person)
        with suppress(UserError):
            table = Table.resume(path)
            try:
                session = Sitting(table, 0, settings)
                told = [session.greet(), *map(session.handle, ("go", "board", "undo", "players"))]
            finally:
                table.close()
            opened += 1
            assert all(it.speech and "\x1b" not in it.speech + it.text + it.board for it in told)
    assert opened


PIECES = (
    "rain string top then a s e m th st still ⠹ ⠗⠁⠔ ⣿ on at from after down across row column here"
    " above of gap 0 1 2 3 4 -3 minus 99 100000000 ½ ² é İ 😀 {x} %s \\ ' - . , \x00 \x1b[2J \ud800"
    " yes no keep board best all mocked cells known mode braille speech"
)


def any_session(rng):
    settings = {"mode": rng.choice(("speech", "both", "screen"))}
    if rng.random() < 0.6:
        return solo(
            settings=settings, strict=rng.random() < 0.5, proper_ueb=rng.random() < 0.3
        ).session
    if rng.random() < 0.5:
        return logic.puzzle(Settings(**settings))
    return logic.hot_seat(Settings(**settings), helped=rng.random() < 0.5)


def test_commands():
    for rng in rounds(12):
        session = any_session(rng)
        names = [command.names[0] for command in session.commands]
        names = [name for name in names if name not in ("done", "pause", "best")]
        for turn in range(250):
            first = rng.choice(names) if rng.random() < 0.6 else ""
            line = " ".join([first, *rng.choices(PIECES.split(" "), k=rng.randrange(5))])
            output = session.handle("done" if turn == 220 else line)
            assert output.speech.encode(), line
            assert "\x1b" not in output.speech + output.text and "\n\n" not in output.speech, line
