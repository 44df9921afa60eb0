"""Makes docs/page.png, the README's picture: a game on a phone. It needs Chromium on PATH."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parents[1] / "docs" / "page.png"
RACK = "a a e e i o d g l n p r s t ch en er ing st th"
HOST = ("host", "--untimed", "--port", "0", "--code", "red", "--rack", RACK)


def take_picture(port: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 720}, reduced_motion="reduce")
        page.goto(f"http://127.0.0.1:{port}/#name=Player&code=red&mode=screen")
        page.wait_for_selector("#line:focus")
        page.keyboard.type("go\nstring\nrain\nthen\npath\n")
        page.wait_for_selector("#answer >> text=path down")
        for tile in ("t", "o"):
            page.click(f"#rack [data-tile={tile}]")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [sys.executable, "-m", "dotwords", *HOST],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"DOTWORDS_HOME": home},
        ) as host,
    ):
        try:
            take_picture(next(it[1] for line in host.stdout if (it := re.search(r":(\d+)", line))))
        finally:
            host.kill()
