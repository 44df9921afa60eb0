"""Turns options into flags, with a parser whose errors are one sentence."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from dotwords.conversation.option import FILE, Kind, Option, Values, number, one_of
from dotwords.errors import UserError, plain
from dotwords.store import settings

# Every command takes these, before or after its name.
PLAYER_OPTIONS = (
    Option("--mode", "how you read", one_of(*settings.MODES)),
    Option(
        "--cells", "the braille display's width", number(settings.MIN_CELLS, settings.MAX_CELLS)
    ),
    Option("--display", "the way to the braille display", one_of("terminal", "reader", "brltty")),
    Option("--student", "use this student's settings and games", Kind("NAME")),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, options: Sequence[Option], **about: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, **about)
        self._options = {option.flag: option for option in (*PLAYER_OPTIONS, *options)}
        for option in self._options.values():
            self.add_argument(option.flag, **_as_argument(option))

    def read(self, words: Sequence[str], values: Values) -> None:
        """Puts what the words give among the values. A flag may stand among a list's files."""
        options = self._options.values()
        lists = [option for option in options if option.is_list and option.flag[0] != "-"]
        (self.parse_intermixed_args if lists else self.parse_args)(words, values)
        for option in options:
            if option.excludes and hasattr(values, option.name):
                if hasattr(values, self._options[option.excludes].name):
                    self.error(f"{option.flag}: not allowed with argument {option.excludes}")
            elif option in lists and option.kind == FILE:
                names = getattr(values, option.name)
                setattr(
                    values, option.name, [it for name in names for it in _matching(name) or [name]]
                )

    def error(self, message: str) -> NoReturn:
        message = plain(message.removeprefix("argument "), 300).rstrip(".")
        raise UserError(f"{self.prog}: {message}.")


def _as_argument(option: Option) -> dict[str, Any]:
    """What argparse needs. An option that is not given is left unset, so that this can be told."""
    about: dict[str, Any] = {"help": option.help.replace("%", "%%"), "default": argparse.SUPPRESS}
    if option.kind is None:
        about["action"] = argparse.BooleanOptionalAction if option.default else "store_true"
    else:
        about |= {"type": partial(_read, option.kind), "metavar": option.kind.placeholder}
    if option.flag.startswith("-"):
        about |= {"dest": option.name, "required": option.is_required}
        return about | {"action": "append"} if option.is_list else about
    counts = ("*", "+") if option.is_list else ("?", None)
    return about | {"nargs": counts[option.is_required], "default": [] if option.is_list else None}


def _read(kind: Kind, typed: str) -> object:
    try:
        return kind.read(typed)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _matching(name: str) -> list[str]:
    """The files that *.txt stands for, which Windows leaves it to each program to find."""
    if sys.platform != "win32":
        return []
    from glob import glob

    return sorted(glob(name.replace("[", "[[]")))  # noqa: PTH207 (Path takes no drive)
