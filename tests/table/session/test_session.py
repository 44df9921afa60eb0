import pytest

from support.games.lock import OPENING, Person, Time, company, make_table, solo


def test_news_that_comes_together_is_merged():
    ana, ben, cy = company(3, rack="a t", box={"a": 3, "t": 3, "e": 30})
    ben("at")
    cy("tea")
    assert ana.news() == "Ben and Cy call Locked. You draw 2 e."


def test_new_tiles_are_repeated_in_the_next_answer_and_news_recovers_the_rest():
    ana, ben = company(2, rack="a t", box={"a": 2, "t": 2, "q": 30})
    ben("at")
    ana.news()
    assert ana("at") == "at across. 1 left. New: q."
    assert ana("score") == "2 points."
    assert ana("news") == "Ben calls Locked. You draw q.\nBegin. 2 tiles. a, t."
    assert ana("news") == "No news."


def test_news_does_not_renumber_a_pending_choice():
    ana, ben = company(2)
    ana(*OPENING, "chest")
    ben("trash e")
    ana.news()
    assert ana("2").startswith("chest down, ending on string.")


def test_in_braille_news_waits_and_only_begin_and_time_up_take_the_line():
    now = Time()
    table = make_table(seats=2, seconds=100, now=now)
    ana, ben = Person(table, 0, mode="braille"), Person(table, 1)
    ana("go")
    ben("go")
    assert ana.session.take_news().kind == "urgent"
    ben("trash e")
    waiting = ana.session.take_news()
    assert (waiting.kind, waiting.pages, waiting.unread) == ("news", (), 1)
    assert ana("score") == "0 points. News 1."
    assert ana("") == "Ben calls Trash."
    now.seconds += 100
    table.tick()
    assert ana.session.take_news().kind == "urgent"


def test_in_braille_news_comes_one_at_a_time_and_lapses_when_time_is_up():
    now = Time()
    table = make_table(seats=2, seconds=100, now=now)
    ana, ben = Person(table, 0, mode="braille"), Person(table, 1)
    ana("go")
    for line in ("go", "trash e", "trash a", "trash i"):
        ben(line)
        ana.news()
    assert [ana("news"), ana("")] == ["Ben calls Trash. News 2.", "Ben calls Trash. News 1."]
    now.seconds += 100
    table.tick()
    ana.news()
    assert ana("cat") == "Game over. You and Ben tie with 0 points."
    assert ana("news").startswith("Time is up.")


def test_the_result_comes_before_the_remark_that_a_command_is_a_word():
    assert solo()("pause", "go") == "Play on. To play the word, type put go."


@pytest.mark.parametrize(
    ("lines", "start"),
    [
        (["help me"], "Type a word to lay it."),
        (["help 2"], "rack:"),
        (["done", "help"], "words, board and score"),
        (["tiles"], "4 tiles."),
        (["pause", "string"], "The game is paused. Type go"),
        (["save"], "This game is not being saved."),
    ],
)
def test_what_a_child_might_type(lines, start):
    assert solo("st r ing q")(*lines).startswith(start)


def test_again_and_more():
    ana = solo("st r ing q")
    assert ana("string", "again") == ana("") == "string across. 1 left."
    assert ana("more") == "Tiles: S T, r, I N G."
    assert ana("more") == "No more."


def test_help_is_short_and_leads_to_every_command():
    ana = solo()
    assert len(ana("help")) < 220
    heard = [ana("help all")]
    while heard[-1].endswith("Type more."):
        heard.append(ana("more"))
    assert all(f"{command.usage}:" in "\n".join(heard) for command in ana.session.commands)
    assert ana("help", "tiles").startswith("rack:")


def test_the_rules_credit_the_author():
    assert "Richard Gibbs" in solo()("rules")


@pytest.mark.parametrize(
    ("line", "then", "answer"),
    [
        ("set brief", "string", "string across. 1."),
        ("set phonetic on", "spell cab", "charlie alfa bravo."),
        ("set cells 5", "again", "Cells takes 12 to 80."),
        ("set flavour red", "again", "No setting is called flavour. Type set to list them."),
        ("set known th, xx", "again", "xx is not a UEB contraction."),
    ],
)
def test_settings(line, then, answer):
    assert solo("st r ing q")(line, then) == answer


def test_a_changed_setting_goes_to_the_client():
    ana = solo()
    assert ana.output("set mode braille").settings.mode == "braille"
    assert ana.output("rack").settings is None


def test_speech_can_leave_the_tiles_to_the_fingers():
    ana = solo("c a t", settings={"mode": "both", "name_tiles": False})
    output = ana.output("rack")
    assert output.speech == "3 tiles. on your display."
    assert output.pages[0].cells == "⠁⠀⠉⠀⠞"


def test_each_sound_is_taught():
    ana = solo()
    earcons = [ana.output("sounds").earcon, *(ana.output("more").earcon for _ in range(13))]
    assert len(set(earcons)) == 14 and all(earcons)
