"""A short, untimed game with a tutor. It is not saved."""

from collections.abc import Sequence
from importlib import import_module
from random import Random

from dotwords.activities.first_run import settle_in
from dotwords.announce.announcement import say
from dotwords.announce.stage import Stage
from dotwords.conversation.activity import activity
from dotwords.conversation.command import Command
from dotwords.conversation.option import Option, Values, ask_options, one_of
from dotwords.conversation.person import Person
from dotwords.games.tutorial import Step, Tutor
from dotwords.records import replace
from dotwords.table.attending import play_alone
from dotwords.table.catalogue import TITLES, game_named
from dotwords.table.seat import TableSeat
from dotwords.table.series import Series
from dotwords.table.session import Session
from dotwords.table.table import Table, new_header

_SKIP = Command(("skip",), "skip", "The tutorial's next step.", lambda _: say("Skipped."), "game")
_GAME = Option(
    "game", "", one_of(*TITLES), None, "Which game?", {"Lock Letters": "lock", "Logic": "logic"}
)


@activity(_GAME)
async def tutorial(person: Person, values: Values) -> None:
    await settle_in(person)
    if values.game is None:
        await ask_options(person, [_GAME], values)
    script = import_module(f"dotwords.games.{values.game}.tutorial")
    table = Table(new_header(game_named(values.game), script.SETUP, 1), rng=Random(0))
    await play_alone(person, table, _Tutorial(script.STEPS))


class _Tutorial(Series):
    is_practice = True
    keeps_records = False

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps

    def coach(self, session: Session) -> None:
        tutor = self._tutor = Tutor(
            self._steps, session.seat.view, lambda: session.table.scores is not None
        )
        session.remarks.append(tutor.remark)
        session.add_commands([_SKIP])

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        """It has a button for whatever the tutor says to type."""
        if stage.kind == "result":
            return replace(stage, offers=())
        lines = (*filter(None, [self._tutor.line]), *stage.offers, "skip")
        title = f"Tutorial: {stage.title}"
        return replace(stage, kind="tutorial", title=title, offers=tuple(dict.fromkeys(lines)))

    def way_on(self, seat: TableSeat) -> None:
        """Adds nothing, since the tutor has the last word."""
