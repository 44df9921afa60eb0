"""Who speaks, who brailles and when a sound plays, and what happens when they cannot."""

import asyncio
import re

import pytest

from dotwords.announce.output import Output
from dotwords.devices import earcons
from dotwords.store.settings import Settings
from dotwords.terminal import brailling
from dotwords.terminal.interactive import InteractiveConsole
from dotwords.terminal.sounding import Sounding
from dotwords.terminal.speaking import describe_edit

from rigs.base import wait_until

CELLS = re.compile("[\u2800-\u28ff]")


def test_both_prints_no_cells_and_says_once_how_to_get_them(parrot):
    terminal = parrot(mode="both")
    terminal.ask("one")
    terminal.ask("set brief")
    assert " ".join(terminal.lines).count(brailling.NO_PATH) == 1
    assert not CELLS.search(terminal.raw)


def test_a_missing_display_is_told_in_cells_and_the_prompt_line_takes_over(parrot):
    terminal = parrot(mode="braille", display="brltty", cells=80)
    assert terminal.prompt_line == "⠓⠊⠲⠀⣿"
    assert terminal.ask("")[0].startswith("⠃⠗⠇⠞⠞⠽")
    assert terminal.ask("a") == ["⠛⠕⠞⠀⠁"]


def test_with_no_reader_to_call_the_answers_are_printed(parrot):
    terminal = parrot(mode="speech", speaker="reader", width=200)
    assert terminal.ask("a") == ["Got a"]
    assert terminal.lines[0] == "Hi." and "voice mode" in terminal.lines[1]


def test_a_missing_voice_rings_the_bell(parrot):
    terminal = parrot({"PATH": "/nowhere"}, mode="voice")
    assert terminal.ask("a") == ["Got a"]
    assert terminal.raw.count("aplay") == terminal.raw.count("\a") == 1


def test_a_missing_sound_card_is_told_once_and_only_when_asked_about(parrot):
    terminal = parrot(mode="speech")
    assert terminal.ask("win") == ["You win."]
    assert "No sound device" in terminal.ask("sounds")[1]
    assert terminal.ask("sounds") == ["Got sounds"]


@pytest.fixture
def played(monkeypatch):
    """Real miniaudio, playing to nowhere."""
    monkeypatch.setenv("DOTWORDS_AUDIO", "null")
    names, play = [], earcons.Earcons.play

    def noted(self, name, volume):
        names.extend(filter(None, [name]))
        return play(self, name, volume)

    monkeypatch.setattr(earcons.Earcons, "play", noted)
    return names


def test_a_sound_is_skipped_while_speech_may_still_be_going(played):
    sounding = Sounding(print)
    sounding.start()
    wait_until(lambda: sounding.play(Output("", "", earcon="gap")), "the sound card")
    sounding.hush()
    assert sounding.play(Output("word " * 200, "", earcon="placed")) == earcons.length("placed")
    assert sounding.play(Output("News.", "", earcon="news")) == 0
    sounding.hush()
    sounding.configure(Settings(mode="screen"))
    assert sounding.play(Output("Nobody hears this.", "", earcon="win")) == 0
    sounding.close()
    assert played[-2:] == ["placed", "win"]


def test_speech_waits_for_its_sound_and_keeps_its_order(played, monkeypatch, capsys):
    monkeypatch.setenv("TERM", "dumb")
    console = InteractiveConsole(Settings())

    async def play():
        console._loop = asyncio.get_running_loop()
        console._sounding.start()
        console._sounding._opening.join()
        console.show(Output("You win.", "", earcon="win"))
        console.show(Output("Later.", "", kind="news"))
        assert (played, capsys.readouterr().out) == (["win"], "")
        await asyncio.sleep(earcons.length("win") + 0.05)
        assert capsys.readouterr().out == "You win.\nLater.\n"

    try:
        asyncio.run(play())
    finally:
        console.close()


@pytest.mark.parametrize(
    ("before", "after", "cursor", "said"),
    [
        ("", "r", 1, "r"),
        ("r", "ra", 2, "A."),
        ("r", "r ", 2, "space"),
        ("rt", "r", 1, "t deleted"),
        ("rt", "rt", 1, "t"),
        ("rt", "rt", 2, "end"),
        ("", "rain down", 9, "rain down"),
        ("rain", "", 0, "empty"),
        ("⠁sj", "⠁⠌", 2, "dots 3 4"),
    ],
)
def test_key_echo(before, after, cursor, said):
    assert describe_edit(before, after, cursor) == said
