"""A challenge, the journey and the scorekeeper, on a phone with no host."""

import re

from support.running import run
from support.teaching import said
from support.web.browser import PHONE, violations
from support.web.site import serving

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# Headless Chromium has no screen to keep awake, so requests are counted.
COUNT_LOCKS = """{
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  window.locks = 0;
}"""


def test_a_challenge_from_a_terminal_is_answered_from_a_phone(site, open_page):
    said("lock", "--rack", "r a i n th e s", typed=["go", "rain", "then", "done"])
    with serving(site) as address:
        link = run("challenge", "--name", "Ann", "--site", address).stdout.strip()
        bo = open_page(link, **PHONE, **CLIPBOARD).arrives()
    assert re.search("New to you.*You race Ann", bo.taps("Screen"), re.S)
    bo.taps("Go")
    bo.sees("Ann 8", "#facts")
    bo.page.focus("#line")
    bo.types("rains")
    bo.page.reload()
    assert "rains" in bo.arrives().answer()
    assert "Ann wins, 8 to 5" in bo.taps("Done", "yes")
    assert not violations(bo.page)
    bo.taps("Challenge")
    bo.page.evaluate("navigator.clipboard.writeText('')")
    bo.page.focus("#line")
    bo.types("copy link")
    bo.page.wait_for_function("async () => await navigator.clipboard.readText()")
    answer = bo.page.evaluate("navigator.clipboard.readText()")
    assert answer.startswith(address) and len(answer) < 2000
    assert "You win, 8 to 5.\nYou built rain, then.\nFriend built rains." in said(
        "challenge", answer
    )

    assert "Level 1" in bo.taps("Quit", "Journey")
    assert "Par is" in bo.taps("Go")
    assert not violations(bo.page)

    bo.page.evaluate(COUNT_LOCKS)
    bo.taps("Quit", "Together", "Scorekeeper")
    bo.page.focus("#line")
    bo.types("Ann and Bo")
    bo.taps("5 minutes", "Go")
    assert bo.page.evaluate("locks") == 1 and bo.is_in_view("#clock")
    assert not violations(bo.page)
    bo.taps("Quit")
    bo.page.wait_for_function("() => locks === 0")
    assert re.search("4 minutes|5 minutes", bo.taps("Together", "Scorekeeper", "yes"))
    bo.taps("Done")
    bo.page.reload()
    assert "Ann's words" in bo.arrives().answer()
