"""Against real pyttsx3 and espeak-ng, except for the loop that drives SAPI and macOS."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from dotwords.devices import voice as voice_module
from dotwords.devices.failure import DeviceError
from dotwords.devices.speakable import speakable
from dotwords.devices.voice import Voice
from dotwords.devices.voice_engine import Narrator

from rigs.base import is_running, wait_until
from rigs.speech import AplayRecorder

LONG = "a long answer " * 20


@pytest.fixture
def aplay(use):
    return use(AplayRecorder(speed=3))


@pytest.fixture
def voice(aplay, opened, reports):
    return opened(Voice(reports.append))


def engine_of(parent=None):
    children = psutil.Process(parent).children()
    return next(c for c in children if "dotwords.devices.voice_engine" in c.cmdline())


def test_everything_queued_is_spoken_in_order(aplay, voice, reports):
    texts = ["Begin.", "20 tiles.", "Zoë", "b", "b"]
    for text in [*texts, " "]:
        voice.speak(text)
    voice.wait(30)
    assert [u[:2] for u in aplay.utterances()] == [(text, "finished") for text in texts]
    assert not reports


def test_interruption_cuts_the_sound_and_the_queue(aplay, voice):
    voice.speak(LONG)
    voice.speak("never heard")
    aplay.wait_for("long", "playing")
    engine = engine_of()
    voice.speak("second " + LONG, interrupt=True)
    aplay.wait_for("second", "playing")
    voice.stop()
    aplay.wait_for("second", "interrupted")
    assert [u.state for u in aplay.utterances()] == ["interrupted"] * 2
    assert engine_of() == engine


def test_fast_typing_ends_on_the_last_key_and_the_answer(aplay, voice, reports):
    voice.voices()
    for key in "abcdefghijklmnopqrstuvwxyz" * 4:
        voice.speak(key, interrupt=True)
        voice.wait(0.002)
    voice.speak("done")
    voice.wait(30)
    assert [u[:2] for u in aplay.utterances()[-2:]] == [("z", "finished"), ("done", "finished")]
    assert not reports


def test_long_text_goes_whole_in_sentences():
    text = speakable("This is one sentence of the rules. " * 50 + "x" * 700)
    pieces = voice_module.PIECE.findall(text)
    assert "".join(pieces) == text
    assert pieces[0].endswith("rules. ") and max(map(len, pieces)) <= 301


def test_commands_in_text_are_only_words():
    assert (
        speakable("<volume/>\x01200S [[[volm 0]]\ud800") == "less than volume/> 200S [ [ [volm 0]]"
    )


def test_rate_and_voice(aplay, voice, reports):
    assert "English (America)" in voice.voices()
    for rate, name in [(175, ""), (350, ""), (175, "FRENCH (fr"), (175, "")]:
        voice.configure(rate, name)
        voice.speak("77")
        voice.wait(30)
    plain, fast, french, again = (u.seconds for u in aplay.utterances())
    assert fast < plain * 0.7
    assert abs(french - plain) > 0.05 > abs(again - plain)
    assert not reports


def test_the_rate_holds_however_quickly_texts_follow(use, opened, reports):
    aplay = use(AplayRecorder(speed=100))
    voice = opened(Voice(reports.append))
    for rate in (175, 350) * 15:
        voice.configure(rate, "")
        voice.speak("77")
        voice.wait(30)
    assert [u.seconds > 0.8 for u in aplay.utterances()] == [True, False] * 15


def test_an_unknown_voice_is_reported_and_speech_goes_on(aplay, opened, reports):
    voice = opened(Voice(reports.append, voice="Dalek"))
    voice.speak("hi")
    aplay.wait_for("hi")
    voice.configure(200, "Dalek")
    voice.configure(200, "Robot")
    assert reports == [f"No voice is named {n}; type set voices." for n in ("Dalek", "Robot")]
    assert voice.alive


def test_a_dead_engine_is_replaced_and_the_answer_repeated(aplay, voice, reports):
    voice.speak(LONG)
    aplay.wait_for("long", "playing")
    engine_of().kill()
    wait_until(lambda: len(aplay.utterances()) == 2, "the answer again")
    assert [u.state for u in aplay.utterances()] == ["interrupted", "playing"]
    assert voice.alive and not reports


def test_a_hung_engine_is_replaced(aplay, voice, reports, monkeypatch):
    voice.voices()
    hung = engine_of()
    monkeypatch.setattr(voice_module, "ANSWERING", 1)
    hung.suspend()
    voice.speak("hi")
    aplay.wait_for("hi")
    assert not is_running(hung.pid) and not reports


def test_an_engine_that_never_starts_is_reported_once(aplay, opened, reports):
    (aplay.folder / "pyttsx3.py").write_text("print('noise'); raise RuntimeError")
    (aplay.folder / "sitecustomize.py").unlink()
    voice = opened(Voice(reports.append))
    voice.speak("hi")
    assert voice.voices() == []
    voice.close()
    assert reports == [voice_module.NO_ENGINE]


def test_an_aplay_that_fails_is_reported_once(aplay, opened, reports):
    (aplay.folder / "aplay").write_text("#!/bin/sh\necho no sound card >&2; exit 1\n")
    voice = opened(Voice(reports.append))
    voice.speak("hi")
    wait_until(lambda: reports, "a report")
    voice.speak("hi")
    voice.wait(30)
    assert reports == [voice_module.NO_SOUND] and not voice.alive


@pytest.mark.skipif(not voice_module.USES_APLAY, reason="This system has a voice of its own")
def test_no_aplay(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(DeviceError, match="install alsa-utils"):
        Voice(print)


@pytest.mark.parametrize("ending", ["exit", "kill"])
def test_it_ignores_control_c_and_ends_with_its_parent(aplay, ending):
    program = (
        "import signal; from dotwords.devices.voice import Voice;"
        f"signal.signal(2, lambda *_: None); Voice(print).speak({LONG!r}); input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], start_new_session=True, **pipes) as game:
        aplay.wait_for("long", "playing")
        engine = engine_of(game.pid)
        folder = Path(engine.cmdline()[-1])
        assert os.getsid(engine.pid) != os.getsid(game.pid)
        os.killpg(game.pid, signal.SIGINT)
        if ending == "kill":
            game.kill()
        assert game.communicate(b"\n", timeout=30) == (b"", b"")
    wait_until(lambda: not is_running(engine.pid), "the engine to end")
    assert [u.state for u in aplay.utterances()] == ["interrupted"]
    assert not folder.exists()


class Sapi:
    """Stands for pyttsx3 on Windows: events come only while iterating, and a stop makes two."""

    def __init__(self):
        self.listeners, self.events, self.heard = {}, [], []
        self.connect = self.listeners.__setitem__

    def say(self, text):
        self.events += [None] * 5 + [text]

    def stop(self):
        self.events = ["cut", "silence"]

    def iterate(self):
        if self.events and (event := self.events.pop(0)):
            self.heard.append(event)
            self.listeners["finished-utterance"](name=None, completed=event != "cut")


def test_a_stop_on_sapi_does_not_end_the_next_text():
    sapi = Sapi()
    speaker = Narrator(sapi)
    speaker.stop()
    assert speaker.say("one") == "stopped"
    speaker.stopped.clear()
    assert speaker.say("two") == "spoken"
    assert sapi.heard == ["cut", "silence", "two"]
