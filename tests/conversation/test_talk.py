"""Questions, doubts and chatter change nothing. The lines of talk.tsv are model-labelled."""

import asyncio
import csv
import json
from itertools import count, product
from random import Random

import pytest

from dotwords.store.settings import Settings

from support.games import lock, logic
from support.situations import SITUATIONS, situation, stored_in
from support.teaching import DATA

ROWS = list(csv.reader((DATA / "talk.tsv").read_text("utf-8").splitlines()[1:], delimiter="\t"))
WHERE = {
    "lock, with string laid": "lock",
    "logic, filling": "puzzle with t",
    "logic, after a refused move": "puzzle, after a refusal",
    "Delete Mia for good?": "deleting",
    "any yes or no": "deleting",
    "a student's menu": "changing a student",
    "a drill whose answer is chip": "word drill",
    "a drill": "word drill",
}
# What must be in the answer, for the rows that name no line to compare it with.
HEARD = {
    "nothing": "Type a word, or help.|Nothing changed.",
    "asks, or nothing": "Did you mean|Type a word|shares no tile",
    "no hint is spent": "no limit",
    "refused, if nobody is called Mia": "Name a player",
    "check, or asks": "not one of the grid's letters",
    "nothing: the last good move stays": "Nothing changed.",
    "offers the colours": "yellow on black",
    "the question again": "for good? 1, yes. 2, no.",
    "nothing: the code is not replaced": "Type a number",
    "no trial": "Type the word.",
}
FRAMES = (
    *("how do i {}", "how can i {}", "what does {} do", "what happens if i {}", "why did i {}"),
    *("can i {}", "could you {}", "should i {}", "do i have to {}", "did i {}", "is {} allowed"),
    *("{}?", "um, do i {}?", "what if i {}", "where do i {}", "when should i {}"),
    *("dont {}", "do not {}", "i dont want to {}", "never {}", "please dont {}", "i cant {}"),
    *("my friend said {}", "i think i might {} later", "ok let me think about {}"),
)
GAMES = {"lock": lock.GAME, "logic": logic.GAME, "plain": logic.GAME, "puzzle": logic.GAME}
EVERYWHERE = ("quit", "yes", "1", "2", "first", "set brief", "back", "done", "hint", "skip")
AT_TABLES = ("go", "pause", "rematch", "next", "extra 2", "sounds off", "explore")
MOVES = (
    *("rain", "tap", "take string", "trash p", "put a", "clear", "keep", "c 1 3", "a 3 2"),
    *("erase m", "erase all", "row 4 edcs", "backed", "give b 2 2", "d"),
)
CHOICES = ("lock letters", "quick game", "resume", "new code", "delete", "mia brown")
LINES_EACH = 200


def answer(where, folder, *lines):
    """The last line's speech, whether anything stored changed, and whether she is still there."""

    async def scene():
        async with situation(WHERE.get(where, where), folder) as desk:
            before = stored_in(folder)
            heard = await desk.types(*lines)
            return heard, stored_in(folder) != before, desk.is_running

    return asyncio.run(scene())


@pytest.mark.parametrize(("where", "typed", "means"), ROWS)
def test_each_row_does_what_it_says(where, typed, means, tmp_path):
    heard, has_changed, stays = answer(where, tmp_path / "a", typed)
    if means in HEARD:
        assert any(it in heard for it in HEARD[means].split("|")), heard
        assert stays and not has_changed
        return
    if heard == f"Did you mean {means}?":
        assert not has_changed
        heard, has_changed, stays = answer(where, tmp_path / "b", typed, "yes")
    meant = answer(where, tmp_path / "c", means)
    assert (heard, stays) == (meant[0], meant[2]) and has_changed <= meant[1]


@pytest.mark.parametrize("mode", ["speech", "both"])
@pytest.mark.parametrize("where", SITUATIONS)
def test_no_question_negation_or_chatter_changes_anything(where, mode, tmp_path):
    game = GAMES.get(where.replace(",", "").split()[0])
    usages = (
        [it for command in game.commands for it in (command.usage, *command.names)] if game else []
    )
    orders = (*EVERYWHERE, *((*AT_TABLES, *MOVES, *usages) if game else CHOICES))
    every = [frame.format(order) for frame, order in product(FRAMES, orders)]
    if "drill" in where:  # Here a lone word with a question mark is a doubtful answer.
        every = [line for line in every if not line.endswith("?") or " " in line[:4]]
    lines = Random(f"{where} {mode}").sample(every, LINES_EACH)

    async def scene():
        for folder in (tmp_path / str(n) for n in count()):
            async with situation(where, folder, Settings(mode)) as desk:
                before, kind = stored_in(folder), desk.outputs[-1].scene
                while lines:
                    output = await desk.send(line := lines.pop())
                    assert stored_in(folder) == before, (line, output.speech)
                    assert desk.is_running or "Not deleted" in output.speech, line
                    if output.speech.startswith("Did you mean"):
                        output = await desk.send("no")
                    # Go on only from the very moment, so that no line meets another's question.
                    if game and output.scene.choices and not kind.choices:
                        output = await desk.send("cancel")
                    if (output.scene.kind, output.scene.choices) != (kind.kind, kind.choices):
                        break
                else:
                    return

    asyncio.run(scene())


