"""The site that needs no host: building it once for a whole run, and serving it on loopback."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

from support.needs import need, need_programs
from support.web.browser import FLAGS

ROOT = Path(__file__).parents[3]


def build(out):
    done = subprocess.run([sys.executable, ROOT / "scripts/build_web.py", out], capture_output=True)
    assert done.returncode == 0, done.stderr
    return out


def static_site(tmp_path_factory):
    """Builds the site, unless another of this run's processes has."""
    need_programs("node", "npm", "chromium")
    need(sys.platform != "win32", "a system with flock")
    import fcntl

    base = tmp_path_factory.getbasetemp()
    shared = base.parent if base.name.startswith("popen-") else base
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return (
            shared / "site" if (shared / "site/Dotwords.html").exists() else build(shared / "site")
        )


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        del self.headers["If-Modified-Since"]  # A test changes files within the second.
        return super().send_head()


class Redirecting(_Quiet):
    """As many static hosts do, it sends /index.html on to /."""

    def send_head(self):
        if self.path != "/index.html":
            return super().send_head()
        self.send_response(308)
        self.send_header("Location", "/")
        return self.end_headers()


@contextmanager
def serving(folder, handler=_Quiet):
    """Gives the address of a plain static server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


# Lays one tile after another, and reports each answer as it is shown.
_LAY_TILES = """(from) => {
  let laid = from;
  const lay = () => {
    document.getElementById("line").value = `put a at 1 ${laid + 1}`;
    document.getElementById("move").requestSubmit();
  };
  new MutationObserver(() => {
    console.log(`answered ${document.querySelectorAll("#board .tile").length}`);
    if (++laid < 90) lay();
  }).observe(document.getElementById("answer"), { childList: true });
  lay();
}"""


def kill_browser_at_random(chromium, address, folder, times, rng):
    """Kills Chromium in mid-game, again and again. Yields the tiles answered, and those kept."""
    new_game = f"{address}#do=lock&untimed&strict&mode=screen&rack={'a+' * 99}a"
    answered = []
    for run in range(times + 1):
        before = set(psutil.Process().children(recursive=True))
        context = chromium.launch_persistent_context(
            folder / "profile", executable_path=shutil.which("chromium"), args=FLAGS
        )
        page = context.pages[0]
        if run:
            page.goto(f"{address}#do=resume")
            page.wait_for_selector("#line:focus")
            yield max(answered), page.locator("#board .tile").count()
            page.goto("about:blank")
        if run == times:
            context.close()
            return
        page.goto(new_game)
        page.wait_for_selector("#line:focus")
        page.keyboard.type("go\n")
        page.wait_for_selector("#rack button")
        answered = [0]
        page.on("console", lambda said, seen=answered: seen.append(int(said.text.split()[-1])))
        page.evaluate(_LAY_TILES, 0)
        page.wait_for_timeout(rng.uniform(50, 600))
        started = set(psutil.Process().children(recursive=True)) - before
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(started)
        with suppress(Exception):  # It hands over the answers that were still on their way.
            context.close()
