"""The tutor, who says what to try next in an otherwise ordinary game.

It keeps no place in its script. After each line it takes the first step that is still due, so a
player may run ahead, go their own way or undo.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.screen import to_print
from dotwords.records import Record

# After these the player is reading, and the tutor would only be in the way.
_QUIET_AFTER = (
    *("again", "more", "help", "rules", "set", "sounds"),
    *("step", "explore", "pause", "quit"),
)


class Moment(Record, frozen=True):
    """Where the player has got to."""

    view: Any
    used: frozenset[str] = frozenset()  # Every command that they have run.
    command: str | None = None  # The one just run.


class Step(Record, frozen=True):
    task: Callable[[Moment], Announcement] | None  # What to type. None for a lesson alone.
    is_due: Callable[[Moment], bool]
    lesson: Announcement | None = None  # Said once, before the task.


def until(*commands: str) -> Callable[[Moment], bool]:
    return lambda now: now.used.isdisjoint(commands)


def always(full: str, brief: str | None = None, **values: object) -> Callable[[Any], Announcement]:
    return lambda _: say(full, brief, **values)


class Tutor:
    """Follows one player. The first step waits for the game to begin, and the last for its end."""

    def __init__(
        self, steps: Sequence[Step], view: Callable[[], Any], is_over: Callable[[], bool]
    ) -> None:
        self.line = ""  # What the present step says to type, if it names one line.
        self._steps = list(steps)
        self._view = view
        self._is_over = is_over
        self._now = Moment(None)
        self._taught: set[int] = set()
        self._passed: set[int] = set()
        self._at = 0

    def remark(self, command: str | None) -> Announcement | None:
        """What to add to an answer. The command is "" for a move, and None for a refusal."""
        if self._is_over():
            steps, self._steps = self._steps, []
            return (
                say("\nTutorial done. Type next to play, or quit.", "\nDone. next, or quit")
                if steps
                else None
            )
        before = self._now
        self._now = Moment(self._view(), before.used | {command or ""}, command)
        # A move that changed nothing has asked where it should go.
        if command in _QUIET_AFTER or (command == "" and self._now.view == before.view):
            return None
        if command == "skip" and self._at:
            self._passed.add(self._at)
        return join([say("\n"), *self._teach()], " ")

    def _teach(self) -> list[Announcement | None]:
        """The lessons that have come due, and then the task."""
        told: list[Announcement | None] = []
        for at, step in enumerate(self._steps):
            is_last = at == len(self._steps) - 1
            if not is_last and (at in self._passed or not step.is_due(self._now)):
                continue
            told.append(None if at in self._taught else step.lesson)
            self._taught.add(at)
            if step.task:
                self._at, task = at, step.task(self._now)
                self.line = _line_in(task)
                return [*told, task]
        return told


def _line_in(task: Announcement) -> str:
    found = re.search(r"Type ([^,]+)\.$", to_print(task.full, {}, 80, with_dots=False))
    return found[1].replace("-", "").lower() if found else ""
