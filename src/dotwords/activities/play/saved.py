"""Saved games: lists them, and carries on or replays the one that a player names."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.play.replay import Review
from dotwords.conversation.activity import activity, start
from dotwords.conversation.option import JSON, Kind, Option, Values, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.store.gamelog import Header
from dotwords.store.saved import Saved, saved_games, up_to_date
from dotwords.table.engine import terms
from dotwords.table.engine.catalogue import find_title
from dotwords.table.engine.table import Table
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series

_OFFERED = 8


def _list_options(*, finished: bool) -> tuple[Option, ...]:
    return (
        Option(
            "game",
            "a number from --list, or a file; else the latest",
            Kind("game"),
            excludes=("--list", "--json"),
            question=lambda person, _: _choose(person, finished=finished),
        ),
        switch("--list", "list the games instead"),
        JSON,
    )


@activity(*_list_options(finished=False))
async def resume(person: Person, values: Values) -> None:
    if values.list or values.json:
        _list(person, values.json, finished=False)
        return
    path = _find(person, values.game, finished=False)
    await settle_in(person)
    if terms.was_hosted(path):
        await start(person, "reopen", path=path)
        return
    with closing(Table.resume(path)) as table:
        await play_alone(person, table, await find_series(person, table.header))


@activity(*_list_options(finished=True))
async def replay(person: Person, values: Values) -> None:
    if values.list or values.json:
        _list(person, values.json, finished=True)
        return
    path = _find(person, values.game, finished=True)
    await settle_in(person)
    await Review(path, person).run()


async def find_series(person: Person, header: Header, *, is_hosted: bool = False) -> Series:
    """The series that a saved game belongs to. Each kind is loaded only if it is the one."""
    if header.lesson:
        from dotwords.activities.learn.lesson import Course

        return await Course.resumed(person, header, is_hosted=is_hosted)
    if header.challenge:
        from dotwords.activities.play.challenge import racing

        return racing.resume_series(person, header)
    if header.journey:
        from dotwords.activities.play.journey.travelling import Journey

        return Journey(person)
    if header.daily:
        from dotwords.activities.play import daily

        return await daily.make_series(person, header)
    if header.setup.get("gentle"):
        from dotwords.activities.play.quick import Gentle

        return Gentle(person)
    if header.setup.get("puzzle"):
        from dotwords.activities.play.logic import Puzzles

        return Puzzles(person)
    return Series()


def _find(person: Person, wanted: str | Path | None, *, finished: bool) -> Path:
    if isinstance(wanted, Path):
        return wanted
    if wanted is None:
        games = _list_some(person, finished)
        latest = next((saved for saved in games if saved.header), games[0])
        for passed in games[: games.index(latest)]:
            person.tell(passed.fault)
        return latest.path
    if not wanted.isdecimal() and person.rights.owns_computer:
        return _find_named(person, wanted)
    numbered = [saved for saved in _list_every(person) if str(saved.number) == wanted.lstrip("0")]
    if numbered:
        # A student's own game and a table that they hosted may have the same number.
        return min(numbered, key=lambda saved: (saved.scores is not None) != finished).path
    raise UserError(f"There is no game {plain(wanted, 20)}.", flags="--list gives the numbers")


def _list(person: Person, as_json: bool, *, finished: bool) -> None:
    games = _list_some(person, finished)
    numbers = Counter((saved.path.parent, saved.number) for saved in games)
    for saved in games:
        if as_json:
            game = saved.header and saved.header.game
            person.write_json({"number": saved.number, "game": game, "scores": saved.scores})
        elif saved.header and numbers[saved.path.parent, saved.number] > 1:
            # Two computers that share a folder may each give a game the same number.
            person.tell(f"{saved.number}, {_label(saved)}, in {plain(saved.path.name)}.")
        else:
            person.tell(f"{saved.number}, {_label(saved)}.")


async def _choose(person: Person, *, finished: bool) -> Path:
    shown = 0
    games = _list_some(person, finished)
    while True:
        page = games[shown : shown + _OFFERED]
        shown += len(page)
        labels = [*map(_label, page), *(["Older"] if shown < len(games) else [])]
        index = await person.choose("Which game?", labels, default=0)
        if index < len(page):
            return page[index].path


def _find_named(person: Person, name: str) -> Path:
    for path in (Path(name), person.home.games / name):
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a very long name.
            fullest = up_to_date(path)
            if fullest != path:
                person.tell(f"Opening {plain(fullest.name)}, a later copy of that game.")
            return fullest
    raise UserError(f"There is no saved game called {plain(name, 80)}.", flags="try --list")


def _list_every(person: Person) -> Iterator[Saved]:
    yield from saved_games(person.home.games)
    # A table that they hosted is kept with the computer's own games.
    if person.name and person.rights.owns_computer:
        yield from (s for s in saved_games(person.root.games) if _was_hosted_by(s, person.name))


def _list_some(person: Person, finished: bool) -> list[Saved]:
    found = [saved for saved in _list_every(person) if (saved.scores is not None) == finished]
    if not found:
        has_students = not person.name and person.root.students.is_dir()
        way_out = "for a student's, add --student" if has_students else ""
        raise UserError(
            f"There is no {'finished' if finished else 'unfinished'} game.", flags=way_out
        )
    return found


def _was_hosted_by(saved: Saved, name: str) -> bool:
    with suppress(UserError):
        return terms.was_hosted(saved.path) and terms.load(saved.path).student == name
    return False


def _label(saved: Saved) -> str:
    header = saved.header
    if header is None:
        return f"{plain(saved.path.name)}, which cannot be read"
    parts = [find_title(header)]
    try:
        day = datetime.fromisoformat(header.started)
        parts.append(f"{day.day} {day:%B}")
    except ValueError:
        pass
    if saved.scores:
        parts.append(" to ".join(map(str, saved.scores)) + " points")
    return plain(", ".join(parts))
