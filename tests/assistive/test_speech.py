"""Games spoken by real speech-dispatcher and real pyttsx3, with a recorder for a loudspeaker."""

import pytest

from dotwords.store import settings as stored
from dotwords.store.settings import Settings

from rigs.base import wait_until
from rigs.games import LOCK, LOGIC, answers, heard
from rigs.speech import AplayRecorder, SpeechServer
from support.terminal import Terminal

FAST = 100  # Times real time.
WAYS = {
    "reader": (SpeechServer, Settings(mode="speech", speaker="reader")),
    "voice": (AplayRecorder, Settings(mode="voice", echo=False)),
}


@pytest.mark.parametrize(("way", "game"), [("reader", LOCK), ("voice", LOGIC)], ids=list(WAYS))
def test_each_answer_of_a_game_is_spoken_once(data_folder, way, game):
    rig, settings = WAYS[way]
    stored.save(data_folder / "settings.json", settings)
    expected = [heard(output) for output in answers(game)]
    with rig(FAST) as recorder, Terminal(*game.arguments, **recorder.env) as terminal:

        def said():
            terminal.listen(0)
            return " ".join(u.text for u in recorder.utterances() if u.state == "finished")

        for count, keys in enumerate(["", *(f"{line}\r" for line in game.lines), "\x04"], 1):
            terminal.type(keys)
            wanted = " ".join(expected[:count])
            wait_until(lambda wanted=wanted: said() == wanted, lambda: f"more than {said()}")
        assert terminal.wait_to_end() == 0
    # A screen reader would speak whatever is printed a second time.
    assert (expected[-1] in terminal.written) == (way == "voice")


@pytest.mark.parametrize("way", WAYS)
def test_a_key_interrupts(data_folder, way):
    rig, settings = WAYS[way]
    stored.save(data_folder / "settings.json", settings)
    greeting, rack, *_ = map(heard, answers(LOCK))
    with rig(speed=0.05) as recorder, Terminal(*LOCK.arguments, **recorder.env) as terminal:
        recorder.wait_for(greeting, "playing")
        terminal.type("g")
        recorder.wait_for(greeting, "interrupted")
        terminal.type("o\r")
        recorder.wait_for(rack, "playing")
        assert recorder.texts() == [greeting, rack]


def test_the_voice_echoes_keys_lists_voices_and_changes_rate():
    with (
        AplayRecorder(FAST) as recorder,
        Terminal(*LOCK.arguments, "--mode", "voice", **recorder.env) as terminal,
    ):
        terminal.wait_for_prompt()
        terminal.type("x")
        wait_until(lambda: "x" in recorder.texts(), "the key")
        terminal.type("\x7f")
        recorder.wait_for("x deleted")
        assert terminal.ask("set voices")[0].startswith("Voices: English")
        slow = recorder.wait_for(terminal.ask("time")[0])
        terminal.ask("set rate 350")
        terminal.ask("time")
        both = wait_until(
            lambda: [u for u in recorder.utterances() if u.text == slow.text][1:], "it"
        )
        assert both[0].seconds < slow.seconds * 0.7
