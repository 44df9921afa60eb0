"""How far a student has come through a lesson's steps, read from the log that they share."""

from contextlib import suppress
from pathlib import Path

from dotwords.errors import UserError
from dotwords.records import Record
from dotwords.school.practice.drills import DrillLog
from dotwords.school.students.homework import is_log_of, list_lesson_logs, list_steps_tried
from dotwords.store import gamelog
from dotwords.store.gamelog import Trial
from dotwords.store.home import Home


class Reached(Record, frozen=True):
    """One time through a lesson."""

    path: Path | None = None
    started: str = ""
    steps: frozenset[str] = frozenset()  # Those finished or skipped.
    met: frozenset[str] = frozenset()  # Signs.
    trials: tuple[Trial, ...] = ()
    is_finished: bool = False  # All but the crossword, which is the reward.

    def find_trials(self, skill: str, word: str) -> list[Trial]:
        return [it for it in self.trials if (it.skill, it.word) == (skill, word) and not it.in_test]


def latest(home: Home, lesson: str, task: str = "") -> Reached:
    """Returns her last time through that homework, or with no task through that lesson at all."""
    for saved in list_lesson_logs(home):
        is_any = not task and saved.header and saved.header.lesson == lesson
        if not (is_any or is_log_of(saved, lesson, task)):
            continue
        with suppress(UserError):
            header, entries = gamelog.read(saved.path)
            return Reached(
                saved.path,
                header.started,
                frozenset(str(it.move.get("step")) for it in entries),
                frozenset(
                    str(it.move.get("sign")) for it in entries if it.move.get("do") == "meet"
                ),
                tuple(trial for it in entries for trial in it.trials),
                saved.scores is not None,
            )
    return Reached()


def begin_again(home: Home, task: str) -> Reached:
    """Returns a fresh start. For homework, it leaves out the steps that she has tried already."""
    logs = [it for it in list_lesson_logs(home) if task and is_log_of(it, "", task)]
    tried = {step for step, is_tried in list_steps_tried(logs).items() if is_tried}
    return Reached(steps=frozenset({*tried, "signs"} if tried else ()))


class LessonLog(DrillLog):
    def __init__(self, home: Home, lesson: str, reached: Reached, task: str = "") -> None:
        super().__init__(
            home, {"learn": True} | ({"task": task} if task else {}), lesson, reached.path
        )

    def note(self, do: str, **fields: object) -> None:
        """Keeps her place. If the disk fails, the drills say so."""
        with suppress(UserError):
            self.write({"do": do, **fields})
