"""Words what a merge added, for whom, and what it left out."""

from collections.abc import Iterable

from dotwords.announce.announcement import count
from dotwords.school.carrying.merging import Added, Merged, Outcome
from dotwords.school.students.student import (
    COURSE,
    GOAL,
    HOMEWORK,
    LEARNED,
    NAME,
    OBSERVATION,
    SCORE,
    SETTING,
)
from dotwords.school.wording import list_in_words

_ABOUT = {
    NAME: "the name",
    GOAL: "a goal",
    SCORE: "a score",
    COURSE: "the course",
    HOMEWORK: "homework",
    OBSERVATION: "an observation",
    LEARNED: "the signs known",
    f"{SETTING} known": "the signs known",
    f"{SETTING} letters": "the signs known",
    f"{SETTING} teaching": "the signs being taught",
}


def tell_outcome(outcome: Outcome) -> list[str]:
    """Returns a line for each student, and then for lessons and the computer's own games."""
    told = list(map(tell_merged, outcome.students))
    if outcome.lessons:
        names = ", ".join(it.name for it in outcome.lessons)
        told.append(f"Added {count(len(outcome.lessons), 'lesson')}: {names}.")
    if outcome.work.logs:
        logs = (
            f"{outcome.work.logs} games or drills" if outcome.work.logs > 1 else "1 game or drill"
        )
        told.append(f"Added {logs} of no student.")
    return told


def tell_merged(merged: Merged) -> str:
    before, after = merged.before, merged.after
    counts = _count_work(merged.work) | {
        "observation": max(0, len(after.observations) - len(before.observations if before else ())),
        "score": max(0, len(after.scores) - len(before.scores if before else ())),
        "goal": len(after.goals_by_key.keys() - (before.goals_by_key if before else {})),
    }
    added = list_in_words(count(n, noun) for noun, n in counts.items() if n)
    if before is None:
        told = [f"Added {after.name}, with {added}." if added else f"Added {after.name}."]
    else:
        changed = {
            f"the name, from {before.name}": before.name != after.name,
            "signs or settings": before.saved_settings != after.saved_settings,
            "the course": before.course != after.course,
            "homework": before.homework != after.homework,
            "goals": bool(before.goals_by_key.keys() - after.goals_by_key),
            "observations": len(before.observations) > len(after.observations),
        }
        updated = list_in_words(what for what, is_changed in changed.items() if is_changed)
        told = [
            f"Added {added} to {after.name}."
            if added
            else f"That is the homework for {after.name}, and holds no work. Hand in sends that."
            if merged.is_homework
            else f"No new trials or games for {after.name}.",
            f"Updated {updated}." if updated else "",
        ]
    if merged.made_apart:
        told.append(f"Changed in both places, so the later stands: {_name(merged.made_apart)}.")
    if merged.outdated:
        told.append(f"Left out, as since changed or taken back: {_name(merged.outdated)}.")
    if merged.has_left_facts or merged.work.refused:
        told.append("Left out all but games and drills, since only a teacher sets the rest.")
    if merged.has_gap:
        told.append(
            f"It leaves out earlier work that is not here. Send {after.name} a new homework link, "
            "and the next hand-in will hold it all."
        )
    return " ".join(filter(None, told))


def _count_work(work: Added) -> dict[str, int]:
    counts = {"trial": work.trials, "finished game": work.games}
    return counts if any(counts.values()) else {"saved game": work.logs}


def _name(keys: Iterable[str]) -> str:
    named = (_ABOUT.get(key) or _ABOUT.get(key.partition(" ")[0]) or "a setting" for key in keys)
    return list_in_words(dict.fromkeys(named))
