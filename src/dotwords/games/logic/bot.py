"""A computer player at the table: when it moves. solver/choosing.py says how."""

from collections.abc import Sequence
from random import Random

from dotwords.games.logic.rules.state import View
from dotwords.games.moves import Level

_A_MOMENT = 0.01  # Any pause but 0 means that nobody waits for the move.


def pause(
    view: View, level: Level, rng: Random, seconds: float | None, people: Sequence[int]
) -> float | None:
    """Seconds until its next move, or None.

    It takes its turns at once. It gives and fills while people do, and is done when they are.
    """
    if not set(people).intersection(view.awaited):
        return 0.0
    return None if view.sheet.past else _A_MOMENT
