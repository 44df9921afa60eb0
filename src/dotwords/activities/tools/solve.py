"""Finds the best fill of each Words, Letters, & Logic puzzle."""

from time import perf_counter

from dotwords.activities.common import options
from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.spans import Grid
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Kind, Option, Values, number
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.games.logic import files
from dotwords.games.logic.rules.board import Fill, Puzzle
from dotwords.games.logic.solver.solving import Solution, solve
from dotwords.records import replace
from dotwords.store.textfile import label, read_text

_USUAL_SECONDS = 1.0
_MOST_SECONDS = 3600
_SECONDS_FROM_MENU = 5.0  # The menu has no way to ask for longer.


@activity(
    options.files("a puzzle", "Which puzzle file?"),
    Option("--start", "a letter, row and column, in place of the file's starter", Kind('"E 4 1"')),
    Option(
        "--seconds",
        "the longest search for each puzzle; 1 unless you say",
        number(0, _MOST_SECONDS, "S", float),
        _USUAL_SECONDS,
    ),
    JSON,
)
async def solve_puzzles(person: Person, values: Values) -> None:
    # All of them first, so that a bad file is reported before any time is spent.
    puzzles = [(name, _read(name, values.start)) for name in values.files]
    limit = _SECONDS_FROM_MENU if values.from_menu else values.seconds
    for name, puzzle in puzzles:
        began = perf_counter()
        solution = await person.thinker.run(solve, puzzle.clues, puzzle.starter, limit)
        if values.json:
            person.write_json(_describe_in_json(solution, puzzle.size, perf_counter() - began))
        else:
            heading = say("{name}:", name=label(name)) if len(puzzles) > 1 else None
            person.tell(join([heading, _tell(solution, puzzle.size)]))


def _read(source: str, start: str | None) -> Puzzle:
    puzzle = files.parse(read_text(source), label(source))
    if start is None:
        return puzzle
    try:
        return replace(puzzle, start=files.parse_start(start, puzzle))
    except UserError as error:
        raise UserError(f"{label(source)}: {error}", flags="check --start") from None


def _list_rows(fill: Fill, size: int) -> tuple[tuple[str, ...], ...]:
    numbers = range(1, size + 1)
    return tuple(tuple(fill.get((row, column), "") for column in numbers) for row in numbers)


def _describe_in_json(solution: Solution, size: int, seconds: float) -> dict[str, object]:
    rows = _list_rows(solution.fill, size)
    return {
        "best": solution.best,
        "proved": solution.proved,
        "grid": ["".join(letter.upper() or "." for letter in row) for row in rows],
        "seconds": round(seconds, 6),
    }


def _tell(solution: Solution, size: int) -> Announcement:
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
    return lines([result, say("{it}", it=Grid(_list_rows(solution.fill, size), of_letters=True))])
