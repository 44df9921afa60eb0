"""Two teachers and three children pass files about: late, twice, out of order, by wrong clocks.

The model knows no dates. It notes what each device had heard of when a change was made there. A
change must give way to any that was made knowing of it, and of two made apart either may stand.
"""

import os
import re
import shutil
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import combinations, count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from dotwords.activities.catalogue import ACTIVITIES
from dotwords.activities.common.identity import become, open_folder
from dotwords.braille import signs
from dotwords.cli.main import parse_command
from dotwords.conversation.activity import activity_named
from dotwords.errors import UserError
from dotwords.school.lessons import shelf
from dotwords.school.practice import drills, learning
from dotwords.school.progress import evidence
from dotwords.school.students import facts, homework, roll
from dotwords.school.students.student import read_student
from dotwords.store.gamelog import Trial
from dotwords.store.home import Home

from support.consoles import Desk, finished

# For a longer search, set DOTWORDS_ORDERS to the number of runs.
RUNS, STEPS = int(os.environ.get("DOTWORDS_ORDERS", "15")), 40
TEACHERS = ("school", "annex")
NAMES = ("Mia", "Mia", "Bo")
HOMES = ("tablet", "tablet", "laptop")  # The two who are called Mia share a device.
LESSONS = ("Week 1", "Week 2")
BASICS = ("ch", "sh", "th", "wh", "ou", "ow", "er", "ed", "st", "ar", "gh", "ing")
LATER = [it for it in signs.contractions() if it.isalpha() and len(it) > 4]
NOW, YEAR = 1_800_000_000, 365 * 86_400

picks = st.integers(0, 11)
teachers = st.sampled_from(TEACHERS)
errors = st.sampled_from((0, -20 * YEAR, -60, 60, 20 * YEAR))


@dataclass(eq=False, frozen=True)
class Edit:
    kind: str
    value: object
    after: frozenset = field(repr=False)  # The edits that its device had heard of.


@dataclass
class Copy:
    """What one device has heard of one child."""

    edits: frozenset = frozenset()
    work: frozenset = frozenset()  # Each trial's own mark, and the task that it finished, if any.
    undoable: list = field(default_factory=list)
    has_nickname: bool = False

    def live(self, kind):
        undone = {each for it in self.edits if it.kind == "undo" for each in it.value}
        return [it for it in self.edits - undone if it.kind == kind]

    def values(self, kind):
        return {it.value for it in self.live(kind)}

    def latest(self, kind):
        live = self.live(kind)
        return {it.value for it in live if not any(it in other.after for other in live)}

    def bounds(self, kind, ended_by):
        """The edits that are certainly in force, and those that may be."""
        live, ends = self.live(kind), self.live(ended_by)
        certain = [it for it in live if all(end in it.after for end in ends)]
        return certain, [it for it in live if not any(it in end.after for end in ends)]

    @property
    def done(self):
        return {task for _, task in self.work}


@dataclass
class File:
    kind: str
    path: Path
    copies: dict
    deleted: frozenset = frozenset()


def one_of(choices, pick):
    """Small numbers give the newest."""
    return list(choices)[-1 - pick % len(choices)]


