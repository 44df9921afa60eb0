"""Plays a lesson. Each round is a game of Lock Letters whose deal builds the round's words."""

from collections.abc import Iterable
from contextlib import suppress

from dotwords.announce.announcement import Announcement, Refused, count, say
from dotwords.announce.question import Reply
from dotwords.cli import lock, options, playing
from dotwords.cli.app import App
from dotwords.cli.first_run import settle_in
from dotwords.errors import UserError
from dotwords.games.confirming import are_you_sure
from dotwords.games.lock import moves
from dotwords.games.lock.box import fitted
from dotwords.games.lock.game import GAME
from dotwords.games.lock.state import Setup
from dotwords.games.protocol import Command
from dotwords.host.session import Session
from dotwords.host.table import Table, new_header
from dotwords.records import encode
from dotwords.school import guide, lessons
from dotwords.school.lessons import Lesson
from dotwords.school.rounds import rounds
from dotwords.store.gamelog import Header
from dotwords.store.saved import Saved, saved_games
from dotwords.words import lexicon


def add_arguments(parser: options.Parser) -> None:
    lock.add_clock(parser)
    add = parser.add_argument
    add("--round", type=options.within(int, 1, 10_000), metavar="N", help="instead of the next")
    add("--proper-ueb", action="store_true", help="a word counts only as UEB writes it")
    options.add_seed(parser)


class Course:
    """One player's way through a lesson."""

    def __init__(self, app: App, lesson: Lesson, proper_ueb: bool, seconds: float | None) -> None:
        self.lesson = lesson
        self._seconds = seconds
        signs = lesson.signs_for(app.settings, bool(app.student))
        box = fitted(signs, sorted({*app.settings.teaching, *lesson.teaches}))
        unlisted = tuple(word for word in lesson.words if not lexicon.is_word(word))
        self._setups = [
            Setup(box, each.rack, proper_ueb=proper_ueb, words=each.words, also_good=unlisted)
            for each in rounds(lesson.words, signs, proper_ueb)
        ]
        if not self._setups:
            raise UserError(f"Each word of {lesson.name} is one sign; leave out proper UEB.")

    def __len__(self) -> int:
        return len(self._setups)

    def header(self, index: int, seats: int = 1) -> Header:
        if index >= len(self):
            raise UserError(f"{self.lesson.name} has {count(len(self), 'round')}.")
        return new_header(GAME, self._setups[index], seats, self._seconds, self.lesson.name)

    def index_of(self, header: Header) -> int | None:
        """Learning a sign can regroup the words, so a round is known by its first."""
        first = next(iter(header.setup.get("words") or ()), "")
        return next((at for at, setup in enumerate(self._setups) if first in setup.words), None)

    def due(self, latest: Saved | None) -> int:
        """The round after the last one finished, and after the last of all, the first."""
        index = self.index_of(latest.header) if latest and latest.header else None
        if latest is None or index is None:
            return 0
        return index if latest.scores is None else (index + 1) % len(self)


def header_for(app: App, name: str, args: options.Args, seats: int) -> Header:
    """For a host: the lesson's next round, with no clock unless --minutes gives one."""
    course = _course(app, lessons.find(app.root, name).lesson, args)
    chosen = getattr(args, "round", None)
    latest = _latest(saved_games(app.root.games), course.lesson, alone=seats == 1)
    index = chosen - 1 if chosen else course.due(latest)
    app.dialog.tell(_title(course, index))
    return course.header(index, seats)


async def play(app: App, lesson: Lesson, args: options.Args) -> None:
    await settle_in(app)
    course = _course(app, lesson, args)
    latest = _latest(saved_games(app.home.games), lesson, alone=True)
    header = course.header(args.round - 1 if args.round else course.due(latest))
    table = None
    if latest and latest.scores is None and _is_same_round(latest.header, header):
        with suppress(UserError):  # It may be open elsewhere, or damaged.
            table = Table.resume(latest.path)
    await _play_on(app, course, table or _new_table(app, header, args.seed), args.seed)


