"""How the table stands, in the form that a page keeps in view."""

from typing import TYPE_CHECKING

from dotwords.host import narration
from dotwords.host.session import Session
from dotwords.net.protocol import Standing

if TYPE_CHECKING:
    from dotwords.net.party import Party

_IN_LOBBY = ("go", "rules", "help")
_IN_PLAY = ("hint", "undo", "trash ...", "erase ...", "score", "help", "done")
_AFTERWARDS = ("rematch", "score", "help")


def seats(party: "Party") -> tuple[str, ...]:
    away = {player.seat for player in party.players if not player.is_present}
    return narration.seats_of(party.table, away)


def describe(party: "Party", name: str, session: Session) -> Standing:
    table = party.table
    is_over = table.scores is not None
    return Standing(
        title=table.game.title,
        name=name,
        players=seats(party),
        offers=_offers(session),
        seconds_left=None if is_over else table.seconds_left(session.seat.number),
        clock_runs=table.clock.running,
        is_over=is_over,
        is_saved=table.log is not None,
    )


def _offers(session: Session) -> tuple[str, ...]:
    table = session.table
    if table.scores is not None:
        names: tuple[str, ...] = _AFTERWARDS
    elif table.has_begun and not (table.paused and session.is_referee):
        names = _IN_PLAY
    else:
        names = _IN_LOBBY
    choices = (str(number) for number in range(1, session.choices + 1))
    more = ("more",) if session.listener.again().detail else ()
    # Those that come and go stand last, so that no button moves from under a finger.
    return (*(name for name in names if session.command_named(name.split()[0])), *more, *choices)
