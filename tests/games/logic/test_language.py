"""What can be typed in the last phase, and how every answer comes out in speech and cells."""

import re
from random import Random

import pytest

from dotwords.announce.request import parse
from dotwords.conversation.command import command_named
from dotwords.games.logic import tutorial
from dotwords.games.logic.commands.player import LogicPlayer
from dotwords.games.logic.rules import moves
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver.generator import generate
from dotwords.games.moves import LEVELS, Event, Illegal
from dotwords.games.tutorial import Tutor
from dotwords.records import replace
from dotwords.store.settings import Settings

from support.consoles import Sitting
from support.games.logic import (
    AUTHOR,
    AUTHOR_FILL,
    AUTHOR_GRID,
    CHILD,
    apart,
    hot_seat,
    let_computers_move,
    open_table,
    puzzle,
    said,
    take_turns,
    up_to_filling,
    up_to_starters,
)


def rows(session):
    grid = session.player.panel().grid
    return ["".join(letter or "." for letter in row) for row in grid.rows]


@pytest.mark.parametrize(
    "line",
    [
        *("m 3 1", "M 3,1", "m31", "m 31", "3 1 m", "m at row 3 column 1", "put m 3 1"),
        *("m above e", "more 3 1", "more above every", "letter more 3 1", "mike 3 1"),
        *("⠍ ⠼⠉ ⠼⠁", "⠰⠍⠀⠼⠉⠂⠁", "⠠⠍ ⠁⠃⠧ ⠑", "row 3 m...", "row 3 m * * *"),
        *("row 3 more gap gap gap", "⠗⠪ ⠼⠉ ⠍⠤⠤⠤", "column 1 ..me"),
        "row 3 m, gap, gap, gap.",
    ],
)
def test_ways_to_place_a_letter(line):
    ann = puzzle()
    assert said(ann, line) == "M placed. 2 filled."
    assert said(ann, "more") == "At row 3 column 1."
    assert rows(ann) == ["....", "....", "m...", "e..."]


@pytest.mark.parametrize(
    "line", ["row 4 dcs", "row 4 E D C S", "row 4 every do can so", "row ⠼⠙ ⠑⠙⠉⠎", "row 4 .dcs"]
)
def test_ways_to_fill_a_row(line):
    assert said(puzzle(), line) == "Row 4 set. 4 filled."


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("clue e", "E, mined, M I N E D."),
        ("clue 4 2", "D, backed."),
        ("clues left", "G, backpacker.\nI, bean.\nN, high, H I G H."),
        ("row 2", "Row 2: R, 3 gaps."),
        ("column 4", "Column 4: B, gap, L, S."),
        ("4 1", "E, mined, M I N E D. Starter."),
        ("where k", "K, row 3 column 3."),
        ("left", "3 left: G, I, N."),
        ("score", "13 points."),
        ("friends e", "Friends of E: D, I, M. Unused: I."),
        ("around 2 2", "Above: P, quag hole, H O L E.\nLeft: R, quagmires.\nBelow: A, mocked."),
        ("fits 2 2", "Nothing fits there."),
        ("fits n", "N fits nowhere."),
        (
            "check e g",
            "No. G is not in mined, M I N E D, the word for E. E is in backpacker, the word for G.",
        ),
        ("check g 2 2", "No. G is not in mocked"),
        ("check 4 4", "Yes. L is in clear, the word for S. S is in sky, the word for L."),
        ("check", "No mistakes in 15 pairs."),
        ("d 2 3", "No. D is already at row 4 column 2."),
        ("z 2 3", "No. Z is not one of the grid's letters."),
        ("g 4 1", "Your starter stays"),
        ("g 5 1", "That is off the grid."),
        ("g left of m", "That is off the grid."),
        ("g above i", "I is not placed."),
        ("row 2 rg", "Give 4 letters"),
        ("erase q p", "Q, P erased. 11 filled."),
        ("erase 4 4", "S erased. 12 filled."),
        ("erase row 4", "D, C, S erased. 10 filled."),
        ("erase all", "12 erased. 1 filled."),
        ("clear", "12 erased. 1 filled."),
        ("board best", "Other grids can be read when the game is over."),
        ("frends e", "Friends of E"),
    ],
)
def test_answers_on_the_authors_grid(line, answer):
    assert said(puzzle(), *AUTHOR_FILL, line).startswith(answer)


