"""Play at a hosted table: the lobby, the referee, chat, rematches and secrets."""

import asyncio
import json
from random import Random

from dotwords.net.client import RemoteLink
from dotwords.records import replace
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Sit
from dotwords.table.engine.runner import seat_computer
from dotwords.table.engine.table import Table
from dotwords.table.party import company
from dotwords.table.party import party as party_module
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series

from support.consoles import doing
from support.hosting import CODE, hosted, until

LOGIC = ("logic", "--helped")


async def finish(*guests):
    for guest in guests:
        if " 1, " in await guest.types("done"):
            await guest.types("1")


async def reach_starters(table):
    """Both players let the computer make the grid. Gives them in the order that they give."""
    guests = await table.begin("Ann", "Ben")
    for guest in guests:
        if "also a word" in await guest.types("auto"):
            await guest.types("1")
    await until(lambda: table.party.table.state.phase == "starters")
    return guests if table.party.table.awaits(0) else guests[::-1]


def test_the_game_begins_when_the_seats_are_filled_and_everyone_is_ready():
    async def scene():
        async with hosted(seats=4) as table:
            assert await table.referee("start") == "Nobody has joined yet."
            ann, ben, cy = [await table.join(name) for name in ("Ann", "Ben", "Cy")]
            await cy.types("quit")
            assert "Waiting for Ben, 2 more players." in await ann.types("go")
            await table.referee("start hard")
            listed = await ben.types("players")
            assert "1, Ann, ready. 2, Ben, not ready. 3, Fox, hard computer." in listed
            assert not table.party.table.has_begun
            assert "Begin. 20 tiles." in await ben.types("go")
            await ann.hears("Begin. 20 tiles.")

    asyncio.run(scene())


def test_each_player_reads_in_their_own_way():
    async def scene():
        async with hosted() as table:
            settings = {"mode": "braille", "cells": 12, "known": ["ing", "no sign"]}
            ann, ben = await table.join("Ann", settings=settings), await table.join("Ben")
            assert ann.welcome["settings"]["known"] == ["ing"]
            await ann.post("rules")
            assert {len(page["cells"]) <= 12 for page in (await ann.answer())["pages"]} == {True}
            await ben.post("set phonetic on")
            changed = await ben.answer()
            assert changed["settings"]["phonetic"] and "pages" not in changed
            assert "Phonetic off" in await ann.types("set phonetic")

    asyncio.run(scene())


def test_a_logic_match_reads_the_same_here_and_over_the_network():
    lines = ("go", "q 2 2", "z 3 3", "board", "auto", "give q 1 1", "clues", "left", "board")

    async def outputs(link):
        return [await link.open(lambda _: None), *[await link.send(line) for line in lines]]

    async def scene():
        async with hosted(*LOGIC) as table:
            twin = Table(table.party.table.header, rng=Random(1))
            for each in (twin, table.party.table):
                seat_computer(each, 1, "easy")
            link = await RemoteLink.join("127.0.0.1", table.port, CODE, "Ann", Settings())
            async with link:
                there = await outputs(link)
        twin.play(Sit(0, "Ann"))
        async with doing(lambda person: play_alone(person, twin, Series())) as desk:
            here = [await desk.send(line) for line in lines[1:]]
        assert [replace(it, scene=None) for it in here] == [
            replace(it, scene=None) for it in there[2:]
        ]
        assert any(output.clears for output in there)

    asyncio.run(scene())


def test_simultaneous_locks_each_draw_once():
    async def scene():
        async with hosted("lock", "--untimed", "--rack", "c a t", seats=3) as table:
            guests = await table.begin("Ann", "Ben", "Cy")
            before = len(table.party.table.state.box)
            for guest in guests:
                await guest.post("cat")
            answers = [(await guest.answer())["speech"] for guest in guests]
            # The first call gives the others a tile, so they are no longer locked.
            assert sum(". Locked." in answer for answer in answers) == 1
            assert all("cat across" in answer for answer in answers)
            state = table.party.table.state
            assert [(len(hand.tiles), len(hand.board)) for hand in state.hands] == [(4, 3)] * 3
            assert len(state.box) == before - 3
            for guest in guests:
                await guest.hears("You draw")
                assert guest.heard.count("You draw") == 1

    asyncio.run(scene())


