"""The nouns of Lock Letters: its options, its state, and what one seat may know of it."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from dotwords.braille import signs
from dotwords.games.lock.rules.board import Board, Run, Tile, runs
from dotwords.games.lock.rules.scoring import Score, score
from dotwords.records import Record, replace

MAX_TILES = 2000
MAX_RACK = 200

Verdict = Literal["good", "not a word", "not ueb"]
Phase = Literal["waiting", "playing", "lifting", "finished"]


class Setup(Record, frozen=True, omit_defaults=True):
    box: dict[Tile, int]
    rack: tuple[Tile, ...] = ()  # Every seat's deal, if it is fixed.
    strict: bool = False
    proper_ueb: bool = False
    friendly: bool = False
    words: tuple[str, ...] = ()  # A lesson's words. They count as good, and hints favour them.
    also_good: tuple[str, ...] = ()  # Those of any of its rounds that the word list lacks.
    gentle: bool = False  # A small rack that fits together, with no more to draw.
    draws: tuple[Tile, ...] = ()  # The order in which the box is drawn, if it is fixed.
    alone: tuple[Tile, ...] = ()  # Signs that are words by themselves, and score when set aside.
    par: int = 0

    def __post_init__(self) -> None:
        """Checks the box and the rack. A log may have been edited, or damaged."""
        counts = self.box.values()
        if min(counts, default=0) < 0 or sum(counts) > MAX_TILES or len(self.rack) > MAX_RACK:
            raise ValueError("No box or rack holds that many tiles.")
        if not {*self.box, *self.rack, *self.alone} <= signs.table().keys():
            raise ValueError("A tile is a letter or a sign.")
        if not Counter(self.rack + self.draws) <= Counter(self.box) and self.draws:
            raise ValueError("The box lacks a tile that is to be drawn.")


class Hand(Record, frozen=True):
    """One player's tiles, whether in the rack or on their board."""

    phase: Phase = "waiting"
    tiles: tuple[Tile, ...] = ()
    board: Board = {}
    past: tuple[Board, ...] = ()
    future: tuple[Board, ...] = ()
    called: bool = False  # LOCKED was called for the tiles as they now lie.
    hinted: tuple[tuple[str, int], ...] = ()  # What each hint was about, and its grade.
    aside: tuple[Tile, ...] = ()  # They are no longer among the tiles.

    @property
    def hints(self) -> int:
        return len(self.hinted)

    @property
    def rack(self) -> tuple[Tile, ...]:
        return tuple(sorted((Counter(self.tiles) - Counter(self.board.values())).elements()))


class Verdicts(Record, frozen=True):
    """What the dictionary said of each run's spelling, and what the referee said of words."""

    given: Mapping[str, Verdict] = {}
    rulings: Mapping[str, bool] = {}

    def is_good(self, run: Run) -> bool:
        return self.rulings.get(run.word, self.given.get(run.spelling) == "good")

    def score(self, board: Board) -> Score:
        return score(board, self.is_good)

    def score_hand(self, hand: Hand) -> Score:
        scored = self.score(hand.board)
        return replace(scored, aside=hand.aside) if hand.aside else scored


class State(Record, frozen=True):
    setup: Setup
    box: tuple[Tile, ...]
    hands: tuple[Hand, ...]
    verdicts: Verdicts = Verdicts()
    drawn: int = 0  # Since the deal.

    @property
    def is_over(self) -> bool:
        return all(hand.phase == "finished" for hand in self.hands)


class View(Record, frozen=True):
    """All that one seat may know."""

    seat: int
    setup: Setup
    hand: Hand
    verdicts: Verdicts
    in_box: int
    in_racks: tuple[int, ...]
    results: tuple[Hand, ...]  # Every hand, once the game is over.
    unfinished: tuple[int, ...] = ()  # Seats.

    @property
    def score(self) -> Score:
        return self.verdicts.score_hand(self.hand)


def view(state: State, seat: int) -> View:
    hand = state.hands[seat]
    results = state.hands if state.is_over else ()
    spellings = {run.spelling for seen in results or (hand,) for run in runs(seen.board)}
    given = {spelling: state.verdicts.given[spelling] for spelling in sorted(spellings)}
    return View(
        seat=seat,
        setup=state.setup,
        hand=hand,
        verdicts=Verdicts(given, state.verdicts.rulings),
        in_box=len(state.box),
        in_racks=tuple(len(other.tiles) - len(other.board) for other in state.hands),
        results=results,
        unfinished=tuple(n for n, other in enumerate(state.hands) if other.phase != "finished"),
    )
