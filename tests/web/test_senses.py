"""On the page: the time mark, the volume, bold, dots, and the voice that offers itself."""

import pytest

from support.hosting import CODE, RACK
from support.web.browser import RECORD_SPEECH

TEN_SECONDS = "⣤⠼⠁⠚⠎"
RECORD_GAIN = """() => {
  window.gains = [];
  window.GainNode = class extends GainNode {
    constructor(...given) { super(...given); gains.push(this.gain.value); }
  };
}"""


def open_table(start, *flags):
    rest = ("--rack", RACK, "--players", 1, "--port", 0, "--code", CODE)
    return start("host", "lock", *flags, *rest).port()


def test_a_braille_reader_feels_the_time_and_keeps_her_place_and_typing(start, visit):
    port = open_table(start, "--minutes", 0.22)
    ann = visit(port, f"name=Ann&code={CODE}&mode=braille&cells=20").arrives()
    answer = ann.types("go")
    before = ann.page.get_attribute("#line", "aria-label")
    ann.page.keyboard.type("ra")
    ann.page.wait_for_selector(f"#line:focus[aria-label*='{TEN_SECONDS}']")
    marked = ann.page.get_attribute("#line", "aria-label")
    assert len(marked) <= 14 and before.startswith(marked.partition(TEN_SECONDS)[0])
    assert ann.answer() == answer and "News" not in " ".join(ann.buttons())
    ann.types("in")
    assert ann.board() and TEN_SECONDS in ann.page.get_attribute("#line", "aria-label")


def test_volume_bold_and_dots(start, visit):
    ann = visit(open_table(start), f"name=Ann&code={CODE}&mode=screen").arrives()
    ann.page.evaluate(RECORD_GAIN)
    ann.types("set volume 25")
    ann.page.wait_for_function("() => gains.length")
    assert ann.page.evaluate("gains") == [0.25]
    ann.goes("go", "string")
    weight = "getComputedStyle(document.querySelector('#answer .line')).fontWeight"
    assert int(ann.page.evaluate(weight)) < 700 and ann.page.locator("#game .dots:visible").count()
    ann.goes("set bold on", "set dots off")
    assert ann.page.evaluate(weight) == "700"
    assert not ann.page.locator("#game .dots:visible").count()


@pytest.fixture
def at_door(start, visit):
    ann = visit(open_table(start))
    ann.page.add_init_script(RECORD_SPEECH)
    ann.page.clock.install()
    ann.page.reload()
    ann.page.wait_for_selector("#name:focus")
    return ann


def test_after_a_stillness_the_door_offers_its_voice_once_and_leads_the_way_in(at_door):
    at_door.page.clock.run_for(60_000)
    assert at_door.page.evaluate("said") == [
        "This is Dotwords. If you want me to speak, press Enter."
    ]
    at_door.presses("Enter")
    at_door.presses(*"Ann", "Tab")
    at_door.page.keyboard.type(f"{CODE}\n")
    answer = at_door.arrives().answer()
    said = at_door.page.evaluate("said")
    assert said[1].startswith("Type your name") and at_door.has_heard(answer)


@pytest.mark.parametrize("sign", ["typing", "pointing", "a reader's cursor"])
def test_it_stays_quiet_for_someone_who_is_getting_on(at_door, sign):
    if sign == "typing":
        at_door.page.keyboard.type("A")
    elif sign == "pointing":
        at_door.page.click("#name")
    else:
        at_door.page.focus("#join")
    at_door.page.clock.run_for(60_000)
    assert at_door.page.evaluate("said") == []
