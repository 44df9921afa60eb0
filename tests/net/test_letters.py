import asyncio

from support.hosting import hosted


def test_the_door_keeps_a_guests_letters():
    async def scene():
        async with hosted() as table:
            ann = await table.join(
                "Ann",
                settings={"known": ["ch"], "letters": ["a", "sh", "7"], "teaching": ["e", "xx"]},
            )
            kept = ann.welcome["settings"]
            assert (kept["letters"], kept["known"], kept["teaching"]) == (["a"], ["ch"], ["e"])

    asyncio.run(scene())
