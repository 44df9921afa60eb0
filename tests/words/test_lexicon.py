import gzip
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from dotwords.braille import louis
from dotwords.words import wordfile
from dotwords.words.lexicon import (
    Tier,
    barred_words,
    fold,
    is_suggestable,
    is_word,
    words,
)

from support.needs import need

SCRIPTS = Path(__file__).parents[2] / "scripts"


def listed(name):
    text = (SCRIPTS / "word_lists" / f"{name}.txt").read_text("utf-8")
    return re.sub("#.*", "", text).split()


def test_ordinary_words_are_accepted():
    given = "then Colour color café brailler at ox grey gray mocked aardvark zymurgy"
    assert [word for word in given.split() if not is_word(word)] == []


@pytest.mark.parametrize(
    "word",
    ["", "a", "london", "etc", "kg", "ls", "don't", "[the]n", "then e", "then\n", "zzz", "⠮"],
)
def test_names_abbreviations_and_junk_are_not(word):
    assert not is_word(word)


def test_bisecting_finds_words_throughout_and_nothing_between():
    every = wordfile.words_in(wordfile.ACCEPTED)
    assert list(every) == sorted(set(every))
    for word in (*every[::37], every[-1]):
        assert is_word(word)
        assert not is_word(word + "qq")


def test_tiers_nest():
    tiers = easy, common, adult, safe = [set(words(tier)) for tier in get_args(Tier)]
    assert easy < common < adult < safe
    assert [round(len(tier), -3) for tier in tiers] == [9_000, 17_000, 35_000, 77_000]


@pytest.mark.parametrize(
    ("tier", "given"),
    [
        (wordfile.EASY, "rain pig zoo hen jam frog elbow crayon blind deaf braille"),
        (wordfile.COMMON, "abacus lagoon trudged zucchini"),
        (wordfile.ADULT, "baroque syntax liaison"),
        (wordfile.RARE, "abaft chequer opaquing joying shes mu"),
        (wordfile.NEVER_SUGGESTED, "abusing fascist racist kidnapped alcohol"),
    ],
)
def test_words_are_ranked_for_a_child(tier, given):
    assert [word for word in given.split() if wordfile.tier_of(word) != tier] == []


def test_each_ranked_word_is_a_word_and_is_listed_once():
    names = ("easy", "not-easy", "rare", "never-suggested")
    counts = Counter(word for name in names for word in listed(name))
    assert [word for word, count in counts.items() if count > 1 or not is_word(word)] == []


def test_the_safety_lists_are_in_force():
    assert not any(map(is_word, barred_words()))
    assert all(map(is_word, listed("never-suggested")))
    assert not any(map(is_suggestable, listed("never-suggested")))
    assert set(words("safe")).isdisjoint(listed("never-suggested"))


def test_no_inflection_of_a_refused_word_is_suggested():
    innocent = {"spiced", "spices", "spicing"}
    endings = ("s", "es", "ed", "ing")
    forms = {word + ending for word in barred_words() for ending in endings}
    assert set(filter(is_suggestable, forms)) <= innocent


def test_an_unfit_word_counts_in_play_and_is_never_suggested():
    assert is_word("coloreds") and "coloreds" in listed("never-suggested")
    assert set(listed("never-suggested")).isdisjoint(words("safe"))


def test_words_about_disability_and_innocent_neighbours_stay():
    given = "blind blindness deaf disabled wheelchair autistic braille assess cockpit grape spice"
    assert [word for word in given.split() if not is_suggestable(word)] == []
    assert not is_word("retard") and not is_word("spastic")
    assert is_word("idiot") and not is_suggestable("idiot")


def test_fold():
    assert fold("CAFÉ cafe\u0301 Œuvre ﬁn Straße İ ⠮") == "cafe cafe oeuvre fin strasse i ⠮"


@pytest.mark.parametrize("changed", [False, True])
def test_the_script_passes_the_word_file_and_fails_a_changed_one(changed, tmp_path):
    text = gzip.decompress(wordfile.PATH.read_bytes())
    need(Path("/usr/share/dict/scowl").is_dir(), "scowl")
    need(Path("/usr/share/wordnet/data.noun").exists(), "wordnet-base")
    need(f"liblouis {louis.version()}.".encode() in text, "the liblouis release that made it")
    copy = tmp_path / "words.txt.gz"
    copy.write_bytes(gzip.compress(text.replace(b"\n[the]n e", b"\n[th][en] e"), 1))
    check = [sys.executable, SCRIPTS / "make_lexicon.py", "--check", *[copy] * changed]
    result = subprocess.run(check, capture_output=True, text=True)
    assert (result.returncode, "[the]n" in result.stderr) == (changed, changed), result.stderr
