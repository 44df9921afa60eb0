import asyncio
import os

import pytest

from dotwords.conversation import thinker
from dotwords.errors import UserError
from dotwords.school.students.goals import parse_goal

from support.games.lock import OPENING
from support.hosting import hosted, until


def thought(search, *arguments):
    async def think():
        shared = thinker.Thinker()
        shared.is_needed = True
        try:
            return await shared.run(search, *arguments)
        finally:
            await shared.close()

    return asyncio.run(think())


def test_a_search_runs_in_another_process_and_its_refusal_comes_back():
    assert thought(os.getpid) != os.getpid()
    with pytest.raises(UserError, match="cannot be empty"):
        thought(parse_goal, "")


@pytest.mark.parametrize("error", [NotImplementedError, PermissionError])
def test_where_no_process_can_start_the_search_is_made_in_place(error, monkeypatch):
    async def refuse():
        raise error

    monkeypatch.setattr(thinker, "_start", refuse)
    assert thought(os.getpid) == os.getpid()


@pytest.mark.parametrize(
    ("flags", "before", "line"),
    [
        ((), OPENING[:1], "hint"),
        (("lock", "--untimed", "--friendly"), None, "go"),
        (("logic", "--helped"), (), "suggest"),
    ],
)
def test_others_are_answered_while_one_player_s_search_runs(flags, before, line, monkeypatch):
    may_finish, calls = asyncio.Event(), []

    async def held(_, call):
        calls.append(call)
        await may_finish.wait()
        return thinker.work_out(call)

    monkeypatch.setattr(thinker.Thinker, "elsewhere", held)

    async def scene():
        async with hosted(*flags) as table:
            ann, ben = await table.join("Ann"), await table.join("Ben")
            await ben.types("go")
            for typed in () if before is None else ("go", *before):
                await ann.types(typed)
            await ann.post(line)
            await until(lambda: calls)
            assert "2 seats" in await ben.types("players")
            may_finish.set()
            assert (await ann.answer()).get("earcon") != "refused"

    asyncio.run(scene())
