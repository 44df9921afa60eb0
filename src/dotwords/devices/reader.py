"""Speech and braille through the screen reader that is already running."""

import ctypes
import importlib
import importlib.util
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from dotwords.devices.failure import DeviceError, Report
from dotwords.devices.speakable import speakable
from dotwords.devices.worker import WorkerDevice

# A reader's main window is the proof that it runs: its library can claim so when it does not.
WINDOWS = {"NVDA": ("wxWindowClassNR", "NVDA"), "JAWS": ("JFWUI2", None)}
SYSTEM_PACKAGES = ("lib/python3/dist-packages", "lib*/python3*/site-packages")


class ScreenReader(WorkerDevice):
    """NVDA or JAWS on Windows; on Linux speech-dispatcher, which is Orca's voice."""

    name: str
    can_braille: bool

    def __init__(self, report: Report) -> None:
        super().__init__(
            report,
            absent="The screen reader does not answer; restart it, or use voice mode.",
            lost="The screen reader stopped answering; restart it, then Dotwords.",
        )

    @staticmethod
    def brailles_here() -> bool:
        """Whether a reader that takes braille messages is running. Starts nothing."""
        return _running_reader() is not None

    def speak(self, text: str, interrupt: bool = False) -> None:
        if interrupt:
            self.stop()
        if words := speakable(text):
            self._later(lambda: self._output.speak(words))

    def braille(self, cells: str) -> None:
        """Sends the cells as a braille message. Does nothing unless `can_braille`."""
        output = self._output
        if isinstance(output, _WindowsReader):
            self._later(lambda: output.braille(cells))

    def stop(self) -> None:
        self._later(self._output.stop)

    def _open(self, cleanup: ExitStack) -> None:
        self._output: _WindowsReader | _SpeechDispatcher
        if name := _running_reader():
            self._output = _WindowsReader(name)
        elif _system() == "win32":
            raise DeviceError("Neither NVDA nor JAWS is running; start one, or use voice mode.")
        elif _system() == "darwin":
            raise DeviceError("VoiceOver only reads the terminal; use speech or braille mode.")
        else:
            self._output = _SpeechDispatcher(cleanup)
        self.name = self._output.name
        self.can_braille = isinstance(self._output, _WindowsReader)


class _WindowsReader:
    """accessible-output2's own output for one reader. Its Auto would fall back to SAPI."""

    def __init__(self, name: str) -> None:
        self.name = name
        importlib.import_module("pythoncom").CoInitialize()
        module = importlib.import_module(f"accessible_output2.outputs.{name.lower()}")
        self._output = module.output_class()
        self._running()

    def speak(self, text: str) -> None:
        self._running().speak(text, interrupt=False)

    def braille(self, cells: str) -> None:
        # JAWS gets this inside a quoted string of its script language.
        safe = "".join(c if c.isprintable() and c not in '"\\' else " " for c in cells)
        self._running().braille(safe)

    def stop(self) -> None:
        if self.name == "JAWS":
            self._running().object.StopSpeech()
        else:
            self._running().silence()

    def _running(self) -> Any:
        # The outputs ignore their libraries' error codes, so ask before every call.
        if not (_has_window(*WINDOWS[self.name]) and self._output.is_active()):
            raise ConnectionError(self.name)
        return self._output


class _SpeechDispatcher:
    """The official client. accessible-output2's wrapper prints errors and drops queued text."""

    name = "Speech Dispatcher"

    def __init__(self, cleanup: ExitStack) -> None:
        speechd = _import_speechd()
        try:
            self._client = speechd.SSIPClient("dotwords")
        except speechd.SSIPError as error:
            raise DeviceError(
                "Speech Dispatcher does not answer; test it with spd-say, or use voice mode."
            ) from error
        cleanup.callback(self._client.close)
        # At the default priority each message cancels the one before.
        self._client.set_priority(speechd.Priority.MESSAGE)
        self._client.set_language("en")

    def speak(self, text: str) -> None:
        self._client.speak(text)

    def stop(self) -> None:
        self._client.cancel()


def _import_speechd() -> Any:
    """Imports speechd, if need be from the system's Python, which a virtual environment hides."""
    if "speechd" in sys.modules or importlib.util.find_spec("speechd"):
        return importlib.import_module("speechd")
    for packages in SYSTEM_PACKAGES:
        for path in sorted(Path("/usr").glob(f"{packages}/speechd/__init__.py")):
            spec = importlib.util.spec_from_file_location("speechd", path)
            if spec and spec.loader:
                module = sys.modules["speechd"] = importlib.util.module_from_spec(spec)
                spec.loader.exec_module(module)
                return module
    raise DeviceError(
        "Speech Dispatcher's Python module is missing; install python3-speechd, or use voice mode."
    )


def _system() -> str:
    return sys.platform


def _running_reader() -> str | None:
    if _system() != "win32":
        return None
    return next((name for name, window in WINDOWS.items() if _has_window(*window)), None)


def _has_window(window_class: str, title: str | None) -> bool:
    return bool(vars(ctypes)["windll"].user32.FindWindowW(window_class, title))
