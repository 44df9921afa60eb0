"""How long a search may go on."""

from math import inf
from time import perf_counter


class Budget:
    """A limit in work, in seconds, or both. Work alone gives the same result on every machine.

    A unit of work is about what it takes to try one word in one place.
    """

    def __init__(self, *, work: float = inf, seconds: float = inf) -> None:
        self._work = work
        self._deadline = perf_counter() + seconds
        self._whole: Budget | None = None

    @property
    def is_spent(self) -> bool:
        return self._work <= 0 or perf_counter() >= self._deadline

    def spend(self, work: float) -> None:
        self._work -= work
        if self._whole:
            self._whole.spend(work)

    def share(self, fraction: float = 1.0, *, work: float = inf) -> "Budget":
        """A part of what is left. What the part spends, the whole has spent."""
        seconds = (self._deadline - perf_counter()) * fraction
        part = Budget(work=min(work, self._work * fraction), seconds=seconds)
        part._whole = self
        return part
