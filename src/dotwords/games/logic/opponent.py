"""A computer player at the table: when it moves, and its choices as moves."""

from collections.abc import Sequence
from random import Random

from dotwords.games.logic import bot, moves, rules
from dotwords.games.logic.moves import LogicMove
from dotwords.games.logic.state import View
from dotwords.games.moves import Level

_A_MOMENT = 0.01  # Any pause but 0 means that nobody waits for the move.


def pause(
    view: View, level: Level, rng: Random, seconds: float | None, people: Sequence[int]
) -> float | None:
    """It takes its turns at once. It gives and fills while people do, and is done when they are."""
    if not set(people).intersection(view.awaited):
        return 0.0
    return None if view.sheet.past else _A_MOMENT


def think(view: View, level: Level, seed: int) -> LogicMove | None:
    rng, seat = Random(seed), view.seat
    if not view.is_awaited:
        return None
    if view.phase == "letters":
        square, letter = bot.choose_letter(view.size, view.grid, level, rng)
        return moves.Write(seat, letter, square)
    if view.phase == "clues":
        letter = rules.next_to_clue(view.grid, view.clues)
        return moves.Clue(seat, bot.choose_clue(view.size, view.grid, letter, level, rng))
    if view.phase == "starters":
        square, letter = bot.choose_starter(view.grid, view.clues, level, rng)
        return moves.Give(seat, letter, square)
    if view.sheet.past:
        return moves.Finish(seat)
    fill = bot.choose_fill(view.clues, view.sheet.given, level, rng)
    return moves.Arrange(seat, put=tuple(fill.items()))
