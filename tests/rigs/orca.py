"""Real Orca reading a real gnome-terminal, with a virtual display and recorded speech."""

import os
import re
import subprocess
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from rigs.base import PATIENCE, Rig, wait_until, whole_lines
from rigs.brltty import VirtualDisplay
from rigs.speech import SpeechServer
from support.needs import need, need_programs
from support.web.browser import FLAGS

HELPERS = ("/usr/libexec", "/usr/lib/at-spi2-core", "/usr/lib")
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|\[|$)", re.DOTALL | re.MULTILINE)
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableFlashMessages = False
"""


class OrcaDesktop(Rig):
    """Runs `command` in the focused terminal, with `env` added to a bare environment.

    The command starts once Orca has finished greeting the window, and `spoken` counts from
    there. `display` is the VirtualDisplay. `speech` is the SpeechServer, which also hears what
    the command says for itself. Orca's key echo is off.
    """

    def __init__(self, command, env, columns=20):
        self._command, self._command_env, self._columns = command, env, columns
        self._greetings = 0

    def start(self):
        need_programs("orca", "Xvfb", "xdotool", "gnome-terminal", "dbus-daemon", "dbus-send")
        self._take_turn()
        self.display = self.cleanup.enter_context(VirtualDisplay(self._columns))
        self.speech = self.cleanup.enter_context(SpeechServer(speed=50))
        self.env = {
            **self.display.env,
            **self.speech.env,
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "GTK_USE_PORTAL": "0",
        }
        self._start_desktop()
        self._start_orca()
        self._start_program()

    def type(self, text):
        """Ordinary characters only: `enter` presses Enter."""
        self._xdotool("type", "--delay", "60", "--", text)

    def enter(self):
        self.key("Return")

    def key(self, name):
        """An X key name, such as Up, Escape, BackSpace or ctrl+c."""
        self._xdotool("key", name)

    def spoken(self):
        """Everything that Orca has set out to say, in order. It says a lone "\\n" as "newline"."""
        texts = (" ".join(text.split()) or text for text in SPEECH.findall(self._log()))
        return [text for text in texts if text][self._greetings :]

    def wait_for(self, text, seconds=PATIENCE):
        """Until Orca has said something that holds `text`."""
        wait_until(
            lambda: any(text in said for said in self.spoken()),
            lambda: f"{text!r} in {self.spoken()}",
            seconds,
        )

    def wait_quiet(self, seconds=0.5):
        """Until Orca has handled no event for that long; returns `spoken()`.

        A slow program is quiet too, so first wait for the words or cells that are due.
        """
        last = {"size": None, "since": 0.0}

        def quiet():
            size = (self.folder / "orca.log").stat().st_size
            if size != last["size"] or self._orca.status() == psutil.STATUS_RUNNING:
                last.update(size=size, since=time.monotonic())
            return time.monotonic() - last["since"] >= seconds

        wait_until(quiet, "Orca to fall quiet")
        return self.spoken()

    def _take_turn(self):
        """Orca runs only once for each user, so parallel tests queue here."""
        import fcntl

        path = Path(tempfile.gettempdir()) / f"dotwords-orca-{os.getuid()}.lock"
        fcntl.flock(self.cleanup.enter_context(path.open("w")), fcntl.LOCK_EX)
        running = [p.info for p in psutil.process_iter(["name", "uids"])]
        in_use = any(p["name"] == "orca" and p["uids"].real == os.getuid() for p in running)
        need(not in_use, "a user who is not already running Orca")

    def _start_desktop(self):
        with (self.folder / "screen").open("w") as number:
            self._server = self.run(
                *("Xvfb", "-displayfd", number.fileno(), "-nolisten", "tcp", "-noreset"),
                *("-screen", "0", "1024x768x24"),
                pass_fds=[number.fileno()],
            )
        self.cleanup.callback(self._end_server)
        screen = self.wait_to_start(lambda: whole_lines(self.folder / "screen"), "Xvfb")
        self.env["DISPLAY"] = f":{screen[0]}"
        # A bus that starts no services: every process here is ours to end.
        (self.folder / "bus.conf").write_text(
            f"<busconfig><type>session</type><listen>unix:path={self.folder}/bus</listen>"
            '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>'
            '<allow own="*"/></policy></busconfig>'
        )
        self.run("dbus-daemon", "--nofork", "--config-file", self.folder / "bus.conf")
        self.wait_to_start((self.folder / "bus").exists, "D-Bus")
        self._serve("org.a11y.Bus", "at-spi-bus-launcher", "--launch-immediately", "--a11y=1")
        self.run(_helper("at-spi2-registryd"), env=self.env)

    def _end_server(self):
        """Asked politely, Xvfb removes its socket."""
        self._server.terminate()
        self._server.wait(PATIENCE)

    def _serve(self, name, program, *options):
        self.run(_helper(program), *options, env=self.env)
        ask = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
        ask += ["org.freedesktop.DBus.GetNameOwner", f"string:{name}"]
        self.wait_to_start(
            lambda: subprocess.run(ask, env=self.env, capture_output=True).returncode == 0, program
        )

    def _start_orca(self):
        settings = self.folder / "orca"
        settings.mkdir()
        (settings / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        orca = self.run(
            *("orca", "-u", settings, "-e", "braille", "-d", "key-echo"),
            *("--debug-file", self.folder / "orca.log"),
            env=self.env,
        )
        self._orca = psutil.Process(orca.pid)
        self.wait_to_start(lambda: "Starting ATSPI registry" in self._log(), "Orca")

    def _start_program(self):
        self._serve("org.gnome.Terminal", "gnome-terminal-server")
        # The terminal stays open after the command, so that its last words can be heard.
        script = 'read go; "$@"; exec sleep 3600'
        variables = [f"{name}={value}" for name, value in self._command_env.items()]
        self.run(
            *("gnome-terminal", "--title", "Rig", "--", "sh", "-c", script, "sh"),
            *("env", *variables, *self._command),
            env=self.env,
        )
        self.wait_to_start(partial(self._focus, "^Rig$"), "the terminal's window")
        self.wait_to_start(lambda: "activeScript: <orca.scripts.terminal" in self._log(), "focus")
        self._greetings = len(self.wait_quiet())
        # As a user does. What Orca makes of new text depends on the last key pressed.
        self.enter()

    def _focus(self, title):
        # The search also fails if some other window goes while it looks.
        with suppress(subprocess.CalledProcessError):
            window = self._xdotool("search", "--onlyvisible", "--name", title).split()[0]
            self._xdotool("windowfocus", "--sync", window)
            return True
        return False

    def _log(self):
        return "\n".join(whole_lines(self.folder / "orca.log"))

    def _xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *arguments],
            env={**self.env, "LANG": "C.UTF-8"},
            capture_output=True,
            text=True,
            check=True,
            timeout=PATIENCE,
        ).stdout


class OrcaBrowser(OrcaDesktop):
    """The same desktop, with Chromium open at an address."""

    def __init__(self, address, columns=20):
        super().__init__(address, {}, columns)

    def _start_program(self):
        need_programs("chromium")
        self.run(
            *("chromium", *FLAGS, "--force-renderer-accessibility", "--password-store=basic"),
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            *(f"--user-data-dir={self.folder}/profile", f"--app={self._command}"),
            env={**self.env, "ACCESSIBILITY_ENABLED": "1"},
        )
        self.wait_to_start(partial(self._focus, "Dotwords"), "the browser's window")


def _helper(name):
    found = [path for folder in HELPERS if (path := Path(folder, name)).exists()]
    need(found, name)
    return found[0]
