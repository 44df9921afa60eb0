"""Windows programs under Wine, as scripts/check_windows.py has set it up."""

import os
import subprocess
from pathlib import Path

from support.terminal import Terminal

PYTHON = Path(os.environ.get("DOTWORDS_WINE_PYTHON", ""))
COPY = Path(os.environ.get("DOTWORDS_WINE_COPY", ""))  # The folder that a player extracted.
DOTWORDS = ("wine", str(PYTHON), "-m", "dotwords")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def piped(*arguments, typed=(), program=DOTWORDS):
    """What it wrote, once it has ended well."""
    done = subprocess.run(
        [*program, *map(str, arguments)],
        input="".join(f"{line}\r\n" for line in typed).encode(),
        capture_output=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().replace("\r\n", "\n")


class Console(Terminal):
    """Wine's console, which draws itself on the pseudo-terminal."""

    def __init__(self, *arguments, program=DOTWORDS, **options):
        super().__init__(*arguments, program=program, rows=60, **options)

    def wait_for_prompt(self):
        """Wine takes the terminal over when a program first reads a key."""
        self.wait_until(lambda: not self.child.getecho(), "the prompt")
        return self.lines

    def say(self, keys, answer):
        """Types, and waits for one more of `answer` than the screen had."""
        self.wait_for_prompt()
        before = self.text.count(answer)
        self.type(keys)
        self.wait_until(lambda: self.text.count(answer) > before, repr(answer))
        self.listen(0.1)