@pytest.mark.parametrize(
    "line", ["ok", "sure", "do it", "yes?", "please", "i guess", "yes no", "3"]
)
@pytest.mark.parametrize("where", ["deleting", "lock, asked to finish"])
def test_what_cannot_be_undone_takes_only_a_plain_yes(where, line, tmp_path):
    heard, has_changed, stays = answer(where, tmp_path / "a", line)
    assert "yes" in heard and stays and not has_changed
    assert answer(where, tmp_path / "b", line, "Yes, please.")[1]


@pytest.mark.parametrize(
    ("where", "line", "asked"),
    [
        ("lock", "oops", "undo"),
        ("lock", "rain?", "put rain"),
        ("lock", "can i have a hint", "hint"),
        ("lock, choosing a place", "can i have the second one", "2"),
        ("puzzle", "i think a goes in 3 2", "letter a 3 2"),
        ("puzzle", "as", "letter z"),
        ("menu", "can i have a quik game", "Quick game"),
        ("naming a student", "let me think", '"let me think" as your answer'),
    ],
)
def test_a_guess_that_would_change_something_is_asked_first(where, line, asked, tmp_path):
    assert answer(where, tmp_path / "a", line) == (f"Did you mean {asked}?", False, True)
    assert not answer(where, tmp_path / "b", line, "no")[1]
    assert answer(where, tmp_path / "c", line, "yes")[1] or asked == "letter z"


def test_a_guess_that_could_not_be_done_is_refused_and_not_asked(tmp_path):
    assert (
        answer("lock", tmp_path, "can i swap my z")[0]
        == answer("lock", tmp_path / "b", "trash z")[0]
    )


def test_after_no_the_choice_of_places_still_stands(tmp_path):
    heard, *_ = answer("lock, choosing a place", tmp_path, "maybe the second one", "no", "1")
    assert heard.startswith("boxer down")


@pytest.mark.parametrize(
    ("line", "right"),
    [
        *((it, True) for it in ("chip?", "um chip", "chip i think", "it says c h i p", "ch ip")),
        *(
            (it, False)
            for it in ("ship", "dog", "i think its ship", "is it chop", "s h i p", "⠩⠊⠏")
        ),
        *(
            (it, None)
            for it in ("um", "wait", "its hard", "is it right", "i like it", "chip or ship")
        ),
    ],
)
def test_an_attempt_is_a_trial_and_talk_is_none(line, right, tmp_path):
    answer("word drill", tmp_path, line)
    entries = [json.loads(it) for log in tmp_path.rglob("*.jsonl") for it in log.open()]
    trials = [trial for entry in entries for trial in entry.get("trials", ())]
    assert [it["right"] for it in trials] == ([] if right is None else [right])
    assert not any(it.get("prompted") for it in trials)


def test_talk_does_not_make_her_next_answer_a_helped_one(tmp_path):
    assert "1 of 1 right unaided" in answer("word drill", tmp_path, "um", "my dog barks", "chip")[0]


@pytest.mark.parametrize("where", ["lock", "puzzle"])
def test_a_hint_that_says_nothing_new_is_not_charged(where, tmp_path):
    assert answer(where, tmp_path, *["hint"] * 6, "how many hints do i have")[0].endswith("had 3.")


def test_the_word_is_mentioned_once_and_only_if_it_could_be_played_and_was_likely_meant():
    ana = lock.solo("t i m e r a c k z")
    assert "To play" not in ana("rack")
    assert ana("time").endswith("type put time.") and "To play" not in ana("time")
    crowded = lock.solo("b u y t i m e")
    assert "To play" not in crowded("buy", "put t at 2 2", "time")


def test_a_new_class_code_is_asked_about(tmp_path):
    assert answer("changing a student", tmp_path, "code", "no")[:2] == ("The code is kept.", False)


@pytest.mark.parametrize("line", ["i 1 1", "i 11", "i at 1 1", "i above m", "i right of e"])
def test_the_letter_i_opens_a_move_and_no_chatter(line, tmp_path):
    heard, *_ = answer("puzzle", tmp_path, line)
    assert "I placed" in heard or "is not in" in heard


@pytest.mark.parametrize("where", ["word drill", "spelling drill", "sign drill"])
@pytest.mark.parametrize(
    "line",
    ["wait a minute", "is it a letter", "is that a contraction", "oh i know this one", "oops"],
)
def test_a_remark_that_sounds_like_an_answer_is_no_trial(where, line, tmp_path):
    assert answer(where, tmp_path, line)[1:] == (False, True)


@pytest.mark.parametrize("line", ["leave it as it is", "her name is Mia", "oops wrong one"])
def test_a_sentence_is_not_taken_for_a_name(line, tmp_path):
    assert answer("naming a student", tmp_path, line)[1:] == (False, True)


def test_who_can_touch_a_letter_is_its_friends(tmp_path):
    assert answer("puzzle", tmp_path, "what letters can touch e")[0].startswith("Friends of E")


def test_yes_may_repeat_the_command(tmp_path):
    assert answer("lock", tmp_path, "oops", "yes undo")[0].startswith("string lifted")
