"""One person's side of Lock Letters: what they see, and the little that it must remember."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, join, points, say
from dotwords.announce.output import Panel
from dotwords.announce.request import Request
from dotwords.braille import signs
from dotwords.conversation.interpreting import NO_CHANGE
from dotwords.games.lock.rules.board import Board, Run, Square, Tile, runs, runs_at, top_left
from dotwords.games.lock.rules.moves import Hint, Refusal
from dotwords.games.lock.rules.rules import TRASH_DRAW
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.text import narration, refusals, results
from dotwords.games.lock.text.help import BASICS, BASICS_FOR_READING, RULES, WAY_FORWARD
from dotwords.games.lock.text.phrases import (
    Wording,
    as_numbered,
    grid_of,
    unnumbered,
    whole_rack,
    words_on,
)
from dotwords.games.moves import Event, Illegal
from dotwords.games.protocol import Seat
from dotwords.records import Record

if TYPE_CHECKING:  # The solver is slow to load.
    from dotwords.games.lock.solver.building import Built
    from dotwords.games.lock.solver.suggesting import WordHint


class Given(Record, frozen=True):
    """The last hint. It stands while the board does, whatever is drawn meanwhile."""

    board: Board
    hint: "WordHint"
    grade: int

    def holds_for(self, view: View) -> bool:
        needed = Counter(tile for _, tile in self.hint.put)
        return self.board == view.hand.board and needed <= Counter(view.hand.rack)


class LockPlayer:
    rules = RULES

    def __init__(self, seat: Seat[View]) -> None:
        self.seat = seat
        self.memory = narration.Memory()
        self.last_hint: Given | None = None
        self.prompted: set[str] = set()  # Words whose tiles the game has given away.
        self.attempts: set[tuple[Tile, ...]] = set()  # Spellings already counted as trials.
        self.walked_to: Run | None = None
        self.best: Built | None = None  # After the game, once it has been asked for.

    @property
    def basics(self) -> Announcement:
        can_play = self.seat.is_held and self.view().hand.phase != "finished"
        return BASICS if can_play else BASICS_FOR_READING

    @property
    def faces(self) -> Mapping[str, str]:
        setup = self.view().setup
        return signs.display_cells({*setup.box, *setup.rack})

    @property
    def offers(self) -> Sequence[str]:
        view = self.view()
        hand = view.hand
        if view.results:
            others = (name for n, name in enumerate(self.seat.names) if n != view.seat)
            return ["best", "board best", *(f"board {name}" for name in others)]
        usable = {
            "hint": True,
            "undo": hand.past,
            "trash ...rack": hand.rack and view.in_box >= TRASH_DRAW,
            "take ...": hand.board,
            "define ...": hand.board and not view.setup.strict,
            "done": True,
        }
        return [line for line, can in usable.items() if can and hand.phase == "playing"]

    @property
    def facts(self) -> Sequence[Announcement]:
        view = self.view()
        if view.setup.strict and not view.results:
            return [say("Strict")]
        return [] if view.hand.phase == "waiting" else [points(view.score.total)]

    @property
    def choices(self) -> Sequence[Announcement]:
        view = self.view()
        return results.lifting_choices(view) if view.hand.phase == "lifting" else ()

    def view(self) -> View:
        return self.seat.view()

    def begun(self) -> View:
        view = self.view()
        if view.hand.phase == "waiting":
            raise Illegal(Refusal.NOT_BEGUN)
        return view

    def playing(self) -> View:
        view = self.begun()
        if view.hand.phase == "lifting":
            raise Refused(results.lifting_question(view))
        if view.hand.phase == "finished":
            raise Illegal(Refusal.STOPPED)
        return view

    def absolute(self, square: Square) -> Square:
        """Converts a square that the player named, and notes that they use squares."""
        self.memory.uses_squares = True
        return unnumbered(self.view().hand.board, square)

    def runs_at(self, square: Square) -> list[Run]:
        board = self.view().hand.board
        return runs_at(board, square) if square in board else []

    def tell_way_forward(self, request: Request) -> Announcement:
        view = self.view()
        if view.hand.phase == "finished":
            return narration.waiting(view, self.seat.names)
        if view.hand.phase == "lifting":
            return results.lifting_question(view)
        return NO_CHANGE if request.tone == "negation" else WAY_FORWARD

    def charge_hint(self, about: str, grade: int) -> None:
        """Counts a hint, unless it has been given already."""
        if (about, grade) not in self.view().hand.hinted:
            self.seat.play(Hint(self.seat.number, about, grade))

    def narrate(self, events: Sequence[Event]) -> Announcement | None:
        return narration.Narrator(self.seat, self.memory, events).told()

    def explain(self, refusal: Illegal) -> Announcement:
        if refusal.reason is Refusal.STOPPED and self.view().results:
            # The line was begun before time ran out, and may have cut the result off.
            return join([results.OVER, self.standings()])
        return refusals.explain(refusal)

    def situation(self) -> Announcement:
        view = self.view()
        if view.results:
            return join([results.OVER, results.results(self.seat)]).with_board()
        if view.hand.phase == "lifting":
            return results.lifting_question(view).with_board()
        if view.hand.phase == "finished":
            return narration.waiting(view, self.seat.names)
        words = words_on(view, view.hand.board) if view.hand.board else None
        return join([words, whole_rack(view)], "\n").with_board()

    def standings(self) -> Announcement:
        return results.standings(self.seat)

    def panel(self) -> Panel:
        hand = self.view().hand
        words = tuple(
            (run.word, tuple(as_numbered(hand.board, it) for it in run.squares))
            for run in runs(hand.board)
        )
        margin = 1 if hand.phase == "playing" else 0
        return Panel(grid_of(hand.board, self.memory.last_laid), hand.rack, (), words, margin)

    def origin(self) -> Square:
        return top_left(self.view().hand.board)

    def describe(self, row: int, column: int) -> Announcement:
        view = self.view()
        square, at = unnumbered(view.hand.board, (row, column)), spans.Square(row, column)
        if square not in view.hand.board:
            return say("Gap.", "Gap {at}", at=at).sounding("gap")
        tile, through = spans.Tile(view.hand.board[square]), self.runs_at(square)
        words = Wording(view).names(through)
        if len(through) == 2:
            crossing = say("{tile}, crossing {words}.", "{tile} {words}", tile=tile, words=words)
            return crossing.sounding("crossing")
        if through:
            return say("{tile}, in {words}.", "{tile} in {words}", tile=tile, words=words)
        return say("{tile}, alone.", tile=tile)

    def landmarks(self) -> Sequence[tuple[Square, Announcement | None]]:
        view = self.view()
        board, wording = view.hand.board, Wording(view)
        return [
            (
                as_numbered(board, run.squares[0]),
                say("{word} {way}.", word=wording.name(run), way=run.direction),
            )
            for run in sorted(runs(board), key=lambda run: run.squares[0])
        ]
