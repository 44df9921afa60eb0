"""The rules of Words, Letters, & Logic. Pure: no chance, dictionary, solver or wording."""

from string import ascii_lowercase

from dotwords.games.logic.rules import moves
from dotwords.games.logic.rules.board import (
    MAX_CLUE_LENGTH,
    Clues,
    Fill,
    Square,
    letters_beside,
    letters_in,
    mistakes_at,
    squares,
)
from dotwords.games.logic.rules.moves import LogicMove, Refusal
from dotwords.games.logic.rules.state import Phase, Setup, Sheet, State, opponent
from dotwords.games.moves import Event, Illegal
from dotwords.records import replace

PLAYERS = 2
UNDO_DEPTH = 100

Outcome = tuple[State, list[Event]]


def new_game(setup: Setup, players: int) -> State:
    puzzle = setup.puzzle
    if puzzle is None:
        if players != PLAYERS:
            raise ValueError("A match has two players.")
        return State(setup, (Sheet(),) * players)
    if len(puzzle.clues) != setup.size**2:
        raise ValueError("The clues do not fit the grid.")
    for square, letter in (*puzzle.starter.items(), *(((1, 1), x) for x in puzzle.clues)):
        _check_place(setup, letter, square)
    sheet = Sheet(next(iter(puzzle.starter), None), puzzle.starter)
    return State(setup, (sheet,) * players, clues=dict(sorted(puzzle.clues.items())))


def apply(state: State, move: LogicMove) -> Outcome:
    match move:
        case moves.Begin():
            if state.phase != "waiting" or move.first not in range(len(state.sheets)):
                raise Illegal(Refusal.BAD_DEALING)
            return replace(state, first=move.first), [moves.Began(move.first)]
        case moves.Write():
            return _write(state, move)
        case moves.Clue():
            return _clue(state, move)
        case moves.Delegate():
            return _delegate(state, move)
        case moves.Give():
            return _give(state, move)
    _check_turn(state, move.seat, "filling")
    sheet, events = _fill(state, state.sheets[move.seat], move)
    state = _with_sheet(state, move.seat, sheet)
    return state, [*events, moves.Ended(move.seat)] if state.phase == "over" else events


def next_to_clue(grid: Fill, clues: Clues) -> str:
    return min(set(grid.values()).difference(clues))


def needed_by(letter: str, grid: Fill, size: int) -> list[str]:
    """The letters that its clue must hold: those above, below, left and right of it."""
    square = next(square for square in grid if grid[square] == letter)
    return sorted(letters_beside(grid, square, size))


def _write(state: State, move: moves.Write) -> Outcome:
    """Phase 1: the players take turns to write a letter. None is written twice."""
    _check_turn(state, move.seat, "letters")
    _check_place(state.setup, move.letter, move.square)
    if move.square in state.grid:
        raise Illegal(Refusal.SQUARE_TAKEN, square=move.square, letter=state.grid[move.square])
    for square, letter in state.grid.items():
        if letter == move.letter:
            raise Illegal(Refusal.LETTER_USED, square=square, letter=letter)
    state = replace(state, grid={**state.grid, move.square: move.letter})
    return state, [moves.Wrote(move.seat, move.letter, move.square)]


def _clue(state: State, move: moves.Clue) -> Outcome:
    """Phase 2: they take turns to give each letter a word that holds all its neighbours."""
    _check_turn(state, move.seat, "clues")
    if move.barred:
        raise Illegal(Refusal.CLUE_BARRED)
    if len(move.text) > MAX_CLUE_LENGTH:
        raise Illegal(Refusal.CLUE_TOO_LONG)
    letter = next_to_clue(state.grid, state.clues)
    needs = needed_by(letter, state.grid, state.setup.size)
    if lacking := tuple(need for need in needs if need not in letters_in(move.text)):
        raise Illegal(Refusal.CLUE_LACKS, clue=move.text, letters=lacking)
    state = replace(state, clues={**state.clues, letter: move.text})
    return state, [moves.Clued(move.seat, letter, move.text, move.unknown)]


def _delegate(state: State, move: moves.Delegate) -> Outcome:
    if state.phase not in ("letters", "clues"):
        raise Illegal(Refusal.NOT_NOW)
    seats = {move.seat, opponent(move.seat)} if move.for_both else {move.seat}
    return replace(state, delegated=state.delegated | seats), [moves.Delegated(move.seat)]


