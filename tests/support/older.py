"""A data folder as format 1 kept it, and files to add to it."""

import json

from dotwords.school.progress import evidence
from dotwords.school.students import roll
from dotwords.store.home import Home

from support.teaching import DATA

FROZEN = DATA / "frozen"
# Each student's trials, after each step.
UPGRADED = {"Bo": 7, "Mia": 7}
MERGED = {"Bo": 7, "Mia": 10}
RESTORED = {"Bo": 9, "Cy": 0, "Mia": 10}


def list_old_files():
    """Returns two students' files by their paths. Each has 2 drilled and 5 observed trials."""
    files = {"settings.json": (FROZEN / "settings.json").read_bytes()}
    mia = (FROZEN / "student-goals.json").read_bytes()
    bo = json.dumps(json.loads(mia) | {"name": "Bo", "code": "maple river stone"}).encode()
    for name, card in (("Mia", mia), ("Bo", bo)):
        files[f"students/{name}/student.json"] = card
        for path, frozen in (
            ("settings.json", "settings.json"),
            ("drills/00001-drill.jsonl", "drill-write.jsonl"),
            ("drills/00002-observed.jsonl", "observed.jsonl"),
        ):
            files[f"students/{name}/{path}"] = (FROZEN / frozen).read_bytes()
    return files


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def make_parcels(folder, run):
    """Returns Mia's export and a backup, from a copy of the old folder that has moved on.

    The export has 3 trials more. The backup has 2 more of Bo's as well, a lesson and a student.
    """
    home = write_files(folder / "elsewhere", list_old_files())
    drill = (FROZEN / "drill-write.jsonl").read_bytes().replace(b'"id":"c9', b'"id":"00')
    lesson = (FROZEN / "lesson.txt").read_bytes()
    write_files(home, {f"students/{it}/drills/00003-drill.jsonl": drill for it in ("Mia", "Bo")})
    write_files(home, {"lessons/lesson.txt": lesson})
    seen = ("--skill", "read", "--signs", "ch", "--right", "1", "--of", "1")
    run(home, "student", "observe", "Mia", *seen)
    run(home, "student", "export", "Mia", "--out", folder / "export.json")
    run(home, "student", "add", "Cy")
    run(home, "backup", "--out", folder / "backup.json")
    return folder / "export.json", folder / "backup.json"


def describe(folder):
    """Returns each student's count of trials, after checking all else that the old files held."""
    present, trials = roll.read(Home(folder)), {}
    assert not present.faults
    for it in present.everyone:
        found = evidence.collect(it.home, observations=it.observations)
        assert not found.faults
        trials[it.name] = len(found.attempts)
        if it.name != "Cy":
            assert it.code == {"Mia": "tulip stone land", "Bo": "maple river stone"}[it.name]
            assert [(goal.percent, goal.by) for goal in it.goals] == [(90, "2027-05-28")]
            assert (it.settings().rate, {*it.settings().known}) == (250, {"the", "th", "st", "en"})
    return trials
