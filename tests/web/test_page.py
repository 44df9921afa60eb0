"""The web page in Chromium, at a table with real terminal processes."""

import re

from support.hosting import CODE, RACK
from support.web.browser import PHONE, RECORD_SPEECH, ZOOMED, violations

LOCK = ("lock", "--rack", RACK)


def open_table(start, *flags):
    host = start("host", *flags, "--port", 0, "--code", CODE)
    return host, host.port()


def test_lock_letters_between_a_terminal_and_a_browser(start, visit):
    host, port = open_table(start, *LOCK, "--chat")
    ann = start("join", port, "--code", CODE, "--name", "<b>Ann</b>")
    ann.types("go", "Ready")
    ben = visit(port).joins("Ben", "blue fox hat")
    ben.sees("That code is wrong", "#door")
    assert violations(ben.page) == []
    ben.presses("ControlOrMeta+a")
    ben.page.keyboard.type(CODE + "\n")
    ben.page.wait_for_selector("#line:focus")

    assert "Begin. 20 tiles." in ben.types("go")
    assert ben.page.get_by_role("button", name="S T sign", exact=True).count() == 1
    for word in ("string", "rain", "then", "path"):
        assert word in ben.types(word)
    ben.sees("path down, ending on then", "#polite")
    assert ben.board() == [
        ["", "st", "r", "ing"],
        ["p", "", "a", ""],
        ["a", "", "i", ""],
        ["th", "e", "n", ""],
    ]
    ben.page.keyboard.type("to")
    ann.types("say <img src=x onerror=alert(1)>", "Sent")
    ben.sees("<b>Ann</b> says: <img src=x onerror=alert(1)>", "#news")
    assert ben.page.locator("main img, #players b").count() == 0
    assert "top across" in ben.types("p")
    assert "Ann" in ben.page.text_content("#history")
    assert violations(ben.page) == []

    ann.types("string", "string across")
    ann.types("done\n1", "Waiting")
    assert "You win with 21 points" in ben.types("done") + ben.types("1")
    ann.says("Ben wins with 21 points")
    assert ann.ends() == 0
    ben.types("quit")
    ben.page.wait_for_selector("#name:focus")
    assert host.ends() == 0


def test_a_logic_match_between_a_terminal_and_a_browser(start, visit):
    host, port = open_table(start, "logic", "--seed", 0)
    ann = start("join", port, "--code", CODE, "--name", "Ann")
    ann.types("go", "Ready")
    ben = visit(port).joins("Ben", mode=1)
    assert "Your letter" in ben.types("go")
    ben.types("q 2 2")
    ann.says("Ben: Q, row 2 column 2")
    ann.types("t 2 3", "T, row 2 column 3")
    ben.sees("Ann: T, row 2 column 3. Your letter.", "#answer")
    ann.types("auto", "computer")
    ben.types("auto")
    ann.says("starter|Waiting for Ben")
    ben.sees("starter")
    assert "Q, T" in ben.types("board")
    ben.types("give q 1 1")
    ann.types("give q 1 1", "hidden")
    ben.sees("hidden")
    assert "Q, T" not in ben.page.content()
    assert ben.board() == [["q", "", "", ""], *[[""] * 4] * 3]
    assert ben.page.locator("#notes li").count() == 16

    ben.types("t 4 4")
    assert violations(ben.page) == []
    assert "Finish with 2 of 16 filled?" in ben.types("done")
    ben.types("yes")
    ann.types("done", "Ben wins")
    ben.sees("You win")
    host.says("Game over. Ben wins. Ann: 1 point.")


def test_a_braille_reader_gets_exact_cells_and_news_waits(start, visit):
    _, port = open_table(start, *LOCK)
    ann = start("join", port, "--code", CODE, "--name", "Ann")
    ann.types("go", "Ready")
    ben = visit(port).joins("Ben", mode=2)
    ben.types("go")
    ben.page.click("#rest details:has(#settings) summary")
    for name, value in (("cells", "12"), ("known", "st")):
        ben.page.fill(f"#set-{name}", value)
        ben.presses("Tab")
        ben.answer()
    ben.page.focus("#line")
    ben.answer()
    answer = ben.types("⠌⠗⠬")
    assert answer.startswith("⠌⠗⠊⠝⠛") and max(map(len, answer.split("\n"))) <= 12
    assert ben.page.text_content("#rows") == "⠌⠀⠗⠀⠬"
    assert ben.page.get_by_role("button", name="⠡", exact=True).count() == 1
    ann.types("trash g", "Trash")
    ben.sees("News", "#offers")
    assert ben.answer() == answer
    assert violations(ben.page) == []
    ben.page.reload()
    assert ben.page.wait_for_selector("#line:focus") and ben.page.input_value("#set-known") == "st"


