"""A short whole game of each kind, and what the program itself answers to it."""

import os
import subprocess
import sys
import tempfile
from functools import cache
from typing import NamedTuple

from dotwords.announce.output import Output
from dotwords.records import decode

_PRINT_OUTPUTS = """
from dotwords.cli.main import main
from dotwords.records import encode
from dotwords.terminal.piped import PipedConsole
PipedConsole.show = lambda _, output: print(encode(output).decode())
main()
"""


class Game(NamedTuple):
    arguments: tuple[str, ...]
    lines: tuple[str, ...]


RACK = "a a e e i o d g l n p r s t ch en er ing st th"
LOCK = Game(
    ("lock", "--untimed", "--rack", RACK), ("go", "string", "rain", "zip", "board", "done", "1")
)
_FILL = ("row 1 lesr", "row 2 itao", "row 3 dpch")  # With less, a person is asked about done.
LOGIC = Game(
    ("logic", "--seed", "1"), ("l", "auto", "give l 1 1", "clue l", "row 1", *_FILL, "done")
)


@cache
def answers(game, *flags):
    """The greeting, then one Output a line, then the farewell, from a piped run."""
    with tempfile.TemporaryDirectory() as home:
        printed = subprocess.run(
            [sys.executable, "-c", _PRINT_OUTPUTS, *game.arguments, *flags],
            input="".join(f"{line}\n" for line in game.lines).encode(),
            env={**os.environ, "DOTWORDS_HOME": home},
            capture_output=True,
            check=True,
            timeout=120,
        ).stdout
    outputs = [decode(line, Output) for line in printed.splitlines()]
    assert len(outputs) == len(game.lines) + 2, [output.speech for output in outputs]
    return outputs


def heard(output):
    return " ".join(output.speech.split())
