"""The `dotwords` command.

Each subcommand is the module of its name, loaded only when it is used. It has `add_arguments`
and `run`, which may be a coroutine function. Those in the menu also have `from_menu`.
"""

import argparse
import errno
import io
import os
import sys
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from dotwords.announce.speech import to_speech
from dotwords.cli import idle_flags
from dotwords.cli.app import App
from dotwords.cli.dialog import Back
from dotwords.cli.options import Args, QuietParser, add_player_flags
from dotwords.errors import UserError, cause_of, plain
from dotwords.terminal import tty
from dotwords.terminal.console import Leave

COMMANDS = {
    "lock": "play Lock Letters",
    "logic": "play Words, Letters, and Logic",
    "puzzle": "solve a logic puzzle alone",
    "tutorial": "learn a game in three minutes",
    "resume": "carry on an unfinished game",
    "replay": "step through a finished game",
    "host": "open a table for other terminals and browsers",
    "join": "sit at someone's table",
    "score": "score Lock Letters boards",
    "build": "build a board from each rack",
    "solve": "find a puzzle's best fill",
    "braille": "write text in UEB",
    "tiles": "list a box's tiles",
    "student": "keep students and their signs",
    "lesson": "make and play lessons from word lists",
    "drill": "practise signs",
    "report": "show a student's progress",
    "export": "make braille or large-print sheets",
    "doctor": "test speech, braille and sound",
}
BAD_INPUT = 2
FAULT = 1


def main(argv: Sequence[str] | None = None) -> int:
    _write_utf8()
    try:
        words = sys.argv[1:] if argv is None else argv
        command, args = _parse(words)
        for note in idle_flags.notes(command.__name__.rpartition(".")[2], words, args):
            _complain(note)
        _run(command, args)
        sys.stdout.flush()
    except UserError as error:
        _complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        pass
    except OSError as error:
        tty.discard_output()
        if not _is_closed_pipe(error):
            _complain(f"Dotwords cannot go on: {cause_of(error)}.")
            return FAULT
    except Exception as error:
        if os.environ.get("DOTWORDS_DEBUG"):
            raise
        _complain(
            f"Dotwords met a fault of its own ({type(error).__name__}: {plain(str(error), 80)}); "
            "every answered move is saved."
        )
        return FAULT
    return 0


def _parse(argv: Sequence[str]) -> tuple[ModuleType, Args]:
    listed = "\n".join(f"  {name}: {purpose}" for name, purpose in COMMANDS.items())
    parser = QuietParser(
        prog="dotwords",
        usage="dotwords [COMMAND] [OPTIONS]",
        description="Word games for blind and low-vision players. Alone, it opens the menu.",
        epilog=f"commands, each with its own --help:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add_player_flags(parser)
    parser.add_argument("--version", action="store_true", help="say which Dotwords this is")
    parser.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    # --json belongs to a command, or to a part of one, but may be given anywhere.
    as_json = ["--json"] * ("--json" in argv and "--" not in argv)
    args = parser.parse_args([word for word in argv if word not in as_json])
    if args.version:
        from importlib.metadata import version

        if as_json:
            _complain("--json does nothing with --version.")
        print(f"Dotwords {version('dotwords')}")
        parser.exit()
    if not args.rest:
        return import_module("dotwords.cli.menu"), args
    name, *rest = args.rest
    name = name.lower()
    if name == "help":
        return _parse([*rest[:1], "--help"])
    if name not in COMMANDS:
        from difflib import get_close_matches

        way_out = next(iter(get_close_matches(name, COMMANDS)), "--help")
        raise UserError(f"There is no command called {plain(name, 40)}; try dotwords {way_out}.")
    command = import_module(f"dotwords.cli.{name}")
    parser = QuietParser(prog=f"dotwords {name}", description=f"Use it to {COMMANDS[name]}.")
    command.add_arguments(parser)
    add_player_flags(parser)
    return command, parser.parse([*rest, *as_json], args)


def _run(command: ModuleType, args: Args) -> None:
    app = App(args)
    try:
        # A teacher's command is about the student, but speaks in the teacher's own mode.
        if "student" in args and not getattr(command, "IS_FOR_TEACHERS", False):
            app.become(args.student)
        with suppress(Leave, Back):
            started = command.run(app, args)
            if isinstance(started, Coroutine):
                _await(started)
    except UserError as error:
        if app.settings.mode == "voice" and sys.stdout.isatty():
            app.dialog.tell(str(error))  # Nothing else would speak it.
        raise
    finally:
        if getattr(args, "json", False) and (told := app.dialog.take_waiting()):
            _complain(to_speech(told.full, app.settings))
        app.close()


def _await(started: Coroutine[object, object, object]) -> None:
    import asyncio

    if sys.platform == "win32":
        from dotwords.cli.windows_loop import new_loop

        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(started)
    else:
        asyncio.run(started)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def _write_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _complain(sentence: str) -> None:
    with suppress(OSError):
        print(sentence, file=sys.stderr)
