"""Bests, wins and streaks, worked out from the saved games. Only like games are compared."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from pathlib import Path

from dotwords.announce.announcement import Announcement, count, join, lines, points, say, text
from dotwords.games.protocol import Game
from dotwords.records import Record, encode
from dotwords.store.saved import Saved, saved_games
from dotwords.table.engine.table import Table
from dotwords.table.engine.terms import was_hosted
from dotwords.table.party import dailies
from dotwords.table.session.narration import duration

NONE_YET = say("No finished game yet.", "None yet.")

_Kind = tuple[float, tuple[tuple[str, bytes], ...]]  # A game's length, and its setup's terms.


class Result(Record, frozen=True):
    """How one person did in one game. A host keeps many, so it holds little."""

    daily: str  # The date of a daily game.
    is_puzzle: bool
    is_gentle: bool
    kind: _Kind
    score: int
    seconds: float
    has_won: bool | None  # None where there was no winning.

    @property
    def is_solved_puzzle(self) -> bool:
        return bool(self.has_won and self.is_puzzle)


class Records:
    """The results of those who play one game in one folder: alone, or else at hosted tables."""

    def __init__(self, game: Game, folder: Path, *, is_hosted: bool) -> None:
        self._game = game
        self._folder = folder
        self._is_hosted = is_hosted
        self._results: dict[str, list[Result]] | None = None  # By person, oldest first.

    def note(self, table: Table) -> None:
        """Counts a game that is being put away."""
        if self._results is not None and self._counts(table):
            for name, result in self._in(_describe_saved(table)).items():
                self._results.setdefault(name, []).append(result)

    def results(self, table: Table | None = None, seat: int = 0) -> list[Result]:
        """A person's finished games, oldest first, with the one at this table if it is over."""
        latest = self._latest(table, seat) if table else None
        return [*self._earlier(table, seat), *filter(None, [latest])]

    def _earlier(self, table: Table | None, seat: int) -> list[Result]:
        if self._results is None:
            self._results = {}
            here = table.log.path if table and table.log else None
            games = list(saved_games(self._folder))
            counted = {it.path for it in dailies.list_results(games).values()}
            for saved in reversed(games):
                if saved.header and saved.header.daily and saved.path not in counted:
                    continue
                if saved.path != here and self._is_hosted == was_hosted(saved.path):
                    for name, result in self._in(saved).items():
                        self._results.setdefault(name, []).append(result)
        return self._results.get(self._name(table, seat), [])

    def _latest(self, table: Table, seat: int) -> Result | None:
        results = self._in(_describe_saved(table)) if self._counts(table) else {}
        return results.get(self._name(table, seat))

    def _counts(self, table: Table) -> bool:
        return not table.header.daily or not dailies.find_earlier_result(table, self._folder)

    def compare(self, table: Table, seat: int) -> Announcement | None:
        """How a game that has just ended stands beside the earlier ones."""
        earlier, now = self._earlier(table, seat), self._latest(table, seat)
        if now is None or now.daily:
            return None
        run = _count_wins_in_a_row([*earlier, now])
        streak = (
            say("{n} wins in a row.", "{n} in a row.", n=run) if now.has_won and run > 1 else None
        )
        alike = [it for it in earlier if it.kind == now.kind and not it.daily]
        return join([_compare(now, alike), streak])

    def listed(self, table: Table | None = None, seat: int = 0) -> Announcement:
        every = self.results(table, seat)
        if not every:
            return NONE_YET
        usual = sorted((it for it in every if not it.daily), key=lambda it: it.kind)
        bests = [
            self._best(kind, list(alike)) for kind, alike in groupby(usual, lambda it: it.kind)
        ]
        return lines([_tell_wins(every), _tell_dailies(every, self._folder), *bests])

    def _name(self, table: Table | None, seat: int) -> str:
        return table.names[seat].casefold() if table and self._is_hosted else ""

    def _best(self, kind: _Kind, alike: Sequence[Result]) -> Announcement:
        times = [it.seconds for it in alike if it.is_solved_puzzle]
        best = (
            say("solved in {it}", it=duration(min(times)))
            if times
            else points(max(it.score for it in alike))
        )
        return say("{terms}: {best}.", terms=_tell_terms(kind, self._game), best=best)

    def _in(self, saved: Saved) -> dict[str, Result]:
        """Each person's result in a game. Two at a keyboard set no record."""
        header, scores = saved.header, saved.scores
        if not header or not scores or header.game != self._game.name or header.is_set_piece:
            return {}
        seats = {
            name.casefold(): seat for seat, name in enumerate(saved.people[: len(scores)]) if name
        }
        if not self._is_hosted:
            seats = {"": 0} if len(seats) < 2 else {}
        # Every term counts, so a new option cannot be overlooked.
        setup = self._game.comparable(header.setup)
        kind = header.seconds or 0, tuple(sorted((key, encode(it)) for key, it in setup.items()))

        def has_won(score: int) -> bool | None:
            return (
                score == max(scores) > 0
                if scores[1:]
                else self._game.wins_alone(header.setup, score)
            )

        is_puzzle, is_gentle = (bool(header.setup.get(key)) for key in ("puzzle", "gentle"))
        about = header.daily, is_puzzle, is_gentle, _share(kind)
        return {
            name: Result(*about, scores[seat], saved.seconds, has_won(scores[seat]))
            for name, seat in seats.items()
        }


