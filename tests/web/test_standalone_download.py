"""What the site with no host downloads: how much, that nothing is missing, and how it says so."""

import ast
import gzip
import io
import json
import os
import re
import subprocess
import threading
import zipfile
from encodings.aliases import aliases
from http.server import SimpleHTTPRequestHandler

import pytest

from support.teaching import LISTS
from support.web.site import ROOT, serving

# A browser never reaches the lines that import these.
ONLY_ON_A_COMPUTER = "msvcrt|platformdirs|psutil"
TRY_ALL = """import codecs, json, sys
from pathlib import Path
sys.path[:0] = ["/work/app", "/work/app/libraries.zip"]
failed = []
for line in json.loads(Path("/work/lines.json").read_text()):
    try:
        exec(line)
    except Exception:
        failed.append(line)
print(json.dumps(failed))
"""
# Uses that import from C, or only when they are called.
USES = (
    "import datetime; datetime.datetime.strptime('2026', '%Y').strftime('%B')",
    "import pickle, re; pickle.loads(pickle.dumps((re.compile('a'), {1}, ValueError())))",
    "import xml.etree.ElementTree as it; it.fromstring('<a><b/></a>').find('.//b')",
    "import msgspec; msgspec.json.decode(b'[1]', type=list[int])",
    "import sysconfig; sysconfig.get_config_vars()",
    "import traceback; traceback.format_exception(NameError('a', name='a'))",
    "import warnings; warnings.formatwarning('a', UserWarning, 'b', 1)",
    "import bs4; bs4.BeautifulSoup('<p>&eacute;', 'html.parser').select('p')[0]",
    "import htpy; str(htpy.p['<'])",
    "10**20_000 // 7**10_000",
)
NOTE_SENTENCES = """window.sentences = [];
addEventListener("focusin", ({ target }) => {
  if (target.closest("#loading")) sentences.push(target.textContent);
});"""


def unpacked(site, folder):
    with gzip.open(next(site.glob("v-*/dotwords.bin"))) as pack:
        for name, length in json.loads(pack.readline()):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(pack.read(length))
    return folder


def importing(name):
    module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
    return f"__import__({module!r})"


def test_a_first_visit_downloads_at_most_8_mb(site):
    fetched = [it for it in site.rglob("*.*") if it.name not in ("Dotwords.html", "licences.txt")]
    assert sum(len(gzip.compress(it.read_bytes(), 6)) for it in fetched) <= 8e6


def test_nothing_that_we_import_is_missing(site, tmp_path):
    app = unpacked(site, tmp_path / "app")
    own = [it.relative_to(app) for it in app.glob("dotwords/**/*.pyc") if it.stem != "__main__"]
    ours = {importing(it.as_posix()) for it in own} | set(USES)
    for path in own:
        for node in ast.walk(ast.parse((ROOT / "src" / path.with_suffix(".py")).read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                ours.add(ast.unparse(node))
    theirs = {f"codecs.lookup({it!r})" for it in aliases.values()}
    for archive in app.glob("*.zip"):
        theirs |= {importing(it) for it in zipfile.ZipFile(archive).namelist()}
    (tmp_path / "lines.json").write_text(json.dumps(sorted(ours | theirs)))
    (tmp_path / "run.py").write_text(TRY_ALL)

    def failures(**env):
        command = ("node", ROOT / "scripts/run_pyodide.js", "run.py", f"work={tmp_path}")
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | env, capture_output=True)
        assert done.returncode == 0, done.stderr
        return set(json.loads(done.stdout))

    failed = failures(STDLIB=str(app / "stdlib.zip"))
    assert [it for it in failed & ours if not re.search(ONLY_ON_A_COMPUTER, it)] == []
    assert failed == failures(), "Something fails that works with the whole standard library."


def test_word_lists_large_print_and_a_report_page(site, open_page, tmp_path):
    windows = tmp_path / "windows.txt"
    windows.write_bytes("caf\xe9\nrain\nstone\n".encode("cp1252"))
    with serving(site) as address:
        ann = open_page(f"{address}#do=menu&mode=speech").arrives()

    def follow(link):
        ann.page.goto("about:blank")
        ann.page.goto(f"{address}#{link}&mode=speech")
        return ann.arrives()

    lists = (LISTS / "title-rows.xlsx", LISTS / "excel-unicode.txt", windows)
    for name, path in zip(("Oak", "Elm", "Ash"), lists, strict=True):
        ann.goes("teacher", "lessons", "new", name, "file")
        assert f"{name}:" in ann.uploads(path).goes("")
        follow("do=menu")
    ann.goes("teacher", "paper", "lesson", "ash")
    assert "stone" in ann.downloads("large print", tmp_path).read_text("utf-8")
    assert "Added Mia" in follow("do=menu").goes("teacher", "students", "add", "Mia", "", "", "")
    assert "web page" in ann.goes("back", "teacher", "report", "Mia")
    page = ann.downloads("web page", tmp_path).read_text("utf-8")
    assert re.search("<h1>[^<]*Mia", page)


@pytest.mark.parametrize("has_cache", [True, False])
def test_progress_is_in_bytes_and_only_for_the_eye(site, open_page, has_cache):
    go_on = threading.Event()
    held = 2_000_000

    class Holding(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def copyfile(self, source, out):
            data = source.read()
            if self.path.endswith(".wasm"):
                out.write(data[:-held])
                go_on.wait()
                data = data[-held:]
            super().copyfile(io.BytesIO(data), out)

    ann = open_page("about:blank")
    ann.page.add_init_script(NOTE_SENTENCES)
    if not has_cache:
        ann.page.add_init_script("delete Navigator.prototype.serviceWorker;")
    unfetched = ("Dotwords.html", "licences.txt", "offline.js")
    files = [it for it in site.rglob("*.*") if it.name not in unfetched]
    total = sum(it.stat().st_size for it in files if has_cache or it.suffix in (".wasm", ".bin"))
    with serving(site, Holding) as address:
        try:
            ann.page.goto(address)
            ann.sees(f"{(total - held) / 1e6:.1f} of {total / 1e6:.1f} MB", "#loading")
            assert ann.page.is_visible("#loading progress")
            assert not re.search("MB|progress", ann.page.locator("#loading").aria_snapshot())
        finally:
            go_on.set()
        sentences = ann.arrives().page.evaluate("sentences")
    assert sentences and not re.search(r"\d", "".join(sentences)) and len(sentences) <= 5
