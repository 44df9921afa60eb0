"""A real BRLTTY whose display is the test, by way of its virtual driver."""

import os
import shutil
import socket
import threading
from contextlib import suppress

import psutil

from rigs.base import PATIENCE, Rig, kill_family, wait_until
from support.needs import need

BLANK = "\u2800"
FIRST_PORT = 4101


class VirtualDisplay(Rig):
    def __init__(self, columns, rows=1):
        self.columns, self.rows = columns, rows
        self._cells = ""
        self._sent = 0

    def start(self):
        program = shutil.which("brltty") or shutil.which("brltty", path="/usr/sbin:/sbin")
        need(program, "brltty")
        folder = self.folder
        (folder / "key").write_text(os.urandom(16).hex())
        (folder / "prefs").write_text("blinking-screen-cursor no\n")
        self._listener = self.cleanup.enter_context(socket.socket(socket.AF_UNIX))
        self._listener.bind(str(folder / "vr"))
        self._listener.listen()
        self._listener.settimeout(PATIENCE)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        host, auth = f"127.0.0.1:{port - FIRST_PORT}", f"keyfile:{folder}/key"
        self.env = {"BRLAPI_HOST": host, "BRLAPI_AUTH": auth}
        self.process = self.run(
            *(program, "-n", "-e", "-q", "-f", "/dev/null", "-x", "no", "-s", "no"),
            *("-b", "vr", "-d", f"client:{folder}/vr", "-A", f"host={host},auth={auth}"),
            *("-P", folder / "pid", "-F", folder / "prefs", "-U", folder, "-W", folder),
            *("-l", "warning,inpkts,debug"),
        )
        self.plug_in()
        sockets = psutil.Process(self.process.pid).net_connections
        self.wait_to_start(
            lambda: any(s.status == "LISTEN" and s.laddr.port == port for s in sockets()), "BrlAPI"
        )

    def plug_in(self):
        """Done at the start, and by a test after `unplug`."""
        self._socket = self.cleanup.enter_context(self._listener.accept()[0])
        self._cells = ""
        threading.Thread(target=self._read, args=(self._socket,), daemon=True).start()
        self._socket.sendall(f"cells {self.columns} {self.rows}\n".encode())
        self._own = self.wait_to_start(lambda: self._cells, "BRLTTY's first cells")

    def unplug(self):
        self._socket.shutdown(socket.SHUT_RDWR)

    def cells(self):
        """One string of Unicode cells a row. A cursor adds dots 7 and 8."""
        cells = self._cells.ljust(self.columns * self.rows, BLANK)
        return [cells[i : i + self.columns] for i in range(0, len(cells), self.columns)]

    def wait_for(self, predicate, seconds=PATIENCE):
        """Returns the first `cells()` of which the predicate is true."""

        def look():
            rows = self.cells()
            return rows if predicate(rows) else None

        return wait_until(look, lambda: f"other cells than {self.cells()}", seconds)

    def wait_until_free(self):
        """Until BRLTTY shows its own text. With no screen to watch, only a key makes it look."""

        def is_free():
            self.press("HOME")
            return self._cells == self._own

        wait_until(is_free, "BRLTTY's own cells")

    def press(self, command):
        """A BRLTTY command: FWINRT, FWINLT, LNUP, KEY_ENTER, KEY_CURSOR_UP, PASSCHAR 97.

        "ROUTE 5" is the sixth cell. The driver refuses 0, so the first cannot be pressed.
        """
        self._sent += 1
        self._socket.sendall(f"{command}\n".encode())
        # The driver takes one line each time its socket stirs, so a second would be left waiting.
        wait_until(lambda: self._commands_taken() >= self._sent, f"BRLTTY to take {command}")

    def type_cells(self, cells):
        for cell in cells:
            dots = ord(cell) - ord(BLANK)
            # The driver adds the number to the command, and PASSDOTS 0 comes next after PASSCHAR.
            self.press(f"PASSDOTS {dots}" if dots else "PASSCHAR 256")

    def kill(self):
        kill_family(self.process)

    def _commands_taken(self):
        log = (self.folder / "output").read_bytes()
        return log.count(b"Command received: ") - log.count(b"Command received: cells")

    def _read(self, connection):
        with suppress(OSError), connection.makefile("rb") as lines:
            for line in lines:
                if line.startswith(b'Braille "'):
                    self._cells = "".join(map(_cell, line.decode().split('"')[1].split("|")))


def _cell(dots):
    return chr(ord(BLANK) + sum(1 << int(dot) - 1 for dot in dots if dot in "12345678"))
