"""`dotwords drill`: untimed practice in reading signs, and in writing words with them."""

from functools import partial
from random import Random

from dotwords.announce.announcement import Announcement, Refused, count, join, lines, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Cells, Clue, Spelled, Spelling, Tile
from dotwords.braille import signs
from dotwords.braille.cells import BLANK, FULL
from dotwords.cli import options, teaching
from dotwords.cli.app import App
from dotwords.cli.dialog import Back
from dotwords.cli.first_run import settle_in
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school import drills, evidence, marking
from dotwords.school.evidence import Sense
from dotwords.school.marking import Mark
from dotwords.store.settings import Settings
from dotwords.words import ueb

USUAL_COUNT = 10
MAX_COUNT = 500
_SKILLS: tuple[drills.Skill, ...] = ("read", "write")
_UNASKABLE = "again"  # Its answer would be taken for the command.


def add_arguments(parser: options.Parser) -> None:
    add = parser.add_argument
    add(
        "skill",
        nargs="?",
        choices=_SKILLS,
        type=str.lower,
        default="read",
        help="read a sign and give its letters, or write a word in UEB; read unless told",
    )
    add(
        "--signs",
        type=teaching.flag_type(partial(signs.parse_signs, with_letters=True)),
        help="only these; otherwise the signs known and being taught",
    )
    number = options.within(int, 1, MAX_COUNT)
    add("--count", type=number, default=USUAL_COUNT, metavar="N", help="how many questions")
    options.add_seed(parser)


async def run(app: App, args: options.Args) -> None:
    await settle_in(app)
    drill = _Drill(app, args)
    try:
        await drill.ask(args.count)
    except Back:
        pass
    finally:
        drill.close()


async def from_menu(app: App) -> None:
    student = await teaching.ask_student(app, "Who is practising?", "no student")
    args = options.defaults(add_arguments)
    way = await app.dialog.choose("Which drill?", (*_SKILLS, "other options"), default=0)
    if way == len(_SKILLS):
        args.signs = await teaching.ask_signs(app, "Which signs? Enter for their own.")
        args.count = await app.dialog.ask_number("How many questions?", 1, MAX_COUNT)
        way = await app.dialog.choose("Which drill?", _SKILLS, default=0)
    args.skill = _SKILLS[way]
    with teaching.acting_as(app, student):
        await run(app, args)
        while await app.dialog.confirm("Another?"):
            await run(app, args)


def sense_of(settings: Settings) -> Sense:
    return "touch" if settings.uses_cells else "sight" if settings.mode == "screen" else "ear"


