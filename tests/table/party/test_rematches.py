"""What a host keeps from game to game, and what it says when it cannot save."""

import asyncio
import gc
import weakref

from dotwords.announce.speech import to_speech
from dotwords.errors import UserError
from dotwords.games.lock.rules.moves import Stop
from dotwords.net.client import RemoteLink
from dotwords.store.gamelog import GameLog
from dotwords.store.settings import Settings

from support.hosting import CODE, hosted, until

UNSAVED = "This game will not be saved: the host cannot write its file."
LEAVING = "Not saved. Join again before the host stops, to carry on."


def fill_disk(monkeypatch, method):
    def refuse(*_):
        raise UserError("The game cannot be saved: the disk is full.")

    monkeypatch.setattr(GameLog, method, refuse)


def end_game(table):
    for seat in table.party.table.people:
        table.party.table.play(Stop(seat))


def test_everyone_is_told_that_a_rematch_is_unsaved(monkeypatch):
    async def play():
        async with hosted(seats=3) as table:
            ann, cy = await table.join("Ann"), await table.join("Cy")
            news = []
            ben = await RemoteLink.join("127.0.0.1", table.port, CODE, "Ben", Settings())
            async with ben:
                await ben.open(news.append)
                await ann.types("go"), await cy.types("go"), await ben.send("go")
                assert to_speech(ben.farewell.full, Settings()) == "Saved. Join again to carry on."
                end_game(table)
                fill_disk(monkeypatch, "_write")
                assert "not be saved. The game cannot be saved" in await table.referee("rematch")
                await ann.hears(UNSAVED)
                await until(lambda: any(UNSAVED in output.speech for output in news))
                await ann.types("go"), await cy.types("go"), await ben.send("go")
                assert to_speech(ben.farewell.full, Settings()) == LEAVING
            assert await ann.types("save") == "This game is not being saved."
            assert await ann.types("quit") == LEAVING
            await until(lambda: table.is_away("Ann"))
            assert UNSAVED in (await table.join("Ann")).heard
            assert (await table.link.leave()).speech == "Table closed. The game is not saved."
            await table.party.__aexit__()
            await cy.hears("The host has closed the table.")
            assert "/" not in ann.heard + cy.heard

    asyncio.run(play())


def test_a_rematch_that_cannot_seat_its_players_leaves_no_file(monkeypatch):
    async def play():
        async with hosted() as table:
            await table.begin("Ann", "Ben")
            end_game(table)
            folder = table.party.table.log.path.parent
            before = set(folder.iterdir())
            fill_disk(monkeypatch, "append")
            assert "The game cannot be saved: the disk is full." in await table.referee("rematch")
            assert set(folder.iterdir()) == before

    asyncio.run(play())


def test_the_host_lets_go_of_finished_games():
    async def play():
        async with hosted() as table:
            guests, kept = await table.begin("Ann", "Ben"), weakref.WeakSet()
            for _ in range(4):
                end_game(table)
                await table.referee("rematch")
                kept.add(table.party.table)
                for guest in guests:
                    await guest.types("go")
                kept.update(asyncio.all_tasks())
            gc.collect()
            assert [one for one in kept if not isinstance(one, asyncio.Task)] == [table.party.table]
            assert not [one for one in kept if isinstance(one, asyncio.Task) and one.cancelled()]

    asyncio.run(play())
