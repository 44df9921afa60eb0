"""What a challenge holds, and its replay by our own rules, since a link may say anything."""

import re
from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Annotated, Any

from dotwords.errors import UserError, plain
from dotwords.games.lock.game import GAME as LOCK
from dotwords.games.lock.rules import moves as lock_moves
from dotwords.games.lock.rules.state import Setup as LockSetup
from dotwords.games.logic.game import GAME as LOGIC
from dotwords.games.logic.rules import moves as logic_moves
from dotwords.games.logic.rules.board import MAX_CLUE_LENGTH, SIZES, Puzzle
from dotwords.games.logic.rules.state import Setup as LogicSetup
from dotwords.games.moves import Illegal, Move
from dotwords.games.protocol import Game
from dotwords.records import Limits, Record, decode
from dotwords.table.engine.room import MAX_NAME
from dotwords.words import lexicon

MOST_STEPS, MOST_CHANGES = 400, 4000
Square = tuple[int, int]
Count = Annotated[int, Limits(ge=0, le=10**7)]

_IMPOSSIBLE = "That challenge holds a game that cannot have been played, so it was not opened."


class Step(Record, frozen=True, array_like=True):
    """One change to a board, and then any tile that was trashed."""

    after: Count  # Seconds since the last.
    put: tuple[tuple[int, int, str], ...] = ()  # Each tile follows its row and column.
    lift: tuple[Square, ...] = ()
    trash: str = ""


class Play(Record, frozen=True, omit_defaults=True):
    """How one person played."""

    id: str  # The start of her log's, by which her own device knows it.
    steps: Annotated[tuple[Step, ...], Limits(max_length=MOST_STEPS)]
    seconds: Count
    name: Annotated[str, Limits(max_length=MAX_NAME)] = ""
    hints: Count = 0
    is_guided: bool = False


class Challenge(Record, frozen=True, omit_defaults=True):
    """A puzzle, or else tiles. With two plays it is an answer, and the second is the answerer's."""

    plays: Annotated[tuple[Play, ...], Limits(min_length=1, max_length=2)]
    puzzle: Puzzle | None = None
    rack: str = ""  # Tiles, with spaces between.
    draws: str = ""
    seconds: Annotated[float, Limits(gt=0, le=1e6)] | None = None
    strict: bool = False
    proper_ueb: bool = False

    @property
    def game(self) -> Game:
        return LOGIC if self.puzzle else LOCK

    @property
    def setup(self) -> LockSetup | LogicSetup:
        if self.puzzle:
            return LogicSetup.for_puzzle(self.puzzle)
        rack, draws = tuple(self.rack.split()), tuple(self.draws.split())
        box = dict(Counter(rack + draws))
        return LockSetup(box, rack, self.strict, self.proper_ueb, draws=draws)


class Outcome(Record, frozen=True):
    """A play, as our rules make it."""

    play: Play
    points: tuple[tuple[int, int], ...]  # The score from each moment on.
    board: Mapping[Square, str]
    words: tuple[str, ...]  # The good ones.

    @property
    def score(self) -> int:
        return self.points[-1][1]

    def find_score_at(self, moment: float) -> int:
        return next(score for at, score in reversed(self.points) if at <= moment)


def read_challenge(data: bytes | str) -> tuple[Challenge, list[Outcome]]:
    """Returns a challenge, and what each of its plays comes to. Raises UserError."""
    try:
        challenge = decode(data, Challenge)
        _check_deal(challenge)
        return challenge, [replay(challenge, it) for it in challenge.plays]
    except (ValueError, LookupError, Illegal):
        raise UserError(_IMPOSSIBLE) from None


def replay(challenge: Challenge, play: Play) -> Outcome:
    """Makes each step as a table would. Raises Illegal or ValueError if one cannot be made."""
    game, rng, now = challenge.game, Random(0), 0
    if sum(len(it.put) + len(it.lift) for it in play.steps) > MOST_CHANGES:
        raise ValueError("too many changes")

    def make(state: Any, move: Move | None) -> Any:
        while move:
            state, _ = game.apply(state, game.complete(state, move, rng))
            move = game.follow_up(state, rng)
        return state

    def score(state: Any) -> int:
        seen = game.view(state, 0)
        return len(seen.sheet.fill) if challenge.puzzle else int(seen.score.total)

    state = game.new_game(challenge.setup, 1)
    state = make(state, game.opening(state, rng))
    points = [(0, score(state))]
    arrange = logic_moves.Arrange if challenge.puzzle else lock_moves.Arrange
    for step in play.steps:
        now += step.after
        if step.put or step.lift:
            put = tuple(((row, column), tile) for row, column, tile in step.put)
            state = make(state, arrange(0, step.lift, put))
        if step.trash and not challenge.puzzle:
            state = make(state, lock_moves.Trash(0, step.trash))
        points.append((now, score(state)))
    if not now <= play.seconds <= (challenge.seconds or play.seconds):
        raise ValueError("a move was made after the end")
    seen = game.view(state, 0)
    if challenge.puzzle:
        return Outcome(play, tuple(points), seen.sheet.fill, ())
    return Outcome(play, tuple(points), seen.hand.board, tuple(it.word for it in seen.score.good))


def _check_deal(challenge: Challenge) -> None:
    puzzle = challenge.puzzle
    if bool(puzzle) == bool(challenge.rack.split()) or (puzzle and challenge.seconds):
        raise ValueError("it is no one game")
    if puzzle and len(puzzle.clues) not in [it * it for it in SIZES]:
        raise ValueError("the clues fit no grid")
    texts = [it.name for it in challenge.plays]
    texts += (puzzle.title, *puzzle.clues.values()) if puzzle else ()
    if not all(map(is_fit_to_send, texts)):
        raise ValueError("it holds words that no game takes")


def is_fit_to_send(text: str) -> bool:
    words = re.findall("[a-z]+", lexicon.fold(text))
    return plain(text, MAX_CLUE_LENGTH) == text and lexicon.barred_words().isdisjoint(words)