class _Drill:
    def __init__(self, app: App, args: options.Args) -> None:
        self._app = app
        self._reads = args.skill == "read"
        self._rng = Random(args.seed)
        pool = drills.usual_signs(app.settings) if args.signs is None else args.signs
        pool = [sign for sign in pool if not (self._reads and sign == _UNASKABLE)]
        if not pool:
            raise UserError("There is no sign to drill; name some with --signs.")
        self._known = drills.familiar(app.settings) | set(pool)
        past = [a for a in evidence.collect(app.home).attempts if a.trial.skill == args.skill]
        self._schedule = drills.Schedule(pool, app.settings, past, self._rng)
        self._log = drills.DrillLog(app.home, args.skill)
        self._results: list[bool] = []
        self._feedback: Announcement | None = None
        self._prompted = False
        self._was_brief = app.settings.brief and app.settings.mode == "both" and self._reads
        if self._was_brief:  # The brief form holds the cells, which speech would give away.
            app.use_settings(replace(app.settings, brief=False))

    async def ask(self, questions: int) -> None:
        self._app.dialog.tell(self._introduction(questions))
        for _ in range(questions):
            sign = self._schedule.next()
            while self._reads and sign == _UNASKABLE:
                sign = self._schedule.next()
            await self._ask_one(sign)

    def close(self) -> None:
        self._log.close()
        if self._was_brief:
            self._app.use_settings(replace(self._app.settings, brief=True))
        if self._results:
            right, asked = sum(self._results), len(self._results)
            total = say("{right} of {n} right unaided.", "{right} of {n}.", right=right, n=asked)
            goodbye = self._app.dialog.take_waiting()
            self._app.dialog.tell(lines([self._after_feedback(total.sounding("end")), goodbye]))

    def _introduction(self, questions: int) -> Announcement:
        if not self._reads:
            task = say("Write each word in UEB, by tiles, dots or six keys.", "Write in UEB.")
        elif sense_of(self._app.settings) == "ear":
            task = say("Give each sign's letters. With no display, you hear its dot numbers.")
        else:
            task = say("Give the letters of the sign after the full cell.", "Spell each sign.")
        ways = say("{n}. Type hint, skip or done.", "", n=count(questions, "question"))
        return join([task, ways])

    async def _ask_one(self, sign: str) -> None:
        word = "" if self._reads else drills.word_with(sign, self._known, self._rng)
        tiles = (sign,) if self._reads else ueb.split_using(word, self._known)
        question = self._sign_question(sign) if self._reads else _word_question(word)
        self._prompted = False

        def read(request: Request) -> Mark:
            match request.phrase:
                case "":
                    raise Refused(question)
                case "done" | "stop":
                    raise Back
                case "skip" | "pass":
                    return Mark(False)
                case "hint":
                    self._prompted = True
                    raise Refused(join([self._hint(sign), question]))
            if self._reads:
                return marking.mark_reading(sign, request)
            return marking.mark_writing(sign, tiles, request)

        how = "Type its letters." if self._reads else "Type its tiles, or each cell's dots."
        explained = lines([say(how + " Or hint, skip or done."), question])
        asked = self._after_feedback(question).with_detail(explained)
        mark = await self._app.dialog.ask(asked, read)
        sense = sense_of(self._app.settings) if self._reads else ""
        self._log.record(sign, sense, mark.right, self._prompted, mark.confused_with)
        self._results.append(mark.right and not self._prompted)
        if not mark.right:
            self._schedule.missed(sign, mark.confused_with)
        self._feedback = self._verdict(mark, sign, tiles)

    def _after_feedback(self, told: Announcement) -> Announcement:
        """A yes shares the line with what follows. A correction has a line to itself."""
        feedback, self._feedback = self._feedback, None
        between = " " if feedback and feedback.earcon == "placed" else "\n"
        return join([feedback, told], between)

    def _sign_question(self, sign: str) -> Announcement:
        cells = signs.cells_of(sign)
        shown = Cells(FULL + BLANK + cells)
        match sense_of(self._app.settings):
            case "touch":
                return say("Which sign?", "{shown}", shown=shown)
            case "sight":
                return say("Which sign? {shown}", shown=shown)
        return say("Which sign is {dots}?", dots=Cells(cells))

    def _hint(self, sign: str) -> Announcement:
        example = signs.table()[sign].example
        if not self._reads:
            cells = Cells(signs.cells_of(sign))
            return say("Use {sign}: {cells}.", "Use {cells} in", sign=Tile(sign), cells=cells)
        if example != sign:
            return say("It is in {word}.", "In {word}:", word=Clue(example))
        return say("It begins {start}.", "{start}...", start=Spelled(sign[: len(sign) // 2]))

    def _verdict(self, mark: Mark, sign: str, tiles: tuple[str, ...]) -> Announcement:
        if mark.flawless:
            return say("Yes.").sounding("placed")
        if self._reads:
            # On a display a letter's name is the very cell that was missed.
            brief = "No. {sign} is {letters}" if len(sign) > 1 else "No. {sign} as in {word}"
            word = Clue(signs.table()[sign].example)
            told = say(
                "No, it is {sign}.", brief, sign=Tile(sign), letters=Spelled(sign), word=word
            )
            return told.sounding("refused")
        told = say(
            "Braille writes {tiles}. {sign} is {cells}.",
            "It is {tiles}",
            tiles=Spelling(tiles, joined=True),
            sign=Tile(sign),
            cells=Cells(signs.cells_of(sign)),
        )
        return join([say("Nearly." if mark.right else "No."), told]).sounding("refused")


def _word_question(word: str) -> Announcement:
    """Spelled out, so that the question neither shows the signs nor tests spelling."""
    return say("Write {word}: {letters}.", "{letters}", word=word, letters=Spelled(word))
