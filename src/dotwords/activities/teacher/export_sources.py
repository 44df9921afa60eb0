"""Finds what is to be put on paper, and describes it as a document."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import randrange

from dotwords.braille.boxes import NAMES as BOXES
from dotwords.braille.repertoire import Repertoire
from dotwords.conversation.option import Values
from dotwords.errors import UserError, plain
from dotwords.games.lock.files import box_for, parse_board, parse_box
from dotwords.games.lock.rules.scoring import score
from dotwords.games.logic import files
from dotwords.games.logic.solver.generator import generate
from dotwords.paper import passage
from dotwords.paper.document import Document
from dotwords.records import Record, replace
from dotwords.school.lessons import lesson_file, shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.names import key
from dotwords.school.sheets import kinds as sheets
from dotwords.store import gamelog
from dotwords.store.home import Home
from dotwords.store.saved import saved_games
from dotwords.store.settings import Settings
from dotwords.store.textfile import label, read_bytes, read_text
from dotwords.table.engine.catalogue import TITLES
from dotwords.table.engine.table import Table
from dotwords.words import lexicon

_KINDS = ("lesson", "puzzle", "game", "box", "board", "text", "words")
_GAMES_OFFERED = 9
_CLUE_LINE = re.compile(r"(?im)^\W*(?:\d+\W+)?[a-z]\"?\s*[:=,;\t.)-]+\s*\"?[a-z]{3}")
_FEWEST_CLUES = 8  # A file with as many such lines is meant as a puzzle.


class Reader(Record, frozen=True):
    """The person that the paper is for."""

    root: Home
    home: Home
    settings: Settings
    is_student: bool
    add_link: Callable[[Lesson, Document], Document] = lambda _, sheet: sheet

    @property
    def signs_in_clues(self) -> frozenset[str] | None:
        return self.settings.readable_signs if self.settings.contracted_clues else frozenset()

    def fit_to(self, lesson: Lesson) -> tuple[Repertoire, frozenset[str] | None]:
        """Returns what the lesson's tiles may use, and the signs that its words are written in."""
        own = lesson.fit_repertoire(self.settings, self.is_student)
        return own, own.contractions_met if self.settings.contracted else frozenset(lesson.teaches)

    def finished_games(self) -> list[tuple[str, str]]:
        """The latest, each as a label and its file."""
        found = [
            (f"{header.lesson or TITLES.get(header.game)}, {header.started[:10]}", str(saved.path))
            for saved in saved_games(self.home.games)
            if (header := saved.header) and saved.scores is not None
        ]
        if not found:
            raise UserError("There is no finished game yet.")
        return found[:_GAMES_OFFERED]


def find_document(reader: Reader, words: Sequence[str], values: Values) -> Document:
    whole, kind, rest = " ".join(words), words[0].lower(), " ".join(words[1:])
    kept = shelf.named(reader.root, whole)
    if kept and key(kept.lesson.name) == key(whole):
        return _lay_out_lesson(reader, kept.lesson)
    if whole == "-" or shelf.is_file(whole):
        return _lay_out_file(reader, whole)
    if kept and kind in ("text", "words") and not _is_there(reader, kind, rest):
        return _lay_out_lesson(reader, kept.lesson)  # Its name begins so, as "Words with sh" does.
    if kind in _KINDS:
        return _lay_out_kind(reader, kind, rest, values)
    if whole.lower() == "last" or whole.isdecimal():
        return _lay_out_game(reader, whole)
    if whole.lower() in BOXES:
        return _lay_out_box(reader, whole)
    if kept:  # Only now, so that a lesson called Last week does not hide the last game.
        return _lay_out_lesson(reader, kept.lesson)
    raise UserError(
        f"No lesson, file, game or box is called {plain(whole, 80)}.",
        flags="try lesson list, or export puzzle, last or box",
    )


def _is_there(reader: Reader, kind: str, name: str) -> bool:
    if kind == "words" and name and shelf.named(reader.root, name):
        return True
    return name == "-" or shelf.is_file(name)


def _lay_out_kind(reader: Reader, kind: str, name: str, values: Values) -> Document:
    if kind == "box":
        return _lay_out_box(reader, name)
    if kind == "game" or (kind == "board" and not name):
        return _lay_out_game(reader, name or "last")
    if kind == "board":
        return _lay_out_board(reader, read_text(name), label(name))
    if kind == "text":
        if not name:
            raise UserError(
                "Name the text or Word file.", flags="for example, export text story.docx"
            )
        return _lay_out_passage(reader, name)
    if kind in ("lesson", "words"):
        if not name:
            raise UserError("Name the lesson.", flags="lesson list names them all")
        lesson = shelf.find(reader.root, name).lesson
        return (
            _lay_out_lesson(reader, lesson) if kind == "lesson" else _lay_out_words(reader, lesson)
        )
    if name:
        puzzle = files.parse(read_text(name), label(name))
    else:
        seed = randrange(1, 100_000) if values.seed is None else values.seed
        title = f"{values.level.capitalize()} puzzle {seed}, size {values.size}"
        letters = reader.settings.repertoire.letters_met if values.size == 3 else None
        puzzle = replace(generate(values.size, values.level, seed, letters), title=title)
    return sheets.for_puzzle(puzzle, reader.signs_in_clues)


