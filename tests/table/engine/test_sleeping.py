"""A process that is suspended, as when a lid is shut, loses none of the game's time."""

import asyncio
from types import SimpleNamespace

import pytest

from dotwords.conversation.thinker import Thinker
from dotwords.table.engine import clock
from dotwords.table.engine.runner import Runner
from dotwords.table.engine.table import Table

from support.games.lock import Time, solo
from support.hosting import RACK, hosted, until

WOKE = "Paused. Dotwords was asleep. Type go to play on."


def after_an_hour(check, **options):
    async def play():
        now = Time()
        ana = solo(now=now, **options)
        async with Runner(ana.table, Thinker()):
            now.seconds += 1
            ana("string")
            now.seconds += 3600
            await check(ana)
        return ana.table

    return asyncio.run(play())


async def nothing(_):
    pass


def test_a_timed_game_wakes_paused_and_says_how_to_play_on():
    async def check(ana):
        await until(lambda: ana.table.paused)
        news = ana.session.take_news()
        assert (news.speech, news.kind) == (WOKE, "urgent")
        assert ana("go", "time") == "59 seconds left."

    after_an_hour(check, seconds=60)


def test_a_line_that_is_read_first_on_waking_does_not_find_time_up():
    async def check(ana):
        assert ana("rain").startswith("The game is paused.")
        assert ana("go", "time") == "59 seconds left."

    after_an_hour(check, seconds=60)


def test_go_typed_first_on_waking_plays_on():
    async def check(ana):
        answer = ana("go")
        assert answer.startswith("Paused. Play on.")
        assert "Type go" not in answer

    after_an_hour(check, seconds=60)


def test_leaving_at_once_on_waking_saves_the_time(tmp_path):
    table = after_an_hour(nothing, seconds=60, folder=tmp_path)
    resumed = Table.resume(table.log.path, now=Time())
    assert resumed.seconds_left(0) == 59
    resumed.close()


def test_an_untimed_game_is_not_paused():
    async def check(ana):
        assert ana("time") == "No clock."

    assert after_an_hour(check).clock.elapsed == 1


def test_a_long_search_is_not_taken_for_sleep(monkeypatch):
    now = Time()
    monkeypatch.setattr(clock, "time", SimpleNamespace(process_time=lambda: now.seconds / 4))
    ana = solo(seconds=60, now=now)
    ana.table.clock.has_pulse = True
    now.seconds += 10
    assert ana("time") == "50 seconds left."


def test_an_idle_table_keeps_time_and_says_nothing(monkeypatch):
    monkeypatch.setattr("dotwords.table.engine.runner.PULSE_SECONDS", 0)

    async def play():
        now = Time()
        ana = solo(seconds=60, now=now)
        async with Runner(ana.table, Thinker()):
            for _ in range(10):
                now.seconds += 1
                for _ in range(3):
                    await asyncio.sleep(0)
            assert ana.news() is None
            assert ana("time") == "50 seconds left."

    asyncio.run(play())


@pytest.mark.parametrize(("names", "is_paused"), [(["Ann"], True), (["Ann", "Ben"], False)])
def test_a_sleeping_host_pauses_only_a_player_who_can_play_on(names, is_paused):
    async def play():
        async with hosted("lock", "--minutes", "1", "--rack", RACK, seats=len(names)) as host:
            table, now = host.party.table, Time()
            table.clock = clock.Clock(now)
            table.clock.has_pulse = True
            ann, *_ = await host.begin(*names)
            now.seconds += 3600
            assert "1 minute left." in await ann.types("time")
            assert table.paused == is_paused

    asyncio.run(play())
