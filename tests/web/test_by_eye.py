"""The page as a game for someone who looks and taps, and costs nothing to someone who does not."""

import json

import pytest

from dotwords.activities.play import daily
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver.solving import solve
from dotwords.records import convert

from support.hosting import CODE
from support.web.browser import Visitor, violations
from support.web.site import serving

PHONE = {"has_touch": True, "viewport": {"width": 390, "height": 720}}
RACK = "a a e e i o d g l n p r s t ch en er ing st th"


@pytest.fixture
def sit(start, visit):
    def sit(*game, mode="screen", **context):
        port = start("host", *game, "--players", 1, "--port", 0, "--code", CODE).port()
        return visit(port, f"name=Ann&code={CODE}&mode={mode}", **PHONE | context).arrives()

    return sit


def square(row, column):
    return f"#board [data-square='{row} {column}']"


def in_rack(*tiles):
    return [f"#rack [data-tile={it}]:not([data-picked])" for it in tiles]


def list_hidden(visitor):
    """The parts of a game that are not wholly on the screen, or that are cut off inside."""
    return visitor.page.evaluate(
        """["answer", "board-frame", "rack", "offers"].filter((id) => {
          const it = document.getElementById(id), box = it.getBoundingClientRect();
          const over = Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth);
          return over > 1 || box.top < 0 || box.bottom > innerHeight || box.right > innerWidth;
        })"""
    )


def test_a_crossword_by_taps_and_drags_stays_on_one_screen(sit):
    ann = sit("lock", "--untimed", "--rack", RACK)
    assert "Tap Go to begin" in ann.answer()
    ann.taps("Go")
    assert list_hidden(ann) == [] and ann.page.get_attribute("#line", "inputmode") == "none"
    ann.taps(*in_rack("st", "r", "ing"))
    assert ann.page.inner_text("#spelling").split() == ["st", "r", "ing"]
    assert "string across" in ann.taps("Play")
    ann.taps(*in_rack("a"), square(2, 2))
    ann.page.drag_and_drop("#rack [data-tile=i]", square(3, 2))
    ann.answer()
    assert "rain" in ann.taps(*in_rack("n"), square(4, 2))
    ann.page.focus("#line")
    assert "2 places" in ann.goes("then", "path", "top", "chest")
    assert list_hidden(ann) == [] and violations(ann.page) == []
    assert "ending on string" in ann.taps("#board [data-choice='2']")
    assert "rain: water" in ann.taps("#board [data-tile=i]", "Define rain")
    assert "top lifted" in ann.taps("#board [data-tile=o]", "Take top")
    assert "Game over" in ann.taps("Done", "yes")
    assert "rain: water" in ann.page.inner_text("#glossary")
    assert violations(ann.page) == []
    ann.taps("Play again", "Go")


def test_a_plain_match_shows_a_clue_and_no_verdict(sit):
    ann = sit("logic", "--seed", 1)
    ann.taps("Go", "Auto", "#rack button", square(1, 1))
    for column in (1, 2, 3):
        ann.taps("#rack button")
        assert ann.page.inner_text("#spelling .clue") and not ann.page.query_selector(
            "#board .tied"
        )
        ann.taps(square(2, column))
    assert not ann.page.query_selector(".blamed") and list_hidden(ann) == []


@pytest.mark.parametrize("mode", ["speech", "braille"])
def test_a_screen_reader_gets_no_square_or_button_that_is_only_for_the_eye(sit, mode):
    ann = sit("lock", "--untimed", "--rack", "c a t s", mode=mode)
    ann.goes("go", "cat")
    assert ann.board() == [["c", "a", "t"]]
    assert not ann.page.get_attribute("#line", "inputmode") and not ann.page.text_content("#tip")


def test_a_newcomer_solves_and_shares_the_daily_puzzle_by_taps(site, browser):
    puzzle = convert(daily.make_header("puzzle", daily.date.today()).setup, Setup).puzzle
    fill = solve(puzzle.clues, puzzle.starter).fill
    stranger = next(it for it in puzzle.clues if it not in puzzle.clues[fill[1, 1]] + fill[1, 1])
    with serving(site) as address:
        ann = Visitor(browser, address, **PHONE).arrives()
    page = ann.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ann.taps("#choices [value='5']")
    assert ann.buttons("#choices")[:3] == ["Play", "Today's puzzle", "Today's rack"]
    assert violations(page) == []
    ann.taps("Today's puzzle", *in_rack(stranger), square(1, 2))
    assert page.locator("#board .blamed").count() == 2 and list_hidden(ann) == []
    assert "Tap Hint again" in ann.taps("Hint") and page.locator("#board .named").count() == 1
    ann.taps(*in_rack(fill[1, 2]))
    assert page.inner_text("#spelling mark >> nth=0") == fill[1, 1]
    assert {"Hint", "Rules"} <= set(ann.buttons())
    others = page.locator(f"#rack button:not([data-tile={fill[1, 2]}])")
    places = [it.bounding_box() for it in others.all()]
    ann.taps(square(1, 2))
    assert [it.bounding_box() for it in others.all()] == places

    page.go_back()
    ann.sees("Resume Daily puzzle")
    ann.taps("Resume Daily puzzle")
    page.reload()
    assert ann.arrives().board()[0][:2] == [fill[1, 1], fill[1, 2]]
    for (row, column), letter in sorted(fill.items())[2:]:
        page.dispatch_event(in_rack(letter)[0], "click")
        page.dispatch_event(square(row, column), "click")
        ann.answer()
    assert "Solved" in ann.taps("Done") and page.get_attribute("body", "data-won") == ""

    ann.taps("Share")
    ann.sees("Copied.", "#news")
    assert page.evaluate("navigator.clipboard.readText()").startswith("Dotwords daily puzzle")
    # Chromium on Linux has no share sheet, so a recorder stands in for one.
    page.evaluate("void (navigator.share = async (it) => (window.sent = JSON.stringify(it)))")
    ann.taps("Share")
    ann.sees("Shared.", "#news")
    assert "solved in" in json.loads(page.evaluate("sent"))["text"]
    ann.taps("Quit")
    assert (
        page.get_attribute("[value='todays puzzle']", "data-caption") == "Played. Daily streak: 1"
    )
    page.context.close()
    assert not ann.faults


def test_a_word_begun_on_a_laid_tile_begins_there_and_leaves_its_twin_in_the_rack(sit):
    ann = sit("lock", "--untimed", "--rack", "t o t e s t x")
    ann.taps("Go", *in_rack("t", "o", "t"), "Play", square(1, 3), *in_rack("e", "s", "t"))
    assert ann.taps("Play") == "test down from tot. 1 left."
    assert [row[2] for row in ann.board()] == list("test")
