"""Finding the way round a board by its words."""

from support.teaching import said


def play(*lines):
    told = said("lock", "--untimed", "--rack", "r a i n th e p s", typed=["go", *lines])
    return told.splitlines()[:-1]


def test_free_answers_by_word_and_never_by_square():
    assert play("free")[-1] == "Your board is empty. Type any word."
    assert play("rain", "then", "where can i play")[-2:] == [
        "then: T H, e are free, across.",
        "rain: r, a, i are free, downward.",
    ]
    assert play("is", "sap", "free")[-1] == "is: A word going down can end on i."


def test_she_steps_along_the_crossings_and_back():
    told = play("rain", "then", *["next word"] * 3, "previous word", "walk back")
    steps = [it for it in told if "It crosses" in it]
    assert steps == [
        "rain, across. It crosses then at n.",
        "then, down. It crosses rain at n.",
        "Back at the first word. rain, across. It crosses then at n.",
        "then, down. It crosses rain at n.",
        "rain, across. It crosses then at n.",
    ]
