import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.cli.main import RIGHTS
from dotwords.conversation.activity import activity_named, start
from dotwords.conversation.person import Rights
from dotwords.errors import UserError

from support.consoles import Desk, choices_in, doing


def test_the_menu_leads_through_every_kind_of_play_with_no_terminal_and_no_socket():
    here = Path(__file__).parent
    paths = os.pathsep.join([str(here.parent), *sys.path])
    done = subprocess.run(
        [sys.executable, here / "walk.py"],
        env={**os.environ, "PYTHONPATH": paths, "DOTWORDS_DEBUG": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.stdout, done.stderr) == ("Walked.\n", "")


def test_the_menu_offers_only_what_a_person_may_do():
    async def scene():
        allowed = {name: ACTIVITIES[name] for name in ("menu", "puzzle", "drill")}
        desk = Desk(rights=Rights(allowed))
        await desk.begin(start(desk.person, "menu"))
        assert choices_in(desk.outputs[-1]) == ("Puzzle", "Learn", "Quit")
        assert choices_in(await desk.send("puzzle")) == ("easy", "medium", "hard")
        with pytest.raises(UserError, match="can be done here"):
            await start(desk.person, "report")
        await desk.leave()

    asyncio.run(scene())


@pytest.mark.parametrize("name", RIGHTS.activities)
def test_every_activity_loads_and_its_flags_are_distinct(name):
    options = activity_named(name, RIGHTS.activities).options
    flagged = [option for option in options if option.flag]
    assert len({it.flag for it in flagged}) == len({it.name for it in flagged}) == len(flagged)


def test_a_question_s_choices_travel_with_its_output():
    async def scene():
        async with doing("lock", bots=0, untimed=True, minutes=None, rack="c a t o p") as desk:
            assert choices_in(desk.outputs[-1])[:2] == ("usual", "friendly deal")
            await desk.types("strict", "go", "cat", "put o at 2 1", "done")
            assert choices_in(await desk.send("rack")) == ("c-o", "keep everything")

    asyncio.run(scene())