@lru_cache(maxsize=32)
def _share(kind: _Kind) -> _Kind:
    """One copy for all the games of a kind, since it may hold a whole box of tiles."""
    return kind


def _describe_saved(table: Table) -> Saved:
    people = tuple(seat.name if seat.is_person else "" for seat in table.seats)
    return Saved(Path(), table.header, table.scores, people=people, seconds=table.clock.elapsed)


def _compare(now: Result, before: Sequence[Result]) -> Announcement | None:
    if now.is_puzzle:
        times = [it.seconds for it in before if it.is_solved_puzzle]
        return (
            say("Your fastest yet.")
            if now.has_won and times and now.seconds < min(times) - 1
            else None
        )
    best = max((it.score for it in before), default=now.score)
    if now.score > best:
        return say("A personal best, up from {n}.", "Your best yet!", n=best)
    return say("Your best is {n}.", "Record {n}.", n=best) if now.score < best else None


def _tell_wins(every: Sequence[Result]) -> Announcement | None:
    outcomes = [it.has_won for it in every if it.has_won is not None]
    longest = max((len(list(run)) for has_won, run in groupby(outcomes) if has_won), default=0)
    told = [
        say("Won {n} of {all}.", n=sum(outcomes), all=len(outcomes)),
        say("{n} in a row now.", n=now) if (now := _count_wins_in_a_row(every)) > 1 else None,
        say("Longest run {n}.", n=longest) if longest > max(now, 1) else None,
    ]
    return join(told) if any(outcomes) else None


def _count_wins_in_a_row(every: Sequence[Result]) -> int:
    return len(
        list(takewhile(bool, (it.has_won for it in reversed(every) if it.has_won is not None)))
    )


def _tell_dailies(every: Sequence[Result], folder: Path) -> Announcement | None:
    if not (played := [it for it in every if it.daily]):
        return None
    times = [it.seconds for it in played if it.is_solved_puzzle]
    best = points(max(it.score for it in played))
    streak = dailies.count_streak(folder)
    told = [
        say("Daily: {days} played.", days=count(len(played), "day")),
        dailies.tell_streak(streak),
        say("Longest run {n} days.", n=streak.longest)
        if streak.longest > max(streak.now, 1)
        else None,
        say("Fastest {it}.", it=duration(min(times))) if times else say("Best {it}.", it=best),
    ]
    return join(told)


def _tell_terms(kind: _Kind, game: Game) -> Announcement:
    seconds, terms = kind
    named = (
        key
        if value == b"true"
        else f"{key} {value.decode()}"
        if value.isdigit()
        else f"a set {key}"
        for key, value in terms
    )
    clock = duration(seconds) if seconds else say("No clock" if game.is_race else "Game")
    return join([clock, *(text(term.replace("_", " ")) for term in named)], ", ")
