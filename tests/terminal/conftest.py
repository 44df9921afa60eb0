import json
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from support.terminal import Terminal


@pytest.fixture
def started():
    """Enters a rig or a terminal for the length of the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def parrot(started):
    """Opens parrot.py in a terminal, with these settings, and waits for its prompt."""

    def start(env=None, width=80, **settings):
        program = (sys.executable, str(Path(__file__).with_name("parrot.py")))
        terminal = started(
            Terminal(json.dumps(settings), program=program, columns=width, **(env or {}))
        )
        terminal.wait_until(lambda: terminal.raw, "the greeting")
        if (env or {}).get("TERM") != "dumb":
            terminal.wait_for_prompt()
        return terminal

    return start
