"""The site that needs no host, built from this source and played in real browsers."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import pytest

from rigs.base import wait_until
from rigs.firefox import Firefox
from support.teaching import DATA, LISTS, said
from support.web.browser import RECORD_SPEECH, violations
from support.web.site import ROOT, kill_browser_at_random, serving

GAME = "#do=lock&untimed&rack=c+a+t+s&mode=speech"
IN_PYODIDE = """import os, sys
sys.path[:0] = ["/project/src", "/work/libraries"]
os.environ |= {"DOTWORDS_HOME": "/home/dotwords", "DOTWORDS_LIBLOUIS": "none"}
os.chdir("/work")
"""


def test_the_voice_offers_itself_at_the_first_question(site, open_page):
    with serving(site) as address:
        ann = open_page(address).arrives()
    ann.page.evaluate(RECORD_SPEECH)
    ann.page.wait_for_function("() => said.length")
    assert "type 4" in ann.page.evaluate("said[0]")
    assert ann.has_heard(ann.goes("4"))


def test_everything_works_with_the_server_stopped(site, open_page, tmp_path):
    with serving(site) as address:
        ann = open_page(address).arrives()
    assert "How do you read?" in ann.page.get_attribute("#line", "aria-label")
    assert violations(ann.page) == []
    assert ann.goes("speech", "no").startswith("Menu.")
    ann.page.reload()
    assert "Begin. 20 tiles" in ann.arrives().goes("lock", "1", "hard", "2", "friendly", "go")
    assert "Your rack makes a word" in ann.goes("hint")
    ann.goes("goodbye")  # A random rack may spell quit.
    assert "Your starter is" in ann.goes("logic", "hard", "helped", "", "q", "auto", "give q 1 1")
    assert "Fox wins" in ann.goes("done", "yes")
    assert "1 of 1 right" in ann.goes("quit", "learn", "drill", "other", "ch", "1", "read", "ch")

    ann.goes("no", "teacher", "lessons", "new", "Week 4", "file")
    assert violations(ann.page) == []
    assert "Week 4:" in ann.uploads(LISTS / "title-rows.xlsx").goes("")
    assert "Build:" in ann.goes("play", "week", "", "go")
    ann.goes("quit", "back", "teacher", "paper", "lesson", "week")
    brf = ann.downloads("braille, 40", tmp_path)
    backup = ann.downloads("make a backup", tmp_path)
    ann.goes("back to the menu")
    assert (
        said("restore", backup)
        == "Added 1 lesson: Week 4.\nAdded 4 games or drills of no student.\n"
    )
    assert said("export", "Week 4") == brf.read_text()

    said("student", "add", "Mia")
    said("backup", "--out", tmp_path / "back.json")
    ann.goes("more", "restore")
    assert ann.uploads(tmp_path / "back.json").answer().startswith("Added Mia.")
    (tmp_path / "deep.json").write_text('{"kind": "dotwords backup", "x": ' + "[" * 100_000)
    (tmp_path / "big.txt").write_text("x" * 2_000_000)
    ann.goes("more", "restore")
    assert "nested too deeply" in ann.uploads(tmp_path / "deep.json").answer()
    ann.goes("more", "score")
    assert "too large" in ann.uploads(tmp_path / "big.txt").answer()


def test_the_one_file_plays_and_saves_and_a_second_tab_waits(site, open_page):
    address = (site / "Dotwords.html").as_uri()
    ann = open_page(address + GAME).arrives()
    assert "starts on" in ann.goes("go", "cat", "hint")
    assert len(ann.page.workers) == 2
    second = ann.page.context.new_page()
    second.goto(address)
    second.get_by_text("open in another tab").first.wait_for()
    ann.page.close()
    ann.page = second
    assert "1 word: cat" in ann.arrives().goes("resume")


def test_where_nothing_can_be_stored_it_says_so_and_plays_on(site, open_page):
    ann = open_page("about:blank")
    ann.page.add_init_script("IDBObjectStore.prototype.put = () => { throw new Error(); };")
    ann.page.goto((site / "Dotwords.html").as_uri() + GAME)
    ann.arrives().sees("Not saved", "#news")
    assert "cat across" in ann.goes("go", "cat")
    assert "Saved" not in ann.goes("quit")


@pytest.mark.parametrize(
    ("fault", "sentence"), [("old", "too old"), ("missing", "could not start")]
)
def test_a_load_that_fails_says_so_and_names_the_way_out(
    site, open_page, fault, sentence, tmp_path
):
    broken = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("*.wasm", "D*"))
    with serving(broken) as address:
        ann = open_page("about:blank")
        if fault == "old":
            ann.page.add_init_script("delete window.DecompressionStream;")
        ann.page.goto(address)
        ann.sees(sentence, "#loading")
    assert "ask your teacher to host" in ann.page.inner_text(":focus").lower()


def test_an_update_waits_until_the_page_is_closed(site, open_page, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("D*"))
    (old,) = folder.glob("v-*")
    with serving(folder) as address:
        ann = open_page(address + GAME).arrives()
        old.rename(folder / "v-new")
        for name in ("index.html", "offline.js"):
            (folder / name).write_text((folder / name).read_text().replace(old.name, "v-new"))
        ann.page.evaluate("navigator.serviceWorker.ready.then((it) => it.update())")
        is_waiting = "navigator.serviceWorker.ready.then((it) => Boolean(it.waiting))"
        wait_until(lambda: ann.page.evaluate(is_waiting), "the update")
        assert "cat across" in ann.goes("go", "cat") and old.name in ann.page.content()

        def has_updated():
            ann.page.goto("about:blank")
            ann.page.goto(address)
            return "v-new" in ann.page.content()

        wait_until(has_updated, "the new version")
        assert "1 word: cat" in ann.arrives().goes("resume")


def test_a_killed_browser_loses_no_answered_move(site, browser, tmp_path):
    with serving(site) as address:
        for answered, kept in kill_browser_at_random(
            browser.browser_type, address, tmp_path, 2, Random(1)
        ):
            assert answered <= kept <= answered + 1


def test_firefox_plays_and_resumes(site):
    with serving(site) as address, Firefox() as firefox:
        page = firefox.page
        page.goto(address + GAME)
        assert "cat across" in page.goes("go", "cat")
        page.goto("about:blank")
        page.goto(address)
        assert "1 word: cat" in page.goes("resume")


def test_the_manual_and_the_seeds_give_the_same_answers_as_natively(site, tmp_path, monkeypatch):
    # A browser has no liblouis, and so spells out a word that our list lacks.
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", "none")
    work = shutil.copytree(ROOT / "tests/data/manual", tmp_path / "work")
    pages = (path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    blocks = [it for page in pages for it in re.findall(r"```transcript\n(.*?)```", page, re.S)]
    commands = [
        (shlex.split(first)[1:], [line[2:] for line in lines if line.startswith(">")])
        for block in sorted(blocks)
        for first, *lines in map(str.splitlines, re.split(r"^\$ ", block, flags=re.M)[1:])
        if not first.startswith("dotwords host")
    ]
    for seed in "123":
        commands += [(["lock", "--seed", seed, *more], ["go"]) for more in ([], ["--friendly"])]
        commands += [(["puzzle", "--seed", seed, "--level", "hard"], ["clues"])]
    (work / "commands.json").write_text(json.dumps(commands))
    for wheel in (ROOT / "node_modules/.wheels").glob("*/*.whl"):
        zipfile.ZipFile(wheel).extractall(work / "libraries")
    script = Path(__file__).with_name("transcripts.py")
    (work / "run.py").write_text(IN_PYODIDE + script.read_text() + "await answer_all()\n")
    ways = (
        (sys.executable, script),
        ("node", ROOT / "scripts/run_pyodide.js", "run.py", f"work={work}", f"project={ROOT}"),
    )
    native, in_pyodide = (
        subprocess.run(it, cwd=work, capture_output=True, text=True) for it in ways
    )
    assert (native.stderr, in_pyodide.stderr) == ("", "")
    assert in_pyodide.stdout.splitlines() == native.stdout.splitlines()
    assert native.stdout.count("Begin.") > 9


def test_a_link_outlives_a_slip_and_a_reload(site, open_page):
    with serving(site) as address:
        ann = open_page(f"{address}#do=puzzle&sead=3&Mode=screen&print=300").arrives()
        assert "No setting is called sead" in ann.answer() and "Easy puzzle" in ann.answer()
        ann.page.goto(f"{address}#do=puzzle&seed=3&mode=braille&known=none")
        ann.sees("⠃⠑⠛⠊⠝", "#answer")
        ann.page.reload()
        assert len(ann.arrives().board()) == 4 and not re.search("[a-z]", ann.answer())


def test_a_word_list_goes_home_and_comes_back_as_evidence(site, open_page, tmp_path):
    said("student", "add", "Mia", "--mode", "screen", "--goal", "reading, 80% in 1 of 1 sessions")
    said("lesson", "new", "Week 1", "--words", DATA / "school-lists/list.docx")
    said("student", "assign", "Mia", "--lesson", "Week 1", "--out", tmp_path / "mia.json")
    mia = open_page(f"{(site / 'Dotwords.html').as_uri()}#do=homework+open").arrives()
    assert "Hello, Mia." in mia.uploads(tmp_path / "mia.json").answer()
    mia.page.goto("about:blank")
    mia.page.goto((site / "Dotwords.html").as_uri())
    assert "1, Homework, Week 1." in mia.arrives().answer()
    assert "3 of 3 right" in mia.goes("1", "pond", "lamp", "nest")
    assert "Build:" in mia.goes("next", "go")
    mia.goes("quit")
    handed_in = mia.downloads("save my work as a file", tmp_path)
    assert "Added 3 trials" in said("student", "import", handed_in, "--merge")
    assert "Reading words by sight: 100%, 3 of 3" in said("report", "Mia")
