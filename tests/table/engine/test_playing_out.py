"""Once every person has finished, computer players get the rest of their time at once."""

import asyncio
from random import Random

import pytest

from dotwords.conversation.thinker import Thinker
from dotwords.errors import UserError
from dotwords.games.lock.rules import moves
from dotwords.store import gamelog
from dotwords.table.engine.room import Extend, Pause, Sit
from dotwords.table.engine.runner import Runner
from dotwords.table.engine.table import Table
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series

from support.consoles import choices_in, doing
from support.games.lock import Person, Time, make_table
from support.hosting import RACK, hosted, programs, until

MOMENT = "One moment, while the computer plays out its time."


@pytest.fixture
def searches(monkeypatch):
    """Each search that is sent to the thinker, which starts no process here."""
    sent = []

    async def run(_, function, *arguments):
        sent.append(arguments)
        await asyncio.sleep(0)
        return function(*arguments)

    monkeypatch.setattr(Thinker, "run", run)
    return sent


def against(computers, **options):
    """Ana has six points."""
    table = make_table(seats=1 + computers, **options)
    for seat in range(1, 1 + computers):
        table.play(Sit(seat, ("Fox", "Owl", "Bear")[seat - 1], "easy"))
    ana = Person(table)
    ana("go", "string")
    return ana


def finish(ana, is_piped=False):
    """All that she is told, from `done` to the result."""

    async def play():
        async with doing(lambda person: play_alone(person, ana.table, Series())) as desk:
            desk.is_piped, before = is_piped, len(desk.outputs)
            answer = await desk.send("done")
            if choices_in(answer):
                before = len(desk.outputs)
                await desk.send("1")
            return [output.speech.splitlines()[0] for output in desk.outputs[before:]]

    return asyncio.run(play())


def play_on(table):
    async def play():
        async with Runner(table, Thinker()) as runner:
            await runner.settled()

    asyncio.run(play())


@pytest.mark.parametrize(("seconds", "end"), [(120, 120), (None, 300)])
def test_the_answer_to_done_is_the_result_after_all_their_time(searches, seconds, end):
    ana = against(3, seconds=seconds)
    notice, result = finish(ana)
    assert notice == MOMENT
    assert min(ana.table.scores[1:]) > 6
    assert f"with {max(ana.table.scores)} points." in result
    assert result.endswith("You have 6 points.")
    assert "call" not in result
    assert ana.table.clock.elapsed == end
    assert {view.seat for view, *_ in searches} == {1, 2, 3}


def test_a_script_hears_only_the_result(searches):
    (result,) = finish(against(1, seconds=120), is_piped=True)
    assert result.startswith("Game over. Fox wins")


def test_an_untimed_game_that_has_run_five_minutes_ends_at_once(searches):
    now = Time()
    ana = against(1, now=now)
    now.seconds += 301
    assert finish(ana)[-1] == "Game over. You win with 6 points. Fox, 0 points."


def test_extra_time_is_played_out_too(searches):
    ana = against(2, seconds=60)
    ana.table.play(Extend(2, 60))
    finish(ana)
    assert ana.table.clock.elapsed == 120


def test_a_stuck_computer_player_does_not_search_all_through_a_long_game(searches):
    ana = against(1, seconds=36_000, rack="s t r i n g", box={"q": 1})
    finish(ana)
    assert ana.table.clock.elapsed == 36_000
    assert len(searches) < 50


def test_nobody_is_hurried_while_another_person_plays():
    table = make_table(seats=3, seconds=60)
    table.play(Sit(2, "Fox", "easy"))
    ana, ben = Person(table), Person(table, 1)
    ana("go"), ben("go")
    table.play(moves.Stop(0))
    assert table.clock.running
    assert not table.is_playing_out


def test_a_pause_stops_the_playing_out(searches):
    table = against(1, seconds=120).table
    table.play(moves.Stop(0))
    table.play(Pause(True))
    play_on(table)
    assert not searches
    table.play(Pause(False))
    play_on(table)
    assert table.scores[1] > 6


def test_a_game_cut_off_at_any_line_of_the_playing_out_resumes_to_a_result(searches, tmp_path):
    ana = against(1, seconds=120, folder=tmp_path)
    finish(ana)
    lines = ana.table.log.path.read_bytes().splitlines(keepends=True)
    done = next(n for n, line in enumerate(lines) if b'"stop"' in line)
    assert len(lines) - done > 4
    for kept in range(done + 1, len(lines) + 1):
        path = tmp_path / f"cut-{kept}.jsonl"
        path.write_bytes(b"".join(lines[:kept]))
        table = Table.resume(path, Random(1), Time())
        play_on(table)
        last = gamelog.read(path)[1][-1]
        assert (last.t, tuple(last.move["scores"])) == (120, table.scores)
        assert table.scores[1] > table.scores[0] == 6


def test_a_log_in_which_the_computer_stopped_early_keeps_its_result(searches, tmp_path):
    table = against(1, seconds=120, folder=tmp_path).table
    table.play(moves.Stop(0))
    table.play(moves.Stop(1, time_up=True))
    table.close()
    resumed = Table.resume(table.log.path)
    play_on(resumed)
    assert resumed.scores == (6, 0)


def test_a_disk_that_fills_meanwhile_costs_the_computer_no_move(searches, tmp_path, monkeypatch):
    def refuse(*_):
        raise UserError("The game cannot be saved.")

    whole, cut = (against(1, seconds=120, folder=tmp_path).table for _ in range(2))
    whole.play(moves.Stop(0)), cut.play(moves.Stop(0))
    monkeypatch.setattr(cut.log, "append", refuse)
    play_on(whole), play_on(cut)
    assert cut.scores == whole.scores


def test_at_a_hosted_table_nobody_hears_the_calls_and_nobody_need_stay(searches):
    async def play():
        async with hosted("lock", "--minutes", "5", "--rack", RACK, seats=3) as table:
            ann, ben = await table.join("Ann", is_piped=True), await table.join("Ben")
            await table.referee("start medium")
            await ann.types("go"), await ben.types("go")
            await ann.types("done"), await ann.types("1")
            table.party.table.play(moves.Stop(1))
            await ben.post("score")
            await ben.hears(MOMENT)
            ben.cut()
            await ann.hears("Fox wins")
            await until(lambda: "Fox wins" in table.heard)
            assert any(view.in_box < searches[0][0].in_box for view, *_ in searches)
            assert "calls" not in ann.heard + table.heard

    asyncio.run(play())


def test_a_piped_script_that_ends_with_done_gets_the_true_result():
    with programs() as start:
        game = start("lock", "--bots", 1, "--minutes", 2, "--seed", 1, "--rack", "c a t s r e i")
        game.process.stdin.write("go\ncat\ndone\n")
        assert game.ends() == 0
        assert int(game.says(r"Fox wins with (\d+) points\. You have 3 points\.")[1]) > 3
