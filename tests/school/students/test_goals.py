"""Goals as teachers write them. The wordings here and in goals.tsv are model-written."""

import csv
from pathlib import Path

import pytest

from dotwords.braille import signs
from dotwords.errors import UserError
from dotwords.records import convert, to_plain
from dotwords.school.students.goals import Goal, parse_goal

with (Path(__file__).parents[2] / "data" / "goals.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t"))
DOT_5 = (
    "day ever father here know lord mother name one part question right some time under work "
    "young there character through where ought"
)
WORDSIGNS = " ".join(signs.in_classes("alphabetic wordsign"))
SHORTFORMS = " ".join(signs.in_classes("shortform"))
LETTERS = " ".join("abcdefghijklmnopqrstuvwxyz")
CONTRACTIONS = " ".join(signs.contractions())
FIVE = "and for of the with"
DESCRIBED = {
    "the 23 alphabetic wordsigns": WORDSIGNS,
    "the initial-letter signs made with dot 5": DOT_5,
}
ROW = {"consecutive": True}
WORDS = {"form": "words"}


def check(typed, skill, named, figures, other):
    found = to_plain(parse_goal(typed))
    assert found.pop("text") == typed
    assert set(found.pop("signs", ())) == set(named.split())
    assert found.pop("skill", "") == skill
    assert found == dict(zip(("percent", "needed", "out_of"), figures, strict=True)) | other


def check_unmeasured(typed):
    goal = parse_goal(typed)
    assert (goal.text, goal.is_measured, goal.signs) == (typed, False, ())
    assert goal.why_not and convert(to_plain(goal), Goal) == goal
    return goal


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["typed"])
def test_each_goal_of_the_table(row):
    if "scored by the teacher" in row["other"]:
        check_unmeasured(row["typed"])
        return
    if row["skill"] == "both":  # That each must reach it is tested with progress.
        assert parse_goal(row["typed"]).skills == ("read", "write")
        row = row | {"skill": "", "other": ""}
    key, _, value = row["other"].partition(" ")
    other = {key: int(value) if value.isdigit() else value or True} if key else {}
    figures = [int(row[name]) for name in ("percent", "needed", "out_of")]
    check(row["typed"], row["skill"], DESCRIBED.get(row["signs"], row["signs"]), figures, other)