def test_the_referee_watches_pauses_extends_rules_and_removes():
    async def scene():
        async with hosted("lock", "--rack", "z i b a t s") as table:
            ann, ben = await table.begin("Ann", "Ben")
            await ann.types("bat")
            await ann.types("trash s")
            assert "Ann calls Trash." in table.heard
            assert "bat" not in table.heard and "tiles" not in table.heard
            assert "bat" in await table.referee("watch ann")
            await ann.types("undo")
            await until(lambda: "bat lifted" in table.heard)
            await table.referee("set mode braille")
            assert (await table.link.send("watch Ben")).pages
            await table.referee("set mode speech")
            assert "only watching" in await table.referee("bit")
            await table.referee("pause")
            assert "paused" in await ben.types("bit")
            await table.referee("go")
            await table.referee("extra Ben 2")
            await ben.hears("You get 2 minutes more.")
            await table.referee("allow zib")
            assert "zib across" in await ben.types("zib")
            assert "Fox plays for Ben." in await table.referee("remove ben")
            await ben.hears("removed you")
            back = await table.join("Ben", token=ben.welcome["token"])
            assert back.welcome["reason"] == "full"

    asyncio.run(scene())


def test_a_guest_is_no_referee_and_reaches_no_file(data_folder):
    async def scene():
        async with hosted("lock", "--rack", "z i b a t s") as table:
            ann, ben = await table.begin("Ann", "Ben")
            files = {path: path.read_bytes() for path in data_folder.rglob("*") if path.is_file()}
            ben.frames.clear()
            for line in (
                *("pause", "extra 5", "allow zib", "watch ben", "remove ben", "chat on", "start"),
                *("board ben", "address", "records", "rematch", "set mode both", "set voice ../x"),
            ):
                assert "red fox" not in await ann.types(line)
            await ben.types("time")
            assert len(ben.frames) == 1
            assert files == {p: p.read_bytes() for p in data_folder.rglob("*") if p.is_file()}

    asyncio.run(scene())


def test_what_a_player_receives_does_not_depend_on_a_rivals_secrets():
    async def frames_when_ben_plays(word):
        async with hosted() as table:
            ann, ben = await table.begin("Ann", "Ben")
            assert "across" in await ben.types(word)
            for line in ("board ben", "score", "players", "news", "words", "read string", "rain"):
                await ann.types(line)
            return ann.frames

    assert asyncio.run(frames_when_ben_plays("string")) == asyncio.run(
        frames_when_ben_plays("planet")
    )


def test_a_referee_who_plays_is_seen_to_watch():
    async def scene():
        async with hosted(host_name="Lee") as table:
            await table.referee("go")
            (ann,) = await table.begin("Ann")
            await table.referee("watch ann")
            await ann.hears("Lee, the referee, is watching Ann.")
            await table.referee("watch")
            assert "string across" in await table.referee("string")
        async with hosted(*LOGIC, host_name="Lee") as table:
            await table.referee("go")
            await table.begin("Ann")
            assert "cannot watch" in await table.referee("watch ann")

    asyncio.run(scene())


def test_a_computer_player_takes_the_turn_of_someone_removed():
    async def scene():
        async with hosted(*LOGIC) as table:
            guests = await table.begin("Ann", "Ben")
            awaited = 0 if table.party.table.awaits(0) else 1
            await table.referee(f"remove {awaited + 1}")
            await guests[1 - awaited].hears("Fox: ")

    asyncio.run(scene())


