"""A player's journey: which sign is next, the stars that she has, and what should come back.

It is all worked out from her saved games. It changes nothing that her teacher has said she knows.
"""

from collections.abc import Mapping, Sequence
from datetime import date

from dotwords.braille.repertoire import Repertoire
from dotwords.games.lock.rules.state import View
from dotwords.school.lessons import shelf
from dotwords.school.lessons.courses import Course
from dotwords.school.progress import evidence, mastery
from dotwords.school.progress.judging import judge_all
from dotwords.school.students.student import Observation
from dotwords.store.home import Home

MOST_STARS = 3
_WEAK, _SHORT_OF_PAR, _RECENT = 12, 5, 3  # How many times as often each comes back.
_LATEST = 3


def list_path(reader: Repertoire, course: Course | None) -> list[str]:
    """Returns her levels: the signs being taught, then the new ones, then contractions known."""
    taught = [sign for lesson in shelf.list_starters() for sign in lesson.teaches]
    first = course.order if course else []
    letters = [] if "a" in first else [it for it in taught if len(it) == 1]
    order = list(dict.fromkeys([*letters, *first, *taught, *mastery.list_in_order(None)]))
    known = reader.known
    levels = (it for it in order if it in reader.teaching or it not in known or len(it) > 1)
    return sorted(levels, key=lambda it: (it not in reader.teaching, it in known))


def count_stars(sign: str, seen: View) -> int:
    """One is for using the sign, the second for three fifths of par, and the third for par."""
    scored, par = seen.score, seen.setup.par
    if sign not in (*scored.aside, *(tile for run in scored.good for tile in run.tiles)):
        return 0
    return 1 + (5 * scored.total >= 3 * par) + (scored.total >= par)


def weigh_needs(
    home: Home, reader: Repertoire, stars: Mapping[str, int], observed: Sequence[Observation] = ()
) -> dict[str, int]:
    """Returns how often each older sign should come back. Letters do only if new or shaky."""
    judged = judge_all(
        evidence.collect(home, observations=observed).attempts, date.today().isoformat()
    )
    scores = mastery.find_mastery([it for it in judged if it.skill]).scores
    met = reader.known.union(stars)
    needs = {it: 1 for it in sorted(met) if len(it) > 1 or it in stars}
    needs |= dict.fromkeys(list(stars)[-_LATEST:], _RECENT)
    needs |= {sign: _SHORT_OF_PAR for sign, number in stars.items() if number < MOST_STARS}
    return needs | {sign: _WEAK for (sign, _), it in scores.items() if it.is_weak and sign in met}
