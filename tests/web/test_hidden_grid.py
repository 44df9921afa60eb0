"""The logic grid leaves every device, even one that was not there to be told."""

from support.hosting import CODE
from support.teaching import as_json, said
from support.terminal import UP, Terminal
from support.web.relay import relay_to

HOST = ("host", "logic", "--seed", 0, "--port", 0, "--code", CODE)
CLEARS_SCROLLBACK = "\x1b[3J"


class Match:
    """Ann's side of a match in which Ben gives his starter first."""

    def __init__(self, start):
        self.start, self.host = start, start(*HOST)
        self.port = self.host.port()
        self.ann = start("join", self.port, "--code", CODE, "--name", "Ann")
        self.ann.types("go", "Ready")

    def reach_last_starter(self, ben_types):
        ben_types("go"), ben_types("q 2 2")
        self.ann.says("Ben: Q, row 2 column 2")
        self.ann.types("t 2 3", "T, row 2 column 3")
        self.ann.types("auto", "computer")
        ben_types("auto")
        self.ann.says("Give Ben a starter")
        ben_types("board"), ben_types("give q 1 1")

    def hide_unheard(self, relay):
        relay.cut()
        self.ann.types("give q 1 1", "hidden")
        self.host.kill()
        relay.mend(self.start(*HOST).port())


def test_a_page_that_was_cut_off_through_a_restart(start, visit):
    match = Match(start)
    with relay_to(match.port) as relay:
        ben = visit(relay.port, f"name=Ben&code={CODE}&mode=speech").arrives()
        match.reach_last_starter(ben.types)
        assert "Q, T" in ben.page.text_content("#history")
        match.hide_unheard(relay)
        ben.sees("Welcome back", "#answer")
        assert "Q, T" not in ben.page.content()
        assert ben.page.locator("#history li").count() == 1


def test_a_terminal_that_was_cut_off_through_a_restart_and_one_that_joins_again(start):
    match = Match(start)
    with relay_to(match.port) as relay:
        joining = ("join", relay.port, "--code", CODE, "--name", "Ben", "--mode", "speech")
        with Terminal(*joining) as ben:
            match.reach_last_starter(ben.ask)
            ben.wait_for("Q given")
            assert "Q, T" in ben.text
            match.hide_unheard(relay)
            ben.wait_for("Welcome back")
            ben.wait_for_prompt()
            ben.type(UP * 9 + "!")
            ben.wait_for("!")
            assert CLEARS_SCROLLBACK in ben.raw
            assert "Q, T" not in ben.text and "q 2 2" not in ben.text
        with Terminal(*joining) as ben:
            ben.wait_for("Welcome back")
            assert CLEARS_SCROLLBACK in ben.raw


def test_a_student_whom_a_restart_returns_to_her_menu(start, visit):
    said("student", "add", "Mia", "--mode", "speech")
    code = as_json("student", "show", "Mia")[0]["code"]
    teacher = start("host", "class", "--port", 0)
    with relay_to(teacher.port()) as relay:
        mia = visit(relay.port, f"code={code}&do=logic&seed=0").arrives()
        mia.goes("auto", "board")
        assert "Row 1" in mia.page.text_content("#history")
        relay.cut()
        teacher.kill()
        relay.mend(start("host", "class", "--port", 0).port())
        mia.sees("Menu", "#answer")
        assert "Row 1" not in mia.page.content()