class School(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.folder = Path(self.stack.enter_context(TemporaryDirectory()))
        self.held = {device: {} for device in (*TEACHERS, *HOMES)}
        self.deleted = {device: set() for device in TEACHERS}
        self.clock_errors = dict.fromkeys(self.held, 0)
        self.ids, self.files, self.touched = {}, [], set()
        self.numbers, self.seconds, self.now = count(1), count(NOW), NOW
        self.lists_of_signs, self.new_signs = combinations(BASICS, 3), iter(LATER)
        self.percents = count(20)
        self.commands = 0  # Since the teachers last compared notes.
        calendar = SimpleNamespace(now=lambda: datetime.fromtimestamp(self.now))
        for patched in (
            patch.dict(os.environ),
            patch.object(os, "urandom", Random(0).randbytes),
            patch.object(os, "fsync", lambda _: None),
            patch.object(facts, "time", SimpleNamespace(time_ns=lambda: self.now * 10**9)),
            patch.object(drills, "datetime", calendar),
            patch.object(shelf, "_COURSE", self.folder / "none"),  # Reading it is half the time.
        ):
            self.stack.enter_context(patched)
        for teacher in TEACHERS:
            (lessons := self.folder / teacher / "lessons").mkdir(parents=True)
            for name in LESSONS:
                text = f"Dotwords lesson, format 3\nname: {name}\nwords:\nthen\nshed\n"
                (lessons / f"{name}.txt").write_text(text)

    def teardown(self):
        self.stack.close()

    def sit_at(self, device):
        os.environ["DOTWORDS_HOME"] = str(self.folder / device)
        self.now = next(self.seconds) + self.clock_errors[device]
        self.touched.add(device)

    def run(self, device, *words):
        self.sit_at(device)
        self.commands += 1
        name, values = parse_command([str(it) for it in words])
        chosen, desk = activity_named(name, ACTIVITIES), Desk()
        desk.is_piped = True
        open_folder(desk.person.root)
        become(desk.person, getattr(values, "student", None) or "")
        finished(chosen.run(desk.person, values))

    def everyone(self, device):
        present = roll.read(Home(self.folder / device))
        assert not present.faults
        return present.everyone

    def student(self, device, child):
        (found,) = (it for it in self.everyone(device) if it.card.id == self.ids[child])
        return found

    def teach(self, teacher, child, command, *words):
        self.run(teacher, "student", command, self.student(teacher, child).name, *words)

    def pairs(self, devices=TEACHERS):
        return [(it, child) for it in dict.fromkeys(devices) for child in self.held[it]]

    def note(self, device, child, *changes, can_undo=True):
        copy = self.held[device][child]
        made = frozenset(Edit(kind, value, copy.edits) for kind, value in changes)
        copy.edits |= made
        if can_undo:
            copy.undoable.append(("change", made, frozenset()))

    def next_path(self):
        return self.folder / f"{next(self.numbers)}.json"

    def hear(self, device, child, given):
        if copy := self.held[device].get(child):
            edits, work = given.edits - copy.edits, given.work - copy.work
            copy.edits, copy.work = copy.edits | edits, copy.work | work
            copy.undoable += [("merge", edits, work)] if edits or work else []
        else:
            self.held[device][child] = Copy(given.edits, given.work)
            self.deleted.get(device, set()).discard(child)

    def enrol(self, teacher, child):
        for other in self.held[teacher]:
            if self.student(teacher, other).name == NAMES[child]:
                self.rename_child(teacher, other)
        known = next(self.lists_of_signs)
        before = {it.card.id for it in self.everyone(teacher)}
        self.run(teacher, "student", "add", NAMES[child], "--knows", " ".join(known))
        (self.ids[child],) = {it.card.id for it in self.everyone(teacher)} - before
        self.held[teacher][child] = Copy()
        self.note(
            teacher, child, ("name", NAMES[child]), ("knows", frozenset(known)), can_undo=False
        )

    def rename_child(self, teacher, child):
        name = f"{NAMES[child]} Number{next(self.numbers)}x"
        self.teach(teacher, child, "change", "--name", name)
        self.note(teacher, child, ("name", name))

    def make_homework(self, teacher, child):
        self.teach(teacher, child, "assign", "--out", path := self.next_path())
        copy = self.held[teacher][child]
        sent = frozenset(
            it
            for it in copy.edits
            if it.kind not in ("goal", "dropped", "observed")
            and not (it.kind == "task" and it.value in copy.done)
        )
        self.files.append(File("homework", path, {child: Copy(sent)}))
        return self.files[-1]

    def make_hand_in(self, child):
        device, path = HOMES[child], self.next_path()
        name = self.student(device, child).name
        self.run(device, "homework", "hand-in", "--student", name, "--out", path)
        self.files.append(File("hand-in", path, {child: Copy(work=self.held[device][child].work)}))
        return self.files[-1]

    def make_export(self, teacher, child):
        self.teach(teacher, child, "export", "--out", path := self.next_path())
        copy = self.held[teacher][child]
        self.files.append(File("export", path, {child: Copy(copy.edits, copy.work)}))
        return self.files[-1]

    def make_backup(self, teacher):
        self.run(teacher, "backup", "--out", path := self.next_path())
        copies = {child: Copy(it.edits, it.work) for child, it in self.held[teacher].items()}
        self.files.append(File("backup", path, copies, frozenset(self.deleted[teacher])))
        return self.files[-1]

    def open_file(self, file, teacher, bring_back=False):
        if file.kind == "backup":
            self.restore(file, teacher, bring_back)
        elif file.kind == "homework":
            self.open_homework(file, teacher)
        else:
            self.take_in(file, teacher, bring_back)

    def add_from(self, device, *command):
        """Opens a student's file. If her name is another child's, returns the one that she gets."""
        try:
            self.run(device, *command)
        except UserError as error:
            assert "but this file is not known as theirs" in str(error)
            self.run(device, *command, "--name", name := f"Other{next(self.numbers)}x")
            return name
        return None

    def open_homework(self, file, teacher):
        ((child, given),) = file.copies.items()
        nickname = self.add_from(HOMES[child], "homework", "open", file.path)
        self.hear(HOMES[child], child, given)
        self.held[HOMES[child]][child].has_nickname |= bool(nickname)
        if child in self.held[teacher] and given.edits <= self.held[teacher][child].edits:
            self.run(teacher, "homework", "open", file.path)  # She looks at what she once sent.

    def take_in(self, file, teacher, bring_back):
        ((child, given),) = file.copies.items()
        command = ("student", "import", file.path, "--merge", *["--bring-back"] * bring_back)
        is_barred = child in self.deleted[teacher] and not bring_back
        if child not in self.held[teacher] and (file.kind == "hand-in" or is_barred):
            with pytest.raises(UserError, match=r"deleted here|not known"):
                self.run(teacher, *command)
            return
        name = self.add_from(teacher, *command)
        self.hear(teacher, child, given)
        if name:
            self.note(teacher, child, ("name", name), can_undo=False)

    def restore(self, file, teacher, bring_back):
        self.run(teacher, "restore", file.path, *["--bring-back"] * bring_back)
        for child, given in file.copies.items():
            is_new = child not in self.held[teacher]
            if bring_back or child not in self.deleted[teacher]:
                self.hear(teacher, child, given)
                name = self.student(teacher, child).name
                if is_new and re.search(r"\(\d\)$", name) and name not in given.latest("name"):
                    self.note(teacher, child, ("name", name), can_undo=False)
        self.deleted[teacher] |= file.deleted - self.held[teacher].keys()

    @initialize(second=teachers, clocks=st.tuples(errors, errors, errors, errors))
    def begin_term(self, second, clocks):
        self.clock_errors = dict(zip(self.held, clocks, strict=True))
        for child, teacher in enumerate(("school", second)):
            self.enrol(teacher, child)
            self.assign_to(teacher, child, LESSONS[0], False)
            self.open_homework(self.make_homework(teacher, child), teacher)
        self.take_in(self.make_export("school", 0), "annex", False)

    @precondition(lambda self: len(self.ids) < len(NAMES))
    @rule(teacher=teachers)
    def add(self, teacher):
        self.enrol(teacher, len(self.ids))

    @rule(pick=picks, error=errors)
    def set_clock(self, pick, error):
        self.clock_errors[one_of(self.held, pick)] = error

    @precondition(lambda self: self.pairs())
    @rule(pick=picks)
    def rename(self, pick):
        self.rename_child(*one_of(self.pairs(), pick))

    @precondition(lambda self: self.pairs())
    @rule(pick=picks, afresh=st.booleans())
    def change_signs(self, pick, afresh):
        pair = one_of(self.pairs(), pick)
        if afresh:
            self.teach(*pair, "change", "--knows", " ".join(known := next(self.lists_of_signs)))
            self.note(*pair, ("knows", frozenset(known)))
        else:
            self.teach(*pair, "change", "--learned", sign := next(self.new_signs))
            self.note(*pair, ("learned", sign))

    @precondition(lambda self: self.pairs())
    @rule(pick=picks, drops=st.booleans())
    def change_goals(self, pick, drops):
        pair = one_of(self.pairs(), pick)
        if drops and (goals := self.student(*pair).goals):
            self.teach(*pair, "change", "--drop-goal", 1)
            self.note(*pair, ("dropped", goals[0].percent))
        else:
            self.teach(*pair, "change", "--goal", f"{(percent := next(self.percents))}% in 4 of 5")
            self.note(*pair, ("goal", percent))

    @precondition(lambda self: self.pairs())
    @rule(pick=picks)
    def observe(self, pick):
        pair = one_of(self.pairs(), pick)
        day = date.fromordinal(date(2020, 1, 1).toordinal() + next(self.numbers)).isoformat()
        seen = ("--skill", "read", "--signs", "ch", "--right", 1, "--of", 1, "--date", day)
        self.teach(*pair, "observe", *seen)
        self.note(*pair, ("observed", day))

    def assign_to(self, teacher, child, lesson, clears):
        before, done = self.student(teacher, child).homework, self.held[teacher][child].done
        self.teach(teacher, child, "assign", "--lesson", lesson, *["--clear"] * clears)
        (task,) = self.student(teacher, child).homework.keys() - before.keys()
        if clears:
            self.note(teacher, child, ("cleared", None))
            self.note(teacher, child, ("task", task))
            undoable = self.held[teacher][child].undoable
            undoable[-2:] = [("change", undoable[-2][1] | undoable[-1][1], frozenset())]
        else:
            ended = [key for key, it in before.items() if it.lesson == lesson or key in done]
            self.note(teacher, child, ("task", task), *(("ended", it) for it in ended))

    @precondition(lambda self: self.pairs())
    @rule(pick=picks, lesson=st.sampled_from(LESSONS), clears=st.booleans())
    def assign(self, pick, lesson, clears):
        self.assign_to(*one_of(self.pairs(), pick), lesson, clears)

    @precondition(lambda self: self.pairs())
    @rule(pick=picks, is_late=st.booleans())
    def send_homework(self, pick, is_late):
        teacher, child = one_of(self.pairs(), pick)
        file = self.make_homework(teacher, child)
        if not is_late:
            self.open_file(file, teacher)

    @rule(
        pick=picks,
        how=st.sampled_from(("some", "all", "drill")),
        then=st.sampled_from((*TEACHERS, "late", "kept")),
    )
    def work(self, pick, how, then):
        """She answers once, at home. A lesson that she leaves is carried on in the same log."""
        device, child = one_of(self.pairs(HOMES), pick)
        self.answer(device, child, how)
        if then != "kept":
            file = self.make_hand_in(child)
            if then != "late":
                self.open_file(file, then)

    @precondition(lambda self: self.pairs())
    @rule(pick=picks)
    def work_at_school(self, pick):
        self.answer(*one_of(self.pairs(), pick), "drill")

    def answer(self, device, child, how):
        self.sit_at(device)
        student, mark, task = self.student(device, child), f"m{next(self.numbers)}", None
        due = homework.list_due(student) if how != "drill" else []
        if due:
            reached = learning.latest(student.home, due[0].lesson, due[0].task)
            log = learning.LessonLog(student.home, due[0].lesson, reached, due[0].task)
        else:
            log = drills.DrillLog(student.home, {"skill": "read"})
        with closing(log):
            day = date.fromtimestamp(self.now).isoformat()
            log.record(Trial(day, "ch", "read", True, typed=mark), "touch")
            if due and how == "all":
                log.note("end", scores=[])
                task = due[0].task
        self.held[device][child].work |= {(mark, task)}

    @precondition(lambda self: self.pairs())
    @rule(pick=picks, is_late=st.booleans())
    def export(self, pick, is_late):
        teacher, child = one_of(self.pairs(), pick)
        file = self.make_export(teacher, child)
        if not is_late:
            self.open_file(file, TEACHERS[teacher == TEACHERS[0]])

    @rule(teacher=teachers, is_lost=st.booleans())
    def back_up(self, teacher, is_lost):
        file = self.make_backup(teacher)
        if is_lost:
            shutil.rmtree(self.folder / teacher)
            self.held[teacher], self.deleted[teacher] = {}, set()
            self.open_file(file, teacher)

    @rule(some=st.lists(picks, min_size=1, max_size=3), teacher=teachers, bring_back=st.booleans())
    def open_old_files(self, some, teacher, bring_back):
        for pick in some:
            self.open_file(one_of(self.files, pick), teacher, bring_back)

    def undoable(self):
        return [(it, child) for it, child in self.pairs() if self.held[it][child].undoable]

    @precondition(lambda self: self.undoable())
    @rule(pick=picks)
    def undo(self, pick):
        self.take_back(*one_of(self.undoable(), pick))

    def take_back(self, teacher, child):
        try:
            self.teach(teacher, child, "undo")
        except UserError as error:  # Another child has since been given her earlier name.
            assert "rename the other first" in str(error)
            return
        copy = self.held[teacher][child]
        kind, edits, work = copy.undoable.pop()
        if kind == "merge":
            copy.edits, copy.work = copy.edits - edits, copy.work - work
        else:
            self.note(teacher, child, ("undo", edits), can_undo=False)

    @precondition(lambda self: len(self.pairs()) > 1)
    @rule(pick=picks)
    def delete(self, pick):
        teacher, child = one_of(self.pairs(), pick)
        self.teach(teacher, child, "delete")
        del self.held[teacher][child]
        self.deleted[teacher].add(child)

    @precondition(lambda self: self.commands > 30)
    @rule()
    def compare_notes(self):
        """Once each has had the other's backup, the two teachers agree."""
        for giver, taker in (TEACHERS, TEACHERS[::-1], TEACHERS):
            self.open_file(self.make_backup(giver), taker)
        for child in self.held["school"].keys() & self.held["annex"].keys():
            one, other = (read_student(self.student(it, child).home) for it in TEACHERS)
            for part in ("name", "saved_settings", "goals", "homework", "observations"):
                assert getattr(one, part) == getattr(other, part)
        self.commands = 0

    @invariant()
    def each_device_holds_what_it_has_heard(self):
        for device in sorted(self.touched):
            everyone, held = self.everyone(device), self.held[device]
            assert sorted(it.card.id for it in everyone) == sorted(self.ids[it] for it in held)
            for child, copy in held.items():
                (student,) = (it for it in everyone if it.card.id == self.ids[child])
                assert student.is_childs == (device in HOMES)
                check_work(student, copy)
                check_teaching(read_student(student.home), copy)
        self.touched.clear()


def check_work(student, copy):
    found = evidence.collect(student.home, observations=student.observations)
    assert not found.faults
    marks = sorted(it.trial.typed or it.trial.day for it in found.attempts)
    assert marks == sorted([*(mark for mark, _ in copy.work), *copy.values("observed")])
    assert homework.find_done(student) == student.homework.keys() & copy.done


def check_teaching(student, copy):
    assert copy.has_nickname or student.name in copy.latest("name")
    goals = copy.values("goal") - copy.values("dropped")
    assert sorted(it.percent for it in student.goals) == sorted(goals)

    assert student.settings().known is not None, "She has been given every sign."
    known = set(student.settings().known)
    assert known & {*BASICS} in copy.latest("knows")
    certain, possible = copy.bounds("learned", "knows")
    # A teacher who adds a sign also vouches for those that she saw there.
    vouched = {each.value for it in possible for each in (it, *it.after) if each.kind == "learned"}
    assert {it.value for it in certain} <= known - {*BASICS} <= vouched

    certain, possible = (
        {it.value for it in edits} - copy.values("ended")
        for edits in copy.bounds("task", "cleared")
    )
    assert certain <= student.homework.keys() <= possible


def test_no_order_of_files_loses_work_or_sets_a_teacher_back():
    run_state_machine_as_test(
        School, settings=settings(max_examples=RUNS, stateful_step_count=STEPS)
    )


def test_two_changes_taken_back_apart_leave_a_child_the_signs_that_she_had():
    """Each homework file leans on a change that the other takes back."""
    school = School()
    with school.stack:
        school.enrol("school", 0)
        for teacher, other in (TEACHERS, TEACHERS[::-1]):
            known = next(school.lists_of_signs)
            school.teach(teacher, 0, "change", "--knows", " ".join(known))
            school.note(teacher, 0, ("knows", frozenset(known)))
            export = school.make_export(teacher, 0)
            school.take_back(teacher, 0)
            school.open_file(export, other)
        for teacher in TEACHERS:
            school.open_file(school.make_homework(teacher, 0), teacher)
        school.each_device_holds_what_it_has_heard()
