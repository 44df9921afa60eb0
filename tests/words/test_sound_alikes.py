import gzip
import re
import subprocess
import sys
from pathlib import Path

import pytest

from dotwords.words import sound_alikes
from dotwords.words.sound_alikes import alike, sentence_for

from support.needs import need

SCRIPT = Path(__file__).parents[2] / "scripts" / "make_sound_alikes.py"


@pytest.mark.parametrize(
    "group", ["cue q queue", "their there they're", "gray grey", "color colour", "center centre"]
)
def test_each_word_of_a_group_names_the_others(group):
    for word in group.split():
        assert {word, *alike(word)} == set(group.split())
        assert word not in alike(word)


def test_a_word_said_two_ways_does_not_join_its_two_groups():
    assert set(alike("Read")) == {"red", "reed"}
    assert "reed" not in alike("red")


def test_slurred_forms_and_possessives_are_not_alike():
    assert alike("kept") == alike("dogs") == alike("zzz") == ()
    assert "win" not in alike("when")


def test_every_sentence_uses_a_word_that_needs_one():
    words = re.findall("(?m)^([a-z']+): ", sound_alikes.SENTENCES.read_text())
    assert len(set(words)) == len(words) >= 250
    assert [word for word in words if not alike(word)] == []
    for word in words:
        assert word in re.findall("[a-z']+", sentence_for(word).lower())
    assert sentence_for("It’s") == sentence_for("it's")
    assert sentence_for("pond") == ""


@pytest.mark.parametrize("changed", [False, True])
def test_the_script_passes_the_file_and_fails_a_changed_one(changed, tmp_path):
    need(Path("/usr/share/pocketsphinx/model/en-us").is_dir(), "pocketsphinx-en-us")
    text = gzip.decompress(sound_alikes.GROUPS.read_bytes())
    copy = tmp_path / "groups.txt.gz"
    copy.write_bytes(gzip.compress(text.replace(b"\ncue q queue", b"\ncue queue"), 1))
    check = [sys.executable, SCRIPT, "--check", *[copy] * changed]
    result = subprocess.run(check, capture_output=True, text=True)
    assert (result.returncode, "queue" in result.stderr) == (changed, changed), result.stderr
