"""The kinds of question in an exercise. Each asks itself, gives its hint and marks its answer."""

from collections.abc import Collection, Sequence

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Cells, Clue, Spelled, Spelling
from dotwords.records import Record, replace
from dotwords.school.practice import drill_text, drills, marking, word_marking
from dotwords.school.practice.attempts import find_attempt
from dotwords.school.practice.marking import Grade, OtherMeaning
from dotwords.school.practice.word_marking import Spelt, Word, letters_in
from dotwords.school.progress.evidence import Sense
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings
from dotwords.words import sound_alikes, ueb

_YES = say("Yes.").sounding("placed")


class Senses(Record, frozen=True):
    """What really reaches the student just now."""

    settings: Settings
    has_display: bool = True  # False if it is known that no cell can reach her.
    can_dictate: bool = False  # A word can be spoken and kept out of print.

    @property
    def reading(self) -> Sense:
        """How she gets a sign. Brief speech says the display's dots, so that is by ear."""
        mode = self.settings.mode
        if mode == "braille" or (mode == "both" and self.has_display and not self.settings.brief):
            return "touch"
        return "sight" if mode == "screen" else "ear"


class Marked(Record, frozen=True):
    trial: Trial  # The exercise adds its day, its time and what was typed.
    verdict: Announcement
    then: "Item | None" = None  # A further question on the same word.


class Item:
    """One question. Once it has been answered, `trial` holds the result."""

    how = "Type its letters."
    wants_cells = False
    is_on_show = False  # Enter takes it away.
    lead_in: Announcement | None = None  # Said before it, where a new kind of question begins.
    trial: Trial | None = None
    senses: Senses  # When it was asked.

    @property
    def signs(self) -> tuple[str, ...]:
        """What a hint gives away."""
        raise NotImplementedError

    def ask(self) -> Announcement:
        raise NotImplementedError

    def find_attempt(self, request: Request) -> Request | None:
        """Returns the part of a line that tries to answer. None if it is a command, or talk."""
        raise NotImplementedError

    def give_hint(self) -> Announcement:
        raise NotImplementedError

    def mark(self, attempt: Request | None) -> Marked:
        """Marks an attempt, or with None a skip. Raises Refused if it cannot be marked."""
        raise NotImplementedError


class ReadSign(Item):
    def __init__(self, sign: str, known: Collection[str]) -> None:
        self.sign, self._known = sign, known

    @property
    def signs(self) -> tuple[str, ...]:
        return (self.sign,)

    def ask(self) -> Announcement:
        return drill_text.sign_question(self.sign, self.senses.reading)

    def find_attempt(self, request: Request) -> Request | None:
        return find_attempt(request, self.sign, self.sign)

    def give_hint(self) -> Announcement:
        return drill_text.hint("read", self.sign, drills.example_of(self.sign, self._known))

    def mark(self, attempt: Request | None) -> Marked:
        sign = self.sign
        grade = marking.mark_reading(sign, attempt) if attempt else Grade(False, is_skip=True)
        # A letter's name in braille is its own cell.
        copied = len(sign) == 1 and attempt is not None and marking.in_cells(attempt)
        trial = Trial(
            "", sign, "read", grade.right, confused_with=grade.confused_with, copied=copied
        )
        example = drills.example_of(sign, self._known)
        return Marked(trial, drill_text.verdict("read", grade, sign, (sign,), example))


class WriteSign(Item):
    """Asks for a word that has the sign."""

    how = "Type each cell's dots."
    wants_cells = True

    def __init__(self, sign: str, word: str, known: Collection[str]) -> None:
        self.sign, self._word, self._known = sign, word, known
        self._tiles = ueb.split_using(word, known)

    @property
    def signs(self) -> tuple[str, ...]:
        return (self.sign,)

    def ask(self) -> Announcement:
        # A display would show the letter's own cell, so where there is speech it is only said.
        by_ear = len(self.sign) == 1 and self.senses.settings.mode == "both"
        return drill_text.word_question(self.sign, self._tiles, by_ear=by_ear)

    def find_attempt(self, request: Request) -> Request | None:
        return find_attempt(request, self._word, self.sign)

    def give_hint(self) -> Announcement:
        return drill_text.hint("write", self.sign, self._word)

    def mark(self, attempt: Request | None) -> Marked:
        sign, tiles = self.sign, self._tiles
        grade = (
            marking.mark_writing(sign, tiles, attempt) if attempt else Grade(False, is_skip=True)
        )
        trial = Trial(
            "",
            sign,
            "write",
            grade.flawless,
            confused_with=grade.confused_with,
            copied=len(sign) == 1 and self.senses.settings.mode == "braille",
            form="tiles" if grade.is_by_name else "cells",
            nearly=grade.right and not grade.flawless,
            asked=self._word,
            shown=tuple(it for it in dict.fromkeys(tiles) if not grade.flawless and it != sign),
        )
        return Marked(trial, drill_text.verdict("write", grade, sign, tiles, self._word))


