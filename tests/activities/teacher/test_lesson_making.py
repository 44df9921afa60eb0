from support.teaching import as_json, said

TERM = "Week 3\nMonday - the day after Sunday\ncan't\nWeek 4\nnest\nI\n"


def new(name, words, *flags):
    return said("lesson", "new", name, "--words", "-", *flags, typed=words.splitlines())


def test_flags_take_every_week_and_say_how_to_pick_one():
    told = new("Term", TERM)
    assert "That is all 2 weeks." in told and "add --week 3" in told
    assert "Monday, can't, nest, I." in told
    assert "no crossword holds them: can't, I." in told
    assert "check the spelling: can't" not in told
    assert "--week" not in new("All", TERM, "--week", "all")
    assert "\nnest, I.\n" in new("Four", TERM, "--week", "4")


def test_the_menu_asks_which_week(tmp_path):
    (tmp_path / "term.txt").write_text(TERM)
    typed = ["teacher", "lessons", "new", "Four", "in a file", str(tmp_path / "term.txt"), "week 4"]
    assert "Which week has the words?" in said(typed=[*typed, "no student", ""])
    assert as_json("lesson", "show", "Four")[0]["words"] == ["nest", "i"]


def test_a_sentence_survives_sharing(tmp_path):
    new("Term", TERM)
    said("lesson", "share", "Term", "--out", tmp_path / "shared.txt")
    said("lesson", "import", tmp_path / "shared.txt", "--name", "Copy")
    (copy,) = as_json("lesson", "show", "Copy")
    assert (copy["words"], copy["capitals"]) == (["monday", "can't", "nest", "i"], ["Monday", "I"])
    assert copy["sentences"] == {"monday": "the day after Sunday"}
    assert "Monday: the day after Sunday" in said("lesson", "show", "Copy")


def test_a_lesson_may_have_no_crossword():
    assert "2 words, and no crossword." in new("Short", "can't\nI")


def test_a_word_with_a_letter_that_the_student_lacks_is_named():
    said("student", "add", "Zoe", "--knows", "a c t", "--teaching", "b")
    told = new("First", "cat\nbat\ncot", "--student", "Zoe")
    assert "Left out until Zoe has the letters: cot needs" in told
    (shown,) = as_json("lesson", "show", "First", "--student", "Zoe")
    assert shown["unknown_letters"] == [{"word": "cot", "letters": ["o"]}]
    assert {tile for each in shown["rounds"] for tile in each["rack"]} <= set("abct")
