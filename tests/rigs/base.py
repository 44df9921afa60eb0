"""What the rigs share: a private folder, processes that are always ended, and waiting."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

PATIENCE = 30


def wait_until(look, what, seconds=PATIENCE):
    """Returns the first true value of `look()`. `what` may be a function, to describe the end."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what() if callable(what) else what}")
        time.sleep(0.01)
    return found


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def whole_lines(path):
    """The lines of a log that is still being written."""
    if not path.exists():
        return []
    return path.read_text(encoding="utf-8", errors="replace").split("\n")[:-1]


def kill_family(process):
    """Ends a process that Rig.run started, with all that it started in turn."""
    if process.returncode is not None:
        return
    with suppress(psutil.NoSuchProcess):
        for child in psutil.Process(process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
    with suppress(ProcessLookupError):
        os.killpg(process.pid, 9)
    process.wait()


class Rig:
    """`env` holds only the variables that lead a program to this rig."""

    def __enter__(self):
        with ExitStack() as self.cleanup:
            # Not pytest's folder: a socket's path must be short.
            self.folder = Path(tempfile.mkdtemp(prefix="rig-"))
            self.cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
            self.start()
            self.cleanup = self.cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self.cleanup.close()

    def start(self):
        raise NotImplementedError

    def run(self, *command, env=None, **options):
        """Starts a program that sees nothing of the tester's own desktop or settings."""
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(self.folder))
        with (self.folder / "output").open("ab") as output:
            process = subprocess.Popen(
                [str(part) for part in command],
                env={"PATH": os.defpath, "LANG": "C.UTF-8", **private, **(env or {})},
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **options,
            )
        self.cleanup.callback(kill_family, process)
        return process

    def wait_to_start(self, look, what):
        def failure():
            return "\n".join([what, *whole_lines(self.folder / "output")[-20:]])

        return wait_until(look, failure)