async def carry_on(app: App, table: Table) -> None:
    """Plays a resumed round, and then the lesson's later ones. The table is closed afterwards."""
    header = table.header
    kept = lessons.named(app.root, header.lesson)
    course = None
    with suppress(UserError):
        if kept:
            course = Course(app, kept.lesson, bool(header.setup.get("proper_ueb")), header.seconds)
    if course is None:  # The lesson is gone, but the log has all that its round needs.
        await playing.play(app, table)
    else:
        await _play_on(app, course, table, None)


async def _play_on(app: App, course: Course, table: Table, seed: int | None) -> None:
    while (index := course.index_of(table.header)) is not None:
        app.dialog.tell(_title(course, index))
        if table.header.setup.get("proper_ueb") and not table.has_begun:
            app.dialog.tell(say("Type each word as its tiles, with spaces between.", ""))
        ending = _Ending(index + 1, len(course))
        await playing.play(app, table, ending.attach)
        if not ending.goes_on:
            return
        table = _new_table(app, course.header(index + 1), seed)
    await playing.play(app, table)


class _Ending:
    """Offers the next round once this one's words are built, or its game is over."""

    def __init__(self, number: int, of: int) -> None:
        self.goes_on = False
        self._number = number
        self._is_last = number == of
        self._offered: set[bool] = set()

    def attach(self, session: Session) -> None:
        session.remark = lambda _: self._remark(session)
        session.extra_commands = (
            Command(("next",), "next", "End this round, and begin the next.", self._next, "game"),
        )

    def _remark(self, session: Session) -> Announcement | None:
        is_over = session.table.scores is not None
        is_built = session.table.has_begun and not guide.to_go(session.seat.view())
        if session.is_leaving or is_over in self._offered or not (is_over or is_built):
            return None
        self._offered.add(is_over)
        if not self._is_last:
            return say("Type next for round {n}.", "Type next.", n=self._number + 1)
        if is_over:
            return say("That was the last round. Type quit.", "The end. Type quit.")
        return say("Type done, or play on.", "Type done.")

    def _next(self, session: Session, _: object) -> Reply:
        if self._is_last:
            way_out = "done" if session.table.scores is None else "quit"
            raise Refused("This is the last round. Type {it}.", "Last. Type {it}.", it=way_out)
        view = session.seat.view()
        if view.hand.phase == "playing" and (words := guide.to_go(view)):
            left = count(len(words), "word")
            asked = say("{n} still to build. End the round?", "End round?", n=left)
            return are_you_sure(asked, "next", lambda: self._go_on(session))
        return self._go_on(session)

    def _go_on(self, session: Session) -> Announcement:
        seat = session.seat
        for phase, move in (("playing", moves.Stop), ("lifting", moves.Settle)):
            if seat.view().hand.phase == phase:
                seat.play(move(seat.number))
        self.goes_on = session.is_leaving = True
        return say("Round {n} is over.", "", n=self._number)


def _course(app: App, lesson: Lesson, args: options.Args) -> Course:
    return Course(app, lesson, args.proper_ueb, args.minutes and 60 * args.minutes)


def _title(course: Course, index: int) -> Announcement:
    if len(course) == 1:
        return say("{name}.", "", name=course.lesson.name)
    full, brief = "{name}, round {n} of {of}.", "Round {n} of {of}."
    return say(full, brief, name=course.lesson.name, n=index + 1, of=len(course))


def _latest(games: Iterable[Saved], lesson: Lesson, alone: bool) -> Saved | None:
    for saved in games:
        header = saved.header
        if header and header.lesson == lesson.name and (header.seats == 1) == alone:
            return saved
    return None


def _is_same_round(saved: Header | None, new: Header) -> bool:
    if saved is None:
        return False
    return encode(saved.setup) == encode(new.setup) and saved.seconds == new.seconds


def _new_table(app: App, header: Header, seed: int | None) -> Table:
    table = app.new_table(header, seed)
    playing.seat_players(app, table, "easy")
    return table
