"""A conversation as a client sees it, whether the table is in this process or far away."""

from collections.abc import Callable
from typing import Protocol

from dotwords.announce.output import Output


class Link(Protocol):
    async def open(self, on_news: Callable[[Output], None]) -> Output:
        """The greeting. From now on, whatever happens unasked goes to `on_news`."""

    async def send(self, line: str) -> Output: ...

    def farewell(self) -> Output:
        """The last word to a player who leaves by Ctrl+C or the end of input."""
