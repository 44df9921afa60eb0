"""Deals a journey's levels, and says how each stands."""

from contextlib import suppress
from functools import partial
from random import Random

from dotwords.activities.common.first_run import is_looking, settle_in
from dotwords.activities.common.options import SEED
from dotwords.activities.common.teaching import find_student, sign_list
from dotwords.activities.learn.meeting import note_met
from dotwords.activities.play.journey.collecting import Collection
from dotwords.announce.announcement import Announcement, Refused, count, join, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Tile, Typed
from dotwords.announce.stage import Stage
from dotwords.conversation.activity import activity
from dotwords.conversation.command import Commands, bound, command_named
from dotwords.conversation.option import Option, Values
from dotwords.conversation.person import Person
from dotwords.conversation.question import Reply
from dotwords.errors import UserError
from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.game import GAME
from dotwords.records import replace
from dotwords.school.lessons import guide
from dotwords.school.lessons.levels import make_first_level
from dotwords.school.practice.drill_text import new_sign
from dotwords.school.practice.journey import MOST_STARS, count_stars, list_path, weigh_needs
from dotwords.store.gamelog import Header
from dotwords.store.saved import saved_games
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.attending import play_alone
from dotwords.table.party.series import Series
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session
from dotwords.words import ueb

COMMANDS = Commands("game", gives_way=True)


@activity(Option("sign", "a tile that you have earned, to play its level again", sign_list()), SEED)
async def journey(person: Person, values: Values) -> None:
    await settle_in(person)
    series, table = Journey(person), None
    if values.sign and (values.sign[1:] or values.sign[0] not in series.collection.read_stars()):
        raise UserError("Name one tile from your collection, or none for your next level.")
    last = next(
        (it for it in saved_games(person.home.games) if it.header and it.header.journey), None
    )
    if last and last.scores is None and not values.sign and values.seed is None:
        with suppress(UserError):  # It may be open elsewhere, or damaged.
            table = Table.resume(last.path)
    if table is None:
        header = await series.deal(values.sign or (), Random(values.seed))
        table = Table.create(header, person.home.games)
    await play_alone(person, table, series)


