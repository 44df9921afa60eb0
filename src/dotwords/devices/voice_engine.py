"""The voice's child process: the one door to pyttsx3.

It first writes its voices. Then each `say` request is answered with "spoken", "stopped" or
"mute". It ends when its input does, which is when the parent has gone.
"""

import importlib
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Literal

Outcome = Literal["spoken", "stopped", "mute"]


class Narrator:
    """Speaks by SAPI or macOS, which play for themselves and stop from the engine's own thread."""

    def __init__(self, engine: Any) -> None:
        self.engine = engine
        self.stopped = threading.Event()
        self.completed: bool | None = None
        engine.connect("finished-utterance", self._finished)
        engine.connect("error", lambda **_: self._finished(completed=False))

    def _finished(self, completed: bool, **_: object) -> None:
        self.completed = completed

    def start(self) -> None:
        self.engine.startLoop(False)
        self._pump()

    def say(self, text: str) -> Outcome:
        self.completed = None
        self.engine.say(text)
        while self.completed is None and not self.stopped.is_set():
            self._pump()
        if self.completed is not None:
            return "spoken" if self.completed else "mute"
        self.engine.stop()
        while self.completed is None:
            self._pump()
        # SAPI stops by speaking nothing, and the end of that must not pass for the next text's.
        for _ in range(4):
            self._pump()
        return "stopped"

    def stop(self) -> None:
        self.stopped.set()

    def _pump(self) -> None:
        self.engine.iterate()
        if sys.platform == "darwin":
            # Its driver leaves the run loop, which delivers its events, to the caller.
            cocoa = importlib.import_module("Foundation")
            cocoa.NSRunLoop.currentRunLoop().runUntilDate_(cocoa.NSDate.date())
        time.sleep(0.005)


class AplayNarrator(Narrator):
    """Plays eSpeak's sound by aplay, which its own driver can neither stop nor see fail."""

    def __init__(self, engine: Any, folder: Path) -> None:
        super().__init__(engine)
        self._sound = str(folder / "speech.wav")
        self._player: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()

    def start(self) -> None:
        self.engine.proxy.setBusy(False)

    def say(self, text: str) -> Outcome:
        self.completed = None
        self.engine.save_to_file(text, self._sound)
        # Its own loop ends by cancelling, which races with the next text and loses its rate.
        self.engine.proxy._driver._start_synthesis(text)
        while self.completed is None or self.engine.isBusy():
            time.sleep(0.002)
        if not self.completed:
            return "mute"
        with self._starting:
            if self.stopped.is_set():
                return "stopped"
            self._player = subprocess.Popen(["aplay", self._sound, "-q"], stdin=subprocess.DEVNULL)
        failed = self._player.wait()
        if self.stopped.is_set():
            return "stopped"
        return "mute" if failed else "spoken"

    def stop(self) -> None:
        with self._starting:
            super().stop()
            if self._player:
                self._player.kill()
                self._player.wait()


def main(folder: Path) -> None:
    # pyttsx3 prints, so the replies get the pipe to themselves.
    replies = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)
    requests: SimpleQueue[dict[str, Any]] = SimpleQueue()
    narrator: Narrator | None = None

    def listen() -> None:
        try:
            for request in map(json.loads, sys.stdin.buffer):
                assert narrator
                if "stop" in request:
                    narrator.stop()
                else:
                    narrator.stopped.clear()
                    requests.put(request)
        finally:
            if narrator:
                narrator.stop()
            shutil.rmtree(folder, ignore_errors=True)
            os._exit(0)

    def reply(value: object) -> None:
        try:
            print(json.dumps(value), file=replies, flush=True)
        except OSError:
            listener.join()  # The parent has gone, and the listener must tidy up before we end.

    listener = threading.Thread(target=listen, daemon=True)
    # On Windows a pending read of standard input can block the loading of a library.
    if sys.platform != "win32":
        listener.start()

    import pyttsx3

    engine = pyttsx3.init()
    narrator = (
        Narrator(engine) if sys.platform in ("win32", "darwin") else AplayNarrator(engine, folder)
    )
    narrator.start()
    ids = {str(voice.name): voice.id for voice in engine.getProperty("voices")}
    current = engine.getProperty("voice")
    voice = next((name for name in ids if ids[name] == current), "")
    if sys.platform == "win32":
        listener.start()
    reply({"voices": list(ids), "default": voice})

    while True:
        request = requests.get()
        if request["voice"] != voice:
            voice = request["voice"]
            engine.setProperty("voice", ids.get(voice, current))
        engine.setProperty("rate", request["rate"])
        reply(narrator.say(request["say"]))


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    finally:
        os._exit(1)  # An orderly exit would wait for the engine's threads.
