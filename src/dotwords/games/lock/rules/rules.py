"""The rules of Lock Letters. Pure: no clock, chance, dictionary or wording."""

from collections import Counter
from collections.abc import Iterable, Mapping

from dotwords.games.lock.rules import moves
from dotwords.games.lock.rules.board import Board, Tile, groups, runs, unshared, without
from dotwords.games.lock.rules.moves import LockMove, Refusal
from dotwords.games.lock.rules.state import Hand, Setup, State, Verdict
from dotwords.games.moves import Event, Illegal
from dotwords.records import asdict, convert, replace

MAX_PLAYERS = 8
TRASH_DRAW = 3
UNDO_DEPTH = 100
MAX_SPAN = 100  # Rows, and columns.

Outcome = tuple[State, list[Event]]


def deal_size(players: int) -> int:
    return 20 if players <= 4 else 14 if players <= 6 else 10


def new_game(setup: Setup, players: int) -> State:
    return State(setup, tuple(sorted(Counter(setup.box).elements())), (Hand(),) * players)


def apply(state: State, move: LockMove) -> Outcome:
    match move:
        case moves.Rebox():
            return _rebox(state, move)
        case moves.Deal():
            return _deal(state, move)
        case moves.Arrange():
            return _arrange(state, move)
        case moves.Undo():
            return _undo(state, move.seat)
        case moves.Redo():
            return _redo(state, move.seat)
        case moves.Lock():
            return _lock(state, move)
        case moves.Trash():
            return _trash(state, move)
        case moves.Aside():
            return _set_aside(state, move)
        case moves.Stop():
            return _stop(state, move)
        case moves.Settle():
            return _settle(state, move)
        case moves.Rule():
            return _rule(state, move)
        case moves.Hint():
            hand = _playing(state, move.seat)
            hinted = (*hand.hinted, (move.about, move.grade))
            return _with_hand(state, move.seat, replace(hand, hinted=hinted)), []


def must_call_locked(hand: Hand) -> bool:
    """All of the player's tiles are in their structure. The words are not checked."""
    if hand.phase != "playing" or hand.called or len(hand.board) != len(hand.tiles):
        return False
    return len(list(groups(hand.board))) == 1


def drawing_order(state: State, caller: int) -> list[int]:
    """Who draws after LOCKED: the caller first, as far as the box lasts."""
    count = len(state.hands)
    seats = ((caller + offset) % count for offset in range(count))
    return [seat for seat in seats if state.hands[seat].phase == "playing"][: len(state.box)]


def _rebox(state: State, move: moves.Rebox) -> Outcome:
    if state.hands[0].phase != "waiting":
        raise Illegal(Refusal.BAD_DEALING)
    setup = convert(asdict(state.setup) | {"box": move.box}, Setup)  # Converting checks it.
    return replace(new_game(setup, len(state.hands)), verdicts=state.verdicts), []


def _deal(state: State, move: moves.Deal) -> Outcome:
    if len(move.racks) != len(state.hands) or state.hands[0].phase != "waiting":
        raise Illegal(Refusal.BAD_DEALING)
    dealt = [tile for rack in move.racks for tile in rack]
    if state.setup.rack and set(move.racks) != {state.setup.rack}:
        raise Illegal(Refusal.BAD_DEALING)
    # A fixed deal may hold tiles that the box lacks.
    box = _less(state.box, dealt) if state.setup.rack else _draw(state.box, dealt)
    hands = tuple(Hand("playing", rack) for rack in move.racks)
    return replace(state, box=box, hands=hands), [moves.Dealt(s) for s in range(len(hands))]


def _arrange(state: State, move: moves.Arrange) -> Outcome:
    hand = _playing(state, move.seat)
    if any(square not in hand.board for square in move.lift):
        raise Illegal(Refusal.SQUARE_EMPTY)
    board = without(hand.board, move.lift)
    for square, tile in move.put:
        if square in board:
            raise Illegal(Refusal.SQUARE_TAKEN, tile=board[square])
        board[square] = tile
    if missing := _less(board.values(), hand.tiles):
        raise Illegal(Refusal.NO_TILE, tile=missing[0])
    if any(max(line) - min(line) >= MAX_SPAN for line in zip(*board, strict=True)):
        raise Illegal(Refusal.TOO_WIDE)
    hand = replace(hand, past=(*hand.past, hand.board)[-UNDO_DEPTH:], future=())
    return _lay_out(_with_verdicts(state, board, move.verdicts), move.seat, hand, board)


def _undo(state: State, seat: int) -> Outcome:
    hand = _playing(state, seat)
    if not hand.past:
        raise Illegal(Refusal.NOTHING_TO_UNDO)
    earlier = replace(hand, past=hand.past[:-1], future=(*hand.future, hand.board))
    return _restore(state, seat, earlier, hand.past[-1])


def _redo(state: State, seat: int) -> Outcome:
    hand = _playing(state, seat)
    if not hand.future:
        raise Illegal(Refusal.NOTHING_TO_REDO)
    later = replace(hand, past=(*hand.past, hand.board), future=hand.future[:-1])
    return _restore(state, seat, later, hand.future[-1])


