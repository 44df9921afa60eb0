"""The real program dies at each file operation in turn of a migration, a merge and a restore."""

import io
import os
import shutil
import signal
import sys
from itertools import count

import pytest

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.activities.common.identity import open_folder
from dotwords.cli.main import main
from dotwords.conversation.activity import activity_named
from dotwords.store.home import Home

from support import older
from support.needs import need

CHANGES = {"os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.truncate"}


def die_at(step):
    """Kills this process just before its nth change to a file, with nothing flushed or tidied."""
    steps = count(1)

    def take_step():
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def audit(event, given):
        if event in CHANGES or (event == "open" and given[2] & (os.O_WRONLY | os.O_RDWR)):
            take_step()
            sys.setprofile(before_writing if event == "open" else None)

    def before_writing(_, event, called):
        owner = getattr(called, "__self__", None) if event == "c_call" else None
        if isinstance(owner, io.BufferedWriter | io.FileIO) and called.__name__ == "write":
            sys.setprofile(None)
            take_step()  # The file is open, and empty.

    sys.dont_write_bytecode = True
    sys.addaudithook(audit)


def run(home, *words, step=0):
    """Runs a command in a child process. Returns whether it was killed at that step."""
    if not (child := os.fork()):
        status = 1
        try:
            os.environ["DOTWORDS_HOME"] = str(home)
            sys.stdin, sys.stdout = (open(os.devnull, it) for it in "rw")  # noqa: PTH123, SIM115
            die_at(step)
            status = main([str(it) for it in words])
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return bool(status)


def read_files(folder):
    paths = (it for it in folder.rglob("*") if it.is_file() and it.name != ".lock")
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in paths}


@pytest.mark.parametrize("work", ["migration", "merge", "restore"])
def test_a_kill_at_any_step_leaves_all_of_the_change_or_none(work, tmp_path):
    need(hasattr(os, "fork"), "a system with fork")
    for name in ("student list", "student import", "restore"):
        activity_named(name, ACTIVITIES)  # Loaded once, and not by every child.
    export, backup = older.make_parcels(tmp_path, run)
    command, trials = {
        "migration": (("student", "list"), older.UPGRADED),
        "merge": (("student", "import", export, "--merge"), older.MERGED),
        "restore": (("restore", backup), older.RESTORED),
    }[work]
    start = older.write_files(tmp_path / "start", older.list_old_files())
    if work != "migration":
        open_folder(Home(start))
    whole = shutil.copytree(start, tmp_path / "whole")
    run(whole, *command)
    assert older.describe(whole) == trials
    before, after = (
        {name: data for name, data in read_files(it).items() if not name.startswith("lessons/")}
        for it in (start, whole)
    )
    lessons = read_files(whole).keys() - after.keys()

    was_half_done = False
    for step in count(1):
        home = shutil.copytree(start, tmp_path / str(step))
        if not run(home, *command, step=step):
            break
        left = {name: data for name, data in read_files(home).items() if name in before | after}
        was_half_done |= left not in (before, after)
        run(home, "student", "list", step=step % 7 + 2)  # The recovery is killed as well.
        open_folder(Home(home))
        if work != "migration" and read_files(home) == before:
            run(home, *command)
        found = read_files(home)
        assert found.keys() == after.keys() | lessons, step
        assert {name: found[name] for name in after} == after, step
    assert was_half_done
