"""What a tap may answer, and where the focus goes when its button vanishes."""

import time
from contextlib import contextmanager

import pytest

from support.hosting import CODE
from support.teaching import as_json, said
from support.web.browser import Visitor
from support.web.site import serving, static_site

TABLET = {"has_touch": True, "viewport": {"width": 800, "height": 1400}}
LOCK = "do=lock&untimed&rack=c+a+t+s+e+e"
WATCH_FOR_TAP = """() => {
  window.wasTapped = false;
  addEventListener("click", ({ detail }) => (wasTapped ||= detail > 0), true);
}"""
HOLD_ANSWERS = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) {
    WebSocket.prototype.send = send;
    window.letGo = () => send.call(this, frame);
  };
}"""


class Pointer:
    """A finger or a mouse with a clock of its own, so that a slow machine changes nothing."""

    def __init__(self, visitor, kind="finger"):
        self.page, self.kind, self.now = visitor.page, kind, time.time()
        self._browser = self.page.context.new_cdp_session(self.page)
        self._point = (0, 0)

    def aim(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        self._point = (box["x"] + 15, box["y"] + 15)
        return self

    def is_over(self, selector):
        over = "([x, y, it]) => Boolean(document.elementFromPoint(x, y).closest(it))"
        return self.page.evaluate(over, [*self._point, selector])

    def tap(self, after=1.0, count=1):
        """`count` is a mouse's own count of clicks."""
        with self.pressing(after, count):
            pass

    @contextmanager
    def pressing(self, after=1.0, count=1):
        """Ends once the page has had the click."""
        self.page.evaluate(WATCH_FOR_TAP)
        self.now += after
        self._send("touchStart", "mousePressed", count)
        yield
        self.now += 0.02
        self._send("touchEnd", "mouseReleased", count)
        self.page.wait_for_function("() => wasTapped")

    def _send(self, touch, mouse, count):
        where = dict(zip("xy", self._point, strict=True))
        if self.kind == "finger":
            event = {"type": touch, "touchPoints": [where] if touch == "touchStart" else []}
            self._browser.send("Input.dispatchTouchEvent", {**event, "timestamp": self.now})
        else:
            event = {"type": mouse, "button": "left", "clickCount": count, **where}
            self._browser.send("Input.dispatchMouseEvent", {**event, "timestamp": self.now})


def pin(visitor, *selectors):
    """Holds these in one corner, the last on top, so that no wording moves them from the finger."""
    for layer, selector in enumerate(selectors, 10):
        style = f"position: fixed; inset: 0 auto auto 0; width: 20rem; margin: 0; z-index: {layer}"
        visitor.page.eval_on_selector(selector, "(it, style) => it.style.cssText = style", style)
    return visitor


def at_choices(visitor):
    """Goes to a question whose first choice leads to another question."""
    visitor.types("learn")
    return pin(visitor, "#choices")


def lines_sent(visitor):
    visitor.answer()
    return visitor.page.evaluate("JSON.parse(sessionStorage['dotwords-seat-1']).lastLine")


@pytest.fixture
def in_class(start, visit):
    said("student", "add", "Mia", "--mode", "screen", "--knows", "ch")
    code = as_json("student", "show", "Mia")[0]["code"]
    port = start("host", "class", "--port", 0).port()
    return lambda link="": visit(port, f"code={code}&{link}", **TABLET).arrives()


def check_a_double_tap_answers_once(visitor, selector, kind="finger"):
    before = lines_sent(visitor)
    pointer = Pointer(visitor, kind).aim(selector)
    pointer.tap()
    for count in (2, 3):
        assert lines_sent(visitor) == before + 1
        assert pointer.is_over("button")
        pointer.tap(after=0.2, count=count)
    assert lines_sent(visitor) == before + 1
    pointer.tap()
    assert lines_sent(visitor) == before + 2


@pytest.mark.parametrize("kind", ["finger", "mouse"])
def test_a_double_tap_answers_one_question(in_class, kind):
    check_a_double_tap_answers_once(at_choices(in_class()), "#choices button", kind)


def test_a_double_tap_answers_one_question_with_no_host(browser, tmp_path_factory):
    with serving(static_site(tmp_path_factory)) as address:
        ann = Visitor(browser, f"{address}#mode=screen", **TABLET).arrives()
        check_a_double_tap_answers_once(at_choices(ann), "#choices button")
        ann.page.context.close()


