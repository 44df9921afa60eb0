"""The nouns of Words, Letters, & Logic: its options, its state, and what one seat may know."""

from typing import Literal, cast

from dotwords.games.logic.rules.board import Clues, Fill, Mistake, Puzzle, Square, mistakes
from dotwords.records import Record

Phase = Literal["waiting", "letters", "clues", "starters", "filling", "over"]
Size = Literal[3, 4, 5]
GUIDE = "guide"  # As what a hint was about.


class Setup(Record, frozen=True, omit_defaults=True):
    size: Size = 4
    helped: bool = False
    puzzle: Puzzle | None = None  # With one, only the last phase is played.

    @classmethod
    def for_puzzle(cls, puzzle: Puzzle) -> "Setup":
        return cls(cast(Size, puzzle.size), helped=True, puzzle=puzzle)


class Best(Record, frozen=True):
    """The fullest grid that the solver found from a player's starter."""

    fill: tuple[tuple[Square, str], ...]
    proved: bool


class Sheet(Record, frozen=True):
    """One player's own grid."""

    starter: Square | None = None
    fill: Fill = {}
    past: tuple[Fill, ...] = ()
    future: tuple[Fill, ...] = ()
    marks: tuple[Fill, ...] = ()
    hinted: tuple[tuple[str, int], ...] = ()  # What each hint was about, and its grade.
    best: Best | None = None  # Set when the player is done.

    @property
    def hints(self) -> int:
        return len(self.hinted) - self.is_guided

    @property
    def is_guided(self) -> bool:
        return any(about == GUIDE for about, _ in self.hinted)

    @property
    def is_done(self) -> bool:
        return self.best is not None

    @property
    def given(self) -> dict[Square, str]:
        return {self.starter: self.fill[self.starter]} if self.starter else {}

    def mistakes(self, clues: Clues) -> list[Mistake]:
        return mistakes(clues, self.fill)

    def points(self, clues: Clues) -> int:
        """A point for each filled square.

        A forfeit scores 0, so it loses even to a lone starter.
        """
        return 0 if self.mistakes(clues) else len(self.fill)


class State(Record, frozen=True):
    setup: Setup
    sheets: tuple[Sheet, ...]
    first: int | None = None  # Drawn by lot.
    grid: Fill = {}  # In the order written.
    clues: Clues = {}
    delegated: frozenset[int] = frozenset()  # Seats whose letters and clues the computer gives.

    @property
    def phase(self) -> Phase:
        if self.first is None:
            return "waiting"
        if len(self.clues) < self.setup.size**2:
            return "letters" if len(self.grid) < self.setup.size**2 else "clues"
        if not self.setup.puzzle and not all(sheet.starter for sheet in self.sheets):
            return "starters"
        return "over" if all(sheet.is_done for sheet in self.sheets) else "filling"

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that may move now, the first player first."""
        count = len(self.sheets)
        seats = [((self.first or 0) + offset) % count for offset in range(count)]
        match self.phase:
            case "letters" | "clues":
                return (seats[(len(self.grid) + len(self.clues)) % count],)
            case "starters":
                return tuple(seat for seat in seats if not self.sheets[opponent(seat)].starter)
            case "filling":
                return tuple(seat for seat in seats if not self.sheets[seat].is_done)
        return ()


class View(Record, frozen=True):
    """All that one seat may know."""

    seat: int
    setup: Setup
    phase: Phase
    awaited: tuple[int, ...]
    grid: Fill  # Empty while it is hidden.
    clues: Clues
    sheet: Sheet
    results: tuple[Sheet, ...]  # Every sheet, once the game is over.

    @property
    def size(self) -> int:
        return self.setup.size

    @property
    def is_awaited(self) -> bool:
        return self.seat in self.awaited

    @property
    def has_own_grid(self) -> bool:
        return self.phase in ("filling", "over")

    @property
    def in_front(self) -> Fill:
        """The grid that the player is working on: the shared one, then their own."""
        return self.sheet.fill if self.has_own_grid else self.grid

    @property
    def gives_verdicts(self) -> bool:
        return self.setup.helped or self.phase == "over"


def opponent(seat: int) -> int:
    return 1 - seat


def view(state: State, seat: int) -> View:
    phase, sheet = state.phase, state.sheets[seat]
    if phase == "starters":
        sheet = Sheet()  # Neither learns their starter until both have chosen.
    return View(
        seat=seat,
        setup=state.setup,
        phase=phase,
        awaited=state.awaited,
        grid={} if phase == "filling" else state.grid,
        clues=state.clues,
        sheet=sheet,
        results=state.sheets if phase == "over" else (),
    )