def _restore(state: State, seat: int, hand: Hand, board: Board) -> Outcome:
    """Only the layout goes back. Drawn tiles stay, and a trashed tile is gone."""
    if missing := _less(board.values(), hand.tiles):
        raise Illegal(Refusal.TILE_TRASHED, tile=missing[0])
    return _lay_out(state, seat, hand, board)


def _lay_out(state: State, seat: int, hand: Hand, board: Board) -> Outcome:
    state = _with_hand(state, seat, replace(hand, board=board, called=False))
    return state, [moves.Arranged(seat, hand.board, board, len(hand.tiles) - len(board))]


def _lock(state: State, move: moves.Lock) -> Outcome:
    hand = _playing(state, move.seat)
    order = drawing_order(state, move.seat)
    if not must_call_locked(hand) or len(order) != len(move.draws):
        raise Illegal(Refusal.BAD_DEALING)
    state = _with_hand(state, move.seat, replace(hand, called=True))
    events: list[Event] = [moves.Locked(move.seat)]
    for seat, tile in zip(order, move.draws, strict=True):
        state = _take_from_box(state, seat, (tile,))
        events.append(moves.Drew(seat, (tile,)))
    return state, events


def _trash(state: State, move: moves.Trash) -> Outcome:
    if move.tile not in _playing(state, move.seat).rack:
        raise Illegal(Refusal.NO_TILE, tile=move.tile)
    if len(state.box) < TRASH_DRAW:
        raise Illegal(Refusal.BOX_LOW)
    if len(move.draws) != TRASH_DRAW:
        raise Illegal(Refusal.BAD_DEALING)
    # The three are drawn first, so that the same tile cannot come straight back.
    state = _take_from_box(state, move.seat, move.draws)
    hand = state.hands[move.seat]
    state = _with_hand(state, move.seat, replace(hand, tiles=_less(hand.tiles, [move.tile])))
    state = replace(state, box=tuple(sorted((*state.box, move.tile))))
    return state, [moves.Trashed(move.seat), moves.Drew(move.seat, move.draws)]


def _set_aside(state: State, move: moves.Aside) -> Outcome:
    hand = _playing(state, move.seat)
    if move.tile not in hand.rack or move.tile not in state.setup.alone:
        raise Illegal(Refusal.NO_TILE, tile=move.tile)
    hand = replace(hand, tiles=_less(hand.tiles, [move.tile]), aside=(*hand.aside, move.tile))
    return _with_hand(state, move.seat, hand), [moves.SetAside(move.seat, move.tile)]


def _stop(state: State, move: moves.Stop) -> Outcome:
    hand = _playing(state, move.seat)
    stopped: list[Event] = [moves.Stopped(move.seat, move.time_up)]
    if any(unshared(hand.board, run) for run in state.verdicts.score(hand.board).bad):
        return _with_hand(state, move.seat, replace(hand, phase="lifting")), stopped
    return _finish(state, move.seat, hand, stopped)


def _settle(state: State, move: moves.Settle) -> Outcome:
    hand = state.hands[move.seat]
    if hand.phase != "lifting":
        raise Illegal(Refusal.STOPPED)
    if move.lift and move.lift not in (unshared(hand.board, run) for run in runs(hand.board)):
        raise Illegal(Refusal.ONE_RUN_ONLY)
    board = without(hand.board, move.lift)
    state = _with_verdicts(state, board, move.verdicts)
    return _finish(state, move.seat, replace(hand, board=board), [])


def _finish(state: State, seat: int, hand: Hand, events: list[Event]) -> Outcome:
    state = _with_hand(state, seat, replace(hand, phase="finished", past=(), future=()))
    if state.is_over:
        return state, [*events, *(moves.Ended(s) for s in range(len(state.hands)))]
    return state, [*events, moves.Finished(seat)]


def _rule(state: State, move: moves.Rule) -> Outcome:
    rulings = {**state.verdicts.rulings, move.word: move.allowed}
    state = replace(state, verdicts=replace(state.verdicts, rulings=rulings))
    return state, [moves.Ruled(s, move.word, move.allowed) for s in range(len(state.hands))]


def _playing(state: State, seat: int) -> Hand:
    hand = state.hands[seat]
    if hand.phase != "playing":
        raise Illegal(Refusal.NOT_BEGUN if hand.phase == "waiting" else Refusal.STOPPED)
    return hand


def _with_hand(state: State, seat: int, hand: Hand) -> State:
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def _with_verdicts(state: State, board: Board, new: Mapping[str, Verdict]) -> State:
    given = {**state.verdicts.given, **new} if new else state.verdicts.given
    if any(run.spelling not in given for run in runs(board)):
        raise Illegal(Refusal.BAD_DEALING)
    return replace(state, verdicts=replace(state.verdicts, given=given))


def _take_from_box(state: State, seat: int, tiles: tuple[Tile, ...]) -> State:
    hand = state.hands[seat]
    state = replace(state, box=_draw(state.box, tiles), drawn=state.drawn + len(tiles))
    return _with_hand(state, seat, replace(hand, tiles=hand.tiles + tiles, called=False))


def _draw(box: tuple[Tile, ...], tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    wanted = list(tiles)
    left = _less(box, wanted)
    if len(left) + len(wanted) != len(box):
        raise Illegal(Refusal.BAD_DEALING)
    return left


def _less(tiles: Iterable[Tile], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted((Counter(tiles) - Counter(taken)).elements()))
