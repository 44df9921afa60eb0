import pytest

from dotwords.records import encode, replace
from dotwords.school.progress import evidence
from dotwords.school.progress.evidence import Attempt, Evidence
from dotwords.school.progress.report import Subject, make_report
from dotwords.school.reports.sentences import tell_progress
from dotwords.school.students.goals import Goal
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home

TRIAL = Trial("2026-03-01", "ch", "write", True)
READ = Goal(80, 1, 1, "read")
WRITTEN = {"cue": "heard", "form": "cells", "typed": "⠡⠁⠞"}


def sitting(day, right, wrong, sign="ch", sense="touch", prompted=False):
    trials = (
        Trial(f"2026-03-{day:02}", sign, "read", n < right, prompted, in_test=True)
        for n in range(right + wrong)
    )
    return [Attempt(trial, sense, "drill") for trial in trials]


def standing(goal, *sittings):
    attempts = [attempt for each in sittings for attempt in each]
    return make_report(Subject("Mia", [(goal, ())]), Evidence(attempts, [])).standings[0]


def tallies(goal, *sittings):
    return [it for track in standing(goal, *sittings).tracks for it in track.sittings]


def test_a_goal_looks_at_the_latest_sittings_only():
    good, poor = (8, 2), (7, 3)
    days = [sitting(day, *s) for day, s in enumerate([good, good, poor, good, good, poor], 1)]
    met, lapsed = (standing(Goal(80, 4, 5, "read"), *days[:n]) for n in (5, 6))
    assert (met.verdict, met.met_on) == ("met", "2026-03-05")
    assert "reached in 4 of the last 5 sittings" in " ".join(tell_progress(met))
    assert (lapsed.verdict, lapsed.lapsed_on, lapsed.is_met) == ("was met", "2026-03-06", False)


def test_just_under_the_goal_is_not_rounded_up_to_it():
    assert not standing(READ, sitting(1, 199, 51)).is_met
    assert standing(READ, sitting(1, 200, 50)).is_met


def test_each_of_two_skills_must_reach_the_goal():
    read = words(1, 15)
    right, wrong = (words(1, 1, it, skill="write", **WRITTEN) for it in ((), ("t",)))
    assert not standing(Goal(80, 1, 1), read).is_met
    assert not standing(Goal(80, 1, 1), read, right * 3, wrong * 2).is_met
    assert standing(Goal(80, 1, 1), read, right * 4, wrong).is_met


def test_a_prompted_answer_is_a_trial_but_no_success():
    (tally,) = tallies(READ, sitting(1, 6, 0), sitting(1, 2, 0, prompted=True))
    assert (tally.percent, tally.prompted, tally.wrong) == (75, 2, 0)


@pytest.mark.parametrize(
    ("goal", "trials"),
    [
        (Goal(80, 1, 1, "read"), sitting(1, 5, 0, sense="ear")),
        (Goal(80, 1, 1, "write"), sitting(1, 5, 0)),
        (Goal(80, 1, 1, signs=("sh",)), sitting(1, 5, 0)),
    ],
)
def test_what_does_not_bear_on_a_goal_does_not_meet_it(goal, trials):
    assert standing(goal, trials).verdict == "no data"


def collected(folder, *entries, seats=1, ending=b"\n"):
    home = Home(folder)
    home.games.mkdir(parents=True)
    lines = [Header(1, "lock", "2026-03-01T09:00:00", seats, {}), *entries]
    (home.games / "00001-lock.jsonl").write_bytes(b"\n".join(map(encode, lines)) + ending)
    return evidence.collect(home)


def test_a_score_is_no_evidence(data_folder):
    assert collected(data_folder, Entry(1, {"do": "end", "scores": [40]})) == Evidence([], [])


@pytest.mark.parametrize(("level", "counted"), [("easy", 1), (None, 0)])
def test_trials_count_beside_a_computer_but_not_at_a_shared_table(data_folder, level, counted):
    mia = Entry(0, {"do": "sit", "seat": 0, "name": "Mia"})
    other = Entry(0, {"do": "sit", "seat": 1, "name": "Sam", "level": level})
    found = collected(data_folder, mia, other, Entry(1, {"do": "mark"}, trials=(TRIAL,)), seats=2)
    assert len(found.attempts) == counted


