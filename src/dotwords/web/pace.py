"""Makes a client wait, and never lose a line, when it sends too many or too costly ones."""

import asyncio
import time

LINES_A_SECOND = 50
_BURST_SECONDS = 2.0
_LARGEST_SHARE = 0.25  # Of the host's time.


class Pace:
    def __init__(self) -> None:
        self._paid_until = 0.0

    async def pay(self, work_seconds: float) -> None:
        now = time.monotonic()
        cost = max(1 / LINES_A_SECOND, work_seconds / _LARGEST_SHARE)
        self._paid_until = max(self._paid_until, now - _BURST_SECONDS) + cost
        await asyncio.sleep(max(0, self._paid_until - now))
