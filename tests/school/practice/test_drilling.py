import errno
import os
from pathlib import Path
from random import Random

import pytest

from dotwords.announce.announcement import Refused
from dotwords.announce.listener import Listener
from dotwords.announce.request import parse
from dotwords.braille import signs
from dotwords.school.practice import drills
from dotwords.school.practice.items import Senses
from dotwords.school.practice.practising import drill_signs
from dotwords.school.progress import evidence
from dotwords.school.progress.judging import judge_all
from dotwords.store import gamelog
from dotwords.store.home import Home
from dotwords.store.settings import Settings


class Sitting:
    """A drill, and all that it has told the student."""

    def __init__(self, folder, skill, named, questions=1, **settings):
        self.home, self.settings = Home(folder), Settings(**settings)
        named = named.split() if named else None
        self.drill = drill_signs(
            drills.DrillLog(self.home, {"skill": skill}),
            Senses(self.settings),
            skill,
            named,
            questions,
            Random(1),
        )
        self.outputs = []
        self._tell(self.drill.next_question(Senses(self.settings)))

    def __call__(self, *typed):
        for line in typed:
            try:
                self.drill.answer(parse(line), Senses(self.settings))
            except Refused as refusal:
                self._tell(refusal.announcement)
            else:
                self._tell(self.drill.next_question(Senses(self.settings)) or self.drill.close())
        return self

    def _tell(self, told):
        self.outputs.append(Listener(self.settings).answer(told))

    @property
    def heard(self):
        return "\n".join(output.speech for output in self.outputs)

    @property
    def attempts(self):
        return [each.attempt for each in self.judged]

    @property
    def judged(self):
        return judge_all(evidence.collect(self.home).attempts, "9999-12-31")

    @property
    def marks(self):
        return [(each.trial.right, each.trial.prompted) for each in self.attempts]


def test_an_answer_is_stored_exactly_as_typed(tmp_path):
    typed = ["  G,  o ", "⠛", "Skip"]
    sitting = Sitting(tmp_path, "write", "go", 3)(*typed)
    assert [each.trial.typed for each in sitting.attempts] == typed


@pytest.mark.parametrize("first", ["but", "99", "hint"])
def test_a_second_try_is_never_unaided(tmp_path, first):
    sitting = Sitting(tmp_path, "write", "but")(first, "12")
    assert sitting.marks == [(True, True)] and "0 of 1 right unaided" in sitting.heard


def test_an_empty_line_is_no_try(tmp_path):
    assert Sitting(tmp_path, "write", "but")("", "12").marks == [(True, False)]


def test_a_sign_asked_beside_its_own_correction_is_practice_for_the_rest_of_the_day(tmp_path):
    sitting = Sitting(tmp_path, "write", "but", 3)("b u t", "12", "12")
    assert [right for right, _ in sitting.marks] == [False, True, True]
    assert [each.why_not for each in sitting.judged][1:] == ["told", "told"]


def test_a_wordsign_is_asked_as_a_word(tmp_path):
    sitting = Sitting(tmp_path, "read", "knowledge", mode="both")("k")
    assert sitting.heard.startswith("Which word?")
    assert sitting.outputs[0].pages[0].cells == "⠘⠺⠀⠿⠀⠅"
    assert sitting.marks == [(False, False)]


def test_another_meaning_of_the_cells_is_neither_a_miss_nor_the_answer(tmp_path):
    sitting = Sitting(tmp_path, "read", "ch", mode="screen")("child")
    assert sitting.marks == []
    assert sitting("ch").marks == [(True, False)]


@pytest.mark.parametrize(("skill", "typed"), [("write", "⠁"), ("write", "⠃"), ("read", "⠁")])
def test_copying_a_letter_s_cell_bears_on_no_goal(tmp_path, skill, typed):
    sitting = Sitting(tmp_path, skill, "", mode="braille", known=(), letters=("a",))(typed)
    assert [(each.activity, each.skill) for each in sitting.judged] == [("copying", "")]
    assert "1 copied" in sitting.heard and "unaided" not in sitting.heard


