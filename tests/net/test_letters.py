import asyncio

import pytest

from support.hosting import hosted


@pytest.mark.parametrize(
    "knows", [{"known": ["a", "ch"]}, {"known": ["ch"], "letters": ["a", "sh", "7"]}]
)
def test_the_door_keeps_a_guests_letters(knows):
    async def scene():
        async with hosted() as table:
            ann = await table.join("Ann", settings={**knows, "teaching": ["e", "xx"]})
            kept = ann.welcome["settings"]
            assert (kept["letters"], kept["known"], kept["teaching"]) == (["a"], ["ch"], ["e"])

    asyncio.run(scene())