def test_a_braille_reader_says_at_the_door_what_they_know(start, visit):
    _, port = open_table(start, "lock", "--players", 1, "--seed", 3)
    mia = visit(port)
    mia.page.check("[value=braille][type=radio]")
    mia.page.fill("#door-cells", "12")
    mia.page.fill("#door-known", "None")
    assert violations(mia.page) == []
    mia.page.focus("#name")
    answer = mia.joins("Mia").types("go")
    assert max(map(len, answer.split("\n"))) <= 12
    tiles = mia.page.eval_on_selector_all("#rack button", "all => all.map(b => b.dataset.tile)")
    assert len(tiles) == len("".join(tiles)) == 20


def test_touch_zoom_and_colours(start, visit):
    _, port = open_table(start, *LOCK, "--players", 1)
    ben = visit(port, has_touch=True, viewport={"width": 320, "height": 256}).joins("Ben")
    page = ben.page
    for taps in (
        ["Go"],
        [*(f"#rack [data-tile={tile}]" for tile in ("st", "r", "g")), "#unpick"],
        ["#rack [data-tile=ing]", "#move button"],
        ["#board [data-tile=r]", *(f"#rack [data-tile={t}]" for t in "ain"), "#move button"],
        ["#rack [data-tile=g]", "Trash"],
    ):
        answer = ben.taps(*taps)
    assert "Trash" in answer
    assert ben.is_in_view("#answer") and ben.is_in_view("#clock")
    assert [row[1] for row in ben.board()] == list("rain")
    assert any(url.endswith("sounds/placed.wav") for url in ben.fetched)

    page.focus("#line")
    ben.types("explore")
    ben.presses("ArrowRight", "ArrowDown")
    ben.answer()
    assert page.get_attribute("[aria-current]", "data-square") == "2 2"
    page.click("text=History")
    page.click("text=Settings")
    for media in ({"color_scheme": "dark"}, {"color_scheme": "light", "forced_colors": "active"}):
        page.emulate_media(**media)
        assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_page_survives_a_killed_host_and_a_reload(start, visit):
    host, port = open_table(start, *LOCK, "--players", 1)
    ben = visit(port).joins("Ben")
    ben.types("go")
    ben.types("string")
    host.kill()
    ben.sees("Connection lost", "#news")
    ben.page.keyboard.type("rain\n")
    ben.sees("Waiting to send: rain", "#news")
    assert open_table(start, *LOCK, "--players", 1)[1] == port
    assert "rain down from string" in ben.answer()
    ben.page.reload()
    ben.sees("Welcome back")
    assert [row[1] for row in ben.board()] == list("rain")


def picks(word):
    return [f"#rack [data-tile={tile}]:not([data-picked])" for tile in word.split()]


def test_lock_letters_is_finished_by_taps_alone_on_a_phone(start, visit):
    _, port = open_table(start, "lock", "--players", 1, "--strict", "--rack", "e r a s e t o q")
    ann = visit(port, f"name=Ann&code={CODE}", **PHONE).arrives()
    assert ann.buttons("#offers") == ["Go", "Rules", "Help", "Quit"]
    ann.taps("Go", *picks("r a t"), "Play")
    assert "rat lifted" in ann.taps("#board [data-tile=a]", "Take rat")
    assert "Finish with" in ann.taps(
        *picks("r a t"),
        "Play",
        *picks("q"),
        "#board [data-tile=t]",
        "Backspace",
        "Backspace",
        "Done",
    )
    ann.taps("no")
    ann.page.fill("#line", "put q at 2 1")
    ann.taps("Enter", "Done", "yes")
    assert ann.buttons("#choices") == ["r-q", "keep everything"]
    assert violations(ann.page) == []
    assert ann.taps("r-q").startswith("Game over. 3 points.")
    ann.taps("Board best")
    assert ann.page.locator("#shown .tile").count() > 3 and violations(ann.page) == []


