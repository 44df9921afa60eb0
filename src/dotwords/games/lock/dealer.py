"""The table's side of Lock Letters: it draws from the box, consults the dictionary, and makes
the moves that nobody chooses."""

from random import Random

from dotwords.games.lock import moves, rules
from dotwords.games.lock.board import Board, runs, without
from dotwords.games.lock.judge import Judge
from dotwords.games.lock.moves import LockMove
from dotwords.games.lock.state import State, Verdict
from dotwords.records import replace


def opening(state: State, rng: Random) -> LockMove:
    players = len(state.hands)
    if state.setup.rack:
        return moves.Deal((state.setup.rack,) * players)
    size = min(rules.deal_size(players), len(state.box) // players)
    if state.setup.friendly:
        from dotwords.games.lock.friendly import friendly_racks  # Loads the builder: slow.

        return moves.Deal(friendly_racks(state.setup, players, size, rng))
    tiles = rng.sample(state.box, size * players)
    return moves.Deal(tuple(tuple(tiles[seat::players]) for seat in range(players)))


def complete(state: State, move: LockMove, rng: Random) -> LockMove:
    """Adds what a player cannot supply: the tiles drawn and the dictionary's verdicts."""
    match move:
        case moves.Trash() if len(state.box) >= rules.TRASH_DRAW:
            return replace(move, draws=tuple(rng.sample(state.box, rules.TRASH_DRAW)))
        case moves.Arrange():
            board = without(state.hands[move.seat].board, move.lift) | dict(move.put)
            return replace(move, verdicts=_new_verdicts(state, board))
        case moves.Settle():
            board = without(state.hands[move.seat].board, move.lift)
            return replace(move, verdicts=_new_verdicts(state, board))
    return move


def follow_up(state: State, rng: Random) -> LockMove | None:
    """LOCKED is called for the player."""
    for seat, hand in enumerate(state.hands):
        if rules.must_call_locked(hand):
            count = len(rules.drawing_order(state, seat))
            return moves.Lock(seat, tuple(rng.sample(state.box, count)))
    return None


def stop(state: State, seat: int) -> LockMove | None:
    return moves.Stop(seat, time_up=True) if state.hands[seat].phase == "playing" else None


def scores(state: State) -> tuple[int, ...] | None:
    if not state.is_over:
        return None
    return tuple(state.verdicts.score(hand.board).total for hand in state.hands)


def _new_verdicts(state: State, board: Board) -> dict[str, Verdict]:
    judge = Judge(state.setup, state.verdicts)
    return {
        run.spelling: judge.dictionary_verdict(run.tiles)
        for run in runs(board)
        if run.spelling not in state.verdicts.given
    }
