"""An evening of games with real tiles, as a scorekeeper who sees no board knows it."""

from collections.abc import Callable
from typing import Annotated, Literal

from dotwords.games.lock.rules.rules import MAX_PLAYERS
from dotwords.records import Limits, Record, replace

FORMAT = 1
MOST_WASTED = 500

Seconds = Annotated[float, Limits(ge=0, le=1e11)]


class Claim(Record, frozen=True):
    """What one player reads out from her crossword."""

    words: tuple[str, ...]
    # Letters that are in no good word. None until she has said.
    wasted: Annotated[int, Limits(ge=0, le=MOST_WASTED)] | None = None


class RealGame(Record, frozen=True, omit_defaults=True):
    """Its clock is the calendar's, since the table plays on while a phone sleeps or reloads."""

    phase: Literal["ready", "playing", "counting"] = "ready"
    played: Seconds = 0  # Before the clock was last started.
    since: Seconds | None = None  # When that was, while it runs.
    claims: tuple[Claim, ...] = ()  # In the players' order.
    rulings: dict[str, bool] = {}

    def find_elapsed(self, now: float) -> float:
        return self.played + (0 if self.since is None else max(0, now - self.since))

    def stop_clock(self, now: float) -> "RealGame":
        return replace(self, played=self.find_elapsed(now), since=None)

    def with_claim(self, seat: int, claim: Claim) -> "RealGame":
        return replace(self, claims=(*self.claims[:seat], claim, *self.claims[seat + 1 :]))

    def list_bad(self, claim: Claim, is_word: Callable[[str], bool]) -> list[str]:
        return [it for it in claim.words if not self.rulings.get(it, is_word(it))]

    def score(self, claim: Claim, is_word: Callable[[str], bool]) -> int:
        """A point for each letter of each good word, and one off for each letter in none."""
        bad = self.list_bad(claim, is_word)
        return sum(len(it) for it in claim.words if it not in bad) - (claim.wasted or 0)


class Evening(Record, frozen=True):
    format: int
    players: Annotated[tuple[str, ...], Limits(min_length=1, max_length=MAX_PLAYERS)]
    seconds: Seconds | None
    games: Annotated[tuple[RealGame, ...], Limits(min_length=1)] = (RealGame(),)
    changed: Seconds = 0  # When it was last saved.

    def __post_init__(self) -> None:
        if any(len(it.claims) > len(self.players) for it in self.games):
            raise ValueError("a game has more scores than players")

    @property
    def game(self) -> RealGame:
        return self.games[-1]

    def with_game(self, game: RealGame) -> "Evening":
        return replace(self, games=(*self.games[:-1], game))

    def find_awaited(self, game: RealGame) -> int | None:
        """Returns the player who has next to give her words or her letters, if any has."""
        seats = range(len(self.players))
        return next(
            (n for n in seats if not game.claims[n:] or game.claims[n].wasted is None), None
        )

    def list_scores(self, is_word: Callable[[str], bool]) -> list[list[int]]:
        """Returns every player's score in each game that has been counted."""
        counted = (it for it in self.games if self.find_awaited(it) is None)
        return [[game.score(it, is_word) for it in game.claims] for game in counted]
