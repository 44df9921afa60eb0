"""The manual's transcripts are real, and its links lead somewhere.

In a `transcript` block, `$` starts a command, `>` a typed line, and `...` skips any output.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from support.running import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TRANSCRIPTS = [
    pytest.param(block, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, block in enumerate(
        re.findall(r"```transcript\n(.*?)```", page.read_text("utf-8"), re.S), 1
    )
]


@pytest.mark.parametrize("block", TRANSCRIPTS)
def test_transcript(block, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "tests/data/manual", tmp_path / "work"))
    commands = re.split(r"^\$ ", block, flags=re.M)[1:]
    assert commands
    for command in commands:
        first, *lines = command.splitlines()
        typed = [line[2:] for line in lines if line.startswith(">")]
        shown = [line for line in lines if not line.startswith(">")]
        done = run(*shlex.split(first)[1:], typed=typed)
        pattern = "".join("(.*\n)*" if it == "..." else re.escape(it) + "\n" for it in shown)
        assert re.fullmatch(pattern, done.stdout + done.stderr), done.stdout + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = target.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
