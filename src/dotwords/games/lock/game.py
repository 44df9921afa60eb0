"""Lock Letters as the table sees it."""

from collections.abc import Sequence
from random import Random

from dotwords.conversation.command import by_topic
from dotwords.games.lock.commands import hints, moves, queries, wayfinding
from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.rules import dealer, rules
from dotwords.games.lock.rules.moves import Deal, LockMove
from dotwords.games.lock.rules.state import Setup, State, View, view
from dotwords.games.lock.text.narration import overhear
from dotwords.games.moves import LOCK_LEVELS, Level
from dotwords.games.protocol import Game

_TOPICS = ("building", "tiles", "reading", "scoring")


# These three load the solver, which an ordinary solo game should not wait for.
def _opening(state: State, rng: Random) -> LockMove:
    if not dealer.is_friendly_deal_due(state):
        return dealer.opening(state, rng)
    from dotwords.games.lock.solver.friendly import friendly_racks

    return Deal(friendly_racks(state.setup, len(state.hands), dealer.rack_size(state), rng))


def _think(seen: View, level: Level, seed: int) -> LockMove | None:
    from dotwords.games.lock import bot

    return bot.think(seen, level, seed)


def _pause(
    seen: View, level: Level, rng: Random, seconds: float | None, people: Sequence[int]
) -> float | None:
    from dotwords.games.lock import bot

    return bot.pause(seen, level, rng, seconds, people)


GAME = Game(
    name="lock",
    title="Lock Letters",
    setup_kind=Setup,
    move_kind=LockMove,
    margin=1,
    new_game=rules.new_game,
    apply=rules.apply,
    view=view,
    has_begun=lambda state: state.hands[0].phase != "waiting",
    is_race=True,
    opening=_opening,
    needs_search=dealer.is_friendly_deal_due,
    fit=dealer.fit,
    comparable=dealer.comparable,
    complete=dealer.complete,
    follow_up=dealer.follow_up,
    time_up=dealer.stop,
    awaits=lambda state, seat: state.hands[seat].phase in ("playing", "lifting"),
    scores=dealer.scores,
    points_so_far=dealer.points_so_far,
    wins_alone=dealer.wins_alone,
    is_done=dealer.is_done,
    player=LockPlayer,
    commands=by_topic(
        _TOPICS, moves.COMMANDS, queries.COMMANDS, wayfinding.COMMANDS, hints.COMMANDS
    ),
    read=moves.read,
    as_move=moves.as_move,
    finish=moves.finish,
    overhear=overhear,
    think=_think,
    pause=_pause,
    levels=LOCK_LEVELS,
)
