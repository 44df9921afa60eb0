"""The data folder on Windows.

Plain folders stand in for the profile and the Store's packages, and a link for its redirection.
"""

import errno
import os
import shutil
import sys
from types import SimpleNamespace

import platformdirs
import pytest

from dotwords.store import home, windows_home
from dotwords.store.windows_home import windows_folder

MIA = {"settings.json": "braille", "students/mia/games/00001-lock.jsonl": "rain"}
SAM = {"settings.json": "speech", "students/sam/games/00001-lock.jsonl": "string"}


@pytest.fixture(autouse=True)
def profile(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë [2]"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: usual(folder))
    return folder


def usual(profile):
    return profile / "AppData/Local/dotwords"


def package(minor):
    return f"PythonSoftwareFoundation.Python.3.{minor}_qbz5n2kfra8p0"


def private(profile, minor=12):
    return profile / "AppData/Local/Packages" / package(minor) / "LocalCache/Local/dotwords"


def fill(folder, files, changed=1_700_000_000):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        os.utime(folder / name, (changed, changed))
    return folder


def held(folder):
    files = (it for it in folder.rglob("*") if it.is_file())
    return {it.relative_to(folder).as_posix(): it.read_text() for it in files}


def set_aside(minor, files):
    return {f"earlier/{package(minor)}/{name}": text for name, text in files.items()}


@pytest.mark.parametrize(("platform", "name"), [("win32", ".dotwords"), ("linux", "dotwords")])
def test_only_windows_has_the_new_default(monkeypatch, data_folder, platform, name):
    monkeypatch.setattr(home, "sys", SimpleNamespace(platform=platform))
    assert home.default_home().path == data_folder
    monkeypatch.delenv("DOTWORDS_HOME")
    assert home.default_home().path.name == name


@pytest.mark.parametrize("place", [usual, private])
def test_earlier_data_is_moved_once_and_outlives_python(profile, place):
    old = fill(place(profile), MIA)
    assert windows_folder() == profile / ".dotwords"
    assert held(windows_folder()) == MIA and not old.exists()
    fill(windows_folder(), SAM)
    assert held(windows_folder()) == MIA | SAM
    shutil.rmtree(profile / "AppData")
    assert held(windows_folder()) == MIA | SAM


@pytest.mark.skipif(sys.platform == "win32", reason="Links need an administrator.")
def test_a_redirected_folder_is_not_copied_twice(profile):
    usual(profile).symlink_to(fill(private(profile), MIA))
    assert held(windows_folder()) == MIA


def test_the_folder_that_this_python_used_leads(profile):
    fill(usual(profile), MIA)
    fill(private(profile), SAM, changed=1_800_000_000)
    assert held(windows_folder()) == MIA | set_aside(12, SAM)


@pytest.mark.parametrize(("last", "other"), [(11, 13), (13, 11)])
def test_otherwise_the_last_used_leads(profile, last, other):
    fill(private(profile, last), MIA, changed=1_800_000_000)
    fill(private(profile, other), SAM)
    assert held(windows_folder()) == MIA | set_aside(other, SAM)


def test_a_full_disk_keeps_the_old_folder_in_use_until_the_next_start(profile, monkeypatch):
    old, synced = fill(private(profile), MIA), []

    def fill_up(descriptor):
        synced.append(descriptor)
        if len(synced) > 1:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(os, "fsync", fill_up)
        assert windows_folder() == old
    assert held(old) == MIA and [it.name for it in profile.iterdir()] == ["AppData"]
    assert windows_folder() == profile / ".dotwords" and held(windows_folder()) == MIA


def test_drafts_left_by_a_kill_are_cleared_and_never_used(profile):
    fill(usual(profile), MIA)
    for process in (os.getpid(), os.getpid() + 1):
        fill(profile / f".dotwords.{process}.tmp", SAM)
    assert held(windows_folder()) == MIA
    assert sorted(it.name for it in profile.iterdir()) == [".dotwords", "AppData"]


def test_another_start_that_finishes_first_is_not_overwritten(profile, monkeypatch):
    def arrive_second(draft, folder):
        fill(folder, MIA | SAM)
        draft.replace(folder)

    fill(usual(profile), MIA)
    monkeypatch.setattr(windows_home, "move", arrive_second)
    assert held(windows_folder()) == MIA | SAM
