"""One child after another at the same page: links, whose page it is, and the voice at the door."""

import pytest

from support.hosting import CODE
from support.teaching import as_json, said
from support.web.browser import violations

# Headless Chromium has no voice. This one keeps what was given to it and not cut off.
VOICE = """window.said = [];
speechSynthesis.speak = (it) => { said.push(it.text); };
speechSynthesis.cancel = () => { said.length = 0; };"""
OFFER = "If you want me to speak, press Enter."


@pytest.fixture
def table(start):
    return start("host", "lock", "--players", 3, "--port", 0, "--code", CODE).port()


@pytest.fixture
def school(start):
    """The port, and each student's code."""
    said("student", "add", "Mia", "--mode", "voice")
    said("student", "add", "Sam", "--mode", "speech")
    codes = {name: as_json("student", "show", name)[0]["code"] for name in ("Mia", "Sam")}
    return start("host", "class", "--port", 0).port(), codes


@pytest.fixture
def listen(visit):
    def listen(port, link=""):
        child = visit(port)
        child.page.add_init_script(VOICE)
        child.page.goto("about:blank")
        child.page.goto(f"http://127.0.0.1:{port}/#{link}")
        return child

    return listen


def hears(child, *phrases):
    for phrase in phrases:
        child.page.wait_for_function("(it) => said.join(' ').includes(it)", arg=phrase)


def follows(child, link):
    with child.page.expect_event("load"):
        child.page.evaluate("(link) => { location.hash = link; }", link)
    return child.arrives()


def look_of(child):
    return child.page.evaluate(
        "[document.documentElement.dataset.mode, document.documentElement.style.fontSize]"
    )


@pytest.mark.parametrize("given, lacking", [("name=Ann", "#code"), (f"code={CODE}", "#name")])
def test_a_link_is_for_the_first_child_alone(table, visit, given, lacking):
    child = visit(table, f"{given}&mode=speech&print=200")
    child.page.wait_for_selector("#name:focus")
    assert child.page.is_checked("[value=speech][type=radio]")
    child.page.fill(lacking, {"#name": "Ann", "#code": CODE}[lacking])
    child.presses("Enter")
    child.arrives().sees("Ann", "#players")
    assert look_of(child) == ["speech", "200%"]
    child.types("quit")
    child.joins("Ben").sees("Ben", "#players")
    assert look_of(child) == ["screen", "100%"]


def test_a_link_outlasts_a_wrong_code_but_not_its_own_bad_setting(table, visit):
    ann = visit(table, "name=Ann&code=wrong&print=200")
    ann.sees("That code is wrong", "#door")
    ann.page.fill("#code", CODE)
    ann.presses("Enter")
    assert look_of(ann.arrives()) == ["screen", "200%"]
    ben = visit(table, f"name=Ben&code={CODE}&print=huge")
    ben.page.wait_for_selector("#door-message:not(:empty)")
    ben.presses("Enter")
    ben.arrives().sees("Ben", "#players")


def test_a_class_link_is_followed_whoever_is_signed_in_and_the_page_says_who(school, visit):
    port, codes = school
    child = visit(port, f"code={codes['Sam']}").arrives()
    assert child.answer().startswith("Hello, Sam.") and violations(child.page) == []
    for link, name, seed in (
        (f"code={codes['Sam']}&", "Sam", 3),
        ("", "Sam", 4),
        (f"code={codes['Mia']}&", "Mia", 5),
    ):
        answer = follows(child, f"{link}do=puzzle&seed={seed}").answer()
        assert f"Hello, {name}." in answer and f"puzzle {seed}" in answer
        assert name not in child.types("clues")
        assert child.page.inner_text("#facts li") == name
    child.page.click("#leave")
    assert "Mia" not in child.page.content()


def test_the_voice_speaks_from_a_table_s_door_to_its_goodbye_and_back_in(table, listen):
    ann = listen(table, "mode=voice")
    hears(ann, "Type your name")
    ann.presses("Enter")
    hears(ann, "Type your name")
    ann.joins("Ann", "wrong")
    hears(ann, "That code is wrong")
    ann.page.fill("#code", CODE)
    ann.presses("Enter")
    ann.arrives().types("quit")
    hears(ann, ann.page.inner_text("#door-message"), OFFER)
    ann.presses("Enter")
    hears(ann, "Type your name")
    ann.joins("Ann").page.click("#leave")
    hears(ann, "You have left.", OFFER)
    ann.joins("Ben")
    assert look_of(ann)[0] == "screen" and "Waiting" not in " ".join(ann.page.evaluate("said"))


def test_the_voice_speaks_at_a_class_s_goodbye_and_door(school, listen):
    port, codes = school
    mia = listen(port, f"code={codes['Mia']}").arrives()
    mia.types("quit")
    hears(mia, "Goodbye.", OFFER)
    mia.presses("Enter")
    hears(mia, "Type your code")
    mia.page.keyboard.type("wrong\n")
    hears(mia, "That code is wrong")
    mia.page.fill("#code", codes["Mia"])
    mia.presses("Enter")
    hears(mia, "Hello, Mia.")