def test_the_hidden_grid_is_not_sent_again_to_a_player_who_comes_back():
    async def scene():
        async with hosted(*LOGIC) as table:
            first, second = await reach_starters(table)
            letter = next(iter(table.party.table.state.grid.values()))
            await first.types("board")
            await first.types(f"give {letter} 1 1")
            first.cut()
            await until(lambda: not all(guest.is_present for guest in table.party.guests))
            await second.types(f"give {letter} 1 1")
            back = await table.join("", token=first.welcome["token"], heard=0)
            (greeting,) = back.frames
            assert greeting["output"]["clears"]
            rows = greeting["output"]["picture"]["panel"]["grid"]["rows"]
            assert "".join(map("".join, rows)) == letter
            assert "Row 2" not in json.dumps(greeting)

    asyncio.run(scene())


def test_the_grid_is_hidden_from_a_referee_who_watches_nobody():
    async def scene():
        async with hosted(*LOGIC) as table:
            guests = await reach_starters(table)
            letter = next(iter(table.party.table.state.grid.values()))
            assert "no seat" in await table.referee("board")
            await table.referee("watch ann")
            grid = (await table.referee("board")).splitlines()[1]
            await table.referee("watch")
            for guest in guests:
                await guest.types(f"give {letter} 1 1")
            await until(lambda: any(output.clears for output in table.news))
            for line in ("again", "news", "board"):
                assert grid not in await table.referee(line)

    asyncio.run(scene())


def test_the_box_keeps_to_the_signs_that_everyone_knows():
    async def scene():
        async with hosted("lock", "--untimed", seats=3) as table:
            table.party.change_terms(fits_box=True)
            known = (["ch", "sh", "th"], None, ["th", "sh", "ing"])
            guests = [await table.join(f"A{n}", settings={"known": k}) for n, k in enumerate(known)]
            for guest in guests:
                await guest.types("go")
            state = table.party.table.state
            tiles = [*state.box, *(tile for hand in state.hands for tile in hand.tiles)]
            assert len(tiles) == 200 and {t for t in tiles if len(t) > 1} == {"sh", "th"}

    asyncio.run(scene())


def test_a_turn_replaces_a_braille_line_only_if_it_says_to_wait():
    async def scene():
        async with hosted(*LOGIC) as table:
            names = ("Ann", "Ben")
            guests = [await table.join(name, settings={"mode": "braille"}) for name in names]
            for guest in guests:
                await guest.types("go")
            first, second = guests if table.party.table.awaits(0) else guests[::-1]
            await first.types("q")
            await second.types("t")
            await first.hears("T, row 1 column 2. Your letter.")
            assert first.frames[-1]["output"]["kind"] == "urgent"
            await first.types("z")
            await first.types("board")
            await second.types("k")
            await first.hears("K, row 1 column 4.")
            assert first.frames[-1]["output"]["kind"] == "news"
            await first.types("board")
            assert first.frames[-1]["output"]["unread"]

    asyncio.run(scene())


def test_removal_leaves_a_result_as_it_was_and_never_an_empty_table():
    async def scene():
        async with hosted() as table:
            ann, ben = await table.begin("Ann", "Ben")
            await finish(ann, ben)
            await ann.types("rematch")
            assert "Ann and Ben tie" in await table.referee("score")
            finished = table.party.table
            await table.referee("remove ben")
            await ann.hears("Rematch.")
            assert (finished.names, table.party.table.names) == (["Ann", "Ben"], ["Ann", "Fox"])
            await ann.types("go")
            assert "Nobody else is playing" in await table.referee("remove ann")

    asyncio.run(scene())


def test_a_referee_with_no_seat_hears_nothing_of_the_first_seat_s_rack():
    async def scene():
        async with hosted() as table:
            await table.begin("Ann", "Ben")
            for line in ("rack", "hat", "done", "explore"):
                assert (
                    await table.referee(line) == "You have no seat. Type watch and a name, or help."
                )
            await table.referee("pause")
            assert await table.referee("go") == "Play on."

    asyncio.run(scene())


