"""What goes on paper for a lesson, a puzzle, a board or a box."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from dotwords.announce.announcement import count
from dotwords.braille.signs import cells_of
from dotwords.games.lock import board as crossword
from dotwords.games.logic import state as logic
from dotwords.games.logic.grid import Fill, Puzzle
from dotwords.games.logic.solver import solve
from dotwords.paper.document import Block, Board, Document, Heading, Item, Items, Paragraph, Tiles
from dotwords.records import Record
from dotwords.school.lessons import Lesson
from dotwords.school.rounds import rounds, written
from dotwords.words import ueb

_SECONDS_FOR_A_KEY = 5.0
_NARROW_PAPER = 24  # Cells.
_PUZZLE_RULE = (
    "Put each letter in the grid once. Letters that are side by side, across or down, "
    "must each be in the word for the other."
)
_PUZZLE_CREDIT = "A puzzle for Words, Letters, and Logic, a game by Leroy Quet."


class Played(Record, frozen=True):
    """One player's Lock Letters board."""

    name: str
    board: crossword.Board
    good: Sequence[crossword.Run]
    points: int


def for_lesson(lesson: Lesson, signs: Collection[str] | None) -> Document:
    blocks: list[Block] = [Paragraph("Build the words into one crossword with the tiles.")]
    key: list[Block] = []
    if lesson.teaches:
        blocks += [Heading("New signs"), Tiles(lesson.teaches)]
    # Paper is for reading, so every word on it is written as UEB writes it.
    made = rounds(lesson.words, signs, proper=True)
    for number, each in enumerate(made, 1):
        heading = Heading(f"Round {number}")
        blocks += [heading, _words(each.words, signs), Tiles(_in_order(each.rack), "Tiles")]
        key += [heading, _upright(f"The crossword of round {number}", each.board)]
    if whole := [word for word in lesson.words if len(written(word, signs)) == 1]:
        blocks += [Heading("Words of one sign, to read"), _words(whole, signs)]
    return Document(lesson.name, tuple(blocks), tuple(key))


def for_puzzle(puzzle: Puzzle, contracted_clues: Collection[str] | None) -> Document:
    start: list[Block] = []
    if puzzle.start:
        letter, row, column = puzzle.start
        start.append(Paragraph(f"Start with {letter.upper()} in row {row}, column {column}."))
    best = solve(puzzle.clues, puzzle.starter, _SECONDS_FOR_A_KEY)
    verdict = "Best possible" if best.proved else "Best found"
    blocks = (
        Paragraph(_PUZZLE_RULE),
        *start,
        _grid("The grid", puzzle.starter, puzzle.size),
        Heading("Words"),
        _clues(puzzle.clues, contracted_clues),
    )
    key = (
        Paragraph(f"{verdict}: {count(best.best, 'letter')}."),
        _grid("The answer", best.fill, puzzle.size),
        Paragraph(_PUZZLE_CREDIT),
    )
    return Document(puzzle.title or "Letter puzzle", blocks, key)


def for_logic_game(
    title: str, state: logic.State, names: Sequence[str], contracted_clues: Collection[str] | None
) -> Document:
    size = state.setup.size
    blocks: list[Block] = []
    for seat, (name, sheet) in enumerate(zip(names, state.sheets, strict=True), 1):
        heading = Heading(f"{name}: {count(sheet.points(state.clues), 'point')}")
        blocks += [heading, _grid(f"The grid of player {seat}", sheet.fill, size)]
    blocks += [Heading("Words"), _clues(state.clues, contracted_clues)]
    answer = state.grid or dict(state.sheets[0].best.fill if state.sheets[0].best else ())
    return Document(title, tuple(blocks), (_grid("The answer", answer, size),))


def for_boards(title: str, players: Sequence[Played], signs: Collection[str] | None) -> Document:
    blocks: list[Block] = []
    for seat, player in enumerate(players, 1):
        blocks.append(Heading(f"{player.name}: {count(player.points, 'point')}"))
        if player.board:
            rows = tuple(map(tuple, crossword.as_rows(player.board)))
            blocks.append(Board(f"Board {seat}" if players[1:] else "The board", rows))
        if player.good:
            blocks.append(_words([run.word for run in player.good], signs))
    return Document(title, tuple(blocks))


def for_box(title: str, box: Mapping[str, int]) -> Document:
    tiles = _in_order(Counter(box).elements())
    about = Paragraph(f"{count(len(tiles), 'tile')} to cut out.")
    return Document(title, (about, Tiles(tiles, to_cut=True)))


def _in_order(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(tiles, key=lambda tile: (len(tile) > 1, tile)))


def _words(words: Sequence[str], signs: Collection[str] | None) -> Items:
    return Items(tuple(Item(word, ueb.transcribe(word, signs).cells) for word in words))


def _clues(clues: Mapping[str, str], signs: Collection[str] | None) -> Items:
    return Items(
        tuple(
            Item(clue, ueb.transcribe(clue, signs).cells, letter.upper())
            for letter, clue in sorted(clues.items())
        )
    )


def _grid(name: str, fill: Fill, size: int) -> Board:
    lines = range(1, size + 1)
    rows = tuple(tuple(fill.get((row, column), "") for column in lines) for row in lines)
    return Board(name, rows, to_fill=True)


def _upright(name: str, board: crossword.Board) -> Board:
    """A crossword reads the same with across and down exchanged, so it lies the way that fits."""
    rows = tuple(map(tuple, crossword.as_rows(board)))
    pitch = 1 + max(len(cells_of(tile)) for tile in board.values())
    is_wide = len(rows[0]) > len(rows) and len(rows[0]) * pitch > _NARROW_PAPER
    return Board(name, tuple(zip(*rows, strict=True)) if is_wide else rows)
