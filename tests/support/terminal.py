"""The real program in a real pseudo-terminal, with pyte as the screen."""

import os
import re
import time

import pytest

from support.running import DOTWORDS

PATIENCE = 30
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ESCAPE, TAB, SHIFT_TAB, BACKSPACE, CTRL_C, CTRL_D = "\x1b", "\t", "\x1b[Z", "\x7f", "\x03", "\x04"
_CODES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
# No test may reach the tester's own speakers, speech server or braille display.
NO_DEVICES = {
    "DOTWORDS_AUDIO": "custom",
    "SPEECHD_ADDRESS": "unix_socket:/dev/null/none",
    "SPEECHD_CMD": "/bin/false",
    "BRLAPI_HOST": ":none",
}


class Terminal:
    """`with Terminal("lock", "--mode", "speech") as t: t.wait_for("go"); t.ask("go")`

    Keywords in capitals are environment variables. Every wait fails with the screen in hand.
    """

    def __init__(self, *arguments, columns=80, rows=500, program=DOTWORDS, **environment):
        if os.name == "nt":
            pytest.skip("Windows has no pseudo-terminal that pexpect can use")
        import pexpect
        import pyte

        self.raw = ""  # Everything written, escape codes included.
        self.has_ended = False
        self._pexpect = pexpect
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self.screen)
        self.child = pexpect.spawn(
            program[0],
            [*program[1:], *map(str, arguments)],
            env={**os.environ, "TERM": "xterm", **NO_DEVICES, **environment},
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def lines(self):
        """The screen down to the cursor's line, which is the last."""
        return [self._row(y) for y in range(self.screen.cursor.y + 1)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prompt_line(self):
        """Where the cursor is, and so where a braille display rests."""
        return self._row(self.screen.cursor.y)

    @property
    def written(self):
        """Everything written, without escape codes, whether or not it is still on the screen."""
        return _CODES.sub("", self.raw)

    def type(self, keys):
        self.child.send(keys)

    def enter(self, line=""):
        self.type(f"{line}\r")

    def ask(self, line):
        """Sends a line, and returns the lines of its answer. In braille mode that is one page."""
        return self.press(f"{line}\r", echoes=bool(line))

    def press(self, keys, echoes=False):
        """As `ask`, for keys that send a line, such as an arrow while exploring."""
        self.wait_for_prompt()
        prompts, top = self._prompts, self.screen.cursor.y
        stays = echoes or bool(self.prompt_line.strip("> "))
        self.type(keys)
        self.wait_until(lambda: self._prompts > prompts or self.has_ended, f"an answer to {keys!r}")
        self.listen(0.02)
        lines = self.lines[top + stays if self.screen.cursor.y >= top else 0 :]
        return [line for line in lines if line.strip("> ")]

    def wait_for_prompt(self):
        """Returns the lines so far."""
        self.wait_until(lambda: self._prompts > self.raw.count("\x1b[?2004l"), "the prompt")
        return self.lines

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, repr(text))

    def wait_until(self, look, what="something"):
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            assert not self.has_ended, f"It ended before {what}:\n{self.text}"
            assert time.monotonic() < deadline, f"Waited in vain for {what}:\n{self.text}"
            self._take(0.02)
        return found

    def listen(self, seconds):
        """Returns what is written until there has been nothing for that long."""
        before = len(self.raw)
        while self._take(seconds):
            pass
        return self.raw[before:]

    def wait_to_end(self):
        """Returns the exit status."""
        self.wait_until(lambda: self.has_ended, "the end")
        return self.child.wait()

    @property
    def _prompts(self):
        """prompt_toolkit turns bracketed paste on whenever it draws a new prompt."""
        return self.raw.count("\x1b[?2004h")

    def _row(self, y):
        row = self.screen.buffer[y]
        return "".join(row[x].data for x in range(max(row, default=-1) + 1)).rstrip(" ")

    def _take(self, seconds):
        try:
            written = self.child.read_nonblocking(65536, seconds)
        except self._pexpect.TIMEOUT:
            return False
        except self._pexpect.EOF:
            self.has_ended = True
            return False
        self.raw += written
        self._stream.feed(written)
        return True
