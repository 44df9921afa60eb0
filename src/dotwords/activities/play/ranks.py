"""The ranks of a daily result. Ace is par, and two stand above it."""

from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, join, lines, say
from dotwords.games.logic.rules.state import View
from dotwords.records import Record

NAMES = ("Starter", "Builder", "Weaver", "Ace", "Expert", "Master")
_PERCENT_OF_PAR = (50, 75, 100, 110, 120)  # For each rank after the first.
_EXPERT_MINUTES, _MASTER_MINUTES = 10, 5


class Rung(Record, frozen=True):
    needs: str
    is_reached: bool


def rank_rack(score: int, par: int) -> list[Rung]:
    needed = (-(-par * it // 100) for it in _PERCENT_OF_PAR)
    return [Rung(f"{it} points", score >= it) for it in needed]


def rank_puzzle(seen: View, seconds: float) -> list[Rung]:
    filled, every = len(seen.sheet.fill), seen.size**2
    return [
        Rung("half the grid", 2 * filled >= every),
        Rung("a full grid", filled == every),
        Rung("no help", not seen.sheet.hinted),
        *(Rung(f"{it} minutes", seconds <= 60 * it) for it in (_EXPERT_MINUTES, _MASTER_MINUTES)),
    ]


def name_rank(ladder: Sequence[Rung]) -> str:
    """Returns the highest rank that has all those below it too."""
    return NAMES[next((at for at, it in enumerate(ladder) if not it.is_reached), len(ladder))]


def tell_rank(ladder: Sequence[Rung]) -> Announcement:
    at = NAMES.index(rank := name_rank(ladder))
    if not ladder[at:]:
        return say("Rank: {rank}, the highest.", "{rank}!", rank=rank)
    above = say("{it} takes {needs}.", "{it}: {needs}.", it=NAMES[at + 1], needs=ladder[at].needs)
    return join([say("Rank: {rank}.", "{rank}.", rank=rank), above])


def tell_ladder(ladder: Sequence[Rung]) -> Announcement:
    each = zip(NAMES[1:], ladder, strict=True)
    return lines(say("{name}: {needs}.", name=name, needs=it.needs) for name, it in each)