def _lay_out_lesson(reader: Reader, lesson: Lesson) -> Document:
    signs, readable = reader.fit_to(lesson)
    lesson, told = sheets.within_letters(lesson, reader.settings)
    sheet = sheets.for_lesson(lesson, signs, readable)
    return reader.add_link(lesson, replace(sheet, known=readable, cautions=told))


def _lay_out_words(reader: Reader, lesson: Lesson) -> Document:
    lesson, told = sheets.within_letters(lesson, reader.settings)
    sheet = sheets.for_words(lesson, reader.fit_to(lesson)[1], reader.settings)
    return replace(sheet, cautions=(*told, *sheet.cautions))


def _lay_out_passage(reader: Reader, source: str) -> Document:
    data = read_bytes(source, passage.MAX_BYTES)
    stem = plain(re.sub("[-_]", " ", Path(source).stem), 60)
    title = "Passage" if stem in ("", "pasted") else stem[0].upper() + stem[1:]
    found = passage.read(data, label(source), title)
    sheet = sheets.for_passage(found, reader.settings)
    return replace(sheet, cautions=(*found.cautions, *sheet.cautions))


def _lay_out_box(reader: Reader, name: str) -> Document:
    title = f"{name.capitalize()} box" if name.lower() in BOXES else "Box of tiles"
    return sheets.for_box(title, box_for(name or None, reader.settings))


def _lay_out_file(reader: Reader, source: str) -> Document:
    if source.lower().endswith(".jsonl"):
        return _lay_out_game(reader, source)
    if source.lower().endswith(".docx"):
        return _lay_out_passage(reader, source)
    text, name = read_text(source), label(source)
    if lesson_file.is_lesson(text):
        return _lay_out_lesson(reader, lesson_file.parse(text, name))
    if len(_CLUE_LINE.findall(text)) < _FEWEST_CLUES:
        with suppress(UserError):
            return sheets.for_box("Box of tiles", parse_box(text, name))
        with suppress(UserError):
            return _lay_out_board(reader, text, name)
    return sheets.for_puzzle(files.parse(text, name), reader.signs_in_clues)


def _lay_out_board(reader: Reader, text: str, name: str) -> Document:
    board = parse_board(text, name)
    scored = score(board, lambda run: lexicon.is_word(run.word))
    played = sheets.Played("Score", board, scored.good, scored.total)
    return sheets.for_boards(TITLES["lock"], [played], reader.settings.readable_signs)


def _lay_out_game(reader: Reader, name: str) -> Document:
    path = _find_log(reader, name)
    table = Table.read(path)
    header, game, state, names = table.header, table.game, table.state, table.names
    title = f"{header.lesson or game.title}, game {gamelog.number_of(path.name)}"
    if header.game == "logic" and state.setup.puzzle and game.scores(state) is None:
        return sheets.for_puzzle(state.setup.puzzle, reader.signs_in_clues)
    if game.scores(state) is None and (header.game == "logic" or header.seats > 1):
        secret = "its grid is" if header.game == "logic" else "its boards are"
        raise UserError(f"{plain(path.name)} is not finished, so {secret} still secret.")
    if header.game == "logic":
        return sheets.for_logic_game(title, state, names, reader.signs_in_clues)
    scores = [state.verdicts.score(hand.board) for hand in state.hands]
    players = [
        sheets.Played(name, hand.board, scored.good, scored.total)
        for name, hand, scored in zip(names, state.hands, scores, strict=True)
    ]
    kept = shelf.named(reader.root, header.lesson) if header.lesson else None
    lesson = kept.lesson if kept else None
    return sheets.for_boards(title, players, reader.settings.readable_signs, lesson)


def _find_log(reader: Reader, name: str) -> Path:
    if name.lower() != "last" and not name.isdecimal():
        return Path(name).expanduser()
    every = list(saved_games(reader.home.games))
    if name.isdecimal():
        chosen = [saved for saved in every if str(saved.number) == name.lstrip("0")]
    else:
        chosen = [saved for saved in every if saved.scores is not None] or every
    if not chosen:
        which = f" {plain(name, 20)}" if name.isdecimal() else ""
        whose = "" if reader.is_student else "for a student's game, add --student"
        raise UserError(f"There is no saved game{which}.", flags=whose)
    return chosen[0].path
