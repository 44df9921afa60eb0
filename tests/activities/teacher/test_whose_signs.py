"""What a teacher makes for others is fully contracted unless told, and says whose signs it has."""

import subprocess

import pytest

from support.needs import need_programs
from support.running import run
from support.teaching import DATA, as_json, said
from support.web.browser import chromium


@pytest.fixture(params=["screen", "speech"])
def _no_braille(request, data_folder):
    """The settings that a first run stores for someone who reads no braille."""
    data_folder.mkdir(parents=True, exist_ok=True)
    stored = f'{{"format": 1, "settings": {{"mode": "{request.param}", "known": []}}}}'
    (data_folder / "settings.json").write_text(stored)


def export_flower(*flags):
    done = run("export", "week", *flags)
    return next(line for line in done.stdout.splitlines() if line[:2] == "FL"), done.stderr


@pytest.mark.usefixtures("_no_braille")
def test_paper_is_fully_contracted_until_told_otherwise(tmp_path):
    assert "Untaught" not in said("lesson", "new", "Week", "--words", "-", typed="flower\nfern")
    everything = "Signs: all, fully contracted. For fewer, name a student.\n"
    assert export_flower() == ("FL[]", everything)
    assert "Signs: all" in said("export", "week", "--out", tmp_path)
    said("student", "add", "Mia", "--knows", "er")
    assert export_flower("--student", "Mia") == ("FLOW]", "Signs: Mia's, 1 contraction.\n")
    said("lock", typed=["set known none"])
    assert export_flower() == ("FLOWER", "Signs: your own, uncontracted.\n")


@pytest.mark.usefixtures("_no_braille")
def test_a_lesson_made_for_a_student_keeps_her_signs():
    said("student", "add", "Mia", "--knows", "er")
    said("lesson", "new", "Week", "--words", "-", "--student", "Mia", typed="flower\nfern")
    assert export_flower() == ("FLOW]", "Signs: the lesson's, 1 contraction.\n")


@pytest.mark.usefixtures("_no_braille")
def test_a_hosted_lesson_is_fully_contracted(data_folder):
    said("lesson", "new", "Week", "--words", "-", typed="flower\nfern")
    told = said("host", "--lesson", "week", "--port", 0, "--name", "Ann", typed=["go", "quit"])
    assert "Signs: all" in told
    (log,) = (data_folder / "games").glob("*.jsonl")
    assert '"ow"' in log.read_text()


def test_a_name_is_not_doubted_but_a_slip_is():
    words = "Monday\nCanada\nMunday\ndidn\nlamp"
    (made,) = as_json("lesson", "new", "Week", "--words", "-", typed=words)
    assert made["unlisted"] == ["munday", "didn"]
    assert "check the spelling: munday, didn." in said("lesson", "show", "week").replace("\n", " ")


@pytest.mark.parametrize("points", [18, 24, 36, 72])
def test_an_answer_key_has_one_page_for_each_grid(tmp_path, points):
    need_programs("pdftotext")
    said("lesson", "new", "Week", "--words", "-", typed="string\nflower\nmother\nchair")
    rounds = len(as_json("lesson", "show", "week")[0]["rounds"])
    sheet = tmp_path / "sheet.html"
    with chromium() as browser:
        page = browser.new_page()
        for what, grids in (
            ([DATA / "author-puzzle.txt"], 1),
            (["puzzle", "--size", 5, "--seed", 1], 1),
            (["week"], rounds),
        ):
            run("export", *what, "--points", points, "--out", sheet)
            page.goto(sheet.as_uri())
            for paper in ("A4", "Letter"):
                text = subprocess.check_output(
                    ["pdftotext", "-", "-"], input=page.pdf(format=paper)
                )
                assert 1 <= text.partition(b"Answer key")[2].count(b"\f") <= grids, (what, paper)
