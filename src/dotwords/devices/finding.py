"""Whether a screen reader may be speaking to the person at this terminal."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_READERS = frozenset(
    (
        *("nvda.exe", "jfw.exe", "narrator.exe", "zt.exe", "voiceover"),
        *("orca", "brltty", "espeakup", "speechd-up", "fenrir", "fenrir-daemon", "tdsr", "yasr"),
    )
)
# Over SSH, in WSL and in a Chromebook's Linux, the reader runs where it cannot be seen.
_ELSEWHERE = ("SSH_CONNECTION", "WSL_DISTRO_NAME", "SOMMELIER_VERSION")
_GET_SCREEN_READER = 0x46


def reader_may_be_running() -> bool:
    """True if one is found, and also if there is no telling."""
    if any(name in os.environ for name in _ELSEWHERE) or _is_flagged():
        return True
    programs = _programs()
    return not programs or not _READERS.isdisjoint(programs)


def _is_flagged() -> bool:
    """Windows has a flag that most readers raise, though Narrator does not."""
    if sys.platform != "win32":
        return False
    flag = ctypes.c_int()
    ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(flag), 0)
    return bool(flag.value)


def _programs() -> set[str]:
    """The names of the running programs, in lower case. Empty if they cannot be listed."""
    names: list[str] = []
    if sys.platform == "linux":
        for path in Path("/proc").glob("[0-9]*/comm"):
            with suppress(OSError):  # It has just ended.
                names.append(path.read_text(errors="replace"))
    else:
        is_windows = sys.platform == "win32"
        command = ("tasklist", "/fo", "csv", "/nh") if is_windows else ("ps", "-axco", "comm")
        with suppress(OSError, subprocess.SubprocessError):
            listed = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5, check=True
            )
            names = listed.stdout.decode(errors="replace").splitlines()
    return {name.partition(",")[0].strip('" \n').lower() for name in names}
