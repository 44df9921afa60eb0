"""Each figure in speech, the page and JSON is worked out again from the spreadsheet's rows."""

import asyncio
import csv
import io
import json
import re
from collections import Counter, defaultdict
from datetime import date
from functools import partial
from html import unescape
from random import Random

import pytest
from school.term.children import Learner, Way
from school.term.terms import GOALS, TERM, Term

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.activities.common.identity import open_folder
from dotwords.cli.main import parse_command
from dotwords.conversation.activity import activity_named
from dotwords.conversation.console import Pipe

from support.consoles import Desk

DOING = {"read": "reading", "write": "writing"}
SCORES = "the teacher's scores"


class Uneven(Learner):
    """She is mostly right, and otherwise slips, skips or asks for a hint."""

    def reply(self, output):
        if "It begins" in output.text:
            return self._line
        self._line = super().reply(output)
        if output.scene.title.text == "Reading words":
            return "hint"
        luck = self.rng.random() if self._line else 1
        return "skip" if luck < 0.05 else self._line

    def name(self, cell):
        return super().name(cell) if self.rng.random() < 0.9 else "sh"

    def type(self, cells):
        return super().type(cells if self.rng.random() < 0.55 else [*cells[:-1], "⠭"])


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    """Her teacher adds work of her own, and reports a week before the last homework's date."""
    seed = Random.seed
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Random, "seed", lambda self, a=None: seed(self, a or 0))
        child = Uneven(Way("screen", "sight", "dots"))
        term = Term(tmp_path_factory.mktemp("term"), patch, child).live()
        term.calendar.turn_to(len(TERM) - 2)
        run = partial(pipe, term.teacher)
        term.teacher.run("student observe Ana --goal 2 --value '4 of 6' --date 2025-09-03")
        term.teacher.run(
            "student observe Ana --skill read --signs ch --of 7 --right 6 --date 2025-09-04"
        )
        term.model, term.speech = term.report(), term.teacher.run("report Ana")
        term.page = unescape(run("report Ana --format html --out -"))
        rows = read_csv(run("report Ana --format csv --out -"))
        term.rows = [it for it in rows if it["result"] != "score"]
        term.scores = [it for it in rows if it["result"] == "score"]
        term.sign_rows = read_csv(run("report Ana --only signs --format csv --out -"))
        term.objects = [json.loads(it) for it in run("report Ana --json").splitlines()]
        term.caseload = json.loads(run("report --all --json"))
    return term


def pipe(device, command):
    """Returns what a command writes for a script."""
    name, values = parse_command(command.split())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOTWORDS_HOME", str(device.folder))
        person, written = Desk().person, []
    person.pipe = Pipe(written.append, pytest.fail, True)
    open_folder(device.root)
    asyncio.run(activity_named(name, ACTIVITIES).run(person, values))
    return "".join(it.decode() if isinstance(it, bytes) else it for it in written)


def read_csv(text):
    return list(csv.DictReader(io.StringIO(text)))


def group(rows, find_keys):
    groups = defaultdict(list)
    for row in sorted(rows, key=lambda it: it["date"]):
        for key in find_keys(row):
            groups[key].append(row)
    return groups


def in_words(day):
    return f"{date.fromisoformat(day):%d %B %Y}".lstrip("0")


def name_kind(row):
    if row["result"] == "right":
        return "helped" if row["support"] == "prompted" else "unaided"
    return row["result"]


