"""The commands that every table has, whatever its game."""

import re
from typing import NoReturn

from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.request import Request, number_in
from dotwords.announce.sounds import teach_sounds
from dotwords.announce.spans import Spelled
from dotwords.conversation.command import ANY_WORDS, Commands
from dotwords.conversation.person import Back
from dotwords.conversation.question import BY_EVENTS, Reply
from dotwords.english.numbers import put_in_figures
from dotwords.games.naming import seat_meant
from dotwords.records import replace
from dotwords.table.engine.room import Extend, Pause, Ready
from dotwords.table.session import narration, standing
from dotwords.table.session.explorer import Explorer
from dotwords.table.session.seat import TableSeat

COMMANDS = Commands("game", is_public=True)

_MOST_EXTRA_MINUTES = 120


def situation(seat: TableSeat) -> Announcement:
    """Where things stand, for someone who has just come to the table."""
    table, own = seat.table, seat.own
    if not seat.is_watching:
        return narration.overview(table, seat.player)
    if table.has_begun:
        timed = table.header.seconds is not None and table.scores is None
        clock = _time(seat, Request(())) if timed or table.paused else None
        return join([seat.player.situation(), clock])
    if own is None or table.seats[own].ready:
        return narration.tell_waiting_for(table)
    seconds = table.header.seconds
    rivals = [name for n, name in enumerate(table.names) if n != own and table.seats[n].name]
    return join(
        [
            say("{title}.", "", title=table.game.title),
            say("{time}.", "", time=narration.duration(seconds)) if seconds else None,
            say("With {names}.", "", names=", ".join(rivals)) if rivals else None,
            say("Type go to begin, or help.", "Type go, or help."),
        ]
    )


@COMMANDS.add(
    "go",
    "Begin, or play on after a pause.",
    says="start, begin, ready, im ready, i am ready, play, lets play, lets start, continue, resume",
    cues="go, start, begin, ready, ok, okay, yes, yeah, yep, sure, play, deal, continue, "
    "resume, unpause, carry on, keep going, =y",
    cued_in=("lobby",),
)
def _go(seat: TableSeat, _: Request) -> Reply:
    if seat.table.paused:
        _require_referee(seat)
        return seat.play(Pause(False))
    if seat.own is not None and not seat.table.seats[seat.own].ready:
        return seat.play(Ready(seat.own))
    return situation(seat)


@COMMANDS.add(
    "time",
    "The time left.",
    cues="clock, timer, many minutes, minutes left, seconds left, how long, longer, time left, "
    "time have, long left, "
    "long have, time remaining",
    says="t",
    reads=True,
)
def _time(seat: TableSeat, _: Request) -> Announcement:
    table = seat.table
    left = table.seconds_left(seat.number)
    paused = say("Paused. Type go to play on." if seat.is_referee else "Paused.", "Paused.")
    if table.scores is not None:
        return say("The game is over.", "Game over.")
    clock = say("No clock.") if left is None else say("{t} left.", t=narration.duration(left))
    return join([clock, paused if table.paused else None])


@COMMANDS.add(
    "scores",
    "Everyone's points.",
    reads=True,
    gives_way=True,
    cues="winning, most points, who most points, everyone points, highest score, leading, lead, "
    "ahead, losing, won, win, winner, lose, standings, scoreboard, leaderboard, results, "
    "everyone score, everyones score, everyones points, other scores, did win, beat",
)
def _scores(seat: TableSeat, _: Request) -> Announcement:
    table = seat.table
    if table.scores is not None:
        return seat.player.standings()
    if not table.has_begun or table.points_so_far is None:
        raise Refused(
            "Scores are told after the game." if table.has_begun else "No scores yet.", "Not yet."
        )
    return standing.in_order(table.points_so_far, table.names, seat.own)


@COMMANDS.add(
    "pause",
    "Stop the clock. For the referee.",
    cues="wait, hold on, hang on, break, stop clock, wait minute, wait second, need minute",
    cued_in=("game",),
)
def _pause(seat: TableSeat, _: Request) -> Reply:
    _require_referee(seat)
    if not seat.table.has_begun or seat.table.scores is not None:
        raise Refused("The clock is not running.", "No clock now.")
    return seat.play(Pause(not seat.table.paused))


