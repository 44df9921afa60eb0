"""What goes on paper for a lesson, its words, a passage, a puzzle, a board or a box."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from dotwords.announce.announcement import count
from dotwords.braille.repertoire import Repertoire
from dotwords.braille.signs import cells_of
from dotwords.errors import UserError
from dotwords.games.lock.rules import board as crossword
from dotwords.games.logic.rules import state as logic
from dotwords.games.logic.rules.board import Fill, Mistake, Puzzle
from dotwords.games.logic.solver.solving import solve
from dotwords.paper.document import (
    Block,
    Board,
    Cards,
    Document,
    Heading,
    Items,
    Line,
    Lines,
    Paragraph,
    Phrase,
    Tiles,
)
from dotwords.records import Record, replace
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.lessons.rounds import links, make_rounds, one_sign_words
from dotwords.school.sheets.cautions import cautions
from dotwords.store.settings import Settings
from dotwords.words import ueb

_UNKNOWN_UEB = "Spelled out, since their contractions are not known without liblouis"
_LEFT_OUT = "Left out, for letters that this student has not learned"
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


def for_lesson(lesson: Lesson, reader: Repertoire, readable: Collection[str] | None) -> Document:
    """The rounds that a player with these signs is dealt, with words in the signs they read."""
    made = make_rounds(lesson.crossword_words, reader, proper=False)
    rule = Paragraph("Build the words into one crossword with the tiles.")
    blocks: list[Block] = [rule] if made else []
    key: list[Block] = []
    if lesson.teaches:
        blocks += [Heading("New signs"), Tiles(lesson.teaches)]
    for number, each in enumerate(made, 1):
        heading = Heading(f"Round {number}")
        words = _words(lesson.in_print(each.in_order), readable)
        blocks += [heading, words, Tiles(_in_order(each.rack), "Tiles")]
        if whole := lesson.in_print(one_sign_words(each.in_order, readable)):
            blocks.append(Paragraph(f"One sign, but built from smaller tiles: {', '.join(whole)}."))
        if extras := links([each], lesson.words):
            blocks.append(Paragraph(f"Extra, to link the others: {', '.join(extras)}."))
        key += [heading, _upright(f"The crossword of round {number}", each.board)]
    if others := [word for word in lesson.words if word not in lesson.crossword_words]:
        blocks += [Heading("Not in a crossword"), _words(lesson.in_print(others), readable)]
    return Document(lesson.name, tuple(blocks), tuple(key))


def within_letters(lesson: Lesson, settings: Settings) -> tuple[Lesson, tuple[str, ...]]:
    """The lesson with only the words that this reader has the letters for, and what to say."""
    words = lesson.words_for(settings)
    if not words:
        raise UserError(f"Every word of {lesson.name} has a letter that is not yet learned.")
    left_out = ", ".join(lesson.in_print(word for word in lesson.words if word not in words))
    return replace(lesson, words=words), (f"{_LEFT_OUT}: {left_out}.",) if left_out else ()


def for_words(lesson: Lesson, readable: frozenset[str] | None, settings: Settings) -> Document:
    """The words in contracted and full form, any sentences, and a flash card for each word."""
    items = Items(tuple(_in_both_forms(word, readable) for word in lesson.in_print(lesson.words)))
    sentences = Lines(
        tuple(
            Line(f"{item.text}: {sentence}")
            for word, item in zip(lesson.words, items.items, strict=True)
            if (sentence := lesson.sentence_for(word))
        )
    )
    blocks = (
        items,
        *((Heading("Sentences"), sentences) if sentences.lines else ()),
        Heading("Flash cards", begins_page=True),
        Cards(items.items),
    )
    told = cautions((items, sentences), readable, settings)
    return Document(f"{lesson.name} words", blocks, (), readable, is_interlined=True, cautions=told)


def for_passage(passage: Document, settings: Settings) -> Document:
    known = settings.readable_signs
    told = cautions((Heading(passage.title), *passage.blocks), known, settings)
    return replace(passage, known=known, cautions=told)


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


def left_out_of(document: Document) -> list[str]:
    return [
        caution
        for caution in document.cautions
        if caution.startswith(("Left out,", "Not kept from Word"))
    ]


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


def _in_both_forms(word: str, signs: Collection[str] | None) -> Phrase:
    ((_, short),), ((_, full),) = ueb.by_word(word, signs), ueb.by_word(word, ())
    return Phrase(word, short.cells, in_full=full.cells if short.signs else "")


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
