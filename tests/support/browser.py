"""Headless Chromium from PATH, and axe-core's verdict on a page."""

import shutil
from contextlib import contextmanager

from support.needs import need_programs

_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@contextmanager
def chromium():
    """A Playwright browser. While it is open, this thread cannot call `asyncio.run`."""
    need_programs("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def violations(page):
    """One line for each element that breaks a rule of axe-core, best practices included."""
    from axe_playwright_python.sync_playwright import Axe

    return [
        f"{violation['id']}: {node['html']}"
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"]
    ]
