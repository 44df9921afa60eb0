"""Today's puzzle and today's rack. They come from the date alone, so they are the same anywhere."""

from collections import Counter
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.options import DAY
from dotwords.activities.play import ranks
from dotwords.activities.play.logic import Puzzles
from dotwords.activities.play.quick import finish_when_locked
from dotwords.announce.announcement import Announcement, Refused, count, join, say
from dotwords.announce.stage import Stage
from dotwords.braille import boxes
from dotwords.conversation.activity import activity
from dotwords.conversation.command import Command
from dotwords.conversation.option import Option, Values, ask_options, one_of
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.games.lock.game import GAME as LOCK
from dotwords.games.lock.rules.state import Setup as LockSetup
from dotwords.games.lock.solver.friendly import friendly_racks
from dotwords.games.lock.solver.par import par_for
from dotwords.games.logic.game import GAME as LOGIC
from dotwords.games.logic.rules.state import Setup as LogicSetup
from dotwords.games.logic.solver.generator import generate
from dotwords.games.logic.text.results import name_help
from dotwords.games.moves import Level
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.store.saved import Saved, saved_games
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party import dailies
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series
from dotwords.table.session.narration import duration
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session

RACK_SIZE = 14
_SATURDAY = 5
_GAME = Option(
    "game",
    "",
    one_of("puzzle", "lock"),
    None,
    "Which daily game?",
    {"puzzle": "puzzle", "Lock Letters": "lock"},
)


@activity(_GAME, Option("--date", "an earlier day's, as 2026-09-01", DAY))
async def daily(person: Person, values: Values) -> None:
    await settle_in(person)
    if values.game is None:
        await ask_options(person, [_GAME], values)
    day = date.fromisoformat(values.date) if values.date else date.today()
    if day > date.today():
        raise UserError("That day's game is not out yet; give today or an earlier day.")
    header = await person.thinker.run(make_header, values.game, day)
    table = None
    if (last := _find_last_try(person.home.games, header)) and last.scores is None:
        with suppress(UserError):  # It may be open elsewhere, or damaged.
            table = Table.resume(last.path)
    series = await make_series(person, header)
    await play_alone(person, table or Table.create(header, person.home.games), series)


def make_header(game: str, day: date) -> Header:
    seed = int(day.isoformat().replace("-", ""))
    if game == "lock":  # It has letters alone, since players know different signs.
        (rack,) = friendly_racks(LockSetup(boxes.builtin("letters")), 1, RACK_SIZE, Random(seed))
        header = begin_header(LOCK, LockSetup(dict(Counter(rack)), rack), 1)
    else:
        level: Level = "easy" if day.weekday() < _SATURDAY else "medium"
        puzzle = replace(
            generate(4, level, seed),
            title=f"{level.capitalize()} puzzle for {day.day} {day:%B}",
        )
        header = begin_header(LOGIC, LogicSetup.for_puzzle(puzzle), 1)
    return replace(header, daily=day.isoformat())


async def make_series(person: Person, header: Header) -> Series:
    if header.game == LOGIC.name:
        return _DailyPuzzle(person)
    return _DailyRack(
        person, await person.thinker.run(par_for, tuple(header.setup.get("rack", ())))
    )


