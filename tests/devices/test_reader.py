"""Speech-dispatcher is real. NVDA and JAWS are accessible-output2's real outputs over recorders."""

import importlib
import signal
import sys
from types import SimpleNamespace

import pytest

from dotwords.announce.output import Page
from dotwords.devices import reader, worker
from dotwords.devices.failure import DeviceError
from dotwords.devices.reader import ScreenReader
from dotwords.store.settings import Settings
from dotwords.terminal.braille_line import BrailleLine
from dotwords.terminal.brailling import Brailling

from rigs.base import wait_until
from rigs.speech import SpeechServer

# The official client ends its thread with sys.exit when the server goes.
pytestmark = pytest.mark.filterwarnings("ignore:Exception in thread SSIP")
LONG = "a long answer " * 40


@pytest.fixture
def server(use):
    return use(SpeechServer(speed=2))


def test_speech_is_queued_in_order(server, opened, reports):
    device = opened(ScreenReader(reports.append))
    assert (device.name, device.can_braille) == ("Speech Dispatcher", False)
    device.braille("⠁")
    for text in ("one", "", "two", "three"):
        device.speak(text)
    device.close()
    server.wait_for("three", "finished")
    assert [u[:2] for u in server.utterances()] == [
        (text, "finished") for text in ("one", "two", "three")
    ]
    assert not reports


def test_speech_is_interrupted(server, opened, reports):
    device = opened(ScreenReader(reports.append))
    device.speak(LONG)
    device.speak("never heard")
    server.wait_for("long", "playing")
    device.speak("second " + LONG, interrupt=True)
    server.wait_for("second", "playing")
    device.stop()
    server.wait_for("second", "interrupted")
    assert [u.state for u in server.utterances()] == ["interrupted"] * 2


def test_text_stays_text(server, opened, reports):
    device = opened(ScreenReader(reports.append))
    device.speak("<speak>Zoë & 'Al'\r\n.\r\nQUIT ⠁⠃")
    device.speak("last")
    server.wait_for("last")
    assert server.texts() == ["less than speak>Zoë & 'Al' . QUIT ⠁⠃", "last"]


@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
def test_a_dead_or_hung_server_is_reported_once(server, opened, reports, monkeypatch, fate):
    device = opened(ScreenReader(reports.append))
    monkeypatch.setattr(worker, "PATIENCE", 0.2)
    monkeypatch.setattr(worker, "CLOSING", 0.1)
    server.process.send_signal(getattr(signal, fate))

    def spoken_in_vain():
        device.speak("hello")
        return reports

    wait_until(spoken_in_vain, "a report")
    device.speak("hello")
    device.close()
    assert reports == ["The screen reader stopped answering; restart it, then Dotwords."]
    assert not device.alive


def test_no_server(server):
    server.kill()
    assert not ScreenReader.brailles_here()
    with pytest.raises(DeviceError, match="Speech Dispatcher does not answer"):
        ScreenReader(print)


def test_no_speechd_module(server, monkeypatch):
    monkeypatch.delitem(sys.modules, "speechd", raising=False)
    monkeypatch.setattr(reader, "SYSTEM_PACKAGES", ())
    monkeypatch.setattr(sys, "path", [])
    with pytest.raises(DeviceError, match="install python3-speechd"):
        ScreenReader(print)


def test_macos_is_sent_to_the_terminal(monkeypatch):
    monkeypatch.setattr(reader, "_system", lambda: "darwin")
    with pytest.raises(DeviceError, match="VoiceOver"):
        ScreenReader(print)


class Windows:
    """Stands for NVDA's DLL, JAWS's COM object and the desktop's windows."""

    def __init__(self):
        self.running = None
        self.calls = []

    def nvdaController_testIfRunning(self):
        return 0  # Even with no NVDA, as under Wine.

    def __getattr__(self, name):
        def record(*arguments):
            if arguments != ("", 0):  # How the JAWS output asks whether JAWS is there.
                self.calls.append((name, *arguments))
            return True

        return record


@pytest.fixture
def windows(monkeypatch):
    windows = Windows()
    for name, module in {
        "pythoncom": SimpleNamespace(CoInitialize=lambda: None),
        "pywintypes": SimpleNamespace(com_error=OSError),
        "win32gui": SimpleNamespace(),
        "libloader.com": SimpleNamespace(load_com=lambda *_: windows),
    }.items():
        monkeypatch.setitem(sys.modules, name, module)
    base = importlib.import_module("accessible_output2.outputs.base")
    jaws = importlib.import_module("accessible_output2.outputs.jaws")
    monkeypatch.setattr(base, "load_library", lambda *_, **__: windows)
    monkeypatch.setattr(jaws, "load_com", lambda *_: windows)
    monkeypatch.setattr(reader, "_system", lambda: "win32")
    monkeypatch.setattr(
        reader, "_has_window", lambda *window: window == reader.WINDOWS.get(windows.running)
    )
    return windows


@pytest.mark.parametrize(
    ("name", "calls"),
    [
        (
            "NVDA",
            [
                ("nvdaController_cancelSpeech",),
                ("nvdaController_speakText", "rain down."),
                ("nvdaController_brailleMessage", "⠗⠁⠔ ) "),
            ],
        ),
        (
            "JAWS",
            [
                ("StopSpeech",),
                ("SayString", "      rain down.", False),
                ("RunFunction", 'BrailleString("⠗⠁⠔ ) ")'),
            ],
        ),
    ],
)
def test_windows_readers_get_speech_and_cells_apart(windows, opened, reports, name, calls):
    windows.running = name
    assert ScreenReader.brailles_here()
    device = opened(ScreenReader(reports.append))
    assert (device.name, device.can_braille) == (name, True)
    device.speak("rain down.", interrupt=True)
    device.braille('⠗⠁⠔")\\')
    device.close()
    assert windows.calls == calls


def test_with_no_reader_nothing_speaks(windows):
    assert not ScreenReader.brailles_here()
    with pytest.raises(DeviceError, match="Neither NVDA nor JAWS"):
        ScreenReader(print)
    assert not windows.calls


@pytest.mark.parametrize("name", ["NVDA", "JAWS"])
def test_a_reader_that_quits_is_reported_once(windows, opened, reports, name):
    windows.running = name
    device = opened(ScreenReader(reports.append))
    windows.running = None
    device.speak("one")
    device.braille("⠁")
    wait_until(lambda: reports, "a report")
    device.close()
    assert len(reports) == 1 and not windows.calls


def test_with_nvda_each_page_is_one_braille_message_and_typing_sends_none(windows, reports):
    windows.running = "NVDA"
    line = BrailleLine(20)
    brailling = Brailling(line, reports.append, print)
    brailling.configure(Settings(mode="both", cells=20))
    line.add([Page("⠁"), Page("⠃")])
    brailling.refresh(is_new=True)
    brailling.refresh(is_new=False)
    line.turn(1)
    brailling.refresh(is_new=True)
    brailling.close()
    assert windows.calls == [("nvdaController_brailleMessage", cells) for cells in ("⠁⠀⣿", "⠃")]
    assert not reports
