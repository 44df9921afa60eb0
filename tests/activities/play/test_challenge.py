"""A game that is sent as a link, played against its sender, and answered."""

import asyncio
import json
import re
from random import Random

import pytest

from dotwords.activities.play.challenge.contents import read_challenge
from dotwords.activities.play.challenge.making import make_challenge
from dotwords.braille import boxes
from dotwords.games.lock import bot
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules import moves
from dotwords.games.lock.rules.state import Setup
from dotwords.records import replace
from dotwords.school.progress import evidence
from dotwords.store.links import find_links, make_link
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header

from support.consoles import doing
from support.running import run
from support.teaching import DATA, said

RACK = "r a i n th e ing s"
FROZEN = (DATA / "frozen" / "challenges-1.txt").read_text().split()


def link_in(text):
    return re.search(r"\S*#challenge=\S+", text)[0]


def elsewhere(folder, *words, typed=()):
    done = run(*words, typed=typed, DOTWORDS_HOME=str(folder))
    assert done.returncode == 0, done.stderr
    return done.stdout


def contents_of(link):
    return json.loads(find_links(link)[0].unpack())


def relink(contents):
    return str(make_link("challenge", json.dumps(contents).encode(), ""))


@pytest.fixture
def sent():
    typed = ["go", "rain", "then", "trash s", "trash ing", "done", "challenge Ann"]
    told = said("lock", "--rack", RACK, "--minutes", "5", typed=typed)
    return link_in(told), re.findall("You draw .*", told)


def test_a_friend_gets_the_same_tiles_and_draws_and_her_answer_is_read_back(sent, tmp_path):
    link, draws = sent
    typed = ["go", "ring", "words ann", "trash a", "trash e", "done", "words ann", "challenge Bo"]
    told = elsewhere(tmp_path, "challenge", f"<{link}>.", typed=typed)
    assert "8 tiles" in told and re.findall("You draw .*", told) == draws
    assert "after the game" in told and "rain" not in told.partition("Game over")[0]
    assert "Ann wins, 8 to 4.\nYou built ring.\nAnn built rain, then." in told
    answer = link_in(told)
    assert "You win, 8 to 4.\nYou built rain, then.\nBo built ring." in said("challenge", answer)
    stranger = elsewhere(tmp_path / "other", "challenge", answer, typed=["play", "go"])
    assert "Ann wins, 8 to 4" in stranger and "You race Bo" in stranger
    assert "Ann wins" in elsewhere(tmp_path, "challenge", link, typed=["scores"])
    assert "play yourself" in said("challenge", link)
    assert "Row 1: r, I N G." in said("challenge", answer, typed=["board bo"])
    assert "No finished game" in elsewhere(tmp_path, "records")


def test_a_puzzle_and_a_daily_rack_travel(tmp_path):
    said("puzzle", "--size", "3", "--seed", "5", typed=["hint", "done"])
    told = elsewhere(tmp_path, "challenge", link_in(run("challenge").stdout), typed=["done"])
    assert "Friend: 1 point, with 1 hint" in told and "3 by 3" in told and "A tie" in told
    daily = said("daily", "lock", typed=["go", "done", "challenge"])
    rack = re.search("Begin.*", daily)[0]
    assert rack in elsewhere(tmp_path, "challenge", link_in(daily), typed=["go"])


def test_the_ghost_s_points_arrive_when_they_did(sent):
    contents = contents_of(sent[0])
    for step, after in zip(contents["plays"][0]["steps"], (40, 60, 0, 0), strict=True):
        step[0] = after
    contents["plays"][0]["seconds"] = 100

    async def play():
        async with doing("challenge", link=relink(contents)) as desk:
            assert await desk.types("go", "scores") == "You 0. Ann 0."
            table = desk.person.place._party.table
            table.clock.skip_to(39.9)
            table.announce([])
            while "Ann leads with 4" not in desk.heard:
                await asyncio.sleep(0.01)
            assert "You lead" in await desk.types("rains")
            assert await desk.types("scores") == "You 5. Ann 4."
            table.clock.skip_to(100)
            assert "Ann 8. You 5." in await desk.types("scores")

    asyncio.run(play())


def test_new_signs_are_taught_first_and_count_as_told(sent):
    async def play():
        settings = Settings("both", cells=20, known=("th",))
        async with doing("challenge", settings, link=sent[0]) as desk:
            assert "I N G is" in desk.heard and "T H is" not in desk.heard
            assert "You race Ann" in await desk.types("next")
            assert evidence.collect(desk.person.home).attempts[0].signs == ("ing",)
            assert desk.person.settings == settings

    asyncio.run(play())


IMPOSSIBLE = {
    "a tile not held": lambda it: it["plays"][0]["steps"][0][1].append([9, 9, "q"]),
    "a move after time": lambda it: it["plays"][0]["steps"][0].__setitem__(0, 301),
    "no such tile": lambda it: it.update(rack="r a 7"),
    "no deal": lambda it: it.update(rack=""),
    "a trash with no box": lambda it: it.update(draws=""),
    "a lift of nothing": lambda it: it["plays"][0]["steps"][0][2].append([5, 5]),
    "a control character": lambda it: it["plays"][0].update(name="\x1b[2J"),
    "too many steps": lambda it: it["plays"][0]["steps"].extend([[0]] * 400),
}


@pytest.mark.parametrize("how", IMPOSSIBLE)
def test_an_impossible_link_is_refused(how, sent, tmp_path):
    IMPOSSIBLE[how](contents := contents_of(sent[0]))
    done = run("challenge", relink(contents), DOTWORDS_HOME=str(tmp_path / "new"))
    assert done.returncode == 2 and "cannot have been played" in done.stderr
    assert not list(tmp_path.glob("new/games/*"))


def test_a_cut_link_and_games_that_cannot_be_sent(sent, tmp_path):
    assert "cut short" in run("challenge", sent[0][:-30]).stderr
    assert "First finish" in run("challenge", DOTWORDS_HOME=str(tmp_path / "new")).stderr
    assert "Finish this game" in said("lock", "--rack", "a t", typed=["go", "challenge"])
    assert "alone" in said("lock", "--bots", "1", "--rack", "a t", typed=["go", "challenge"])


def test_an_expert_s_long_game_and_its_answer_each_fit_a_link(tmp_path):
    def play(header, seed):
        rng, now = Random(seed), [0.0]
        table = Table.create(header, tmp_path, seed)
        table.clock._now, table.clock._read_at = lambda: now[0], 0
        for move in (Sit(0, "Ann"), Ready(0)):
            table.play(move)
        for _ in range(40):
            now[0] += 14.5
            if move := bot.think(table.view(0), "hard", rng.getrandbits(32)):
                table.play(move)
        table.play(moves.Stop(0))
        table.close()
        link, outcome = make_challenge(table.log.path, "Ann", "https://example.org/dotwords/")
        assert len(str(link)) <= 2000 and (outcome.score,) == table.scores
        assert outcome.score > 60
        return link.unpack()

    first = play(begin_header(GAME, Setup(boxes.builtin("standard")), 1, 600), 1)
    header = begin_header(GAME, read_challenge(first)[0].setup, 1, 600)
    play(replace(header, challenge=first.decode()), 2)


def test_the_first_links_still_open():
    lock, answer, puzzle = FROZEN
    assert "Ann wins, 8 to 0" in said("challenge", lock, typed=["go", "done"])
    assert "Ann wins, 8 to 4" in said("challenge", answer)
    assert "3 by 3" in said("challenge", puzzle)
