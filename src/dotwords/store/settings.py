"""How one player reads and listens, and the file that remembers it."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, get_args

from dotwords.braille import signs
from dotwords.braille.repertoire import Repertoire
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record, asdict, encode, replace
from dotwords.store.files import Damaged, read_stamped, write_atomically

FORMAT = 1
MIN_CELLS, MAX_CELLS = 12, 80
MIN_PRINT, MAX_PRINT = 100, 400
MIN_RATE, MAX_RATE = 80, 500
MIN_COLUMNS, MAX_COLUMNS = 20, 200
USUAL_VOLUME, MAX_VOLUME = 50, 100

Mode = Literal["speech", "braille", "both", "voice", "screen"]
Display = Literal["auto", "terminal", "reader", "brltty"]
Colours = Literal["auto", "light", "dark", "yellow"]
Signs = Annotated[tuple[Annotated[str, Limits(max_length=12)], ...], Limits(max_length=180 + 26)]
MODES: tuple[Mode, ...] = get_args(Mode)


class Settings(Record, frozen=True):
    mode: Mode = "speech"
    brief: bool = False
    phonetic: bool = False
    name_tiles: bool = True  # Off, speech leaves the tiles to be read by touch.
    sounds: bool = True
    speaker: Literal["terminal", "reader"] = "terminal"
    rate: Annotated[int, Limits(ge=MIN_RATE, le=MAX_RATE)] = 175
    voice: Annotated[str, Limits(max_length=80)] = ""
    echo: bool = True
    display: Display = "auto"
    cells: Annotated[int, Limits(ge=MIN_CELLS, le=MAX_CELLS)] = 40
    contracted: bool = True
    contracted_clues: bool = False
    known: Signs | None = None  # None is all of them.
    letters: Signs | None = None  # The letters known. None is all 26.
    teaching: Signs = ()
    locator: bool = False
    six_key: bool = False
    columns: Annotated[int, Limits(ge=MIN_COLUMNS, le=MAX_COLUMNS)] = 80
    print_size: Annotated[int, Limits(ge=MIN_PRINT, le=MAX_PRINT)] = 100  # Per cent, on the page.
    colours: Colours = "auto"
    dots: bool = True  # Print shows each tile's dots.
    follows: bool = True  # On the page, the braille display is moved to each answer.
    terse: bool = False  # With `brief`, answers are shorter still.

    @property
    def verbosity(self) -> str:
        return "full" if not self.brief else "terse" if self.terse else "brief"

    volume: Annotated[int, Limits(ge=0, le=MAX_VOLUME)] = USUAL_VOLUME  # Of the sounds.
    bold: bool = False
    chose_no_signs: bool = False  # A first run also empties `known`, for a print reader.

    @property
    def uses_cells(self) -> bool:
        return self.mode in ("braille", "both")

    @property
    def repertoire(self) -> Repertoire:
        return Repertoire(self.known, self.letters, self.teaching)

    @property
    def readable_signs(self) -> frozenset[str] | None:
        """The contractions that messages may use; None is all of them."""
        return self.repertoire.contractions_met if self.contracted else frozenset()


class _File(Record, frozen=True):
    format: int
    settings: Settings


def checked_signs(listed: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Signs from the named file, where a person may have typed them in capitals."""
    tiles = tuple(dict.fromkeys(sign.strip().lower() for sign in listed))
    for tile in tiles:
        if tile not in signs.table():
            raise Damaged(f'{name} is damaged: "{plain(tile)}" is not a letter or a UEB sign.')
    return tiles


def checked(settings: Settings, name: str) -> Settings:
    """Settings from the named file, with every sign a real one."""
    letters = settings.letters and checked_signs(settings.letters, name)
    for tile in letters or ():
        if len(tile) > 1:
            raise Damaged(f'{name} is damaged: "{tile}" is not a letter.')
    known = settings.known and checked_signs(settings.known, name)
    teaching = checked_signs(settings.teaching, name)
    return replace(settings, known=known, letters=letters, teaching=teaching)


def read(path: Path) -> Settings | None:
    """Reads saved settings, or None. A damaged file raises Damaged, and is left as it is."""
    try:
        if not path.is_file():
            return None
    except OSError:
        return None
    return checked(read_stamped(path, _File, FORMAT).settings, plain(str(path)))


def load(path: Path) -> Settings | None:
    """Reads a player's own settings. A damaged file is set aside, never overwritten."""
    try:
        return read(path)
    except Damaged:
        kept = place_aside(path)
        try:
            path.replace(kept)
        except OSError:
            raise UserError(
                f"Your settings file, {plain(str(path))}, is damaged, so the defaults are in use."
            ) from None
        raise Damaged(
            f"Your settings were damaged, so the defaults are in use; the file is now {kept.name}."
        ) from None


def place_aside(path: Path) -> Path:
    return path.with_name("settings-damaged.json")


def save(path: Path, settings: Settings) -> None:
    with suppress(Damaged):
        load(path)  # It refuses a newer version's file, and sets a damaged one aside.
    write_atomically(path, as_file(settings))


def as_file(settings: Settings) -> bytes:
    return encode(_File(FORMAT, settings), indent=2)


def list_changes(before: Settings, after: Settings) -> dict[str, object]:
    old = asdict(before)
    return {name: value for name, value in asdict(after).items() if value != old[name]}
