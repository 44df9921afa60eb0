"""Whole games on a real BRLTTY, played on the display's own keys."""

from contextlib import contextmanager

import pytest

from dotwords.braille.cells import BLANK, six_dot
from dotwords.terminal.braille_line import MORE
from dotwords.words import ueb

from rigs.brltty import VirtualDisplay
from rigs.games import LOCK, LOGIC, Game, answers
from support.terminal import Terminal

NO_DESKTOP = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY"), "")


@contextmanager
def playing(game, columns, rows=1, flags=("--mode", "braille", "--display", "brltty")):
    """The game is never told the display's width."""
    with (
        VirtualDisplay(columns, rows) as display,
        Terminal(*game.arguments, *flags, **display.env, **NO_DESKTOP) as terminal,
    ):
        terminal.wait_for_prompt()
        yield display, terminal


def feel(display, page, has_more):
    def matches(rows):
        line = rows[0].rstrip(BLANK)
        return (
            line.endswith(MORE) == has_more and line.removesuffix(MORE).rstrip(BLANK) == page.cells
        )

    display.wait_for(matches)


def read_through(display, output):
    for number, page in enumerate(output.pages, 1):
        feel(display, page, has_more=number < len(output.pages))
        if number < len(output.pages):
            display.press("FWINRT")


def in_cells(line):
    return BLANK.join(ueb.transcribe(word).cells for word in line.split())


@pytest.mark.parametrize("game", [LOCK, LOGIC], ids=["lock", "logic"])
@pytest.mark.parametrize("columns", [20, 40])
def test_a_whole_game_by_touch(game, columns):
    game = game._replace(lines=tuple(map(in_cells, game.lines)))
    greeting, *replies, farewell = answers(game, "--mode", "braille", "--cells", str(columns))
    assert "point" in replies[-1].speech, "the game was played to its end"
    with playing(game, columns) as (display, terminal):
        read_through(display, greeting)
        for line, reply in zip(game.lines, replies, strict=True):
            display.type_cells(line)
            display.press("PASSDOTS 128")  # Dot 8 is Enter.
            read_through(display, reply)
            terminal.listen(0)
        terminal.type("\x03")
        feel(display, farewell.pages[0], has_more=len(farewell.pages) > 1)
        display.press("FWINLT")
        assert terminal.wait_to_end() == 0


def test_routing_keys_pick_tiles_and_typing_stays_on_the_display():
    game = Game(
        ("lock", "--untimed", "--rack", "a e i o ing st r t"), ("go", "rack", "put st r ing")
    )
    _, _, rack, laid, _ = answers(game, "--mode", "braille", "--cells", "20")
    with playing(game, 20) as (display, terminal):
        terminal.ask("go")
        terminal.ask("rack")
        terminal.type("put")
        for tile in ("st", "r", "ing"):
            terminal.wait_until(lambda: "put" in terminal.prompt_line)
            for _ in range(len(rack.pages) + 1):
                display.press("FWINLT")
            for page in rack.pages:
                display.wait_for(lambda rows, page=page: rows[0].startswith(page.cells))
                if picks := [pick for pick in page.picks if pick.text == tile]:
                    display.press(f"ROUTE {picks[0].start}")
                    break
                display.press("FWINRT")
        terminal.wait_until(lambda: terminal.prompt_line.endswith(" put st r ing"))
        for _ in rack.pages:
            display.press("FWINRT")
        display.wait_for(lambda rows: rows[0].startswith("⠏⠥⠞⠀⠎⠞⠀⠗⠀⠊⠝⠛⣀"))
        display.press("KEY_ENTER")
        read_through(display, laid)


def test_both_on_several_rows_then_leaving_the_window_then_losing_brltty():
    game = Game(LOCK.arguments, ("go", "string", "rain", "explore", "3 2"))
    *_, laid, _, moved, _ = answers(game, "--mode", "both", "--cells", "32")
    board = [row.cells for row in laid.picture.braille_rows]
    with playing(game, 32, 6, ("--mode", "both")) as (display, terminal):
        for line in game.lines[:3]:
            spoken = terminal.ask(line)
        assert spoken == [laid.speech]
        expected = [laid.pages[0].cells, *board, ""]
        display.wait_for(lambda rows: [row.rstrip(BLANK) for row in rows] == expected)

        terminal.ask("explore")
        display.press(f"ROUTE {3 * 32 + 2}")
        terminal.wait_for(moved.speech)
        display.wait_for(lambda rows: rows[3][2] != six_dot(rows[3][2]) == board[2][2])

        terminal.type("\x1b[O")
        display.wait_until_free()
        terminal.type("\x1b[I")
        feel(display, moved.pages[0], has_more=False)

        display.kill()
        terminal.wait_for("BRLTTY stopped")
        terminal.ask("stop")
        assert terminal.ask("score")
        assert terminal.text.count("BRLTTY") == 1 and BLANK not in terminal.raw
