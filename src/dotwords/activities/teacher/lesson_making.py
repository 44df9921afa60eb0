"""Makes a lesson from a word list, and says what a teacher should know of it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from dotwords.activities.teaching import (
    LESSON,
    lesson_named,
    listed,
    sign_list,
    student_named,
    student_option,
)
from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.spans import Rack, Spelling
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, JSON, Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace, to_plain
from dotwords.school import columns, lessons, rounds, wordlist
from dotwords.school.entries import Skipped, WordList
from dotwords.school.lessons import Lesson
from dotwords.school.students import Student
from dotwords.store.settings import Settings
from dotwords.store.textfile import MAX_BYTES, decode_text
from dotwords.words import lexicon, ueb

_END_OF_LIST = "all done"  # Two words, so that it is never one of the list's own.
_PASTED = "The list"


async def _ask_words(person: Person, _: Values) -> WordList:
    """Asks for a file or a paste. A slip in a file's name loses no earlier answer."""
    while True:
        read: Callable[..., WordList]
        try:
            if await person.choose("Where are the words?", ("in a file", "paste or type")):
                read = partial(wordlist.parse, await _pasted(person), _PASTED)
            else:
                read = partial(wordlist.read, await person.ask_file("Which file?"))
            return await _with_choices(person, read)
        except UserError as error:
            person.tell(str(error))


async def _with_choices(person: Person, read: Callable[..., WordList]) -> WordList:
    while True:
        try:
            return read()
        except columns.Ambiguous as doubt:
            choices = [(about.partition(", ")[2], value) for value, about in doubt.choices.items()]
            choices += [("all of them", columns.ALL)] if doubt.option == "column" else []
            value = await person.pick(f"Which {doubt.option} has the words?", choices)
            read = partial(read, **{doubt.option: value})


async def _pasted(person: Person) -> str:
    """Reads raw lines, since back, help, set and quit may all be on a spelling list."""
    person.tell(f"Paste or type the words. Then, on a new line, type {_END_OF_LIST}.")
    typed = [""]
    # A paste with no last line end leaves its last word before what is typed next.
    while not typed[-1].lower().endswith(_END_OF_LIST):
        typed.append(ueb.read(await person.read()).rstrip(" "))
    data = "\n".join(typed)[: -len(_END_OF_LIST)].encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise UserError(f"{_PASTED} is too large: the limit is {MAX_BYTES // 10**6} MB.")
    return decode_text(data, _PASTED)


async def _ask_name(person: Person, _: Values) -> str:
    return await person.ask(
        "The lesson's name?", lambda it: lessons.free_name(person.root, it.text)
    )


def signs_for(person: Person, lesson: Lesson, student: Student | None) -> frozenset[str] | None:
    return lesson.signs_for(student.settings() if student else person.settings, bool(student))


@activity(
    replace(LESSON, question=_ask_name),
    Option(
        "--words",
        "text, CSV or xlsx; - is standard input",
        FILE,
        question=_ask_words,
        is_required=True,
    ),
    Option(
        "--column", "the words' column: its heading, number or letter, or all", Kind("COLUMN"), ""
    ),
    Option("--sheet", "the workbook's sheet: its name or number", Kind("SHEET"), ""),
    student_option("For whom?"),
    Option(
        "--teaches",
        "signs that every player is dealt",
        sign_list(with_letters=False),
        (),
        "Which new signs does it teach? Enter for none.",
    ),
    JSON,
    is_about_student=True,
)
async def new(person: Person, values: Values) -> None:
    student, found = student_named(person, values.student), values.words
    name = lessons.free_name(person.root, values.name)
    if not isinstance(found, WordList):
        found = wordlist.read(found, values.column, values.sheet)
    settings = student.settings() if student else Settings()
    taught = (sign for sign in settings.teaching if len(sign) > 1)
    known = None if settings.known is None else tuple(dict.fromkeys((*settings.known, *taught)))
    lesson = Lesson(name, found.words, values.teaches, known, found.capitals)
    lessons.add(person.root, lesson)
    usable = signs_for(person, lesson, student)
    made = await person.thinker.run(rounds.rounds, lesson.words, usable, False)
    if values.json:
        person.write_json(_as_json(lesson, usable, made) | {"skipped": to_plain(found.skipped)})
        return
    words = say("{words}.", words=listed(lesson.words))
    notes = _notes(lesson, usable, made)
    person.tell(lines([_head(lesson, made), words, *_skips(found.skipped), *notes]))


