"""What a first run asks in each mode, and the voice that offers itself."""

import asyncio
import shutil
import subprocess
import sys

import pytest

from dotwords.activities.common.first_run import ask_settings
from dotwords.devices import finding
from dotwords.games.lock.files import box_for
from dotwords.store.settings import Settings
from dotwords.terminal import offering

from rigs.speech import AplayRecorder
from support.consoles import Desk
from support.needs import need
from support.terminal import Terminal

OFFER = "This is Dotwords. If you want me to speak, type 4, then press Enter."
# What else runs on the tester's computer must not decide the test.
WITH_READER = """import sys
from dotwords.cli.main import main
from dotwords.devices import finding
finding.reader_may_be_running = lambda: {}
sys.exit(main([]))"""


def answered(lines, settings=None, is_new=True):
    async def run():
        desk = Desk(settings)
        desk.person.is_new = is_new
        await desk.begin(ask_settings(desk.person))
        for line in lines:
            await desk.hand_in(line)
        assert not desk.is_running, desk.heard
        return desk.person.settings

    return asyncio.run(run())


@pytest.mark.parametrize("lines", [["speech"], ["voice"], ["screen", ""]])
def test_one_who_reads_no_braille_is_not_asked_for_signs_and_is_dealt_letters(lines):
    assert {len(tile) for tile in box_for(None, answered(lines))} == {1}


def test_signs_that_were_given_or_chosen_earlier_are_kept():
    assert answered(["speech"], Settings(known=("ch",))).known == ("ch",)
    assert answered(["speech"], is_new=False).known is None


@pytest.mark.parametrize("lines", [["32"], ["thirty two"], ["i have 32 cells"], ["20 40", "32"]])
def test_a_display_s_or_a_view_s_width_is_one_whole_number(lines):
    assert answered(["braille", *lines, "bag", "none"]).cells == 32
    assert answered(["screen", *lines]).columns == 32


def first_run(recorder, has_reader):
    return Terminal(program=(sys.executable, "-c", WITH_READER.format(has_reader)), **recorder.env)


def test_with_no_screen_reader_the_voice_offers_itself_once_and_goes_on_if_chosen():
    with AplayRecorder(100) as recorder, first_run(recorder, has_reader=False) as terminal:
        recorder.wait_for(OFFER, "finished")
        terminal.ask("what")
        terminal.listen(offering.WAIT + 1)
        terminal.ask("4")
        terminal.wait_until(lambda: "tutorial" in " ".join(recorder.texts()), "the voice")
        assert recorder.texts().count(OFFER) == 1


def test_it_does_not_talk_over_a_screen_reader():
    with AplayRecorder(100) as recorder, first_run(recorder, has_reader=True) as terminal:
        terminal.wait_for_prompt()
        terminal.listen(offering.WAIT + 3)
        assert recorder.texts() == []


def test_a_reader_is_found_by_its_program_s_name(tmp_path, monkeypatch):
    need(sys.platform == "linux", "Linux")
    monkeypatch.setattr(finding, "_ELSEWHERE", ())
    monkeypatch.setattr(finding, "_READERS", frozenset(["made-up-reader"]))
    assert not finding.reader_may_be_running()
    program = shutil.copy(shutil.which("sh"), tmp_path / "Made-up-reader")
    with subprocess.Popen([program], stdin=subprocess.PIPE):
        assert finding.reader_may_be_running()