def test_a_logic_match_is_finished_by_taps_alone_on_a_phone(start, visit):
    _, port = open_table(start, "logic", "--players", 1, "--helped", "--seed", 1)
    ann = visit(port, f"name=Ann&code={CODE}", **PHONE).arrives()
    ann.taps("Go", *picks("q"), "#board [data-square='3 3']", "Suggest", "yes", "Auto")
    assert "hidden" in ann.taps(*picks("q"), "#board [data-square='3 3']")
    assert "Helped match" in ann.page.inner_text("#facts") and "Erase" not in ann.buttons()
    letter, row, column = re.search(
        r"Put (\w), row (\d) column (\d)", ann.taps(*["Hint"] * 3)
    ).groups()
    square = f"#board [data-square='{row} {column}']"
    ann.taps(*picks(letter.lower()), square)
    assert "erased" in ann.taps(square, "Erase")
    assert "Fox wins" in ann.taps("Done", "yes") and "Play again" in ann.buttons()


def test_a_button_is_its_command_even_if_the_rack_can_spell_it(start, visit):
    _, port = open_table(start, "lock", "--players", 1, "--rack", "h i n t q u i t")
    ann = visit(port, f"name=Ann&code={CODE}", **PHONE).arrives()
    assert "To play the word" not in ann.taps("Go", "Hint")
    ann.taps("Quit")
    ann.sees("Saved. Join again", "#door")


def test_the_host_reads_the_door_and_the_next_child_gets_none_of_it(start, visit):
    host, port = open_table(start, *LOCK)
    mia = visit(port, **ZOOMED)
    mia.page.check("[value=braille][type=radio]")
    mia.page.fill("#door-known", "xx")
    mia.page.fill("#name", "Mia")
    mia.page.fill("#code", CODE)
    mia.presses("Enter")
    mia.sees("xx is not a UEB contraction", "#door")
    assert mia.is_in_view("#door-message")
    mia.page.fill("#door-known", "⠮ ⠯ ⠡")
    mia.presses("Enter")
    mia.arrives()
    assert mia.page.input_value("#set-known") == "and, the, ch"
    assert mia.page.get_by_role("button", name="⠓⠑⠇⠏").count() == 1
    mia.page.keyboard.type("half a li")
    host.kill()
    mia.page.locator("#leave").click()
    assert mia.page.input_value("#line") == mia.page.input_value("#name") == ""
    assert mia.page.is_checked("[value=screen][type=radio]")


def test_the_players_are_always_true_and_a_reload_is_no_vote(start, visit):
    host, port = open_table(start, *LOCK)
    ann, ben = (visit(port, f"name={name}&code={CODE}").arrives() for name in ("Ann", "Ben"))
    ann.types("go"), ben.types("go")
    top = ann.page.locator("#rack").bounding_box()["y"]
    ben.types("trash g")
    ann.sees("Ben calls Trash", "#news")
    assert ann.page.locator("#rack").bounding_box()["y"] == top
    host.types("end", "Game over")
    ann.types("rematch")
    ben.page.goto("about:blank")
    ann.sees("Ben, away", "#players")
    assert "Waiting for Ben" in ann.types("rematch")


def test_the_browser_s_own_voice_says_each_answer(start, visit):
    _, port = open_table(start, *LOCK, "--players", 1)
    ann = visit(port, f"name=Ann&code={CODE}&mode=voice&echo=off").arrives()
    ann.page.evaluate(RECORD_SPEECH)
    answer = ann.types("go")
    assert ann.has_heard(answer) and ann.page.inner_text("#polite") == ""


def test_the_address_keeps_a_fragment_for_orca_s_sake_but_not_the_code(start, visit):
    _, port = open_table(start, *LOCK)
    for link in ("", f"name=Ann&code={CODE}"):
        page = visit(port, link).page
        page.wait_for_selector("input:focus")
        assert page.url == f"http://127.0.0.1:{port}/#play"


def test_the_door_s_title_names_its_field_for_a_reader_that_says_only_the_title(start, visit):
    page = visit(start("host", "--port", 0).port()).page
    page.wait_for_selector("#name:focus")
    assert page.title() == "Dotwords. Your name"
