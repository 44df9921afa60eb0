"""Lock Letters tables in this process, on a clock that the test turns."""

from random import Random

from dotwords.braille import boxes
from dotwords.games.lock.game import GAME
from dotwords.games.lock.rules.state import Setup
from dotwords.store.gamelog import GameLog
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Sit
from dotwords.table.engine.table import Table, begin_header

from support.consoles import Sitting

RACK = "a a e e i o d g l n p r s t ch en er ing st th"
OPENING = ("string", "rain", "then", "path", "top")
TWELVE = ("and", "for", "of", "the", "with", "ch", "sh", "th", "st", "ing", "er", "ed")
NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Time:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


def make_table(rack=RACK, seats=1, seconds=None, folder=None, now=None, seed=1, box=None, **setup):
    setup = Setup(box or boxes.builtin("standard"), tuple(rack.split()), **setup)
    header = begin_header(GAME, setup, seats, seconds)
    log = GameLog.create(folder, header) if folder else None
    table = Table(header, log, Random(seed), now or Time())
    for seat in range(seats):
        table.play(Sit(seat, NAMES[seat]))
    return table


class Person:
    """Calling it types lines, and gives the last answer as speech."""

    def __init__(self, table, seat=0, **settings):
        self.table = table
        self.seat = seat
        self.session = Sitting(table, seat, Settings(**settings), is_referee=seat == 0)
        self.session.desk.is_piped = True

    def __call__(self, *lines):
        return self.output(*lines).speech

    def output(self, *lines):
        return [self.session.handle(line) for line in lines][-1]

    def finish(self, *lines):
        """`done`, confirmed if the rack could spell it."""
        answer = self(*lines, "done")
        return self("1") if answer.startswith("done is also") else answer

    def cells(self, *lines):
        return [page.cells for page in self.output(*lines).pages]

    def news(self):
        output = self.session.take_news()
        return output.speech if output else None

    @property
    def hand(self):
        return self.table.view(self.seat).hand


def solo(rack=RACK, settings=None, **options):
    """A player whose game has begun."""
    person = Person(make_table(rack, **options), **(settings or {}))
    person("go")
    return person


def company(seats, rack=RACK, **options):
    table = make_table(rack, seats, **options)
    people = [Person(table, seat) for seat in range(seats)]
    for person in people:
        person("go")
    for person in people:
        person.news()
    return people