def _give(state: State, move: moves.Give) -> Outcome:
    """Phase 3: each writes one of the grid's letters on the other's grid. Then it is hidden."""
    _check_turn(state, move.seat, "starters")
    _check_place(state.setup, move.letter, move.square)
    if move.letter not in state.clues:
        raise Illegal(Refusal.NOT_IN_GRID, letter=move.letter)
    state = _with_sheet(state, opponent(move.seat), Sheet(move.square, {move.square: move.letter}))
    gave = moves.Gave(move.seat, move.letter, move.square)
    return state, [gave, moves.Hidden(move.seat)] if state.phase == "filling" else [gave]


def _fill(state: State, sheet: Sheet, move: moves.SheetMove) -> tuple[Sheet, list[Event]]:
    """Phase 4: each fills their own grid, and may change it until they are done."""
    seat, before = move.seat, sheet.fill
    match move:
        case moves.Arrange():
            after = _arranged(state, sheet, move)
            return _moved_on(sheet, after), [moves.Changed(seat, "arrange", before, after)]
        case moves.Undo():
            if not sheet.past:
                raise Illegal(Refusal.NOTHING_TO_UNDO)
            after = sheet.past[-1]
            sheet = replace(sheet, fill=after, past=sheet.past[:-1], future=(*sheet.future, before))
            return sheet, [moves.Changed(seat, "undo", before, after)]
        case moves.Redo():
            if not sheet.future:
                raise Illegal(Refusal.NOTHING_TO_REDO)
            after = sheet.future[-1]
            sheet = replace(sheet, fill=after, past=(*sheet.past, before), future=sheet.future[:-1])
            return sheet, [moves.Changed(seat, "redo", before, after)]
        case moves.Bookmark():
            marks = (*_earlier_marks(sheet), before)[-UNDO_DEPTH:]
            return replace(sheet, marks=marks), [moves.Marked(seat)]
        case moves.Back():
            marks = _earlier_marks(sheet)
            if not marks:
                raise Illegal(Refusal.AT_MARK if sheet.marks else Refusal.NO_MARK)
            sheet = replace(_moved_on(sheet, marks[-1]), marks=marks)
            return sheet, [moves.Changed(seat, "back", before, sheet.fill)]
        case moves.Hint():
            if not state.setup.helped:
                raise Illegal(Refusal.NO_HELP)
            return replace(sheet, hinted=(*sheet.hinted, (move.about, move.grade))), []
        case moves.Finish():
            if move.best is None:
                raise Illegal(Refusal.BAD_DEALING)
            sheet = replace(sheet, best=move.best, past=(), future=(), marks=())
            return sheet, [moves.Finished(seat)]


def _arranged(state: State, sheet: Sheet, move: moves.Arrange) -> Fill:
    """In a plain match a mistake goes down in silence, and forfeits at the end."""
    put = dict(move.put)
    for square, letter in put.items():
        _check_place(state.setup, letter, square)
    if any(square not in sheet.fill for square in move.erase):
        raise Illegal(Refusal.SQUARE_EMPTY)
    for square, letter in sheet.given.items():
        if square in move.erase or put.pop(square, letter) != letter:
            raise Illegal(Refusal.STARTER_FIXED, square=square, letter=letter)
    fill = {at: x for at, x in sheet.fill.items() if at not in put and at not in move.erase}
    for square, letter in put.items():
        if state.setup.helped and (found := mistakes_at(state.clues, fill, square, letter)):
            raise Illegal(Refusal.MISTAKE, mistakes=found, fill=fill)
        fill[square] = letter
    return fill


def _moved_on(sheet: Sheet, fill: Fill) -> Sheet:
    return replace(sheet, fill=fill, past=(*sheet.past, sheet.fill)[-UNDO_DEPTH:], future=())


def _earlier_marks(sheet: Sheet) -> tuple[Fill, ...]:
    """The marks, less the last if the grid is still as it was marked."""
    return sheet.marks[:-1] if sheet.marks[-1:] == (sheet.fill,) else sheet.marks


def _check_turn(state: State, seat: int, phase: Phase) -> None:
    if state.phase != phase or seat not in state.awaited:
        raise Illegal(Refusal.NOT_NOW)


def _check_place(setup: Setup, letter: str, square: Square) -> None:
    if len(letter) != 1 or letter not in ascii_lowercase:
        raise Illegal(Refusal.NOT_A_LETTER)
    if square not in squares(setup.size):
        raise Illegal(Refusal.OFF_GRID)


def _with_sheet(state: State, seat: int, sheet: Sheet) -> State:
    return replace(state, sheets=(*state.sheets[:seat], sheet, *state.sheets[seat + 1 :]))