def count(rows, sign=""):
    """Returns the percentage, and then the trials: all, unaided, helped, nearly and wrong."""
    kinds = Counter("unaided" if sign in it["for_signs"].split() else name_kind(it) for it in rows)
    each = [kinds[it] for it in ("unaided", "helped", "nearly", "wrong")]
    return [100 * each[0] // len(rows), len(rows), *each]


def as_figure(rows):
    percent, trials, right, *_ = count(rows)
    return f"{right} of {trials} ({percent}%)"


def as_cells(rows, sign=""):
    percent, *rest = count(rows, sign)
    return [f"{percent}%", *map(str, rest)]


def read_table(page, caption):
    body = re.search(rf"<caption>{caption}</caption>.*?<tbody>(.*?)</tbody>", page, re.S)[1]
    return [re.findall("<t[hd][^>]*>(.*?)</t", row) for row in body.split("</tr>")[:-1]]


def list_sittings(term, number, skill):
    mine = [it for it in term.rows if it["counts_as"] == skill]
    found = group(mine, lambda it: re.findall(rf"goal {number} sitting (\d+)", it["goal_sittings"]))
    return list(found.values())


def list_stored(term):
    return [it for it in term.rows if it["activity"] != SCORES]


def test_the_term_has_every_kind_of_row(term):
    assert set(map(name_kind, term.rows)) == {"unaided", "helped", "nearly", "wrong"}
    assert {it["why_not"] for it in term.rows} >= {"", "told", "future"}
    assert {it["activity"] for it in term.rows} >= {SCORES, "observed reading"}
    assert "skipped" in {it["note"] for it in term.rows}


def test_json_has_the_spreadsheets_rows(term):
    as_text = [{k: "" if v is None else str(v) for k, v in it.items()} for it in term.objects]
    assert as_text == term.rows + term.scores


def test_the_totals_are_those_of_the_rows(term):
    rows = [it for it in list_stored(term) if it["why_not"] != "future"]
    days = sorted({it["date"] for it in rows})
    overview = (
        f"{len(rows)} trials on {len(days)} days, {in_words(days[0])} to {in_words(days[-1])}. "
        f"The teacher observed {sum(it['source'] == 'observed' for it in rows)}."
    )
    assert overview in term.speech
    assert overview in term.page
    assert term.model.trials == term.caseload["trials"] == len(rows)
    uncounted = Counter(it["why_not"] for it in term.rows if it["why_not"])
    assert term.model.uncounted == term.caseload["uncounted"] == uncounted
    for told in (term.speech, term.page):
        said = re.findall(r"(\d+) trials? (?:is|are) not counted", told)
        assert set(map(int, said)) == set(uncounted.values())


@pytest.mark.parametrize(
    ("number", "skill"), [(1, "read"), (2, "write"), (3, "read"), (3, "write")]
)
def test_a_goals_sittings_are_those_of_the_rows(term, number, skill):
    sittings = list_sittings(term, number, skill)
    (track,) = (it for it in term.model.standings[number - 1].tracks if it.skill == skill)
    assert [
        [it.percent, it.trials, it.independent, it.prompted, it.nearly, it.wrong]
        for it in track.sittings
    ] == list(map(count, sittings))
    table = read_table(term.page, f"Goal {number}, {DOING[skill]}, by sitting")
    assert [it[1:] for it in table] == list(map(as_cells, sittings))
    ends = [(count(it)[0], in_words(it[-1]["date"])) for it in (sittings[0], sittings[-1])]
    assert "Line chart: " + " to ".join(f"{n}% on {day}" for n, day in ends) in term.page
    first, latest = (re.escape(as_figure(it)) for it in (sittings[0], sittings[-1]))
    reached = sum(count(it)[0] >= 80 for it in sittings[-3:])
    sentence = (
        rf"In {DOING[skill]}, the first score was {first} [^.]*the latest was {latest} [^.]*\. "
        rf"(The trend is \w+\. )?The goal's level was reached in {reached} of the last 3 "
    )
    for told in (term.speech, term.page):
        assert re.search(sentence, told)


def test_answers_that_wait_for_a_sitting_are_in_the_rows(tmp_path, monkeypatch):
    teacher = Term(tmp_path, monkeypatch, Learner(Way("screen", "sight", "dots"))).teacher
    teacher.run("student observe Ana --skill read --signs ch --of 3 --right 2 --date 2025-08-01")
    rows = read_csv(pipe(teacher, "report Ana --format csv --out -"))
    assert {it["goal_sittings"] for it in rows} == {"goal 1 waiting, goal 3 waiting"}
    assert f"the score so far is {as_figure(rows)}" in teacher.run("report Ana")


def test_each_verdict_follows_from_the_rows(term):
    met = []
    for number, skills in enumerate((["read"], ["write"], DOING), 1):
        latest = (list_sittings(term, number, skill)[-3:] for skill in skills)
        met.append(all(sum(count(it)[0] >= 80 for it in each) >= 2 for each in latest))
    assert len(met) == len(GOALS)
    assert set(met) == {True, False}
    assert [it["met"] for it in term.caseload["verdicts"]] == met
    assert [it.is_met for it in term.model.standings] == met
    for it in term.caseload["verdicts"]:
        assert it["verdict"] in term.speech
        assert f"<strong>{it['verdict']}.</strong>" in term.page


def test_each_activitys_figures_are_those_of_the_rows(term):
    by_activity = group(list_stored(term), lambda it: [] if it["why_not"] else [it["activity"]])
    assert set(by_activity) == {name for name, it in term.model.work.items() if not it.why_not}
    for activity, rows in by_activity.items():
        name, (percent, trials, right, *_) = activity.capitalize(), count(rows)
        share = f"{percent}%, {right} of {trials} right unaided"
        assert f"{name}: {share}" in term.speech
        assert f"<h2>{name}</h2><p>{share}" in term.page
        sittings = [[]]
        for of_day in group(rows, lambda it: [it["date"]]).values():
            sittings += [[]] if len(sittings[-1]) >= 5 else []
            sittings[-1] += of_day
        table = read_table(term.page, f"{name}, by sitting")
        assert [it[1:] for it in table] == list(map(as_cells, sittings))
        if by_sign := group(rows, list_signs):
            table = read_table(term.page, f"{name}, by sign, weakest first")
            assert {it[0]: it[1:4] for it in table} == {
                sign: as_cells(each, sign)[:3] for sign, each in by_sign.items()
            }


def list_signs(row):
    return f"{row['for_signs']} {row['against_signs']}".split()


@pytest.mark.parametrize("skill", DOING)
def test_each_signs_level_follows_from_the_rows(term, skill):
    by_sign = group([it for it in term.rows if it["counts_as"] == skill], list_signs)
    expected = {}
    for sign, rows in by_sign.items():
        days = sorted({it["date"] for it in rows})[-5:]
        rights = [sign in it["for_signs"].split() for it in rows if it["date"] in days]
        is_enough = len(rights) >= 5 and len(days) >= 2
        is_good = 5 * sum(rights) >= 4 * len(rights) and rights[-5:].count(False) <= 1
        level = "mastered" if is_enough and is_good else "emerging"
        expected[sign] = [level, *map(str, (len(rights), sum(rights), len(days)))]
    assert expected == {
        it["sign"]: [it["level"], it["trials"], it["right"], it["sittings"]]
        for it in term.sign_rows
        if it["skill"] == skill and it["level"] != "untried"
    }
    levels = Counter(it[0] for it in expected.values())
    told = f"Signs in {DOING[skill]}: {levels['mastered']} mastered, {levels['emerging']} emerging"
    assert told in term.speech
    for level, number in levels.items():
        assert term.caseload[f"{DOING[skill]}_{level}"] == number
        assert f"<strong>{level.capitalize()}, {number}:" in term.page


def test_each_of_the_teachers_scores_has_a_row(term):
    assert term.scores
    assert all(it["activity"].startswith("goal ") and it["typed"] for it in term.scores)
