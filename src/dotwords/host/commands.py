"""The commands that both games share."""

from typing import TYPE_CHECKING

from dotwords.announce import preferences
from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.request import Request, parse
from dotwords.announce.sounds import teach_sounds
from dotwords.announce.spans import Spelled
from dotwords.games.naming import number_in, seat_meant
from dotwords.games.protocol import ANY_WORDS, Command
from dotwords.host import narration
from dotwords.host.explorer import Explorer
from dotwords.host.help import help_on
from dotwords.host.room import Extend, Pause, Ready
from dotwords.records import replace

if TYPE_CHECKING:
    from dotwords.host.session import Session

_MOST_EXTRA_MINUTES = 120


def situation(session: "Session") -> Announcement:
    table, seat = session.table, session.held_seat
    if table.has_begun:
        timed = table.header.seconds is not None and table.scores is None
        clock = _time(session, Request(())) if timed or table.paused else None
        return join([session.player.situation(), clock])
    if seat is None or table.seats[seat].ready:
        return narration.waiting_for(table)
    seconds = table.header.seconds
    rivals = [name for n, name in enumerate(table.names) if n != seat and table.seats[n].name]
    return join(
        [
            say("{title}.", "", title=table.game.title),
            say("{time}.", "", time=narration.duration(seconds)) if seconds else None,
            say("With {names}.", "", names=", ".join(rivals)) if rivals else None,
            say("Type go to begin, or help.", "Type go, or help."),
        ]
    )


def require_referee(session: "Session") -> None:
    if not session.is_referee:
        raise Refused("Only the referee can do that.", "Referee only.")


def seat_named(session: "Session", name: str) -> int:
    return seat_meant(name, session.table.names)


def _go(session: "Session", _: Request) -> Announcement | None:
    table, seat = session.table, session.held_seat
    if table.paused:
        require_referee(session)
        session.seat.play(Pause(False))
    elif seat is not None and not table.seats[seat].ready:
        session.seat.play(Ready(seat))
    else:
        return situation(session)
    return None


def _pause(session: "Session", _: Request) -> Announcement | None:
    table = session.table
    require_referee(session)
    if not table.has_begun or table.scores is not None:
        raise Refused("The clock is not running.", "No clock now.")
    session.seat.play(Pause(not table.paused))
    return None


def _time(session: "Session", _: Request) -> Announcement:
    table = session.table
    left = table.seconds_left(session.seat.number)
    paused = say("Paused. Type go to play on." if session.is_referee else "Paused.", "Paused.")
    if table.scores is not None:
        return say("The game is over.", "Game over.")
    clock = say("No clock.") if left is None else say("{t} left.", t=narration.duration(left))
    return join([clock, paused if table.paused else None])


def _extra(session: "Session", request: Request) -> None:
    require_referee(session)
    table = session.table
    words = [word for word in request.text.split() if word.lower() not in ("minute", "minutes")]
    minutes = _minutes_in(words.pop()) if words else 0
    if not 0 < minutes <= _MOST_EXTRA_MINUTES:
        raise Refused(
            "Give the minutes, up to {n}: extra 2.", "Try: extra 2", n=_MOST_EXTRA_MINUTES
        )
    seat = seat_named(session, " ".join(words)) if words else session.held_seat
    if seat is None:
        raise Refused("Name the player, then the minutes.")
    if table.header.seconds is None or (
        table.has_begun and not table.game.time_up(table.state, seat)
    ):
        raise Refused("That clock is not running.", "No clock now.")
    is_own = seat == session.held_seat
    (session.seat.play if is_own else table.play)(Extend(seat, minutes * 60))


def _minutes_in(word: str) -> float:
    try:
        return float(word)
    except ValueError:
        return number_in(parse(word)) or 0


def _players(session: "Session", _: Request) -> Announcement:
    return narration.roll_call(narration.seats_of(session.table))


def _spell(session: "Session", request: Request) -> Announcement:
    if not request.words:
        raise Refused("Spell which word? Type spell and the word.", "spell what?")
    return say("{word}.", word=Spelled(request.phrase))


