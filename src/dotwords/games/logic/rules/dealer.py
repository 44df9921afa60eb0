"""The table's side of Words, Letters, & Logic: it draws the lot, and consults the dictionary."""

import re
from random import Random
from typing import Any

from dotwords.games.logic.rules import moves
from dotwords.games.logic.rules.moves import LogicMove
from dotwords.games.logic.rules.state import State
from dotwords.records import replace
from dotwords.words import lexicon


def opening(state: State, rng: Random) -> LogicMove:
    return moves.Begin(int(rng.random() * len(state.sheets)))


def complete(state: State, move: LogicMove, rng: Random) -> LogicMove:
    """Adds what a player cannot supply: the dictionary's verdicts."""
    if not isinstance(move, moves.Clue):
        return move
    words = re.findall("[a-z]+", lexicon.fold(move.text))
    unknown = (word for word in words if len(word) > 1 and not lexicon.is_word(word))
    barred = not lexicon.barred_words().isdisjoint((*words, "".join(words)))
    return replace(move, unknown=tuple(dict.fromkeys(unknown)), barred=barred)


def is_delegated(state: State) -> bool:
    """Whether the player whose turn it is has left it to the computer."""
    return state.phase in ("letters", "clues") and state.awaited[0] in state.delegated


def comparable(setup: dict[str, Any]) -> dict[str, Any]:
    """The setup less its clues, so that puzzles of one size and level are compared."""
    if not isinstance(puzzle := setup.get("puzzle"), dict):
        return setup
    level = re.match("(easy|medium|hard) puzzle", str(puzzle.get("title")).lower())
    sized = {key: value for key, value in setup.items() if key == "size"}
    return sized | {level[0] if level else "puzzle": True}


def scores(state: State) -> tuple[int, ...] | None:
    if state.phase != "over":
        return None
    return tuple(sheet.points(state.clues) for sheet in state.sheets)


def points_so_far(state: State) -> tuple[int, ...] | None:
    """A lone player's filled squares. In a match each grid is private, and so is its count."""
    return None if state.sheets[1:] else (len(state.sheets[0].fill),)


def wins_alone(setup: dict[str, Any], score: int) -> bool | None:
    """A puzzle is won by filling its grid."""
    return score == (9 if setup.get("size") == 3 else 25 if setup.get("size") == 5 else 16)
