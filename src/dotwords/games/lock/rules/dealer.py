"""The table's side of Lock Letters: it draws from the box, consults the dictionary, and makes
the moves that nobody chooses."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from dotwords.braille.repertoire import find_shared
from dotwords.games.lock.rules import moves, rules
from dotwords.games.lock.rules.board import Board, Tile, runs, without
from dotwords.games.lock.rules.box import BOX_SIZE, fit_box
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.moves import LockMove
from dotwords.games.lock.rules.state import State, Verdict, View
from dotwords.records import replace
from dotwords.store.settings import Settings


def opening(state: State, rng: Random) -> LockMove:
    """An ordinary deal, or the rack that the setup names."""
    players = len(state.hands)
    if state.setup.rack:
        return moves.Deal((state.setup.rack,) * players)
    tiles = rng.sample(state.box, rack_size(state) * players)
    return moves.Deal(tuple(tuple(tiles[seat::players]) for seat in range(players)))


def rack_size(state: State) -> int:
    return min(rules.deal_size(len(state.hands)), len(state.box) // len(state.hands))


def is_friendly_deal_due(state: State) -> bool:
    return state.setup.friendly and not state.setup.rack and state.hands[0].phase == "waiting"


def fit(state: State, readers: Sequence[Settings]) -> LockMove | None:
    """Changes the box, if it does not keep to the signs that all these readers know."""
    box = fit_box(find_shared([it.repertoire for it in readers]))
    return None if box == state.setup.box else moves.Rebox(box)


def comparable(setup: dict[str, Any]) -> dict[str, Any]:
    """Leaves out a box of the usual size, which changes with each sign that a player learns."""
    if setup.get("gentle"):
        return {"gentle": True, "tiles": len(setup.get("rack", ()))}
    box = setup.get("box")
    is_usual = (
        isinstance(box, dict) and sum(n for n in box.values() if isinstance(n, int)) == BOX_SIZE
    )
    return {key: value for key, value in setup.items() if key != "box" or not is_usual}


def complete(state: State, move: LockMove, rng: Random) -> LockMove:
    """Adds what a player cannot supply: the tiles drawn and the dictionary's verdicts."""
    match move:
        case moves.Trash() if len(state.box) >= rules.TRASH_DRAW:
            return replace(move, draws=_draw(state, rules.TRASH_DRAW, rng))
        case moves.Arrange():
            board = without(state.hands[move.seat].board, move.lift) | dict(move.put)
            return replace(move, verdicts=_new_verdicts(state, board))
        case moves.Settle():
            board = without(state.hands[move.seat].board, move.lift)
            return replace(move, verdicts=_new_verdicts(state, board))
    return move


def follow_up(state: State, rng: Random) -> LockMove | None:
    """Calls LOCKED for a player who has used every tile."""
    for seat, hand in enumerate(state.hands):
        if rules.must_call_locked(hand):
            count = len(rules.drawing_order(state, seat))
            return moves.Lock(seat, _draw(state, count, rng))
    return None


def stop(state: State, seat: int) -> LockMove | None:
    return moves.Stop(seat, time_up=True) if state.hands[seat].phase == "playing" else None


def scores(state: State) -> tuple[int, ...] | None:
    return _totals(state) if state.is_over else None


def points_so_far(state: State) -> tuple[int, ...] | None:
    return None if state.setup.strict else _totals(state)


def wins_alone(setup: dict[str, Any], score: int) -> bool | None:
    """A game with a par is won by making it, and a gentle one by a point for each letter held."""
    if par := setup.get("par"):
        return bool(score >= par)
    return score >= len("".join(setup.get("rack", ()))) if setup.get("gentle") else None


def is_done(seen: View) -> bool:
    """Whether at least half the tiles are in the crossword's good words."""
    used = {square for run in seen.score.good for square in run.squares}
    return 2 * len(used) >= len(seen.hand.tiles)


def _draw(state: State, count: int, rng: Random) -> tuple[Tile, ...]:
    """Takes tiles by chance, or in the order that is fixed. Trashed tiles then come last."""
    if not state.setup.draws:
        return tuple(rng.sample(state.box, count))
    ordered = state.setup.draws[state.drawn :][:count]
    rest = sorted((Counter(state.box) - Counter(ordered)).elements())
    return (*ordered, *rest)[:count]


def _totals(state: State) -> tuple[int, ...]:
    return tuple(state.verdicts.score_hand(hand).total for hand in state.hands)


def _new_verdicts(state: State, board: Board) -> dict[str, Verdict]:
    judge = Judge(state.setup, state.verdicts)
    return {
        run.spelling: judge.dictionary_verdict(run.tiles)
        for run in runs(board)
        if run.spelling not in state.verdicts.given
    }
