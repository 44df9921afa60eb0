"""Turns options into flags, with a parser whose errors are one sentence."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NoReturn

from dotwords.conversation.option import FILE, Kind, Option, Values, defaults, number, one_of
from dotwords.errors import UserError, plain
from dotwords.store import settings

# Commands take these before or after their names.
PLAYER_OPTIONS = (
    Option("--mode", "how you read", one_of(*settings.MODES)),
    Option(
        "--cells", "the braille display's width", number(settings.MIN_CELLS, settings.MAX_CELLS)
    ),
    Option("--display", "the way to the braille display", one_of("terminal", "reader", "brltty")),
    Option("--student", "use this student's settings and games", Kind("NAME")),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, options: Iterable[Option], **about: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, **about)
        self._options = {option.flag: option for option in options}
        for option in self._options.values():
            self.add_argument(option.flag, **_describe(option))

    def read(self, words: Sequence[str]) -> Values:
        """Returns each option's value. Raises UserError for flags that contradict each other."""
        options = self._options.values()
        lists = [option for option in options if option.is_list and option.is_positional]
        found = vars((self.parse_intermixed_args if lists else self.parse_args)(words))
        given = [it for it in options if found.get(it.name) not in (None, [])]
        values = Values(**defaults(options), from_menu=False)
        for option in given:
            setattr(values, option.name, self._settle(option, found[option.name]))
        for option in given:
            if other := next((it for it in given if it.flag in option.excludes), None):
                self.error(f"{_name(option)} cannot go with {_name(other)}")
            if option.only and not option.when(values):
                self.error(f"{option.flag} is only {option.only}")
        return values

    def error(self, message: str) -> NoReturn:
        message = plain(message.removeprefix("argument "), 300).rstrip(".")
        raise UserError(f"{self.prog}: {message}.")

    def _settle(self, option: Option, found: Any) -> object:
        if option.is_list and option.kind == FILE:
            return [it for name in found for it in _expand(name) or [name]]
        if option.is_list or option.is_positional or not option.kind:
            return found
        if any(it != found[0] for it in found):
            self.error(f"{option.flag} is given twice, with different values")
        return found[0]


def find_word(words: Sequence[str], options: Iterable[Option]) -> int | None:
    """Returns the place of the first word that is neither a flag nor a flag's value."""
    with_values = [it.flag for it in options if it.kind]
    rest = enumerate(words)
    for at, word in rest:
        if not word.startswith("-") or word == "-":
            return at
        if any(flag.startswith(word) for flag in with_values):  # A flag may be shortened.
            next(rest, None)
    return None


def _name(option: Option) -> str:
    return f"a {option.flag}" if option.is_positional else option.flag


def _describe(option: Option) -> dict[str, Any]:
    """Returns what argparse needs. An option that is not given is left unset."""
    about: dict[str, Any] = {"help": option.help.replace("%", "%%"), "default": argparse.SUPPRESS}
    if option.kind is None:
        action = argparse.BooleanOptionalAction if option.default else "store_true"
        return about | {"action": action, "dest": option.name}
    about |= {"type": partial(_read, option.kind), "metavar": option.kind.placeholder}
    if not option.is_positional:
        return about | {"action": "append", "dest": option.name, "required": option.is_required}
    counts = ("*", "+") if option.is_list else ("?", None)
    return about | {"nargs": counts[option.is_required], "default": [] if option.is_list else None}


def _read(kind: Kind, typed: str) -> object:
    try:
        return kind.read(typed)
    except UserError as error:
        raise argparse.ArgumentTypeError(error.for_command_line) from None


def _expand(name: str) -> list[str]:
    """Returns the files that *.txt stands for, which Windows leaves it to each program to find."""
    if sys.platform != "win32":
        return []
    from glob import glob

    return sorted(glob(name.replace("[", "[[]")))  # noqa: PTH207 (Path takes no drive)