@COMMANDS.add("extra 2", "Minutes more, for you or a named player.")
def _extra(seat: TableSeat, request: Request) -> Reply:
    _require_referee(seat)
    table = seat.table
    words = [
        word
        for word in put_in_figures(request.text).split()
        if word.lower() not in ("minute", "minutes")
    ]
    minutes = _read_minutes(words.pop()) if words else 0
    if not 0 < minutes <= _MOST_EXTRA_MINUTES:
        raise Refused(
            "Give the minutes, up to {n}: extra 2.", "Try: extra 2", n=_MOST_EXTRA_MINUTES
        )
    whose = seat_meant(" ".join(words), table.names) if words else seat.own
    if whose is None:
        raise Refused("Name the player, then the minutes.")
    has_stopped = table.has_begun and not table.game.time_up(table.state, whose)
    if table.header.seconds is None or has_stopped:
        raise Refused("That clock is not running.", "No clock now.")
    (seat.play if whose == seat.own else table.play)(Extend(whose, minutes * 60))
    return BY_EVENTS


@COMMANDS.add(
    "save",
    "Every move is saved already.",
    gives_way=True,
    reads=True,
    cues="tomorrow, finish tomorrow, finish later, will save, saved",
)
def _save(seat: TableSeat, _: Request) -> Announcement:
    if not seat.table.is_saved:
        return say("This game is not being saved.", "Not saved.")
    return say("Every move is saved. Type quit to leave.", "All saved.")


@COMMANDS.add(
    "quit",
    "Save and leave.",
    also="exit",
    asks_first=True,
    says="bye, goodbye",
    cues="bye, leaving, no leaving, see later, done today, dont want play, stop playing, get out, "
    "get me out here, no more, goodbye, leave, close, menu, main menu, back menu, home, "
    "save quit, save exit, quit playing, have to go, gotta go",
)
def _quit(*_: object) -> NoReturn:
    raise Back


@COMMANDS.add(
    "rules",
    "How the game is played.",
    reads=True,
    cues="how play, how play first, explain first, how work, how works, teach, learn, "
    "instructions, directions, explain, goal, dont know how play, never played, never done, aim, "
    "how win, how score",
)
def _rules(seat: TableSeat, _: Request) -> Announcement:
    return seat.player.rules


@COMMANDS.add(
    "explore",
    "Walk the grid with the arrow keys, or up, down, left, right, next, previous and where. "
    "put places at the cursor.",
    topic="reading",
    takes=ANY_WORDS,
    is_public=False,
)
def _explore(seat: TableSeat, request: Request) -> Announcement:
    if seat.explorer and not request.words:
        return _stop(seat, request)
    landmarks = seat.player.landmarks()
    start = landmarks[0][0] if landmarks else (1, 1)
    explorer = Explorer(seat.player, seat.table.game.margin, start)
    here = explorer.read(request) if request.words else explorer.where()
    if here is None:
        raise Refused("Type explore alone, or with a square: explore 1 2.", "Try: explore 1 2")
    seat.explorer = explorer
    jump = "next" if seat.person.console.is_page else "Tab"
    keys = seat.reminder("explore", say("Arrows move, {jump} jumps, stop ends.", "", jump=jump))
    seat.note_use("explore")
    return join([here, keys])


@COMMANDS.add("stop", "Stop exploring.", topic="reading", gives_way=True)
def _stop(seat: TableSeat, _: Request) -> Announcement:
    if seat.explorer is None:
        raise Refused("Type done to finish, or quit to save and leave.", "done, or quit?")
    seat.explorer = None
    return say("Exploring stopped.", "Stopped.")


@COMMANDS.add(
    "news",
    "What happened elsewhere, newest first.",
    topic="listening",
    reads=True,
    says="n",
    cues="what new",
)
def _news(seat: TableSeat, _: Request) -> Announcement:
    return seat.person.listener.news()


@COMMANDS.add(
    "spell rain",
    "A word, letter by letter.",
    reads=True,
    topic="listening",
    cues="spelled _, spelt _, spelling _, spell word _, what letters in _, tell letters in _, "
    "letter by _, spell again _",
)
def _spell(_: TableSeat, request: Request) -> Announcement:
    if not request.words:
        raise Refused("Spell which word? Type spell and the word.", "spell what?")
    word = re.sub(r"( out)?( for me| please)+$", "", request.phrase)
    return say("{word}.", word=Spelled(word))


@COMMANDS.add(
    "sounds",
    "Learn what each sound means.",
    topic="listening",
    takes=ANY_WORDS,
    reads=lambda _, request: request.phrase not in ("on", "off"),
)
def _sounds(seat: TableSeat, request: Request) -> Announcement:
    if request.phrase in ("on", "off"):
        seat.person.change_settings(replace(seat.settings, sounds=request.phrase == "on"))
        return say("Sounds {state}.", state=request.phrase)
    return teach_sounds(str(number_in(request) or request.phrase))


def _require_referee(seat: TableSeat) -> None:
    if not seat.is_referee:
        raise Refused("Only the referee can do that.", "Referee only.")


def _read_minutes(word: str) -> float:
    try:
        return float(word)
    except ValueError:
        return 0
