"""The edges of marking and judging, which no scripted child comes close enough to show."""

import pytest

from dotwords.announce.request import parse
from dotwords.school.practice import marking, word_marking
from dotwords.school.practice.attempts import find_attempt
from dotwords.school.progress.evidence import DRILL, Attempt, Evidence
from dotwords.school.progress.report import Subject, make_report
from dotwords.school.reports.sentences import write_note
from dotwords.school.students.goals import parse_goal
from dotwords.school.students.scores import Score
from dotwords.store.gamelog import Trial

CHIP = ("ch", "i", "p")


def answer(day, is_right, skill="read", sign="ch", sense="touch", **more):
    more = {"typed": "16", "form": "cells", "in_test": True, "time": "16:00:00"} | more
    trial = Trial(day if "-" in str(day) else f"2025-09-{day:02}", sign, skill, is_right, **more)
    return Attempt(trial, sense if skill == "read" else "", DRILL)


def sitting(day, right, of=5, **more):
    return [answer(day, n < right, **more) for n in range(of)]


def report(attempts, goal="reading ch, 80 percent in 2 of 2 sittings"):
    attempts = sorted(attempts, key=lambda it: it.trial.day)
    return make_report(Subject("Ana", [(parse_goal(goal), ())]), Evidence(attempts, []))


def verdict(*given):
    return report(*given).standings[0].verdict


@pytest.mark.parametrize(
    ("typed", "is_sign_right", "is_word_right"),
    [
        ("16 15 15 13", True, True),
        ("16 15 15 1", True, False),
        ("16 15 24 1", False, False),
        ("146 15 15 13", False, False),
        ("15 16 15 13", False, False),
    ],
)
def test_a_sign_is_right_in_its_place_with_at_most_one_slip(typed, is_sign_right, is_word_right):
    grade = marking.mark_writing("ch", ("ch", "e", "e", "k"), parse(typed))
    assert (grade.right, grade.flawless) == (is_sign_right, is_word_right)


def test_a_slip_is_not_forgiven_in_the_only_other_cell():
    assert not marking.mark_writing("sh", ("sh", "e"), parse("146 24")).right


def test_a_word_that_is_read_with_one_slip_is_wrong_and_names_it():
    spelt = word_marking.mark_reading(word_marking.word_in("chip", CHIP), parse("chep"))
    assert (spelt.right, spelt.missed) == (False, ("i",))


def test_a_word_spelled_in_print_tiles_is_not_braille():
    word = word_marking.word_in("chip", CHIP)
    marks = [word_marking.mark_spelling(word, parse(it), in_full=False) for it in ("ch i p", "⠡⠊⠏")]
    assert [(it.right, it.is_by_name) for it in marks] == [(True, True), (True, False)]


@pytest.mark.parametrize(
    ("missed", "against"), [(("i",), ("i",)), (("ch", "i"), CHIP), (CHIP, CHIP), ((), CHIP)]
)
def test_a_wrong_word_counts_against_each_sign_in_doubt(missed, against):
    (judged,) = report([answer(1, False, sign="", word="chip", signs=CHIP, missed=missed)]).judged
    assert judged.marks == tuple((it, False) for it in against)


def test_short_days_join_and_a_goal_lapses_on_them():
    met = sitting(1, 5) + sitting(2, 5)
    assert verdict(met) == "met"
    (standing,) = report(met + sitting(3, 0, 4) + sitting(4, 0, 4)).standings
    assert (standing.verdict, standing.met_on) == ("was met", "2025-09-02")
    assert [it.trials for it in standing.tracks[0].sittings] == [5, 5, 8]


@pytest.mark.parametrize(("written", "expected"), [(3, "not met"), (4, "met")])
def test_each_of_two_skills_must_reach_the_goal(written, expected):
    attempts = sitting(1, 5) + sitting(1, written, skill="write")
    goal = "reading and writing ch, 80 percent in 1 of 1 sittings"
    assert verdict(attempts, goal) == expected


def test_a_percentage_is_never_rounded_up_to_the_goal():
    assert verdict(sitting(1, 39, 49) + sitting(2, 5)) == "not met"


def test_a_goal_met_after_its_date_says_so():
    goal = "reading ch, 80 percent in 2 of 2 sittings, by 2025-09-01"
    assert verdict(sitting(1, 5) + sitting(2, 5), goal) == "met late"


def test_trials_dated_after_today_neither_spoil_a_goal_nor_meet_it():
    assert verdict(sitting(1, 5) + sitting(2, 5) + sitting("2999-01-01", 0)) == "met"
    assert verdict(sitting(1, 5) + sitting("2999-01-01", 5)) == "not met"


def test_nearly_credits_the_sign_and_not_the_answer():
    made = report(
        [it for day in (1, 2) for it in sitting(day, 0, skill="write", nearly=True)],
        "writing ch, 80 percent in 2 of 2 sittings",
    )
    assert [(it.independent, it.nearly) for it in made.standings[0].tracks[0].sittings] == [
        (0, 5)
    ] * 2
    assert {it.marks for it in made.judged} == {(("ch", True),)}


