"""Makes a lesson from a word list, and says what a teacher should know of it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from dotwords.activities.common.teaching import (
    LESSON,
    choose_shared_settings,
    find_lesson_named,
    find_student,
    listed,
    sign_list,
    student_option,
)
from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.spans import Rack, Spelling
from dotwords.braille import signs
from dotwords.conversation.activity import activity
from dotwords.conversation.forms import ask_lines
from dotwords.conversation.option import FILE, JSON, Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace, to_plain
from dotwords.school.lessons import rounds, shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.practice import drills
from dotwords.school.progress.report import read_subject, summarise
from dotwords.school.students.student import Student
from dotwords.school.wordlists import columns, weeks, wordlist
from dotwords.school.wordlists.entries import Skipped, WordList
from dotwords.store.settings import Settings
from dotwords.store.textfile import decode_text
from dotwords.words import lexicon, wordfile

_OUR_WORDS = 8
_PASTED = "The list"

TEACHES = Option(
    "--teaches",
    "signs that every player is dealt",
    sign_list(with_letters=False),
    (),
    "Which new signs does it teach? Enter for none.",
    label="New signs that it teaches",
    hint="Any other that a child has not met is spelled out.",
)


class Making(Values):
    name: str
    student: str
    words: str | WordList | None
    column: str
    sheet: str
    week: str
    teaches: tuple[str, ...]
    json: bool


async def _ask_words(person: Person, _: Values) -> WordList | None:
    """Asks for a file or a paste. A slip in a file's name loses no earlier answer."""
    while True:
        read: Callable[..., WordList]
        try:
            where = await person.choose(
                "Where are the words?", ("in a file", "paste or type", "ours, for her next signs")
            )
            if where == 2:
                return None
            if where:
                read = partial(read_pasted, await ask_lines(person, "Paste or type the words."))
            else:
                read = partial(wordlist.read, await person.ask_file("Which file?"))
            return await read_with_choices(person, read)
        except UserError as error:
            person.tell(str(error))


async def read_with_choices(person: Person, read: Callable[..., WordList]) -> WordList:
    """Reads a list, asking which part is wanted if it has several."""
    read = partial(read, week="")
    while True:
        try:
            return read()
        except columns.Ambiguous as doubt:
            choices = [(about.partition(", ")[2], value) for value, about in doubt.choices.items()]
            choices += [("all of them", columns.ALL)] if doubt.option != "sheet" else []
            value = await person.pick(f"Which {doubt.option} has the words?", choices)
            read = partial(read, **{doubt.option: value})


def read_pasted(text: str, **choices: str) -> WordList:
    return wordlist.parse(decode_text(text.encode(errors="replace"), _PASTED), _PASTED, **choices)


async def _ask_name(person: Person, _: Values) -> str:
    return await person.ask("The lesson's name?", lambda it: shelf.free_name(person.root, it.text))


async def _make_rounds(
    person: Person, lesson: Lesson, student: Student | None
) -> tuple[frozenset[str] | None, list[rounds.Round]]:
    """Returns the contractions that the lesson's tiles may use, and its rounds."""
    settings = student.settings() if student else choose_shared_settings(person)
    reader = lesson.fit_repertoire(settings, bool(student))
    words = replace(lesson, words=lesson.words_for(settings)).crossword_words
    return reader.contractions_met, await person.thinker.run(
        rounds.make_rounds, words, reader, False
    )