@pytest.mark.parametrize("button", ["#offers [value=hint]", "#enter"])
def test_a_double_tap_in_a_game_sends_one_line(in_class, button):
    mia = in_class(LOCK)
    mia.goes("go", "cat")
    check_a_double_tap_answers_once(mia, button)


def test_a_mouse_set_to_a_slow_double_click_answers_one_question(in_class):
    mia = at_choices(in_class())
    mouse = Pointer(mia, "mouse").aim("#choices button")
    mouse.tap()
    assert lines_sent(mia) == 2 and mouse.is_over("button")
    mouse.tap(after=0.9, count=2)
    assert lines_sent(mia) == 2


def test_taps_while_an_answer_is_on_its_way_send_nothing_but_typing_runs_ahead(in_class):
    mia = in_class()
    mia.page.evaluate(HOLD_ANSWERS)
    finger = Pointer(mia)
    for button in ("#choices button", "#choices button", "#enter"):
        finger.aim(button).tap()
    mia.page.focus("#line")
    mia.page.keyboard.type("help\n")
    mia.page.evaluate("letGo()")
    assert lines_sent(mia) == 2


def test_a_press_that_outlasts_its_question_answers_nothing(in_class):
    mia = pin(in_class(LOCK), "#enter")
    mouse = Pointer(mia, "mouse").aim("#enter")
    with mouse.pressing():
        mia.types("go")
        assert mouse.is_over("#enter")
    assert lines_sent(mia) == 1


def test_the_second_of_a_double_tap_picks_no_tile_but_quick_taps_on_tiles_all_count(in_class):
    mia = pin(in_class(LOCK), "#offers", "#rack")
    finger = Pointer(mia).aim("#offers [value=go]")
    finger.tap()
    assert lines_sent(mia) == 1 and finger.is_over("#rack button")
    finger.tap(after=0.2)
    assert mia.page.input_value("#line") == ""
    finger.aim("#rack [data-tile=s]").tap()
    for button in (*["#rack [data-tile=e]"] * 2, "#rack [data-tile=t]", "#unpick"):
        finger.aim(button).tap(after=0.1)
    assert mia.page.input_value("#line") == "put s e e"
    finger.aim("#enter").tap(after=0.1)
    assert "see across" in mia.answer()


def test_a_screen_reader_s_click_with_no_press_is_always_taken(in_class):
    mia = at_choices(in_class())
    Pointer(mia).aim("#choices button").tap()
    assert lines_sent(mia) == 2
    mia.page.locator("#choices button").first.dispatch_event("click", {"detail": 1})
    assert lines_sent(mia) == 3


def test_quick_taps_on_the_dots_all_count(in_class):
    mia = in_class()
    mia.goes("learn", "drill", "other", "ch", "2", "write")
    finger = Pointer(mia)
    for dot in "1226":
        finger.aim(f"#pad [value='{dot}']").tap(after=0.1)
    for _ in range(2):
        finger.aim("#next-cell").tap(after=0.1)
    assert mia.page.input_value("#line") == "⠡ "


def test_the_focus_outlives_a_button_that_vanishes_or_is_rebuilt(start, visit):
    lock = ("lock", "--rack", "c a t s", "--untimed", "--players", 1)
    port = start("host", *lock, "--port", 0, "--code", CODE).port()
    ann = visit(port, f"name=Ann&code={CODE}", **TABLET).arrives()

    def focus_after(*buttons):
        for button in buttons:
            ann.page.locator(button).first.press("Enter")
        ann.answer()
        return ann.page.evaluate("document.activeElement.id")

    assert focus_after("#offers [value=go]") == "line"
    assert focus_after("#rack button", "#rack button + button", "#unpick") == "unpick"
    assert focus_after("#unpick") == "line"
    ann.taps("#rack button", "Backspace")
    assert focus_after() == "answer"
    assert focus_after("#offers [value=done]", "#choices [value]:last-child") == "line"

    ann.page.evaluate(HOLD_ANSWERS)
    for button in ("#rack button", "#pick-offers button"):
        ann.page.locator(button).first.press("Enter")
    assert ann.page.evaluate("document.activeElement.id") == "line"
