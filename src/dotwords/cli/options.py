"""Flags that several commands share, and a parser whose errors are one sentence."""

import argparse
import math
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn, TypeVar

from dotwords.errors import UserError, plain
from dotwords.games.moves import LEVELS
from dotwords.records import encode
from dotwords.store import settings

Parser = argparse.ArgumentParser
Args = argparse.Namespace
Number = TypeVar("Number", int, float)


class QuietParser(Parser):
    _has_list = False

    def add_argument(self, *names: Any, **options: Any) -> argparse.Action:
        self._has_list |= options.get("nargs") in ("+", "*") and not names[0].startswith("-")
        return super().add_argument(*names, **options)

    def parse(self, words: Sequence[str], into: Args) -> Args:
        """A flag may stand among the files of a list."""
        read = self.parse_intermixed_args if self._has_list else self.parse_args
        return read(words, into)

    def error(self, message: str) -> NoReturn:
        message = plain(message.removeprefix("argument "), 300).rstrip(".")
        raise UserError(f"{self.prog}: {message}.")


def within(kind: type[Number], low: float, high: float) -> Callable[[str], Number]:
    def read(text: str) -> Number:
        try:
            number = kind(text)
        except ValueError:
            number = None
        if number is None or not math.isfinite(number) or not low <= number <= high:
            noun = "a whole number" if kind is int else "a number"
            raise argparse.ArgumentTypeError(f"give {noun} from {low:g} to {high:g}, not {text}")
        return number

    return read


def add_player_flags(parser: Parser) -> None:
    """Every command takes these, before or after its name."""
    unset = argparse.SUPPRESS
    cells = within(int, settings.MIN_CELLS, settings.MAX_CELLS)
    add = parser.add_argument
    add("--mode", choices=settings.MODES, type=str.lower, default=unset, help="how you read")
    add("--cells", type=cells, metavar="N", default=unset, help="the braille display's width")
    add(
        "--display",
        choices=("terminal", "reader", "brltty"),
        type=str.lower,
        default=unset,
        help="the way to the braille display",
    )
    add("--student", metavar="NAME", default=unset, help="use this student's settings and games")


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="write one JSON object a line")


def add_files(parser: Parser, what: str) -> None:
    purpose = f"{what}; - is standard input"
    parser.add_argument("files", nargs="+", action=_Files, metavar="FILE", help=purpose)


class _Files(argparse.Action):
    """Windows leaves it to each program to find the files that *.txt stands for."""

    def __call__(self, _: Parser, args: Args, names: Any, flag: str | None = None) -> None:
        args.files = [found for name in names for found in _matching(name) or [name]]


def _matching(name: str) -> list[str]:
    if sys.platform != "win32":
        return []
    from glob import glob

    return sorted(glob(name.replace("[", "[[]")))  # noqa: PTH207 (Path takes no drive)


def add_box(parser: Parser) -> None:
    parser.add_argument("--box", metavar="NAME_OR_FILE", help="standard, letters, full, or a file")


def add_seed(parser: Parser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same number, the same game")


def add_level(parser: Parser, what: str = "how well the computer plays") -> None:
    parser.add_argument("--level", choices=LEVELS, type=str.lower, default="easy", help=what)


def defaults(add_arguments: Callable[[Parser], None]) -> Args:
    """What a command is given when no flag is: the menu starts from this."""
    parser = Parser()
    add_arguments(parser)
    return parser.parse_args([])


def print_json(value: object) -> None:
    sys.stdout.write(encode(value).decode() + "\n")
