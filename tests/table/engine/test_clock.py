import pytest

from dotwords.table.engine.table import Table

from support.games.lock import Person, Time, company, make_table, solo


def after(seconds, now, person):
    now.seconds += seconds
    person.table.tick()
    return person.news()


def test_the_clock_starts_at_begin_warns_and_ends_the_game():
    now = Time()
    ana = Person(make_table(seconds=600, now=now))
    assert after(999, now, ana) is None
    assert ana("go", "string", "time") == "10 minutes left."
    assert [after(wait, now, ana) for wait in (299, 1, 240, 30, 20, 10)] == [
        None,
        "5 minutes left.",
        "1 minute left.",
        "30 seconds left.",
        "10 seconds left.",
        "Time is up. 6 points.",
    ]
    assert ana("rain") == "Game over. 6 points."


def test_a_move_sent_after_time_is_up_does_not_count():
    now = Time()
    ana = solo(seconds=60, now=now)
    now.seconds += 61
    assert "Time is up. 0 points." in ana("string")


def test_the_lifting_question_is_not_timed_and_ends_any_other_choice():
    now = Time()
    ana = solo("t o p s q e", seconds=60, now=now)
    ana("top", "put q at 2 1", "places so")
    assert after(60, now, ana).startswith("Time is up. You may lift one unfinished word. 1, T Q.")
    assert after(9999, now, ana) is None
    assert ana("1") == "Game over. 3 points."


def test_a_pause_stops_the_clock_and_the_play():
    now = Time()
    ana, ben = company(2, seconds=60, now=now)
    assert ben("pause") == "Only the referee can do that."
    assert ana("pause") == ben.news() == "Paused."
    now.seconds += 500
    assert ben("string") == "The game is paused."
    assert ana("go", "time") == "1 minute left."


def test_extra_time_is_for_one_seat():
    now = Time()
    ana, ben = company(2, seconds=60, now=now)
    assert ana("extra ben 2") == "Ben gets 2 minutes more."
    assert after(60, now, ana) == "Time is up. 0 points. Waiting for Ben."
    assert ben("string", "time") == "2 minutes left."


def test_the_clock_does_not_run_while_a_game_is_saved(tmp_path):
    now = Time()
    ana = solo(seconds=600, now=now, folder=tmp_path)
    now.seconds += 100
    ana.table.close()
    now.seconds += 10**6
    resumed = Table.resume(ana.table.log.path, now=now)
    assert resumed.seconds_left(0) == pytest.approx(500)
    resumed.close()
