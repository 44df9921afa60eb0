"""Plays a lesson. Each round is a game of Lock Letters whose deal builds the round's words."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from dotwords.activities.common.first_run import settle_in
from dotwords.activities.common.identity import act_as
from dotwords.activities.common.options import MINUTES, PROPER_UEB, SEED, UNTIMED
from dotwords.activities.common.teaching import (
    LESSON,
    choose_shared_settings,
    find_lesson_named,
    list_words_within_reach,
    name_signs,
    student_option,
)
from dotwords.announce.announcement import Announcement, count, join, say
from dotwords.announce.spans import Clue
from dotwords.announce.stage import Stage
from dotwords.conversation.activity import activity
from dotwords.conversation.command import bound
from dotwords.conversation.option import OTHER_OPTIONS, Option, Values, number
from dotwords.conversation.person import Person
from dotwords.conversation.question import Label
from dotwords.errors import UserError
from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules.box import fit_box
from dotwords.games.lock.rules.state import Setup
from dotwords.records import convert, encode, replace
from dotwords.school.lessons import guide
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.lessons.rounds import links, make_rounds
from dotwords.store.gamelog import Header
from dotwords.store.saved import Saved, saved_games
from dotwords.table.engine import terms
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session
from dotwords.words import lexicon

_HOW = "Which rules? Enter for usual."

ROUND = Option(
    "--round",
    "a lesson's round, instead of the next",
    number(1, 10_000),
    question="Which round? Enter for the next.",
    is_extra=True,
)
OPTIONS = (
    replace(
        PROPER_UEB,
        question=_HOW,
        picks={
            "usual": False,
            Label("proper UEB", "you choose each word's tiles"): True,
            "other options": OTHER_OPTIONS,
        },
    ),
    ROUND,
    replace(MINUTES, question="Minutes? Enter for no clock.", is_extra=True),
    UNTIMED,
    SEED,
)


class Playing(Values):
    name: str
    student: str
    round: int | None
    minutes: float | None
    proper_ueb: bool
    seed: int | None


@activity(LESSON, student_option("Who plays?"), *OPTIONS)
async def play(person: Person, values: Playing) -> None:
    with act_as(person, values.student):
        lesson = find_lesson_named(person, values.name)
        await settle_in(person)
        course = await Course.of(person, lesson, values)
        await course.play(person, values.round, values.seed)


class Course(Series):
    """A lesson's rounds, in the signs of the person who opened it."""

    has_next = True
    keeps_records = False
    keeps_seats = True

    def __init__(
        self,
        name: str,
        setups: Sequence[Setup],
        seconds: float | None,
        extras: Collection[str] = (),
    ) -> None:
        self.name = name
        self._extras = extras  # Words that only link the lesson's own.
        self.setups = setups
        self._seconds = seconds

    @classmethod
    async def of(
        cls, person: Person, lesson: Lesson, values: Values, *, is_hosted: bool = False
    ) -> Self:
        settings = choose_shared_settings(person) if is_hosted else person.settings
        reader = lesson.fit_repertoire(settings, bool(person.name))
        box = fit_box(reader)
        words = [
            it for it in list_words_within_reach(person, lesson) if it in lesson.crossword_words
        ]
        if not words:
            raise UserError(
                f"No crossword can hold the words of {lesson.name}.", flags="try lesson learn"
            )
        made = await person.thinker.run(make_rounds, words, reader, values.proper_ueb)
        unlisted = tuple(word for word in words if not lexicon.is_word(word))
        setups = [
            Setup(
                box, each.rack, proper_ueb=values.proper_ueb, words=each.words, also_good=unlisted
            )
            for each in made
        ]
        if not setups:
            raise UserError(f"Each word of {lesson.name} is one sign; leave out proper UEB.")
        return cls(lesson.name, setups, values.minutes and 60 * values.minutes, links(made, words))

    @classmethod
    async def resumed(cls, person: Person, header: Header, *, is_hosted: bool = False) -> Self:
        """The course of a saved round. If its lesson has gone, that round is all of it."""
        minutes = header.seconds and header.seconds / 60
        values = Values(proper_ueb=bool(header.setup.get("proper_ueb")), minutes=minutes)
        with suppress(UserError):
            lesson = find_lesson_named(person, header.lesson, may_be_file=False)
            course = await cls.of(person, lesson, values, is_hosted=is_hosted)
            if course._index_of(header) is not None:
                if is_hosted:
                    settings = choose_shared_settings(person)
                    signs = lesson.fit_repertoire(settings, bool(person.name)).contractions_met
                    person.tell(name_signs(person.name, settings, signs))
                return course
        return cls(header.lesson, [convert(header.setup, Setup)], header.seconds)

    async def play(self, person: Person, number: int | None, seed: int | None) -> None:
        """Plays from that round, or else from where the person stopped."""
        latest = self.latest(person.home.games, alone=True)
        header = self.header(number - 1 if number else self.due(latest), 1)
        table = None
        if latest and latest.scores is None and _is_same_round(latest.header, header):
            with suppress(UserError):  # It may be open elsewhere, or damaged.
                table = Table.resume(latest.path)
        await play_alone(person, table or Table.create(header, person.home.games, seed), self)

    def was_finished(self, folder: Path, since: str) -> bool:
        """Whether the last round has been played out since that time."""
        latest = self.latest(folder, alone=True)
        is_since = latest and latest.header and latest.header.started >= since
        return bool(latest and is_since and latest.scores is not None and not self.due(latest))

    def header(self, index: int, seats: int) -> Header:
        if index >= len(self.setups):
            raise UserError(f"{self.name} has {count(len(self.setups), 'round')}.")
        return begin_header(GAME, self.setups[index], seats, self._seconds, self.name)

    def latest(self, folder: Path, *, alone: bool) -> Saved | None:
        """Finds the last round that was played alone, or else in company, outside a class."""
        in_class = {saved.path for saved, kept in terms.list_hosted(folder) if kept.students}
        for saved in saved_games(folder):
            header = saved.header
            is_alike = header and header.lesson == self.name and (header.seats == 1) == alone
            if is_alike and saved.path not in in_class:
                return saved
        return None

    def find_due_in_class(self, folder: Path, ids: Collection[str]) -> int:
        """Finds the earliest round that any of these students is due to play at a class's table."""
        latest: dict[str, Saved] = {}
        for saved, kept in terms.list_hosted(folder):
            if saved.header and saved.header.lesson == self.name:
                latest = dict.fromkeys(kept.students.values(), saved) | latest
        return min(self.due(latest.get(it)) for it in ids)

    def due(self, latest: Saved | None) -> int:
        """The round after the last one finished, and after the last of all, the first."""
        index = self._index_of(latest.header) if latest and latest.header else None
        if latest is None or index is None:
            return 0
        return index if latest.scores is None else (index + 1) % len(self.setups)

    def heading(self, table: Table) -> Announcement:
        told = say("{name}.", "", name=self.name)
        if len(self.setups) > 1:
            full, brief = "{name}, round {n} of {of}.", "Round {n} of {of}."
            told = say(full, brief, name=self.name, n=self._number(table), of=len(self.setups))
        if table.header.setup.get("proper_ueb") and not table.has_begun:
            return join([told, say("Type each word as its tiles, with spaces between.", "")])
        return told

    async def next_header(self, table: Table) -> Header:
        return self.header(self._number(table) % len(self.setups), table.header.seats)

    def is_last(self, table: Table) -> bool:
        return self._number(table) == len(self.setups)

    def coach(self, session: Session) -> None:
        player = session.seat.player
        if session.seat.is_held and isinstance(player, LockPlayer):
            helper = guide.Guide(player, self._offer(session.table), self._extras)
            session.add_commands(bound(guide.COMMANDS, helper))
            session.remarks.append(lambda _: helper.remark())

    def unfinished(self, seat: TableSeat) -> Announcement | None:
        view = seat.view()
        if view.hand.phase != "playing" or not (words := guide.to_go(view)):
            return None
        return say("{n} still to build. End the round?", "End round?", n=count(len(words), "word"))

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        view, table = seat.view(), seat.table
        to_go = guide.to_go(view) if seat.may_read else view.setup.words
        may_go_on = (
            not self.is_last(table) and table.has_begun and (stage.kind == "result" or not to_go)
        )
        which = say("Round {n} of {of}", n=self._number(table), of=len(self.setups))
        return replace(
            stage,
            title=self.name,
            offers=("next", *stage.offers) if may_go_on else stage.offers,
            facts=(which, *stage.facts),
            # Contracted, a word would show the very tiles that proper UEB asks for.
            words=tuple(
                (
                    say(
                        "{it}, extra" if word in self._extras else "{it}",
                        it=Clue(word) if view.setup.proper_ueb else word,
                    ),
                    word not in to_go,
                )
                for word in view.setup.words
            ),
        )

    def way_on(self, seat: TableSeat) -> Announcement:
        if self.is_last(seat.table):
            return say("That was the last round. Type quit.", "The end. Type quit.")
        return self._offer(seat.table)

    def _offer(self, table: Table) -> Announcement:
        if self.is_last(table):
            return say("Type done, or play on.", "Type done.")
        return say("Type next for round {n}.", "Type next.", n=self._number(table) + 1)

    def _number(self, table: Table) -> int:
        return (self._index_of(table.header) or 0) + 1

    def _index_of(self, header: Header) -> int | None:
        """Finds a round by its first word, since learning a sign can regroup the others."""
        first = next(iter(header.setup.get("words") or ()), "")
        return next((at for at, setup in enumerate(self.setups) if first in setup.words), None)


def _is_same_round(saved: Header | None, new: Header) -> bool:
    return saved is not None and (encode(saved.setup), saved.seconds) == (
        encode(new.setup),
        new.seconds,
    )
