"""The one loop of every drill, lesson step, check and test. It writes every trial."""

import time
from collections.abc import Iterable
from datetime import date, datetime

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.request import Request
from dotwords.english.pleas import read_plea
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.practice import drill_text
from dotwords.school.practice.drills import DrillLog
from dotwords.school.practice.items import Item, Senses
from dotwords.school.practice.marking import OtherMeaning
from dotwords.store.gamelog import Trial

LONGEST_ANSWER = 30  # Seconds. A longer wait is a pause, and is not timed.
_PLEADS_FOR = {"stumped": "skip", "stuck": "hint", "enough": "done"}


class Exercise:
    """Ask `next_question` until it is None, give each line to `answer`, and then `close`.

    The items may be a generator that looks at each one's trial before it yields the next. Practice
    teaches, with hints and corrections. A test measures, and tells nothing until its end.
    """

    def __init__(
        self,
        title: str,
        introduction: Announcement,
        items: Iterable[Item],
        size: int | None,
        log: DrillLog | None,
        *,
        is_test: bool = False,
    ) -> None:
        self.title = title
        self.introduction = introduction
        self.trials: list[Trial] = []
        self.lines_typed = 0  # At this question. An answer that took more than one is not timed.
        self.stopped_by = ""  # The word that ended it early.
        self.question = say("")
        self._items = iter(items)
        self.size = size
        self._log = log
        self._is_test = is_test
        self._asked = 0
        self._feedback: Announcement | None = None
        self._then: Item | None = None
        self._is_hiding = False
        self._asked_at = 0.0
        self._prompted = False

    @property
    def progress(self) -> Announcement:
        wording = "Question {n} of {all}" if self.size else "Question {n}"
        return say(wording, n=self._asked, all=self.size)

    @property
    def offers(self) -> tuple[str, ...]:
        if self.item.is_on_show:
            return "hide", "skip"
        return ("skip",) if self._is_test else ("hint", "skip")

    def next_question(self, senses: Senses) -> Announcement | None:
        """Returns the last answer's verdict, and a new question. None when it is over."""
        self._asked_at, self.lines_typed = time.monotonic(), 0
        if self._is_hiding:
            self._is_hiding, self.question = False, say("Write it.")
            return replace(self.question, clears=True, detail=self._explain())
        item = None if self.stopped_by else self._then or next(self._items, None)
        if item is None:
            return None
        self._asked += self._then is None
        self.item, self._then, item.senses = item, None, senses
        self._prompted = False
        self.question = item.ask()
        return self._after_feedback(lines([item.lead_in, self.question])).with_detail(
            self._explain()
        )

    def is_answer(self, request: Request) -> bool:
        """Whether a line is an attempt, Enter, or a set phrase such as "I don't know"."""
        is_tried = self.item.find_attempt(request) or read_plea(request.words)
        return bool(is_tried) or self._is_enter(request)

    def answer(self, request: Request, senses: Senses) -> None:
        """Marks an attempt, or obeys a command. Raises Refused if the question still stands."""
        item = self.item
        if self._is_enter(request):
            if not item.is_on_show:
                raise Refused(self.question)
            item.is_on_show, self._is_hiding = False, True
        elif attempt := item.find_attempt(request):
            try:
                self._mark(attempt, request, senses)
            except Refused as refusal:
                # A second try is never unaided. Another true meaning was no failed try.
                self._prompted |= not isinstance(refusal, OtherMeaning)
                raise
        else:
            self._obey(
                _PLEADS_FOR.get(read_plea(request.words) or "", request.phrase), request, senses
            )

    def close(self) -> Announcement | None:
        """Returns the last verdict and the total, if anything was answered or she stopped."""
        if not self.trials:
            return say("Stopped.") if self.stopped_by == "done" else None
        return self._after_feedback(drill_text.total(self.trials, is_test=self._is_test))

    def _is_enter(self, request: Request) -> bool:
        return not request.words or (
            self.item.is_on_show and request.phrase == "hide" and request.is_button
        )

    def _obey(self, command: str, request: Request, senses: Senses) -> None:
        if command in ("done", "next"):
            self.stopped_by = command
        elif command == "skip":
            self._mark(None, request, senses)
        elif command != "hint":
            raise Refused(self.item.how)
        elif self._is_test:
            raise Refused(
                join([say("No hints here. Try it, or skip.", "No hints."), self.question])
            )
        elif self.item.is_on_show:
            raise Refused(
                lines([say("Press Enter, and then write it.", "Enter, then write."), self.question])
            )
        else:
            self._prompted = True
            if self._log:
                self._log.note_told(self.item.signs)
            raise Refused(join([self.item.give_hint(), self.question]))

    def _mark(self, attempt: Request | None, request: Request, senses: Senses) -> None:
        item, marked = self.item, self.item.mark(attempt)
        seconds = round(time.monotonic() - self._asked_at, 2)
        item.trial = trial = replace(
            marked.trial,
            day=date.today().isoformat(),
            time=datetime.now().strftime("%H:%M:%S"),
            typed=request.typed,
            prompted=self._prompted or marked.trial.copied,
            seconds=seconds if self.lines_typed <= 1 and seconds <= LONGEST_ANSWER else None,
            skipped=attempt is None,
            in_test=self._is_test,
        )
        self._feedback, self._then = None if self._is_test else marked.verdict, marked.then
        by = "ear" if senses.reading == "ear" else item.senses.reading
        try:
            if self._log:
                self._log.record(trial, by if trial.skill == "read" else "")
        except UserError as error:
            self._log = None
            warning = drill_text.unsaved(str(error), len(self.trials)).sounding("refused")
            self._feedback = lines([self._feedback, warning])
        self.trials.append(trial)

    def _explain(self) -> Announcement:
        ways = "Or skip or done." if self._is_test else "Or hint, skip or done."
        return lines([say(f"{self.item.how} {ways}"), self.question])

    def _after_feedback(self, told: Announcement) -> Announcement:
        """Puts the last verdict first. A yes shares the line; a correction has its own."""
        feedback, self._feedback = self._feedback, None
        between = " " if feedback and feedback.earcon == "placed" else "\n"
        return join([feedback, told], between)