# fmt: off
WORDINGS = [
    ("Mia will read the ch and sh contractions with 80% accuracy in 4 of 5 trials.",
     "read", "ch sh", (80, 4, 5), {}),
    ("The student will be able to identify all 26 letters of the alphabet with 100% accuracy "
     "on 3 consecutive probes.", "read", LETTERS, (100, 3, 3), ROW),
    ("By May 28, 2027, Sam will write the strong contractions with at least 90% accuracy in "
     "four out of five opportunities.", "write", FIVE, (90, 4, 5), {"by": "2027-05-28"}),
    ("By June 2027 Ana will correctly braille the letters a-j with 85% accuracy over 3 sessions",
     "write", "a b c d e f g h i j", (85, 3, 3), {"by": "2027-06-30"}),
    ("Student will independently read shortforms with 80% or better accuracy in 3/4 sessions by "
     "5/28/2027", "read", SHORTFORMS, (80, 3, 4), {"by": "2027-05-28"}),
    ("Given flash cards, Leo will name the alphabetic wordsigns with 90% accuracy in 4 of 5 trials",
     "read", WORDSIGNS, (90, 4, 5), {"unchecked": "given flash cards"}),
    ("will read and write ed, er, ou and ow with 80% accuracy for three sessions in a row",
     "", "ed er ou ow", (80, 3, 3), ROW),
    ("will read and braille dot-5 words with 80% accuracy in 4 of 5 attempts",
     "", DOT_5, (80, 4, 5), {}),
    ("Jo will recognize the strong groupsigns ch, sh, th and wh 80% of the time on 4 of 5 days",
     "read", "ch sh th wh", (80, 4, 5), {}),
    ("will read words containing ar and ing with 90% accuracy in 3 of 4 sessions",
     "read", "ar ing", (90, 3, 4), WORDS),
    ("will write ch and sh in 9 out of 10 trials across 3 consecutive sessions",
     "write", "ch sh", (90, 3, 3), ROW),
    ("will read ch with 80% accuracy in 4 of 5 trials over 2 consecutive data collection days",
     "read", "ch", (80, 2, 2), ROW),
    ("will read at a rate of 30 wpm with 95% accuracy on 3 of 4 probes",
     "read", "", (95, 3, 4), {"per_minute": 30}),
    ("will write 10 correct words per minute in 3 consecutive sessions",
     "write", "", (0, 3, 3), {"per_minute": 10} | ROW),
    ("read words at 15 words a minute and 90% accuracy in 2 of 3 sittings",
     "read", "", (90, 2, 3), {"per_minute": 15}),
    ("Using a braille display, she will write the vowels with 100% accuracy in 4 of 5 trials",
     "write", "a e i o u", (100, 4, 5), {"unchecked": "using a braille display"}),
    ("will read words in isolation at 20 wpm in 4 of 5 sessions",
     "read", "", (0, 4, 5), {"per_minute": 20}),
    ("will read ch and sh in isolation by touch, 80% in 4 of 5",
     "read", "ch sh", (80, 4, 5), {"form": "signs", "by_touch": True}),
    ("will read uncontracted braille with 90% accuracy in 4 of 5 trials, as measured by teacher "
     "observation and data.", "read", LETTERS, (90, 4, 5),
     {"unchecked": "as measured by teacher observation and data"}),
    ("By the end of the IEP year, Kai will read contracted braille with 85% accuracy in 4/5 trials",
     "read", CONTRACTIONS, (85, 4, 5), {"unchecked": "by the end of the iep year"}),
    ("will tactually identify the letter e without prompts with 80 percent accuracy in 4 of 5 "
     "trials", "read", "e", (80, 4, 5), {"by_touch": True}),
    ("will read the following contractions: and, for, of, the, with, with 80% accuracy in 4 of 5",
     "read", FIVE, (80, 4, 5), {}),
    ("will read the strong contractions (and, for, of, the, with) at 90% in 3 of 4 sessions",
     "read", FIVE, (90, 3, 4), {}),
    ("will spell words from dictation with 80% accuracy on 3 of 4 assessments",
     "spell", "", (80, 3, 4), {"is_dictated": True}),
    ("will read dots 4-5 contractions with 75% accuracy in 3 of 5 lessons by 1st March 2027",
     "read", "upon word these those whose", (75, 3, 5), {"by": "2027-03-01"}),
    ("Braille the double letter signs, 90% correct, 3 of 4 sessions",
     "write", "bb cc ff gg", (90, 3, 4), {}),
    ("will read braille with 90% accuracy in 4 of 5 consecutive sessions",
     "read", "", (90, 4, 5), {}),
    ("Ed will produce the signs for ow and ou with 80% accuracy (4/5 trials)",
     "write", "ow ou", (80, 4, 5), {}),
    ("In 4 out of 5 trials, Mary Ann will identify braille letters with 90% accuracy",
     "read", LETTERS, (90, 4, 5), {}),
    ("will read the ch, sh and th groupsigns in words with 80% accuracy in 4 of 5 trials",
     "read", "ch sh th", (80, 4, 5), WORDS),
    ("will read letters and contractions independently and with 80% accuracy in 4 of 5 trials",
     "read", f"{LETTERS} {CONTRACTIONS}", (80, 4, 5), {}),
    ("will read and, for, of, the and with with 80% accuracy in 4 of 5 trials",
     "read", FIVE, (80, 4, 5), {}),
    ("Max will increase his reading speed to 40 wpm in 3 of 4 probes",
     "read", "", (0, 3, 4), {"per_minute": 40}),
    ("will read the letters a to c and the signs ch and sh with 80% in 4 of 5",
     "read", "a b c ch sh", (80, 4, 5), {}),
    ("will read every letter, 80% in 4 of 5", "read", LETTERS, (80, 4, 5), {}),
    ("read name, braille and will, 80% in 4 of 5", "read", "name braille will", (80, 4, 5), {}),
]
# fmt: on