def test_a_torn_last_line_is_passed_over(data_folder):
    entry = Entry(1, {"do": "mark"}, trials=(TRIAL,))
    found = collected(data_folder, entry, ending=b"\n" + encode(entry)[:-9])
    assert (len(found.attempts), found.faults) == (1, [])


def test_a_damaged_log_is_left_out_and_named(data_folder):
    bad = Trial("=1+1", "ch", "write", True)
    found = collected(data_folder, Entry(1, {"do": "mark"}, trials=(TRIAL, bad)))
    assert found.attempts == []
    assert found.faults[0].startswith("00001-lock.jsonl, line 2, is damaged")


def words(day, number, missed=(), seconds=2.0, **fields):
    trial = Trial(
        f"2026-03-{day:02}",
        "",
        "read",
        not missed,
        seconds=seconds,
        word="chat",
        signs=("ch", "a", "t"),
        missed=missed,
        in_test=True,
    )
    return [Attempt(replace(trial, **fields), "touch", "drill")] * number


@pytest.mark.parametrize(("named", "right"), [((), 2), (("ch", "a"), 2), (("ch", "t"), 2)])
def test_a_word_bears_once_on_a_goal_and_is_right_only_if_all_of_it_is(named, right):
    (tally,) = tallies(Goal(80, 1, 1, signs=named), words(1, 2), words(1, 3, ("t",)))
    assert (tally.trials, tally.independent) == (5, right)


def test_a_right_word_credits_each_of_its_signs_and_a_wrong_one_none():
    found = make_report(Subject("Mia"), Evidence(words(1, 2) + words(1, 3, ("t",)), []))
    by_sign = found.work["reading words by touch"].by_sign
    scores = {sign: (it.independent, it.trials) for sign, it in by_sign.items()}
    assert scores == {"t": (2, 5), "a": (2, 2), "ch": (2, 2)}


def test_a_word_spelled_in_full_bears_on_no_contraction():
    spelled = words(1, 5, skill="write", signs=(), in_full=True, **WRITTEN)
    assert standing(Goal(80, 1, 1, signs=("ch",)), spelled).verdict == "no data"
    assert standing(Goal(80, 1, 1, "spell"), spelled).is_met


@pytest.mark.parametrize(("percent", "speed", "is_met"), [(80, 24, 1), (80, 25, 0), (90, 24, 0)])
def test_speed_is_the_words_right_in_the_time_of_every_timed_word(percent, speed, is_met):
    trials = words(1, 4), words(1, 1, ("t",)), words(1, 1, seconds=None), sitting(1, 50, 0)
    found = standing(Goal(percent, 1, 1, "read", per_minute=speed), *trials)
    assert (found.tracks[0].sittings[0].per_minute, found.is_met) == (24, is_met)


def test_a_sitting_with_too_few_timed_words_counts_toward_no_speed():
    found = standing(Goal(80, 1, 1, "read", per_minute=5), words(1, 4), words(1, 9, seconds=None))
    (track,) = found.tracks
    assert (track.sittings, track.waiting.trials, found.is_met) == ((), 13, False)


def test_a_poor_sitting_breaks_a_run():
    goal = Goal(80, 3, 3, "read", consecutive=True)
    days = [sitting(day, right, 5 - right) for day, right in enumerate([5, 5, 1, 5, 5, 5], 1)]
    assert [standing(goal, *days[:n]).is_met for n in (5, 6)] == [False, True]


@pytest.mark.parametrize(
    ("by", "verdict"), [("2026-03-01", "met late"), ("2026-03-02", "met"), ("2999-01-01", "met")]
)
def test_a_goal_is_judged_on_its_date_as_well(by, verdict):
    found = standing(Goal(80, 1, 1, "read", by=by), sitting(1, 0, 5), sitting(2, 5, 0))
    assert (found.is_met, found.verdict) == (True, verdict)


@pytest.mark.parametrize(
    "fields", [{"signs": ("zz",)}, {"missed": ("sh",)}, {"word": ""}, {"sign": "ch"}]
)
def test_a_word_trial_that_cannot_be_so_is_damage(data_folder, fields):
    trials = [each.trial for each in words(1, 1) + words(1, 1, **fields)]
    found = collected(data_folder, *(Entry(1, {"do": "answer"}, trials=(it,)) for it in trials))
    assert (len(found.attempts), len(found.faults)) == (1, 1)
