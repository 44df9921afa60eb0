"""Tells what a word means, at any table. The teacher's own words for it come first."""

from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Cells, Spelled, Tile
from dotwords.braille import signs
from dotwords.conversation.command import Commands
from dotwords.conversation.person import Person
from dotwords.records import Record
from dotwords.words import lexicon

COMMANDS = Commands("game", is_public=True, reads=True)
TEACHER = "teacher"
_LONGEST_WORD = 45
_CREDITS = {
    "model-written": say("An AI model wrote this meaning.", "By an AI model."),
    "WordNet": say("This meaning is from WordNet.", "From WordNet."),
}


class Definition(Record, frozen=True):
    word: str
    meaning: str | None = None
    source: str | None = None
    form_of: str | None = None


@COMMANDS.add(
    "define rain",
    "What a word means.",
    cues="mean _, means _, meaning _, definition _, what _, explain _",
)
def define(person: Person, request: Request) -> Announcement:
    return worded(look_up(person, word_in(request)))


def word_in(request: Request) -> str:
    """The one word that was asked about. It may be spelled out, or given tile by tile."""
    word = "".join(request.words).replace("’", "'")
    if not any(map(str.isalpha, word)):
        raise Refused("Define which word? Type define and the word.", "define what?")
    if len(word) > _LONGEST_WORD:
        raise Refused("That is too long to be a word.", "Too long.")
    if request.words[1:] and not lexicon.is_word(word) and max(map(len, request.words)) > 1:
        raise Refused("Define one word at a time.", "One word only.")
    return word


def look_up(person: Person, word: str) -> Definition:
    if sentence := person.explain_word(word):
        return Definition(word, sentence, TEACHER)
    return _look_up_in_dictionary(word)


def worded(found: Definition) -> Announcement:
    word, meaning = found.word, found.meaning
    if meaning is None and word in signs.table():
        told = say("{it} is {cells}.", it=Tile(word), cells=Cells(signs.cells_of(word)))
        return told.briefly(
            say("{it} is {cells}", it=Spelled(word), cells=Cells(signs.cells_of(word))).brief
        )
    if meaning is None:
        if lexicon.is_word(word):
            return say(
                "{word} is a word, but there is no meaning for it here.",
                "No meaning here.",
                word=word,
            )
        return say("{word} is not in our word list.", "Not in our list.", word=word)
    if not meaning.rstrip("\"'”’").endswith((".", "!", "?")):
        meaning += "."
    if found.source == TEACHER:
        # It may be a sentence that uses the word, so it is not called a meaning.
        told = say("{word}, from your lesson: {text}", "Lesson: {text}", word=word, text=meaning)
        if (other := _look_up_in_dictionary(word)).meaning is None:
            return told
        return join([told, say("Type more.", "More?")]).with_detail(worded(other))
    if found.form_of:
        full, brief = "{word} is a form of {base}: {text}", "{base}: {text}"
    else:
        full, brief = "{word}: {text}", "{text}"
    told = say(full, brief, word=word, base=found.form_of, text=meaning)
    return told.with_detail(_CREDITS[found.source or ""])


def _look_up_in_dictionary(word: str) -> Definition:
    from dotwords.words.meanings import meaning_of

    if (found := meaning_of(word)) is None:
        return Definition(word)
    form_of = None if found.headword == word else found.headword
    return Definition(word, found.text, found.source, form_of)