class _Daily(Series):
    """A series that begins with a day's game, whose result can be shared."""

    def __init__(self, person: Person) -> None:
        self._person = person

    def outcome(self, table: Table) -> str:
        """The result, with no word or letter of it."""
        raise NotImplementedError

    def rank(self, table: Table) -> list[ranks.Rung]:
        raise NotImplementedError

    def heading(self, table: Table) -> Announcement | None:
        if not (earlier := self._find_earlier(table)):
            return None
        result = say("Your result: {it}.", "{it}.", it=self.outcome(earlier))
        practice = say("This try is practice.", "Practice.")
        return join([result, self._tell_streak(earlier), practice])

    def verdict(self, seat: TableSeat) -> Announcement | None:
        rank = ranks.tell_rank(self.rank(seat.table)) if seat.table.header.daily else None
        if self._find_earlier(seat.table):
            return join([rank, say("That was practice.", "Practice.")])
        return join([rank, self._tell_streak(seat.table)])

    def coach(self, session: Session) -> None:
        if session.table.header.daily:
            about = "Your result, as a sentence to pass on."
            cues = "send, post, copy, share score, share result"
            share = Command(
                ("share",),
                "share",
                about,
                lambda _: self._share(session.table),
                "game",
                gives_way=True,
                reads=True,
                cues=cues,
            )
            ladder = replace(
                share,
                names=("ranks", "rank"),
                usage="ranks",
                help="What each rank takes.",
                run=lambda _: ranks.tell_ladder(self.rank(session.table)),
                cues="rank, ranks, next rank",
            )
            session.add_commands([share, ladder])

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        stage = super().staged(stage, seat)
        can_share = stage.kind == "result" and seat.table.header.daily
        return replace(stage, offers=("share", *stage.offers)) if can_share else stage

    def way_on(self, seat: TableSeat) -> Announcement | None:
        if not seat.table.header.daily:
            return super().way_on(seat)
        more = "next" if self.has_next else "rematch"
        return say(f"Type share, {more} or quit.", f"share, {more}, quit")

    def _share(self, table: Table) -> Announcement:
        table = self._find_earlier(table) or table
        if table.scores is None:
            raise Refused("Finish first: type done.", "Type done first.")
        day = date.fromisoformat(table.header.daily)
        told = say(
            "Dotwords daily {game}, {day}: {outcome}. Rank: {rank}.",
            game="rack" if table.game is LOCK else "puzzle",
            day=f"{day.day} {day:%B} {day.year}",
            outcome=self.outcome(table),
            rank=ranks.name_rank(self.rank(table)),
        )
        return replace(told, to_share=True)

    def _find_earlier(self, table: Table) -> Table | None:
        folder = self._person.home.games
        with suppress(UserError):
            if table.header.daily and (saved := dailies.find_earlier_result(table, folder)):
                return Table.read(saved.path)
        return None

    def _tell_streak(self, result: Table) -> Announcement | None:
        if result.header.daily != date.today().isoformat() or not result.is_done:
            return None
        return dailies.tell_streak(dailies.count_streak(self._person.home.games))


class _DailyPuzzle(_Daily, Puzzles):
    def outcome(self, table: Table) -> str:
        view = table.view(0)
        filled, every = len(view.sheet.fill), view.size**2
        time = "".join(map(str, duration(table.clock.elapsed).full))
        result = f"solved in {time}" if filled == every else f"{filled} of {every} squares"
        return f"{result}, with {name_help(view.sheet.hints, view.sheet.is_guided)}"

    def rank(self, table: Table) -> list[ranks.Rung]:
        return ranks.rank_puzzle(table.view(0), table.clock.elapsed)


class _DailyRack(_Daily):
    def __init__(self, person: Person, par: int) -> None:
        super().__init__(person)
        self._par = par

    def heading(self, table: Table) -> Announcement:
        return join(
            [super().heading(table), say("Daily rack. Par is {n}.", "Par {n}.", n=self._par)]
        )

    async def next_header(self, table: Table) -> Header:
        return replace(await super().next_header(table), daily=table.header.daily)

    def coach(self, session: Session) -> None:
        super().coach(session)
        finish_when_locked(session)

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        facts = (*stage.facts, say("Par {n}", n=self._par))
        has_won = stage.kind == "result" and seat.view().score.total >= self._par
        return replace(super().staged(stage, seat), facts=facts, has_won=has_won)

    def verdict(self, seat: TableSeat) -> Announcement:
        more = seat.view().score.total - self._par
        beaten = (
            say("You beat it by {n}.", "Beaten by {n}!", n=more)
            if more
            else say("You made it.", "Made!")
        )
        par = say("Par is {n}.", "Par {n}.", n=self._par)
        return join([par, beaten if more >= 0 else None, super().verdict(seat)])

    def outcome(self, table: Table) -> str:
        view = table.view(0)
        rulings = " and words allowed" if any(view.verdicts.rulings.values()) else ""
        score, hints = count(view.score.total, "point"), name_help(view.hand.hints, False)
        return f"{score}, par {self._par}, with {hints}{rulings}"

    def rank(self, table: Table) -> list[ranks.Rung]:
        return ranks.rank_rack(table.view(0).score.total, self._par)


def _find_last_try(folder: Path, header: Header) -> Saved | None:
    day = header.game, header.daily
    every = saved_games(folder)
    return next(
        (it for it in every if it.header and (it.header.game, it.header.daily) == day), None
    )
