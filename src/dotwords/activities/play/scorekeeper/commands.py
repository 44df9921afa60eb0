"""What a scorekeeper can be told, besides a player's words and letters."""

import time
from typing import NoReturn

from dotwords.activities.play.scorekeeper.keeper import Keeper
from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands
from dotwords.conversation.person import Back
from dotwords.games.lock.commands.moves import letters_of
from dotwords.games.lock.rules.evening import RealGame
from dotwords.games.lock.text.help import RULES
from dotwords.games.lock.text.refusals import not_a_word
from dotwords.games.naming import seat_meant
from dotwords.records import replace
from dotwords.words.lexicon import is_word

COMMANDS = Commands("game")


@COMMANDS.add(
    "go",
    "Begin, or play on after a pause.",
    says="start, begin, ready, continue, resume",
    cues="go, start, begin, ready, ok, okay, yes, play, continue, resume, unpause, carry on",
)
def _go(keeper: Keeper, _: Request) -> Announcement:
    if keeper.step == "result":
        _next(keeper, _)
    if (step := keeper.step) not in ("ready", "paused"):
        raise Refused(keeper.ask())
    keeper.change(replace(keeper.game, phase="playing", since=time.time()))
    if step == "paused":
        return say("Play on.").sounding("turn")
    ending = None if keeper.evening.seconds else say("Type done to end the game.", "")
    return join([say("Begin!"), ending]).sounding("begin")


@COMMANDS.add(
    "time",
    "The time left.",
    reads=True,
    says="t",
    cues="clock, timer, many minutes, minutes left, how long, time left, long left",
)
def _time(keeper: Keeper, _: Request) -> Announcement:
    if keeper.game.phase == "counting":
        return join([say("The game is over.", "Game over."), keeper.ask()])
    return keeper.tell_time()


@COMMANDS.add("pause", "Stop the clock.", cues="wait, hold on, hang on, break, stop clock")
def _pause(keeper: Keeper, _: Request) -> Announcement:
    if keeper.step != "playing":
        raise Refused(keeper.ask())
    keeper.change(keeper.game.stop_clock(time.time()))
    return keeper.tell_time().sounding("turn")


@COMMANDS.add("done", "End the game now.", cues="finish, finished, end, over, stop, enough")
def _done(keeper: Keeper, _: Request) -> Announcement:
    if keeper.game.phase != "playing":
        raise Refused(keeper.ask())
    keeper.change(replace(keeper.game.stop_clock(time.time()), phase="counting"))
    return keeper.call_end(say("Stop. The game is over.", "Stop."))


@COMMANDS.add(
    "lookup rain",
    "Whether a word is in our list.",
    also="check",
    reads=True,
    cues="is word _, real word _, look up _, allowed _, valid _, dictionary _",
)
def _lookup(keeper: Keeper, request: Request) -> Announcement:
    word = _read_word(request)
    if (ruling := keeper.game.rulings.get(word)) is not None:
        return _tell_ruling(word, is_allowed=ruling)
    if is_word(word):
        return say("{word} is a word.", "{word}: yes.", word=word)
    return not_a_word(word).announcement.sounding("")


@COMMANDS.add("allow rain", "Make a word count, for the rest of the evening.", cues="accept _")
def _allow(keeper: Keeper, request: Request) -> Announcement:
    return _rule(keeper, _read_word(request), is_allowed=True)


@COMMANDS.add("disallow rain", "Stop a word counting.")
def _disallow(keeper: Keeper, request: Request) -> Announcement:
    return _rule(keeper, _read_word(request), is_allowed=False)


def _rule(keeper: Keeper, word: str, *, is_allowed: bool) -> Announcement:
    game, fixing = keeper.game, keeper.fixing
    keeper.change(replace(game, rulings=game.rulings | {word: is_allowed}))
    keeper.fixing = fixing
    # Only the player can see which of her letters it saves or wastes.
    unsure = (
        say("If that changes {name}'s wasted letters, type fix {name}.", "fix {name}?", name=name)
        for name, claim in zip(keeper.evening.players, game.claims, strict=False)
        if word in claim.words and (claim.wasted if is_allowed else claim.wasted is not None)
    )
    asked = keeper.ask() if game.phase == "counting" else None
    return join([_tell_ruling(word, is_allowed=is_allowed), *unsure, asked])


@COMMANDS.add(
    "fix Ann",
    "Take a player's words and letters again.",
    also="correct change",
    cues="fix _, correct _, change _, wrong _, redo _",
)
def _fix(keeper: Keeper, request: Request) -> Announcement:
    players, claims = keeper.evening.players, keeper.game.claims
    if not claims:
        way = (
            say("Type undo to return to the last game.", "undo?")
            if keeper.evening.games[1:]
            else None
        )
        raise Refused(join([say("This game has no words yet.", "No words yet."), way]))
    seat = seat_meant(request.text or ("" if claims[1:] else players[0]), players)
    if not claims[seat:]:
        raise Refused(keeper.ask())
    keeper.fixing = seat
    return keeper.ask()


@COMMANDS.add(
    "undo",
    "Take back the last thing typed.",
    also="back cancel",
    cues="oops, whoops, take back, go back, mistake, wrong, didnt mean, never mind",
)
def _undo(keeper: Keeper, _: Request) -> Announcement:
    if keeper.fixing is not None:
        keeper.fixing = None
    elif keeper.earlier:
        keeper.keep(keeper.earlier.pop())
    elif keeper.step == "ready" and keeper.evening.games[1:]:
        keeper.keep(replace(keeper.evening, games=keeper.evening.games[:-1]))
    else:
        raise Refused(join([say("Nothing to undo."), keeper.ask()]))
    return join([say("Undone."), keeper.ask()]).sounding("lifted")


@COMMANDS.add(
    "next",
    "After the result, another game.",
    also="rematch",
    says="play again, new game, next game, another game",
    cues="play again, new game, another, one more, next round",
)
def _next(keeper: Keeper, _: Request) -> Announcement:
    if keeper.step != "result":
        raise Refused(keeper.ask())
    keeper.change(RealGame(rulings=keeper.game.rulings), is_new=True)
    return keeper.ask()


@COMMANDS.add(
    "totals",
    "Everyone's points over the evening.",
    also="scores score total",
    reads=True,
    cues="winning, most points, leading, won, winner, standings, results",
)
def _totals(keeper: Keeper, _: Request) -> Announcement:
    return keeper.tell_totals()


@COMMANDS.add("rules", "How the game is played.", reads=True, cues="how play, how score")
def _rules(*_: object) -> Announcement:
    return RULES


@COMMANDS.add("quit", "Leave. The scores are kept.", also="exit", cues="bye, goodbye, leave, menu")
def _quit(*_: object) -> NoReturn:
    raise Back


def _read_word(request: Request) -> str:
    word = "".join(request.words)
    if not word or (request.words[1:] and max(map(len, request.words)) > 3):
        raise Refused("Name one word.", "Which word?")
    return letters_of(word)


def _tell_ruling(word: str, *, is_allowed: bool) -> Announcement:
    verb = "allowed" if is_allowed else "disallowed"
    return say("{word} is {verb}.", "{word} {verb}.", word=word, verb=verb)
