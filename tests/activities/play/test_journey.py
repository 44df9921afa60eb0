"""The journey's levels, stars and collection."""

import asyncio
from collections import Counter

import pytest

from dotwords.activities.common.identity import become
from dotwords.announce.request import parse
from dotwords.braille import signs
from dotwords.braille.repertoire import Repertoire
from dotwords.conversation.activity import start
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules import moves
from dotwords.school.lessons import courses
from dotwords.school.lessons.levels import make_first_level, make_level
from dotwords.school.practice.journey import count_stars, list_path, weigh_needs
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header
from dotwords.words import ueb

from support.consoles import Sitting, doing
from support.devices import Device
from support.teaching import said

BUILT_IN = {
    "starter": (Repertoire((), tuple("abc")), None),
    **{it.stem: (Repertoire(()), courses.find_ours(it.stem)) for it in courses._OURS.glob("*.txt")},
}


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_level_is_won_in_only_the_signs_met_by_then(name):
    reader, course = BUILT_IN[name]
    met, path = reader.known, list_path(reader, course)
    assert met.union(path) == set(signs.table())
    assert not course or path[: len(course.order)] == course.order
    for seed, sign in enumerate(path):
        level = make_level(sign, met, dict.fromkeys(sorted(met), 1), seed)
        setup = level.setup
        met.add(sign)
        assert sign in setup.rack and met.issuperset(setup.rack) and len(setup.rack) <= 15
        assert all(met.issuperset((*ueb.split(it), *it)) for it in setup.words)
        table = Table(begin_header(GAME, setup, 1))
        for move in (Sit(0, "Ann"), Ready(0)):
            table.play(move)
        child = Sitting(table, 0, Settings("braille", cells=20, known=()))
        for lone in setup.alone:
            child.handle(f"put {lone}")
        table.play(moves.Arrange(0, put=tuple(level.board.items())))
        assert count_stars(sign, table.view(0)) == 3, sign


def test_a_sign_that_makes_no_word_yet_waits():
    assert make_first_level(["q", "t"], "abc", {}, 0).sign == "t"


def test_shaky_signs_come_back_most(data_folder):
    device = Device(data_folder)
    device.run("student add Mia --knows 'ch sh th ed er st ing ar ou ow'")
    device.run("student observe Mia --skill read --signs ou --right 0 --of 5")
    mia = device.student("Mia")
    reader = mia.settings().repertoire
    needs = weigh_needs(mia.home, reader, {}, mia.observations)
    racks = (make_level("wh", reader.known, needs, seed).setup.rack for seed in range(40))
    times = Counter(it for rack in racks for it in set(rack) if it in needs)
    assert times.most_common(1)[0][0] == "ou" and len(times) > 4


async def follow_hints(desk):
    told = await desk.types("go")
    assert "Use" in await desk.types("what is the new tile")
    assert "put " not in await desk.types("hint")  # An older sign that stands alone can wait.
    while "That is par" not in told:
        line = (await desk.types("hint")).removeprefix("Try ").rstrip(".")
        line, _, place = line.partition(", then ")
        told = await desk.types(line, *parse(place).words[:1])
    return await desk.types("done")


def test_a_child_who_only_follows_hints_earns_tiles_and_nothing_else_changes(data_folder):
    device = Device(data_folder)
    device.run("student add Mia --knows 'nls 5.1' --teaching ow --goal 'reading ow, 80% in 4 of 5'")
    before = device.student("Mia")

    async def begin(person):
        become(person, "Mia")
        await start(person, "journey", seed=1)

    async def play():
        async with doing(begin) as desk:
            for number, sign in enumerate(("O W", "C H", "S H"), 1):
                assert f"Level {number}. {sign} is" in desk.outputs[-1].speech
                assert "3 stars" in await follow_hints(desk)
                await desk.types("next")
            assert "To earn" in await desk.types("go", "done", "yes")
            assert "These make" in await desk.types("best")
            assert "Level 4. T H is" in await desk.types("next")
            assert "3 tiles, 9 stars" in await desk.types("collection")

    asyncio.run(play())
    assert device.student("Mia") == before
    assert "Level 4" in said("journey", "--student", "Mia")
    assert "Again: C H is" in said("journey", "ch", "--student", "Mia")
    assert "⠪" in said("collection", "--feel", "--student", "Mia")
    assert "no recorded" in said("report", "Mia", "--only", "note").lower()
    assert "No finished game" in said("records", "--student", "Mia")
    assert "No tiles yet" in said("collection")


def test_stars_rise_with_the_score():
    level = make_level("sh", signs.alphabet(), {}, 0)
    table = Table(begin_header(GAME, level.setup, 1))
    for move in (Sit(0, "Ann"), Ready(0)):
        table.play(move)
    child, stars = Sitting(table, 0, Settings()), [count_stars("sh", table.view(0))]
    for word in level.setup.words:
        if "places" in child.handle(word).speech:
            child.handle("1")
        stars.append(count_stars("sh", table.view(0)))
    assert stars == [0, 1, 2, 3]
