"""The next square on the way to a known fill, for the guide. It needs no search."""

from dotwords.games.logic.rules import board
from dotwords.games.logic.rules.board import Clues, Fill
from dotwords.games.logic.solver.reasoning import Deduction, Reasoner


def list_goals(goal: Fill, fill: Fill, size: int) -> list[Fill]:
    """Returns each turn or reflection of the goal that holds all of this fill."""
    images = ({turn[at]: letter for at, letter in goal.items()} for turn in board.symmetries(size))
    return [it for it in images if fill.items() <= it.items()]


def find_step(clues: Clues, fill: Fill, goal: Fill) -> Deduction | None:
    """Returns the plainest step toward a goal that holds the fill, or None once it is reached."""
    if len(fill) == len(goal):
        return None
    position = Reasoner(clues, fill)
    forced = (it for it in position.forced_steps() if goal.get(it.square) == it.letter)
    step = next(forced, None) or (position.argued_step(goal) if len(goal) == len(clues) else None)
    square = position.narrowest(goal)
    return step or position.step(square, goal[square], "trial")
