"""Games that ask nothing first: one like the last, and a gentle one that grows with each win."""

from collections import Counter
from pathlib import Path
from random import Random

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.play.logic import Puzzles
from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.stage import Stage
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Values
from dotwords.conversation.person import Person
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules.box import fit_box
from dotwords.games.lock.rules.rules import deal_size
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver.friendly import friendly_racks
from dotwords.records import convert, replace, to_plain
from dotwords.store import gamelog
from dotwords.store.gamelog import Header
from dotwords.store.saved import saved_games
from dotwords.table.engine.room import Sit
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.engine.terms import was_hosted
from dotwords.table.party.attending import play_alone
from dotwords.table.party.records import Records
from dotwords.table.party.series import Series
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session

FIRST_RACK = 7
GROWTH = 2  # Tiles, for each win.


@activity()
async def quick(person: Person, _: Values) -> None:
    await settle_in(person)
    folder = person.home.games
    own = (it for it in saved_games(folder) if it.header and not was_hosted(it.path))
    last = next(
        (it for it in own if it.header and not (it.header.is_set_piece or it.header.daily)), None
    )
    if not last or not last.header or last.header.setup.get("gentle"):
        await play_gently(person)
        return
    series = Puzzles(person) if last.header.setup.get("puzzle") else Series()
    before = Table(last.header)
    header = await series.next_header(before)
    # A box of the usual size follows the signs that she knows now.
    if "box" in header.setup and "box" not in before.game.comparable(header.setup):
        header = replace(header, setup=header.setup | {"box": fit_box(person.settings.repertoire)})
    table = Table.create(header, folder)
    for sit in _list_sits(last.path):
        table.play(sit)
    await play_alone(person, table, series)


async def play_gently(person: Person, seed: int | None = None) -> None:
    series = Gentle(person)
    await play_alone(
        person, Table.create(await series.dealt(Random(seed)), person.home.games), series
    )


class Gentle(Series):
    """Small racks that fit together in common words, with no clock and nothing to draw."""

    has_next = True

    def __init__(self, person: Person) -> None:
        self._person = person

    async def dealt(self, rng: Random) -> Header:
        results = Records(GAME, self._person.home.games, is_hosted=False).results()
        wins = sum(bool(it.has_won and it.is_gentle) for it in results)
        size = min(FIRST_RACK + GROWTH * wins, deal_size(1))
        (rack,) = await self._person.thinker.run(
            friendly_racks, Setup(fit_box(self._person.settings.repertoire)), 1, size, rng
        )
        return begin_header(GAME, Setup(dict(Counter(rack)), rack, gentle=True), 1)

    async def next_header(self, table: Table) -> Header:
        return await self.dealt(table.rng)

    def heading(self, table: Table) -> Announcement:
        return say("Score {n} to win.", n=len("".join(table.header.setup["rack"])))

    def coach(self, session: Session) -> None:
        finish_when_locked(session)

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        goal = say("{n} to win", n=len("".join(seat.view().setup.rack)))
        return replace(super().staged(stage, seat), facts=(*stage.facts, goal))

    def verdict(self, seat: TableSeat) -> Announcement:
        view = seat.view()
        if not GAME.wins_alone(to_plain(view.setup), view.score.total):
            return say("{n} would win.", n=len("".join(view.setup.rack)))
        growth = say("Your rack grows.", "") if len(view.setup.rack) < deal_size(1) else None
        return join([say("You win.", "You win!"), growth]).sounding("win")


def finish_when_locked(session: Session) -> None:
    """Says how to finish once every tile is down, where there are none to draw."""

    def remark(command: str | None) -> Announcement | None:
        hand = session.seat.view().hand
        is_locked = command in ("", "put") and hand.phase == "playing" and hand.called
        return say("Type done.", "done?") if is_locked else None

    session.remarks.append(remark)


def _list_sits(path: Path) -> list[Sit]:
    """Who first took each seat of a saved game."""
    moves = (entry.move for entry in gamelog.salvage(path) if entry)
    return [convert(move, Sit) for move in moves if move.get("do") == "sit"]
