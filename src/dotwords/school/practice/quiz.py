"""What every drill shares: the lines that are no answers, the timing, the log and the total."""

import time

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.request import Request
from dotwords.english.pleas import read_plea
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.practice import drill_text
from dotwords.school.practice.drills import DrillLog
from dotwords.school.practice.marking import OtherMeaning
from dotwords.school.progress.evidence import Sense
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings

LONGEST_ANSWER = 30  # Seconds. A longer wait is a pause, and is not timed.
_PLEADS_FOR = {"stumped": "skip", "stuck": "hint", "enough": "done"}


def sense_of(settings: Settings) -> Sense:
    """How the student gets a sign. Brief speech says the display's dots, so that is by ear."""
    if settings.mode == "braille" or (settings.mode == "both" and not settings.brief):
        return "touch"
    return "sight" if settings.mode == "screen" else "ear"


class Quiz:
    """One drill. Ask `next_question` until it is None, give each line to `answer`, then `close`.

    The settings are passed each time, since the student may change them in mid-question.
    """

    title = "Drill"
    how = "Type its letters."
    wants_cells = False
    offers: tuple[str, ...] = ("hint", "skip")

    def __init__(self, log: DrillLog | None, questions: int) -> None:
        self.lines_typed = 0  # At this question. An answer that took more than one is not timed.
        self.stopped_by = ""  # The word that ended it early.
        self._log = log
        self._questions = questions
        self._asked = 0
        self._trials: list[Trial] = []
        self._feedback: Announcement | None = None
        # The question in hand.
        self._question = say("")
        self._asked_with = Settings()
        self._asked_at = 0.0
        self._prompted = False

    @property
    def progress(self) -> Announcement:
        return say("Question {n} of {all}", n=self._asked, all=self._questions)

    @property
    def question(self) -> Announcement:
        return replace(self._question, clears=False)

    def introduction(self, settings: Settings) -> Announcement:
        raise NotImplementedError

    def next_question(self, settings: Settings) -> Announcement | None:
        """The last answer's verdict, and a new question. None when the drill is over."""
        self._asked_with, self._asked_at, self.lines_typed = settings, time.monotonic(), 0
        if self.stopped_by or not (question := self._ask(settings)):
            return None
        self._question = question
        asked = self._after_feedback(question)
        return asked.with_detail(drill_text.explained(self.how, question))

    def find_attempt(self, request: Request) -> Request | None:
        """Returns the part of a line that tries to answer. None if it is a command, or talk."""
        raise NotImplementedError

    def is_answer(self, request: Request) -> bool:
        """Whether a line is an attempt, Enter, or a set phrase such as "I don't know"."""
        return not request.words or bool(self.find_attempt(request) or read_plea(request.words))

    def answer(self, request: Request, settings: Settings) -> None:
        """Marks an attempt, or obeys a command. Raises Refused if the question still stands."""
        if attempt := self.find_attempt(request):
            try:
                self._mark(attempt, settings)
            except Refused as refusal:
                # A second try is never unaided. Another true meaning was no failed try.
                self._prompted |= not isinstance(refusal, OtherMeaning)
                raise
            return
        match _PLEADS_FOR.get(read_plea(request.words) or "", request.phrase):
            case "":
                self._take_enter()
            case "done" | "next" as command:
                self.stopped_by = command
            case "skip":
                self._skip(request, settings)
            case "hint":
                raise Refused(self._hint())
            case _:
                raise Refused(self.how)

    def close(self) -> Announcement | None:
        """The last verdict and the total, if anything was answered or she stopped."""
        if not self._trials:
            return say("Stopped.") if self.stopped_by == "done" else None
        counted = [trial for trial in self._trials if not trial.copied]
        unaided = sum(trial.right and not trial.prompted for trial in counted)
        copied = len(self._trials) - len(counted)
        return self._after_feedback(drill_text.total(unaided, len(counted), copied))

    def _ask(self, settings: Settings) -> Announcement | None:
        raise NotImplementedError

    def _mark(self, request: Request, settings: Settings) -> None:
        raise NotImplementedError

    def _skip(self, request: Request, settings: Settings) -> None:
        raise NotImplementedError

    def _hint(self) -> Announcement:
        raise NotImplementedError

    def _take_enter(self) -> None:
        raise Refused(self._question)

    def _keep(self, trial: Trial, verdict: Announcement, settings: Settings) -> None:
        """Times and logs a trial. Its verdict comes with the next question."""
        seconds = round(time.monotonic() - self._asked_at, 2)
        is_timed = self.lines_typed <= 1 and seconds <= LONGEST_ANSWER
        trial = replace(trial, seconds=seconds if is_timed else None)
        by = "ear" if sense_of(settings) == "ear" else sense_of(self._asked_with)
        self._feedback = verdict
        try:
            if self._log:
                self._log.record(trial, by if trial.skill == "read" else "")
        except UserError as error:
            self._log = None
            warning = drill_text.unsaved(str(error), len(self._trials)).sounding("refused")
            self._feedback = lines([verdict, warning])
        self._trials.append(trial)

    def _after_feedback(self, told: Announcement) -> Announcement:
        """Puts the last verdict first. A yes shares the line; a correction has its own."""
        feedback, self._feedback = self._feedback, None
        between = " " if feedback and feedback.earcon == "placed" else "\n"
        return join([feedback, told], between)