def test_a_row_with_a_mistake_changes_nothing():
    ann = puzzle()
    assert said(ann, "row 4 edcn").startswith("No. N is not in dark gods")
    assert rows(ann)[3] == "e..."


def test_back_returns_to_each_mark_in_turn_and_can_be_undone():
    ann = puzzle()
    said(ann, "d 4 2", "mark", "c 4 3", "mark", "s 4 4")
    seen = [(said(ann, line), rows(ann)[3])[1] for line in ("back", "back", "undo", "redo")]
    assert seen == ["edc.", "ed..", "edc.", "ed.."]
    assert said(ann, "back") == "You are at your first mark."


def test_a_square_that_the_game_chose_is_named():
    assert said(puzzle(), "q") == "At row 1 column 1: Q placed. 2 filled."


def test_commands_act_at_the_explore_cursor():
    ann = puzzle()
    assert said(ann, "explore", "4 1", "up") == "Empty."
    assert said(ann, "fits") == "Fits: D, I, M."
    assert said(ann, "put m") == "M placed. 2 filled."
    assert said(ann, "clue") == "M, rake."
    assert said(ann, "erase") == "M erased. 1 filled."


def test_the_explore_cursor_outlasts_a_hand_over():
    both = hot_seat()
    assert said(both, "explore", "put l", "right", "put s").startswith("S, row 1 column 2.")


@pytest.mark.parametrize("level", [None, *LEVELS])
def test_following_the_hints_reaches_the_best_fill(level):
    ann = puzzle(given=generate(4, level, 5) if level else AUTHOR)
    if level is None:
        said(ann, *AUTHOR_FILL)
    for _ in range(60):
        where = said(ann, "hint")
        if "Type done" in where:
            break
        why, what = said(ann, "hint"), said(ann, "hint")
        verb, letter, square = re.fullmatch(r"(Put|Erase) (\w), (.*)\.", what).groups()
        assert square in where and why not in (where, what)
        line = f"{verb} {letter} {square}" if verb == "Put" else f"erase {letter}"
        assert ann.handle(line).earcon != "refused"
    best = 16 if level else 14
    assert re.match(rf"Solved in .*, with \d+ hints. {best} points.", said(ann, "done"))


def test_the_tutorial_can_be_followed_to_the_letter():
    ann = puzzle(given=tutorial.SETUP.puzzle)
    ann.remarks.append(
        Tutor(tutorial.STEPS, ann.seat.view, lambda: ann.table.scores is not None).remark
    )
    answer, typed = ann.greet(), []
    while "Tutorial done" not in answer.speech:
        typed.append(re.findall(r"[Tt]ype ([^.]*)\.", answer.speech)[-1])
        answer = ann.handle(typed[-1])
        assert answer.earcon != "refused" and len(typed) < len(tutorial.STEPS), typed
    assert "5 points" in answer.speech


def assert_has_both_forms(output):
    assert output.speech.strip() and not re.search("[\u2800-\u28ff{}]", output.speech)
    assert output.pages and all(0 < len(page.cells) < CHILD.cells for page in output.pages)


def test_every_kind_of_event_has_a_speech_form_and_a_braille_form(monkeypatch):
    narrate, told = LogicPlayer.narrate, set()

    def recording(player, events):
        if announcement := narrate(player, events):
            assert_has_both_forms(ann.listener.answer(announcement))
            told.update(map(type, events))
        return announcement

    monkeypatch.setattr(LogicPlayer, "narrate", recording)
    ann, bob = apart()
    ann.hear([moves.Began(0)])
    ann.take_news()
    said(bob, "auto")
    take_turns([ann], ["a", "auto", "give a 1 1"])
    said(bob, "give a 1 1", "b 2 2", "mark", "done")
    said(ann, "done")
    kinds = {x for x in vars(moves).values() if isinstance(x, type) and issubclass(x, Event)}
    assert told == kinds - {Event, moves.Public}