def test_chat_is_off_until_the_host_turns_it_on(monkeypatch):
    monkeypatch.setattr(company, "CHAT_SECONDS", 3600)

    async def scene():
        async with hosted() as table:
            ann, ben = await table.join("Ann"), await table.join("Ben")
            assert "Chat is off" in await ann.types("say early")
            await table.referee("chat on")
            assert "too long" in await ann.types("say " + "x" * 201)
            await ann.types("say Hi {name} \x1b[2J\u202e<b>")
            await ben.hears("Ann says: Hi {name} [2J <b>")
            assert "early" not in ben.heard
            assert "Ann says: Hi" in table.heard
            flood = [await ben.types("say hello") for _ in range(6)]
            assert flood[:5] == ["Sent."] * 5 and "Wait" in flood[5]

    asyncio.run(scene())


def test_a_rematch_begins_when_everyone_present_agrees():
    async def scene():
        async with hosted(seats=3) as table:
            ann, ben, cy = await table.begin("Ann", "Ben", "Cy")
            await ann.types("string")
            await finish(ann, ben, cy)
            assert "Game over. Ann wins with 6 points." in table.heard
            assert await ann.types("rematch") == "Waiting for Ben, Cy."
            await ben.hears("Ann wants a rematch")
            await cy.types("quit")
            await until(lambda: table.is_away("Cy"))
            assert (await ben.types("rematch")).startswith("Rematch.")
            await ann.hears("Rematch. Lock Letters.")
            assert table.party.table.names == ["Ann", "Ben", "Fox"]
            await ann.types("go")
            assert "Begin. 20 tiles." in await ben.types("go")
            assert "string across" in await ann.types("string")

    asyncio.run(scene())


def test_the_clock_waits_while_nobody_is_at_the_table():
    async def scene():
        async with hosted("lock") as table:
            ann, ben = await table.begin("Ann", "Ben")
            clock = table.party.table.clock
            ann.cut()
            await until(lambda: table.is_away("Ann"))
            assert clock.running
            ben.cut()
            await until(lambda: table.is_away("Ben"))
            assert not clock.running
            await table.join("Ann")
            assert clock.running

    asyncio.run(scene())


def test_after_the_game_the_table_waits_a_while_for_a_dropped_player(monkeypatch):
    async def scene():
        async with hosted() as table:
            finished = table.link.task
            ann, ben = await table.begin("Ann", "Ben")
            await finish(ann, ben)
            await ann.types("quit")
            ben.cut()
            await until(lambda: table.is_away("Ann") and table.is_away("Ben"))
            ben = await table.join("Ben")
            assert not finished.done()
            monkeypatch.setattr(party_module, "GRACE_SECONDS", 0.01)
            ben.cut()
            await until(finished.done)

    asyncio.run(scene())


def test_leave_frees_a_seat_in_the_lobby_and_a_cut_does_not():
    async def scene():
        async with hosted() as table:
            ann, ben = await table.join("Ann"), await table.join("Ben")
            ben.cut()
            await until(lambda: table.is_away("Ben"))
            await ann.connection.close()
            await until(lambda: "Ann left." in table.heard)
            await table.join("Cy")
            assert table.party.table.names == ["Cy", "Ben"]

    asyncio.run(scene())


def test_those_who_have_left_hold_up_no_result():
    async def scene():
        async with hosted(seats=3) as table:
            ann, ben, cy = await table.begin("Ann", "Ben", "Cy")
            await ben.types("string")
            assert await ben.types("quit") == "Saved. Join again to carry on."
            await finish(ann)
            assert table.party.table.scores is None
            assert "Thanks for playing." in await cy.types("quit")
            await ann.hears("Ben wins with 6 points.")

    asyncio.run(scene())


def test_a_logic_grid_that_was_left_is_handed_in():
    async def scene():
        async with hosted(*LOGIC) as table:
            guests = await reach_starters(table)
            letter = next(iter(table.party.table.state.grid.values()))
            for guest in guests:
                await guest.types(f"give {letter} 1 1")
            await guests[0].connection.close()
            await guests[1].types("done"), await guests[1].types("yes")
            await guests[1].hears("rematch")
            assert table.party.table.scores is not None

    asyncio.run(scene())
