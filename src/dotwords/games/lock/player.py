"""One person's side of Lock Letters: what they type, and the little that it must remember."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.output import Panel
from dotwords.announce.question import Reply
from dotwords.announce.request import Request, parse
from dotwords.braille import signs
from dotwords.games.lock import laying, narration, reading, results
from dotwords.games.lock.advice import Given
from dotwords.games.lock.board import Direction, Run, Square, Tile, runs, runs_at, top_left
from dotwords.games.lock.commands import BASICS, BASICS_FOR_READING, COMMANDS, RULES
from dotwords.games.lock.judge import Judge
from dotwords.games.lock.moves import Refusal
from dotwords.games.lock.orders import parse_order, square_in
from dotwords.games.lock.planning import Planner
from dotwords.games.lock.spelling import spellings
from dotwords.games.lock.state import View
from dotwords.games.lock.wording import Wording, grid_of, numbered, unnumbered
from dotwords.games.moves import Event, Illegal
from dotwords.games.protocol import Seat

if TYPE_CHECKING:
    from dotwords.games.lock.builder import Built


class LockPlayer:
    commands = COMMANDS
    rules = RULES

    def __init__(self, seat: Seat[View]) -> None:
        self.seat = seat
        self.uses_squares = False  # Only then is renumbering worth a word.
        self.last_laid: tuple[Square, ...] = ()
        self.meant_direction: Direction | None = None  # One tile can make two words.
        self.last_hint: Given | None = None
        self.prompted: set[str] = set()  # Words whose tiles the game has given away.
        self.attempts: set[tuple[Tile, ...]] = set()  # Spellings already counted as trials.
        self._best: Built | None = None

    @property
    def basics(self) -> Announcement:
        can_play = self.seat.is_held and self.view().hand.phase != "finished"
        return BASICS if can_play else BASICS_FOR_READING

    @property
    def faces(self) -> Mapping[str, str]:
        setup = self.view().setup
        return signs.display_cells({*setup.box, *setup.rack})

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

    def best(self) -> "Built":
        from dotwords.games.lock.builder import best_for  # Slow to load.

        self._best = self._best or best_for(self.view())
        return self._best

    def absolute(self, square: Square) -> Square:
        """A square that the player named, which shows that they use squares."""
        self.uses_squares = True
        return unnumbered(self.view().hand.board, square)

    def runs_at(self, square: Square) -> list[Run]:
        board = self.view().hand.board
        return runs_at(board, square) if square in board else []

    def read(self, request: Request) -> Reply:
        if self.view().hand.phase == "lifting":
            return laying.settle(self, request)
        self.playing()
        first, *rest = request.words
        if square_in(request.words):
            return reading.read(self, request)
        if first.number is not None:
            raise Refused("There is no choice to make. Type a word.", "Type a word.")
        if len(first) == 1 and first.isalpha() and not rest:
            raise Refused("For one tile, type put {t}.", "put {t}?", t=spans.Spelled(first))
        return laying.put(self, request, is_bare=True)

    def as_move(self, line: str) -> str | None:
        view, request = self.view(), parse(line)
        word = request.words[0]
        if view.hand.phase != "playing" or not Judge(view.setup, view.verdicts).is_word(word):
            return None
        try:
            order = parse_order(request)
            planner = Planner(view, order)
            if not any(len(tiles) > 1 for tiles in spellings(word, planner.site.rack)):
                planner.for_word(word)
        except Refused:
            return None
        says_where = len(order.what) == 1 and (order.direction or order.host)
        return f"put {line}" if line == word or says_where else None

    def narrate(self, events: Sequence[Event]) -> Announcement | None:
        return narration.Narrator(self, events).told()

    def explain(self, refusal: Illegal) -> Announcement:
        if refusal.reason is Refusal.STOPPED and self.view().results:
            # The line was begun before time ran out, and may have cut the result off.
            return join([say("Game over."), self.standings(), say("Type board or quit.", "")])
        return narration.explain(refusal)

    def situation(self) -> Announcement:
        view = self.view()
        if view.results:
            return results.results(self.seat).with_board()
        if view.hand.phase == "lifting":
            return results.lifting_question(view).with_board()
        if view.hand.phase == "finished":
            return narration.waiting(view, self.seat.names)
        words = reading.words_on(self, view.hand.board) if view.hand.board else None
        return join([words, narration.whole_rack(view)], "\n").with_board()

    def standings(self) -> Announcement:
        return results.standings(self.seat)

    def panel(self) -> Panel:
        hand = self.view().hand
        return Panel(grid_of(hand.board, self.last_laid), hand.rack)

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
                numbered(board, run.squares[0]),
                say("{word} {way}.", word=wording.name(run), way=run.direction),
            )
            for run in sorted(runs(board), key=lambda run: run.squares[0])
        ]
