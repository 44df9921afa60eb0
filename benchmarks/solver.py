"""Times the Words, Letters, & Logic solver beside OR-Tools CP-SAT with one worker.

Needs the `bench` extra. Both sides start from the clue texts, and must prove the same best.
"""

import json
from pathlib import Path
from statistics import median
from time import process_time

from ortools.sat.python import cp_model

from dotwords.games.logic.rules import board
from dotwords.games.logic.solver.solving import solve

DATA = Path(__file__).parent.parent / "tests" / "data"
DICTIONARY_KINDS = {"seed", "short", "random", "long", "phrase"}
TARGETS = {4: 25, 5: 10}
PEER_SECONDS = 3.0
SHORTEST_TIMING = 0.05


def read_cases(name):
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        start = case["start"]
        clues = {letter.lower(): clue for letter, clue in case["clues"].items()}
        yield case, clues, {(start["row"], start["col"]): start["letter"].lower()}


def with_dotwords(clues, fixed):
    solution = solve(clues, fixed, PEER_SECONDS)
    return solution.best, solution.proved


def with_cp_sat(clues, fixed):
    """A Boolean for each letter on each square; beside a letter is a friend or a blank."""
    size = board.size_of(clues)
    squares = board.squares(size)
    friends = {letter: board.friends(clues, letter) for letter in clues}
    model = cp_model.CpModel()
    on = {(square, letter): model.new_bool_var("") for square in squares for letter in clues}
    blank = {square: model.new_bool_var("") for square in squares}
    unused = {letter: model.new_bool_var("") for letter in clues}
    for square in squares:
        model.add_exactly_one([blank[square], *(on[square, letter] for letter in clues)])
    for letter in clues:
        model.add_exactly_one([unused[letter], *(on[square, letter] for square in squares)])
    for (square, letter), here in on.items():
        for near in board.neighbours(square, size):
            model.add_bool_or([~here, blank[near], *(on[near, x] for x in friends[letter])])
    for square, letter in fixed.items():
        model.add_bool_or([on[square, letter]])
    model.minimize(sum(blank.values()))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.cp_model_presolve = False
    solver.parameters.linearization_level = 0
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    solver.parameters.max_time_in_seconds = PEER_SECONDS
    status = solver.solve(model)
    return len(squares) - round(solver.objective_value), status == cp_model.OPTIMAL


def timed(solver, clues, fixed):
    """Processor seconds for one run (the mean of several, if it is quick), and its answer."""
    runs, began = 0, process_time()
    while not runs or process_time() - began < SHORTEST_TIMING:
        board.letters_in.cache_clear()
        answer = solver(clues, fixed)
        runs += 1
    return (process_time() - began) / runs, answer


def compare(size):
    ours, theirs, cut_short = [], [], 0
    for case, clues, fixed in read_cases("logic-cases.jsonl"):
        if case["size"] != size or case["kind"] not in DICTIONARY_KINDS:
            continue
        seconds, answer = timed(with_dotwords, clues, fixed)
        peer_seconds, (peer_best, peer_proved) = timed(with_cp_sat, clues, fixed)
        if answer != (case["best"], True) or (peer_proved and peer_best != case["best"]):
            raise SystemExit(f"The solvers disagree on {case['grid']}.")
        ours.append(seconds)
        theirs.append(peer_seconds)
        cut_short += not peer_proved
    ratio = median(theirs) / median(ours)
    each = [peer / own for own, peer in zip(ours, theirs, strict=True)]
    print(
        f"{size} by {size}, {len(ours)} puzzles with dictionary clues: "
        f"median {median(ours) * 1000:.2f} ms, slowest {max(ours) * 1000:.0f} ms. "
        f"CP-SAT: median {median(theirs) * 1000:.0f} ms, "
        f"{cut_short} not proved in {PEER_SECONDS:g} s. "
        f"The median is {ratio:.0f} times faster; target {TARGETS[size]}: "
        f"{'met' if ratio >= TARGETS[size] else 'missed'}. "
        f"Puzzle by puzzle: median {median(each):.0f} times, least {min(each):.1f} times."
    )


def prove_hard_cases():
    proved, peer_proved, times = 0, 0, []
    for _, clues, fixed in read_cases("logic-hard.jsonl"):
        began = process_time()
        proved += solve(clues, fixed, 1.0).proved
        times.append(process_time() - began)
        peer_proved += with_cp_sat(clues, fixed)[1]
    print(
        f"Hard puzzles: {proved} of {len(times)} proved in 1 s, slowest {max(times):.2f} s. "
        f"CP-SAT proved {peer_proved} in {PEER_SECONDS:g} s. "
        f"Target all: {'met' if proved == len(times) else 'missed'}."
    )


def main():
    for size in TARGETS:
        compare(size)
    prove_hard_cases()


if __name__ == "__main__":
    main()
