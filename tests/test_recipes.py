"""The recipes in docs/architecture.md work when they are followed on a copy of the source."""

import re
import shutil
from pathlib import Path

import pytest

from support.running import run

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")


def read_recipe(heading):
    """Returns a recipe's quoted phrases, and its block of code."""
    prose, code = re.search(rf"### {heading}\n(.*?)```python\n(.*?)```", PAGE, re.S).groups()
    return re.findall("`(.*?)`", prose), code


@pytest.fixture
def package(tmp_path):
    shutil.copytree(ROOT / "braille_tables", tmp_path / "braille_tables")
    return shutil.copytree(ROOT / "src/dotwords", tmp_path / "src/dotwords")


def insert(path, after, text):
    before = path.read_text("utf-8")
    assert after in before
    path.write_text(before.replace(after, f"{after}{text}", 1), "utf-8")


def play(package, *words, typed=()):
    done = run(*words, typed=typed, PYTHONPATH=str(package.parent))
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_adding_a_command(package):
    (file, *_), code = read_recipe("A command")
    with (package / file).open("a", encoding="utf-8") as source:
        source.write(code)
    told = play(package, "lock", "--rack", "c a t z", typed=["go", "cat", "longest", "biggest"])
    assert told.count("\ncat.") == 2


def test_adding_an_option(package, data_folder):
    (field, _, state, activity, passed, *_), code = read_recipe("An option")
    insert(package / state, "    friendly: bool = False", f"\n    {field}")
    insert(package / activity, "setup = Setup(", f"{passed},")
    insert(package / activity, "OPTIONS = (", f"{code},")
    play(package, "lock", "--no-trash", typed=["go"])
    assert '"no_trash":true' in next(data_folder.glob("games/*.jsonl")).read_text("utf-8")
    assert "--no-trash" in play(package, "host", "--help")


def test_adding_an_activity(package):
    (file, entry, catalogue, _), code = read_recipe("An activity")
    imports = (
        "from dotwords.announce.announcement import say\n"
        "from dotwords.conversation.activity import activity\n"
        "from dotwords.conversation.option import Kind, Option, Values\n"
        "from dotwords.conversation.person import Person\n"
    )
    (package / file).write_text(imports + code)
    insert(package / catalogue, "CATALOGUE = {", f"{entry},")
    assert play(package, "hello", "--name", "Ann") == "Hello, Ann.\n"
