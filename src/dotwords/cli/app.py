"""What every command is given: the player's folder, settings, console and dialog."""

from random import Random
from typing import TYPE_CHECKING, Any

from dotwords.announce.link import Link
from dotwords.cli.dialog import Dialog
from dotwords.cli.options import Args
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.store import settings as stored
from dotwords.store.gamelog import GameLog, Header
from dotwords.store.home import Home, default_home
from dotwords.store.settings import Settings
from dotwords.terminal.console import Console, fitted, is_interactive, open_console

if TYPE_CHECKING:
    from dotwords.host.table import Table


class App:
    def __init__(self, args: Args) -> None:
        self.root = default_home()  # It holds the students and lessons.
        self.home = self.root  # The present player's settings and games.
        self.student = ""  # Their name, if they are a student.
        self.settings = Settings()
        self.is_first_run = False
        self.dialog = Dialog(self)
        self._flags: dict[str, Any] = {
            name: getattr(args, name) for name in ("mode", "cells", "display") if name in args
        }
        self._console: Console | None = None
        self.become("")

    @property
    def console(self) -> Console:
        if self._console is None:
            self._console = open_console(self.settings)
        return self._console

    def become(self, student: str) -> None:
        """Takes up a student's folder and settings, or with no name the computer's own."""
        if student:
            from dotwords.school import students

            found = students.find(self.root, student)
            found.settings()  # If they are damaged, nobody plays on a guess at them.
            self.home, self.student = found.home, found.name
        else:
            self.home, self.student = self.root, ""
        try:
            saved = stored.load(self.home.settings)
        except UserError as error:
            self.dialog.tell(str(error))
            saved = None
        self.is_first_run = saved is None and "mode" not in self._flags and is_interactive()
        self.use_settings(replace(saved or Settings(), **self._flags))

    def use_settings(self, settings: Settings) -> None:
        """For this run only."""
        self.settings = fitted(settings)
        if self._console:
            self._console.configure(self.settings)

    def change_settings(self, settings: Settings) -> None:
        before = self.settings
        self.use_settings(settings)
        try:
            stored.save_changes(self.home.settings, before, settings)
        except UserError as error:
            self.dialog.tell(f"The change lasts only until you quit. {error}")
            self.dialog.flush()

    def new_table(
        self, header: Header, seed: int | None = None, home: Home | None = None
    ) -> "Table":
        """If no log can be made, the player is told, and plays all the same."""
        from dotwords.host.table import Table

        try:
            log = GameLog.create((home or self.home).games, header)
        except UserError as error:
            self.dialog.tell(f"This game will not be saved. {error}")
            log = None
        return Table(header, log, Random(seed))

    async def converse(self, link: Link) -> None:
        from dotwords.terminal.conversation import converse

        self.dialog.flush()
        await converse(self.console, link, self.change_settings)

    def close(self) -> None:
        """Says what is left to say. A command that asked nothing just prints it."""
        if self._console is None and self.settings.mode != "voice":
            from dotwords.terminal.piped import PipedConsole

            self._console = PipedConsole(self.settings)
        try:
            self.dialog.flush()
        finally:
            if self._console:
                self._console.close()
