"""The drills that ask whole words: to read them, and to spell them from dictation."""

from collections.abc import Sequence
from datetime import date

from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Cells, Clue, Spelled, Spelling
from dotwords.records import replace
from dotwords.school.practice import drill_text, marking, word_marking
from dotwords.school.practice.attempts import find_attempt
from dotwords.school.practice.drills import DrillLog
from dotwords.school.practice.marking import OtherMeaning
from dotwords.school.practice.quiz import Quiz, sense_of
from dotwords.school.practice.word_marking import Spelt, Word, letters_in
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings
from dotwords.words import sound_alikes

_YES = say("Yes.").sounding("placed")


class WordDrill(Quiz):
    def __init__(self, log: DrillLog, words: Sequence[Word], way_on: str = "done") -> None:
        super().__init__(log, len(words))
        self._words = words
        self._way_on = way_on

    @property
    def _word(self) -> Word:
        return self._words[self._asked - 1]

    def find_attempt(self, request: Request) -> Request | None:
        return find_attempt(request, self._word.text)

    def _next_word(self) -> bool:
        self._prompted = False
        self._asked += 1
        return self._asked <= self._questions

    def _introduced(self, full: str, brief: str) -> Announcement:
        ways = say(
            f"{{n}}. Type hint, skip or {self._way_on}.", "", n=count(self._questions, "word")
        )
        return join([say(full, brief), ways])

    def _trial(self, mark: Spelt, request: Request) -> Trial:
        return Trial(
            day=date.today().isoformat(),
            sign="",
            skill="read",
            right=mark.right,
            prompted=self._prompted,
            typed=request.typed,
            word=self._word.text,
            signs=() if mark.in_full else self._word.signs,
            missed=mark.missed,
            in_full=mark.in_full,
        )


class Reading(WordDrill):
    title = "Reading words"
    how = "Type the word."

    def introduction(self, settings: Settings) -> Announcement:
        if sense_of(settings) == "ear":
            return self._introduced(
                "Type each word. With no display, you hear its dots.", "Type each word."
            )
        return self._introduced("Read each word, and type it.", "Spell each word.")

    def _ask(self, settings: Settings) -> Announcement | None:
        if not self._next_word():
            return None
        is_felt = sense_of(settings) == "touch"
        full = "Which word?" if is_felt else "Which word? {cells}"
        return say(full, "{cells}", cells=Cells(self._word.shown))

    def _hint(self) -> Announcement:
        self._prompted = True
        start = Spelled(self._word.text[: max(1, len(self._word.text) // 2)])
        return lines([say("It begins {start}.", "{start}...", start=start), self._question])

    def _skip(self, request: Request, settings: Settings) -> None:
        trial = self._trial(Spelt(False, False, self._word.signs), request)
        self._keep(trial, drill_text.corrected(self._truth(), ""), settings)

    def _mark(self, request: Request, settings: Settings) -> None:
        mark = word_marking.mark_reading(self._word, request)
        trial = self._trial(mark, request)
        if not self._word.is_contracted and marking.in_cells(request):
            trial = replace(trial, copied=True, prompted=True)
        self._keep(trial, _YES if mark.right else drill_text.corrected(self._truth()), settings)

    def _truth(self) -> Announcement:
        return say("It is {word}.", word=Clue(self._word.written))


class Dictation(WordDrill):
    """Asks each word in both its forms. She may give either first."""

    title = "Spelling"
    how = "Type its letters, or each cell's dots."
    wants_cells = True

    _is_on_show = False
    _was_shown = False
    _is_hiding = False
    _in_full: bool | None = None  # The form still to give, once she has given one.

    def introduction(self, settings: Settings) -> Announcement:
        if _hears(settings):
            return self._introduced("Spell each word that you hear.", "Spell each word.")
        return self._introduced(
            "Read each word, press Enter, and then write it.", "Read, Enter, write."
        )

    def _ask(self, settings: Settings) -> Announcement | None:
        if self._is_hiding:
            self._is_hiding, self.offers = False, Quiz.offers
            return replace(say("Write it."), clears=True)
        if self._in_full is not None:
            return say("Now in full.") if self._in_full else say("Now with signs.", "With signs?")
        if not self._next_word():
            return None
        word = self._word
        self._is_on_show = self._was_shown = not _hears(settings)
        self.offers = ("hide", "skip") if self._is_on_show else Quiz.offers
        if self._is_on_show:
            return say("{word}", word=Clue(word.written))
        heard = say("Spell {word}. {sentence}", word=word.written, sentence=self._sentence())
        # Her display must not show what she is to spell.
        return replace(heard, brief=("Spell it.",)) if settings.uses_cells else heard

    def _sentence(self) -> str:
        word = self._word
        is_needed = sound_alikes.alike(word.text)
        return (word.sentence or sound_alikes.sentence_for(word.text)) if is_needed else ""

    def _take_enter(self) -> None:
        if not self._is_on_show:
            super()._take_enter()
        self._is_on_show, self._is_hiding = False, True

    def _hint(self) -> Announcement:
        if self._is_on_show:
            return lines(
                [say("Press Enter, and then write it.", "Enter, then write."), self._question]
            )
        self._prompted, word = True, self._word
        if self._in_full is False:
            told = say(
                "Use {signs}.", signs=Spelling(tuple(it for it in word.signs if len(it) > 1))
            )
        else:
            told = say(
                "It begins {start}.",
                "{start}...",
                start=Spelled(word.text[: max(1, len(word.text) // 2)]),
            )
        return join([told, replace(self._question, clears=False)])

    def _skip(self, request: Request, settings: Settings) -> None:
        in_full = bool(self._in_full)
        self._record(
            Spelt(False, in_full, () if in_full else self._word.signs), request, settings, ""
        )

    def _mark(self, request: Request, settings: Settings) -> None:
        if self._is_on_show:  # Whatever she typed was there to copy.
            self._take_enter()
            return
        is_guess = self._in_full is None and not (self._was_shown or self._sentence())
        if is_guess and letters_in(request) in sound_alikes.alike(self._word.text):
            raise OtherMeaning("That sounds the same. Spell the other one.", "The other one.")
        mark = word_marking.mark_spelling(self._word, request, in_full=self._in_full)
        self._record(mark, request, settings, "No.")

    def _record(self, mark: Spelt, request: Request, settings: Settings, judgement: str) -> None:
        word, trial = self._word, self._trial(mark, request)
        trial = replace(trial, skill="write", cue="memory" if self._was_shown else "dictation")
        letters = say("It is {letters}.", letters=Spelled(word.text))
        cells = "".join(word_marking.cells_of(word.tiles))
        tiles = Spelling(word.tiles) if word.text.isalpha() else Cells(cells)
        signs = say("With signs: {tiles}.", "Signs: {cells}", tiles=tiles, cells=Cells(cells))
        # After a slip in its letters, its signs are still asked, so that no miss escapes a goal.
        has_other = word.is_contracted and self._in_full is None and (mark.right or mark.in_full)
        truth = join(
            [
                None if self._in_full is False else letters,
                signs if word.is_contracted and not (self._in_full or has_other) else None,
            ]
        )
        self._keep(trial, _YES if mark.right else drill_text.corrected(truth, judgement), settings)
        self._in_full = not mark.in_full if has_other else None
        self._is_on_show = False


def _hears(settings: Settings) -> bool:
    return settings.mode in ("speech", "both", "voice")
