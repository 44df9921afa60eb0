"""Adds judged trials up, by sitting."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from dotwords.records import Record
from dotwords.school.progress.evidence import OBSERVED
from dotwords.school.progress.judging import Judged
from dotwords.school.students.goals import MIN_TRIALS


class Tally(Record, frozen=True):
    first: str  # The days of its first and last trials.
    last: str
    trials: int
    independent: int  # Right, with no help.
    prompted: int  # Right, after a hint or on a second try.
    nearly: int
    observed: int  # The trials that a teacher recorded.
    confusions: tuple[tuple[str, int], ...]  # The commonest first.
    per_minute: int | None  # Words right unaided. None if too few were timed.

    @property
    def wrong(self) -> int:
        return self.trials - self.independent - self.prompted - self.nearly

    @property
    def percent(self) -> int:
        """The share right unaided. It is rounded down, so 79.6 never meets a goal of 80."""
        return 100 * self.independent // self.trials


def split_sittings(
    judged: Iterable[Judged], *, must_be_timed: bool = False
) -> tuple[list[list[Judged]], list[Judged]]:
    """Returns the sittings, and the trials that wait for the next. Short days are joined."""
    sittings: list[list[Judged]] = []
    waiting: list[Judged] = []
    for _, of_day in groupby(judged, attrgetter("attempt.trial.day")):
        waiting += of_day
        if (sum(map(is_timed, waiting)) if must_be_timed else len(waiting)) >= MIN_TRIALS:
            sittings.append(waiting)
            waiting = []
    return sittings, waiting


def add_up(judged: Sequence[Judged], sign: str = "") -> Tally:
    """Tallies trials as wholes, or with a `sign` by what each shows of that sign."""
    trials = [it.attempt.trial for it in judged]
    rights = [(sign, True) in it.marks if sign else it.is_right for it in judged]
    others = [it for it, is_right in zip(judged, rights, strict=True) if not is_right]
    confusions = Counter(it.confused_with for it in trials if it.confused_with and it.sign == sign)
    timed = list(filter(is_timed, judged))
    per_minute = None
    if len(timed) >= MIN_TRIALS:
        seconds = max(sum(it.attempt.trial.seconds or 0 for it in timed), 0.01)
        per_minute = int(round(60 * sum(it.is_right for it in timed) / seconds, 6))
    return Tally(
        trials[0].day,
        trials[-1].day,
        len(trials),
        sum(rights),
        sum(it.attempt.trial.right and not it.is_nearly for it in others),
        sum(it.is_nearly for it in others),
        sum(it.attempt.source == OBSERVED for it in judged),
        tuple(confusions.most_common()),
        per_minute,
    )


def is_timed(judged: Judged) -> bool:
    trial = judged.attempt.trial
    return bool(trial.word) and trial.seconds is not None and trial.seconds >= 0
