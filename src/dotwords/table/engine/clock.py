"""A stopwatch. It reads a monotonic clock, so changing the computer's time changes no game."""

import time
from collections.abc import Callable

PULSE_SECONDS = 0.5
_SHORTEST_SLEEP = 2.0  # Seconds.
_BUSY_SHARE = 0.05  # Of a gap. A process that worked for longer was slow, not asleep.


class Clock:
    """The time played.

    Whoever reads it every PULSE_SECONDS may set `has_pulse`. A long gap then means that the
    process was suspended. The gap is not counted, and `has_slept` is set.
    """

    def __init__(self, now: Callable[[], float], elapsed: float = 0) -> None:
        self.running = False
        self.has_pulse = False
        self.has_slept = False
        self._now = now
        self._elapsed = elapsed
        self._read_at, self._worked = now(), time.process_time()

    @property
    def elapsed(self) -> float:
        self._catch_up()
        return self._elapsed

    def run(self, running: bool) -> None:
        self._catch_up()
        self.running = running

    def skip_to(self, elapsed: float) -> None:
        self._elapsed = max(self.elapsed, elapsed)

    def _catch_up(self) -> None:
        now, worked = self._now(), time.process_time()
        gap, work = now - self._read_at, worked - self._worked
        self._read_at, self._worked = now, worked
        if not self.running:
            return
        if self.has_pulse and gap > _SHORTEST_SLEEP and work < gap * _BUSY_SHARE:
            self.has_slept = True
        else:
            self._elapsed += gap