@pytest.mark.parametrize("wording", WORDINGS, ids=lambda wording: wording[0])
def test_an_ordinary_wording(wording):
    check(*wording)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("will read ch with 80% accuracy", "in how many sittings"),
        ("will read ch in 8 of 10 trials", "could count answers or sittings"),
        ("will read ch from 50% to 80% in 4 of 5", "2 percentages"),
        ("read ch at 90% in 4 of 5 trials on 3 consecutive days", "both 4 of 5 and 3 of 3"),
        ("read ch with about 80% in 4 of 5", "must be exact"),
        ("read ch with 82.5% in 4 of 5", "whole number"),
        ("read a passage at 60 wpm in 2 of 3", "only signs and single words"),
        ("Given a story, will read 60 wpm in 2 of 3", "only signs and single words"),
        ("read ch with 2 prompts, 80% in 4 of 5", "only unaided"),
        ("read ch with 2 errors, 80% in 4 of 5", "percentage of answers"),
        ("read 30 letters per minute, 80% in 4 of 5", "words a minute"),
        ("read and write 20 wpm in 4 of 5", "name one of them"),
        ("read 0 wpm with 80% in 4 of 5", "from 1 to 300"),
        ("read 10 new contractions, 80% in 4 of 5", "which signs"),
        ("read 20 shortforms, 80% in 4 of 5", "which signs"),
        ("read 20 of 26 letters in 3 consecutive sessions", "which signs"),
        ("read ch but not sh, 80% in 4 of 5", "just the signs"),
        ("will write his name, 80% in 4 of 5", "just the signs"),
        ("will read grade 2 words, 80% in 4 of 5", "just the signs"),
        ("Given words with ch, will read 80% in 4 of 5", "straight after read or write"),
        ("read ch, 80% for 3 consecutive weeks", "counts sittings"),
        ("by 3/4/2027 read ch, 80% in 4 of 5", "day or its month first"),
        ("by 2027-02-30 read ch, 80% in 4 of 5", "not in the calendar"),
        ("by May 28 read ch, 80% in 4 of 5", "not a whole date"),
        ("will not read ch, 80% in 4 of 5", "signs or English"),
        ("read ch, 80% in 4 of 5 trials first time", "signs or English"),
        ("read ch, 80% in 4 of 5, May 2027", "when it is due"),
        ("read ch fluently, 80% in 4 of 5", 'does not understand "ch fluently"'),
        ("will read ch and will write sh, 80% in 4 of 5", "a goal each"),
        ("Using a Perkins brailler, she will write the vowels, 100% in 4 of 5", "perkins"),
        ("Student will braille her spelling words, 80% in 3 of 4 trials", "her spelling words"),
        ("Given 3 seconds each, will read ch, 80% in 4 of 5", "3 seconds"),
        ("will read ch, 80% in 4 of 5, as measured by a 3 second flash", "3 second"),
        ("will read ch, 80% in 4 of 5, as measured by timed probes", "timed probes"),
        ("will write ch in isolation, 80% in 4 of 5", "in a word, not alone"),
        ("will read and write words from dictation, 80% in 4 of 5", "reading its own goal"),
        ("will read it, 80% in 4 of 5", "a sign or English"),
    ],
)
def test_a_goal_that_cannot_be_measured_is_kept_with_the_cause(typed, cause):
    assert cause in check_unmeasured(typed).why_not


@pytest.mark.parametrize(
    ("typed", "cause"), [("read ch, 80% in 4 of 5" + " ch" * 600, "too long"), (" ", "empty")]
)
def test_a_goal_that_cannot_be_kept_is_refused(typed, cause):
    with pytest.raises(UserError, match=cause):
        parse_goal(typed)


@pytest.mark.parametrize("wrong", [{"by": "soon"}, {"by": "20270528"}, {"percent": 0}])
def test_a_stored_goal_that_cannot_be_measured_is_damage(wrong):
    with pytest.raises(ValueError, match=r"date|isoformat|percentage"):
        convert({"percent": 80, "needed": 4, "out_of": 5} | wrong, Goal)


def test_but_before_a_comma_is_the_sign():
    goal = parse_goal(
        "will read the wordsigns but, can, do and go with 90% in 3 consecutive trials"
    )
    assert set(goal.signs) == {"but", "can", "do", "go"}