def test_with_speech_a_letter_to_write_is_kept_off_the_display(tmp_path):
    first, other = (
        Sitting(tmp_path, "write", it, mode="both", known=(), letters=(it,)) for it in "az"
    )
    assert first.outputs[0].pages == other.outputs[0].pages
    assert other("⠵").marks == [(True, False)]
    assert other.judged[0].skill == "write"


def test_dots_that_were_heard_are_not_read_by_touch(tmp_path):
    sitting = Sitting(tmp_path, "read", "th")
    sitting.settings = Settings(mode="braille")
    assert sitting("th").judged[0].activity == "naming dot numbers"


@pytest.mark.parametrize(
    ("sign", "typed", "is_answer"),
    [
        ("more", "⠍", True),
        ("m", "more", True),
        ("again", "⠁⠛", True),
        ("against", "again", True),
        ("ch", "again", False),
        ("more", "again", False),
        ("more", "help", False),
    ],
)
def test_a_command_is_an_answer_only_where_it_could_be_one(tmp_path, sign, typed, is_answer):
    assert Sitting(tmp_path, "write", sign).drill.is_answer(parse(typed)) is is_answer


def test_only_the_named_signs_are_asked(tmp_path):
    sitting = Sitting(tmp_path, "read", "ch sh th ing", 30)(*["p"] * 30)
    assert {each.trial.sign for each in sitting.attempts} == {"ch", "sh", "th", "ing"}


def test_a_beginner_meets_only_her_own_letters():
    settings = Settings(known=(), letters=tuple("abcde"), teaching=("i",))
    known = settings.repertoire.met
    assert drills.usual_signs(settings) == list("abcdei")
    assert all(set(drills.word_with(sign, known, Random(0))) <= known for sign in known)


def test_a_letter_being_taught_is_asked_among_contractions():
    assert set(drills.usual_signs(Settings(teaching=("q",)))) == {"q", *signs.contractions()}


def test_a_drill_that_cannot_be_saved_says_so_once_and_goes_on(tmp_path):
    (tmp_path / "drills").write_text("A file is in the folder's way.")
    sitting = Sitting(tmp_path, "read", "th", 3)("th", "th", "th")
    assert "These answers will not be saved." in sitting.outputs[1].speech
    assert sitting.heard.count("saved") == 1 and "3 of 3 right unaided" in sitting.heard


def test_a_disk_that_fills_keeps_the_earlier_answers(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    sitting = Sitting(tmp_path, "read", "th", 3)("th")
    monkeypatch.setattr(os, "fsync", full)
    sitting("th", "th")
    assert sitting.heard.count("This answer and the rest will not be saved. The drill") == 1
    assert len(sitting.attempts) == 1 and "3 of 3 right unaided" in sitting.heard


def test_a_frozen_drill_log_opens():
    entries = gamelog.read(Path(__file__).parents[2] / "data/frozen/drill-write.jsonl")[1]
    kept = [(t.sign, t.right, t.typed, t.copied) for entry in entries for t in entry.trials]
    assert kept == [("go", False, "G o", False), ("a", True, "⠁", True)]


@pytest.mark.parametrize("line", ["dots 1 2 4 5", "1 2 4 5", "1,2,4,5", "one two four five"])
def test_dots_may_be_given_one_by_one_as_they_are_spoken(line, tmp_path):
    assert Sitting(tmp_path, "write", "go")(line).marks == [(True, False)]


def test_wrong_dots_given_one_by_one_are_one_wrong_cell(tmp_path):
    (attempt,) = Sitting(tmp_path, "write", "go")("1 2 5").attempts
    assert (attempt.trial.right, attempt.trial.confused_with) == (False, "h")


@pytest.mark.parametrize("line", ["help me", "what", "say again", "hnit"])
def test_a_plea_or_a_slip_is_no_trial(line, tmp_path):
    assert not Sitting(tmp_path, "read", "ch")(line).attempts


def test_each_named_sign_is_asked_however_many_are_missed(tmp_path):
    sitting = Sitting(tmp_path, "read", "ch sh th ing wh", 10)(*["x"] * 10)
    assert len({each.trial.sign for each in sitting.attempts}) == 5
