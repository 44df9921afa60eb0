"""Real speech-dispatcher and real pyttsx3, with a recorder in place of the loudspeaker."""

import ctypes.util
import os
import shlex
import socket
import sys
from pathlib import Path
from typing import NamedTuple

from rigs.base import PATIENCE, Rig, is_running, kill_family, wait_until, whole_lines
from support.needs import need, need_programs

HERE = Path(__file__).parent


class Utterance(NamedTuple):
    text: str
    state: str  # "playing", "finished" or "interrupted"
    seconds: float  # Its whole length, however much was played.
    started: float  # On the clock of time.monotonic.


class Recorder(Rig):
    """`speed` is how many times faster than real time it plays."""

    def __init__(self, speed=1):
        self.speed = speed

    def utterances(self):
        """Everything that began to sound, in order."""
        log = self.folder / "utterances"
        begun = [line.split(" ", 4)[1:] for line in whole_lines(log) if line.startswith("begin ")]
        # In this order, or one that ends between the two looks would pass for interrupted.
        playing = {pid for pid, *_ in begun if is_running(int(pid))}
        ended = {line.split()[1] for line in whole_lines(log) if line.startswith("end ")}

        def state(pid):
            return "finished" if pid in ended else "playing" if pid in playing else "interrupted"

        return [
            Utterance(text, state(pid), float(seconds), float(started))
            for pid, started, seconds, text in begun
        ]

    def texts(self):
        return [utterance.text for utterance in self.utterances()]

    def wait_for(self, text, state=None, seconds=PATIENCE):
        """Returns the first utterance that holds `text`, once it is in that state."""

        def look():
            found = (u for u in self.utterances() if text in u.text and state in (None, u.state))
            return next(found, None)

        return wait_until(look, lambda: f"{text!r} {state or ''} in {self.utterances()}", seconds)

    def _loudspeaker(self):
        program = [sys.executable, "-IS", HERE / "loudspeaker.py", self.folder, self.speed]
        return shlex.join(map(str, program))


class SpeechServer(Recorder):
    """speech-dispatcher, whose one synthesiser records. It takes a second for 15 characters."""

    def start(self):
        need_programs("speech-dispatcher")
        folder = self.folder
        (folder / "modules").mkdir()
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "libao"\n'
            f'AddModule "recorder" "sd_generic" "{folder}/modules/recorder.conf"\n'
            "DefaultModule recorder\n"
        )
        (folder / "modules/recorder.conf").write_text(
            f"GenericExecuteSynth \"printf %s \\'$DATA\\' | {folder}/speak\"\n"
            'GenericDelimiters "\x7f"\n'
            "GenericMaxChunkLength 10000\n"
            # Its text splitter reads past the end of multibyte text; UTF-7 has none.
            'GenericLanguage "en" "en" "utf-7"\n'
            'GenericLanguage "en-us" "en" "utf-7"\n'
            'GenericLanguage "c" "en" "utf-7"\n'
            'AddVoice "en" "MALE1" "recorder"\n'
            'DefaultVoice "recorder"\n'
        )
        _script(folder / "speak", f"exec {self._loudspeaker()}")
        (folder / ".libao").write_text("default_driver=null\n")
        # SPEECHD_CMD keeps a client from starting a server of its own once this one is killed.
        self.env = {"SPEECHD_ADDRESS": f"unix_socket:{folder}/sock", "SPEECHD_CMD": "/bin/false"}
        self.process = self.run(
            *("speech-dispatcher", "-s", "-t", "0", "-C", folder, "-c", "unix_socket"),
            *("-S", folder / "sock", "-P", folder / "pid", "-L", folder),
        )
        self.wait_to_start(self._listening, "speech-dispatcher")

    def kill(self):
        kill_family(self.process)

    def _listening(self):
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self.folder / "sock")) == 0


class AplayRecorder(Recorder):
    """An aplay that takes as long as the sound it is given, and knows the sound's text."""

    def start(self):
        need(ctypes.util.find_library("espeak-ng"), "espeak-ng")
        _script(self.folder / "aplay", f'exec {self._loudspeaker()} "$@"')
        (self.folder / "sitecustomize.py").write_bytes((HERE / "espeak_tap.py").read_bytes())
        self.env = {
            "PATH": f"{self.folder}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(self.folder),
        }


def _script(path, command):
    path.write_text(f"#!/bin/sh\n{command}\n")
    path.chmod(0o755)
