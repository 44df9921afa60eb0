import gzip
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from dotwords.braille import signs
from dotwords.school.lessons import rounds, shelf
from dotwords.store.home import default_home
from dotwords.words import lexicon, meanings, wordfile
from dotwords.words.meanings import meaning_of

from support.needs import need

SCRIPTS = Path(__file__).parents[2] / "scripts"


def listed(name):
    text = (SCRIPTS / "word_lists" / f"{name}.txt").read_text("utf-8")
    lines = re.sub("#.*", "", text).splitlines()
    return [word for line in lines for word in line.partition(":")[0].split()]


def not_ours(words):
    return [it for it in words if getattr(meaning_of(it), "source", "") != "model-written"]


def test_short_words_signs_and_the_course_have_our_own_meanings():
    short = [word for word in lexicon.words("safe") if len(word) < 4]
    assert len(short) > 600 and not_ours(short) == []
    endings = {"ar", "con", "ed", "ful", "ing", "ness", "sh", "st"}
    whole = [sign for sign in signs.table() if lexicon.is_word(sign) and sign not in endings]
    assert "knowledge" in whole and not_ours(whole) == []
    course = [word for kept in shelf.read(default_home()).kept for word in kept.lesson.words]
    assert "mountain" in course and not_ours(course) == []


def test_every_word_in_use_below_hard_has_our_own_meaning():
    common = set(lexicon.words("common"))
    assert not_ours(common) == []
    assert {*lexicon.words("easy"), *lexicon.child_words(), *rounds._link_words()} <= common


def test_a_familiar_word_is_left_to_adults_only_for_want_of_our_own_meaning():
    adult = list(wordfile.words_in(wordfile.ADULT))
    assert "liaison" in adult and not_ours(adult) == adult


def test_no_number_is_explained_by_its_own_digits_which_sound_the_same():
    texts = (meaning_of(word).text for word in lexicon.words("common"))
    assert [text for text in texts if re.match(r"(the )?number \d", text)] == []


def test_a_form_that_is_both_noun_and_verb_has_both_senses():
    assert meaning_of("limits").text == meaning_of("limit").text
    assert meaning_of("limiting").text.startswith("to stop")


def test_no_word_is_written_twice():
    counts = Counter(listed("meanings"))
    assert [word for word, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("word", "headword", "holds"),
    [
        ("boxers", "boxer", "gloves"),
        ("hoping", "hope", "wish"),
        ("hopping", "hop", "jump"),
        ("mice", "mouse", "tail"),
        ("blinds", "blind", "window"),
        ("graters", "grater", "shredding"),
        ("gulls", "gull", "seabird"),
        ("news", "news", "happened"),
        ("CAFÉ", "cafe", "meals"),
    ],
)
def test_a_form_leads_to_its_headword(word, headword, holds):
    found = meaning_of(word)
    assert found.headword == headword and holds in found.text


def test_a_word_that_is_never_suggested_has_only_a_meaning_that_we_wrote():
    unfit = listed("never-suggested")
    assert {word for word in unfit if meaning_of(word)} <= set(listed("meanings"))
    assert not any(map(meaning_of, lexicon.barred_words()))


def test_no_meaning_holds_an_unfit_word():
    text = gzip.decompress(meanings.PATH.read_bytes()).decode()
    used = set(re.findall("[a-z]+", " ".join(re.findall("\t.*", text)).lower()))
    assert len(used) > 10_000
    assert used.isdisjoint({*lexicon.barred_words(), "sexual", "slur", "stupid", "drunk"})


def test_the_file_stays_small_enough_for_the_site():
    assert meanings.PATH.stat().st_size < 600_000


def test_added_words_count_have_meanings_and_can_be_dealt():
    assert all(map(lexicon.is_word, listed("added")))
    assert all(map(meaning_of, listed("added")))
    assert {"app", "donut"} <= {*lexicon.words("easy")} & {*lexicon.child_words()}
    assert wordfile.tiles_of("ramen") == ("r", "a", "m", "en")


def test_the_script_makes_the_stored_file():
    need(Path("/usr/share/wordnet/data.noun").exists(), "wordnet-base")
    check = [sys.executable, SCRIPTS / "make_meanings.py", "--check"]
    result = subprocess.run(check, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
