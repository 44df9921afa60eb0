"""Homework and hand-ins as links: their size, what mail does to them, and lost ones."""

import re
import textwrap
import zlib
from base64 import urlsafe_b64encode
from random import Random
from urllib.parse import quote

import pytest

from dotwords.braille.signs import parse_signs
from dotwords.store import links

from support.devices import Device
from support.pupil import Pupil, do_homework
from support.running import run
from support.teaching import DATA, TWELVE, said

SITE = "https://example.org/dotwords/"
TEN = ("chair", "shed", "then", "nest", "rain", "flower", "string", "bench", "wish", "other")


def link_in(text):
    return re.search(r"\S+#\S+", text)[0]


def set_work(teacher, flags=""):
    return link_in(teacher.run(f"student assign Mia --link --site {SITE} {flags}"))


def hand_in(child):
    return link_in(child.run("homework hand-in --link"))


@pytest.fixture
def linked(tmp_path, teacher):
    device = Device(tmp_path / "linked")
    device.run("homework open", set_work(teacher))
    return device


def test_a_script_gets_the_link_alone_and_the_site_is_remembered(tmp_path):
    said("student", "add", "Mia", "--mode", "braille")
    first = run("student", "assign", "Mia", "--lesson", "starter 1", "--link", "--site", SITE)
    assert re.fullmatch(rf"{SITE}#homework=[\w-]+[A-Za-z]\n", first.stdout)
    assert first.stderr.count("Anyone who has the link can read") == 1
    assert run("student", "assign", "Mia", "--link").stdout == first.stdout
    home = {"DOTWORDS_HOME": str(tmp_path / "home")}
    cut = run("homework", "open", first.stdout[:-9], **home)
    assert (cut.returncode, "cut short" in cut.stderr) == (2, True)
    assert run("homework", "open", first.stdout, **home).returncode == 0
    assert run("homework", "hand-in", "--link", **home).stdout.startswith(f"{SITE}#handin=")


def test_a_week_of_ten_words_goes_and_comes_back_in_2000_characters_each(tmp_path):
    teacher, child = Device(tmp_path / "teacher"), Device(tmp_path / "child")
    teacher.run(f"student add Mia --knows '{TWELVE}' --teaching 'ar ow' --mode braille --cells 20")
    teacher.add_lesson("Week 4", "\n".join(TEN))
    sent = set_work(teacher, "--lesson 'Week 4'")
    child.run("homework open", sent)
    do_homework(child, "Mia", Pupil(TEN, (*parse_signs(TWELVE), "ar", "ow"), slips=0.15))
    back = hand_in(child)
    assert len(sent) < len(back) <= 2000
    assert "Week 4, done" in teacher.run("student import --merge", back)
    logs = [
        sorted(data for name, data in it.files().items() if name.endswith(".jsonl"))
        for it in (teacher, child)
    ]
    assert logs[0] == logs[1] and len(logs[0]) > 2


def test_a_year_of_changes_leaves_the_link_short_and_her_copy_right(teacher, linked):
    for week, sign in enumerate(parse_signs("shortforms")[:36]):
        teacher.run(f"student change Mia --learned {sign} --teaching 'sh {sign}'")
        teacher.observe("Mia")
        teacher.run("student undo Mia")
        sent = set_work(teacher, "--lesson 'Week 1'")
        if week % 5 == 0:
            linked.run("homework open", sent)
    assert len(sent) <= 2000
    ours, hers = teacher.student("Mia"), linked.student("Mia")
    assert (hers.settings(), hers.homework) == (ours.settings(), ours.homework)
    assert not hers.goals and not hers.observations


def test_a_hand_in_holds_what_the_teacher_is_not_known_to_have(teacher, linked):
    linked.drill("Mia", "ch")
    hand_in(linked)  # It is lost.
    linked.drill("Mia", "th")
    second = hand_in(linked)
    assert "Added 2 trials" in teacher.run("student import --merge", second)
    assert "No new trials" in teacher.run("student import --merge", second)
    linked.run("homework open", set_work(teacher))
    linked.drill("Mia", "a")
    third = links.find_links(hand_in(linked))[0]
    assert third.unpack().count(b"trials") == 1
    teacher.run("student import --merge", third)
    assert teacher.signs_tried("Mia") == ["a", "ch", "th"]


