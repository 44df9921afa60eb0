"""Logs an utterance and takes as long as it would: FOLDER SPEED [SOUND.wav].

With no sound file the text comes on standard input, as UTF-7. An interrupted one logs no end.
"""

import html
import os
import re
import sys
import time


def main(folder, speed, sound=None, *_):
    if sound:
        import wave

        with wave.open(sound) as audio:
            seconds = audio.getnframes() / audio.getframerate()
        with open(f"{folder}/text", "rb") as tapped:  # noqa: PTH123 - pathlib is slow to import
            text = tapped.read().decode()
    else:
        text = sys.stdin.buffer.read().decode("utf-7", "replace")
        text = html.unescape(re.sub("<[^>]*>", "", text))  # The server wraps all text in SSML.
        seconds = len(text) / 15
    text = " ".join(text.split())
    log = os.open(f"{folder}/utterances", os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    os.write(log, f"begin {os.getpid()} {time.monotonic()} {seconds} {text}\n".encode())
    time.sleep(seconds / float(speed))
    os.write(log, f"end {os.getpid()}\n".encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