class _WordItem(Item):
    def __init__(self, word: Word) -> None:
        self._word = word

    @property
    def signs(self) -> tuple[str, ...]:
        return self._word.signs

    def find_attempt(self, request: Request) -> Request | None:
        return find_attempt(request, self._word.text)

    def give_hint(self) -> Announcement:
        start = Spelled(self._word.text[: max(1, len(self._word.text) // 2)])
        return say("It begins {start}.", "{start}...", start=start)


class ReadWord(_WordItem):
    how = "Type the word."

    def ask(self) -> Announcement:
        full = "Which word?" if self.senses.reading == "touch" else "Which word? {cells}"
        return say(full, "{cells}", cells=Cells(self._word.shown))

    def mark(self, attempt: Request | None) -> Marked:
        word = self._word
        spelt = (
            word_marking.mark_reading(word, attempt) if attempt else Spelt(False, False, word.signs)
        )
        copied = attempt is not None and not word.is_contracted and marking.in_cells(attempt)
        trial = Trial(
            "",
            "",
            "read",
            spelt.right,
            copied=copied,
            word=word.text,
            signs=word.signs,
            missed=spelt.missed,
        )
        truth = say("It is {word}.", word=Clue(word.written))
        return Marked(
            trial, _YES if spelt.right else drill_text.corrected(truth, "No." if attempt else "")
        )


class SpellWord(_WordItem):
    """Asks a word in both its forms, and she may give either first.

    Where it cannot be kept out of print, it is taken away at Enter and written from memory.
    """

    how = "Type its letters, or each cell's dots."
    wants_cells = True

    def __init__(
        self, word: Word, *, in_full: bool | None = None, after: "SpellWord | None" = None
    ) -> None:
        super().__init__(word)
        self._in_full = in_full  # The form still to give, once she has given one.
        self._after = after
        self._is_heard = False

    @property
    def signs(self) -> tuple[str, ...]:
        return tuple(it for it in self._word.signs if len(it) > 1) if self._in_full is False else ()

    def ask(self) -> Announcement:
        word, settings, first = self._word, self.senses.settings, self._after
        form = None
        if self._in_full is not None:
            form = say("Now in full.") if self._in_full else say("Now with signs.", "With signs?")
        if first and form:
            self._is_heard, self.is_on_show = first._is_heard, first.is_on_show
            return form
        self._is_heard = self.senses.can_dictate
        self.is_on_show = not self._is_heard
        spoken = say("Spell {word}. {sentence}", word=word.written, sentence=self._find_sentence())
        if self._is_heard:
            return join([replace(spoken, brief=("Spell it.",), is_only_heard=True), form])
        is_seen = settings.mode in ("screen", "braille")
        shown = say("{word}", word=Clue(word.written)) if is_seen else spoken
        # Contracted, it would show her the very signs that she is to write.
        return join(
            [
                shown.briefly((Cells(ueb.transcribe(word.written, ()).cells),))
                if settings.uses_cells
                else shown,
                form,
            ]
        )

    def give_hint(self) -> Announcement:
        if self._in_full is False:
            return say("Use {signs}.", signs=Spelling(self.signs))
        return super().give_hint()

    def mark(self, attempt: Request | None) -> Marked:
        word, asked = self._word, self._in_full
        is_by_ear = self.senses.settings.mode not in ("screen", "braille")
        is_guess = asked is None and is_by_ear and not self._find_sentence()
        if attempt and is_guess and letters_in(attempt) in sound_alikes.alike(word.text):
            raise OtherMeaning("That sounds the same. Spell the other one.", "The other one.")
        spelt = Spelt(False, bool(asked), () if asked else word.signs)
        spelt = word_marking.mark_spelling(word, attempt, in_full=asked) if attempt else spelt
        trial = Trial(
            "",
            "",
            "write",
            spelt.right,
            copied=self.is_on_show and attempt is not None,
            word=word.text,
            signs=() if spelt.in_full else word.signs,
            missed=spelt.missed,
            cue="heard" if self._is_heard else "memory",
            in_full=spelt.in_full,
            form="tiles" if spelt.is_by_name else "cells",
        )
        has_other = asked is None and _has_other_form(word, trial)
        then = SpellWord(word, in_full=not spelt.in_full, after=self) if has_other else None
        if spelt.right:
            return Marked(trial, _YES, then)
        truth = self._tell_truth(with_signs=word.is_contracted and not (asked or has_other))
        return Marked(trial, drill_text.corrected(truth, "No." if attempt else ""), then)

    def _tell_truth(self, *, with_signs: bool) -> Announcement:
        word = self._word
        cells = Cells("".join(word_marking.cells_of(word.tiles)))
        tiles = Spelling(word.tiles) if word.text.isalpha() else cells
        letters = say("It is {letters}.", letters=Spelled(word.text))
        signs = say("With signs: {tiles}.", "Signs: {cells}", tiles=tiles, cells=cells)
        return join([None if self._in_full is False else letters, signs if with_signs else None])

    def _find_sentence(self) -> str:
        word = self._word
        is_needed = sound_alikes.alike(word.text)
        return (word.sentence or sound_alikes.sentence_for(word.text)) if is_needed else ""


def resume_spelling(word: Word, trials: Sequence[Trial]) -> SpellWord | None:
    """Returns the second form of a word, if she stopped after its first."""
    is_half = len(trials) == 1 and _has_other_form(word, trials[0])
    return SpellWord(word, in_full=not trials[0].in_full) if is_half else None


def _has_other_form(word: Word, first: Trial) -> bool:
    """After a slip in its letters, its signs are still asked, so that no miss escapes a goal."""
    return word.is_contracted and (first.right or first.in_full)
