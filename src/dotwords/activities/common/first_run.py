"""The questions of a first run. They assume neither sound nor sight."""

from collections.abc import Sequence
from contextlib import suppress

from dotwords.announce.announcement import Refused, say, text
from dotwords.announce.output import Output, Page
from dotwords.announce.request import Request, numbers_in, parse
from dotwords.announce.spans import Spelling
from dotwords.announce.speech import to_speech
from dotwords.announce.stage import Button
from dotwords.braille.signs import cells_of, parse_signs
from dotwords.conversation.console import Leave
from dotwords.conversation.person import Person
from dotwords.conversation.preferences import knowing, list_typed
from dotwords.conversation.question import find_choice
from dotwords.english.choosing import split_labels
from dotwords.english.yes_no import read_assent
from dotwords.errors import UserError
from dotwords.records import asdict, replace
from dotwords.store import settings as stored
from dotwords.store.settings import MODES, Mode, Settings

_HOW = "Dotwords. How do you read? 1 speech, 2 braille, 3 both, 4 own voice, 5 screen:"
_EXPLAINED = "1 a screen reader, 2 a display alone, 3 both, 4 the game speaks, 5 print:"
_NAMES = (
    ("speech", "reader", "screen reader", "i use a screen reader"),
    ("braille", "display"),
    ("both",),
    ("voice", "own voice", "own"),
    ("screen", "print", "large print"),
)
_BUTTONS = {
    "Speech": "I use a screen reader",
    "Braille": "I use a braille display",
    "Both": "Speech and braille",
    "Own voice": "The game speaks to me",
    "Screen": "I read print",
}
_OFFER = "This is Dotwords. If you want me to speak, type 4, then press Enter."
_TEST_WORD = "bag"  # Early letters, and no contraction.


async def settle_in(person: Person, *, is_playing: bool = True) -> bool:
    """Asks how the player reads, unless that is known. True if it asked."""
    if not person.is_new:
        return False
    was_given = person.settings.known is not None
    await ask_settings(person)
    is_plain = person.settings.known == () and not (was_given or person.settings.uses_cells)
    if is_plain and is_playing and not is_looking(person):  # There Settings has the signs.
        person.tell("Your tiles are letters. To add braille contractions, type set known all.")
    return True


def is_looking(person: Person) -> bool:
    """Whether they read a page in print."""
    return person.console.is_page and person.settings.mode == "screen"


async def ask_settings(person: Person) -> None:
    before = person.settings
    try:
        settings = await _ask(person, before)
    except BaseException:
        person.use_settings(before)
        raise
    person.use_settings(settings)
    person.is_new = False
    try:
        person.save_settings(asdict(settings))
    except UserError as error:
        person.tell(f"These choices last only until you quit. {error}")


async def _ask(person: Person, settings: Settings) -> Settings:
    if not person.console.is_page:
        person.flush()
    settings = replace(settings, mode=MODES[await _ask_mode(person)])
    reads_braille = settings.uses_cells
    if reads_braille:
        settings = replace(settings, cells=await _ask_cells(person, settings))
        if not await _test_cells(person, settings):
            person.tell(
                "Then you get plain text, for your screen reader to braille."
                + (
                    ""
                    if person.console.is_page
                    else " Doctor, under More in the menu, says how to get exact cells."
                )
            )
            settings = replace(settings, mode="speech")
    # Nothing is known of the reader's contractions yet.
    person.use_settings(replace(settings, contracted=False))
    if settings.mode == "screen" and not person.console.is_page:
        columns = await person.ask(
            "How many letters wide is your view? Enter for all.", _read_columns, reads_talk=True
        )
        settings = replace(settings, columns=columns)
        person.use_settings(settings)
    if not reads_braille:
        return _give_plain_tiles(person, settings)
    # One page of braille, since the Enter that turns a page would answer "all".
    asked = say(
        "Which contractions do you know? List them, or type none. Enter for all.", "Signs you know?"
    ).with_detail(say("Type all, none, or a list such as ch sh the."))
    with person.staging(offers=("all", "none")):
        return knowing(settings, await person.ask(asked, _read_known))


