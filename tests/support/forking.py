"""Runs the real program in a process forked from one that has already imported it.

The tests start it some two thousand times, and importing was a quarter of all their time. Tests in
a terminal, and those that set the environment, still start it from nothing.
"""

import atexit
import gc
import json
import os
import pkgutil
import random
import signal
import subprocess
import sys
import tempfile
import threading
from functools import cache
from importlib import import_module
from pathlib import Path

_NEVER_PIPED = ("dotwords.devices", "dotwords.terminal.", "dotwords.cli.windows", "dotwords.__")


def run(words, typed, variables, seconds):
    with tempfile.TemporaryDirectory() as name:
        folder, server = Path(name), _start_server(variables["PYTHONPATH"], threading.get_ident())
        (folder / "0").write_bytes(typed)
        print(
            json.dumps([name, words, variables, str(Path.cwd()), seconds]),
            file=server.stdin,
            flush=True,
        )
        status = int(server.stdout.readline())
        return subprocess.CompletedProcess(
            words, status, *((folder / it).read_bytes() for it in "12")
        )


@cache
def _start_server(paths, _thread):
    variables = {**os.environ, "PYTHONPATH": paths}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    server = subprocess.Popen([sys.executable, "-P", __file__], env=variables, **pipes)
    atexit.register(server.communicate)
    return server


def _serve():
    """Returns, in each forked process, the words of its command."""
    import dotwords

    for module in pkgutil.walk_packages(dotwords.__path__, "dotwords."):
        if not module.name.startswith(_NEVER_PIPED):
            import_module(module.name)
    import_module("bs4")
    gc.freeze()
    with os.fdopen(os.dup(0)) as requests:
        for line in requests:
            folder, words, variables, directory, seconds = json.loads(line)
            if child := os.fork():
                os.write(1, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
                continue
            for number, flags in enumerate((os.O_RDONLY, *[os.O_WRONLY | os.O_CREAT] * 2)):
                os.dup2(os.open(f"{folder}/{number}", flags), number)
            os.environ.clear()
            os.environ.update(variables)
            os.chdir(directory)
            signal.alarm(seconds)
            return words
    sys.exit()


if __name__ == "__main__":
    from same_luck import counting_seed

    from dotwords.cli.main import main

    _words = _serve()
    random.Random.seed = counting_seed()
    sys.exit(main(_words))
