"""Courses: the order in which a book teaches the signs, and a place in it."""

import re
from pathlib import Path
from typing import Annotated

from dotwords.braille import signs
from dotwords.english.numbers import put_in_figures
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record
from dotwords.school import names
from dotwords.store.settings import Signs
from dotwords.store.textfile import label, read_text

MOST_STEPS = 210
_OURS = Path(__file__).parent / "data" / "orders"
_PLACE = r"\d{1,3}(?:\.\d{1,3})*"
_STEP = r"(?:lesson|unit|week|step|section|chapter|level|book)"
_COMMENT = r"#(?!N/A|[A-Z/0]+[!?])"  # Not a spreadsheet's error, such as #REF!
_HEADING = r"(?i)(?:braille|ueb|(?:braille |ueb )?(?:contraction|sign)s?):?"


class Course(Record, frozen=True, omit_defaults=True):
    name: Annotated[str, Limits(min_length=1, max_length=names.LONGEST)]
    # Each place, and the signs that it teaches. One of ours is stored by its name alone.
    steps: Annotated[
        tuple[tuple[Annotated[str, Limits(pattern=f"^{_PLACE}$")], Signs], ...],
        Limits(max_length=MOST_STEPS),
    ] = ()

    @property
    def order(self) -> list[str]:
        return [sign for _, taught in self.steps for sign in taught]

    def list_up_to(self, place: str) -> tuple[str, ...]:
        """Returns every sign up to a place. Place 5 is the end of 5.1, 5.2 and the rest."""
        wanted = _split(place)
        first, last = self.steps[0][0], self.steps[-1][0]
        if wanted > _split(last)[: len(wanted)] or wanted < _split(first)[: len(wanted)]:
            raise UserError(f"The course {self.name} runs from {first} to {last}, not to {place}.")
        kept = (taught for at, taught in self.steps if _split(at)[: len(wanted)] <= wanted)
        return tuple(sign for taught in kept for sign in taught)


def find_ours(name: str) -> Course | None:
    path = next((it for it in _OURS.glob("*.txt") if it.stem == names.key(name)), None)
    return parse_course(path.read_text("utf-8"), path.stem, path.name) if path else None


def read_course(source: str) -> Course:
    """Returns one of our courses by its name, or else the course in a file."""
    if ours := find_ours(source):
        return ours
    if source != "-" and not Path(source).suffix and "/" not in source:
        raise UserError(f"No course is called {plain(source, 40)}; give nls, none or a file.")
    name = names.checked(Path(source).stem[: names.LONGEST].strip("-") or "course")
    return parse_course(
        read_text(source), f"{name} list" if find_ours(name) else name, label(source)
    )


def shorten(course: Course) -> Course:
    """Returns a course as it is stored."""
    return Course(course.name) if course == find_ours(course.name) else course


def fill_in(course: Course) -> Course | None:
    """Returns a stored course whole. Raises ValueError if it is damaged."""
    if not signs.table().keys() >= set(course.order):
        raise ValueError("a course names a sign that UEB lacks")
    return course if course.steps else find_ours(course.name)


def parse_course(text: str, name: str, file: str) -> Course:
    """Reads a step on each line: any number or label, and then its signs."""
    steps: list[tuple[str, tuple[str, ...]]] = []
    met: set[str] = set()
    place, lists = "", 0
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip().strip(",;\t ").replace('"', " ").strip()
        head = re.match(rf"(?i)(?:{_STEP}s?[ .#]*)?({_PLACE})\b[\s.):,;–-]*", _with_figures(line))
        listed = _with_figures(line)[head.end() :] if head else line
        place = head[1] if head else place
        if not listed or re.match(_COMMENT, line):
            continue
        is_at_top = not steps and not place
        if is_at_top and re.fullmatch(_HEADING, listed):
            continue
        try:
            taught = signs.parse_signs(listed.replace("\t", ","), with_letters=True)
        except UserError as error:
            if is_at_top and not _is_mostly_signs(listed):  # A title, or a row of headings.
                continue
            raise UserError(f"{file}, line {number}: {error}") from None
        lists += 1
        at = place or str(lists)
        if steps and _split(at) < _split(steps[-1][0]):
            raise UserError(f"{file}, line {number}: step {at} comes after {steps[-1][0]}.")
        in_order = sorted(set(taught) - met, key=lambda it: (_find(it, listed), taught.index(it)))
        steps += [(at, tuple(in_order))] if in_order else []
        met.update(taught)
    if not steps:
        raise UserError(f"{file} names no signs; give a step on each line, as: 1: ch sh th")
    return Course(name, tuple(steps))


def split_place(text: str) -> tuple[str, str] | None:
    """Splits "nls 5.3" into a course's name and a place. "lesson 5" names no course."""
    found = re.fullmatch(rf"(?i)(.*?)[ ,]*(?:\b{_STEP} )?({_PLACE})", put_in_figures(text).strip())
    return (found[1], found[2]) if found else None


def _with_figures(line: str) -> str:
    """Puts a label's number in figures. Elsewhere "one" is a sign."""
    return re.sub(rf"(?i)^{_STEP} [a-z -]+?(?=:|,|\t|$)", lambda it: put_in_figures(it[0]), line)


def _is_mostly_signs(listed: str) -> bool:
    """Tells a step with a slip in it from a title."""
    words = re.findall(r"\w+", listed.lower())
    return 2 * sum(word in signs.table() for word in words) > len(words)


def _find(sign: str, listed: str) -> int:
    found = re.search(rf"(?i)\b{sign}\b", listed)
    return found.start() if found else len(listed)


def _split(place: str) -> tuple[int, ...]:
    return tuple(map(int, place.split(".")))