def _give_plain_tiles(person: Person, settings: Settings) -> Settings:
    """A newcomer who reads no braille is dealt letters, unless their signs were given."""
    is_given = settings.known is not None or settings.letters or "known" in person.overrides
    if is_given or not person.is_new:
        return settings
    return replace(settings, known=())


async def choose_plainly(
    person: Person, question: str, labels: Sequence[str], *, speaks: bool
) -> int:
    """Asks which label, of someone whose way of reading is not yet known."""
    before = person.settings
    asked = f"{question} {', '.join(f'{n} {label}' for n, label in enumerate(labels, 1))}:"
    try:
        while True:
            buttons = [Button(text(label)) for label in labels]
            request = await _ask_on_the_prompt(person, asked, buttons, asked if speaks else "")
            with suppress(Refused):
                if (index := find_choice(request, split_labels(labels))) is not None:
                    return index
    finally:
        person.use_settings(before)


async def _ask_on_the_prompt(
    person: Person, question: str, choices: Sequence[Button] = (), offer: str = ""
) -> Request:
    """Asks in plain print where the cursor is, which can be heard, felt and seen."""
    mode: Mode = "both" if person.console.is_page else "braille"
    plain_print = Settings(mode, display="terminal", cells=stored.MAX_CELLS, contracted=False)
    person.use_settings(plain_print)
    if waiting := person.take_waiting():
        question = f"{to_speech(waiting.full, plain_print)} {question}"
    with person.staging(
        kind="menu" if choices else "question", offers=(), choices=tuple(choices), back=""
    ):
        person.show(Output(question, question, (Page(question),), voice_offer=offer))
        request = parse((await person.read())[:80])
    if request.phrase in ("quit", "exit"):
        person.use_settings(Settings())
        raise Leave
    return request


async def _ask_mode(person: Person) -> int:
    question = _HOW
    buttons = [Button(text(label), caption=caption) for label, caption in _BUTTONS.items()]
    while True:
        try:
            index = find_choice(
                await _ask_on_the_prompt(
                    person, question, buttons, _OFFER if person.is_new else ""
                ),
                [_NAMES],
            )
        except Refused:
            index = None
        if index is not None:
            return index
        question = _EXPLAINED


async def _ask_cells(person: Person, settings: Settings) -> int:
    low, high = stored.MIN_CELLS, stored.MAX_CELLS
    question = "How many cells?"
    while True:
        request = await _ask_on_the_prompt(person, question)
        numbers = numbers_in(request) if request.words else [settings.cells]
        if len(numbers) == 1 and numbers[0] >= low and request.tone in ("order", "chatter"):
            return min(numbers[0], high)
        question = f"Cells, {low} to {high}?"


async def _test_cells(person: Person, settings: Settings) -> bool:
    """Tests that exact cells reach the display. Some screen readers' tables change them."""
    word = Spelling(tuple(_TEST_WORD), joined=True)
    for _ in range(2):
        if settings.mode == "both":
            person.use_settings(replace(settings, contracted=False))
            asked = say("Type the word on your display, or no.", "{word}", word=word)
            answer = await person.ask(asked, lambda request: request, reads_talk=True)
        else:
            cells = "".join(map(cells_of, _TEST_WORD))
            answer = await _ask_on_the_prompt(person, f"Type it, or no: {cells}")
        if answer.phrase == _TEST_WORD or (assent := read_assent(answer.words)) == "yes":
            return True
        if assent == "no":
            return False
    return False


def _read_columns(request: Request) -> int:
    if request.phrase in ("", "all"):
        return Settings().columns
    if len(numbers := numbers_in(request)) != 1 or request.tone not in ("order", "chatter"):
        raise Refused("Type a number, or Enter.")
    return max(stored.MIN_COLUMNS, min(numbers[0], stored.MAX_COLUMNS))


def _read_known(request: Request) -> tuple[str, ...]:
    return parse_signs(list_typed(request) or "all", with_letters=True)
