"""The journey: short levels of Lock Letters, each of which earns one new tile."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from dotwords.activities.common.first_run import is_looking, settle_in
from dotwords.activities.common.options import SEED
from dotwords.activities.common.teaching import find_student, sign_list
from dotwords.activities.learn.meeting import note_met, tell_sign
from dotwords.announce.announcement import Announcement, Refused, count, in_parts, join, lines, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Grid, Spelling, Tile, Typed
from dotwords.announce.stage import Stage
from dotwords.braille import signs
from dotwords.conversation.activity import activity
from dotwords.conversation.command import Command, bound, command_named
from dotwords.conversation.option import Option, Values, switch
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

_IN_A_ROW, _TOLD_AT_ONCE = 6, 6


@activity(Option("sign", "a tile that you have earned, to play its level again", sign_list()), SEED)
async def journey(person: Person, values: Values) -> None:
    await settle_in(person)
    series, table = Journey(person), None
    if values.sign and (values.sign[1:] or values.sign[0] not in series.read_stars()):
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


@activity(switch("--feel", "give their exact cells, in any mode"))
async def collection(person: Person, values: Values) -> None:
    person.tell(Journey(person).tell_collection(to_feel=values.feel))


class Journey(Series):
    has_next = True

    def __init__(self, person: Person) -> None:
        self._person = person
        self._results: dict[Path, int] = {}
        self._is_retried = False

    def read_stars(self, but: Table | None = None) -> dict[str, int]:
        """Returns the most stars for each tile that she has earned, in the order earned."""
        stars, here = dict[str, int](), but and but.log and but.log.path
        for it in reversed(list(saved_games(self._person.home.games))):
            if (
                not (it.header and it.header.journey in signs.table() and it.scores)
                or it.path == here
            ):
                continue
            with suppress(UserError):
                sign = it.header.journey
                if it.path not in self._results:
                    self._results[it.path] = count_stars(sign, Table.read(it.path).view(0))
                if number := self._results[it.path]:
                    stars[sign] = max(number, stars.get(sign, 0))
        return stars

    async def deal(self, wanted: tuple[str, ...], rng: Random) -> Header:
        """Deals the level of that sign, or else the next. At the end, her weakest comes again."""
        person, stars = self._person, self.read_stars()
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
        stars = self.read_stars(table)
        known = {*self._person.settings.repertoire.known, *stars, sign}
        example = (sign,) if sign in setup.alone else ueb.split_using(setup.words[0], known)
        head = say("Again:", "") if sign in stars else say("Level {n}.", "", n=len(stars) + 1)
        return join([head, new_sign(sign, example), say("\n")])

    def coach(self, session: Session) -> None:
        table, player = session.table, session.seat.player
        assert isinstance(player, LockPlayer)
        if not table.has_begun:
            note_met(self._person, [table.header.journey])
        (hint,) = (
            it
            for it in bound(guide.COMMANDS, guide.Guide(player, say(""), ()))
            if it.name == "hint"
        )
        own = partial(Command, topic="game", gives_way=True)
        session.add_commands(
            [
                replace(
                    command_named("hint", session.commands) or hint,
                    run=partial(_hint, player, hint),
                ),
                own(
                    ("collection",),
                    "collection",
                    "The tiles that you have earned. collection feel gives their cells.",
                    lambda it: self.tell_collection(to_feel=bool(it.words)),
                    takes=("feel",),
                    reads=True,
                    cues="my stars, stars, earned, my collection",
                ),
                own(
                    ("retry",),
                    "retry",
                    "After a level, its tile again in a new rack.",
                    partial(self._retry, session),
                    cues="try again, same tile",
                    cued_in=("result",),
                ),
            ]
        )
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
        offers = ("next", *(["retry"] if 0 < stars < MOST_STARS else []), "collection", "help")
        return replace(stage, offers=offers, has_won=stars == MOST_STARS)

    def verdict(self, seat: TableSeat) -> Announcement:
        sign, par = seat.table.header.journey, seat.view().setup.par
        stars, tile = count_stars(sign, seat.view()), Tile(sign)
        if not stars:
            return say("To earn {it}, put it in a word.", "{it} not used.", it=tile)
        earned = (
            None
            if sign in self.read_stars(seat.table)
            else say("You earn {it}.", "{it} earned.", it=tile)
        )
        short = say("Par is {n}.", "Par {n}.", n=par) if stars < MOST_STARS else None
        return join([earned, say("{it}.", it=count(stars, "star")), short]).sounding("win")

    def way_on(self, seat: TableSeat) -> Announcement:
        if 0 < count_stars(seat.table.header.journey, seat.view()) < MOST_STARS:
            return say("Type next, retry or quit.", "next, retry, quit")
        return say("Type next or quit.", "next, or quit")

    def tell_collection(self, *, to_feel: bool) -> Announcement:
        if not (stars := self.read_stars()):
            return say("No tiles yet. Each level of the journey earns one.", "No tiles yet.")
        tiles, known = tuple(stars), {*self._person.settings.repertoire.known, *stars}
        rows = tuple(
            (*tiles[at:], *[""] * _IN_A_ROW)[: min(_IN_A_ROW, len(tiles))]
            for at in range(0, len(tiles), _IN_A_ROW)
        )
        shown = Grid(rows) if self._person.settings.mode == "screen" else Spelling(tiles)
        head = say(
            "{tiles}, {stars}.",
            tiles=count(len(tiles), "tile"),
            stars=count(sum(stars.values()), "star"),
        )
        each = [
            join([tell_sign(it, known), say("{it}.", it=count(stars[it], "star"))]) for it in tiles
        ]
        told = lines([head, say("{it}", it=shown)]).with_detail(in_parts(each, _TOLD_AT_ONCE))
        return replace(told, to_feel=to_feel)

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

    def _retry(self, session: Session, request: Request) -> Reply:
        going_on = command_named("next", session.commands)
        if session.table.scores is None or not going_on:
            raise Refused("Finish this level first: type done.", "Type done first.")
        self._is_retried = True
        return going_on.run(request)


def _hint(player: LockPlayer, usual: Command, request: Request) -> Reply:
    view = player.playing()
    if lone := next((it for it in view.setup.alone if it in view.hand.rack), None):
        player.charge_hint(lone, 1)
        return say("Try put {it}.", "Try put {it}", it=Typed(lone))
    return usual.run(request)