@activity(
    replace(LESSON, question=_ask_name),
    Option(
        "--words",
        "text, Word, CSV, xlsx or BRF; - is standard input. With none, our words for a student",
        FILE,
        question=_ask_words,
    ),
    Option(
        "--column", "the words' column: its heading, number or letter, or all", Kind("COLUMN"), ""
    ),
    Option("--sheet", "the workbook's sheet: its name or number", Kind("SHEET"), ""),
    Option("--week", "one week of a long list: its number or heading, or all", Kind("WEEK"), ""),
    student_option("For whom?"),
    TEACHES,
    JSON,
    is_about_student=True,
)
async def new(person: Person, values: Making) -> None:
    student, found = find_student(person, values.student), values.words
    name = shelf.free_name(person.root, values.name)
    how_to_pick = None
    if found is None:
        values.teaches, found = choose_our_words(student, values.teaches)
    elif not isinstance(found, WordList):
        found = wordlist.read(found, values.column, values.sheet, values.week or columns.ALL)
        how_to_pick = None if values.week else _tell_how_to_pick(found)
    lesson = make_lesson(name, found, values.teaches, student)
    shelf.add(person.root, lesson)
    usable, made = await _make_rounds(person, lesson, student)
    if values.json:
        taken = [{"week": value, "title": title} for value, title in found.weeks]
        from_list = {"skipped": to_plain(found.skipped), "weeks": taken}
        person.write_json(_describe_in_json(lesson, usable, made, student) | from_list)
        return
    words = say("{words}.", words=listed(lesson.in_print(lesson.words)))
    kept = say("Kept a sentence or meaning for {n}.", n=count(len(lesson.sentences), "word"))
    told = [_tell_size(lesson, made), how_to_pick, words, kept if lesson.sentences else None]
    person.tell(
        lines([*told, *_tell_skips(found.skipped), *_list_notes(lesson, usable, made, student)])
    )


def make_lesson(
    name: str, found: WordList, teaches: tuple[str, ...], student: Student | None
) -> Lesson:
    """Returns a lesson of these words. A player with no signs of their own gets this student's."""
    met = student.settings().repertoire.contractions_met if student else None
    known = None if met is None else tuple(it for it in signs.contractions() if it in met)
    return Lesson(name, found.words, teaches, known, found.capitals, found.sentences)


def choose_our_words(
    student: Student | None, named: tuple[str, ...]
) -> tuple[tuple[str, ...], WordList]:
    """Returns the signs to teach, and everyday words that have them and no other that is new.

    They are those named, or those being taught, or else what her report says to teach next.
    """
    if student is None:
        raise UserError(
            "Give a list, or name a student for our words.", flags="they are --words and --student"
        )
    settings = student.settings()
    teaches = named or settings.teaching or summarise(*read_subject(student, None, None)).teach_next
    if not teaches:
        raise UserError(
            f"{student.name} has no sign left to learn.", flags="name some with --teaches"
        )
    words = drills.words_to_drill(settings, teaches, _OUR_WORDS, Random())
    return teaches, wordlist.parse("\n".join(words), "Our words")


def _tell_how_to_pick(found: WordList) -> Announcement | None:
    if not found.weeks:
        return None
    return say(
        "That is all {n} weeks. For one, use another lesson name and add --week {first}. "
        "The weeks are {values}.",
        n=len(found.weeks),
        first=found.weeks[0][0],
        values=weeks.span([value for value, _ in found.weeks]),
    )


@activity(LESSON, student_option("For whom?"), JSON, is_about_student=True)
async def show(person: Person, values: Values) -> None:
    lesson, student = find_lesson_named(person, values.name), find_student(person, values.student)
    usable, made = await _make_rounds(person, lesson, student)
    if values.json:
        person.write_json(_describe_in_json(lesson, usable, made, student))
        return
    each = [
        say("Round {n}: {words}.", n=number, words=listed(lesson.in_print(one.in_order)))
        for number, one in enumerate(made, 1)
    ]
    teaches = say("Teaches {signs}.", signs=Rack(lesson.teaches)) if lesson.teaches else None
    written = lesson.in_print(word for word, _ in lesson.sentences)
    sentences = [
        say("{word}: {sentence}", word=word, sentence=sentence)
        for word, (_, sentence) in zip(written, lesson.sentences, strict=True)
    ]
    notes = _list_notes(lesson, usable, made, student)
    person.tell(lines([_tell_size(lesson, made), teaches, *each, *notes, *sentences]))


def _describe_in_json(
    lesson: Lesson,
    usable: frozenset[str] | None,
    made: Sequence[rounds.Round],
    student: Student | None,
) -> dict[str, object]:
    untaught = rounds.untaught(lesson.crossword_words, usable)
    return {
        "name": lesson.name,
        "words": lesson.words,
        "teaches": lesson.teaches,
        "rounds": [{"words": each.in_order, "rack": each.rack} for each in made],
        "untaught": [{"word": word, "signs": tiles} for word, tiles in untaught.items()],
        "links": rounds.links(made, lesson.words),
        "unlisted": _list_unknown(lesson),
        "capitals": lesson.capitals,
        "unknown_ueb": rounds.unknown(lesson.crossword_words, usable),
        "sentences": dict(lesson.sentences),
        "not_in_crossword": _list_outside_crossword(lesson),
        "unknown_letters": [
            {"word": word, "letters": letters}
            for word, letters in _tell_lacking(lesson, student).items()
        ],
    }


