"""Flags that do nothing in some company, and the sentence that says so.

The command still does its work, so that a script which gives such a flag keeps working.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile

from dotwords.conversation.option import Values
from dotwords.records import Record

_OF_NEW_PUZZLE = "--seed --size --level"
_OF_BRAILLE_PAGE = "--width --lines --double-spaced --form-feeds --no-form-feeds"
_REPEATABLE = ("--goal", "--set", "--json")


class Idle(Record, frozen=True):
    commands: str  # Separated by commas.
    flags: str
    is_idle: Callable[[Values], object]
    why: str  # It follows "does nothing".


def _is_large_print(args: Values) -> bool:
    from dotwords.activities.teacher import (
        delivery,  # Slow to load, for the commands that make no file.
    )

    return delivery.format_of(args, {".html": "html", ".htm": "html"}, "brf") == "html"


def _is_text_list(args: Values) -> bool:
    return str(args.words).lower().endswith((".txt", ".csv", ".tsv"))


def _is_lone_table(args: Values) -> bool:
    """Whether one person plays alone. At any other table, `start` uses the level."""
    players = args.players or (2 if args.game else 1)
    return args.game != "logic" and players == 1 and not args.bots


RULES = (
    Idle("menu,student,lesson", "--json", lambda _: True, "without a command"),
    Idle("lock,host", "--friendly", lambda a: a.rack is not None, "with --rack"),
    Idle("lock", "--level", lambda a: not a.bots, "without computer players"),
    Idle("logic", "--level", lambda a: a.players > 1, "without computer players"),
    Idle("host", "--level", _is_lone_table, "without computer players"),
    # With any other value, these two are refused.
    Idle("host", "--size", lambda a: a.game != "logic" and a.size == 4, "in Lock Letters"),
    Idle("host", "--bots", lambda a: a.game == "logic" and not a.bots, "in the logic game"),
    Idle("puzzle", _OF_NEW_PUZZLE, lambda a: a.file is not None, "with a puzzle file"),
    Idle(
        "export",
        _OF_NEW_PUZZLE,
        lambda a: a.what and " ".join(a.what).lower() != "puzzle",
        "except to a new puzzle",
    ),
    Idle("export", f"--format {_OF_NEW_PUZZLE}", lambda a: not a.what, "when export has to ask"),
    Idle("export", _OF_BRAILLE_PAGE, lambda a: a.what and _is_large_print(a), "to large print"),
    Idle("export", "--cells", lambda _: True, "to a sheet; --width sets a braille line"),
    Idle("report", "--format --out", lambda a: a.json, "with --json"),
    Idle("report", "--student", lambda a: a.name, "when a name is given too"),
    Idle("tiles", "--box", lambda a: a.all and not a.json, "with --all"),
    Idle("lesson new", "--sheet", _is_text_list, "except in a workbook"),
    Idle(
        "student add,student list,student show,student change,student export,student import,"
        "student delete",
        "--student",
        lambda _: True,
        "in the student command",
    ),
    Idle(
        "lesson list,lesson share,lesson import,lesson delete",
        "--student",
        lambda _: True,
        "here, since every student has the same lessons",
    ),
)


def notes(command: str, argv: Sequence[str], args: Values) -> list[str]:
    """A sentence for each thing on this command line that will have no effect."""
    words = takewhile(lambda word: word != "--", argv)
    given = Counter(word.partition("=")[0] for word in words if word.startswith("--"))
    told = [
        f"{flag} is given more than once, and only the last counts."
        for flag, times in given.items()
        if times > 1 and not any(each.startswith(flag) for each in _REPEATABLE)
    ]
    for rule in RULES:
        # A flag may be shortened.
        idle = [flag for flag in rule.flags.split() if any(map(flag.startswith, given))]
        if command in rule.commands.split(",") and idle and rule.is_idle(args):
            *most, last = idle
            subject = f"{', '.join(most)} and {last} do" if most else f"{last} does"
            told.append(f"{subject} nothing {rule.why}.")
    if command in ("resume", "replay") and args.game is not None and (args.list or args.json):
        flag = "--list" if args.list else "--json"
        told.append(f"{flag} lists the games, so the one named is not opened.")
    return told
