import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from dotwords.words.american import OTHER_SPELLINGS, is_american

from support.needs import need

SCRIPT = Path(__file__).parents[2] / "scripts" / "make_other_spellings.py"


@pytest.mark.parametrize("pair", ["color colour", "gray grey", "tire tyre", "traveled travelled"])
def test_of_two_spellings_one_is_american(pair):
    assert [is_american(word) for word in pair.split()] == [True, False]


@pytest.mark.parametrize("changed", [False, True])
def test_the_script_passes_the_file_and_fails_a_changed_one(changed, tmp_path):
    need(Path("/usr/share/dict/scowl").is_dir(), "scowl")
    text = gzip.decompress(OTHER_SPELLINGS.read_bytes())
    copy = tmp_path / "spellings.txt.gz"
    copy.write_bytes(gzip.compress(text.replace(b"\ncolour\n", b"\n"), 1))
    check = [sys.executable, SCRIPT, "--check", *[copy] * changed]
    result = subprocess.run(check, capture_output=True, text=True)
    assert (result.returncode, "differs" in result.stderr) == (changed, changed), result.stderr
