import pytest

from dotwords.records import encode
from dotwords.school import evidence
from dotwords.school.evidence import Attempt, Evidence
from dotwords.school.goals import Goal
from dotwords.school.progress import progress
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home

TRIAL = Trial("2026-03-01", "ch", "write", True)


def sitting(day, right, wrong, sign="ch", sense="touch", prompted=False):
    trials = (
        Trial(f"2026-03-{day:02}", sign, "read", n < right, prompted) for n in range(right + wrong)
    )
    return [Attempt(trial, sense, "drill") for trial in trials]


def standing(goal, *sittings):
    attempts = [attempt for each in sittings for attempt in each]
    return progress("Mia", [goal], Evidence(attempts, [])).standings[0]


def test_a_goal_looks_at_the_latest_sittings_only():
    good, poor = (8, 2), (7, 3)
    days = [sitting(day, *s) for day, s in enumerate([good, good, poor, good, good, poor], 1)]
    assert standing(Goal(80, 4, 5), *days[:5]).verdict == "Met: reached in 4 of the last 5 sittings"
    assert not standing(Goal(80, 4, 5), *days).is_met


def test_just_under_the_goal_is_not_rounded_up_to_it():
    assert not standing(Goal(80, 1, 1), sitting(1, 199, 51)).is_met


def test_a_prompted_answer_is_a_trial_but_no_success():
    (tally,) = standing(Goal(80, 1, 1), sitting(1, 6, 0), sitting(1, 2, 0, prompted=True)).recent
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
    assert standing(goal, trials).recent == ()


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
