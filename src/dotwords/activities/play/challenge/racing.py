"""A challenge at the table: the sender's ghost, and the comparison at the end."""

import asyncio
from functools import partial
from math import ceil

from dotwords.activities.learn.meeting import note_met, tell_sign
from dotwords.activities.play.challenge import comparing
from dotwords.activities.play.challenge.comparing import YOU
from dotwords.activities.play.challenge.contents import Challenge, Outcome, Play, read_challenge
from dotwords.activities.play.logic import Puzzles
from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Typed
from dotwords.announce.stage import Stage
from dotwords.conversation.command import Command
from dotwords.conversation.person import Person
from dotwords.conversation.question import Reply
from dotwords.games.lock.rules.box import fit_box
from dotwords.games.lock.rules.state import Setup
from dotwords.games.naming import seat_of
from dotwords.records import replace
from dotwords.store.gamelog import Header
from dotwords.table.engine.table import Table, begin_header
from dotwords.table.party.series import Series
from dotwords.table.session.narration import duration
from dotwords.table.session.seat import TableSeat
from dotwords.table.session.session import Session
from dotwords.table.session.standing import in_order

FRIEND = "Friend"


def name_sender(play: Play) -> str:
    return play.name if play.name and play.name.title() not in (YOU, "Both") else FRIEND


def resume_series(person: Person, header: Header) -> Series:
    challenge, (ghost,) = read_challenge(header.challenge)
    return Race(person, challenge, ghost)


