"""Lists saved games, and finds the one that a player names."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.errors import UserError, plain
from dotwords.host.catalogue import TITLES
from dotwords.net import terms
from dotwords.store.saved import Saved, saved_games, up_to_date

_OFFERED = 8


def add_arguments(parser: options.Parser) -> None:
    parser.add_argument("game", nargs="?", help="a number from --list, or a file; else the latest")
    parser.add_argument("--list", action="store_true", help="list the games instead")
    options.add_json(parser)


def find(app: App, wanted: str | None, *, finished: bool) -> Path:
    if wanted is None:
        games = _some(app, finished)
        latest = next((saved for saved in games if saved.header), games[0])
        for passed in games[: games.index(latest)]:
            app.dialog.tell(passed.fault)
        return latest.path
    if not wanted.isdecimal():
        return _named(app, wanted)
    numbered = [saved for saved in _every(app) if str(saved.number) == wanted.lstrip("0")]
    if numbered:
        # A student's own game and a table that they hosted may have the same number.
        return min(numbered, key=lambda saved: (saved.scores is not None) != finished).path
    raise UserError(f"There is no game {plain(wanted, 20)}; --list gives the numbers.")


def list_games(app: App, as_json: bool, *, finished: bool) -> None:
    games = _some(app, finished)
    numbers = Counter((saved.path.parent, saved.number) for saved in games)
    for saved in games:
        if as_json:
            game = saved.header and saved.header.game
            options.print_json({"number": saved.number, "game": game, "scores": saved.scores})
        elif saved.header and numbers[saved.path.parent, saved.number] > 1:
            # Two computers that share a folder may each give a game the same number.
            app.dialog.tell(f"{saved.number}, {_label(saved)}, in {plain(saved.path.name)}.")
        else:
            app.dialog.tell(f"{saved.number}, {_label(saved)}.")


async def choose(app: App, *, finished: bool) -> Path:
    shown = 0
    games = _some(app, finished)
    while True:
        page = games[shown : shown + _OFFERED]
        shown += len(page)
        labels = [*map(_label, page), *["Older"] * (shown < len(games))]
        index = await app.dialog.choose("Which game?", labels, default=0)
        if index < len(page):
            return page[index].path


def _named(app: App, name: str) -> Path:
    for path in (Path(name), app.home.games / name):
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a very long name.
            fullest = up_to_date(path)
            if fullest != path:
                app.dialog.tell(f"Opening {plain(fullest.name)}, a later copy of that game.")
            return fullest
    raise UserError(f"There is no saved game called {plain(name, 80)}; try --list.")


def _every(app: App) -> Iterator[Saved]:
    yield from saved_games(app.home.games)
    if app.student:  # A table that they hosted is kept with the computer's own games.
        yield from (s for s in saved_games(app.root.games) if _hosted_by(s, app.student))


def _some(app: App, finished: bool) -> list[Saved]:
    found = [saved for saved in _every(app) if (saved.scores is not None) == finished]
    if not found:
        has_students = not app.student and (app.root.path / "students").is_dir()
        way_out = "; for a student's, add --student" if has_students else ""
        raise UserError(f"There is no {'finished' if finished else 'unfinished'} game{way_out}.")
    return found


def _hosted_by(saved: Saved, name: str) -> bool:
    with suppress(UserError):
        return terms.was_hosted(saved.path) and terms.load(saved.path).student == name
    return False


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
