"""Through a term of homework, only the child who learns meets a goal or masters a new sign."""

import pytest
from school.term.children import (
    NEW,
    Copier,
    Forgetter,
    Guesser,
    Learner,
    Parrot,
    Reverser,
    Skipper,
    Way,
)
from school.term.terms import Term

# Each way, and the new signs that it lets her show in reading and in writing.
WAYS = {
    Way("braille", "touch", "cells"): (NEW, ("ch", "sh")),  # A letter is there to copy.
    Way("both", "touch", "keys"): (NEW, NEW),
    Way("screen", "sight", "dots"): (NEW, NEW),
    Way("screen", "sight", "tiles"): (NEW, ()),
    Way("speech", "ear", "dots"): ((), NEW),
    Way("both", "ear", "keys"): ((), NEW),
}
on_each_way = pytest.mark.parametrize("way", WAYS, ids="-".join)


def list_mastered(report, among):
    return [
        tuple(it for it in among if report.mastery.level(it, skill) == "mastered")
        for skill in ("read", "write")
    ]


def list_goals_in_reach(way):
    reads, writes = (it == NEW for it in WAYS[way])
    return [reads, writes, reads and writes]


@on_each_way
def test_a_child_who_learns_shows_all_that_her_way_can_by_homework_alone(
    way, tmp_path, monkeypatch
):
    report = Term(tmp_path, monkeypatch, Learner(way)).live().report()
    assert [it.is_met for it in report.standings] == list_goals_in_reach(way)
    assert list_mastered(report, NEW) == list(WAYS[way])
    assert not report.observed
    assert not report.faults
    senses = {it.attempt.sense for it in report.judged if it.skill == "read"}
    assert senses == {way.reads} - {"ear"}


@on_each_way
@pytest.mark.parametrize("kind", [Guesser, Parrot, Copier, Skipper, Reverser])
def test_a_child_who_lacks_the_skill_passes_on_no_day(kind, way, tmp_path, monkeypatch):
    term = Term(tmp_path, monkeypatch, kind(way)).live()
    whole = term.report()
    assert whole.trials > 50
    assert {it.verdict for it in whole.standings} <= {"not met", "no data"}
    for day in whole.days:
        assert list_mastered(term.report(day), kind.lacks) == [(), ()], day


@on_each_way
def test_what_a_child_has_forgotten_is_no_longer_met_or_mastered(way, tmp_path, monkeypatch):
    report = Term(tmp_path, monkeypatch, Forgetter(way)).live().report()
    assert [it.verdict == "was met" for it in report.standings] == list_goals_in_reach(way)
    assert not report.goals_met
    assert list_mastered(report, NEW) == [(), ()]


def test_a_word_written_while_it_is_on_show_was_copied(tmp_path, monkeypatch):
    child = Copier(Way("braille", "touch", "cells"))
    report = Term(tmp_path, monkeypatch, child).live(["One"]).report()
    right = [it for it in report.judged if it.attempt.trial.cue and it.attempt.trial.right]
    assert {it.attempt.trial.word for it in right} == {"chip", "shed", "cat"}
    assert {it.why_not for it in right} == {"copied"}
