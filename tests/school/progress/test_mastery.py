import pytest

from dotwords.records import replace
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import Attempt
from dotwords.school.progress.judging import judge_all
from dotwords.school.students.goals import Goal
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings


def judge(attempts):
    return mastery.find_mastery(judge_all(attempts, "2026-04-01"))


def days(sign, *scores, sense="touch", prompted=False):
    """A day's test for each pair of right and wrong answers."""
    trial = Trial("", sign, "read", True, prompted, in_test=True)
    return [
        Attempt(replace(trial, day=f"2026-03-{day:02}", right=n < right), sense, "drill")
        for day, (right, wrong) in enumerate(scores, 1)
        for n in range(right + wrong)
    ]


@pytest.mark.parametrize(
    ("attempts", "level"),
    [
        (days("ch", (2, 1), (2, 0)), "mastered"),
        (days("ch", (2, 0), (2, 0)), "emerging"),
        (days("ch", (20, 0)), "emerging"),
        (days("ch", (20, 0), (20, 2)), "emerging"),
        (days("ch", (4, 1), (3, 1)), "emerging"),
        (days("ch", (0, 9), *[(1, 0)] * 5), "mastered"),
        (days("ch", (99, 0), *[(1, 1)] * 5), "emerging"),
        (days("ch", (5, 0), (5, 0), prompted=True), "emerging"),
        (days("ch", (5, 0), (5, 0), sense="ear"), "untried"),
        (days("sh", (5, 0), (5, 0)), "untried"),
    ],
)
def test_the_stated_rule(attempts, level):
    found = judge(attempts)
    assert (found.level("ch", "read"), found.level("ch", "write")) == (level, "untried")


def suggested(attempts=(), goals=(), **settings):
    return " ".join(mastery.teach_next(judge(attempts), Settings(**settings), goals))


def test_weak_signs_come_before_those_taught_those_of_goals_and_new_ones():
    goal = Goal(80, 4, 5, "read", ("ing",))
    assert suggested(days("st", (1, 4)), [goal], known=("st",), teaching=("ch",)) == "st ch ing and"


def test_one_of_a_mirror_pair_waits_until_the_other_is_mastered():
    beginner = {"known": (), "letters": tuple("abc"), "teaching": tuple("eirw")}
    assert suggested(**beginner) == "e r d g"
    assert suggested(days("e", (5, 0), (5, 0)), **beginner) == "i r d g"


def test_wordsigns_with_the_cells_of_a_mirror_pair_are_kept_apart():
    assert suggested(teaching=("do", "from", "go")) == "do go"


def test_no_new_contraction_comes_before_the_last_letter():
    assert suggested(known=(), letters=tuple("abcdefghijklmnopqrstuvwxy")) == "z"


def test_a_student_who_knows_everything_has_nothing_to_be_taught():
    assert suggested(days("ch", (1, 0))) == ""
