"""A deleted student leaves nothing behind, and no file brings her back unasked."""

import json

import pytest

from dotwords.braille.repertoire import Repertoire
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules.box import fit_box
from dotwords.games.lock.rules.state import Setup
from dotwords.store.gamelog import GameLog
from dotwords.table.engine import terms
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header


def host(device, names, called=None, *, stays_open=False):
    """Stores a hosted game. `called` gives the ids of those who were called from a class."""
    header = begin_header(GAME, Setup(fit_box(Repertoire())), len(names))
    table = Table(header, GameLog.create(device.root.games, header))
    for seat, name in enumerate(names):
        table.play(Sit(seat, name))
        table.play(Ready(seat))
    digests = dict.fromkeys(names, "0")
    hosted = terms.Terms(terms.FORMAT, 0, "red fox", digests=digests, students=called or {})
    terms.save(table.log.path, hosted)
    if not stays_open:
        table.close()
    return table


def seated(device):
    """Who sits in each stored game, which must still replay."""
    tables = [Table.resume(it) for it in sorted(device.root.games.glob("*.jsonl"))]
    for table in tables:
        table.close()
    return [[seat.name for seat in it.position.room.seats] for it in tables]


def files_naming(device, name):
    return [path for path, data in device.files().items() if name.encode() in data]


@pytest.fixture
def hosted(teacher):
    hers = {"Mia": teacher.student("Mia").card.id}
    host(teacher, ["Sam", "Mia"], hers)
    host(teacher, ["Mia"], hers)
    host(teacher, ["Mia", "Ann"])
    return teacher


def test_every_name_that_she_had_leaves_the_hosted_games(hosted):
    hosted.drill("Mia", "ch")
    hosted.run("student change Mia --name Amelia")
    hosted.run("student delete Amelia")
    assert files_naming(hosted, "Mia") == files_naming(hosted, "Amelia") == []
    assert list(hosted.root.students.iterdir()) == []
    assert seated(hosted) == [["Sam", "Player 2"], ["Player 1", "Ann"]]


def test_another_mia_keeps_her_seat(teacher):
    host(teacher, ["Mia", "Sam"], {"Mia": "another id"})
    teacher.run("student delete Mia")
    assert seated(teacher) == [["Mia", "Sam"]]


def test_she_is_not_half_deleted_while_her_table_is_open(teacher):
    table = host(teacher, ["Mia", "Sam"], stays_open=True)
    try:
        assert "is open" in teacher.refusal("student delete Mia")
    finally:
        table.close()


def test_an_old_backup_does_not_put_her_name_back_in_hosted_games(hosted):
    backup = hosted.make("backup")
    hosted.run("student delete Mia")
    before = hosted.files()
    assert hosted.run("restore", backup) == (
        "Left out Mia, who was deleted here. To add them, use --bring-back."
    )
    assert hosted.files() == before


def test_no_script_brings_her_back_unless_it_says_so(teacher, child, sent):
    child.drill("Mia", "ch")
    export, hand_in = teacher.make("student export Mia"), child.hand_in("Mia")
    teacher.run("student delete Mia")
    assert "was deleted here" in teacher.refusal("student import --merge", hand_in)
    assert "--bring-back" in teacher.refusal("student import", export)
    assert "--bring-back" in teacher.refusal("homework open", sent)
    teacher.run("student import --bring-back", export)
    assert "Added 1 trial to Mia." in teacher.run("student import --merge", hand_in)
    assert json.loads(teacher.files()["deleted.json"])["ids"] == []


@pytest.mark.parametrize(("answer", "names"), [("yes", ["Mia"]), ("no", [])])
@pytest.mark.parametrize(
    ("out", "back"), [("student export Mia", "student import"), ("backup", "restore")]
)
def test_a_person_is_asked_first(teacher, out, back, answer, names):
    file = teacher.make(out)
    teacher.run("student delete Mia")
    assert "Mia was deleted here. Bring them back?" in teacher.ask(back, file, typed=[answer])
    assert teacher.names() == names


def test_a_backup_remembers_who_was_deleted(teacher, other):
    older = teacher.make("backup")
    teacher.run("student delete Mia")
    other.run("restore", teacher.make("backup"))
    assert "Left out Mia" in other.run("restore", older)
    assert other.names() == []