def test_every_kind_of_refusal_has_a_speech_form_and_a_braille_form(monkeypatch):
    explain, told = LogicPlayer.explain, set()

    def recording(player, refusal):
        told.add(refusal.reason)
        assert_has_both_forms(both.listener.answer(explain(player, refusal)))
        return explain(player, refusal)

    monkeypatch.setattr(LogicPlayer, "explain", recording)
    both = hot_seat()
    said(both, "done", "l 9 9", "l", "l", "s 1 1", *AUTHOR_GRID[1:], "make", "bastard", "m" * 101)
    said(both, *AUTHOR.clues.values(), "give z 1 1", "give e 4 1", "give e 4 1")
    said(both, "erase e", "erase 1 1", "undo", "redo", "back", "mark", "back", "hint")
    said(puzzle(), "z 1 1")
    for reason in (moves.Refusal.NOT_A_LETTER, moves.Refusal.BAD_DEALING):  # Never by typing.
        both.player.explain(Illegal(reason))
    assert told == set(moves.Refusal)


def test_clues_are_uncontracted_in_braille():
    assert puzzle(Settings(mode="braille")).handle("clue a").pages[0].cells == "⠁⠀⠍⠕⠉⠅⠑⠙"


def test_nine_answers_in_ten_fit_one_line_of_a_childs_display():
    rng = Random(3)
    table = open_table(Setup(helped=True), ["Ann", ("Fox", "easy")])
    ann = Sitting(table, 0, CHILD)
    answers = [ann.greet()]

    def send(line):
        answers.append(ann.handle(line, lambda: let_computers_move(table, rng)))
        return answers[-1].speech

    while table.state.phase != "starters":
        for line in ("suggest", "yes"):
            send(line)
    send(f"give {table.state.grid[1, 1]} 1 1")
    while "Type done" not in send("hint"):
        send("hint")
        letter, square = re.fullmatch(r"Put (\w), (.*)\.", send("hint")).groups()
        wrong = rng.choice(sorted(table.state.clues))
        for line in (f"clue {letter}", f"friends {letter}", f"fits {square}", f"{wrong} {square}"):
            send(line)
        for line in (f"check {letter} {wrong}", f"{letter} {square}", "score", "row 2"):
            send(line)
    send("done")
    long = [answer.speech for answer in answers if len(answer.pages) > 1]
    assert len(long) <= len(answers) / 10, long


_NONSENSE = (
    "a e g m z 0 1 2 4 5 9 -1 22 999999 above left of row column all best original gap "
    "yes no edcs mocked go more still . : ( ) {0} { ⠛ ⠼ ⠿⠿ ⠰ ⣿ é ß ١ 𝔞 \x00 \x1b[2J"
)


@pytest.mark.parametrize("mode", ["both", "screen"])
@pytest.mark.parametrize("phase", ["letters", "clues", "starters", "plain", "helped", "over"])
def test_nonsense_gets_an_answer_in_every_phase(phase, mode):
    rng = Random(phase + mode)
    both = hot_seat(replace(CHILD, mode=mode), helped=phase == "helped")
    if phase == "clues":
        take_turns([both], AUTHOR_GRID)
    elif phase != "letters":
        (up_to_starters if phase == "starters" else up_to_filling)(both)
    if phase == "over":
        said(both, "z 1 1", "done", "done")
    names = [name for command in both.table.game.commands for name in command.names]
    names += ["explore", "stop", "help", "more", "again"]
    start, nonsense = both.table.position, _NONSENSE.split()
    for count in range(400):
        words = [rng.choice(rng.choice([names, names, nonsense]))]
        line = " ".join(words + rng.choices(nonsense, k=rng.randrange(4)))
        output = both.handle(line)
        assert output.speech and output.text and (output.pages or mode == "screen"), line
        if count % 20 == 0 or both.table.state.phase != start.state.phase:
            both.table.position = start
            both.hear([])


def test_every_example_in_the_help_is_its_command():
    ann = puzzle()
    for command in ann.table.game.commands:
        assert command_named(parse(command.usage).words[0], ann.commands).help == command.help


@pytest.mark.parametrize("columns", [25, 80])
def test_a_screen_shows_the_clues_once_at_the_start(columns):
    greeting = puzzle(Settings(mode="screen", columns=columns)).greet()
    assert (greeting.board + greeting.text).count("backpacker") == 1
    assert all(len(line) <= 80 for line in greeting.board.splitlines())
