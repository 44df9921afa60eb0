"""The site that needs no host, in Chromium, beside a bare stock Pyodide."""

import gzip
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from reporting import percentile, report

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from support.web.browser import chromium
from support.web.site import ROOT, build, kill_browser_at_random, serving

VISITS, COMMANDS, KILLS = 7, 600, 50
GAME = "#do=lock&untimed&mode=speech"
RACE = "#do=lock&minutes=60&bots=3&level=hard&mode=speech&rack=" + "+".join("aeinorstclmp" * 2)
LINES = ("rain", "rack", "stone", "words", "score", "undo", "board", "undo")
BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide({ packageBaseUrl: "./" })).runPython("1");
window.answeredAt = performance.now();
</script>"""
NOTE_FIRST_ANSWER = """new MutationObserver(() => {
  if (document.getElementById("answer")?.textContent) window.answeredAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
TIME_LINES = """async ([lines, count]) => {
  const waits = [];
  for (let n = 0; n < count; n++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const answer = document.getElementById("answer");
    const answered = new Promise((resolve) =>
      new MutationObserver(resolve).observe(answer, { childList: true }));
    document.getElementById("line").value = lines[n % lines.length];
    const sent = performance.now();
    document.getElementById("move").requestSubmit();
    await answered;
    waits.push(performance.now() - sent);
  }
  return waits;
}"""


def visit(context, address):
    """Seconds from asking for the page to its first answer."""
    page = context.new_page()
    page.goto(address)
    seconds = page.wait_for_function("window.answeredAt").json_value() / 1000
    page.close()
    return seconds


def time_visits(browser, ours, bare):
    context = browser.new_context()
    context.add_init_script(NOTE_FIRST_ANSWER)
    pairs = [(visit(context, ours + GAME), visit(context, bare)) for _ in range(VISITS + 1)]
    context.close()
    mine, peer = (median(each) for each in zip(*pairs[1:], strict=True))
    report("The first answer of a second visit", mine, "s")
    report("Peer: the boot of a bare stock Pyodide", peer, "s")
    report("Ours as a share of the peer", mine / peer, "", at_most=0.4)


def time_commands(browser, address):
    page = browser.new_page()
    page.goto(address + RACE)
    page.wait_for_selector("#line:focus")
    page.keyboard.type("go\n")
    page.wait_for_timeout(5000)  # Until the second worker has started.
    waits = page.evaluate(TIME_LINES, [LINES, COMMANDS])
    page.close()
    report("Half of all commands, with three hard opponents", median(waits), "ms")
    report("99 in 100 of them", percentile(waits, 0.99), "ms", at_most=30)


def main():
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        site = build(folder / "site")
        fetched = (
            it for it in site.rglob("*.*") if it.name not in ("Dotwords.html", "licences.txt")
        )
        size = sum(len(gzip.compress(it.read_bytes(), 6)) for it in fetched)
        report("The first download, compressed", size / 1e6, "MB", at_most=8)
        stock = shutil.copytree(ROOT / "node_modules/pyodide", folder / "stock")
        (stock / "index.html").write_text(BARE)
        with serving(site) as address, serving(stock) as bare:
            time_visits(browser, address, bare)
            time_commands(browser, address)
            if "--no-kills" in sys.argv:
                return
            games = list(
                kill_browser_at_random(browser.browser_type, address, folder, KILLS, Random(1))
            )
    lost = sum(max(0, answered - kept) for answered, kept in games)
    answered = sum(answered for answered, _ in games)
    report(f"Lost in {KILLS} kills, of {answered} answered moves", lost, "", at_most=0)


if __name__ == "__main__":
    main()
