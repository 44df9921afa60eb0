"""`dotwords build`: a crossword from each rack in a file."""

import sys
from collections.abc import Sequence
from time import perf_counter

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, count, join, lines, say, text
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.errors import UserError
from dotwords.games.lock import builder
from dotwords.games.lock.board import Tile, as_rows, runs
from dotwords.games.lock.builder.tearing import unplaced
from dotwords.games.lock.tilefile import content_lines, parse_rack
from dotwords.store.textfile import label, read_text

_MOST_SECONDS = 3600
_SECONDS_FROM_MENU = 1.0


def add_arguments(parser: options.Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="one rack a line; - is standard input")
    parser.add_argument(
        "--seconds",
        type=options.within(float, 0, _MOST_SECONDS),
        default=0,
        metavar="S",
        help="time spent raising each score; 0 stops at the first lock",
    )
    parser.add_argument("--words", action="store_true", help="also give every word of each rack")
    options.add_json(parser)


def run(app: App, args: options.Args) -> None:
    racks = _read_racks(args.file)
    builder.warm_up()
    for number, rack in enumerate(racks, 1):
        began = perf_counter()
        built = builder.build(rack, args.seconds)
        seconds = perf_counter() - began
        words = builder.all_words(rack) if args.words else None
        if args.json:
            listed = {} if words is None else {"words": words}
            options.print_json(_as_json(built, seconds) | listed)
            sys.stdout.flush()
        else:
            heading = say("Rack {n}.", n=number) if len(racks) > 1 else None
            app.dialog.tell(join([heading, _in_words(built, rack)]))
            if words:
                app.dialog.tell(join([say("Every word:"), join(map(text, words), ", ")]))


async def from_menu(app: App) -> None:
    name = await app.dialog.ask_file("Which file of racks?")
    run(app, options.Args(file=name, seconds=_SECONDS_FROM_MENU, words=False, json=False))


def _read_racks(source: str) -> list[tuple[Tile, ...]]:
    """All of them first, so that a bad line is reported before any time is spent."""
    found = content_lines(read_text(source), label(source))
    # A spreadsheet saves an empty row as its separators.
    racks = [parse_rack(line, where) for where, line in found if line.strip(' \t,;"')]
    if not racks:
        raise UserError(f"{label(source)} has no tiles.")
    return racks


def _as_json(built: builder.Built, seconds: float) -> dict[str, object]:
    return {
        "locked": built.locked,
        "score": built.score,
        "board": as_rows(built.board),
        "seconds": round(seconds, 6),
    }


def _in_words(built: builder.Built, rack: Sequence[Tile]) -> Announcement:
    words = [say("{word}", word=run.word) for run in runs(built.board)]
    if not words:
        return say("No word was found. 0 points.")
    result = [say("Locked.") if built.locked else None]
    result.append(say("{points}.", points=count(built.score, "point")))
    if left := unplaced(rack, built.board):
        result.append(say("Left over: {tiles}.", tiles=spans.Rack(tuple(left))))
    grid = spans.Grid(tuple(map(tuple, as_rows(built.board))))
    return lines([join(result), say("{words}.", words=join(words, ", ")), say("{it}", it=grid)])
