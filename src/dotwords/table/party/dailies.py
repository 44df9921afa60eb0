"""Which try at a daily game is the day's result, and the streak of days."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import groupby
from pathlib import Path

from dotwords.announce.announcement import Announcement, say
from dotwords.errors import UserError
from dotwords.records import Record
from dotwords.store.saved import Saved, saved_games
from dotwords.table.engine.table import Table


class Streak(Record, frozen=True):
    now: int  # It stands until the end of the day after its last.
    longest: int


def list_results(games: Iterable[Saved]) -> dict[tuple[str, str], Saved]:
    """Returns each result, by game and date, from games given newest first.

    It is the first try finished on the day itself, or with none the first finished at all.
    """
    results: dict[tuple[str, str], Saved] = {}
    for saved in sorted(games, key=is_on_its_day):
        if saved.header and saved.header.daily and saved.scores is not None:
            results[saved.header.game, saved.header.daily] = saved
    return results


def find_earlier_result(table: Table, folder: Path) -> Saved | None:
    """Returns the day's result if another try holds it, which makes this one practice."""
    header, here = table.header, table.log and table.log.path
    result = list_results(saved_games(folder)).get((header.game, header.daily))
    if not result or result.path == here:
        return None
    is_still_open = table.scores is None and header.daily == date.today().isoformat()
    return None if is_still_open and not is_on_its_day(result) else result


def is_on_its_day(saved: Saved) -> bool:
    header = saved.header
    return bool(header and header.daily == (saved.ended_on or header.started[:10]))


def count_streak(folder: Path) -> Streak:
    """Counts the days in a row on which either daily game was done."""
    days = set()
    for (_, day), saved in list_results(saved_games(folder)).items():
        with suppress(UserError, ValueError):
            number = date.fromisoformat(day).toordinal()
            if number not in days and is_on_its_day(saved) and Table.read(saved.path).is_done:
                days.add(number)
    today = date.today().toordinal()
    past = enumerate(sorted(day for day in days if day <= today))
    runs = [[day for _, day in run] for _, run in groupby(past, lambda it: it[1] - it[0])]
    now = len(runs[-1]) if runs and runs[-1][-1] >= today - 1 else 0
    return Streak(now, max(map(len, runs), default=0))


def tell_streak(streak: Streak) -> Announcement | None:
    return say("{n} days in a row.", n=streak.now) if streak.now > 1 else None
