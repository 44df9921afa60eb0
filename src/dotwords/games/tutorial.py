"""The tutor, who says what to try next in an otherwise ordinary game."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.screen import to_print
from dotwords.records import Record

# After these the player is reading, and the tutor would only be in the way.
_QUIET_AFTER = ("again", "more", "help", "rules", "set", "sounds", "step", "explore", "quit")


class Step(Record, frozen=True):
    task: Callable[[Any], Announcement]  # Given the player's view: what to type.
    is_done: Callable[[Any, str | None], bool]  # Given the view, and the command just run.
    lesson: Announcement | None = None  # Said once, before the task.


def after(*commands: str) -> Callable[[Any, str | None], bool]:
    return lambda _, command: command in commands


def always(full: str, brief: str | None = None, **values: object) -> Callable[[Any], Announcement]:
    return lambda _: say(full, brief, **values)


class Tutor:
    def __init__(
        self, steps: Sequence[Step], view: Callable[[], Any], is_over: Callable[[], bool]
    ) -> None:
        self._steps = list(steps)
        self._view = view
        self._is_over = is_over
        self._has_taught = False

    @property
    def line(self) -> str:
        """What the present step says to type, if it names one line."""
        task = to_print(self._steps[0].task(self._view()).full, {}, 80, with_dots=False)
        found = re.fullmatch(r"Type ([^,]+)\.", task)
        return found[1].replace("-", "").lower() if found else ""

    def remark(self, command: str | None) -> Announcement | None:
        """What to add to an answer. The command is "" for a move, and None for a refusal."""
        if self._is_over():
            steps, self._steps = self._steps, []
            return say("\nTutorial done. Type quit.", "\nDone. Type quit.") if steps else None
        view = self._view()
        # The last step stands until the game is over.
        while len(self._steps) > 1 and (command == "skip" or self._steps[0].is_done(view, command)):
            del self._steps[0]
            self._has_taught, command = False, None
        if command in _QUIET_AFTER:
            return None
        step, has_taught, self._has_taught = self._steps[0], self._has_taught, True
        return join([say("\n"), None if has_taught else step.lesson, step.task(view)], " ")
