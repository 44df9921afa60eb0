"""What surrounds an answer on a page, before and after it is rendered for one reader."""

from functools import lru_cache, partial

from dotwords.announce import screen
from dotwords.announce.announcement import Announcement, text
from dotwords.announce.cells import Brailler
from dotwords.announce.output import Label, Laid, Offer, Rank, Scene, SceneKind, Wants
from dotwords.announce.sections import Section
from dotwords.announce.speech import to_speech
from dotwords.braille.cells import BLANK
from dotwords.records import Record
from dotwords.store.settings import Settings

_WIDEST_LABEL = 200
_CALLED = {"rematch": "Play again"}


class Button(Record, frozen=True):
    """An offer whose label is still an announcement."""

    label: Announcement
    line: str = ""  # With none, it is a choice, and sends its number.
    caption: str = ""
    rank: Rank = ""
    lays: Laid = ()


class Stage(Record, frozen=True):
    """A scene whose words are still announcements. `Scene` describes each field."""

    kind: SceneKind = "question"
    title: str = "Dotwords"
    choices: tuple[Button, ...] = ()
    offers: tuple[str, ...] = ()
    facts: tuple[Announcement, ...] = ()
    words: tuple[tuple[Announcement, bool], ...] = ()
    players: tuple[str, ...] = ()
    seconds_left: float | None = None
    clock_runs: bool = False
    wants: Wants = ""
    farewell: tuple[str, str] = ("Goodbye.", "Bye.")
    leads: tuple[Button, ...] = ()
    glossary: tuple[Announcement, ...] = ()
    has_won: bool = False
    back: str = "back"
    place: str = ""
    sections: tuple[Section, ...] = ()
    view: int = 0
    is_unsaved: bool = False
    stays_awake: bool = False


def to_scene(stage: Stage, settings: Settings) -> Scene:
    label = partial(to_label, settings=settings)

    def offer(it: Button, line: str = "") -> Offer:
        return Offer(it.line or line, label(it.label), it.caption, it.rank, it.lays)

    def command(line: str) -> Offer:
        name, _, picked = line.partition(" ...")
        called = label(text(_CALLED.get(name) or name[0].upper() + name[1:]))
        if name == line:
            return Offer(line, called)
        return Offer(f"{name} ...", called, takes="rack" if picked == "rack" else "board")

    return Scene(
        stage.kind,
        label(text(stage.title)),
        tuple(offer(choice, str(n)) for n, choice in enumerate(stage.choices, 1)),
        tuple(map(command, stage.offers)),
        tuple(map(label, stage.facts)),
        tuple((label(word), is_built) for word, is_built in stage.words),
        tuple(label(text(player)) for player in stage.players),
        stage.seconds_left,
        stage.clock_runs,
        stage.wants,
        stage.farewell,
        tuple(map(offer, stage.leads)),
        tuple(map(label, stage.glossary)),
        stage.has_won,
        stage.back,
        stage.place,
        stage.sections,
        stage.view,
        stage.is_unsaved,
        stage.stays_awake,
    )


@lru_cache(maxsize=8192)  # A class of thirty sends much the same labels with every answer.
def to_label(told: Announcement, settings: Settings) -> Label:
    pages = Brailler(settings, {}, _WIDEST_LABEL).pages(told.full) if settings.uses_cells else ()
    printed = screen.to_print(told.full, {}, _WIDEST_LABEL, with_dots=False)
    spoken = to_speech(told.full, settings)
    return Label(printed, "" if spoken == printed else spoken, BLANK.join(it.cells for it in pages))
