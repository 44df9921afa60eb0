"""Which signs a student has mastered, by one rule, and which to teach next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from dotwords.braille import signs
from dotwords.records import Record
from dotwords.school.lessons.courses import Course
from dotwords.school.progress.evidence import OBSERVED, SKILLS
from dotwords.school.progress.judging import Judged
from dotwords.school.students.goals import MIN_TRIALS, Goal
from dotwords.store.settings import Settings

PERCENT = 80
LATEST_SITTINGS = 5
MIN_SITTINGS = 2
_FEWEST_TO_BE_WEAK = 4  # One slip must not push aside the signs being taught.
RULE = (
    f"Mastered means {PERCENT}% right unaided on a sign's last {LATEST_SITTINGS} days, with at "
    f"least "
    f"{MIN_TRIALS} trials over {MIN_SITTINGS} days, and at most one miss in the last {MIN_TRIALS}. "
    "Emerging means tried, but short of that. Untried means no answer that counts: once a sign has "
    "been taught or corrected, that day's answers on it are practice."
)
MIRROR_PAIRS = (("e", "i"), ("d", "f"), ("h", "j"), ("r", "w"))

Level = Literal["mastered", "emerging", "untried"]
LEVELS: tuple[Level, ...] = ("mastered", "emerging", "untried")

_TEACHING_ORDER = (
    *("letter", "strong contraction", "alphabetic wordsign", "strong groupsign"),
    *("strong wordsign", "lower groupsign", "lower wordsign"),
    *("initial-letter", "final-letter", "shortform"),
)


class Score(Record):
    """One sign in one skill, over its latest sittings."""

    trials: int = 0  # 0 if it was observed only among other signs.
    right: int = 0  # With no prompt.
    observed: int = 0
    sittings: int = 0
    since: str = ""  # The day of the first of them.
    latest_misses: int = 0  # Among its last few trials.

    @property
    def is_weak(self) -> bool:
        return 100 * self.right < PERCENT * self.trials or self.latest_misses > 1

    @property
    def is_mastered(self) -> bool:
        return self.trials >= MIN_TRIALS and self.sittings >= MIN_SITTINGS and not self.is_weak


class Mastery(Record, frozen=True):
    scores: dict[tuple[str, str], Score]  # By sign and skill. An untried sign has none.

    def level(self, sign: str, skill: str) -> Level:
        if (score := self.scores.get((sign, skill))) is None:
            return "untried"
        return "mastered" if score.is_mastered else "emerging"

    def at(self, level: Level, skill: str) -> tuple[str, ...]:
        return tuple(sign for sign in signs.table() if self.level(sign, skill) == level)

    @property
    def skills_tried(self) -> list[str]:
        return [skill for skill in SKILLS if any(skill == tried for _, tried in self.scores)]

    def list_observed(self, skill: str) -> dict[str, list[str]]:
        """Returns the signs whose level rests on observation, under words that say how."""
        found: dict[str, list[str]] = {}
        for sign in signs.table():
            score = self.scores.get((sign, skill))
            if score and not score.trials:
                found.setdefault("Only observed among other signs", []).append(sign)
            elif score and score.observed:
                found.setdefault("Judged with observed work", []).append(sign)
        return found


def find_mastery(judged: Sequence[Judged]) -> Mastery:
    """The mastery that these trials show. They must be in order, the oldest first."""
    latest: dict[str, dict[str, Score]] = {skill: defaultdict(Score) for skill in SKILLS}
    for each in reversed(judged):
        if each.skill not in latest:
            continue
        counts, day = latest[each.skill], each.attempt.trial.day
        is_observed = each.attempt.source == OBSERVED
        for sign in each.attempt.trial.signs if is_observed else ():
            counts.setdefault(sign, Score())
        for sign, right in each.marks:
            so_far = counts[sign]
            if day != so_far.since:
                if so_far.sittings >= LATEST_SITTINGS and so_far.trials >= MIN_TRIALS:
                    continue
                so_far.since = day
                so_far.sittings += 1
            # Observed trials are in no order, so they are no run of misses.
            so_far.latest_misses += not right and so_far.trials < MIN_TRIALS and not is_observed
            so_far.trials += 1
            so_far.right += right
            so_far.observed += is_observed
    return Mastery({(sign, skill): it for skill in SKILLS for sign, it in latest[skill].items()})


def teach_next(
    mastery: Mastery,
    settings: Settings,
    goals: Iterable[Goal] = (),
    course: Course | None = None,
    most: int = 4,
) -> tuple[str, ...]:
    """The signs to teach next, the most pressing first, and never both of a mirror pair.

    Weak signs come first, then those being taught, then those of goals, and then her course's next.
    """
    scores = mastery.scores
    weak = [
        key for key, score in scores.items() if score.is_weak and score.trials >= _FEWEST_TO_BE_WEAK
    ]
    weak.sort(key=lambda key: (scores[key].right / scores[key].trials, -scores[key].trials, key))

    def is_learned(sign: str) -> bool:
        levels = {mastery.level(sign, skill) for skill in SKILLS}
        return "mastered" in levels and "emerging" not in levels

    order = list_in_order(course)
    of_goals = {
        sign
        for goal in goals
        for sign in goal.signs
        if not is_learned(sign) or (goal.skill and mastery.level(sign, goal.skill) != "mastered")
    }
    known = settings.repertoire.known
    new = [sign for sign in order if sign not in known and not is_learned(sign)]
    wanted = [
        *(sign for sign, _ in weak),
        *(sign for sign in settings.teaching if not is_learned(sign)),
        *(sign for sign in order if sign in of_goals),
        *(
            new
            if course and "a" in course.order
            else [sign for sign in new if len(sign) == 1] or new
        ),
    ]
    chosen: list[str] = []
    for sign in dict.fromkeys(wanted):
        if len(chosen) < most and not any(are_mirrors(sign, other) for other in chosen):
            chosen.append(sign)
    return tuple(chosen)


def list_in_order(course: Course | None) -> list[str]:
    """Returns every sign in the course's order, and those that it lacks by class."""
    return list(
        dict.fromkeys([*(course.order if course else ()), *sorted(signs.table(), key=_place)])
    )


def are_mirrors(one: str, other: str) -> bool:
    """Whether two signs have the cells of a mirror pair, as e and i do, and so do and from."""
    cells = {signs.cells_of(one), signs.cells_of(other)}
    return any(cells == set(map(signs.cells_of, pair)) for pair in MIRROR_PAIRS)


def _place(sign: str) -> int:
    return min(map(_TEACHING_ORDER.index, signs.table()[sign].classes))
