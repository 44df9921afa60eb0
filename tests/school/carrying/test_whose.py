"""A file finds its student by her id. A name alone only raises a question."""

import pytest


@pytest.fixture
def handed_in(child):
    child.drill("Mia", "ch")
    return child.hand_in("Mia")


@pytest.fixture
def namesake(other):
    """Another school, with a Mia of its own."""
    other.run("student add Mia --knows sh --mode screen")
    other.drill("Mia", "sh")
    return other


def test_a_hand_in_follows_a_renamed_student_past_a_new_one_of_her_old_name(teacher, handed_in):
    teacher.run("student change Mia --name 'Mia Brown'")
    teacher.run("student add Mia")
    assert "Added 1 trial to Mia Brown." in teacher.run("student import --merge", handed_in)
    assert (teacher.signs_tried("Mia Brown"), teacher.signs_tried("Mia")) == (["ch"], [])
    assert "is Mia Brown's" in teacher.refusal("student import --into Mia", handed_in)


def test_a_script_never_merges_another_schools_mia(teacher, child, namesake):
    for file in (namesake.hand_in("Mia"), namesake.make("student export Mia")):
        assert '--into "Mia"' in teacher.refusal("student import --merge", file)
    assert '--into "Mia"' in child.refusal("homework open", namesake.make("student assign Mia"))


def test_another_mias_homework_is_kept_apart(child, namesake):
    file = namesake.make("student assign Mia")
    told = child.ask("homework open", file, typed=["another", "Mia B"])
    assert "Is this file about the same child?" in told
    child.run("homework open", file)
    known = {it: child.student(it).settings().known for it in child.names()}
    assert known == {"Mia": ("ch", "th"), "Mia B": ("sh",)}


def test_another_mias_hand_in_can_be_turned_away(teacher, namesake):
    answers = {"typed": ["another", "nobody here"], "is_script": False}
    assert "Nothing changed." in teacher.refusal(
        "student import", namesake.hand_in("Mia"), **answers
    )


@pytest.mark.parametrize("is_asked", [True, False])
def test_the_same_child_is_said_once_and_remembered(teacher, namesake, is_asked):
    if is_asked:
        teacher.ask("student import", namesake.hand_in("Mia"), typed=["yes"])
    else:
        teacher.run("student import --into Mia", namesake.hand_in("Mia"))
    namesake.drill("Mia", "sh")
    assert "Added 1 trial to Mia." in teacher.run("student import --merge", namesake.hand_in("Mia"))
    assert (teacher.names(), teacher.signs_tried("Mia")) == (["Mia"], ["sh", "sh"])


def test_work_that_went_into_the_wrong_child_is_taken_back_and_forgotten(teacher, namesake):
    file = namesake.hand_in("Mia")
    teacher.run("student import --into Mia", file)
    assert "took back the merge" in teacher.run("student undo Mia")
    assert teacher.signs_tried("Mia") == []
    assert "--into" in teacher.refusal("student import --merge", file)


def test_a_script_restores_a_namesake_as_a_second_student(teacher, namesake):
    backup = namesake.make("backup")
    assert "Mia (2) is not known to be the Mia who was here." in teacher.run("restore", backup)
    teacher.run("restore", backup)
    assert {it: teacher.signs_tried(it) for it in teacher.names()} == {"Mia": [], "Mia (2)": ["sh"]}


@pytest.mark.parametrize("is_script", [True, False])
def test_a_backup_in_which_her_name_has_passed_to_another_child(teacher, other, is_script):
    other.run("restore", teacher.make("backup"))
    teacher.run("student change Mia --name 'Mia Brown'")
    teacher.run("student add Mia --knows sh")
    assert "?" not in other.run("restore", teacher.make("backup"), is_script=is_script)
    known = {it: other.student(it).settings().known for it in other.names()}
    assert known == {"Mia": ("sh",), "Mia Brown": ("ch", "th")}
