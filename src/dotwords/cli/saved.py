"""Lists saved games, and finds the one that a player names."""

from datetime import datetime
from itertools import islice
from pathlib import Path

from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.errors import UserError, plain
from dotwords.host.catalogue import TITLES
from dotwords.store.saved import Saved, saved_games

_OFFERED = 8


def add_arguments(parser: options.Parser) -> None:
    parser.add_argument("game", nargs="?", help="a number from --list, or a file; else the latest")
    parser.add_argument("--list", action="store_true", help="list the games instead")


def find(app: App, wanted: str | None, *, finished: bool) -> Path:
    if wanted is None:
        return _some(app, finished, 1)[0].path
    if not wanted.isdecimal():
        return Path(wanted)
    for saved in saved_games(app.home.games):
        if str(saved.number) == wanted.lstrip("0"):
            return saved.path
    raise UserError(f"There is no game {plain(wanted, 20)}; --list gives the numbers.")


def list_games(app: App, *, finished: bool) -> None:
    for saved in _some(app, finished, None):
        app.dialog.tell(f"{saved.number}, {_label(saved)}.")


async def choose(app: App, *, finished: bool) -> Path:
    shown = 0
    games = _some(app, finished, None)
    while True:
        page = games[shown : shown + _OFFERED]
        shown += len(page)
        labels = [*map(_label, page), *["Older"] * (shown < len(games))]
        index = await app.dialog.choose("Which game?", labels, default=0)
        if index < len(page):
            return page[index].path


def _some(app: App, finished: bool, most: int | None) -> list[Saved]:
    every = saved_games(app.home.games)
    found = list(islice((s for s in every if (s.scores is not None) == finished), most))
    if not found:
        raise UserError(f"There is no {'finished' if finished else 'unfinished'} game.")
    return found


def _label(saved: Saved) -> str:
    header = saved.header
    if header is None:
        return f"{plain(saved.path.name)}, which cannot be read"
    parts = [header.lesson or TITLES.get(header.game, header.game)]
    try:
        day = datetime.fromisoformat(header.started)
        parts.append(f"{day.day} {day:%B}")
    except ValueError:
        pass
    if saved.scores:
        parts.append(" to ".join(map(str, saved.scores)) + " points")
    return plain(", ".join(parts))
