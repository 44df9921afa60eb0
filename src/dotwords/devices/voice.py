"""The game's own voice. The engine hangs and prints, so it runs in a child that we can replace."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from dotwords.devices.failure import Device, DeviceError, Report
from dotwords.devices.speakable import speakable
from dotwords.errors import plain

# Seconds that the engine may take before it counts as hung.
STARTING = 20.0
ANSWERING = 4.0
ATTEMPTS = 3
RATES = range(80, 451)  # Words a minute that every engine can do.

# Long text goes in pieces that end with a sentence: it starts sooner, and never fills the pipe.
PIECE = re.compile(r".{1,300}$|.{1,299}[.!?] |.{1,299} |.{300}")

USES_APLAY = sys.platform not in ("win32", "darwin")
NO_ENGINE = "The voice does not work; " + (
    "install espeak-ng, or use a screen reader."
    if USES_APLAY
    else "check the system's speech settings, or use a screen reader."
)
NO_SOUND = "The voice cannot make a sound; check the speakers, and test them with aplay."


def is_english(name: str) -> bool:
    """Whether a voice is English, by eSpeak's and Windows' ways of naming them."""
    return name.startswith("English") or "- English" in name


class Voice(Device):
    def __init__(self, report: Report, rate: int = 175, voice: str = "") -> None:
        if USES_APLAY and not shutil.which("aplay"):
            raise DeviceError("The voice needs aplay to make sound; install alsa-utils.")
        try:
            self._folder = tempfile.mkdtemp(prefix="dotwords-voice-")
        except OSError as error:
            raise DeviceError("The voice has no temporary folder; free some disk space.") from error
        super().__init__(report)
        self._changed = threading.Condition()
        self._queue: deque[str] = deque()
        self._speaking = False
        self._stops = 0
        self._failures = 0
        self._names: list[str] = []
        self._default = self._chosen = ""
        self._started = False
        self._wanted: str | None = None
        self.configure(rate, voice)
        self._thread = threading.Thread(target=self._supervise, daemon=True)
        self._thread.start()

    def speak(self, text: str, interrupt: bool = False) -> None:
        pieces = [piece.strip() for piece in PIECE.findall(speakable(text))]
        with self._changed:
            if interrupt:
                self.stop()
            if self.alive:
                self._queue.extend(pieces)
                self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self._queue.clear()
            self._stops += 1
            self._changed.notify_all()

    def configure(self, rate: int, voice: str) -> None:
        """Sets the rate and the voice, which is part of a name or empty for the default.

        An unknown name is reported, and the voice carries on as it was.
        """
        with self._changed:
            self._rate = min(max(rate, RATES[0]), RATES[-1])
            is_new, self._wanted = voice != self._wanted, voice
            started = self._started
        if is_new and started and self.alive:
            self._choose_voice()

    def voices(self) -> list[str]:
        """The voices' names, English ones first. It waits for the engine to start."""
        with self._changed:
            self._changed.wait_for(lambda: self._started or not self.alive, STARTING)
            names = self._names if self.alive else []
            return sorted(names, key=lambda name: not is_english(name))

    def wait(self, seconds: float) -> bool:
        """Waits until everything queued is spoken. False if that takes longer than `seconds`."""
        with self._changed:
            return self._changed.wait_for(
                lambda: not (self.alive and (self._queue or self._speaking)), seconds
            )

    def close(self) -> None:
        super().close()
        if threading.current_thread() is not self._thread:
            self._thread.join(1)

    def _end(self) -> bool:
        was_alive = super()._end()
        self.stop()
        return was_alive

    def _choose_voice(self) -> None:
        wanted = (self._wanted or "").strip().casefold()
        fitting = [name for name in (self._default, *self._names) if wanted in name.casefold()]
        if fitting:
            self._chosen = min(fitting, key=lambda name: name.casefold() != wanted)
        else:
            self._tell(f"No voice is named {plain(self._wanted or '', 40)}; type set voices.")

    def _supervise(self) -> None:
        while self.alive:
            try:
                with closing(_Child(self._folder, self._changed)) as child:
                    self._serve(child)
            except (OSError, DeviceError) as error:
                self._failures += 1
                if self._failures == ATTEMPTS:
                    self._fail(str(error) if isinstance(error, DeviceError) else NO_ENGINE)
        shutil.rmtree(self._folder, ignore_errors=True)

    def _serve(self, child: "_Child") -> None:
        hello = child.reply(STARTING, unless=lambda: not self.alive)
        if hello is None:
            return
        with self._changed:
            self._names, self._default = hello["voices"], hello["default"]
            is_first, self._started = not self._started, True
            self._changed.notify_all()
        if is_first:
            self._choose_voice()
        while self.alive:
            self._speak_next(child)

    def _speak_next(self, child: "_Child") -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._queue or child.gone or not self.alive)
            if child.gone:
                raise DeviceError(NO_ENGINE)
            if not self.alive:
                return
            text, stops = self._queue.popleft(), self._stops
            self._speaking = True
        outcome = None
        try:
            child.send(say=text, rate=self._rate, voice=self._chosen or self._default)
            # Digits and symbols are the slowest text: up to three words a character.
            words = sum(1 if c.isalpha() or c == " " else 3 for c in text)
            seconds = ANSWERING + words * 60 / self._rate
            outcome = child.reply(seconds, unless=lambda: self._stops != stops)
            if outcome is None:
                child.send(stop=True)
                outcome = child.reply(ANSWERING, unless=lambda: not self.alive)
            if outcome == "mute" and self._failures:
                self._fail(NO_SOUND)
        finally:
            with self._changed:
                # Say it again with the next engine, but only once: the text may be the cause.
                if outcome in (None, "mute") and self._stops == stops and not self._failures:
                    self._queue.appendleft(text)
                self._speaking = False
                self._changed.notify_all()
        if outcome == "mute":
            raise DeviceError(NO_SOUND)
        if outcome == "spoken":
            self._failures = 0


class _Child:
    """One run of voice_engine.py, which takes and gives one JSON value a line."""

    def __init__(self, folder: str, changed: threading.Condition) -> None:
        self.gone = False
        self._changed = changed
        self._replies: deque[Any] = deque()
        # In a session or console of its own, the terminal's Ctrl+C does not reach it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "dotwords.devices.voice_engine", folder],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def close(self) -> None:
        with suppress(OSError), self._process:
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)  # aplay too
            self._listener.join(1)

    def send(self, **request: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(json.dumps(request).encode() + b"\n")

    def reply(self, seconds: float, unless: Callable[[], bool]) -> Any:
        """The next reply, or None once `unless` holds. Raises if the engine is dead or hung."""
        with self._changed:
            self._changed.wait_for(lambda: self._replies or self.gone or unless(), seconds)
            if self._replies:
                return self._replies.popleft()
            if unless() and not self.gone:
                return None
        raise DeviceError(NO_ENGINE)

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(OSError, ValueError):
            for line in self._process.stdout:
                with self._changed:
                    self._replies.append(json.loads(line))
                    self._changed.notify_all()
        with self._changed:
            self.gone = True
            self._changed.notify_all()
