"""Keeps a table going between people's moves: its clock, and its computer players."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from dotwords.conversation.thinker import Thinker
from dotwords.errors import UserError
from dotwords.games.moves import Event, Illegal, Level, Move
from dotwords.table.engine.clock import PULSE_SECONDS
from dotwords.table.engine.room import Sit
from dotwords.table.engine.table import Table

# One syllable each, unlike one another, and short in braille.
COMPUTER_NAMES = ("Fox", "Owl", "Bear", "Duck", "Wolf", "Hen", "Yak", "Elk", "Seal")  # One spare.
_RETRY_SECONDS = 1.0
_PASSES_AT_FULL_PACE = 12


def seat_computer(table: Table, seat: int, level: Level) -> None:
    taken = {name.lower() for name in table.names}
    name = next(name for name in COMPUTER_NAMES if name.lower() not in taken)
    table.play(Sit(seat, name, level))


class Runner:
    """Runs a table for the length of an `async with`, and then closes it."""

    def __init__(self, table: Table, thinker: Thinker) -> None:
        self._table = table
        self._thinker = thinker
        self._rng = table.computers_rng
        self._due: dict[int, float] = {}  # When each computer player next moves, on the clock.
        self._owing: set[int] = set()  # Computer players whom people are waiting for.
        self._passes: Counter[int] = Counter()  # Turns running with no move, while playing out.
        self._changed = asyncio.Event()
        self._settled = asyncio.Event()
        self._alarm: asyncio.TimerHandle | None = None

    async def __aenter__(self) -> Self:
        self._table.listeners.append(self._on_change)
        self._on_change(())
        self._table.clock.has_pulse = self._table.leaves_searches = self._thinker.is_needed = True
        self._task = asyncio.create_task(self._play_computers())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._table.listeners.remove(self._on_change)
        if self._alarm:
            self._alarm.cancel()
        self._task.cancel()
        self._table.close()
        self._settled.set()
        await asyncio.wait([self._task])

    @property
    def is_settled(self) -> bool:
        return self._settled.is_set()

    async def settled(self) -> None:
        """Waits until no search is due, and no computer player owes a turn or is playing out."""
        await self._settled.wait()

    def _on_change(self, _: Sequence[Event]) -> None:
        self._set_alarm()
        self._schedule_computers()
        self._changed.set()

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._table.clock.running:
            alarm = self._table.next_alarm()
            delay = PULSE_SECONDS if alarm is None else min(alarm, PULSE_SECONDS)
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._table.tick()
        self._table.note_time()
        self._set_alarm()

    def _schedule_computers(self) -> None:
        table = self._table
        self._owing.clear()
        is_live = table.clock.running or table.is_playing_out
        for seat, occupant in enumerate(table.seats):
            if occupant.level is None or not table.awaits(seat) or not is_live:
                self._due.pop(seat, None)
                continue
            # Once stopped, a computer player is asked afresh: its last act may be due at once.
            if seat in self._due and table.game.time_up(table.state, seat):
                continue
            view, seconds = table.view(seat), table.header.seconds
            pause = table.game.pause(view, occupant.level, self._rng, seconds, table.people)
            if pause is not None:
                # One that stays stuck tries half as often each time, or an hour's game would
                # take a minute to play out.
                slowing = 2 ** max(0, self._passes[seat] - _PASSES_AT_FULL_PACE)
                self._due[seat] = table.clock.elapsed + pause * slowing
            if pause == 0:
                self._owing.add(seat)
        if self._owing or table.is_playing_out or table.is_searching:
            self._settled.clear()
        else:
            self._settled.set()

    async def _play_computers(self) -> None:
        while True:
            self._changed.clear()
            seat = min(self._due, key=self._due.__getitem__, default=None)
            wait = None if seat is None else self._due[seat] - self._table.clock.elapsed
            if self._table.is_searching:
                await self._table.search(self._thinker)
                self._schedule_computers()
            elif seat is not None and wait is not None and wait <= 0:
                await self._move(seat)
            elif seat is not None and self._table.is_playing_out:
                self._table.skip_to(self._due[seat])
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._changed.wait()

    async def _move(self, seat: int) -> None:
        table = self._table
        move = await self._think(seat)
        self._due.pop(seat, None)
        self._passes[seat] = self._passes[seat] + 1 if move is None and table.is_playing_out else 0
        try:
            if move is not None:
                table.play(move)
        except Illegal:
            pass  # The game moved on while it was thinking.
        except UserError:
            # The disk is full. People are told when they move; do not keep them waiting here.
            self._settled.set()
            await asyncio.sleep(_RETRY_SECONDS)
        self._schedule_computers()

    async def _think(self, seat: int) -> Move | None:
        table = self._table
        level = table.seats[seat].level
        if level is None:
            return None
        call = (table.view(seat), level, self._rng.getrandbits(32))
        return await self._thinker.run(table.game.think, *call)
