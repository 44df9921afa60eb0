"""No word of a command is ignored, and names and numbers are read alike everywhere."""

import asyncio

import pytest

from dotwords.conversation.person import LISTENING
from dotwords.games.logic.rules.state import Setup
from dotwords.games.naming import seat_of
from dotwords.table.party import company, referee
from dotwords.table.session.commands import COMMANDS

from support.consoles import Sitting, doing
from support.games import lock, logic
from support.hosting import hosted
from support.running import run

OF_LOCK, OF_LOGIC = lock.GAME.commands, logic.GAME.commands
SHARED = (*COMMANDS, *LISTENING)
STRAYS = ("zzq", "7 7 7")
TAKE_ANY_TEXT = ("spell", "lookup", "allow", "disallow", "say")


def lock_game():
    player = lock.solo(seconds=600)
    player("string", "rain")
    return player.session


def logic_puzzle():
    session = logic.puzzle()
    logic.said(session, "row 4 edcs")
    return session


def lines_with_strays(command):
    starts = dict.fromkeys([*command.names, command.usage])
    lines = (f"{start} {stray}" for start in starts for stray in STRAYS)
    return [it for it in lines if it != "where e zzq"]  # As "where e is", a guess that only reads.


def notices(output, line):
    """It is refused, or else the answer is about the stray word."""
    return output.earcon == "refused" or line.split()[-1] in output.speech


def each(game, commands):
    return [
        pytest.param(game, command, id=f"{game.__name__}-{command.names[0]}")
        for command in (*commands, *SHARED)
        if command.names[0] not in TAKE_ANY_TEXT
    ]


@pytest.mark.parametrize(
    ("game", "command"), each(lock_game, OF_LOCK) + each(logic_puzzle, OF_LOGIC)
)
def test_a_stray_word_is_noticed_and_changes_nothing(game, command):
    session = game()
    before = session.table.position
    for line in lines_with_strays(command):
        output = session.handle(line)
        assert notices(output, line), (line, output.speech)
        assert session.table.position == before and not output.leaves and not session.explorer


@pytest.mark.parametrize(
    ("game", "command"), each(lock_game, OF_LOCK) + each(logic_puzzle, OF_LOGIC)
)
def test_the_example_in_help_has_no_word_too_many(game, command):
    assert "does not take" not in game().handle(command.usage).speech


def test_a_hosted_table_s_commands_notice_a_stray_word():
    async def scene():
        async with hosted() as table:
            ann = await table.join("Ann")
            assert await ann.types("rematch x") == "rematch does not take x. Type rematch alone."
            for command in (*referee.COMMANDS, *company.COMMANDS, *company.AFTERWARDS):
                if " " not in command.usage:
                    assert "does not take" in await table.referee(f"{command.names[0]} zzq")
            await table.referee("start hard")
            assert table.party.table.seats[1].level == "hard"

    asyncio.run(scene())


def test_a_replay_notices_a_stray_word_and_reads_number_words(tmp_path):
    ana = lock.solo(folder=tmp_path)
    ana.finish("string", "rain")
    ana.table.close()

    async def scene():
        async with doing("replay", game=ana.table.log.path) as desk:
            for line in ("next 2", "back 2", "all zzq", "move 2 3", "watch Ana zzq"):
                assert (await desk.send(line)).earcon == "refused", line
            assert (await desk.types("move two")).startswith("string across")

    asyncio.run(scene())


def test_a_lesson_s_commands_take_just_their_own_words():
    heard = run(
        "lesson", "play", "starter 1", typed=["go", "list x", "next 2", "hint trash"]
    ).stdout
    assert "list does not take x" in heard and "next does not take 2" in heard
    assert "does not take trash" not in heard


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("undo 3", "undo does not take 3. Type undo alone."),
        ("done zzq", "done does not take zzq. Type done alone."),
        ("hint zzq", "hint does not take zzq. Type hint alone, or hint trash."),
        ("row 2 3", "Give a row from 1 to 4."),
        ("help rack board", "Type help alone, or with one command or topic."),
        ("spell work out", "W O R K, O U T."),
        ("lookup rain bow", "rainbow is a word."),
        ("help rack time", "Type help alone, or with one command or topic."),
        ("score fox", "Name a player: Ana."),
        ("score ana", "Ana: 10 points."),
        ("extra two", "2 minutes"),
        ("help zzq", "No help on zzq. Type a word"),
    ],
)
def test_answers(line, answer):
    assert answer in lock_game().handle(line).speech


def test_a_command_s_name_with_a_direction_is_offered_as_a_word():
    ana = lock.solo("t i m e s")
    assert ana("time down").endswith("Type time alone. To play the word, type put time down.")
    assert ana("put time down").startswith("time down")


def test_after_lock_letters_score_gives_a_named_player_s():
    ana, ben = lock.company(2)
    ana.finish("string")
    ben.finish("dog")
    ana.news()
    assert ana("score ben") == ana("score two") == "Ben: 3 points."
    assert ana("more") == "dog 3."
    assert ana("score cy") == "Name a player: Ana, Ben."


def test_logic_reads_names_and_number_words():
    table = logic.open_table(Setup(), ["Ann", "Zoë"])
    ann, zoe = (logic.piped(Sitting(table, seat, logic.CHILD)) for seat in range(2))
    logic.up_to_filling(ann, zoe)
    logic.said(zoe, "row four edcs", "row 3 makl", "erase row three")
    assert logic.said(zoe, "row four") == logic.said(zoe, "row 4") == "Row 4: E, D, C, S."
    logic.said(zoe, "done")
    ann.take_news()
    assert "Other scores can be read after the game" in logic.said(ann, "score zoë")
    logic.said(ann, "done")
    for name in ("zoë", "ZOE", "2", "two"):
        assert logic.said(ann, f"board {name}").endswith("Row 4: E, D, C, S.")
        assert logic.said(ann, f"score {name}") == "Zoë: 4 points."
        assert logic.said(ann, f"board best {name}").startswith("Row 1")
    assert ann.handle("board bestann").earcon == "refused"


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("zoë", 0),
        ("zoe", 1),
        ("zoé", None),
        ("mary jo", 2),
        ("Two", 3),
        ("2", 1),
        ("three", 2),
        ("5", None),
        ("0", None),
        ("", None),
    ],
)
def test_a_name_comes_before_its_like_and_before_a_number(typed, seat):
    assert seat_of(typed, ["Zoë", "Zoe", "Mary-Jo", "Two"]) == seat
