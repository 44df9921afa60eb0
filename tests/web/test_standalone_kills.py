"""Chromium is killed while it stores a migration, a merge and a restore."""

import shutil
from contextlib import contextmanager, suppress

import psutil

from support import older
from support.hosting import PATIENCE
from support.running import run
from support.web.browser import FLAGS, NO_LINE_WAITS
from support.web.site import serving, static_site

# The store as the earlier release made it. It puts the given files, and returns all that it holds.
USE_STORE = """async (given) => {
  const request = indexedDB.open("dotwords", 1);
  request.onupgradeneeded = () =>
    ["files", "tabs"].map((it) => request.result.createObjectStore(it));
  await new Promise((resolve) => (request.onsuccess = resolve));
  const using = request.result.transaction("files", "readwrite", { durability: "strict" });
  const files = using.objectStore("files");
  for (const [path, bytes] of Object.entries(given)) files.put(new Uint8Array(bytes), path);
  const [paths, contents] = [files.getAllKeys(), files.getAll()];
  await new Promise((resolve) => (using.oncomplete = resolve));
  request.result.close();
  return paths.result.map((path, at) => [path, [...contents.result[at]]]);
}"""
# Once two of the students' files have been put, the page stands still until it is killed.
STOP_HALF_WAY = """{
  let written = 0;
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (bytes, path) {
    const request = put.call(this, bytes, path);
    if (path.startsWith("students/") && ++written === 2) {
      request.addEventListener("success", () => {
        console.log("stopped");
        debugger;
      });
    }
    return request;
  };
}"""


@contextmanager
def until_killed(chromium, profile):
    before = set(psutil.Process().children(recursive=True))
    context = chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), args=FLAGS
    )
    context.set_default_timeout(PATIENCE * 1000)
    try:
        yield context.pages[0]
    finally:
        started = set(psutil.Process().children(recursive=True)) - before
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        with suppress(Exception):
            context.close()


def succeed(home, *words):
    done = run(*words, DOTWORDS_HOME=str(home))
    assert done.returncode == 0, done.stderr


def test_an_older_store_opens_whole_and_a_kill_leaves_no_half_change(
    browser, tmp_path_factory, tmp_path
):
    export, backup = older.make_parcels(tmp_path, succeed)
    steps = [
        ("student+list", None, older.UPGRADED),
        ("student+import", export, older.MERGED),
        ("restore", backup, older.RESTORED),
    ]

    def use_store(page, files):
        page.goto(f"{address}licences.txt")
        held = page.evaluate(USE_STORE, {path: list(data) for path, data in files.items()})
        return {path: bytes(data) for path, data in held}

    def begin(page, activity, file):
        page.goto(f"{address}#do={activity}")
        if file:
            page.wait_for_selector("#line:focus")
            page.set_input_files("#file", file)

    def finish(page, activity, file, trials):
        begin(page, activity, file)
        page.wait_for_selector("#line:focus")
        if file:
            page.locator("#history li").nth(1).wait_for(state="attached")
        page.wait_for_function(NO_LINE_WAITS)
        held = use_store(page, {})
        assert older.describe(older.write_files(tmp_path / activity, held)) == trials
        assert not [path for path in held if path.startswith(".change")]
        return held

    held = {}
    with serving(static_site(tmp_path_factory)) as address:
        for last, step in zip([None, *steps], [*steps, None], strict=True):
            with until_killed(browser.browser_type, tmp_path / "profile") as page:
                if last:
                    assert use_store(page, {}) == held
                    held = finish(page, *last)
                else:
                    held = use_store(page, older.list_old_files())
                if step:
                    page.add_init_script(STOP_HALF_WAY)
                    page.context.new_cdp_session(page).send("Debugger.enable")
                    with page.expect_console_message(lambda said: said.text == "stopped"):
                        begin(page, *step[:2])
