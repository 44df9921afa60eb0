"""Words, Letters, & Logic, as the table sees it."""

from dotwords.games.logic import dealer, opponent, rules, state
from dotwords.games.logic.moves import LogicMove
from dotwords.games.logic.player import LogicPlayer
from dotwords.games.protocol import Game

GAME = Game(
    name="logic",
    title="Words, Letters, and Logic",
    setup_kind=state.Setup,
    move_kind=LogicMove,
    margin=0,
    new_game=rules.new_game,
    apply=rules.apply,
    view=state.view,
    has_begun=lambda now: now.phase != "waiting",
    opening=dealer.opening,
    complete=dealer.complete,
    follow_up=dealer.follow_up,
    time_up=lambda now, seat: None,  # There is no clock.
    awaits=lambda now, seat: seat in now.awaited,
    scores=dealer.scores,
    player=LogicPlayer,
    think=opponent.think,
    pause=opponent.pause,
    first_seat=lambda now: now.first or 0,
)
