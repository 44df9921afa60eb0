"""The `dotwords` command: it runs one activity on the terminal, and gives an exit status."""

import asyncio
import errno
import gc
import io
import os
import sys
from collections.abc import Coroutine, Sequence
from contextlib import closing, suppress

from dotwords.activities.catalogue import ACTIVITIES, CATALOGUE
from dotwords.activities.common.identity import become, find_player, open_folder
from dotwords.announce.speech import to_speech
from dotwords.cli.flags import PLAYER_OPTIONS, Parser, find_word
from dotwords.conversation.activity import activity_named
from dotwords.conversation.console import Leave, Pipe
from dotwords.conversation.option import Option, Values, defaults, switch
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
    *("journey", "collection", "challenge", "drill", "lesson learn", "lesson play"),
)

_ABOUT = "Word games for blind and low-vision players. Alone, it opens a menu."
BAD_INPUT = 2
FAULT = 1
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # At Python's 700, collecting is a tenth of start-up.


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _write_utf8()
    try:
        _await(_run(*parse_command(sys.argv[1:] if argv is None else argv)))
        sys.stdout.flush()
    except UserError as error:
        _complain(error.for_command_line)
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
    """Returns the activity that a command line names, and its values."""
    name, words, early = "", list(argv), 0
    while parts := _list_parts(name):
        own = _list_options(name) if name else PLAYER_OPTIONS
        if (at := find_word(words, (*PLAYER_OPTIONS, *own))) is None:
            break
        word = words[at].lower()
        if word == "help":
            return parse_command([*name.split(), *words[at + 1 :][:2], "--help"])
        if word in parts:
            name, early = f"{name} {words.pop(at).lower()}".strip(), at
        elif any(it.is_positional for it in own):
            break
        else:
            way_out = f"dotwords {name} {find_nearest(word, parts) or '--help'}"
            raise UserError(f"There is no command called {plain(word, 40)}; try {plain(way_out)}.")
    listed = "".join(f"\n  {part}: {purpose}" for part, purpose in parts.items())
    options, own_way = _list_options(name), Values()
    if any(it.flag == "--mode" and it.key for it in options):
        # After its name these flags are a student's, and before it they are still the person's.
        own_way, words = (
            Parser(PLAYER_OPTIONS[:-1], prog="dotwords").read(words[:early]),
            words[early:],
        )
    values = Parser(
        [it for it in options if it.flag],
        prog=f"dotwords {name}".strip(),
        description=f"Use it to {COMMANDS[name]}." if name else _ABOUT,
        epilog=listed and f"commands, each with its own --help:{listed}",
    ).read(words)
    if getattr(values, "version", False):
        from importlib.metadata import version

        print(f"Dotwords {version('dotwords')}")
        sys.exit()
    return name or "menu", Values(**defaults(options) | vars(own_way) | vars(values))


def _list_parts(name: str) -> dict[str, str]:
    """Returns the words that may follow this much of a command, each with its purpose."""
    split = ((*full.rpartition(" "), purpose) for full, purpose in COMMANDS.items())
    return {part: purpose for before, _, part, purpose in split if before == name}


def _list_options(name: str) -> tuple[Option, ...]:
    if not name:
        return (*PLAYER_OPTIONS, switch("--version", "say which Dotwords this is"))
    chosen = activity_named(name, RIGHTS.activities)
    return (*PLAYER_OPTIONS[: -1 if chosen.is_about_student else None], *chosen.options)


async def _run(name: str, values: Values) -> None:
    chosen, given = activity_named(name, RIGHTS.activities), vars(values)
    terminal, thinker = Terminal(), Thinker()
    person = Person(terminal, default_home(), thinker, RIGHTS)
    person.overrides = {key: given[key] for key in ("mode", "cells", "display") if given.get(key)}
    person.pipe = Pipe(_write, _complain, not sys.stdout.isatty())
    try:
        with person.answering_refusals():
            open_folder(person.root)
        become(person, "")
        if given.get("student") and not chosen.is_about_student:
            become(person, values.student)
        with suppress(Leave, Back, asyncio.CancelledError):
            if name.startswith(_PLAYED):
                await find_player(person, by_flags=True)
            await chosen.run(person, values)
    except UserError as error:
        if person.settings.mode == "voice" and sys.stdout.isatty():
            person.tell(error.for_command_line)  # Nothing else would speak it.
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