def _tell_size(lesson: Lesson, made: Sequence[rounds.Round]) -> Announcement:
    words, parts = count(len(lesson.words), "word"), count(len(made), "round")
    if not made:
        return say("{name}: {words}, and no crossword.", name=lesson.name, words=words)
    return say("{name}: {words} in {rounds}.", name=lesson.name, words=words, rounds=parts)


def _tell_skips(skipped: Sequence[Skipped]) -> list[Announcement]:
    by_reason = defaultdict(list)
    for each in skipped:
        by_reason[each.reason].append(each.text)
    return [
        say("Skipped, {reason}: {texts}.", reason=reason, texts=listed(texts))
        for reason, texts in by_reason.items()
    ]


def list_doubts(lesson: Lesson) -> dict[str, str]:
    """Returns what a teacher should check about each word that has any doubt."""
    doubts = dict.fromkeys(
        _list_outside_crossword(lesson), "For drills and paper only: no crossword holds it."
    )
    return doubts | dict.fromkeys(
        _list_unknown(lesson), "Not in our word list: check the spelling."
    )


def _list_unknown(lesson: Lesson) -> list[str]:
    """Finds the words that may be misspelled. A name that we store, such as Monday, is not."""
    names = {word.lower() for word in lesson.capitals if wordfile.tier_of(word.lower())}
    return [it for it in lesson.crossword_words if it not in names and not lexicon.is_word(it)]


def _list_outside_crossword(lesson: Lesson) -> list[str]:
    held = set(lesson.crossword_words)
    return [word for word in lesson.words if word not in held]


def _tell_lacking(lesson: Lesson, student: Student | None) -> dict[str, list[str]]:
    """Each word that holds letters which the student has not met, and those letters."""
    settings = student.settings() if student else Settings()
    lacking = {word: settings.repertoire.list_letters_lacking(word) for word in lesson.words}
    return {word: letters for word, letters in lacking.items() if letters}


def _list_notes(
    lesson: Lesson,
    usable: frozenset[str] | None,
    made: Sequence[rounds.Round],
    student: Student | None,
) -> list[Announcement]:
    """What a teacher should know before a child meets the list."""
    told = []
    if student and (lacking := _tell_lacking(lesson, student)):
        each = [
            say("{word} needs {letters}.", word=word, letters=Spelling(tuple(letters)))
            for word, letters in lacking.items()
        ]
        told.append(join([say("Left out until {name} has the letters:", name=student.name), *each]))
    if apart := _list_outside_crossword(lesson):
        told.append(
            say(
                "For drills and paper only, since no crossword holds them: {words}.",
                words=listed(lesson.in_print(apart)),
            )
        )
    if unlisted := _list_unknown(lesson):
        told.append(
            say(
                "Not in our word list, but good in this lesson; check the spelling: {words}.",
                words=listed(unlisted),
            )
        )
    if unknown := rounds.unknown(lesson.crossword_words, usable):
        told.append(
            say(
                "Spelled out, and any tiles count, since their contractions are not known "
                "without liblouis: {words}.",
                words=listed(unknown),
            )
        )
    if untaught := rounds.untaught(lesson.crossword_words, usable):
        each = [_tell_needs(word, tiles) for word, tiles in untaught.items()]
        told.append(join([say("Untaught signs are spelled out:"), *each]))
    if whole := rounds.one_sign_words(lesson.crossword_words, usable):
        told.append(
            say(
                "One sign each, so built from smaller tiles, and left out of proper UEB: {words}.",
                words=listed(whole),
            )
        )
    if added := rounds.links(made, lesson.words):
        told.append(say("Added to link the others: {words}.", words=listed(added)))
    return told


def _tell_needs(word: str, tiles: list[str]) -> Announcement:
    if tiles == [word]:
        return say("{word} needs its own sign.", word=word)
    return say("{word} needs {tiles}.", word=word, tiles=Spelling(tuple(tiles)))
