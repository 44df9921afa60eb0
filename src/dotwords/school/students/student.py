"""A student: the card that holds her facts, and what they add up to."""

from datetime import date
from typing import Annotated, Any, Literal

from dotwords.braille import signs
from dotwords.conversation import codes, preferences
from dotwords.errors import plain
from dotwords.records import Limits, Record, convert, encode, replace
from dotwords.school import names
from dotwords.school.lessons.courses import Course, fill_in
from dotwords.school.students.facts import Fact, Id, find_standing
from dotwords.school.students.goals import Goal, Syllabus
from dotwords.school.students.scores import Score
from dotwords.store import settings as stored
from dotwords.store.files import Damaged, read_stamped
from dotwords.store.home import Home
from dotwords.store.settings import Settings, Signs

FORMAT = 2
CARD = "student.json"
MAX_CARD_BYTES = 20_000_000
MAX_OBSERVED = 200

# The kinds of fact. A name and a course have no subject; each of the others is followed by one.
NAME, ALIAS, SETTING, LEARNED = "name", "id", "setting", "learned"
GOAL, HOMEWORK, OBSERVATION = "goal", "homework", "observation"
SCORE, COURSE, RECEIPT = "score", "course", "receipt"


class Assignment(Record, frozen=True, omit_defaults=True):
    lesson: Annotated[str, Limits(min_length=1, max_length=names.LONGEST)]
    text: str  # The lesson itself. A test has none.
    task: str = ""  # The logs of her work on it bear this.
    done_before: Annotated[int, Limits(ge=0)] = 0  # It takes more finished logs than this.
    syllabus: Syllabus = Syllabus()  # What a test asks, or a lesson's opening test favours.


class Observation(Record, frozen=True, omit_defaults=True):
    """Work that a teacher watched."""

    day: str
    skill: Literal["read", "write"]
    signs: Annotated[Signs, Limits(min_length=1)]
    right: Annotated[int, Limits(ge=0)]
    of: Annotated[int, Limits(ge=1, le=MAX_OBSERVED)]

    def __post_init__(self) -> None:
        if date.fromisoformat(self.day).isoformat() != self.day or self.right > self.of:
            raise ValueError("an observation's date or score is impossible")


class Change(Record, frozen=True, omit_defaults=True):
    """Something that the teacher did on this device, and can take back."""

    what: str
    facts: tuple[str, ...] = ()
    is_merge: bool = False
    logs: dict[str, int] = {}  # The files that a merge added, with their sizes.


class Card(Record, frozen=True, omit_defaults=True):
    """What is stored. Only the id and the facts are hers; the rest belongs to this device."""

    format: int
    id: Id
    facts: tuple[Fact, ...]
    code: Annotated[str, Limits(max_length=codes.MAX_CODE)] = ""  # For joining a class.
    is_childs: bool = False  # It is the child's own copy, made by opening homework.
    handed_in: int = 0  # The size of her logs when she last handed in.
    hand_ins: tuple[str, ...] = ()  # An id for each that held something new, oldest first.
    sent: dict[str, tuple[int, int]] = {}  # Each log's size, and the first of those to hold it all.
    received: str = ""  # The latest of those that her teacher is known to have.
    changes: tuple[Change, ...] = ()


class Student(Record, frozen=True):
    """Goals and homework are given by the keys of their facts."""

    home: Home
    card: Card
    name: str
    ids: frozenset[str] = frozenset()  # Her own, and those of copies that were said to be her.
    saved_settings: Settings | None = None
    goals_by_key: dict[str, Goal] = {}
    homework: dict[str, Assignment] = {}
    observations: tuple[Observation, ...] = ()
    scores: tuple[Score, ...] = ()
    course: Course | None = None

    @property
    def goals(self) -> tuple[Goal, ...]:
        return tuple(self.goals_by_key.values())

    @property
    def code(self) -> str:
        return plain(self.card.code)

    @property
    def is_childs(self) -> bool:
        return self.card.is_childs

    def settings(self) -> Settings:
        """Returns her settings. Lost ones raise UserError, as a guess would misstate a child."""
        if self.saved_settings is None:
            raise Damaged(
                f"{self.name}'s settings are missing.",
                flags="to set them again, use student change with both --mode and --knows",
            )
        return self.saved_settings


def read_student(home: Home) -> Student:
    path = home.path / CARD
    return work_out(home, read_stamped(path, Card, FORMAT, MAX_CARD_BYTES), plain(str(path)))


def encode_card(card: Card) -> bytes:
    return encode(card, indent=1)


def work_out(home: Home, card: Card, file: str) -> Student:
    """Returns the student that a card's facts add up to. Raises Damaged, naming the file."""
    try:
        return _add_up(home, card, file)
    except ValueError as error:
        raise Damaged(f"{file} is damaged: {plain(str(error), 80)}.") from None


def _add_up(home: Home, card: Card, file: str) -> Student:
    standing = find_standing(card.facts)
    of_kind: dict[str, dict[str, Any]] = {
        it: {} for it in (ALIAS, SETTING, LEARNED, GOAL, HOMEWORK, OBSERVATION, SCORE)
    }
    for fact in standing.values():
        if fact.subject and fact.value is not None and fact.kind in of_kind:
            of_kind[fact.kind][fact.subject] = fact.value
    name = plain(convert(standing[NAME].value, str), names.LONGEST) if NAME in standing else ""
    if not name:
        raise ValueError("it has no name")
    goals = convert(of_kind[GOAL], dict[str, Goal])
    observations = convert(list(of_kind[OBSERVATION].values()), tuple[Observation, ...])
    learned = {sign for it in of_kind[LEARNED].values() for sign in convert(it, tuple[str, ...])}
    if not signs.table().keys() >= learned.union(*(it.signs for it in observations)):
        raise ValueError("it names a sign that UEB lacks")
    settings, course = None, standing[COURSE].value if COURSE in standing else None
    if "mode" in of_kind[SETTING]:
        settings = stored.checked(convert(of_kind[SETTING], Settings), file)
        if learned:  # One may be taught again afterwards.
            settings = replace(
                preferences.having_learned(settings, learned), teaching=settings.teaching
            )
    return Student(
        home,
        card,
        name,
        frozenset((card.id, *of_kind[ALIAS])),
        settings,
        {key: replace(it, signs=stored.checked_signs(it.signs, file)) for key, it in goals.items()},
        convert(of_kind[HOMEWORK], dict[str, Assignment]),
        observations,
        convert(list(of_kind[SCORE].values()), tuple[Score, ...]),
        fill_in(convert(course, Course)) if course else None,
    )