def _set(session: "Session", request: Request) -> Announcement:
    session.listener.settings, told = preferences.change(session.listener.settings, request)
    return told


def _explore(session: "Session", request: Request) -> Announcement:
    player = session.player
    if session.explorer and not request.words:
        return _stop(session, request)
    landmarks = player.landmarks()
    start = landmarks[0][0] if landmarks else (1, 1)
    explorer = Explorer(player, session.table.game.margin, start)
    here = explorer.read(request) if request.words else explorer.where()
    if here is None:
        raise Refused("Type explore alone, or with a square: explore 1 2.", "Try: explore 1 2")
    session.explorer = explorer
    return join([here, say("Arrows move, Tab jumps, stop ends.", "")])


def _stop(session: "Session", _: Request) -> Announcement:
    if session.explorer is None:
        raise Refused("Type done to finish, or quit to save and leave.", "done, or quit?")
    session.explorer = None
    return say("Exploring stopped.", "Stopped.")


def _sounds(session: "Session", request: Request) -> Announcement:
    if request.phrase in ("on", "off"):
        session.listener.settings = replace(
            session.listener.settings, sounds=request.phrase == "on"
        )
        return say("Sounds {state}.", state=request.phrase)
    return teach_sounds(str(number_in(request) or request.phrase))


def _chat_is_off(session: "Session", _: Request) -> Announcement:
    raise Refused("Chat is off at this table.", "Chat is off.")


def _save(session: "Session", _: Request) -> Announcement:
    if session.table.log is None:
        return say("This game is not being saved.", "Not saved.")
    return say("Every move is saved. Type quit to leave.", "All saved.")


def _quit(session: "Session", _: Request) -> Announcement:
    session.is_leaving = True
    return farewell(session)


def farewell(session: "Session") -> Announcement:
    table = session.table
    if table.scores is not None or table.log is None:
        return say("Thanks for playing.", "Bye.")
    if not table.all_saved:
        return say("Your moves are saved, but the clock could not be.", "Moves saved.")
    return say("Saved. Choose resume to carry on.", "Saved.")


SHARED = (
    Command(("go",), "go", "Begin, or play on after a pause.", _go, "game"),
    Command(("time",), "time", "The time left.", _time, "game"),
    Command(("pause",), "pause", "Stop the clock. For the referee.", _pause, "game"),
    Command(("extra",), "extra 2", "Minutes more, for you or a named player.", _extra, "game"),
    Command(("players",), "players", "Who is at the table.", _players, "game"),
    Command(("save",), "save", "Every move is saved already.", _save, "game", gives_way=True),
    Command(("quit", "exit"), "quit", "Save and leave.", _quit, "game", asks_first=True),
    Command(
        ("explore",),
        "explore",
        "Walk the grid with the arrow keys, or up, down, left, right, next, previous and where. "
        "put places at the cursor.",
        _explore,
        "reading",
        takes=ANY_WORDS,
    ),
    Command(("stop",), "stop", "Stop exploring.", _stop, "reading", gives_way=True),
    Command(
        ("again", "repeat"),
        "again",
        "The last answer.",
        lambda s, _: s.listener.again(),
        "listening",
    ),
    Command(
        ("more",),
        "more",
        "The rest of the last answer.",
        lambda s, _: s.listener.more(),
        "listening",
    ),
    Command(
        ("news",),
        "news",
        "What happened elsewhere, newest first.",
        lambda s, _: s.listener.news(),
        "listening",
    ),
    Command(("spell",), "spell rain", "A word, letter by letter.", _spell, "listening"),
    Command(
        ("sounds",), "sounds", "Learn what each sound means.", _sounds, "listening", takes=ANY_WORDS
    ),
    Command(
        ("set", "settings"),
        "set cells 20",
        "Change a setting. Alone, it lists them.",
        _set,
        "listening",
    ),
    Command(("say",), "say hello", "Chat, if the host allows it.", _chat_is_off, "listening"),
    Command(("rules",), "rules", "How the game is played.", lambda s, _: s.player.rules, "game"),
    Command(("help", "?"), "help rack", "Help on a command or a topic.", help_on, "game"),
)