@activity(LESSON, student_option("For whom?"), JSON, is_about_student=True)
async def show(person: Person, values: Values) -> None:
    lesson, student = lesson_named(person, values.name), student_named(person, values.student)
    usable = signs_for(person, lesson, student)
    made = await person.thinker.run(rounds.rounds, lesson.words, usable, False)
    if values.json:
        person.write_json(_as_json(lesson, usable, made))
        return
    each = [
        say("Round {n}: {words}.", n=number, words=listed(one.in_order))
        for number, one in enumerate(made, 1)
    ]
    teaches = say("Teaches {signs}.", signs=Rack(lesson.teaches)) if lesson.teaches else None
    person.tell(lines([_head(lesson, made), teaches, *each, *_notes(lesson, usable, made)]))


def _as_json(
    lesson: Lesson, usable: frozenset[str] | None, made: Sequence[rounds.Round]
) -> dict[str, object]:
    untaught = rounds.untaught(lesson.words, usable)
    return {
        "name": lesson.name,
        "words": lesson.words,
        "teaches": lesson.teaches,
        "rounds": [{"words": each.in_order, "rack": each.rack} for each in made],
        "untaught": [{"word": word, "signs": tiles} for word, tiles in untaught.items()],
        "links": rounds.links(made, lesson.words),
        "unlisted": _unlisted(lesson),
        "capitals": lesson.capitals,
        "unknown_ueb": rounds.unknown(lesson.words, usable),
    }


def _head(lesson: Lesson, made: Sequence[rounds.Round]) -> Announcement:
    words, parts = count(len(lesson.words), "word"), count(len(made), "round")
    return say("{name}: {words} in {rounds}.", name=lesson.name, words=words, rounds=parts)


def _skips(skipped: Sequence[Skipped]) -> list[Announcement]:
    by_reason = defaultdict(list)
    for each in skipped:
        by_reason[each.reason].append(each.text)
    return [
        say("Skipped, {reason}: {texts}.", reason=reason, texts=listed(texts))
        for reason, texts in by_reason.items()
    ]


def _unlisted(lesson: Lesson) -> list[str]:
    return [word for word in lesson.words if not lexicon.is_word(word)]


def _notes(
    lesson: Lesson, usable: frozenset[str] | None, made: Sequence[rounds.Round]
) -> list[Announcement]:
    """What a teacher should know before a child meets the list."""
    told = []
    if unlisted := _unlisted(lesson):
        told.append(
            say(
                "Not in our word list, but good in this lesson; check the spelling: {words}.",
                words=listed(unlisted),
            )
        )
    if unknown := rounds.unknown(lesson.words, usable):
        told.append(
            say(
                "Spelled out, and any tiles count, since their contractions are not known "
                "without liblouis: {words}.",
                words=listed(unknown),
            )
        )
    if untaught := rounds.untaught(lesson.words, usable):
        each = [_needs(word, tiles) for word, tiles in untaught.items()]
        told.append(join([say("Untaught signs are spelled out:"), *each]))
    if whole := rounds.one_sign_words(lesson.words, usable):
        told.append(
            say(
                "One sign each, so built from smaller tiles, and left out of proper UEB: {words}.",
                words=listed(whole),
            )
        )
    if added := rounds.links(made, lesson.words):
        told.append(say("Added to link the others: {words}.", words=listed(added)))
    return told


def _needs(word: str, tiles: list[str]) -> Announcement:
    if tiles == [word]:
        return say("{word} needs its own sign.", word=word)
    return say("{word} needs {tiles}.", word=word, tiles=Spelling(tuple(tiles)))
