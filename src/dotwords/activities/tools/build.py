"""Builds a crossword from each rack in a file."""

from collections.abc import Sequence
from time import perf_counter

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, count, join, lines, say, text
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, JSON, Option, Values, number, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.games.lock.files import content_lines, parse_rack
from dotwords.games.lock.rules.board import Tile, as_rows, runs
from dotwords.games.lock.solver.building import Built, build, warm_up
from dotwords.games.lock.solver.tearing import unplaced
from dotwords.games.lock.solver.vocabulary import all_words
from dotwords.store.textfile import label, read_text

_MOST_SECONDS = 3600
_SECONDS_FROM_MENU = 1.0


@activity(
    Option(
        "file",
        "one rack a line; - is standard input",
        FILE,
        question="Which file of racks?",
        is_required=True,
    ),
    Option(
        "--seconds",
        "time spent raising each score; 0 stops at the first lock",
        number(0, _MOST_SECONDS, "S", float),
        0,
    ),
    switch("--words", "also give every word of each rack"),
    JSON,
)
async def build_boards(person: Person, values: Values) -> None:
    racks = _read_racks(values.file)
    limit = _SECONDS_FROM_MENU if values.from_menu else values.seconds
    for place, rack in enumerate(racks, 1):
        built, seconds = await person.thinker.run(_build_timed, rack, limit)
        words = all_words(rack) if values.words else None
        if values.json:
            person.write_json(
                _describe_in_json(built, seconds) | ({} if words is None else {"words": words})
            )
        else:
            heading = say("Rack {n}.", n=place) if len(racks) > 1 else None
            person.tell(join([heading, _tell(built, rack)]))
            if words:
                person.tell(join([say("Every word:"), join(map(text, words), ", ")]))


def _build_timed(rack: Sequence[Tile], limit: float) -> tuple[Built, float]:
    warm_up()
    began = perf_counter()
    return build(rack, limit), perf_counter() - began


def _read_racks(source: str) -> list[tuple[Tile, ...]]:
    """Reads every rack first, so that a bad line is reported before any time is spent."""
    found = content_lines(read_text(source), label(source))
    # A spreadsheet saves an empty row as its separators.
    racks = [parse_rack(line, where) for where, line in found if line.strip(' \t,;"')]
    if not racks:
        raise UserError(f"{label(source)} has no tiles.")
    return racks


def _describe_in_json(built: Built, seconds: float) -> dict[str, object]:
    return {
        "locked": built.locked,
        "score": built.score,
        "board": as_rows(built.board),
        "seconds": round(seconds, 6),
    }


def _tell(built: Built, rack: Sequence[Tile]) -> Announcement:
    words = [say("{word}", word=run.word) for run in runs(built.board)]
    if not words:
        return say("No word was found. 0 points.")
    result = [say("Locked.") if built.locked else None]
    result.append(say("{points}.", points=count(built.score, "point")))
    if left := unplaced(rack, built.board):
        result.append(say("Left over: {tiles}.", tiles=spans.Rack(tuple(left))))
    grid = spans.Grid(tuple(map(tuple, as_rows(built.board))))
    return lines([join(result), say("{words}.", words=join(words, ", ")), say("{it}", it=grid)])
