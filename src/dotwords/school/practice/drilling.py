"""The drills that ask one sign at a time: to read it, or to write it in a word."""

from collections.abc import Sequence
from datetime import date
from random import Random

from dotwords.announce.announcement import Announcement, join
from dotwords.announce.request import Request
from dotwords.errors import UserError
from dotwords.school.practice import drill_text, drills, marking
from dotwords.school.practice.attempts import find_attempt
from dotwords.school.practice.marking import Grade
from dotwords.school.practice.quiz import Quiz, sense_of
from dotwords.school.progress import evidence
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings
from dotwords.words import ueb


class Drill(Quiz):
    def __init__(
        self,
        log: drills.DrillLog,
        settings: Settings,
        skill: drills.Skill,
        named: Sequence[str] | None,
        questions: int,
        rng: Random,
    ) -> None:
        super().__init__(log, questions)
        pool = drills.usual_signs(settings) if named is None else named
        if not pool:
            raise UserError("There is no sign to drill; name some with --signs.")
        attempts = evidence.collect(log.home).attempts
        past = [each for each in attempts if each.trial.skill == skill]
        self.wants_cells = skill == "write"
        self.title = "Writing drill" if self.wants_cells else "Reading drill"
        self.how = "Type each cell's dots." if self.wants_cells else self.how
        self._skill = skill
        self._rng = rng
        self._known = drills.familiar(settings) | set(pool)
        self._schedule = drills.Schedule(pool, settings, past, rng)
        taught = [sign for sign in settings.teaching if sign in pool]
        is_short = named and len(named) <= questions
        self._schedule.owed = list(pool) if is_short else taught[:questions]
        self._corrected: tuple[str, ...] = ()  # The signs that the feedback gives away.
        self._sign = ""
        self._tiles: tuple[str, ...] = ()

    def introduction(self, settings: Settings) -> Announcement:
        return drill_text.introduction(self._skill, sense_of(settings), self._questions)

    def find_attempt(self, request: Request) -> Request | None:
        return find_attempt(request, "".join(self._tiles), self._sign)

    def _ask(self, settings: Settings) -> Announcement | None:
        if self._asked >= self._questions:
            return None
        sign = self._sign = self._schedule.next(self._questions - self._asked)
        self._asked += 1
        self._prompted = sign in self._corrected
        if self._skill == "read":
            self._tiles = (sign,)
            return drill_text.sign_question(sign, sense_of(settings))
        word = drills.word_with(sign, self._known, self._rng)
        self._tiles = ueb.split_using(word, self._known)
        # A display would show the letter's own cell, so where there is speech it is only said.
        by_ear = len(sign) == 1 and settings.mode == "both"
        return drill_text.word_question(sign, self._tiles, by_ear=by_ear)

    def _hint(self) -> Announcement:
        self._prompted = True
        example = drills.example_of(self._sign, self._known)
        return join([drill_text.hint(self._skill, self._sign, example), self._question])

    def _skip(self, request: Request, settings: Settings) -> None:
        self._record(Grade(False, is_skip=True), request, settings)

    def _mark(self, request: Request, settings: Settings) -> None:
        if self._skill == "read":
            self._record(marking.mark_reading(self._sign, request), request, settings)
        else:
            self._record(marking.mark_writing(self._sign, self._tiles, request), request, settings)

    def _record(self, mark: Grade, request: Request, settings: Settings) -> None:
        copied = self._is_copying(mark, request, settings)
        trial = Trial(
            day=date.today().isoformat(),
            sign=self._sign,
            skill=self._skill,
            right=mark.right,
            prompted=self._prompted or copied,
            confused_with=mark.confused_with,
            typed=request.typed,
            copied=copied,
        )
        if not mark.right:
            self._schedule.missed(self._sign, mark.confused_with)
        self._corrected = () if mark.flawless else self._tiles
        example = drills.example_of(self._sign, self._known)
        verdict = drill_text.verdict(self._skill, mark, self._sign, self._tiles, example)
        self._keep(trial, verdict, settings)

    def _is_copying(self, mark: Grade, request: Request, settings: Settings) -> bool:
        """Whether the answer only copies a letter, whose name in braille is its own cell."""
        if len(self._sign) > 1:
            return False
        if self._skill == "read":
            return not mark.is_skip and marking.in_cells(request)
        mode = self._asked_with.mode
        return mode == "braille" or (mode != "both" and settings.uses_cells)
