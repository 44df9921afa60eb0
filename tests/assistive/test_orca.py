"""Real Orca, reading the real program in a real gnome-terminal."""

from dotwords.braille.cells import BLANK, from_brf
from dotwords.terminal.braille_line import MORE

from rigs.base import wait_until
from rigs.games import LOCK, Game, answers, heard
from rigs.orca import OrcaDesktop
from support.running import DOTWORDS

CURSOR = "⣀"
KEYS = {"right": "Right", "down": "Down", "stop": "Escape"}
GAME = Game(LOCK.arguments, ("go", "string", "rain on string", "explore", *KEYS))


def desktop(data_folder, *flags):
    env = {"DOTWORDS_HOME": data_folder, "DOTWORDS_AUDIO": "null"}
    return OrcaDesktop([*DOTWORDS, *GAME.arguments, *flags], env, columns=20)


def send(orca, line):
    """Each key must reach the display before the next, as it does at any human speed."""
    if line in KEYS:
        orca.key(KEYS[line])
        return
    for count, key in enumerate(line, 1):
        orca.type(key)
        orca.display.wait_for(lambda rows, typed=line[:count]: from_brf(typed) + CURSOR in rows[0])
    orca.enter()


def test_each_answer_is_spoken_once_and_nothing_else(data_folder):
    expected = [heard(output) for output in answers(GAME)[:-1]]
    with desktop(data_folder, "--mode", "speech") as orca:
        for count, line in enumerate((None, *GAME.lines), 1):
            if line:
                send(orca, line)
            wait_until(lambda count=count: len(orca.spoken()) >= count, orca.spoken)
            assert orca.wait_quiet(0.2) == expected[:count]


def test_each_page_is_on_20_cells_without_panning(data_folder):
    flags = ("--mode", "braille", "--cells", "20")
    with desktop(data_folder, *flags) as orca:
        for line, output in zip((None, *GAME.lines), answers(GAME, *flags), strict=False):
            if line:
                send(orca, line)
            for number, page in enumerate(output.pages, 1):
                has_more = number < len(output.pages)

                def is_shown(rows, page=page, has_more=has_more):
                    rest = rows[0].removeprefix(page.cells).replace(BLANK, "")
                    return rows[0].startswith(page.cells) and rest == MORE * has_more + CURSOR

                orca.display.wait_for(is_shown)
                if has_more:
                    orca.enter()