class Race(Series):
    """A challenge, and after it ordinary games of its kind."""

    def __init__(self, person: Person, challenge: Challenge, ghost: Outcome) -> None:
        self.has_next = bool(challenge.puzzle)
        self.met = person.settings.repertoire.met  # With each sign that she is taught here.
        self._person, self._challenge, self._ghost = person, challenge, ghost
        self._name = name_sender(ghost.play)
        self._leader = ""
        self._alarm: asyncio.TimerHandle | None = None

    def heading(self, table: Table) -> Announcement | None:
        if not table.header.challenge or table.scores is not None:
            return None
        if self._challenge.seconds:
            full, brief = "You race {name}, with the same tiles.", "Race {name}, {time}."
            return say(full, brief, name=self._name, time=duration(self._challenge.seconds))
        return join([say("A challenge.", ""), self._tell_ghost()])

    async def next_header(self, table: Table) -> Header:
        challenge = self._challenge
        if challenge.puzzle:
            return await Puzzles(self._person).next_header(table)
        box = fit_box(self._person.settings.repertoire)
        setup = Setup(box, (), challenge.strict, challenge.proper_ueb)
        return begin_header(table.game, setup, 1, challenge.seconds)

    def coach(self, session: Session) -> None:
        table = session.table
        if not table.header.challenge:
            return
        session.add_commands(
            [
                replace(it, run=partial(self._read_ghost, table, it))
                for it in session.commands
                if it.name in ("board", "words", "score", "scores")
            ]
        )
        if not self._challenge.puzzle:
            session.remarks += [
                lambda _: self._teach_drawn(table),
                lambda _: self._tell_lead(table),
            ]
            table.listeners.append(lambda _: self._set_alarm(session))
            self._tell_lead(table)

    def staged(self, stage: Stage, seat: TableSeat) -> Stage:
        stage, table = super().staged(stage, seat), seat.table
        if not table.header.challenge or (now := self._find_ghost_score(table)) is None:
            return stage
        stage = replace(stage, facts=(*stage.facts, say("{name} {n}", name=self._name, n=now)))
        if table.scores is None:
            return stage
        offers = ("challenge", f"board {self._name}", *stage.offers)
        has_won = comparing.find_winner(self._challenge, self._name_both(table)) == YOU
        return replace(stage, offers=offers, has_won=has_won)

    def verdict(self, seat: TableSeat) -> Announcement | None:
        if not seat.table.header.challenge:
            return None
        named = self._name_both(seat.table)
        told = comparing.tell_winner(self._challenge, named)
        is_told = self._challenge.puzzle or self._ghost.play.hints
        head = join([told, self._tell_ghost() if is_told else None])
        return lines([head, comparing.compare_words(named), say("\n")])

    def way_on(self, seat: TableSeat) -> Announcement | None:
        if not seat.table.header.challenge:
            return super().way_on(seat)
        full = "Type challenge to send your result back. Type {board} to read that one."
        return say(full, "Send back? Type challenge.", board=Typed(f"board {self._name}"))

    def _tell_ghost(self) -> Announcement:
        return comparing.tell_play(self._challenge, self._name, self._ghost)

    def _name_both(self, table: Table) -> dict[str, Outcome]:
        seen, puzzle = table.view(0), self._challenge.puzzle
        held = seen.sheet if puzzle else seen.hand
        play = Play(
            "", (), ceil(table.clock.elapsed), "", held.hints, bool(puzzle and held.is_guided)
        )
        words = () if puzzle else tuple(it.word for it in seen.score.good)
        own = Outcome(play, ((0, (table.scores or (0,))[0]),), {}, words)
        return {YOU: own, self._name: self._ghost}

    def _find_ghost_score(self, table: Table) -> int | None:
        """Returns the ghost's points as she may know them now, or None if they are secret."""
        if table.scores is not None or not self._challenge.seconds:
            return self._ghost.score
        is_open = table.has_begun and table.points_so_far is not None
        return self._ghost.find_score_at(table.clock.elapsed) if is_open else None

    def _read_ghost(self, table: Table, usual: Command, request: Request) -> Reply:
        """Runs a command that reads a player, for the sender too."""
        named = request.words and request.words[0].number is None
        is_named = (
            named and seat_of(request.text, list(dict.fromkeys([self._name, FRIEND]))) is not None
        )
        now = self._find_ghost_score(table)
        if usual.name == "scores" and table.scores is not None:
            return comparing.tell_both(self._challenge, self._name_both(table))
        if usual.name == "scores" and now is not None and table.points_so_far:
            return in_order((table.points_so_far[0], now), (YOU, self._name), 0)
        if not is_named:
            return usual.run(request)
        if usual.name == "score" and now is not None:
            return say("{name} {n}.", name=self._name, n=now)
        if table.scores is None:
            raise Refused("That is told after the game.", "After the game.")
        if usual.name == "words" and self._ghost.words:
            return say("{words}.", words=", ".join(self._ghost.words))
        return comparing.tell_board(self._challenge, self._ghost)

    def _teach_drawn(self, table: Table) -> Announcement | None:
        hand = table.view(0).hand
        new = [it for it in dict.fromkeys(hand.rack) if it not in self.met]
        if not new or hand.phase != "playing":
            return None
        self.met.update(new)
        note_met(self._person, new)
        return lines([say("\n"), *(tell_sign(it, self.met) for it in new)])

    def _tell_lead(self, table: Table) -> Announcement | None:
        """Tells of the lead when it has changed hands. Taking it first is no news."""
        theirs, own = self._find_ghost_score(table), table.points_so_far
        if not self._challenge.seconds or table.scores is not None or theirs is None or not own:
            return None
        before = self._leader
        self._leader = before if theirs == own[0] else self._name if theirs > own[0] else YOU
        if self._leader == before or (self._leader, before) == (YOU, ""):
            return None
        if self._leader == YOU:
            return say("You lead.")
        told = say("{name} leads with {n}.", "{name} leads.", name=self._name, n=theirs)
        return told.sounding("news")

    def _set_alarm(self, session: Session) -> None:
        clock = session.table.clock
        if self._alarm:
            self._alarm.cancel()
        due = next((at for at, _ in self._ghost.points if at > clock.elapsed), None)
        if due is not None and clock.running and self._challenge.seconds:
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(due - clock.elapsed, self._ring, session)

    def _ring(self, session: Session) -> None:
        if session.table.clock.running and not session.is_answering:
            if told := self._tell_lead(session.table):
                self._person.notify(told)
            else:
                self._person.refresh()
        self._set_alarm(session)
