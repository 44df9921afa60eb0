"""The wording of a drill: its questions, hints and verdicts."""

from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.spans import Cells, Clue, Spelled, Spelling, Tile
from dotwords.braille import signs
from dotwords.braille.cells import BLANK, FULL, dots_of
from dotwords.school.practice.drills import Skill
from dotwords.school.practice.marking import Grade, is_whole_word
from dotwords.school.progress.evidence import Sense
from dotwords.store.gamelog import Trial
from dotwords.words import ueb


def sign_question(sign: str, sense: Sense) -> Announcement:
    """Asks what a sign is. It says when a word is wanted, since knowledge's cell is also k."""
    cells = signs.cells_of(sign)
    shown = Cells(FULL + BLANK + cells)
    kind = "word" if is_whole_word(sign) else "sign"
    if sense == "touch":
        brief = "Word {shown}" if is_whole_word(sign) else "{shown}"
        return say("Which {kind}?", brief, kind=kind, shown=shown)
    if sense == "sight":
        return say("Which {kind}? {shown}", kind=kind, shown=shown)
    return say("Which {kind} is {dots}?", kind=kind, dots=Cells(cells))


def word_question(sign: str, tiles: tuple[str, ...], *, by_ear: bool) -> Announcement:
    """Asks for a word, spelled out so that the question neither shows signs nor tests spelling.

    It asks for dots where naming the tiles would only give the question back.
    """
    word = "".join(tiles)
    full = "Write {letters}." if len(word) == 1 else "Write {word}: {letters}."
    brief = "{letters}"
    if len(sign) == 1 or len(tiles) == 1:
        full, brief = full + " Give its dots.", "Dots: {letters}"
    return say(full, "Dots, as heard." if by_ear else brief, word=word, letters=Spelled(word))


def hint(skill: Skill, sign: str, example: str) -> Announcement:
    if skill == "write":
        cells = Cells(signs.cells_of(sign))
        return say("Use {sign}: {cells}.", "Use {cells} in", sign=Tile(sign), cells=cells)
    if example != sign:
        return say("It is in {word}.", "In {word}:", word=Clue(example))
    if len(sign) == 1:
        return say(
            "It is {sign}.", "Letter {n}:", sign=Tile(sign), n=signs.alphabet().index(sign) + 1
        )
    return say("It begins {start}.", "{start}...", start=Spelled(sign[: len(sign) // 2]))


def verdict(
    skill: Skill, mark: Grade, sign: str, tiles: tuple[str, ...], example: str
) -> Announcement:
    if mark.flawless:
        return say("Yes.").sounding("placed")
    if skill == "read":
        # On a display a letter's name is the very cell that was missed.
        brief = "{sign} is {letters}" if len(sign) > 1 else "{sign} as in {word}"
        full, brief = (
            ("It is {sign}.", brief) if mark.is_skip else ("No, it is {sign}.", f"No. {brief}")
        )
        told = say(full, brief, sign=Tile(sign), letters=Spelled(sign), word=Clue(example))
        return told.sounding("refused")
    if len(tiles) == 1:
        full = "{sign} is {cells}."
    elif len(sign) == 1:  # Its dots were asked for, and the letters were in the question.
        full = "It is {whole}."
    elif tiles == ueb.split("".join(tiles)):
        full = "Braille writes {tiles}. {sign} is {cells}."
    else:
        full = "With your signs it is {tiles}. {sign} is {cells}."
    told = say(
        full,
        "It is {tiles}",
        tiles=Spelling(tiles, joined=True),
        whole=Cells("".join(map(signs.cells_of, tiles))),
        sign=Tile(sign),
        cells=Cells(signs.cells_of(sign)),
    )
    return corrected(told, "" if mark.is_skip else "Nearly." if mark.right else "No.")


def corrected(truth: Announcement, judgement: str = "No.") -> Announcement:
    return join([say(judgement), truth]).sounding("refused")


def new_sign(sign: str, example: tuple[str, ...]) -> Announcement:
    """Teaches a sign: its name, its cells, its dots and a word."""
    cells = signs.cells_of(sign)
    word = Spelling(example, joined=True)
    return say(
        "{name} is {cells}, as in {word}." if example[1:] else "{name} is {cells}.",
        ("{cells} is {letters}, " if len(sign) > 1 else "{cells} ")
        + ("{dots}\n{shown}" if example[1:] else "{dots}"),
        name=Spelled(sign) if len(sign) <= 4 and not is_whole_word(sign) else sign,
        letters=Spelled(sign),
        cells=Cells(cells),
        dots=", ".join(map(dots_of, cells)),
        word="".join(example),
        shown=word,
    )


def unsaved(cause: str, saved: int) -> Announcement:
    what = "This answer and the rest" if saved else "These answers"
    brief = "Not saved from here." if saved else "Not saved."
    return say("{what} will not be saved. {cause}", brief + " {cause}", what=what, cause=cause)


def total(trials: Sequence[Trial], *, is_test: bool) -> Announcement:
    """An exercise's score. Copying is counted apart, since it is practice and shows no skill."""
    counted = [trial for trial in trials if not trial.copied]
    right, copied = sum(it.right and not it.prompted for it in counted), len(trials) - len(counted)
    nearly = sum(it.nearly for it in counted)
    in_print = is_test and any(it.form == "tiles" for it in counted)
    told = [
        say("Thank you for trying.", "Thanks.") if is_test else None,
        say("{right} of {n} right unaided.", "{right} of {n}.", right=right, n=len(counted))
        if counted
        else None,
        say("{n} nearly.", n=nearly) if nearly else None,
        say("{n} copied, as practice only.", "{n} copied.", n=copied) if copied else None,
        say("Next time give dots or cells, to show your braille.", "Use dots next time.")
        if in_print
        else None,
    ]
    return join(told).sounding("end")
