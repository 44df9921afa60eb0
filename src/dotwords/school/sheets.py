"""What goes on paper for a lesson, a puzzle, a board or a box."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from dotwords.announce.announcement import count
from dotwords.braille.signs import cells_of
from dotwords.games.lock.rules import board as crossword
from dotwords.games.logic.rules import state as logic
from dotwords.games.logic.rules.board import Fill, Mistake, Puzzle
from dotwords.games.logic.solver.solving import solve
from dotwords.paper.document import Block, Board, Document, Heading, Items, Paragraph, Phrase, Tiles
from dotwords.records import Record
from dotwords.school.lessons import Lesson
from dotwords.school.rounds import one_sign_words, rounds
from dotwords.words import ueb

_UNKNOWN_UEB = "Spelled out, since their contractions are not known without liblouis"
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


def for_lesson(
    lesson: Lesson, signs: Collection[str] | None, readable: Collection[str] | None
) -> Document:
    """The rounds that a player with these signs is dealt, with words in the signs they read."""
    blocks: list[Block] = [Paragraph("Build the words into one crossword with the tiles.")]
    key: list[Block] = []
    if lesson.teaches:
        blocks += [Heading("New signs"), Tiles(lesson.teaches)]
    for number, each in enumerate(rounds(lesson.words, signs, proper=False), 1):
        heading = Heading(f"Round {number}")
        words = _words(lesson.in_print(each.in_order), readable)
        blocks += [heading, words, Tiles(_in_order(each.rack), "Tiles")]
        if whole := lesson.in_print(one_sign_words(each.in_order, readable)):
            blocks.append(Paragraph(f"One sign, but built from smaller tiles: {', '.join(whole)}."))
        key += [heading, _upright(f"The crossword of round {number}", each.board)]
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
        mistakes = dict.fromkeys(_mistake(one, state.clues) for one in sheet.mistakes(state.clues))
        blocks.append(Heading(f"{name}: {count(sheet.points(state.clues), 'point')}"))
        if mistakes:
            blocks.append(Paragraph(" ".join([f"{name} forfeits.", *mistakes])))
        blocks.append(_grid(f"The grid of player {seat}", sheet.fill, size))
    blocks += [Heading("Words"), _clues(state.clues, contracted_clues)]
    answer = state.grid or dict(state.sheets[0].best.fill if state.sheets[0].best else ())
    return Document(title, tuple(blocks), (_grid("The answer", answer, size),))


def for_boards(
    title: str,
    players: Sequence[Played],
    signs: Collection[str] | None,
    lesson: Lesson | None = None,
) -> Document:
    blocks: list[Block] = []
    for seat, player in enumerate(players, 1):
        blocks.append(Heading(f"{player.name}: {count(player.points, 'point')}"))
        if player.board:
            rows = tuple(map(tuple, crossword.as_rows(player.board)))
            blocks.append(Board(f"Board {seat}" if players[1:] else "The board", rows))
        if player.good:
            words = [run.word for run in player.good]
            blocks.append(_words(lesson.in_print(words) if lesson else words, signs))
    return Document(title, tuple(blocks))


def for_box(title: str, box: Mapping[str, int]) -> Document:
    tiles = _in_order(Counter(box).elements())
    about = Paragraph(f"{count(len(tiles), 'tile')} to cut out.")
    return Document(title, (about, Tiles(tiles, to_cut=True)))


def warning_for(document: Document) -> str:
    """Names the words whose braille may lack a contraction. It is empty if there are none."""
    lists = (block for block in document.blocks if isinstance(block, Items))
    unsure = dict.fromkeys(word for each in lists for item in each.items for word in item.unknown)
    return f"{_UNKNOWN_UEB}: {', '.join(unsure)}." if unsure else ""


def _mistake(found: Mistake, clues: Mapping[str, str]) -> str:
    letter, owner = found.letter.upper(), found.owner.upper()
    if found.kind == "foreign":
        return f"{letter} is not one of the grid's letters."
    if found.kind == "repeated":
        return f"{letter} is used twice."
    return f"{letter} is beside {owner}, but is not in {clues[found.owner]}."


def _item(text: str, signs: Collection[str] | None, label: str = "") -> Phrase:
    unknown = ueb.unknown_in(text) if signs is None or signs else ()
    return Phrase(text, ueb.transcribe(text, signs).cells, label, tuple(unknown))


def _in_order(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(tiles, key=lambda tile: (len(tile) > 1, tile)))


def _words(words: Sequence[str], signs: Collection[str] | None) -> Items:
    return Items(tuple(_item(word, signs) for word in words))


def _clues(clues: Mapping[str, str], signs: Collection[str] | None) -> Items:
    return Items(
        tuple(_item(clue, signs, letter.upper()) for letter, clue in sorted(clues.items()))
    )


def _grid(name: str, fill: Fill, size: int) -> Board:
    lines = range(1, size + 1)
    rows = tuple(tuple(fill.get((row, column), "") for column in lines) for row in lines)
    return Board(name, rows, to_fill=True)


def _upright(name: str, board: crossword.Board) -> Board:
    """The crossword, lying the way that fits. It reads the same with across and down exchanged."""
    rows = tuple(map(tuple, crossword.as_rows(board)))
    pitch = 1 + max(len(cells_of(tile)) for tile in board.values())
    is_wide = len(rows[0]) > len(rows) and len(rows[0]) * pitch > _NARROW_PAPER
    return Board(name, tuple(zip(*rows, strict=True)) if is_wide else rows)
