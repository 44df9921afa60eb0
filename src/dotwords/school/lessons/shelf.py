"""The lessons that are kept: the teacher's own, and our course."""

import itertools
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path

from dotwords.errors import UserError, plain
from dotwords.records import Record, replace
from dotwords.school import names
from dotwords.school.lessons import lesson_file
from dotwords.school.lessons.lesson import Lesson
from dotwords.store.home import Home
from dotwords.store.transaction import Transaction, changing

_COURSE = Path(__file__).parent / "data" / "course"


class Kept(Record, frozen=True):
    lesson: Lesson
    path: Path

    @property
    def is_starter(self) -> bool:
        return self.path.parent == _COURSE


class Shelf(Record, frozen=True):
    kept: tuple[Kept, ...]  # The teacher's own, newest first, and then the starter course.
    faults: tuple[str, ...]


def list_starters() -> list[Lesson]:
    return [lesson_file.read(str(it)) for it in sorted(_COURSE.glob("*.txt"))]


def read(root: Home) -> Shelf:
    own = sorted(_folder(root).glob("[!.]*.txt"), key=_age)
    kept, faults = [], []
    for path in (*own, *sorted(_COURSE.glob("*.txt"))):
        try:
            kept.append(Kept(lesson_file.read(str(path)), path))
        except UserError as error:
            faults.append(str(error))
    return Shelf(tuple(kept), tuple(faults))


def named(root: Home, name: str) -> Kept | None:
    kept = read(root).kept
    index = names.index_of(name, [each.lesson.name for each in kept])
    return None if index is None else kept[index]


def find(root: Home, name: str) -> Kept:
    """A lesson on the shelf, or a lesson file anywhere."""
    if found := named(root, name):
        return found
    for source in (name, str(_folder(root) / f"{names.file_stem(name)}.txt")):
        if is_file(source):
            return Kept(lesson_file.read(source), Path(source))
    raise UserError(
        f"No lesson is called {plain(name, names.LONGEST)}.", flags="lesson list names them"
    )


def is_file(source: str) -> bool:
    try:
        return Path(source).expanduser().is_file()
    except (OSError, ValueError, RuntimeError):
        return False


def free_name(root: Home, typed: str) -> str:
    name = names.checked(typed)
    for other in read(root).kept:
        if names.key(other.lesson.name) == names.key(name):
            way_out = "use another name" + ("" if other.is_starter else ", or delete that one")
            raise UserError(f"There is already a lesson called {other.lesson.name}; {way_out}.")
    return name


def add(root: Home, lesson: Lesson) -> Kept:
    """Keeps a lesson. It is given an id, unless it brings one that no other here has."""
    with changing(root) as change:
        lesson = replace(lesson, name=free_name(root, lesson.name))
        is_free = lesson.id and all(it.lesson.id != lesson.id for it in read(root).kept)
        return _write(change, lesson if is_free else replace(lesson, id=_make_id()))


def correct(root: Home, kept: Kept, lesson: Lesson) -> None:
    """Stores a new version of a lesson. Its id stays, so homework takes it up."""
    with changing(root) as change:
        change.write(kept.path, lesson_file.as_text(lesson).encode())


def number_if_taken(root: Home, name: str) -> str:
    return _find_free(name, (it.lesson for it in read(root).kept))


def _find_free(name: str, here: Iterable[Lesson]) -> str:
    taken, stem = {names.key(it.name) for it in here}, name[: names.LONGEST - 6]
    choices = itertools.chain([name], (f"{stem} ({n})" for n in itertools.count(2)))
    return next(it for it in choices if names.key(it) not in taken)


def add_missing(change: Transaction, lessons: Sequence[Lesson]) -> list[Lesson]:
    """Keeps each lesson that is not here, and returns those. A name that is taken gets a number."""
    here = [it.lesson for it in read(change.root).kept] if lessons else []
    added = []
    for lesson in lessons:
        stem = lesson.name[: names.LONGEST - 6]
        alike = (it for it in here if it.identity == lesson.identity or it.name.startswith(stem))
        if any(it.has_content_of(lesson) for it in alike):
            continue
        name = _find_free(lesson.name, here)
        is_known = any(it.identity == lesson.identity for it in here)
        is_free = not is_known and bool(name == lesson.name or lesson.id)
        added.append(replace(lesson, name=name, id=lesson.id if is_free else _make_id()))
        here.append(_write(change, added[-1]).lesson)
    return added


def _write(change: Transaction, lesson: Lesson) -> Kept:
    path = names.unused_path(_folder(change.root), lesson.name, ".txt", change.writes)
    change.write(path, lesson_file.as_text(lesson).encode())
    return Kept(lesson, path)


def _make_id() -> str:
    return secrets.token_hex(4)


def own(root: Home, name: str) -> Kept:
    found = find(root, name)
    if found.is_starter:
        raise UserError(
            f"{found.lesson.name} is in the starter course, which cannot be changed or deleted."
        )
    if found.path.parent != _folder(root):
        raise UserError(f"{plain(name)} is a file of yours, not a lesson kept by Dotwords.")
    return found


def _age(path: Path) -> tuple[float, str]:
    try:
        return -path.stat().st_mtime, path.name
    except OSError:
        return 0, path.name


def _folder(root: Home) -> Path:
    return root.path / "lessons"
