"""Starts Dotwords, setting it up the first time. Arguments go to the `dotwords` command."""

import os
import signal
import subprocess
import sys

from scripts.bootstrap import ready_python

command = [ready_python(), "-P", "-m", "dotwords", *sys.argv[1:]]
if os.name == "posix":
    os.execv(command[0], command)
signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the game, which saves first.
sys.exit(subprocess.call(command))
