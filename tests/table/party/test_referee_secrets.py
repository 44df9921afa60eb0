"""A referee with no seat may be heard by the whole room, so is told nobody's secret.

Two games are played that differ only in their secrets. Every field of every answer to the
referee must be the same in both.
"""

import asyncio

import pytest

from dotwords.announce.request import parse
from dotwords.games.lock.rules.moves import Stop

from support.games.logic import AUTHOR, AUTHOR_GRID
from support.hosting import hosted

MIRRORED = "".join(AUTHOR_GRID[row : row + 4][::-1] for row in range(0, 16, 4))
ARGUMENTS = ("", "ann", "1", "1 1", "e", "cat", "dog", "row 1", "e 4 1")
NO_COMMANDS = ("", "cat", "dog", "e", "1", "1 1", "e 1 1", "up", "next", "where")
LOCK_PHASES = ("lobby", "dealt", "playing", "paused", "lifting", "finished")
LOGIC_PHASES = ("lobby", "letters", "clues", "starters", "one starter", "filling", "paused", "done")


async def types(table, seat, *lines):
    player = table.party.players[seat]
    for line in lines:
        answer = await player.session.answer(parse(line), table.party.runner.settled)
        assert answer.earcon != "refused", (line, answer)


async def lock_game(table, word):
    yield
    await types(table, 0, "go"), await types(table, 1, "go")
    yield
    await types(table, 0, word, "put q at 2 1"), await types(table, 1, word)
    yield
    await table.referee("pause")
    yield
    await table.referee("go")
    table.party.table.play(Stop(0))
    yield
    await types(table, 0, "1")
    yield


async def logic_game(table, grid, starter, fill):
    async def in_turn(lines):
        for line in lines:
            await types(table, 0 if table.party.table.awaits(0) else 1, line)

    yield
    await types(table, 0, "go"), await types(table, 1, "go")
    await in_turn(grid[:8])
    yield
    await in_turn(grid[8:])
    yield
    await in_turn(f"word {clue}" for clue in AUTHOR.clues.values())
    yield
    await types(table, 1, f"give {starter}")
    yield
    await types(table, 0, f"give {starter}", fill)
    yield
    await table.referee("pause")
    yield
    await table.referee("go")
    await table.party.finish([0])
    yield


def lines_for(session):
    # Watching is asking for a player's secrets, and removing or quitting ends their game.
    changes = ("watch", "remove", "end", "quit")
    names = [name for c in session.commands if c.names[0] not in changes for name in c.names]
    examples = [c.usage for c in session.commands if c.names[0] not in changes]
    with_words = [f"{name} {words}".strip() for name in names for words in ARGUMENTS]
    return [*examples, *with_words, *NO_COMMANDS, "watch", "remove", "again", "more", "news"]


async def overheard(flags, game, phases, phase, *secrets):
    async with hosted(*flags) as table:
        await table.join("Ann"), await table.join("Ben")
        steps = game(table, *secrets)
        for _ in range(phases.index(phase) + 1):
            await anext(steps)
        await steps.aclose()
        heard, session = [], table.party.host.session
        for line in lines_for(session):
            heard.append((line, await table.link.send(line)))
            if table.party.table.paused != (phase == "paused"):
                heard.append(("pause", await table.link.send("pause")))
        session.person.notify(session.greeting())
        heard.append(("quit", await table.link.send("quit")))
        return [*heard, *(("news", n) for n in table.news)]


def assert_alike(one, other):
    for heard, twin in zip(asyncio.run(one), asyncio.run(other), strict=True):
        assert heard == twin
        assert "fault of its own" not in heard[1].speech
        assert heard[1].picture is None


@pytest.mark.parametrize("phase", LOCK_PHASES)
def test_lock_letters(phase):
    def game(word, rest):
        flags = ("lock", "--untimed", "--rack", f"{' '.join(word)} q {rest}")
        return overheard(flags, lock_game, LOCK_PHASES, phase, word)

    assert_alike(game("cat", "s h ing"), game("dog", "e n er"))


@pytest.mark.parametrize("phase", LOGIC_PHASES)
def test_logic(phase):
    def game(*secrets):
        return overheard(("logic", "--helped"), logic_game, LOGIC_PHASES, phase, *secrets)

    assert_alike(game(AUTHOR_GRID, "e 4 1", "q 1 4"), game(MIRRORED, "l 1 4", "h 4 1"))


def test_go_tells_how_the_table_stands_and_watching_shows_the_rack():
    async def play():
        async with hosted() as table:
            await table.begin("Ann", "Ben")
            assert await table.referee("go") == "The game is on."
            assert len((await table.link.send("watch ann")).picture.panel.rack) == 20
            assert (await table.link.send("watch")).picture is None

    asyncio.run(play())
