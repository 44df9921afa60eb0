"""Where one player's settings and games are kept."""

import os
import sys
from pathlib import Path

from dotwords.records import Record


class Home(Record, frozen=True):
    path: Path

    @property
    def settings(self) -> Path:
        return self.path / "settings.json"

    @property
    def games(self) -> Path:
        return self.path / "games"

    @property
    def drills(self) -> Path:
        return self.path / "drills"

    @property
    def students(self) -> Path:
        return self.path / "students"


def default_home() -> Home:
    if chosen := os.environ.get("DOTWORDS_HOME"):
        return Home(Path(chosen).expanduser())
    if sys.platform == "win32":
        from dotwords.store.windows_home import windows_folder

        return Home(windows_folder())
    from platformdirs import user_data_path

    return Home(user_data_path("dotwords", appauthor=False))
