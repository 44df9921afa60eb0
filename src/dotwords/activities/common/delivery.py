"""Hands over a file that a command has made, and loses none that was there."""

from itertools import count
from pathlib import Path

from dotwords.conversation.option import FILE, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError, cause_of, plain
from dotwords.school import names
from dotwords.store.files import write_atomically


async def _ask_out(person: Person, _: Values) -> str:
    if person.console.download:
        return "."
    return await person.ask_file("Which file or folder? Enter for this folder.", ".")


OUT = Option(
    "--out", "a file or folder; with none, a new file here, or the pipe", FILE, question=_ask_out
)


def find_format(out: str | None, formats: dict[str, str], usual: str) -> str:
    """Returns the format that a file's ending stands for."""
    return formats.get(Path(out or "").suffix.lower(), usual)


def is_piped(person: Person, out: str | None) -> bool:
    return person.pipe is not None and (out == "-" or (out is None and person.pipe.is_redirected))


def deliver(person: Person, data: bytes, out: str | None, name: str, suffix: str) -> None:
    if is_piped(person, out):
        person.write(data)
        return
    if person.hold_file:
        person.hold_file(name.replace("/", " ") + suffix, data)
        return
    if person.console.download:
        person.console.download(names.file_stem(name) + suffix, data)
        person.tell(f"{names.file_stem(name)}{suffix} is in your downloads.")
        return
    try:
        path = Path(out or ".").expanduser()
        if path.is_dir() or (out or "").endswith(("/", "\\")):
            path = names.unused_path(path, name, suffix)
        elif not path.suffix and not path.exists():
            path = path.with_suffix(suffix)
        kept = _write(path, data)
    except OSError as error:
        raise UserError(f"{plain(out or name)} cannot be saved: {cause_of(error)}.") from None
    except (ValueError, RuntimeError):
        raise UserError(f"{plain(out or name)} is not a file name.") from None
    person.tell(f"Saved as {path.name}, in {path.absolute().parent}.")
    if kept:
        person.tell(f"The file that had that name is now {kept.name}.")


def _write(path: Path, data: bytes) -> Path | None:
    """Writes the file, and returns where a different one of that name has been put."""
    if path.exists() and not path.is_file():  # An embosser's device, or a pipe.
        path.write_bytes(data)
        return None
    path = path.resolve()
    size = path.stat().st_size if path.exists() else 0
    if not size or (size == len(data) and path.read_bytes() == data):
        write_atomically(path, data)
        return None
    others = (path.with_stem(f"{path.stem}-old{f'-{n}' if n > 1 else ''}") for n in count(1))
    kept = path.rename(next(other for other in others if not other.exists()))
    try:
        write_atomically(path, data)
    except UserError:
        kept.rename(path)
        raise
    return kept
