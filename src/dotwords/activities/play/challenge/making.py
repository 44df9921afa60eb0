"""Makes a challenge, or the answer to one, from the log of a finished game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from random import Random

from dotwords.activities.play.challenge.contents import (
    MOST_STEPS,
    Challenge,
    Outcome,
    Play,
    Square,
    Step,
    read_challenge,
)
from dotwords.errors import UserError
from dotwords.games.lock.rules import moves
from dotwords.records import Record, encode, replace
from dotwords.store import gamelog
from dotwords.store.links import Link, make_link
from dotwords.table.engine.catalogue import find_game
from dotwords.table.engine.position import Position, replay

USUAL_LONGEST = 2000  # Characters, which any mail or message app takes.
ID_LENGTH = 8
_GAPS = (0, 5, 15, 60, 10**7)  # Seconds between the boards that are kept, until the link fits.


class _Moment(Record, frozen=True):
    at: int
    board: Mapping[Square, str]
    trash: str = ""
    draws: tuple[str, ...] = ()


def make_challenge(log: Path, name: str, site: str) -> tuple[Link, Outcome]:
    """Returns the link, and what the friend will be told that this game came to."""
    header, entries = gamelog.read(log)
    every = list(replay(log, find_game(header.game), header, entries))
    last = every[-1][0]
    seconds = header.seconds and header.seconds + last.room.seats[0].extra_seconds
    deal, _ = read_challenge(header.challenge) if header.challenge else (None, ())
    if deal and seconds != deal.seconds:
        raise UserError("This game had extra time, so its result cannot be sent back.")
    moments = []
    for entry, (position, events) in zip(entries, every[1:], strict=True):
        trash = str(entry.move["tile"]) if entry.move["do"] == "trash" else ""
        draws = tuple(tile for it in events if isinstance(it, moves.Drew) for tile in it.tiles)
        at = ceil(entry.t) if not seconds or entry.t < int(seconds) else int(seconds)
        moments.append(_Moment(at, _find_board(position), trash, draws))
    sheet = last.state.sheets[0] if header.game == "logic" else None
    hints = (sheet or last.state.hands[0]).hints
    ended = max(at.at for at in moments)
    play = Play(header.id[:ID_LENGTH], (), ended, name, hints, bool(sheet and sheet.is_guided))
    deal = deal or _describe_deal([it for it, _ in every], moments, seconds, header.id)
    link = None
    for gap in _GAPS if seconds else _GAPS[-1:]:  # With no clock, there is no ghost.
        steps = _list_steps(moments, gap, _find_board(every[0][0]))
        plays = (*map(_leave_out_times, deal.plays[-1:]), replace(play, steps=steps))
        data = encode(replace(deal, plays=plays))
        link = make_link("challenge", data, site) if len(steps) <= MOST_STEPS else None
        if link and len(str(link)) <= USUAL_LONGEST:
            break
    if not link:
        raise UserError("That game is too long for a link.")
    return link, read_challenge(data)[1][-1]


def _find_board(position: Position) -> Mapping[Square, str]:
    state = position.state
    board: Mapping[Square, str] = (
        state.sheets[0].fill if position.game.name == "logic" else state.hands[0].board
    )
    return board


def _describe_deal(
    every: Sequence[Position], moments: Sequence[_Moment], seconds: float | None, seed: str
) -> Challenge:
    """Returns the game with no play. The friend draws what the sender drew, and then the rest."""
    setup = every[-1].state.setup
    if every[0].game.name == "logic":
        return Challenge((), setup.puzzle)
    dealt = next(it.state for it in every if it.game.has_begun(it.state))
    drawn = [tile for it in moments for tile in it.draws]
    rest = sorted((Counter(dealt.box) - Counter(drawn)).elements())
    Random(seed).shuffle(rest)
    rack, draws = " ".join(sorted(dealt.hands[0].tiles)), " ".join((*drawn, *rest))
    return Challenge((), None, rack, draws, seconds, setup.strict, setup.proper_ueb)


def _list_steps(
    moments: Sequence[_Moment], gap: int, board: Mapping[Square, str]
) -> tuple[Step, ...]:
    """Returns a step for each board that a draw needs, for the last, and for one every `gap`."""
    steps, before = [], 0
    for moment in moments:
        is_due = moment.draws or moment is moments[-1] or moment.at >= before + gap
        if is_due and (moment.board != board or moment.trash):
            put = tuple((*at, it) for at, it in moment.board.items() if board.get(at) != it)
            lift = tuple(at for at, it in board.items() if moment.board.get(at) != it)
            steps.append(Step(max(0, moment.at - before), put, lift, moment.trash))
            board, before = moment.board, max(before, moment.at)
    return tuple(steps)


def _leave_out_times(play: Play) -> Play:
    """An answer needs no ghost of the first player, and zeros take almost no room."""
    return replace(play, steps=tuple(replace(it, after=0) for it in play.steps))
