"""Rematches, rounds and records work alike alone and hosted."""

import asyncio

from support.hosting import hosted, until
from support.running import run

LESSON = ("lock", "--lesson", "starter 1")


def test_a_hosted_lesson_names_its_rounds_goes_on_when_all_agree_and_ends():
    async def scene():
        async with hosted(*LESSON) as table:
            ann, ben = await table.begin("Ann", "Ben")
            assert "round 1 of 2" in ann.heard and "round 1 of 2" in table.link.heard
            assert "4 words still to build" in await ann.types("next")
            assert await ann.types("yes") == "0 points. Waiting for Ben."
            await ben.types("next")
            assert "round 2 of 2" in await ben.types("yes")
            await ann.hears("round 2 of 2")
            assert ann.frames[-1]["output"]["speech"].startswith("Last game: You and Ben tie")
            await ann.types("go"), await ben.types("go")
            assert "This is the last round" in await ann.types("next")
            await table.referee("end"), await table.referee("yes")
            await ann.hears("That was the last round.")
            assert "That was the last round." in table.link.heard

    asyncio.run(scene())


def test_a_hosted_lesson_takes_a_round():
    async def scene():
        async with hosted(*LESSON, "--round", "2") as table:
            assert "round 2 of 2" in (await table.join("Ann")).heard

    asyncio.run(scene())


def test_the_referee_ends_a_round_and_a_player_who_is_away_keeps_the_seat():
    async def scene():
        async with hosted(*LESSON) as table:
            ann, ben = await table.begin("Ann", "Ben")
            await ben.types("quit")
            await until(lambda: table.is_away("Ben"))
            assert "Still playing: Ann, Ben." in await table.referee("next")
            assert "round 2 of 2" in await table.referee("yes")
            assert "Begin." in await ann.types("go") and "Type next" not in ann.heard
            ben = await table.join("Ben")
            assert "Last game: You and Ann tie" in ben.heard and "dig across" in await ben.types(
                "dig"
            )

    asyncio.run(scene())


def test_hosted_players_have_their_own_records():
    async def scene():
        async with hosted("lock", "--untimed", "--rack", "c a t s") as table:
            ann, ben = await table.begin("Ann", "Ben")
            for word in ("at", "cat"):
                await ann.types(word)
                await table.referee("end"), await table.referee("yes")
                await table.referee("rematch")
                await ann.types("go"), await ben.types("go")
            assert "A personal best, up from 2." in ann.heard
            assert (
                await ann.types("records")
                == "Won 2 of 2. 2 in a row now.\nNo clock, a set rack: 3 points."
            )
            assert await ben.types("records") == "No clock, a set rack: 0 points."

    asyncio.run(scene())


def test_a_record_is_of_games_on_the_same_terms():
    game = ("lock", "--untimed", "--rack", "c a t s")
    run(*game, typed=["go", "cat", "done"])
    heard = run(*game, "--strict", typed=["go", "at", "done", "records"]).stdout
    assert "Your best is" not in heard
    assert "No clock, a set rack: 3 points.\nNo clock, a set rack, strict: 2 points." in heard
