"""How far a student has come through a lesson's steps, read from the log that they share."""

from contextlib import suppress
from pathlib import Path

from dotwords.errors import UserError
from dotwords.records import Record
from dotwords.school.practice.drills import DrillLog
from dotwords.school.students.homework import is_log_of, list_lesson_logs
from dotwords.store import gamelog
from dotwords.store.home import Home


class Reached(Record, frozen=True):
    """One time through a lesson."""

    path: Path | None = None
    started: str = ""
    steps: frozenset[str] = frozenset()  # Those finished or skipped.
    met: frozenset[str] = frozenset()  # Signs.
    answered: frozenset[tuple[str, str]] = frozenset()  # A skill and a word.
    is_finished: bool = False  # All but the crossword, which is the reward.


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
                frozenset(str(it.move.get("sign")) for it in entries),
                frozenset((trial.skill, trial.word) for it in entries for trial in it.trials),
                saved.scores is not None,
            )
    return Reached()


class LessonLog(DrillLog):
    def __init__(self, home: Home, lesson: str, reached: Reached, task: str = "") -> None:
        super().__init__(
            home, {"learn": True} | ({"task": task} if task else {}), lesson, reached.path
        )

    def note(self, do: str, **fields: object) -> None:
        """Keeps her place. If the disk fails, the drills say so."""
        with suppress(UserError):
            self.write({"do": do, **fields})
