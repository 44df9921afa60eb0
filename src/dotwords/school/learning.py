"""How far a student has come through a lesson's steps, read from the log that they share."""

from contextlib import suppress
from pathlib import Path

from dotwords.errors import UserError
from dotwords.records import Record
from dotwords.school.drills import DrillLog
from dotwords.school.evidence import drills_folder
from dotwords.store import gamelog
from dotwords.store.home import Home
from dotwords.store.saved import Saved, saved_games

_SETUP = {"learn": True}


class Reached(Record, frozen=True):
    """One time through a lesson."""

    path: Path | None = None
    started: str = ""
    steps: frozenset[str] = frozenset()  # Those finished or skipped.
    met: frozenset[str] = frozenset()  # Signs.
    answered: frozenset[tuple[str, str]] = frozenset()  # A skill and a word.
    is_finished: bool = False  # All but the crossword, which is the reward.
    has_skipped: bool = False  # Reading or spelling was left unfinished.


def latest(home: Home, lesson: str, *, finished: bool = False) -> Reached:
    for saved in (it for it in _logs(home, lesson) if it.scores is not None or not finished):
        with suppress(UserError):
            header, entries = gamelog.read(saved.path)
            return Reached(
                saved.path,
                header.started,
                frozenset(str(it.move.get("step")) for it in entries),
                frozenset(str(it.move.get("sign")) for it in entries),
                frozenset((trial.skill, trial.word) for it in entries for trial in it.trials),
                saved.scores is not None,
                any(it.move.get("skipped") for it in entries),
            )
    return Reached()


def times_finished(home: Home, lesson: str) -> int:
    return sum(saved.scores is not None for saved in _logs(home, lesson))


class LessonLog(DrillLog):
    def __init__(self, home: Home, lesson: str, reached: Reached) -> None:
        super().__init__(home, _SETUP, lesson, reached.path)

    def note(self, do: str, **fields: object) -> None:
        """Keeps her place. If the disk fails, the drills say so."""
        with suppress(UserError):
            self.write({"do": do, **fields})


def _logs(home: Home, lesson: str) -> list[Saved]:
    every = saved_games(drills_folder(home))
    return [
        it for it in every if it.header and (it.header.lesson, it.header.setup) == (lesson, _SETUP)
    ]
