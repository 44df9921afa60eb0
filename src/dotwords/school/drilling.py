"""One drill from its first question to its total: what is asked, and what each line counts as."""

import re
from collections.abc import Sequence
from datetime import date
from random import Random

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.request import Request
from dotwords.braille import signs
from dotwords.braille.cells import mirrors
from dotwords.errors import UserError
from dotwords.school import drill_text, drills, evidence, marking
from dotwords.school.evidence import Sense
from dotwords.school.marking import Grade, OtherMeaning
from dotwords.store.gamelog import Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.words import ueb


def sense_of(settings: Settings) -> Sense:
    """How the student gets a sign. Brief speech says the display's dots, so that is by ear."""
    if settings.mode == "braille" or (settings.mode == "both" and not settings.brief):
        return "touch"
    return "sight" if settings.mode == "screen" else "ear"


class Drill:
    """One drill. Ask `next_question` until it is None, give each line to `answer`, then `close`.

    The settings are passed each time, since the student may change them in mid-question.
    """

    def __init__(
        self,
        home: Home,
        settings: Settings,
        skill: drills.Skill,
        named: Sequence[str] | None,
        questions: int,
        rng: Random,
    ) -> None:
        pool = drills.usual_signs(settings) if named is None else named
        if not pool:
            raise UserError("There is no sign to drill; name some with --signs.")
        past = [a for a in evidence.collect(home).attempts if a.trial.skill == skill]
        self._skill = skill
        self._questions = questions
        self._rng = rng
        self._known = drills.familiar(settings) | set(pool)
        self._schedule = drills.Schedule(pool, settings, past, rng)
        if named and len(named) <= questions:
            self._schedule.owed = list(named)
        self._log: drills.DrillLog | None = drills.DrillLog(home)
        self._trials: list[Trial] = []
        self._feedback: Announcement | None = None
        self._corrected: tuple[str, ...] = ()  # The signs that the feedback gives away.
        # The question in hand.
        self._sign = ""
        self._tiles: tuple[str, ...] = ()
        self._question = say("")
        self._asked_with = settings
        self._prompted = False

    @property
    def progress(self) -> Announcement:
        return say("Question {n} of {all}", n=len(self._trials) + 1, all=self._questions)

    def introduction(self, settings: Settings) -> Announcement:
        return drill_text.introduction(self._skill, sense_of(settings), self._questions)

    def next_question(self, settings: Settings) -> Announcement | None:
        """The last answer's verdict, and a new question. None when the drill is over."""
        if len(self._trials) >= self._questions:
            return None
        sign = self._sign = self._schedule.next(self._questions - len(self._trials))
        self._asked_with = settings
        self._prompted = sign in self._corrected
        if self._skill == "read":
            self._tiles = (sign,)
            self._question = drill_text.sign_question(sign, sense_of(settings))
        else:
            word = drills.word_with(sign, self._known, self._rng)
            self._tiles = ueb.split_using(word, self._known)
            # A display would show the letter's own cell, so where there is speech it is only said.
            by_ear = len(sign) == 1 and settings.mode == "both"
            self._question = drill_text.word_question(sign, self._tiles, by_ear=by_ear)
        asked = self._after_feedback(self._question)
        return asked.with_detail(drill_text.explained(self._skill, self._question))

    def is_answer(self, request: Request) -> bool:
        """Whether a line such as `more` is this sign, or a likely slip for it, and no command."""
        if request.phrase not in signs.table():
            return False
        typed, asked = signs.cells_of(request.phrase), signs.cells_of(self._sign)
        return typed in asked or typed in mirrors(asked)

    def answer(self, request: Request, settings: Settings) -> None:
        """Marks or obeys a line. Raises Refused if the question still stands."""
        match self._meant(request):
            case "":
                raise Refused(self._question)
            case "help":
                raise Refused(drill_text.explained(self._skill, self._question))
            case "done" | "stop":
                self._questions = len(self._trials)
            case "skip" | "pass":
                self._record(Grade(False), request, settings)
            case "hint":
                self._prompted = True
                raise Refused(join([drill_text.hint(self._skill, self._sign), self._question]))
            case _:
                self._record(self._mark(request), request, settings)

    def close(self) -> Announcement | None:
        """The last verdict and the total, if anything was answered."""
        self._close_log()
        if not self._trials:
            return None
        counted = [trial for trial in self._trials if not trial.copied]
        unaided = sum(trial.right and not trial.prompted for trial in counted)
        copied = len(self._trials) - len(counted)
        return self._after_feedback(drill_text.total(unaided, len(counted), copied))

    def _meant(self, request: Request) -> str:
        """The command that a line asks for, so that a plea or a slip is not marked as a miss."""
        phrase = request.phrase.replace("'", "")
        if phrase in signs.table() or phrase == "".join(self._tiles):
            return phrase
        if re.search(r"\b(dont know|do not know|no idea|dunno|idk)\b", phrase):
            return "skip"
        # For the wh sign, "what" is a likely misreading.
        if re.search(r"\b(help|again|repeat|huh)\b", phrase) or (
            phrase == "what" and not self._sign.startswith("wh")
        ):
            return "help"
        slips = (name for name in ("hint", "skip", "done") if sorted(name) == sorted(phrase))
        return next(slips, phrase)

    def _mark(self, request: Request) -> Grade:
        try:
            if self._skill == "read":
                return marking.mark_reading(self._sign, request)
            return marking.mark_writing(self._sign, self._tiles, request)
        except Refused as refusal:
            # A second try is never unaided. Another true meaning was no failed try.
            self._prompted |= not isinstance(refusal, OtherMeaning)
            raise

    def _record(self, mark: Grade, request: Request, settings: Settings) -> None:
        copied = self._is_copying(request, settings)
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
        verdict = drill_text.verdict(self._skill, mark, self._sign, self._tiles)
        self._feedback = lines([verdict, self._save(trial, settings)])
        self._trials.append(trial)

    def _is_copying(self, request: Request, settings: Settings) -> bool:
        """Whether the answer only copies a letter, whose name in braille is its own cell."""
        if len(self._sign) > 1:
            return False
        if self._skill == "read":
            return request.phrase not in ("skip", "pass") and marking.in_cells(request)
        mode = self._asked_with.mode
        return mode == "braille" or (mode != "both" and settings.uses_cells)

    def _save(self, trial: Trial, settings: Settings) -> Announcement | None:
        """Logs the trial. Returns a warning, the one time that saving fails."""
        if self._log is None:
            return None
        by = "ear" if sense_of(settings) == "ear" else sense_of(self._asked_with)
        try:
            self._log.record(trial, by if self._skill == "read" else "")
        except UserError as error:
            self._close_log()
            return drill_text.unsaved(str(error), len(self._trials)).sounding("refused")
        return None

    def _close_log(self) -> None:
        if self._log:
            self._log.close()
        self._log = None

    def _after_feedback(self, told: Announcement) -> Announcement:
        """Puts the last verdict first. A yes shares the line; a correction has its own."""
        feedback, self._feedback = self._feedback, None
        between = " " if feedback and feedback.earcon == "placed" else "\n"
        return join([feedback, told], between)
