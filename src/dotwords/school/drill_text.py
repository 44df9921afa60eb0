"""The wording of a drill: its questions, hints and verdicts."""

from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.spans import Cells, Clue, Spelled, Spelling, Tile
from dotwords.braille import signs
from dotwords.braille.cells import BLANK, FULL
from dotwords.school.drills import Skill
from dotwords.school.evidence import Sense
from dotwords.school.marking import Grade, is_whole_word
from dotwords.words import ueb


def introduction(skill: Skill, sense: Sense, questions: int) -> Announcement:
    if skill == "write":
        task = say("Write each word in UEB, by tiles, dots or six keys.", "Write in UEB.")
    elif sense == "ear":
        task = say("Give each sign's letters. With no display, you hear its dot numbers.")
    else:
        task = say("Give the letters of the sign after the full cell.", "Spell each sign.")
    ways = say("{n}. Type hint, skip or done.", "", n=count(questions, "question"))
    return join([task, ways])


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


def explained(skill: Skill, question: Announcement) -> Announcement:
    how = "Type its letters." if skill == "read" else "Type each cell's dots."
    return lines([say(how + " Or hint, skip or done."), question])


def hint(skill: Skill, sign: str) -> Announcement:
    example = signs.table()[sign].example
    if skill == "write":
        cells = Cells(signs.cells_of(sign))
        return say("Use {sign}: {cells}.", "Use {cells} in", sign=Tile(sign), cells=cells)
    if example != sign:
        return say("It is in {word}.", "In {word}:", word=Clue(example))
    return say("It begins {start}.", "{start}...", start=Spelled(sign[: len(sign) // 2]))


def verdict(skill: Skill, mark: Grade, sign: str, tiles: tuple[str, ...]) -> Announcement:
    if mark.flawless:
        return say("Yes.").sounding("placed")
    if skill == "read":
        # On a display a letter's name is the very cell that was missed.
        brief = "No. {sign} is {letters}" if len(sign) > 1 else "No. {sign} as in {word}"
        word = Clue(signs.table()[sign].example)
        told = say("No, it is {sign}.", brief, sign=Tile(sign), letters=Spelled(sign), word=word)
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
    return join([say("Nearly." if mark.right else "No."), told]).sounding("refused")


def unsaved(cause: str, saved: int) -> Announcement:
    what = "This answer and the rest" if saved else "These answers"
    brief = "Not saved from here." if saved else "Not saved."
    return say("{what} will not be saved. {cause}", brief + " {cause}", what=what, cause=cause)


def total(unaided: int, asked: int, copied: int) -> Announcement:
    """The drill's score. Copying is counted apart, since it is practice and shows no skill."""
    shown = say("{right} of {n} right unaided.", "{right} of {n}.", right=unaided, n=asked)
    practice = say("{n} copied, as practice only.", "{n} copied.", n=copied)
    return join([shown if asked else None, practice if copied else None]).sounding("end")
