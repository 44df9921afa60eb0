"""A command has only the flags that it uses, and refuses by name those that contradict."""

import shlex
from typing import get_type_hints

import pytest

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.cli.main import parse_command
from dotwords.conversation.activity import activity_named
from dotwords.errors import UserError

from support.running import refusal


def parse(line):
    return parse_command(shlex.split(line))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lock --rack 'c a t' --friendly", "--friendly cannot go with --rack"),
        ("lock --level easy", "--level is only for computer players"),
        ("lock --gentle --minutes 3", "--gentle cannot go with --minutes"),
        ("logic --players 2 --lev=hard", "--level is only for a computer player"),
        ("puzzle p.txt --seed 0", "a file cannot go with --seed"),
        ("export p.txt --size 5", "--size is only for a new puzzle"),
        ("export puzzle p.txt --size 5", "cannot go with --size"),
        ("export box --cells 20", "--width sets a braille line"),
        ("drill check --seed 1", "--seed"),
        ("report --json --format csv", "--json cannot go with --format"),
        ("report Ann --student Bo", "a name cannot go with --student"),
        ("tiles --all --box letters", "--box is only"),
        ("tiles --box full --box letters", "--box is given twice"),
        ("resume 1 --list", "a game cannot go with --list"),
        ("host lock --size 4", "--size is only"),
        ("host logic --bots 0", "--bots is only"),
        ("host class --minutes 5", "--minutes is only"),
        ("student list --student Ann", "--student"),
        ("--student Ann lesson list", "--student"),
        ("--json", "--json"),
        ("lock --json", "--json"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused_by_name(line, cause):
    with pytest.raises(UserError, match=cause):
        parse(line)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("drill --signs ch --count 2", "drill"),
        ("drill --count 2 write --signs ch", "drill write"),
        ("--student write drill", "drill"),
        ("export Week 4 --width 30", "export"),
        ("export --seed 1 --format html puzzle", "export puzzle"),
        ("host lock --level hard", "host"),
        ("--json student --mode speech list", "student list"),
    ],
)
def test_flags_may_stand_before_a_commands_name(line, name):
    assert parse(line)[0] == name


def test_a_teachers_own_mode_is_not_given_to_a_new_student():
    values = parse("--mode braille student add Mia --cells 20")[1]
    assert (values.mode, values.reads, values.cells, values.width) == ("braille", None, None, 20)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--format html --width 30", "only for braille"), ("--format brf --points 20", "large print")],
)
def test_a_sheet_refuses_the_other_formats_flags(flags, cause):
    assert cause in refusal("export", "box", *flags.split())


@pytest.mark.parametrize("name", ACTIVITIES)
def test_typed_values_name_only_real_options(name):
    chosen = activity_named(name, ACTIVITIES)
    *_, kind = (it for key, it in get_type_hints(chosen.run).items() if key != "return")
    unused = {"seed"} if name == "drill check" else set()
    assert get_type_hints(kind).keys() - unused <= {it.name for it in chosen.options}
