"""The `dotwords` command: it runs one activity on the terminal, and gives an exit status."""

import argparse
import asyncio
import errno
import gc
import io
import os
import sys
from collections.abc import Coroutine, Sequence
from contextlib import closing, suppress

from dotwords.activities.catalogue import ACTIVITIES, CATALOGUE
from dotwords.activities.identity import become, find_player, open_folder
from dotwords.announce.speech import to_speech
from dotwords.cli import idle_flags
from dotwords.cli.flags import Parser
from dotwords.conversation.activity import activity_named
from dotwords.conversation.console import Leave, Pipe
from dotwords.conversation.option import Values, defaults, switch
from dotwords.conversation.person import Back, Person, Rights
from dotwords.conversation.thinker import Thinker
from dotwords.english.slips import find_nearest
from dotwords.errors import UserError, cause_of, plain
from dotwords.store.home import default_home
from dotwords.terminal import tty
from dotwords.terminal.console import Terminal

_OF_TERMINAL = {
    "host": ("net.hosting:host", "open a table for other terminals and browsers"),
    "class": ("net.teaching:host_class", ""),
    "reopen": ("net.hosting:reopen", ""),
    "join": ("net.joining:join_table", "sit at someone's table"),
    "doctor": ("cli.doctor:doctor", "test speech, braille and sound"),
}
RIGHTS = Rights(
    ACTIVITIES | {name: where for name, (where, _) in _OF_TERMINAL.items()},
    keeps_settings=True,
    owns_computer=True,
)
# What each command is for. An activity with no purpose here is no command.
COMMANDS = {name: it for name, (_, it) in (CATALOGUE | _OF_TERMINAL).items() if it}

# On a child's own device, these are hers.
_PLAYED = (
    *("lock", "logic", "puzzle", "daily", "quick", "records", "resume", "replay"),
    *("drill", "lesson learn", "lesson play"),
)

BAD_INPUT = 2
FAULT = 1
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # At Python's 700, collecting is a tenth of start-up.


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _write_utf8()
    try:
        words = sys.argv[1:] if argv is None else argv
        name, values = parse_command(words)
        for note in idle_flags.notes(name, words, values):
            _complain(note)
        _await(_run(name, values))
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


def parse_command(argv: Sequence[str]) -> tuple[str, Values]:
    """The activity that a command line names, and its values."""
    # --json belongs to a command, or to a part of one, but may be given anywhere.
    as_json = ["--json"] if "--json" in argv and "--" not in argv else []
    rest, name, values = [word for word in argv if word not in as_json], "", Values()
    while parts := _parts_of(name):
        word, rest = _next_word(name, parts, rest, values, bool(as_json))
        if word is None:
            return name or "menu", Values(**vars(values), from_menu=False)
        if word == "help":
            return parse_command([*name.split(), *rest[:2], "--help"])
        if word not in parts:
            way_out = f"dotwords {name} {find_nearest(word, parts) or '--help'}"
            raise UserError(f"There is no command called {plain(word, 40)}; try {plain(way_out)}.")
        name = f"{name} {word}".strip()
    options = activity_named(name, RIGHTS.activities).options
    parser = Parser(options, prog=f"dotwords {name}", description=f"Use it to {COMMANDS[name]}.")
    parser.read([*rest, *as_json], values)
    given = {key: value for key, value in vars(values).items() if value is not None}
    return name, Values(**defaults(options) | given, from_menu=False)


def _parts_of(name: str) -> dict[str, str]:
    """The words that may follow this much of a command, each with its purpose."""
    split = ((*full.rpartition(" "), purpose) for full, purpose in COMMANDS.items())
    return {part: purpose for before, _, part, purpose in split if before == name}


def _next_word(
    name: str, parts: dict[str, str], words: Sequence[str], values: Values, as_json: bool
) -> tuple[str | None, list[str]]:
    """Reads the flags that stand before a command's next word. Returns it, and what follows."""
    listed = "\n".join(f"  {part}: {purpose}" for part, purpose in parts.items())
    about = (
        f"Use it to {COMMANDS[name]}." if name else "Word games for blind and low-vision players."
    )
    parser = Parser(
        () if name else [switch("--version", "say which Dotwords this is")],
        prog=f"dotwords {name}".strip(),
        usage="%(prog)s [COMMAND] [OPTIONS]",
        description=f"{about} Alone, it opens a menu.",
        epilog=f"commands, each with its own --help:\n{listed}",
    )
    parser.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    parser.read(words, values)
    if hasattr(values, "version"):
        from importlib.metadata import version

        if as_json:
            _complain("--json does nothing with --version.")
        print(f"Dotwords {version('dotwords')}")
        parser.exit()
    rest = vars(values).pop("rest")
    return (rest[0].lower() if rest else None), rest[1:]


async def _run(name: str, values: Values) -> None:
    chosen, given = activity_named(name, RIGHTS.activities), vars(values)
    terminal, thinker = Terminal(), Thinker()
    person = Person(terminal, default_home(), thinker, RIGHTS)
    person.overrides = {key: given[key] for key in ("mode", "cells", "display") if key in given}
    person.pipe = Pipe(_write, _complain, not sys.stdout.isatty())
    try:
        with person.answering_refusals():
            open_folder(person.root)
        become(person, "")
        if given.get("student") and not chosen.is_about_student:
            become(person, values.student)
        with suppress(Leave, Back, asyncio.CancelledError):
            if name in _PLAYED:
                await find_player(person, by_flags=True)
            await chosen.run(person, values)
    except UserError as error:
        if person.settings.mode == "voice" and sys.stdout.isatty():
            person.tell(str(error))  # Nothing else would speak it.
        raise
    finally:
        with closing(terminal):
            await thinker.close()
            if given.get("json") and (told := person.take_waiting()):
                _complain(to_speech(told.full, person.settings))
            terminal.expect_no_reading()
            person.flush(leaves=True)


def _await(started: Coroutine[object, object, object]) -> None:
    new_loop = asyncio.new_event_loop
    if sys.platform == "win32":
        from dotwords.cli.windows_loop import new_loop
    # Not `runner.run`, under which Ctrl+C could not stop a long search that runs in place.
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.get_loop().run_until_complete(started)


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the output was closed, which Windows calls an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def _write_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _write(data: str | bytes) -> None:
    if isinstance(data, str):
        sys.stdout.write(data)
    else:
        sys.stdout.buffer.write(data)
    sys.stdout.flush()


def _complain(sentence: str) -> None:
    with suppress(OSError):
        print(sentence, file=sys.stderr)
