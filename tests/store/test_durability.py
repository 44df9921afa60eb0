"""What is on the disk at the moment that a write is called done."""

import os
import stat

import pytest

from dotwords.errors import UserError
from dotwords.store import gamelog
from dotwords.store.files import write_atomically
from dotwords.store.gamelog import Entry, GameLog, Header

HEADER = Header(1, "lock", "2026-03-01T09:00:00", 1, {})
MARK = Entry(1, {"do": "mark"})


@pytest.fixture
def synced(tmp_path, monkeypatch):
    """For each sync, the file's name and contents then: what a power cut would leave."""
    seen, real = [], os.fsync

    def fsync(descriptor):
        real(descriptor)
        status = os.fstat(descriptor)
        if stat.S_ISREG(status.st_mode):
            (path,) = (each for each in tmp_path.iterdir() if os.path.samestat(each.stat(), status))
            seen.append((path.name, path.read_bytes()))

    monkeypatch.setattr(os, "fsync", fsync)
    return seen


def test_a_move_is_synced_before_it_is_answered(tmp_path, synced):
    log = GameLog.create(tmp_path, HEADER)
    for moves in (1, 2):
        log.append([MARK])
        assert synced[-1] == (log.path.name, log.path.read_bytes())
        assert gamelog.read(log.path)[1] == [MARK] * moves
    log.close()


def test_a_torn_line_longer_than_the_next_move_leaves_nothing_behind(tmp_path):
    log = GameLog.create(tmp_path, HEADER)
    log.close()
    whole = log.path.read_bytes()
    log.path.write_bytes(whole + b'{"t":1,"move":{"do":"arrange","put":' + b"[1,2]," * 30)
    log, _, _ = GameLog.open(log.path)
    log.append([MARK])
    log.close()
    assert log.path.read_bytes() == whole + b'{"t":1,"move":{"do":"mark"}}\n'


def test_a_move_that_could_not_be_synced_is_not_in_the_log(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    log = GameLog.create(tmp_path, HEADER)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(UserError, match="the disk is full"):
        log.append([MARK])
    log.close()
    assert gamelog.read(log.path)[1] == []


def test_a_file_is_synced_whole_before_it_replaces_the_old_one(tmp_path, synced):
    write_atomically(tmp_path / "settings.json", b"new")
    ((name, contents),) = synced
    assert name != "settings.json"
    assert contents == (tmp_path / "settings.json").read_bytes() == b"new"
