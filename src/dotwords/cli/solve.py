"""`dotwords solve`: the best fill of each Words, Letters, & Logic puzzle."""

import sys
from time import perf_counter

from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.spans import Grid
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.errors import UserError
from dotwords.games.logic import puzzlefile
from dotwords.games.logic.grid import Fill, Puzzle
from dotwords.games.logic.solver import Solution, solve
from dotwords.records import replace
from dotwords.store.textfile import label, read_text

_USUAL_SECONDS = 1.0
_MOST_SECONDS = 3600
_SECONDS_FROM_MENU = 5.0  # The menu has no way to ask for longer.


def add_arguments(parser: options.Parser) -> None:
    options.add_files(parser, "a puzzle")
    parser.add_argument(
        "--start",
        metavar='"E 4 1"',
        help="a letter, row and column, in place of the file's starter",
    )
    parser.add_argument(
        "--seconds",
        type=options.within(float, 0, _MOST_SECONDS),
        default=_USUAL_SECONDS,
        metavar="S",
        help="the longest search for each puzzle; 1 unless you say",
    )
    options.add_json(parser)


def run(app: App, args: options.Args) -> None:
    # All of them first, so that a bad file is reported before any time is spent.
    puzzles = [(name, _read(name, args.start)) for name in args.files]
    for name, puzzle in puzzles:
        began = perf_counter()
        solution = solve(puzzle.clues, puzzle.starter, args.seconds)
        if args.json:
            options.print_json(_as_json(solution, puzzle.size, perf_counter() - began))
            sys.stdout.flush()
        else:
            heading = say("{name}:", name=label(name)) if len(puzzles) > 1 else None
            app.dialog.tell(join([heading, _in_words(solution, puzzle.size)]))


async def from_menu(app: App) -> None:
    name = await app.dialog.ask_file("Which puzzle file?")
    run(app, options.Args(files=[name], start=None, seconds=_SECONDS_FROM_MENU, json=False))


def _read(source: str, start: str | None) -> Puzzle:
    puzzle = puzzlefile.parse(read_text(source), label(source))
    if start is None:
        return puzzle
    try:
        return replace(puzzle, start=puzzlefile.parse_start(start, puzzle))
    except UserError as error:
        raise UserError(f"{label(source)}, with --start: {error}") from None


def _rows(fill: Fill, size: int) -> tuple[tuple[str, ...], ...]:
    numbers = range(1, size + 1)
    return tuple(tuple(fill.get((row, column), "") for column in numbers) for row in numbers)


def _as_json(solution: Solution, size: int, seconds: float) -> dict[str, object]:
    rows = _rows(solution.fill, size)
    return {
        "best": solution.best,
        "proved": solution.proved,
        "grid": ["".join(letter.upper() or "." for letter in row) for row in rows],
        "seconds": round(seconds, 6),
    }


def _in_words(solution: Solution, size: int) -> Announcement:
    points = count(solution.best, "point")
    if solution.proved:
        result = say("Best possible: {points}.", "Best: {n}.", points=points, n=solution.best)
    else:
        result = say(
            "Best found: {points}. Time ran out, so more may be possible.",
            "At least {n}.",
            points=points,
            n=solution.best,
        )
    return lines([result, say("{it}", it=Grid(_rows(solution.fill, size), of_letters=True))])
