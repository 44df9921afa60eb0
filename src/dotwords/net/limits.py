"""How much one client may ask of the host. docs/hosting.md states these figures."""

import asyncio
from collections import Counter
from weakref import WeakValueDictionary

MAX_CONNECTIONS = 200
MAX_FROM_ONE_ADDRESS = 40  # A browser opens six while it loads the page.
MAX_UNSENT_BYTES = 1_000_000
HELLO_SECONDS = 10.0
WRONG_CODE_SECONDS = 1.0


class Crowd:
    """Counts connections."""

    def __init__(self) -> None:
        self._from: Counter[str] = Counter()

    def enter(self, address: str) -> bool:
        """Whether there is room. Either way, `leave` must follow."""
        self._from[address] += 1
        return self._from[address] <= MAX_FROM_ONE_ADDRESS and self._from.total() <= MAX_CONNECTIONS

    def leave(self, address: str) -> None:
        self._from -= Counter([address])


class Guesses:
    """Slows wrong codes. One address's are judged in turn, so more connections are no faster."""

    def __init__(self) -> None:
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def wait_for_verdict(self, address: str, *, is_right: bool) -> None:
        # A right code waits its turn too, or the lack of a quick answer would give it away.
        async with self._turns.setdefault(address, asyncio.Lock()):
            if not is_right:
                await asyncio.sleep(WRONG_CODE_SECONDS)
