"""`dotwords lesson`: makes a lesson from a word list, and plays it."""

from collections import defaultdict
from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.spans import Rack, Spelling
from dotwords.braille import signs
from dotwords.cli import delivery, lesson_play, options, teaching
from dotwords.cli.app import App
from dotwords.cli.lesson_play import header_for
from dotwords.errors import UserError
from dotwords.records import replace, to_plain
from dotwords.school import lessons, rounds, wordlist
from dotwords.school.entries import Skipped, WordList
from dotwords.school.lessons import Lesson
from dotwords.school.students import Student
from dotwords.store.settings import Settings
from dotwords.words import lexicon

__all__ = ["add_arguments", "from_menu", "header_for", "run"]

IS_FOR_TEACHERS = True


def add_arguments(parser: options.Parser) -> None:
    part = teaching.parts(parser)
    new = part("new", "make a lesson from a word list", "NAME")
    add = new.add_argument
    add("--words", required=True, metavar="FILE", help="text, CSV or xlsx; - is standard input")
    add("--column", default="", help="the words' column: its heading, number or letter, or all")
    add("--sheet", default="", help="the workbook's sheet: its name or number")
    some_signs = teaching.flag_type(signs.parse_signs)
    add("--teaches", type=some_signs, metavar="SIGNS", help="signs that every player is dealt")
    options.add_json(new)
    lesson_play.add_arguments(part("play", "play a lesson's next round", "NAME"))
    options.add_json(part("list", "name every lesson"))
    options.add_json(part("show", "tell a lesson's words and rounds", "NAME"))
    delivery.add_out(part("share", "copy a lesson's file, to pass on", "NAME"))
    importing = part("import", "keep a lesson file from someone else", "FILE")
    importing.add_argument("--name", dest="new_name", default="", help="another name for it")
    part("delete", "delete a lesson", "NAME")


async def run(app: App, args: options.Args) -> None:
    student = teaching.student_named(app, args)
    if student and args.part in (None, "play"):
        app.become(student.name)
    match args.part:
        case None:
            await from_menu(app)
        case "new":
            name = lessons.free_name(app.root, args.name)
            found = wordlist.read(args.words, args.column, args.sheet)
            new(app, name, found, student, args.teaches or (), args.json)
        case "play":
            await lesson_play.play(app, lessons.find(app.root, args.name).lesson, args)
        case "list":
            _tell_all(app, args.json)
        case "show":
            show(app, lessons.find(app.root, args.name).lesson, student, args.json)
        case "share":
            share(app, lessons.find(app.root, args.name).lesson, args.out)
        case "import":
            keep(app, args.name, args.new_name)
        case "delete":
            kept = lessons.own(app.root, args.name)
            name = kept.lesson.name
            if await teaching.may_delete(app, f"Delete {name}?", args.name, name):
                delete(app, kept)
            else:
                app.dialog.tell("Not deleted.")


async def from_menu(app: App) -> None:
    from dotwords.cli.lesson_menu import menu

    await menu(app)


def signs_for(app: App, lesson: Lesson, student: Student | None) -> frozenset[str] | None:
    return lesson.signs_for(student.settings() if student else app.settings, bool(student))


def new(
    app: App,
    name: str,
    found: WordList,
    student: Student | None,
    teaches: tuple[str, ...],
    as_json: bool = False,
) -> None:
    settings = student.settings() if student else Settings()
    taught = (sign for sign in settings.teaching if len(sign) > 1)
    known = None if settings.known is None else tuple(dict.fromkeys((*settings.known, *taught)))
    lesson = Lesson(name, found.words, teaches, known, found.capitals)
    lessons.add(app.root, lesson)
    usable = signs_for(app, lesson, student)
    made = rounds.rounds(lesson.words, usable, proper=False)
    if as_json:
        options.print_json(_as_json(lesson, usable, made) | {"skipped": to_plain(found.skipped)})
        return
    words = say("{words}.", words=teaching.listed(lesson.words))
    notes = _notes(lesson, usable, made)
    app.dialog.tell(lines([_head(lesson, made), words, *_skips(found.skipped), *notes]))


def show(app: App, lesson: Lesson, student: Student | None, as_json: bool = False) -> None:
    usable = signs_for(app, lesson, student)
    made = rounds.rounds(lesson.words, usable, proper=False)
    if as_json:
        options.print_json(_as_json(lesson, usable, made))
        return
    each = [
        say("Round {n}: {words}.", n=number, words=teaching.listed(one.in_order))
        for number, one in enumerate(made, 1)
    ]
    teaches = say("Teaches {signs}.", signs=Rack(lesson.teaches)) if lesson.teaches else None
    app.dialog.tell(lines([_head(lesson, made), teaches, *each, *_notes(lesson, usable, made)]))


def share(app: App, lesson: Lesson, out: str | None) -> None:
    delivery.deliver(app, lessons.as_text(lesson).encode(), out, f"{lesson.name} lesson", ".txt")


def keep(app: App, source: str, name: str) -> None:
    lesson = lessons.read(source)
    lesson = replace(lesson, name=lessons.free_name(app.root, name or lesson.name))
    lessons.add(app.root, lesson)
    app.dialog.tell(f"Added {lesson.name}, {count(len(lesson.words), 'word')}.")


def delete(app: App, kept: lessons.Kept) -> None:
    lessons.delete(kept)
    app.dialog.tell(f"{kept.lesson.name} is deleted.")


def _tell_all(app: App, as_json: bool) -> None:
    shelf = lessons.shelf(app.root)
    for kept in shelf.kept:
        lesson = kept.lesson
        if as_json:
            starter = kept.is_starter
            options.print_json({"name": lesson.name, "words": lesson.words, "starter": starter})
        else:
            app.dialog.tell(f"{lesson.name}, {count(len(lesson.words), 'word')}.")
    if shelf.faults:
        raise UserError(shelf.faults[0])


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
        say("Skipped, {reason}: {texts}.", reason=reason, texts=teaching.listed(texts))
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
                words=teaching.listed(unlisted),
            )
        )
    if unknown := rounds.unknown(lesson.words, usable):
        told.append(
            say(
                "Spelled out, and any tiles count, since their contractions are not known "
                "without liblouis: {words}.",
                words=teaching.listed(unknown),
            )
        )
    if untaught := rounds.untaught(lesson.words, usable):
        each = [_needs(word, tiles) for word, tiles in untaught.items()]
        told.append(join([say("Untaught signs are spelled out:"), *each]))
    if whole := rounds.one_sign_words(lesson.words, usable):
        told.append(
            say(
                "One sign each, so built from smaller tiles, and left out of proper UEB: {words}.",
                words=teaching.listed(whole),
            )
        )
    if added := rounds.links(made, lesson.words):
        told.append(say("Added to link the others: {words}.", words=teaching.listed(added)))
    return told


def _needs(word: str, tiles: list[str]) -> Announcement:
    if tiles == [word]:
        return say("{word} needs its own sign.", word=word)
    return say("{word} needs {tiles}.", word=word, tiles=Spelling(tuple(tiles)))
