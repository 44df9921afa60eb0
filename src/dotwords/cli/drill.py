"""`dotwords drill`: untimed practice in reading signs, and in writing words with them."""

from functools import partial
from random import Random

from dotwords.announce.announcement import lines
from dotwords.braille import signs
from dotwords.cli import options, teaching
from dotwords.cli.app import App
from dotwords.cli.dialog import Back
from dotwords.cli.first_run import settle_in
from dotwords.records import replace
from dotwords.school import drills
from dotwords.school.drilling import Drill

USUAL_COUNT = 10
MAX_COUNT = 500
_SKILLS: tuple[drills.Skill, ...] = ("read", "write")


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
    drill = Drill(app.home, app.settings, args.skill, args.signs, args.count, Random(args.seed))
    # The brief form is for the display: spoken, it would give the cells away.
    was_brief = app.settings.brief and app.settings.mode == "both"
    if was_brief:
        app.use_settings(replace(app.settings, brief=False))
    try:
        app.dialog.tell(drill.introduction(app.settings))
        while question := drill.next_question(app.settings):
            await app.dialog.ask(
                question, lambda request: drill.answer(request, app.settings), drill.is_answer
            )
    except Back:
        pass
    finally:
        if was_brief:
            app.use_settings(replace(app.settings, brief=True))
        if total := drill.close():
            app.dialog.tell(lines([total, app.dialog.take_waiting()]))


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
