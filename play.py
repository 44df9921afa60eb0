"""Starts Dotwords, setting it up the first time. Arguments go to the `dotwords` command."""

# An old Python must be able to read this file, to say that it is too old.
import os
import signal
import subprocess
import sys


def play():
    """Returns the exit status, or exits with a sentence."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Dotwords needs Python 3.11 or later, from python.org.")
    try:
        from scripts.bootstrap import ready_python
    except ImportError:
        sys.exit("Part of Dotwords is missing. Extract the whole ZIP file, and start it there.")
    command = [ready_python(), "-P", "-m", "dotwords"] + sys.argv[1:]  # noqa: RUF005
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the game, which saves first.
    return subprocess.call(command)


def hold_window():
    """Windows would close it before the reason could be read. Only Enter does, not a review key."""
    if os.name == "nt" and sys.stdin.isatty():
        sys.stderr.write("Press Enter to close.\n")
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        sys.stdin.readline()


try:
    status = play()
except SystemExit as refusal:
    sys.stderr.write(str(refusal) + "\n")
    status = 1
except KeyboardInterrupt:
    sys.exit("Set-up was stopped. It will carry on next time.")
if status:
    hold_window()
sys.exit(status)
