"""The table's side of Words, Letters, & Logic: it draws the lot, consults the dictionary and the
solver, and makes the moves that players have left to it."""

import re
from random import Random

from dotwords.games.logic import moves
from dotwords.games.logic.grid import Clues
from dotwords.games.logic.moves import LogicMove
from dotwords.games.logic.opponent import think
from dotwords.games.logic.solver import solve
from dotwords.games.logic.state import Best, Sheet, State, view
from dotwords.records import replace
from dotwords.words import lexicon


def opening(state: State, rng: Random) -> LogicMove:
    return moves.Begin(int(rng.random() * len(state.sheets)))


def complete(state: State, move: LogicMove, rng: Random) -> LogicMove:
    """Adds what a player cannot supply: the dictionary's verdicts, and the best fill."""
    match move:
        case moves.Clue():
            words = re.findall("[a-z]+", lexicon.fold(move.text))
            unknown = (word for word in words if len(word) > 1 and not lexicon.is_word(word))
            barred = not lexicon.barred_words().isdisjoint((*words, "".join(words)))
            return replace(move, unknown=tuple(dict.fromkeys(unknown)), barred=barred)
        case moves.Finish() if state.phase == "filling" and move.seat in state.awaited:
            return replace(move, best=_best(state.clues, state.sheets[move.seat]))
    return move


def follow_up(state: State, rng: Random) -> LogicMove | None:
    if state.phase in ("letters", "clues") and state.awaited[0] in state.delegated:
        return think(view(state, state.awaited[0]), "medium", rng.getrandbits(32))
    return None


def scores(state: State) -> tuple[int, ...] | None:
    if state.phase != "over":
        return None
    return tuple(sheet.points(state.clues) for sheet in state.sheets)


def _best(clues: Clues, sheet: Sheet) -> Best:
    if sheet.points(clues) == len(clues):
        return Best(tuple(sheet.fill.items()), proved=True)
    found = solve(clues, sheet.given)
    # When its time runs out, the solver may be behind the player.
    fill = sheet.fill if sheet.points(clues) > found.best else found.fill
    return Best(tuple(fill.items()), found.proved)
