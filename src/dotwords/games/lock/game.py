"""Lock Letters as the table sees it."""

from collections.abc import Sequence
from random import Random

from dotwords.games.lock import dealer, rules
from dotwords.games.lock.moves import LockMove
from dotwords.games.lock.player import LockPlayer
from dotwords.games.lock.state import Setup, View, view
from dotwords.games.moves import Level
from dotwords.games.protocol import Game


# The computer player loads the builder, which a solo game should not wait for.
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
    opening=dealer.opening,
    complete=dealer.complete,
    follow_up=dealer.follow_up,
    time_up=dealer.stop,
    awaits=lambda state, seat: state.hands[seat].phase in ("playing", "lifting"),
    scores=dealer.scores,
    player=LockPlayer,
    think=_think,
    pause=_pause,
)