class Journey(Series):
    has_next = True

    def __init__(self, person: Person) -> None:
        self._person = person
        self.collection = Collection(person)
        self._is_retried = False

    async def deal(self, wanted: tuple[str, ...], rng: Random) -> Header:
        """Deals the level of that sign, or else the next. At the end, her weakest comes again."""
        person, stars = self._person, self.collection.read_stars()
        reader, student = person.settings.repertoire, find_student(person, "")
        path = [
            it for it in list_path(reader, student.course if student else None) if it not in stars
        ]
        again = sorted(rng.sample(list(stars), len(stars)), key=stars.__getitem__)
        level = await person.thinker.run(
            make_first_level,
            [*wanted, *path, *again],
            sorted(reader.known.union(stars)),
            weigh_needs(person.home, reader, stars, student.observations if student else ()),
            rng.getrandbits(32),
        )
        return replace(begin_header(GAME, level.setup, 1), journey=level.sign)

    async def next_header(self, table: Table) -> Header:
        is_retried, self._is_retried = self._is_retried, False
        return await self.deal((table.header.journey,) if is_retried else (), table.rng)

    def heading(self, table: Table) -> Announcement | None:
        sign, setup = table.header.journey, table.state.setup
        if table.has_begun:
            return self._tell_goal(table) if table.scores is None else None
        stars = self.collection.read_stars(table)
        known = {*self._person.settings.repertoire.known, *stars, sign}
        example = (sign,) if sign in setup.alone else ueb.split_using(setup.words[0], known)
        head = say("Again:", "") if sign in stars else say("Level {n}.", "", n=len(stars) + 1)
        return join([head, new_sign(sign, example), say("\n")])

    def coach(self, session: Session) -> None:
        table = session.table
        if not table.has_begun:
            note_met(self._person, [table.header.journey])
        session.add_commands(bound(COMMANDS, self, session))
        if usual := command_named("hint", session.commands):
            session.add_commands([replace(usual, run=partial(_hint, session))])
        was_told = {"goal": table.has_begun, "par": False}

        def remark(_: str | None) -> Announcement | None:
            if not table.awaits(0):
                return None
            if not was_told["goal"]:
                was_told["goal"] = True
                return join([say("\n"), self._tell_goal(table)])
            is_made = count_stars(table.header.journey, table.view(0)) == MOST_STARS
            is_news, was_told["par"] = is_made and not was_told["par"], is_made
            return say("That is par. Type done.", "Par! done?") if is_news else None

        session.remarks.append(remark)

    def unfinished(self, seat: TableSeat) -> Announcement | None:
        is_earned = count_stars(seat.table.header.journey, seat.view())
        return (
            None
            if is_earned
            else say("The new tile is not in a word. Leave this rack?", "Leave it?")
        )

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        sign, stage = seat.table.header.journey, super().staged(stage, seat)
        stars = count_stars(sign, seat.view())
        facts = [say("Tile: {it}", it=Tile(sign)), say("Par {n}", n=seat.view().setup.par)]
        if is_looking(self._person):
            facts.append(say("{it}", it="★" * stars + "☆" * (MOST_STARS - stars)))
        stage = replace(stage, title="Journey", facts=(*stage.facts, *facts))
        if stage.kind != "result":
            return stage
        offers = (
            "next",
            *(["retry", "best"] if 0 < stars < MOST_STARS else []),
            "collection",
            "help",
        )
        return replace(stage, offers=offers, has_won=stars == MOST_STARS)

    def verdict(self, seat: TableSeat) -> Announcement:
        sign, par = seat.table.header.journey, seat.view().setup.par
        stars, tile = count_stars(sign, seat.view()), Tile(sign)
        if not stars:
            return say("To earn {it}, put it in a word.", "{it} not used.", it=tile)
        earned = (
            None
            if sign in self.collection.read_stars(seat.table)
            else say("You earn {it}.", "{it} earned.", it=tile)
        )
        short = say("Par is {n}.", "Par {n}.", n=par) if stars < MOST_STARS else None
        return join([earned, say("{it}.", it=count(stars, "star")), short]).sounding("win")

    def way_on(self, seat: TableSeat) -> Announcement:
        if 0 < count_stars(seat.table.header.journey, seat.view()) < MOST_STARS:
            return say("Type next, retry or quit.", "next, retry, quit")
        return say("Type next or quit.", "next, or quit")

    @COMMANDS.add(
        "collection",
        "The tiles that you have earned. collection feel gives their cells.",
        takes=("feel",),
        reads=True,
        cues="my stars, stars, earned, my collection",
    )
    def _tell_collection(self, _: Session, request: Request) -> Announcement:
        return self.collection.tell(to_feel=bool(request.words))

    @COMMANDS.add(
        "par", "The level's new tile, and its par.", reads=True, cues="new tile, which tile, goal"
    )
    def _tell_par(self, session: Session, _: Request) -> Announcement:
        return self._tell_goal(session.table)

    @COMMANDS.add(
        "best",
        "After a level, words that make par.",
        reads=True,
        cues="missed, better, answer, solution",
        cued_in=("result",),
    )
    def _tell_best(self, session: Session, _: Request) -> Announcement:
        if session.table.scores is None:
            raise Refused("That comes after the level. Try hint.", "Try hint.")
        setup = session.table.state.setup
        words = ", ".join((*setup.words, *(f"{it} alone" for it in setup.alone)))
        return say("These make {n}: {words}.", "{words}", n=setup.par, words=words)

    def _tell_goal(self, table: Table) -> Announcement:
        sign, setup = table.header.journey, table.state.setup
        par = say("Par is {n}.", "Par {n}.", n=setup.par)
        if sign in table.view(0).hand.rack and sign in setup.alone:
            alone = say(
                "{it} is a word by itself. Type put {word}, and build with the rest.",
                "Type put {word}",
                it=Tile(sign),
                word=Typed(sign),
            )
            return join([alone, par])
        return join([say("Use {it}.", it=Tile(sign)), par])

    @COMMANDS.add(
        "retry",
        "After a level, its tile again in a new rack.",
        cues="try again, same tile",
        cued_in=("result",),
    )
    def _retry(self, session: Session, request: Request) -> Reply:
        going_on = command_named("next", session.commands)
        if session.table.scores is None or not going_on:
            raise Refused("Finish this level first: type done.", "Type done first.")
        self._is_retried = True
        return going_on.run(request)


def _hint(session: Session, request: Request) -> Reply:
    """Names a sign that is to stand alone, or else the next word on the way to par."""
    player = session.seat.player
    assert isinstance(player, LockPlayer)
    view = player.playing()
    sign = session.table.header.journey
    # The new tile comes first.
    wanted = view.setup.alone if count_stars(sign, view) else {sign}.intersection(view.setup.alone)
    if lone := next((it for it in wanted if it in view.hand.rack), None):
        player.charge_hint(lone, 1)
        return say("Try put {it}.", "Try put {it}", it=Typed(lone))
    return guide.Guide(player, say(""), ()).hint(request)
