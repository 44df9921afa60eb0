"""Words, Letters, & Logic, as the table sees it."""

from random import Random

from dotwords.conversation.command import by_topic
from dotwords.games.logic import bot
from dotwords.games.logic.commands import checks, hints, moves, queries
from dotwords.games.logic.commands.player import LogicPlayer
from dotwords.games.logic.rules import dealer, rules, state
from dotwords.games.logic.rules.moves import LogicMove
from dotwords.games.logic.solver.choosing import choose_move
from dotwords.games.logic.text.narration import overhear
from dotwords.games.protocol import Game

_TOPICS = ("making", "filling", "reading", "checking")


def _follow_up(now: state.State, rng: Random) -> LogicMove | None:
    if not dealer.is_delegated(now):
        return None
    return choose_move(state.view(now, now.awaited[0]), "medium", rng.getrandbits(32))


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
    is_race=False,
    follow_up=_follow_up,
    needs_search=dealer.is_delegated,
    fit=lambda now, readers: None,
    comparable=dealer.comparable,
    time_up=lambda now, seat: None,  # There is no clock.
    awaits=lambda now, seat: seat in now.awaited,
    scores=dealer.scores,
    points_so_far=dealer.points_so_far,
    wins_alone=dealer.wins_alone,
    is_done=lambda seen: len(seen.sheet.fill) == seen.size**2,
    player=LogicPlayer,
    commands=by_topic(_TOPICS, moves.COMMANDS, queries.COMMANDS, checks.COMMANDS, hints.COMMANDS),
    read=moves.read,
    as_move=moves.as_move,
    finish=moves.finish,
    overhear=overhear,
    think=choose_move,
    pause=bot.pause,
    first_seat=lambda now: now.first or 0,
    has_hidden=lambda now: now.phase == "filling" and not now.setup.puzzle,
)
