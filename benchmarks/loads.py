"""Loads of the page by a link, with real Orca and BRLTTY: how many reach the game."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from reporting import report

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from rigs import loads
from support.web.site import build

ROUNDS_ARE_BUSY = (False, True, False, True, True)  # A round is six loads.


@contextmanager
def busy_core() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as spinner:
        try:
            yield
        finally:
            spinner.kill()


def main() -> None:
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        places = {
            "table": loads.table,
            "class": loads.classroom,
            "no host": partial(loads.no_host, build(Path(folder, "site"))),
        }
        for is_busy in ROUNDS_ARE_BUSY:
            os.environ["DOTWORDS_HOME"] = tempfile.mkdtemp(dir=folder)
            for name, place in places.items():
                with busy_core() if is_busy else nullcontext():
                    tried = list(loads.visit_and_reload(place()))
                for load, fault in zip(("first visit", "reload"), tried, strict=True):
                    print(f"{name}, {load}{', busy' if is_busy else ''}: {fault or 'reached'}")
                faults += tried
    total = len(faults)
    report(f"Loads that reached the game, of {total}", faults.count(None), "", at_least=total)


if __name__ == "__main__":
    main()