def test_an_answer_after_a_hint_is_not_unaided():
    (judged,) = report([answer(1, True, prompted=True, in_test=False)]).judged
    assert (judged.skill, judged.is_right, judged.marks) == ("read", False, (("ch", False),))


def test_a_correction_makes_practice_of_the_rest_of_that_day_only():
    made = report([answer(1, False, in_test=False), answer(1, True), answer(2, True)])
    assert [it.why_not for it in made.judged] == ["", "told", ""]


def test_a_copied_word_counts_for_nothing():
    copied = answer(1, True, "write", "", word="chip", signs=CHIP, cue="memory", copied=True)
    assert [(it.why_not, it.marks) for it in report([copied]).judged] == [("copied", ())]


@pytest.mark.parametrize(("sense", "expected"), [("touch", "met"), ("sight", "no data")])
def test_a_goal_by_touch_takes_touch_alone(sense, expected):
    goal = "reading ch by touch, 80 percent in 1 of 1 sittings"
    assert verdict(sitting(1, 5, sense=sense), goal) == expected


@pytest.mark.parametrize(
    ("days", "level"),
    [
        ([(3, 3), (2, 2)], "mastered"),
        ([(9, 9)], "emerging"),
        ([(2, 2), (2, 2)], "emerging"),
        ([(2, 5), (5, 5)], "emerging"),
        ([(20, 20), (3, 5)], "emerging"),
    ],
)
def test_mastery_takes_enough_trials_on_two_days_and_a_good_finish(days, level):
    attempts = [it for day, score in enumerate(days, 1) for it in sitting(day, *score)]
    assert report(attempts).mastery.level("ch", "read") == level


@pytest.mark.parametrize("skill", ["read", "write"])
def test_one_answer_given_to_every_question_masters_nothing(skill):
    attempts = [
        it
        for day in (1, 2)
        for it in sitting(day, 3, 3, skill=skill)
        + sitting(day, 0, 3, skill=skill, sign="sh", confused_with="ch")
    ]
    assert report(attempts).mastery.level("ch", skill) == "emerging"


def test_naming_dot_numbers_by_ear_is_not_reading():
    made = report(sitting(1, 5, sense="ear") + sitting(2, 5, sense="ear"))
    assert made.uncounted == {"by ear": 10}
    assert (made.standings[0].verdict, made.mastery.level("ch", "read")) == ("no data", "untried")


def test_teaching_a_sign_makes_practice_of_the_rest_of_that_day_only():
    taught = Attempt(Trial("2025-09-01", "ch", "read", False), "", DRILL, telling="meet")
    made = report([taught, answer(1, True), answer(2, True)])
    assert [it.why_not for it in made.judged] == ["told", ""]


def test_misses_typed_in_print_count_against_a_child_who_writes_cells():
    in_print = [it for day in (1, 2) for it in sitting(day, 0, skill="write", form="tiles")]
    in_cells = sitting(1, 5, skill="write") + sitting(2, 5, skill="write")
    goal = "writing ch, 80 percent in 2 of 2 sittings"
    assert [verdict(it, goal) for it in (in_cells, in_cells + in_print, in_print)] == [
        "met",
        "not met",
        "no data",
    ]
    assert not report(in_cells + in_print).mastery.at("mastered", "write")


@pytest.mark.parametrize(("misses", "expected"), [(1, "met"), (2, "not met")])
def test_a_goal_is_not_met_while_she_lacks_one_of_its_signs(misses, expected):
    attempts = sitting(1, 18, 18) + sitting(1, 0, misses, sign="sh")
    assert verdict(attempts, "reading ch sh, 80 percent in 1 of 1 sittings") == expected


def test_only_like_scores_are_compared_and_a_count_cannot_show_two_skills():
    values = ("3 of 10", "40 wpm", "90%", "10 of 10", "tired today")
    scores = [Score("goal", f"2025-09-0{n}", it) for n, it in enumerate(values, 1)]
    goal = parse_goal("reading and writing ch, 80 percent in 1 of 1 sittings")
    made = make_report(Subject("Ana", [(goal, scores)]), Evidence([], []))
    assert not made.goals_met
    assert (
        "first score was 3 of 10 on 1 September 2025, and the latest was 10 of 10 on 4 September "
        "2025. The trend is rising. The teacher's score was 40 wpm on 2 September 2025. "
        'On 5 September 2025 the teacher noted: "tired today".'
    ) in " ".join(write_note(made))


def test_the_note_says_when_mastery_was_by_sight():
    made = report(sitting(1, 5, sense="sight") + sitting(2, 5, sense="sight"))
    assert "In reading by sight, Ana has mastered ch." in write_note(made)


def test_what_with_a_question_mark_is_no_attempt():
    assert find_attempt(parse("what?"), "chat", "ch") is None
    assert find_attempt(parse("what"), "chat", "ch")
