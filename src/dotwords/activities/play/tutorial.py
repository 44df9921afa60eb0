"""A short, untimed game with a tutor. It is not saved."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from random import Random
from typing import NoReturn

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.play import lock, logic
from dotwords.announce.announcement import Refused, say
from dotwords.announce.request import Request
from dotwords.announce.stage import Stage
from dotwords.conversation.activity import activity, start
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.option import Option, Values, ask_options, defaults, one_of
from dotwords.conversation.person import Back, Person
from dotwords.games.tutorial import Step, Tutor
from dotwords.records import replace
from dotwords.table.engine.catalogue import TITLES, find_game
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.attending import play_alone
from dotwords.table.party.company import NEXT
from dotwords.table.party.series import Series
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session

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
    table = Table(begin_header(find_game(values.game), script.SETUP, 1), rng=Random(0))
    series = _Tutorial(script.STEPS)
    await play_alone(person, table, series)
    if series.wants_a_game and values.game == "lock":
        person.take_waiting()
        await start(person, "lock", **defaults(lock.lock.options) | {"gentle": True})
    elif series.wants_a_game:
        person.take_waiting()
        await start(
            person, "puzzle", **defaults(logic.puzzle.options) | {"size": script.SETUP.size}
        )


class _Tutorial(Series):
    is_practice = True
    keeps_records = False

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self.wants_a_game = False

    def coach(self, session: Session) -> None:
        tutor = self._tutor = Tutor(
            self._steps, session.seat.view, lambda: session.table.scores is not None
        )
        session.remarks.append(tutor.remark)
        session.seat.is_tutored = True
        if guide := command_named("guide", session.commands):
            session.add_commands(
                [replace(guide, run=lambda _: say("The guide comes next.", "Later."))]
            )
        session.add_commands(
            [
                _SKIP,
                replace(
                    NEXT[0], help="At the end, a real game.", run=partial(self._go_on, session)
                ),
            ]
        )

    def _go_on(self, session: Session, _: Request) -> NoReturn:
        if session.table.scores is None:
            raise Refused("Type skip for the next step, or done to finish.", "skip, or done?")
        self.wants_a_game = True
        raise Back

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        """It has a button for whatever the tutor says to type."""
        if stage.kind == "result":
            return replace(stage, offers=("next",))
        lines = (
            *filter(None, [self._tutor.line]),
            *(it for it in stage.offers if it != "guide"),
            "skip",
        )
        title = f"Tutorial: {stage.title}"
        return replace(stage, kind="tutorial", title=title, offers=tuple(dict.fromkeys(lines)))

    def way_on(self, seat: TableSeat) -> None:
        """Adds nothing, since the tutor has the last word."""
