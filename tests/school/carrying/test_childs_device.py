"""A device that holds children's own copies, and a page that is opened from a teacher's link."""

import asyncio
import json
from contextlib import suppress

import pytest

from dotwords.records import encode
from dotwords.web.protocol import VERSION, Hello, Line
from dotwords.web.worker import Worker

DRILL = {"do": "drill", "signs": "ch", "count": "1", "mode": "speech"}


class Page:
    """What the worker takes for its page."""

    def __init__(self):
        self.outputs = asyncio.Queue()

    def post(self, frame):
        held = json.loads(frame)
        for told in held.get("told", [held] if "output" in held else []):
            self.outputs.put_nowait(told["output"]["speech"])

    def fail(self, cause):
        self.outputs.put_nowait(f"The worker failed: {cause}")

    download = think = fail


@pytest.fixture
def browse(monkeypatch):
    """Opens a device's page, and returns the greeting and the answer to each line."""

    async def visit(link, lines):
        worker = Worker(page := Page())
        heard = []
        for frame in (Hello(VERSION, link=link), *(Line(*it) for it in enumerate(lines, 1))):
            worker.receive(encode(frame).decode())
            heard.append(await asyncio.wait_for(page.outputs.get(), 60))
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        return heard

    def browse(device, link=None, *lines):
        monkeypatch.setenv("DOTWORDS_HOME", str(device.folder))
        return asyncio.run(visit(link or {}, lines))

    return browse


@pytest.fixture
def shared(teacher, child):
    """Her brother, who reads braille, was the last to use her device."""
    teacher.run("student add Sam --mode braille --knows ch")
    child.run("homework open", teacher.make("student assign Sam --lesson 'Week 1'"))
    return child


def test_a_link_with_no_student_says_that_nothing_is_recorded(other, browse):
    assert "it goes into no student's record" in browse(other, DRILL)[0]


def test_on_her_own_device_the_links_work_is_hers(child, browse):
    greeting, _ = browse(child, DRILL, "ch")
    assert greeting.startswith("Hello, Mia.") and "no student" not in greeting
    assert child.signs_tried("Mia") == ["ch"]


@pytest.mark.parametrize(("answer", "tried"), [("mia", ["ch"]), ("no student", [])])
def test_on_the_teachers_device_the_link_asks_whose_work_it_is(teacher, browse, answer, tried):
    asked, begun, _ = browse(teacher, DRILL, answer, "ch")
    assert asked == "Whose work is this? 1 Mia, 2 no student:"
    assert ("no student's record" in begun) == (not tried)
    assert teacher.signs_tried("Mia") == tried


def test_a_link_for_a_child_who_is_not_here_records_nothing_for_one_who_is(child, browse):
    greeting, _ = browse(child, DRILL | {"student": "Zoe"}, "ch")
    assert "No student is called Zoe" in greeting
    assert child.signs_tried("Mia") == []


def test_a_shared_page_asks_in_plain_print_every_time(shared, browse):
    for number, name in (("2", "Sam"), ("1", "Mia")):
        asked, menu = browse(shared, {}, number)
        assert asked == "Who is playing? 1 Mia, 2 Sam, 3 someone else:"
        assert menu.startswith(f"Menu. {name}.")


def test_a_shared_page_asks_before_it_follows_a_link(shared, browse):
    browse(shared, DRILL, "sam", "ch")
    assert (shared.signs_tried("Mia"), shared.signs_tried("Sam")) == ([], ["ch"])


def test_one_child_is_greeted_and_someone_else_can_say_so(child, browse):
    greeting, asked, after = browse(child, {}, "I am not Mia", "someone else")
    assert greeting.startswith("Hello, Mia.") and "Teacher" not in greeting
    assert "Who is playing?" in asked and "How do you read?" in after


@pytest.mark.parametrize("command", ["student show", "student delete", "student export", "report"])
@pytest.mark.parametrize("player", ["mia", "someone else"])
def test_nobody_else_at_the_page_reads_or_deletes_his_record(shared, browse, command, player):
    before = shared.student("Sam").card
    answer = browse(shared, {"do": f"{command} Sam", "mode": "speech"}, player)[-1]
    assert "only Sam's own copy" in answer
    assert shared.student("Sam").card == before


@pytest.mark.parametrize(
    "command",
    [
        "student change Mia --knows all",
        "student assign Mia --clear",
        "student observe Mia --skill read --signs ch --of 5 --right 5",
        "student undo Mia",
        "student export Mia",
    ],
)
def test_no_teachers_work_is_done_on_her_copy(child, command):
    assert "use the teacher's device" in child.refusal(command)


def test_removing_her_warns_of_work_that_is_not_handed_in(child, sent):
    child.drill("Mia", "ch")
    assert "not handed in" in child.refusal("student delete Mia")
    assert "not handed in" in child.ask("", typed=["more", "remove me", "no"], is_page=True)
    child.hand_in("Mia")
    told = child.ask("", typed=["more", "remove me", "yes"], is_page=True)
    assert "not handed in" not in told and child.names() == []
    assert child.run("homework open", sent).startswith("Hello, Mia.")
