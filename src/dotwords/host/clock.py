"""A stopwatch. It reads a monotonic clock, so changing the computer's time changes no game."""

from collections.abc import Callable


class Clock:
    def __init__(self, now: Callable[[], float], elapsed: float = 0) -> None:
        self._now = now
        self._banked = elapsed
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        return self._banked + (0 if self._since is None else self._now() - self._since)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked = self.elapsed
            self._since = self._now() if running else None