def test_work_that_the_teacher_no_longer_has_is_named_and_sent_again(teacher, linked):
    linked.drill("Mia", "ch")
    teacher.run("student import --merge", hand_in(linked))
    linked.run("homework open", set_work(teacher))
    teacher.run("student undo Mia")
    linked.drill("Mia", "th")
    assert "leaves out earlier work" in teacher.run("student import --merge", hand_in(linked))
    linked.run("homework open", set_work(teacher))
    assert "leaves out" not in teacher.run("student import --merge", hand_in(linked))
    assert teacher.signs_tried("Mia") == ["ch", "th"]


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_lost_late_and_repeated_links_loses_work(seed, teacher, linked, other):
    rng, posted, sent, done = Random(seed), [], [set_work(teacher)], []
    other.run("homework open", sent[0])
    for _ in range(30):
        device = rng.choice((linked, other))
        match rng.randrange(4):
            case 0:
                done.append(rng.choice("abc"))
                device.drill("Mia", done[-1])
            case 1:
                posted.append(hand_in(device))
            case 2 if posted:
                teacher.run("student import --merge", rng.choice(posted))
                sent.append(set_work(teacher))
            case 3:
                device.run("homework open", rng.choice(sent))
    teacher.run("student import --merge", f"{hand_in(linked)}\n{hand_in(other)}")
    assert teacher.signs_tried("Mia") == sorted(done)


MAILED = {
    "a full stop": "{}.".format,
    "brackets": "Here it is (<{}>), thanks".format,
    "wrapped": lambda it: "\r\n".join(textwrap.wrap(it, 30, break_on_hyphens=False)) + "\r\nMia",
    "quoted": lambda it: "".join(f"> {it[at : at + 72]}\n" for at in range(0, len(it), 72)),
    "soft breaks": lambda it: "=\n".join(re.findall(".{1,75}", it.replace("=", "=3D"))),
    "escaped breaks": lambda it: f"{it[:100]}%0D%0A{it[100:]}",
    "checked by a filter": lambda it: f"https://filter.example/?url={quote(it, safe='')}&data=05",
}


@pytest.mark.parametrize("mail", MAILED.values(), ids=MAILED)
def test_a_link_opens_as_mail_leaves_it(mail, teacher, other, tmp_path):
    text = mail(set_work(teacher))
    (tmp_path / "mail.txt").write_text(text)
    other.run("homework open --", text)
    assert "nothing new" in other.run("homework open", tmp_path / "mail.txt")
    assert other.due("Mia") == {"Week 1": ("ship", "fish")}
    assert hand_in(other).startswith(SITE)


def test_a_link_cut_anywhere_or_changed_is_refused_and_changes_nothing(teacher, other):
    link = set_work(teacher)
    ends = {*range(len(SITE), len(SITE) + 14), *range(len(link) - 9, len(link)), 100, 200}
    changed = link[:150] + link[150:160].swapcase() + link[160:]
    for damaged in (*(link[:end] for end in ends), link[:-9] + " and more", changed):
        assert "cut short" in other.refusal("homework open", damaged)
    assert "newer Dotwords" in other.refusal("homework open", link.replace("=1", "=2"))


def test_one_bad_link_among_several_costs_none_of_the_others(teacher, linked):
    linked.drill("Mia", "ch")
    link = hand_in(linked)
    with pytest.raises(Exception, match=r"Link 1 of 2 was left out\. That link is cut short"):
        teacher.run("student import --merge", f"{link[:-20]}\n\n{link}")
    assert teacher.signs_tried("Mia") == ["ch"]


def test_a_link_that_unpacks_past_the_limit_is_refused(other):
    bomb = urlsafe_b64encode(zlib.compress(b" " * 50_000_000) + b"\0\0\0").decode()
    assert "limit is 1 MB" in other.refusal("homework open", f"{SITE}#homework=1{bomb}")


def test_too_much_for_a_link_becomes_a_file_and_says_why(teacher, linked, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(links, "LONGEST", 100)
    linked.drill("Mia", "ch")
    assert "8,000 characters at most" in linked.run("homework hand-in --link")
    teacher.run("student import --merge", *tmp_path.glob("mia-handed-in*.json"))
    assert teacher.signs_tried("Mia") == ["ch"]


def test_a_hand_in_on_the_wrong_device_adds_nothing(linked, other):
    linked.drill("Mia", "ch")
    assert "where you keep your students" in other.refusal("student import", hand_in(linked))


def test_a_link_may_be_pasted_at_the_menu_or_where_a_file_is_asked_for(teacher):
    teacher.add_lesson(
        "Long", "\n".join(f"{a}{b}{c}" for a in "bcdfgh" for b in "aeiou" for c in "lmnprstvwxyz")
    )
    link = set_work(teacher, "--lesson Long")
    assert len(link) > 1000
    assert "Homework: Week 1, Long." in said(typed=["learn", "open homework", link])
    assert "Hello, Mia.\nWeek 1." in said(typed=[link])


def test_the_first_links_still_open(other, tmp_path):
    homework, handed_in = (DATA / "frozen/links-1.txt").read_text().split()[:2]
    other.run("homework open", homework)
    assert other.due("Mia") == {"Week 4": TEN[:5]}
    teacher = Device(tmp_path / "teacher")
    teacher.run("student import", homework)
    assert "Week 4, done" in teacher.run("student import --merge", handed_in)
